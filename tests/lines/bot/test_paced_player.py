import random
from itertools import pairwise

import pytest

from common.lines.bot import Bot
from common.lines.bot.paced_player import REACTION_MS, PacedBot
from common.lines.levels import MIN_RUNS
from common.lines.rules import Game

from ..play import state


class WatchedGame(Game):
    """Notes how long each pair had been in play at each of its keys. Advance it by 1 ms."""

    def __init__(self, **settings):
        super().__init__(**settings)
        self.key_times = {}
        self.age = 0

    def advance(self, ms):
        self.age = self.age + ms if self.pair else 0
        super().advance(ms)

    def act(self, action):
        self.key_times.setdefault(self.moves, []).append(self.age)
        super().act(action)


@pytest.mark.parametrize("level", [1, 14, 25])
def test_the_first_key_comes_after_600_ms_and_the_others_200_ms_apart(level):
    demo = PacedBot(WatchedGame(level=level, seed=2))
    while demo.game.moves < 15:
        demo.advance(1)
    assert len(demo.game.key_times) >= 15
    for times in demo.game.key_times.values():
        assert times[0] == 600
        assert all(later - earlier == 200 for earlier, later in pairwise(times))


@pytest.mark.parametrize("level", [1, 14, 25])
def test_one_long_advance_equals_many_short_ones(level):
    rng = random.Random(level)
    steps = [rng.choice([0, 1, 16, 16, 17, 333]) for _ in range(700)]
    long, short = PacedBot(Game(level, seed=4)), PacedBot(Game(level, seed=4))
    long.advance(sum(steps))
    for ms in steps:
        short.advance(ms)
    assert long.game.moves > 10
    assert state(long.game) == state(short.game)


@pytest.mark.parametrize("min_run", MIN_RUNS)
def test_it_wins_the_last_level(min_run):
    demo = PacedBot(Game(level=25, min_run=min_run, seed=1))
    demo.advance(20 * 60_000)
    assert demo.game.won


def test_it_plays_on_from_level_to_level():
    demo = PacedBot(Game(seed=6))
    demo.advance(3 * 60_000)
    assert demo.game.level >= 4
    assert not demo.game.over


def test_a_finished_game_stays_as_it_is():
    demo = PacedBot(Game(level=25, min_run=3, seed=8))
    demo.advance(10**9)
    finished = state(demo.game)
    demo.advance(5000)
    assert demo.game.over
    assert state(demo.game) == finished


def test_the_first_pair_too_is_weighed_in_slices_before_its_first_key():
    slices = []

    class Watched(Bot):
        def ponder(self, game):
            for _slice in super().ponder(game):
                slices.append(game.time_us)
                yield

    PacedBot(Game(level=20, seed=1), Watched()).advance(REACTION_MS - 1)
    assert len(set(slices)) == len(slices) > 1
