"""What a player has seen, as sums over the unopened cells, and what those sums prove.

A set of cells is an integer here, with bit i standing for `CELLS[i]`. A smaller board uses the
bits of the classic board's top left corner.
"""

from collections.abc import Generator, Iterable
from typing import NamedTuple

from ..grid import CELLS, SIZE, Cell
from ..rules import View

# Where a clue is shown: in a number's cell, or None for the count of foxes on the whole board.
Source = Cell | None


class Clue(NamedTuple):
    """A set of cells, and the exact number of uncaught foxes that hide in them."""

    cells: int
    foxes: int


class Deduction(NamedTuple):
    """The cells proven to hold a fox, and the clues on those that are still in doubt."""

    certain: int
    clues: list[Clue]


def bits_of(cells: Iterable[Cell]) -> int:
    return sum(1 << SIZE * y + x for x, y in cells)


def cells_of(bits: int) -> frozenset[Cell]:
    return frozenset(CELLS[i] for i in members(bits))


def members(bits: int) -> list[int]:
    """The positions of the bits that are set, lowest first."""
    found = []
    while bits:
        found.append((bits & -bits).bit_length() - 1)
        bits &= bits - 1
    return found


def unopened(view: View) -> list[Cell]:
    opened = {reading.cell for reading in view.readings}
    return [cell for cell in CELLS if cell not in opened]


def clues_of(view: View) -> list[Clue]:
    """The fox count and every bearing, as of now, whatever the order of the moves."""
    return sorted(set(clues_by_cell(view).values()))


def clues_by_cell(view: View) -> dict[Source, Clue]:
    """Each open cell's clue as of now, and under None the count of foxes left."""
    closed = unopened(view)
    caught = {reading.cell for reading in view.readings if reading.caught}
    clues: dict[Source, Clue] = {None: Clue(bits_of(closed), view.left)}
    for cell, catch, bearing in view.readings:
        # A bearing did not count the foxes erased before it. It counted every other caught fox.
        if catch and view.options.erase_foxes:
            caught.remove(cell)
        seen = view.options.sight(cell)
        clues[cell] = Clue(bits_of(seen.intersection(closed)), bearing - len(seen & caught))
    return clues


def deducing(clues: list[Clue]) -> Generator[None, None, Deduction]:
    """Settle cells by parity and by comparing clues, until no more can be settled that way."""
    certain = 0
    while True:
        yield
        foxes, empty = _by_parity(clues)
        for one in clues:
            yield
            for other in clues:
                # If `one` lacks k more foxes than `other` and has only k cells outside it, those
                # are foxes. The rest of its foxes then fill `other`, whose own cells are empty.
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
    """The foxes and the empty cells that follow from which clues are odd and which are even.

    This is Gaussian elimination modulo 2. A row that is left with a single cell settles that cell.
    """
    # Rows are kept by their leading bit. The lowest bit of a row says whether its sum is odd.
    rows: dict[int, int] = {}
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
