"""A player's work on one puzzle, and its form in records.dat."""

from ...dice import GAME_NUMBERS
from ...storage.packing import Reader, pack, pack_text, require
from ..grid import CELLS, Cell
from ..puzzles import ALL_GRADES

_FOX_BIT = 128
_GREATEST, _MOST_HINTS = 2**32 - 1, 2**16 - 1


class PuzzleProgress:
    """A puzzle's number and grade, with the marks made, the time spent and the hints taken."""

    def __init__(self, number: int, grade: str) -> None:
        self.number = number
        self.grade = grade
        self.marks: dict[Cell, bool] = {}  # As `Solving` has them, oldest first.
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
        """A cell is saved as its place on the classic board, whatever the puzzle's size."""
        spent = min(self.milliseconds, _GREATEST), min(self.hints, _MOST_HINTS)
        marks = bytes(CELLS.index(cell) + _FOX_BIT * fox for cell, fox in self.marks.items())
        head = self.number, ALL_GRADES.index(self.grade), *spent, self.solved, len(marks)
        tail = pack("I", min(self.changes, _GREATEST)) + pack_text(self.rival)
        return pack("IBIH?B", *head) + marks + tail

    @classmethod
    def from_bytes(cls, data: bytes) -> "PuzzleProgress":
        """Raises ValueError unless it is an unfinished puzzle. Release 1.1 saved no tail."""
        reader = Reader(data)
        number, grade, milliseconds, hints, solved = reader.take("IBIH?")
        require(number in GAME_NUMBERS and grade < len(ALL_GRADES) and not solved)
        progress = cls(number, ALL_GRADES[grade])
        progress.milliseconds, progress.hints = milliseconds, hints
        for (mark,) in reader.take_list("B", "B"):
            fox, index = divmod(mark, _FOX_BIT)
            require(index < len(CELLS))
            progress.marks[CELLS[index]] = bool(fox)
        progress.changes = len(progress.marks)
        if not reader.at_end:
            (progress.changes,), progress.rival = reader.take("I"), reader.take_text()
        return progress
