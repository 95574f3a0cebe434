"""Puzzles: boards whose bearings give away every fox by logic alone."""

from collections.abc import Generator, Mapping
from functools import cache
from typing import NamedTuple

from ..dice import Dice
from ..locale.message import Message
from .grid import CELLS, Cell, cell_name, sight
from .solver import finish
from .solver.clues import Clue, bits_of
from .solver.steps import Kind, Source, Step, after, next_step, settling

__all__ = ["puzzle"]

GRADES = ("easy", "medium", "hard")

# A number gives the same puzzle in every release, so none of these may change.
_FOXES = (5, 7, 8)
_HARDEST_STEPS = (Kind.ONE_CLUE, Kind.TWO_CLUES, Kind.SUPPOSE)
_FIRST_BEARINGS = 40
_MOST_BEARINGS = 24
_MOST_SUPPOSITIONS = 6

_BOARD = (1 << len(CELLS)) - 1


class Puzzle(NamedTuple):
    """The bearings on show, in reading order, and the one layout of foxes that fits them."""

    numbers: dict[Cell, int]
    foxes: frozenset[Cell]


def puzzle(number: int, grade: str) -> Puzzle:
    """The puzzle of this number and grade: "easy", "medium" or "hard". The same everywhere."""
    return finish(making(number, grade))


def making(number: int, grade: str) -> Generator[None, None, Puzzle]:
    """Work out `puzzle(number, grade)` in slices of about a millisecond."""
    if grade not in GRADES:
        raise ValueError(f"the grade must be one of {', '.join(GRADES)}, not {grade!r}")
    count, hardest = _FOXES[GRADES.index(grade)], _HARDEST_STEPS[GRADES.index(grade)]
    dice = Dice("puzzle", number, grade)
    while True:
        cells = dice.shuffled(CELLS)
        foxes, candidates = cells[:count], cells[count : count + _FIRST_BEARINGS]
        layout, shown = bits_of(foxes), {}
        for cell in candidates:
            seen = _seen_from(cell)
            shown[cell] = Clue(seen, (seen & layout).bit_count())
            yield
        if not _solves(shown, count, min(hardest, Kind.TWO_CLUES)):
            continue
        for cell in candidates:
            clue = shown.pop(cell)
            if not _solves(shown, count, hardest):
                shown[cell] = clue
            yield
        too_easy = hardest > Kind.ONE_CLUE and _solves(shown, count, Kind(hardest - 1))
        if len(shown) <= _MOST_BEARINGS and not too_easy:
            numbers = {cell: shown[cell].foxes for cell in CELLS if cell in shown}
            return Puzzle(numbers, frozenset(foxes))


@cache
def _seen_from(cell: Cell) -> int:
    return bits_of(sight(cell, True, True))


def _solves(shown: Mapping[Cell, Clue], foxes: int, hardest: Kind) -> bool:
    """Whether steps up to `hardest` settle the whole board, within the limit on suppositions."""
    unknown = _BOARD ^ bits_of(shown)
    clues = [(unknown, foxes), *((cells & unknown, n) for cells, n in shown.values())]
    suppositions = 0
    for kind, found, empty in settling(clues, hardest):
        suppositions += kind is Kind.SUPPOSE
        if suppositions > _MOST_SUPPOSITIONS:
            return False
        unknown ^= found | empty
    return not unknown


class WrongMark(NamedTuple):
    """A mark that does not agree with the solution, and a sentence that says so."""

    cell: Cell
    reason: Message


class Solving:
    """A puzzle with the player's marks on it.

    `marks` holds True for a fox and False for "no fox", oldest first. It is all that needs to be
    saved, beside the number and the grade, or kept for undo.
    """

    def __init__(self, puzzle: Puzzle, marks: Mapping[Cell, bool] | None = None) -> None:
        self.puzzle = puzzle
        self.marks: dict[Cell, bool] = {}
        for cell, fox in (marks or {}).items():
            self.mark(cell, fox)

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

        A cell that shows a bearing takes no mark.
        """
        if cell not in CELLS:
            raise ValueError(f"{cell!r} is not a cell of the 10×10 board")
        if cell in self.puzzle.numbers or self.marks.get(cell) == fox:
            return False
        self.marks.pop(cell, None)
        if fox is not None:
            self.marks[cell] = fox
        return True

    def lacking(self) -> dict[Source, int]:
        """How many foxes each clue lacks by the marks: 0 if it is met, less if it is exceeded."""
        return {source: clue.foxes for source, clue in self._clues().items()}

    def unmarked(self, cell: Cell) -> frozenset[Cell]:
        """The cells on a bearing's lines that are still to be settled."""
        return sight(cell, True, True).difference(self.marks, self.puzzle.numbers)

    def wrong_mark(self) -> WrongMark | None:
        """The oldest wrong mark, since the later ones may only follow from it."""
        for cell, fox in self.marks.items():
            if fox and cell not in self.puzzle.foxes:
                reason = Message("The fox in {cell} is a mistake.", cell=cell_name(cell))
                return WrongMark(cell, reason)
            if not fox and cell in self.puzzle.foxes:
                reason = Message("The “no fox” mark in {cell} is a mistake.", cell=cell_name(cell))
                return WrongMark(cell, reason)
        return None

    def hint(self) -> WrongMark | Step | None:
        """A wrong mark if there is one, or else the simplest next step. None once it is solved."""
        return None if self.solved else self.wrong_mark() or next_step(self._clues())

    def follow(self, hint: WrongMark | Step) -> None:
        """Take the wrong mark off, or mark the cells that the step settles."""
        if isinstance(hint, WrongMark):
            self.mark(hint.cell, None)
        else:
            for cell in sorted(hint.foxes | hint.empty):
                self.mark(cell, cell in hint.foxes)

    def _clues(self) -> dict[Source, Clue]:
        clues: dict[Source, Clue] = {
            cell: Clue(_seen_from(cell), bearing) for cell, bearing in self.puzzle.numbers.items()
        }
        clues[None] = Clue(_BOARD, len(self.puzzle.foxes))
        foxes = bits_of(self.foxes)
        return after(clues, foxes, bits_of([*self.marks, *self.puzzle.numbers]) ^ foxes)
