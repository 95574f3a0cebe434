"""Daily results, streaks and first attempts, with no window."""

from datetime import date, timedelta

import pytest

from common.foxhunt.daily import saved as days
from common.foxhunt.daily.codes import HuntChallenge
from common.foxhunt.daily.saved import HUNT, DailyAttempt
from common.foxhunt.daily.shared_saved import SharedResult
from common.foxhunt.parts_saved import DAILY_HUNTS, DailyResult
from common.foxhunt.rules import Options
from common.players.roster import Players

DAY = date(2027, 1, 31)


@pytest.fixture
def player(open_store, calendar):
    calendar.today = days.number_of(DAY)
    return Players(open_store(), "A").current


def begin(player, day=DAY):
    attempt = DailyAttempt(player, day, HUNT)
    attempt.note_start()
    attempt.saved.save(b"one move", 1)
    return attempt


def win(player, day=DAY):
    DailyAttempt(player, day, HUNT).finish(True, False, 9, b"")


def test_the_grade_follows_the_weekday():
    week = [days.grade_of(date(2027, 2, day)) for day in range(1, 8)]
    assert week == ["easy", "easy", "medium", "medium", "medium", "hard", "hard"]


def test_help_before_the_first_move_is_not_forgotten(player):
    DailyAttempt(player, DAY, HUNT).mark_helped()
    win(player)
    assert DailyAttempt(player, DAY, HUNT).result.helped


@pytest.mark.parametrize("first", [date(2027, 1, 30), date(2027, 12, 30), date(2028, 2, 28)])
def test_a_streak_crosses_a_months_end_and_outlives_a_clock_set_back(player, calendar, first):
    for n in range(4):
        calendar.today = days.number_of(first + timedelta(n))
        win(player, days.today())
    seen = []
    for n in (-30, 1, 3, 4, 5):
        calendar.today = days.number_of(first + timedelta(n))
        seen.append(days.streaks(player))
    assert seen == [(0, 4), (4, 4), (4, 4), (4, 4), (0, 4)]


@pytest.mark.parametrize(("begun", "ended", "streak"), [(0, 1, 1), (0, 2, 0), (1, 1, 0)])
def test_midnight_spares_an_attempt_but_an_earlier_day_restores_no_streak(
    player, calendar, begun, ended, streak
):
    calendar.today = days.number_of(DAY + timedelta(begun))
    begin(player)
    calendar.today = days.number_of(DAY + timedelta(ended))
    win(player)
    assert (DailyAttempt(player, DAY, HUNT).result.moves, days.streaks(player).longest) == (
        9,
        streak,
    )


def test_an_attempt_that_was_finished_elsewhere_stands(player):
    here = begin(player)
    win(player)
    here.mark_helped()
    here.finish(True, False, 8, b"")
    assert here.result == DailyResult(True, True, moves=9)


def test_a_merge_keeps_our_first_attempt_unless_only_theirs_keeps_the_streak():
    on_time, late = DailyResult(True, True, moves=30), DailyResult(True, True, late=True, moves=20)
    ours = DAILY_HUNTS.pack({20270130: on_time, 20270131: late})
    theirs = DAILY_HUNTS.pack({20270130: on_time._replace(moves=9), 20270131: on_time})
    merged, added = DAILY_HUNTS.combine(ours, theirs, joining=False)
    assert (merged, added) == (DAILY_HUNTS.pack({20270130: on_time, 20270131: on_time}), 1)
    assert DAILY_HUNTS.combine(merged, theirs, joining=False) == (merged, 0)


def test_a_kept_result_comes_back_with_or_without_its_catches():
    result = SharedResult(HuntChallenge(20270131, 8, Options(), 3, 90, daily=True), (False, True))
    data = result.to_bytes()
    assert SharedResult.from_bytes(data) == result
    assert SharedResult.from_bytes(data.split()[0]) == result._replace(catches=())
    assert [SharedResult.from_bytes(bad) for bad in (None, b"", b"\xff", b"7", data[1:9])] == [
        None
    ] * 5
