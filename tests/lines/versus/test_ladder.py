"""The computer players. The benchmark's `ladder` measures each against the one below."""

from random import Random

import pytest

from common.lines.bot.bitboard import Sketch
from common.lines.events import Landed, WaveBurnt
from common.lines.levels import deal_level
from common.lines.rules import Game
from common.lines.versus import VersusRound
from common.lines.versus.ladder import RUNGS, computer
from common.lines.well import COLOURS, WIDTH, Chip

from ..play import heard, only


def alone(rung, seed, speed=1):
    game = Game(5, seed=seed, speed_growth=False, speed=speed)
    game.single_level = True
    events = heard(game)
    computer(game, rung, 0).advance(10**6)
    return game, events


@pytest.mark.parametrize("rung", RUNGS)
def test_equal_computers_do_not_mirror_each_other(rung):
    play = VersusRound(seed=rung, rungs=(rung, rung))
    events = [heard(game) for game in play.games]
    while not play.over and min(game.moves for game in play.games) < 12:
        play.advance(1000)
    left, right = ([event.pair for event in only(Landed, side)][:12] for side in events)
    assert left != right


def test_the_owl_builds_chains_where_the_frog_burns_single_lines():
    def chains(rung):
        waves = [wave for seed in (1, 2, 3) for wave in only(WaveBurnt, alone(rung, seed)[1])]
        return sum(wave.number == 2 for wave in waves)

    assert chains(7) >= 6 > 2 * chains(6)


@pytest.mark.parametrize("speed", [1, 2, 4])
def test_the_slowest_computer_keeps_up_at_every_speed(speed):
    assert all(alone(1, seed, speed)[0].won for seed in (1, 2))


def test_a_high_level_does_not_make_the_snail_lose_at_once():
    play = VersusRound(levels=(25, 1), seed=1, rungs=(1, None))
    play.advance(40_000)
    assert not play.over


@pytest.mark.parametrize("min_run", [3, 4, 5])
def test_triggers_are_all_the_single_chips_that_burn(min_run):
    found = 0
    for seed in range(20):
        sketch = Sketch.of(deal_level(seed, Random(seed).randint(15, 25), min_run).chips)
        drops = (sketch.with_pair({(x, 0): Chip(c)}) for x in range(WIDTH) for c in COLOURS)
        burning = {field for field in drops if field.burn(min_run)[1]}
        assert set(sketch.triggers(min_run)) == burning
        found += len(burning)
    assert found
