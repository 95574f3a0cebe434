"""Positions for the solver's tests, and their chances found the slow, plain way."""

from collections import Counter
from itertools import combinations, product
from random import Random

from common.foxhunt.grid import CELLS
from common.foxhunt.rules import Game, Options

ALL_OPTIONS = [Options(*flags) for flags in product((True, False), repeat=6)]


def played(foxes, cells, options=Options()):
    game = Game(foxes, options)
    for cell in cells:
        game.probe(cell)
    return game


def aimless(seed, foxes, moves, options=Options()):
    """An unfinished game of random moves, with stale numbers read again now and then."""
    random = Random(seed)
    game = Game(random.sample(CELLS, foxes), options)
    cells = random.sample([cell for cell in CELLS if cell != min(game.foxes)], moves)
    for cell in cells:
        game.probe(cell)
        game.probe(random.choice(list(game.numbers)))
    return game


def plain_chances(game):
    """Play the same moves on every possible layout, and count those that look the same."""
    view = game.view()
    caught = game.foxes - game.hidden
    closed = [cell for cell in CELLS if cell not in game.numbers]

    def looks_the_same(layout):
        other = Game(caught.union(layout), game.options)
        moves = (other.probe(reading.cell) for reading in view.readings)
        return all(
            move and move[:3] == reading for move, reading in zip(moves, view.readings, strict=True)
        )

    layouts = list(filter(looks_the_same, combinations(closed, view.left)))
    times = Counter(cell for layout in layouts for cell in layout)
    return {cell: times[cell] / len(layouts) for cell in closed}
