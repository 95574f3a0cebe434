"""The field of Lines: chips, the runs that they make, and how they fall."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

__all__ = ["Well"]

Cell = tuple[int, int]

WIDTH = 8
HEIGHT = 16
COLOURS = "rgb"
_DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1))
# To find runs, each cell of each colour is a bit. A spare row and column keep runs from wrapping.
_COLUMN_BITS = HEIGHT + 1
_COLOUR_BITS = _COLUMN_BITS * (WIDTH + 1)
_FIRST_BITS = {colour: index * _COLOUR_BITS for index, colour in enumerate(COLOURS)}


class Chip(NamedTuple):
    """An ordinary chip or a target. Its colour is one of the letters of `COLOURS`."""

    colour: str
    target: bool = False

    def __str__(self) -> str:
        return self.colour.upper() if self.target else self.colour


class Well:
    """The chips at rest. Cells are (x, y), from (0, 0) at the top left."""

    def __init__(self, chips: Mapping[Cell, Chip] | None = None) -> None:
        self.chips = dict(chips or {})

    @classmethod
    def parse(cls, text: str) -> "Well":
        """Read the bottom rows: r g b are chips, R G B targets, and a dot is empty."""
        rows = text.split()
        if len(rows) > HEIGHT:
            raise ValueError(f"the field has {HEIGHT} rows, not {len(rows)}")
        well = cls()
        for y, row in enumerate(rows, HEIGHT - len(rows)):
            if len(row) != WIDTH or not set(row) <= set(".rgbRGB"):
                raise ValueError(f"a row is {WIDTH} of the characters .rgbRGB, not {row!r}")
            for x, letter in enumerate(row):
                if letter != ".":
                    well.chips[x, y] = Chip(letter.lower(), letter.isupper())
        return well

    def __str__(self) -> str:
        return "\n".join(
            "".join(str(self.chips.get((x, y), ".")) for x in range(WIDTH)) for y in range(HEIGHT)
        )

    @property
    def targets(self) -> int:
        return sum(chip.target for chip in self.chips.values())

    def has_room(self, cells: Iterable[Cell]) -> bool:
        for x, y in cells:
            if (x, y) in self.chips or not (0 <= x < WIDTH and 0 <= y < HEIGHT):
                return False
        return True

    def runs(self, min_run: int) -> set[Cell]:
        """Every chip that lies in a run of at least `min_run`."""
        # Opening a replay plays thousands of moves, so all the cells are tested at once.
        bits = 0
        for (x, y), chip in self.chips.items():
            bits |= 1 << _FIRST_BITS[chip.colour] + x * _COLUMN_BITS + y
        cells: set[Cell] = set()
        for dx, dy in _DIRECTIONS:
            starts = bits
            for _ in range(min_run - 1):
                starts &= starts >> dx * _COLUMN_BITS + dy
            while starts:
                start = starts.bit_length() - 1
                starts ^= 1 << start
                x, y = divmod(start % _COLOUR_BITS, _COLUMN_BITS)
                cells.update((x + place * dx, y + place * dy) for place in range(min_run))
        return cells

    def in_run(self, cell: Cell, min_run: int) -> bool:
        return any(
            1 + self._alike(cell, dx, dy) + self._alike(cell, -dx, -dy) >= min_run
            for dx, dy in _DIRECTIONS
        )

    def stacks_on(self, burnt: Iterable[Cell]) -> list[Cell]:
        """The chips of every unbroken stack that stood on a chip which has just burnt."""
        stacks = []
        for x, y in burnt:
            while (x, y := y - 1) in self.chips:
                stacks.append((x, y))
        return stacks

    def let_fall(self, cells: Iterable[Cell]) -> dict[Cell, int]:
        """Drop these chips, lowest first. Maps the cell where each stops to its rows fallen."""
        falls = {}
        for x, top in sorted(cells, key=lambda cell: -cell[1]):
            y = top
            while self.has_room([(x, y + 1)]):
                y += 1
            if y > top:
                self.chips[x, y] = self.chips.pop((x, top))
                falls[x, y] = y - top
        return falls

    def _alike(self, cell: Cell, dx: int, dy: int) -> int:
        """How many chips of this cell's colour follow it in one direction."""
        colour, (x, y), count = self.chips[cell].colour, cell, 0
        while (chip := self.chips.get((x := x + dx, y := y + dy))) and chip.colour == colour:
            count += 1
        return count
