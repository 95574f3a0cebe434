from random import Random

import pytest

from common.foxhunt.grid import CELLS
from common.foxhunt.hunt.saved import Hunt, Mark
from common.foxhunt.rules import Options
from common.foxhunt.scoring import Lifetime


def unfinished(seed):
    random = Random(seed)
    options = Options(*(random.random() < 0.6 for _ in range(6)))
    hunt = Hunt(seed + 1, random.randint(1, 99), options)
    hunt.game.lifetime = Lifetime(moves=990, foxes=245, games=99)
    hunt.assisted = seed % 2 == 1
    spared = min(hunt.game.foxes)
    for cell in random.choices(CELLS, k=60):
        if cell != spared:
            if random.random() < 0.5:
                hunt.game.probe(cell)
            else:
                hunt.put_marks({cell: random.choice(list(Mark))})
    return hunt


def state(hunt):
    return vars(hunt) | {"game": vars(hunt.game) | {"lifetime": None}}


@pytest.mark.parametrize("seed", range(30))
def test_a_saved_hunt_comes_back_exactly(seed):
    hunt = unfinished(seed)
    assert state(Hunt.from_bytes(hunt.to_bytes())) == state(hunt)


def test_any_bytes_give_an_unfinished_hunt_or_are_refused():
    random, refused = Random(1), 0
    for seed in range(600):
        data = bytearray(unfinished(seed % 5).to_bytes())
        data[random.randrange(len(data))] = random.randrange(256)
        data = bytes(data[: random.choice([None, None, random.randrange(len(data))])])
        try:
            assert Hunt.from_bytes(data).unfinished
        except ValueError:
            refused += 1
    assert 300 < refused < 600


def test_marks_go_only_on_unopened_cells():
    hunt = Hunt(1, 5, Options())
    hunt.game.probe((0, 0))
    seen = []
    for mark in (Mark.NO_FOX, Mark.MAYBE, Mark.NONE):
        hunt.put_marks({(0, 0): mark, (1, 0): mark})
        seen.append(dict(hunt.marks))
    assert seen == [{(1, 0): Mark.NO_FOX}, {(1, 0): Mark.MAYBE}, {}]
