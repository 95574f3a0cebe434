"""The days' results, their streaks and first attempts, with no window."""

import random
from datetime import date, timedelta
from itertools import pairwise

import pytest

from common.foxhunt.daily import results_saved as ledger, saved as days
from common.foxhunt.daily.attempt_saved import DayHunt
from common.foxhunt.daily.results_saved import Day, Outcome
from common.foxhunt.grid import CELLS
from common.foxhunt.saved import RULES
from common.settings import PLAYER

DAY = date(2027, 1, 31)


@pytest.fixture
def set_clock(monkeypatch):
    def set_to(day):
        monkeypatch.setattr("common.storage.ranking.today", lambda: days.number_of(day))

    set_to(DAY)
    return set_to


@pytest.fixture
def store(open_store, set_clock):
    store = open_store()
    store.settings[PLAYER] = "A"
    return store


def miss(keeper):
    game = keeper.hunt.game
    keeper.probe(next(c for c in CELLS if c not in game.foxes and c not in game.numbers))
    return keeper


def win(keeper):
    for fox in sorted(keeper.hunt.game.hidden):
        keeper.probe(fox)
    return keeper


def result(store, name="A", day=DAY):
    return ledger.day_of(store.records, name, days.number_of(day)).hunt


def streaks(store):
    return days.streaks(ledger.days_of(store.records, "A"), days.today())


def test_the_grade_follows_the_weekday():
    week = [days.grade_of(date(2027, 2, day)) for day in range(1, 8)]
    assert week == ["easy", "easy", "medium", "medium", "medium", "hard", "hard"]


def test_the_first_attempt_is_saved_and_counts_and_the_next_is_practice(store):
    miss(DayHunt(store, DAY)).assist()
    win(DayHunt(store, DAY))
    assert not win(DayHunt(store, DAY)).counts
    assert result(store) == Outcome(9, helped=True)


def test_help_before_the_first_move_is_not_forgotten(store):
    DayHunt(store, DAY).assist()
    win(DayHunt(store, DAY))
    assert result(store).helped


@pytest.mark.parametrize("first", [date(2027, 1, 30), date(2027, 12, 30), date(2028, 2, 28)])
def test_a_streak_crosses_a_months_end_and_outlives_a_clock_set_back(store, set_clock, first):
    for n in range(4):
        set_clock(first + timedelta(n))
        win(DayHunt(store, days.today()))
    seen = []
    for n in (-30, 1, 3, 4, 5):
        set_clock(first + timedelta(n))
        seen.append(streaks(store))
    assert seen == [(0, 4), (4, 4), (4, 4), (4, 4), (0, 4)]


@pytest.mark.parametrize(("begun", "ended", "streak"), [(0, 1, 1), (0, 2, 0), (1, 1, 0)])
def test_midnight_spares_an_attempt_but_an_earlier_day_mends_nothing(
    store, set_clock, begun, ended, streak
):
    set_clock(DAY + timedelta(begun))
    miss(DayHunt(store, DAY))
    set_clock(DAY + timedelta(ended))
    win(DayHunt(store, DAY))
    assert (result(store).figure, streaks(store).longest) == (9, streak)


def test_a_begun_attempt_stays_with_its_name(store):
    keeper = miss(DayHunt(store, DAY))
    keeper.set_name("B")
    win(keeper)
    assert (result(store).figure, result(store, "B").figure) == (9, 0)


@pytest.mark.parametrize(("name", "figures"), [("B", (0, 9)), ("A", (9, 8))])
def test_a_nameless_result_goes_to_a_name_that_has_none(store, name, figures):
    win(DayHunt(store, DAY))
    store.settings[PLAYER] = ""
    keeper = win(miss(DayHunt(store, DAY)))
    keeper.set_name(name)
    keeper.claim.sign()
    assert (result(store, "").figure, result(store, name).figure) == figures


def test_two_windows_share_one_attempt(store, open_store):
    other = open_store()
    other.settings[PLAYER] = "A"
    there = DayHunt(other, DAY)
    here = miss(miss(DayHunt(store, DAY)))
    store.close()
    other.records.look_again()
    assert there.catch_up()
    win(there)
    other.close()
    assert result(open_store()) == Outcome(10)
    assert here.hunt.game.moves == 2


def test_an_attempt_finished_elsewhere_turns_this_one_to_practice(store):
    here = miss(miss(DayHunt(store, DAY)))
    win(miss(DayHunt(store, DAY)))
    assert not win(here).counts
    assert result(store) == Outcome(11)


def test_merging_adds_days_and_keeps_streaks():
    on_time, late = Day(Outcome(30)), Day(Outcome(20, late=True), Outcome(1))
    ours = ledger.pack_days({"A": {20270130: on_time, 20270131: late}})
    theirs = {"A": {20270130: Day(Outcome(9)), 20270131: on_time}, "B": {20270201: late}}
    merged = ledger.merge_days(ours, ledger.pack_days(theirs))
    both = {"A": {20270130: on_time, 20270131: Day(Outcome(30), Outcome(1))}, "B": theirs["B"]}
    assert merged[:2] == (ledger.pack_days(both), 2)
    assert ledger.merge_days(merged.payload, ledger.pack_days(theirs))[:2] == (merged.payload, 0)


def test_merging_keeps_the_attempt_played_further(store):
    keeper, states = DayHunt(store, DAY), []
    for play in (miss, miss, win):
        play(keeper)
        states.append(store.records.get(days.ATTEMPTS_TAG))
    for earlier, later in pairwise(states):
        assert days.merge_attempts(earlier, later).payload == later
        assert days.merge_attempts(later, earlier).payload == later


def test_damaged_sections_stop_nothing(store):
    win(DayHunt(store, DAY - timedelta(1)))
    miss(DayHunt(store, DAY))
    sound = {tag: store.records.get(tag) for tag in (ledger.DAYS_TAG, days.ATTEMPTS_TAG)}
    dice = random.Random(1)
    for _round in range(150):
        for tag, data in sound.items():
            damaged = bytearray(data)
            damaged[dice.randrange(len(data))] = dice.randrange(256)
            store.records.put(tag, bytes(damaged))
            merged = RULES[tag].merge(data, bytes(damaged)).payload
            assert RULES[tag].merge(merged, bytes(damaged)).added == 0
        assert streaks(store).longest <= 2
        keeper = DayHunt(store, DAY)
        keeper.hunt.marks.clear()
        assert win(keeper).hunt.game.won
