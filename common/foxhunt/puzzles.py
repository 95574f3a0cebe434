"""Puzzles: boards on which every fox can be found from the numbers by logic alone."""

import re
from collections.abc import Generator, Mapping
from contextlib import suppress
from pkgutil import get_data
from typing import Any, NamedTuple

from ..dice import Dice
from ..locale.message import Message, Refusal, missing_file
from .grid import CELLS, CLASSIC, Cell, Grid, cell_name
from .solver import finish
from .solver.clues import Clue, bits_of
from .solver.steps import Kind, Source, Step, after, needs_comparisons, next_step, settling
from .trail.chapters import CHAPTER_LENGTH, CHAPTERS

__all__ = ["puzzle", "trail"]


class _Recipe(NamedTuple):
    """How the puzzles of one grade are made. `shown` is how many numbers they start with."""

    foxes: int
    hardest: Kind
    size: int = 10
    trees: int = 0
    shown: int = 40
    widest_comparison: int = len(CELLS)
    fewest_comparisons: int = 0


# A number gives the same puzzle in every release, so none of these may change.
_RECIPES = {
    "easy": _Recipe(5, Kind.ONE_CLUE),
    "medium": _Recipe(7, Kind.TWO_CLUES),
    "hard": _Recipe(8, Kind.SUPPOSE),
    "forest": _Recipe(
        9, Kind.TWO_CLUES, size=8, trees=10, shown=32, widest_comparison=8, fewest_comparisons=3
    ),
}
_MOST_NUMBERS = 24
_MOST_SUPPOSITIONS = 6

_TRAIL_FILE = "trail/puzzles.txt"

# Saved games and challenge codes store a grade as its place here, so add new ones at the end.
ALL_GRADES = tuple(_RECIPES)
GRADES = ALL_GRADES[:3]  # Those on the classic board.


class _NumbersAndFoxes(NamedTuple):
    numbers: dict[Cell, int]
    foxes: frozenset[Cell]


class Puzzle(_NumbersAndFoxes):
    """The numbers on show, in reading order, and the one layout of foxes that fits them.

    Programs unpack a puzzle as `numbers, foxes`, so the grid is not an item of the tuple.
    """

    grid = CLASSIC

    def __new__(
        cls, numbers: dict[Cell, int], foxes: frozenset[Cell], grid: Grid = CLASSIC
    ) -> "Puzzle":
        if grid.size > CLASSIC.size:
            raise ValueError(f"a puzzle is at most {CLASSIC.size} cells wide, not {grid.size}")
        self = super().__new__(cls, numbers, foxes)
        self.grid = grid
        return self

    def _replace(self, **changes: Any) -> "Puzzle":
        return Puzzle(**{**self._asdict(), "grid": self.grid, **changes})

    @property
    def size(self) -> int:
        return self.grid.size

    @property
    def trees(self) -> frozenset[Cell]:
        return self.grid.trees


def puzzle(number: int, grade: str) -> Puzzle:
    """The puzzle of this number and grade: "easy", "medium", "hard" or "forest".

    It is the same on every system and in every release.
    """
    return finish(making(number, grade))


def trail() -> list[Puzzle]:
    """The 60 puzzles of the trail, in order. Raises Refusal if their file cannot be read."""
    with suppress(OSError, ValueError):
        text = (get_data(__name__, _TRAIL_FILE) or b"").decode()
        found = [parse(board) for board in re.findall(r"(?:^[\d.FT].*\n?)+", text, re.MULTILINE)]
        if len(found) == len(CHAPTERS) * CHAPTER_LENGTH:
            return found
    raise Refusal(missing_file(f"common/foxhunt/{_TRAIL_FILE}"))


