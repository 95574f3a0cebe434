from random import Random

import pytest

from common.lines import snapshot
from common.lines.rules import Action, Game, Phase

from .play import state


def moments(seed):
    """One game, at many moments until it ends."""
    random = Random(seed)
    game = Game(level=1 + seed % 25, min_run=3, seed=seed + 1, speed_growth=seed % 2 == 0)
    while not game.over:
        yield game
        game.act(random.choice(list(Action)))
        game.advance(random.randrange(150))


def test_a_game_comes_back_exactly_from_any_moment():
    phases = set()
    for seed in range(8):
        for game in moments(seed):
            assert state(snapshot.from_bytes(snapshot.to_bytes(game))) == state(game)
            phases.add(game.phase)
    assert phases == set(Phase) - {Phase.LOST, Phase.WON}


@pytest.mark.parametrize("seed", range(6))
def test_any_bytes_give_a_game_that_can_be_played_or_are_refused(seed):
    random, outcomes = Random(seed), set()
    for game in moments(seed):
        for _ in range(5):
            data = bytearray(snapshot.to_bytes(game))
            place = random.choice([random.randrange(len(data)), random.randrange(-5, 21)])
            data[place] = random.choice([random.randrange(256), *b"rR.\0\1\2\3\4"])
            try:
                loaded = snapshot.from_bytes(bytes(data[: random.choice([None] * 9 + [place])]))
            except ValueError:
                outcomes.add("refused")
                continue
            loaded.act(Action.DROP)
            loaded.advance(3000)
            outcomes.add("played")
    assert outcomes == {"refused", "played"}
