"""`VersusRound`: the attack table, the move to answer in, and where every chip goes."""

from collections import deque
from copy import deepcopy
from functools import cache
from random import Random

import pytest

from common.lines.bot import Bot
from common.lines.bot.style import Style
from common.lines.events import CameToRest, Landed, PairAppeared, WaveBurnt
from common.lines.rules import Action
from common.lines.versus import AttackArrived, AttackCancelled, AttackSent, VersusRound
from common.lines.well import Well

from ..play import heard, only, whole_state
from .test_rules import FIVE, QUIET, TWO_FOURS, drop

# A red chip in column 3 completes the red row, and what stands on that row falls into lines.
CHAIN_OF_TWO = "b....... b....... b....... rrr..... bgbg...B"
CHAIN_OF_THREE = "g....... g....... b....... b....... b....... rrr..... bgbg.... grgb.... gbrr...B"
SEEDS = range(8)


def round_with(left, right=QUIET, **settings):
    return VersusRound(wells=(Well.parse(left), Well.parse(right)), **settings)


@pytest.mark.parametrize(
    ("rows", "pair", "standing", "waves", "sent"),
    [
        (QUIET, "rg", False, [], 0),
        (FIVE, "rg", False, [4], 1),
        (FIVE, "rr", False, [5], 2),
        (TWO_FOURS, "gr", True, [8], 5),
        (CHAIN_OF_TWO, "rg", False, [4, 4], 7),
        (CHAIN_OF_THREE, "rb", False, [4, 4, 4], 12),  # 13, but for the cap
    ],
)
def test_the_attack_table(rows, pair, standing, waves, sent):
    play = round_with(rows)
    events = heard(play.games[0])
    drop(play, 0, pair, standing)
    while not only(CameToRest, events):
        assert play.waiting == (0, 0)
        play.advance(1)
    assert [len(wave.chips) for wave in only(WaveBurnt, events)] == waves
    assert play.waiting == (0, sent)


@pytest.mark.parametrize(("answer", "falls_in"), [("gb", 2), ("rg", 1), ("rr", 0)])
def test_the_pair_in_play_is_not_the_answer_but_the_next_one_is(answer, falls_in):
    play = round_with(FIVE, FIVE)
    events = heard(play)
    drop(play, 0, "rr")
    play.advance(300)
    for _step in range(3):
        play.games[1].act(Action.RIGHT)
    play.games[1].act(Action.DROP)
    play.advance(700)
    assert (play.waiting, play.due) == ((0, 2), (0, 2)) and play.games[1].pair
    drop(play, 1, answer)
    play.advance(1500)
    assert sum(len(event.chips) for event in only(AttackArrived, events)) == falls_in
    assert play.waiting == (0, 0)