def parse(diagram: str) -> Puzzle:
    """A puzzle from rows of cells with spaces between: a number, F (fox), T (tree) or a dot."""
    rows = [line.split() for line in diagram.strip().splitlines()]
    if any(len(row) != len(rows) for row in rows):
        raise ValueError(f"this board is not square:\n{diagram}")
    cells = {(x, y): symbol for y, row in enumerate(rows) for x, symbol in enumerate(row)}
    foxes, trees = (frozenset(at for at in cells if cells[at] == symbol) for symbol in "FT")
    numbers = {at: int(symbol) for at, symbol in cells.items() if symbol not in ("F", "T", ".")}
    return Puzzle(numbers, foxes, Grid(len(rows), trees))


def making(number: int, grade: str) -> Generator[None, None, Puzzle]:
    """Work out `puzzle(number, grade)` in slices of about a millisecond."""
    if grade not in ALL_GRADES:
        raise ValueError(f"the grade must be one of {', '.join(ALL_GRADES)}, not {grade!r}")
    recipe, dice = _RECIPES[grade], Dice("puzzle", number, grade)
    while True:
        if found := (yield from _attempt(recipe, dice)):
            return found


def _attempt(recipe: _Recipe, dice: Dice) -> Generator[None, None, Puzzle | None]:
    """Show many numbers on a random board, then remove each one that the grade can do without."""
    cells = dice.shuffled(Grid(recipe.size).cells)
    grid, cells = Grid(recipe.size, frozenset(cells[: recipe.trees])), cells[recipe.trees :]
    foxes, candidates = cells[: recipe.foxes], cells[recipe.foxes :][: recipe.shown]
    board, layout = bits_of(cells), bits_of(foxes)
    shown: dict[Cell, Clue] = {}

    def clues() -> list[tuple[int, int]]:
        unknown = board ^ bits_of(shown)
        return [(unknown, recipe.foxes), *((seen & unknown, n) for seen, n in shown.values())]

    def solved_by(hardest: Kind) -> bool:
        start, suppositions = clues(), 0
        unknown = start[0][0]
        for kind, found, empty in settling(start, hardest, recipe.widest_comparison):
            suppositions += kind is Kind.SUPPOSE
            if suppositions > _MOST_SUPPOSITIONS:
                return False
            unknown ^= found | empty
        return not unknown

    for cell in candidates:
        seen = bits_of(grid.sight(cell))
        shown[cell] = Clue(seen, (seen & layout).bit_count())
        yield
    if not solved_by(min(recipe.hardest, Kind.TWO_CLUES)):
        return None
    for cell in candidates:
        clue = shown.pop(cell)
        if not solved_by(recipe.hardest):
            shown[cell] = clue
        yield
    too_easy = recipe.hardest > Kind.ONE_CLUE and solved_by(Kind(recipe.hardest - 1))
    if too_easy or len(shown) > _MOST_NUMBERS:
        return None
    if not needs_comparisons(clues(), recipe.fewest_comparisons):
        return None
    return Puzzle({at: shown[at].foxes for at in grid.cells if at in shown}, frozenset(foxes), grid)


class WrongMark(NamedTuple):
    """A mark that does not agree with the solution, and a sentence that says so."""

    cell: Cell
    reason: Message


