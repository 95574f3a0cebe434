"""A player's work on one puzzle, and its form in records.dat."""

from ...dice import GAME_NUMBERS
from ...storage.packing import Reader, pack, pack_text, require
from ..grid import CELLS, Cell
from ..parts_saved import ON_TRAIL
from ..puzzles import ALL_GRADES

TRAIL_GRADE = "trail"  # It stands in for the grade of a puzzle of the trail.
VARIANTS = {TRAIL_GRADE: ON_TRAIL} | {grade: n for n, grade in enumerate(ALL_GRADES)}
_GRADES = {variant: grade for grade, variant in VARIANTS.items()}
_FOX_BIT = 128
_GREATEST, _MOST_HINTS = 2**32 - 1, 2**16 - 1


class PuzzleProgress:
    """A puzzle's number and grade, with the marks made, the time spent and the hints taken."""

    def __init__(self, number: int, grade: str) -> None:
        self.number = number
        self.grade = grade
        self.marks: dict[Cell, bool] = {}  # As `Solving` has them, oldest first.
        self.before_trial: dict[Cell, bool] | None = None
        self.milliseconds = 0
        self.hints = 0
        self.solved = False
        self.changes = 0  # Marks and hints so far. Of two saved states, the one with more is kept.
        self.rival = ""  # The code of a friend's result.

    @property
    def seconds(self) -> int:
        """The time as it is shown and ranked, which is never 0."""
        return max(self.milliseconds // 1000, 1)

    def to_bytes(self) -> bytes:
        spent = min(self.milliseconds, _GREATEST), min(self.hints, _MOST_HINTS)
        head = pack("IBIH?", self.number, VARIANTS[self.grade], *spent, self.solved)
        tail = pack("I", min(self.changes, _GREATEST)) + pack_text(self.rival)
        trial = b"" if self.before_trial is None else _pack_marks(self.before_trial)
        return head + _pack_marks(self.marks) + tail + trial

    @classmethod
    def from_bytes(cls, data: bytes) -> "PuzzleProgress":
        """Raises ValueError unless it is an unfinished puzzle. Release 1.1 saved no tail."""
        reader = Reader(data)
        number, grade, milliseconds, hints, solved = reader.take("IBIH?")
        require(number in GAME_NUMBERS and grade in _GRADES and not solved)
        progress = cls(number, _GRADES[grade])
        progress.milliseconds, progress.hints = milliseconds, hints
        progress.marks = _take_marks(reader)
        progress.changes = len(progress.marks)
        if not reader.at_end:
            (progress.changes,), progress.rival = reader.take("I"), reader.take_text()
        if not reader.at_end:
            progress.before_trial = _take_marks(reader)
        return progress


def _pack_marks(marks: dict[Cell, bool]) -> bytes:
    """A cell is saved as its place on the classic board, whatever the puzzle's size."""
    return bytes([len(marks), *(CELLS.index(cell) + _FOX_BIT * fox for cell, fox in marks.items())])


def _take_marks(reader: Reader) -> dict[Cell, bool]:
    marks = [divmod(mark, _FOX_BIT) for (mark,) in reader.take_list("B", "B")]
    require(all(index < len(CELLS) for _, index in marks))
    return {CELLS[index]: bool(fox) for fox, index in marks}
