"""What a player has seen, as sums over the unopened cells, and what those sums prove.

A set of cells is an integer here, with bit i standing for `CELLS[i]`.
"""

from collections.abc import Generator, Iterable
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
    """Settle cells by parity and by comparing clues, until no more can be settled that way."""
    certain = 0
    while True:
        yield
        foxes, empty = _by_parity(clues)
        for one in clues:
            yield
            for other in clues:
                # If `one` needs every cell that it has to itself, `other` can spare none.
                if one.foxes - other.foxes == (one.cells & ~other.cells).bit_count():
                    foxes |= one.cells & ~other.cells
                    empty |= other.cells & ~one.cells
            if one.foxes == 0:
                empty |= one.cells
            elif one.foxes == one.cells.bit_count():
                foxes |= one.cells
        certain |= foxes
        clues = _without(clues, foxes, empty)
        if not foxes | empty:
            return Deduction(certain, clues)


def _by_parity(clues: list[Clue]) -> tuple[int, int]:
    """The foxes and the empty cells that Gaussian elimination modulo 2 leaves alone in a row."""
    rows: dict[int, int] = {}  # By the leading bit. A row's lowest bit is the parity of its sum.
    for clue in clues:
        new = clue.cells << 1 | clue.foxes & 1
        for lead, row in rows.items():
            if new & lead:
                new ^= row
        if new:
            lead = 1 << new.bit_length() - 1
            rows = {key: row ^ new if row & lead else row for key, row in rows.items()}
            rows[lead] = new
    foxes = sum(lead for lead, row in rows.items() if row == lead | 1)
    empty = sum(lead for lead, row in rows.items() if row == lead)
    return foxes >> 1, empty >> 1


def _without(clues: list[Clue], foxes: int, empty: int) -> list[Clue]:
    rest = {Clue(cells & ~(foxes | empty), n - (cells & foxes).bit_count()) for cells, n in clues}
    return sorted(clue for clue in rest if clue.cells)
