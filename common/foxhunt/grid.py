"""The shape of a board, and what each of its cells sees."""

from functools import cache, lru_cache
from typing import NamedTuple

Cell = tuple[int, int]

_LINES = ((1, 0), (-1, 0), (0, 1), (0, -1))
_DIAGONALS = ((1, 1), (-1, -1), (1, -1), (-1, 1))


class Grid(NamedTuple):
    """A square board. A tree holds no fox, and nothing can be seen through it."""

    size: int
    trees: frozenset[Cell] = frozenset()

    @property
    def cells(self) -> tuple[Cell, ...]:
        """All of them in reading order, including those with trees."""
        return _cells(self.size)

    def sight(self, cell: Cell, lines: bool = True, diagonals: bool = True) -> frozenset[Cell]:
        """The cells that `cell` sees, up to the edge or the first tree. It does not see itself."""
        return _sight(self, cell, lines, diagonals)


@cache
def _cells(size: int) -> tuple[Cell, ...]:
    return tuple((x, y) for y in range(size) for x in range(size))


@lru_cache(256)  # Enough for a hunt and a puzzle. Every new forest has sights of its own.
def _sight(grid: Grid, cell: Cell, lines: bool, diagonals: bool) -> frozenset[Cell]:
    seen = []
    for across, down in _LINES * lines + _DIAGONALS * diagonals:
        x, y = cell[0] + across, cell[1] + down
        while 0 <= x < grid.size and 0 <= y < grid.size and (x, y) not in grid.trees:
            seen.append((x, y))
            x, y = x + across, y + down
    return frozenset(seen)


CLASSIC = Grid(10)  # The board of every hunt and duel.
SIZE = CLASSIC.size
CELLS = CLASSIC.cells
FOX_COUNTS = range(1, len(CELLS))
sight = CLASSIC.sight


def cell_name(cell: Cell) -> str:
    """As on the board's rulers: A1 is the top left."""
    return f"{chr(ord('A') + cell[0])}{cell[1] + 1}"