@cache
def fight(seed):
    """Two players who love chains and often fumble. Returns the round and all that happened."""
    random = Random(seed)
    play = VersusRound((4 + seed, 12), 3 + seed % 4 // 3, seed, speed=(1, 2, 4)[seed % 3])
    bots = [Bot(Style(1, -900, 100, 900, 900, 300), seed=side) for side in (0, 1)]
    log = []
    play.listen(lambda event: log.append((getattr(event, "side", None), event)))
    for side, game in enumerate(play.games):
        game.listen(lambda event, side=side: log.append((side, event)))
    while not play.over:
        side = random.randrange(2)
        if action := bots[side].next_action(play.games[side]):
            play.games[side].act(action if random.random() < 0.97 else Action.DROP)
        play.advance(random.choice([0, 0.3, 1, 20, 50, 200]))
    return play, log


def attacks_earned(seed, side):
    """For each pair that burnt anything: its waves, and its attack by the rule before the cap."""
    play, log = fight(seed)
    waves = None
    for event in (event for whose, event in log if whose == side):
        if isinstance(event, Landed):
            waves = []
        elif isinstance(event, WaveBurnt) and waves is not None:
            waves.append([chip.colour for chip in event.chips.values()])
        elif isinstance(event, CameToRest):
            if waves:
                burnt = sum(map(len, waves))
                yield waves, burnt - play.games[side].min_run + 1 + 2 * (len(waves) - 1)
            waves = None


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("side", [0, 1])
def test_every_pair_and_nothing_else_sends_by_the_rule(seed, side):
    sent = only(AttackSent, [event for whose, event in fight(seed)[1] if whose == side])
    for attack, (waves, count) in zip(sent, attacks_earned(seed, side), strict=True):
        assert len(attack.colours) == min(count, 12)
        assert set(attack.colours) <= {colour for wave in waves for colour in wave}


def test_those_fights_reach_the_cap_and_cancel_and_fill_the_top_row():
    counts = {n for seed in SEEDS for side in (0, 1) for _waves, n in attacks_earned(seed, side)}
    events = [event for seed in SEEDS for _side, event in fight(seed)[1]]
    assert max(counts) > 12 and len(counts) > 8
    assert only(AttackCancelled, events)
    assert any(len(event.chips) == 4 for event in only(AttackArrived, events))


@pytest.mark.parametrize("seed", SEEDS)
def test_every_chip_waits_for_one_whole_pair_and_then_is_cancelled_or_enters(seed):
    """Follows each chip as [colour, whether a pair has appeared since, whether that has landed]."""
    play, log = fight(seed)
    waiting, sent, entered = (deque(), deque()), ["", ""], [False, False]
    for side, event in [*log, (None, None)]:
        if not isinstance(event, AttackSent | AttackCancelled | AttackArrived):
            for sender in (0, 1):
                waiting[1 - sender].extend([colour, False, False] for colour in sent[sender])
            sent = ["", ""]
        if isinstance(event, AttackSent):
            sent[side] = event.colours
            cancels = min(len(event.colours), len(waiting[side]))
            assert cancels == sum(
                len(other.colours)
                for whose, other in log
                if isinstance(other, AttackCancelled)
                and (whose, other.time_us) == (side, event.time_us)
            )
        elif isinstance(event, AttackCancelled):
            assert event.colours == "".join(waiting[side].popleft()[0] for _ in event.colours)
            sent[side] = sent[side][len(event.colours) :]
        elif isinstance(event, AttackArrived):
            ready = [chip for chip in waiting[side] if chip[2]][:4]
            assert not entered[side] and len(event.chips) + event.wasted == len(ready) > 0
            assert ready == [waiting[side].popleft() for _ in ready]
            assert len({(x % 2, y) for x, y in event.chips} - {(0, 0), (1, 0)}) == 0
            assert len({x % 2 for x, _y in event.chips}) <= 1
            if not event.wasted:
                assert [str(chip) for chip in event.chips.values()] == [c[0] for c in ready]
            entered[side] = True
        elif isinstance(event, PairAppeared):
            assert entered[side] or not any(chip[2] for chip in waiting[side])
            entered[side] = False
            for chip in waiting[side]:
                chip[1] = True
        elif isinstance(event, Landed):
            for chip in waiting[side]:
                chip[2] = chip[1]
    assert play.waiting_colours == tuple("".join(c[0] for c in chips) for chips in waiting)


@pytest.mark.parametrize("seed", SEEDS)
def test_each_field_holds_what_came_in_less_what_burnt(seed):
    play, log = fight(seed)
    for side, game in enumerate(play.games):
        events = [event for whose, event in log if whose == side]
        dealt = VersusRound((game.level,) * 2, game.min_run, seed).games[0].well.targets
        entered = sum(len(event.chips) for event in only(AttackArrived, events))
        burnt = sum(len(event.chips) for event in only(WaveBurnt, events))
        assert len(game.well.chips) == dealt + 2 * game.moves + entered - burnt


def test_a_chip_whose_cell_is_filled_is_dropped_from_play():
    play = round_with(TWO_FOURS, "RG....BR " + "........ " * 15)
    events = heard(play)
    drop(play, 0, "gr", standing=True)
    for _pair in range(2):
        play.advance(500)
        play.games[1].act(Action.DROP)
    play.advance(1000)
    (arrived,) = only(AttackArrived, events)
    assert (len(arrived.chips), arrived.wasted, play.waiting) == (2, 2, (0, 1))


@pytest.mark.parametrize("speed", [1, 2, 4])
def test_a_level_sets_only_the_targets(speed):
    play = VersusRound(levels=(1, 25), speed=speed)
    play.advance(800 // speed - 1)
    assert [game.pair.y for game in play.games] == [0, 0]
    play.advance(1)
    assert [(game.pair.y, game.well.targets) for game in play.games] == [(1, 4), (1, 76)]


@pytest.mark.parametrize("rungs", [(12, 7), (2, 5)])
def test_the_round_does_not_depend_on_how_time_is_cut(rungs):
    random = Random(1)
    long, short = (VersusRound(seed=3, rungs=rungs, speed=2) for _ in range(2))
    events, short_events = heard(long), heard(short)
    long.advance(10**6)
    while not short.over:
        short.advance(random.choice([0, 0.4, 16, 16.7, 333]))
    assert events == short_events
    assert list(map(whole_state, long.games)) == list(map(whole_state, short.games))


def test_a_copy_of_a_round_fights_on_by_itself():
    play = round_with(FIVE)
    twin = deepcopy(play)
    drop(twin, 0, "rr")
    twin.advance(300)
    assert (play.waiting, twin.waiting) == ((0, 0), (0, 2))


@pytest.mark.parametrize(
    "bad", [{"rungs": (0, 1)}, {"rungs": (1, 13)}, {"speed": 3}, {"levels": (5,)}]
)
def test_bad_arguments_are_refused(bad):
    with pytest.raises(ValueError):
        VersusRound(**bad)
