"""The board's cells, and what each of them sees."""

from functools import cache

Cell = tuple[int, int]

SIZE = 10
CELLS = tuple((x, y) for y in range(SIZE) for x in range(SIZE))
FOX_COUNTS = range(1, len(CELLS))


@cache
def sight(cell: Cell, lines: bool, diagonals: bool) -> frozenset[Cell]:
    """The cells that `cell` sees, all the way to the edge. It does not see itself."""
    x, y = cell
    return frozenset(
        (u, v)
        for u, v in CELLS
        if (lines and (u == x or v == y)) or (diagonals and abs(u - x) == abs(v - y))
    ) - {cell}


def cell_name(cell: Cell) -> str:
    """As on the board's rulers: A1 is the top left."""
    return f"{chr(ord('A') + cell[0])}{cell[1] + 1}"
