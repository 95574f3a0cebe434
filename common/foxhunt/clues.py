"""What a player has seen, as sums over the unopened cells, and what those sums prove.

A set of cells is an integer here, with bit i standing for `CELLS[i]`.
"""

from collections.abc import Generator, Iterable
from itertools import permutations
from typing import NamedTuple

from .grid import CELLS, Cell
from .rules import View


class Clue(NamedTuple):
    """Exactly this many uncaught foxes hide in these cells."""

    cells: int
    foxes: int


class Deduction(NamedTuple):
    """The cells proven to hold a fox, and the clues on those that are still in doubt."""

    certain: int
    clues: list[Clue]


def bits_of(cells: Iterable[Cell]) -> int:
    return sum(1 << CELLS.index(cell) for cell in cells)


def members(bits: int) -> list[int]:
    """The positions of the bits that are set, lowest first."""
    return [i for i in range(bits.bit_length()) if bits >> i & 1]


def unopened(view: View) -> list[Cell]:
    opened = {reading.cell for reading in view.readings}
    return [cell for cell in CELLS if cell not in opened]


def clues_of(view: View) -> list[Clue]:
    """The fox count and every bearing, as of now, whatever the order of the moves."""
    closed = unopened(view)
    caught = {reading.cell for reading in view.readings if reading.caught}
    clues = {Clue(bits_of(closed), view.left)}
    for cell, catch, bearing in view.readings:
        # From here on, `caught` holds the caught foxes that this bearing counted.
        if catch and view.options.erase_foxes:
            caught.remove(cell)
        seen = view.options.sight(cell)
        clues.add(Clue(bits_of(seen.intersection(closed)), bearing - len(seen & caught)))
    return sorted(clues)


def deducing(clues: list[Clue]) -> Generator[None, None, Deduction]:
    """Settle cells by single clues and by pairs of them until no more can be settled."""
    certain = 0
    while True:
        yield
        foxes = empty = 0
        for one, other in permutations([*clues, Clue(0, 0)], 2):
            only = one.cells & ~other.cells
            if one.foxes - other.foxes == only.bit_count():
                foxes |= only
                empty |= other.cells & ~one.cells
        certain |= foxes
        clues = _without(clues, foxes, empty)
        if not foxes | empty:
            return Deduction(certain, clues)


def _without(clues: list[Clue], foxes: int, empty: int) -> list[Clue]:
    rest = {Clue(cells & ~(foxes | empty), n - (cells & foxes).bit_count()) for cells, n in clues}
    return sorted(clue for clue in rest if clue.cells)
