"""One player's work on one puzzle, and the holder through which it is saved."""

from ...dice import GAME_NUMBERS
from ...settings import PLAYER
from ...storage.packing import Reader, pack, require
from ...storage.store import Store
from ..grid import CELLS, Cell
from ..names_saved import remember_name
from ..puzzles import GRADES

TAUGHT_TAG = "FTUT"
_FOX_BIT = 128
_MOST_MILLISECONDS, _MOST_HINTS = 2**32 - 1, 2**16 - 1


class Sitting:
    """A puzzle's number and grade, with the marks made, the time spent and the hints taken."""

    def __init__(self, number: int, grade: str) -> None:
        self.number = number
        self.grade = grade
        self.marks: dict[Cell, bool] = {}  # As `Solving` has them, oldest first.
        self.milliseconds = 0
        self.hints = 0
        self.solved = False

    @property
    def seconds(self) -> int:
        """The time as it is shown and ranked, which is never 0."""
        return max(self.milliseconds // 1000, 1)

    def to_bytes(self) -> bytes:
        spent = min(self.milliseconds, _MOST_MILLISECONDS), min(self.hints, _MOST_HINTS)
        marks = bytes(CELLS.index(cell) + _FOX_BIT * fox for cell, fox in self.marks.items())
        head = self.number, GRADES.index(self.grade), *spent, self.solved, len(marks)
        return pack("IBIH?B", *head) + marks

    @classmethod
    def read(cls, reader: Reader) -> "Sitting":
        """Raises ValueError for bad bytes."""
        number, grade, milliseconds, hints, solved = reader.take("IBIH?")
        require(number in GAME_NUMBERS and grade < len(GRADES))
        sitting = cls(number, GRADES[grade])
        sitting.milliseconds, sitting.hints, sitting.solved = milliseconds, hints, solved
        for (mark,) in reader.take_list("B", "B"):
            fox, index = divmod(mark, _FOX_BIT)
            require(index < len(CELLS))
            sitting.marks[CELLS[index]] = bool(fox)
        return sitting


class PuzzleKeeper:
    """The holder of one sitting. By itself it stores nothing of it.

    A kind of puzzle that is saved, or that leaves a result, derives from it and overrides `save`.
    `begun` turns true with the player's first mark or hint, or after a long look.
    """

    def __init__(self, store: Store, sitting: Sitting) -> None:
        self.records = store.records
        self.settings = store.settings
        self.sitting = sitting
        self.begun = bool(sitting.marks or sitting.hints or sitting.milliseconds)

    @property
    def name(self) -> str:
        return self.settings[PLAYER]

    def set_name(self, name: str) -> None:
        self.settings[PLAYER] = name

    def take_first_lesson(self) -> bool:
        """Whether this is the first puzzle ever opened. It says so only once."""
        if self.records.get(TAUGHT_TAG):
            return False
        self.records.put(TAUGHT_TAG, b"\1")
        return True

    def played(self) -> None:
        """The player has changed the marks or taken a hint."""
        self.begun = True
        remember_name(self.records, self.name)
        self.save()

    def save(self) -> None:
        """Called after each mark and hint, and on leaving a puzzle that is begun and unsolved.

        So it is called just once with `sitting.solved`. It must not touch Tk.
        """
