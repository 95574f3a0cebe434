"""`Round`, with the numbers of release 1.1, and the tally of a match."""

from random import Random

import pytest

from common.lines.events import Landed
from common.lines.pair import Pair
from common.lines.rules import Action
from common.lines.versus.rules import (
    AttackArrived,
    AttackCancelled,
    AttackSent,
    Match,
    Round,
    RoundEnded,
)
from common.lines.well import Chip, Well

from ..play import heard, only, whole_state

FIVE, TWO_FOURS, QUIET = "rrr....B", "ggg..... rrr....B", ".......B"


def round_with(left, right, **settings):
    return Round(wells=(Well.parse(left), Well.parse(right)), **settings)


def drop(play, side, pair, standing=False):
    play.games[side].pair = Pair(Chip(pair[0]), Chip(pair[1]), standing=standing)
    play.games[side].act(Action.DROP)


@pytest.mark.parametrize(
    ("rows", "pair", "standing", "sent"),
    [(FIVE, "rg", False, ""), (FIVE, "rr", False, "r"), (TWO_FOURS, "gr", True, "grgr")],
)
def test_chips_beyond_the_minimum_are_sent_when_the_waves_end(rows, pair, standing, sent):
    play = round_with(rows, QUIET)
    drop(play, 0, pair, standing)
    play.advance(279)
    assert play.waiting == (0, 0)
    play.advance(1)
    assert play.waiting_colours == ("", sent)


def test_an_attack_first_cancels_what_waits():
    play = round_with(FIVE, TWO_FOURS)
    drop(play, 0, "rr")
    play.advance(10)
    drop(play, 1, "gr", standing=True)
    play.advance(280)
    assert play.waiting == (3, 0)


@pytest.mark.parametrize("seed", range(6))
def test_chips_enter_before_the_next_pair_in_odd_or_even_columns(seed):
    play = round_with(TWO_FOURS, QUIET, seed=seed)
    events = heard(play)
    drop(play, 0, "gr", standing=True)
    play.advance(300)
    drop(play, 1, "bb")
    play.advance(200)
    (arrived,) = only(AttackArrived, events)
    assert sorted(x for x, _ in arrived.chips) in ([0, 2, 4, 6], [1, 3, 5, 7])
    assert play.games[1].pair is None
    play.advance(600)
    assert play.games[1].pair and len(play.games[1].well.chips) == 7


def test_runs_made_by_entering_chips_score_but_send_nothing():
    play = round_with("rrr..rrB", QUIET, min_run=3)
    play.games[1].well = Well.parse("B....... " + "........ " * 12 + "r.r.r.r. .r.r.r.r")
    drop(play, 0, "rr")
    play.advance(300)
    assert play.waiting_colours[1] == "rrrr"
    events = heard(play)
    drop(play, 1, "gb")
    play.advance(2500)
    assert play.games[1].score > 40 and not only(AttackSent, events)


@pytest.mark.parametrize(("lag", "winner"), [(0, None), (1, 0)])
def test_clearing_in_the_same_millisecond_is_a_draw(lag, winner):
    play = round_with("RRR.....", "RRR.....")
    events = heard(play)
    drop(play, 0, "rg")
    play.advance(lag)
    drop(play, 1, "rg")
    play.advance(5000)
    play.advance(5000)
    assert (play.over, play.winner, events) == (True, winner, [RoundEnded(280_000, winner)])


def test_a_loss_gives_the_round_to_the_other_and_stops_it():
    tower = "...G.... " + "........ " * 14
    play = round_with(tower, tower)
    play.games[0].well.chips[4, 1] = play.games[1].well.chips[4, 1] = Chip("b")
    drop(play, 0, "rr")
    play.advance(1)
    drop(play, 1, "rr")
    assert (play.over, play.winner) == (True, 1)


def test_held_keys_repeat_at_their_moments_for_each_side():
    play = Round(seed=1)
    play.keyboard(0).press(Action.LEFT)
    play.keyboard(1, delay_ms=100, period_ms=70).press(Action.RIGHT)
    play.advance(169)
    assert [game.pair.x for game in play.games] == [2, 5]
    play.advance(1)
    assert [game.pair.x for game in play.games] == [1, 6]


@pytest.mark.parametrize("seed", range(4))
def test_cut_time_and_changed_sides_give_the_same_round_and_no_chip_is_lost(seed):
    random, strengths = Random(seed), (4 - seed % 2, 2 + seed // 2 - seed % 2)
    long, short = (Round((6, 7), 3, seed, strengths) for _ in range(2))
    mirror = Round((7, 6), 3, seed, strengths[::-1])
    events, short_events, landed = heard(long), heard(short), heard(long.games[0])
    long.advance(10**6)
    mirror.advance(10**6)
    while not short.over:
        short.advance(random.choice([0, 0.4, 16, 16.7, 333]))
    fields = [whole_state(game) for game in long.games]
    assert fields == [whole_state(game) for game in short.games] and events == short_events
    assert fields[::-1] == [whole_state(game) for game in mirror.games]
    assert long.winner == 1 - mirror.winner and only(Landed, landed)

    sent = sum(len(event.colours) for event in only(AttackSent, events))
    cancelled = sum(len(event.colours) for event in only(AttackCancelled, events))
    arrived = sum(len(event.chips) + event.wasted for event in only(AttackArrived, events))
    assert 0 < sent == 2 * cancelled + arrived + sum(long.waiting)


@pytest.mark.parametrize("bad", [{"computers": (0, 1)}, {"levels": (1,)}, {"levels": (1, 26)}])
def test_bad_arguments_are_refused(bad):
    with pytest.raises(ValueError):
        Round(**bad)


def test_a_match_goes_to_the_first_with_enough_rounds():
    match = Match(2)
    for winner in (1, None, 0):
        match.add(winner)
    assert match.winner is None
    match.add(1)
    match.add(0)
    assert (match.winner, match.wins, match.rounds) == (1, [1, 2], 4)


def test_three_draws_in_a_row_draw_the_match():
    match = Match(2)
    for winner in (None, None, 0, None, None):
        match.add(winner)
        assert not match.over
    match.add(None)
    match.add(0)
    assert (match.over, match.winner, match.wins, match.rounds) == (True, None, [1, 0], 6)