class Solving:
    """A puzzle with the player's marks on it.

    `marks` holds True for a fox and False for "no fox", oldest first. The cells that a 0 sees are
    in `given` instead: they start crossed out and take no mark. During a trial, `before_trial`
    holds the marks to go back to. Pass it and `marks` to the constructor to restore a saved game.
    """

    def __init__(
        self,
        puzzle: Puzzle,
        marks: Mapping[Cell, bool] | None = None,
        before_trial: Mapping[Cell, bool] | None = None,
    ) -> None:
        self.puzzle = puzzle
        grid, numbers = puzzle.grid, puzzle.numbers
        blank = frozenset(grid.cells).difference(grid.trees, numbers)
        self.given = blank & {seen for at in numbers if not numbers[at] for seen in grid.sight(at)}
        self.markable = blank - self.given
        self._start: dict[Source, Clue] = {
            at: Clue(bits_of(grid.sight(at) & self.markable), n) for at, n in numbers.items()
        }
        self._start[None] = Clue(bits_of(self.markable), len(puzzle.foxes))
        self.marks: dict[Cell, bool] = {}
        for cell, fox in (marks or {}).items():
            self.mark(cell, fox)
        self.before_trial: dict[Cell, bool] | None = None
        if before_trial is not None:
            self.before_trial = {c: fox for c, fox in before_trial.items() if c in self.markable}

    @property
    def shown(self) -> dict[Cell, bool]:
        """The marks to draw: the given crosses and the player's own."""
        return dict.fromkeys(self.given, False) | self.marks

    @property
    def foxes(self) -> set[Cell]:
        """The cells that the player has marked with a fox."""
        return {cell for cell, fox in self.marks.items() if fox}

    @property
    def solved(self) -> bool:
        """Exactly the right cells have foxes. The empty ones need not be crossed out."""
        return self.foxes == self.puzzle.foxes

    def mark(self, cell: Cell, fox: bool | None) -> bool:
        """Put a mark, or take it off with None. Returns whether anything changed.

        A number, a tree and a given cross take no mark.
        """
        if cell not in self.puzzle.grid.cells:
            size = self.puzzle.size
            raise ValueError(f"{cell!r} is not a cell of the {size}×{size} board")
        if cell not in self.markable or self.marks.get(cell) == fox:
            return False
        self.marks.pop(cell, None)
        if fox is not None:
            self.marks[cell] = fox
        return True

    @property
    def trying(self) -> bool:
        return self.before_trial is not None

    @property
    def provisional(self) -> set[Cell]:
        """The cells whose marks were made in this trial."""
        before = self.marks if self.before_trial is None else self.before_trial
        return {cell for cell, fox in self.marks.items() if before.get(cell) != fox}

    def start_trial(self) -> None:
        if self.before_trial is None:
            self.before_trial = dict(self.marks)

    def keep_trial(self) -> None:
        self.before_trial = None

    def discard_trial(self) -> None:
        """Put every mark back as it was, including those that the trial changed or removed."""
        if self.before_trial is not None:
            self.marks.clear()
            self.marks.update(self.before_trial)
        self.before_trial = None

    def lacking(self) -> dict[Source, int]:
        """How many more foxes each clue needs: 0 if it is complete, less if it has too many."""
        return {source: clue.foxes for source, clue in self.clues().items()}

    def broken(self) -> list[Source]:
        """The clues that have too many foxes, or too few cells left for those they need."""
        return [at for at, (cells, n) in self.clues().items() if not 0 <= n <= cells.bit_count()]

    def unmarked(self, cell: Cell) -> frozenset[Cell]:
        """The undecided cells that a number sees."""
        return (self.puzzle.grid.sight(cell) & self.markable).difference(self.marks)

    def wrong_mark(self) -> WrongMark | None:
        """The oldest wrong mark, since the later ones may only follow from it."""
        for cell, fox in self.marks.items():
            if fox and cell not in self.puzzle.foxes:
                reason = Message("The fox in {cell} is a mistake.", cell=cell_name(cell))
                return WrongMark(cell, reason)
            if not fox and cell in self.puzzle.foxes:
                reason = Message("The cross in {cell} is a mistake.", cell=cell_name(cell))
                return WrongMark(cell, reason)
        return None

    def hint(self) -> WrongMark | Step | None:
        """A wrong mark if there is one, or else the simplest next step. None once it is solved."""
        return None if self.solved else self.wrong_mark() or next_step(self.clues())

    def follow(self, hint: WrongMark | Step) -> None:
        """Take the wrong mark off, or mark the cells that the step settles."""
        if isinstance(hint, WrongMark):
            self.mark(hint.cell, None)
        else:
            for cell in sorted(hint.foxes | hint.empty):
                self.mark(cell, cell in hint.foxes)

    def clues(self) -> dict[Source, Clue]:
        """What each clue says about the undecided cells, given the marks."""
        foxes = bits_of(self.foxes)
        return after(self._start, foxes, bits_of(self.marks) ^ foxes)
