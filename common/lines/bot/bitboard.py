"""The field as bitboards, on which the bot can try hundreds of moves within one frame.

A set of cells is an integer with a byte for each cell, so one operation works on all of them.
The bytes run down each column in turn. A spare byte under each column is the floor, and a spare
column is the wall. Three such planes, one after another, hold the three colours.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from ..well import COLOURS, HEIGHT, WIDTH, Cell, Chip

# Shifting left by these moves a set one step.
DOWN = 8
RIGHT = DOWN * (HEIGHT + 1)
PLANE = RIGHT * (WIDTH + 1)
DIRECTIONS = (DOWN, RIGHT, RIGHT + DOWN, RIGHT - DOWN)


def cell_set(cells: Iterable[Cell]) -> int:
    return sum(1 << x * RIGHT + y * DOWN for x, y in cells)


def area(rows: Iterable[int], columns: Iterable[int] = range(WIDTH)) -> int:
    return cell_set((x, y) for y in rows for x in columns)


def in_every_colour(cells: int) -> int:
    return cells | cells << PLANE | cells << 2 * PLANE


def in_any_colour(planes: int) -> int:
    return (planes | planes >> PLANE | planes >> 2 * PLANE) & FIELD


FIELD = area(range(HEIGHT))
FLOOR = area([HEIGHT])
_TOP_ROW = area([0])


class Sketch(NamedTuple):
    """A field at rest. It follows the same rules as `Well`, but shows no steps in between."""

    colours: int
    targets: int
    filled: int

    @classmethod
    def of(cls, chips: Mapping[Cell, Chip]) -> "Sketch":
        return cls(
            sum(cell_set([cell]) << _plane(chip) for cell, chip in chips.items()),
            cell_set(cell for cell, chip in chips.items() if chip.target),
            cell_set(chips),
        )

    @property
    def sky(self) -> int:
        """The empty cells with no chip anywhere above them."""
        # Subtracting 1 at the top of a column sets every bit above the column's first chip.
        solid = self.filled | FLOOR
        return (solid - _TOP_ROW) & ~solid & FIELD

    @property
    def covered(self) -> int:
        """The empty cells with a chip somewhere above them."""
        return FIELD ^ self.filled ^ self.sky

    def with_pair(self, chips: dict[Cell, Chip]) -> "Sketch":
        """The field once a pair, let go in these cells, has landed and before anything burns."""
        colours, targets, filled = self
        for (x, y), chip in reversed(chips.items()):  # the lower chip lands first
            beneath = (filled | FLOOR) & -(1 << x * RIGHT + y * DOWN)
            cell = (beneath & -beneath) >> DOWN
            colours |= cell << _plane(chip)
            filled |= cell
        return Sketch(colours, targets, filled)

    def burn(self, min_run: int) -> tuple["Sketch", int]:
        """The field once all its waves have burnt, and how many waves there were."""
        sketch, waves = self, 0
        while burnt := _runs(sketch.colours, min_run):
            sketch, waves = sketch.without(burnt), waves + 1
        return sketch, waves

    def triggers(self, min_run: int) -> Iterator["Sketch"]:
        """Each field in which one more chip, dropped on top of a column, has completed a run."""
        tops = in_every_colour(self.sky & (self.filled | FLOOR) >> DOWN)
        found = 0
        for step in DIRECTIONS:
            # Item n holds the cells that have n chips of one colour in a row on that side.
            before, after = [tops], [tops]
            for distance in range(step, min_run * step, step):
                before.append(before[-1] & self.colours << distance)
                after.append(after[-1] & self.colours >> distance)
            for one_side, other_side in zip(before, reversed(after), strict=True):
                found |= one_side & other_side
        while chip := found & -found:
            found ^= chip
            yield Sketch(self.colours | chip, self.targets, self.filled | in_any_colour(chip))

    def without(self, burnt: int) -> "Sketch":
        """Take these chips away and let the stacks that stood on them fall."""
        filled = self.filled ^ burnt
        colours, targets = self.colours & in_every_colour(filled), self.targets & filled
        loose = _stacks_on(burnt, filled)
        while loose := loose ^ _stacks_on(filled ^ loose | FLOOR, loose):
            colours = _lowered(colours, in_every_colour(loose))
            targets, filled = _lowered(targets, loose), _lowered(filled, loose)
            loose <<= DOWN
        return Sketch(colours, targets, filled)


def _plane(chip: Chip) -> int:
    return COLOURS.index(chip.colour) * PLANE


def _runs(colours: int, min_run: int) -> int:
    runs = 0
    for step in DIRECTIONS:
        starts = colours
        for _ in range(min_run - 1):
            starts &= starts >> step
        if starts:
            for place in range(min_run):
                runs |= starts << place * step
    return in_any_colour(runs)


def _stacks_on(base: int, chips: int) -> int:
    stacks = 0
    while base := base >> DOWN & chips:
        stacks |= base
    return stacks


def _lowered(cells: int, loose: int) -> int:
    return cells & ~loose | (cells & loose) << DOWN
