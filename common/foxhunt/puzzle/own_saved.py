"""The unfinished puzzles of every name, and the keeper of a puzzle from the Game menu."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from ...storage.packing import Reader, pack, pack_text, read_rows
from ...storage.records import Records
from ...storage.store import Store
from ..names_saved import read_name
from ..puzzles import GRADES
from ..standings_saved import PUZZLES, Credit, Pair, quicker
from .saved import PuzzleKeeper, Sitting

if TYPE_CHECKING:
    from ...storage.merging.rules import OldMerged as Merged

SHELF_TAG = "FPZG"
_MOST_OF_A_KIND = 60  # So many unfinished puzzles are kept, and so many solved ones.

_Key = tuple[str, bool, int, str]


class Shelved(NamedTuple):
    """A sitting and its owner. A solved one stays a while, or a merge could bring it back."""

    name: str
    practice: bool  # It was chosen by its number.
    sitting: Sitting

    @property
    def key(self) -> _Key:
        return self.name, self.practice, self.sitting.number, self.sitting.grade

    @property
    def progress(self) -> tuple[bool, int]:
        return self.sitting.solved, self.sitting.milliseconds

    def to_bytes(self) -> bytes:
        return pack_text(self.name) + pack("?", self.practice) + self.sitting.to_bytes()

    @classmethod
    def read(cls, reader: Reader) -> "Shelved":
        return cls(read_name(reader), reader.take("?")[0], Sitting.read(reader))


def unfinished(records: Records, name: str, grade: str) -> list[Shelved]:
    """This name's unfinished puzzles of a grade, the latest first."""
    return [
        row
        for row in _unpack(records.get(SHELF_TAG))
        if (row.name, row.sitting.grade, row.sitting.solved) == (name.strip(), grade, False)
    ]


class OwnPuzzle(PuzzleKeeper):
    """The keeper of a puzzle that is saved under the player's name, and counts unless `practice`.

    The unfinished puzzle that it was dealt over, `waiting`, is given up only at its first mark.
    """

    def __init__(self, store: Store, row: Shelved, waiting: Shelved | None = None) -> None:
        super().__init__(store, row.sitting)
        self.practice = row.practice
        self.waiting = waiting
        self.credit: Credit | None = None
        self._owner = row.name

    @property
    def row(self) -> Shelved:
        return Shelved(self._owner, self.practice, self.sitting)

    def set_name(self, name: str) -> None:
        super().set_name(name)
        if self.credit:
            self.credit.rename(name)

    def played(self) -> None:
        """Under a new name the puzzle goes on as a copy, so that its owner loses nothing."""
        name = self.name.strip()
        if self.waiting and self.waiting.name == name:
            self.records.change(SHELF_TAG, partial(_without, self.waiting.key))
        if name and not self._owner:
            self.records.change(SHELF_TAG, partial(_without, self.row.key))
        self.waiting, self._owner = None, name
        super().played()

    def save(self) -> None:
        sitting = self.sitting
        if sitting.solved and not self.practice and not self._solved_elsewhere():
            add = partial(_with_solved, 0 if sitting.hints else sitting.seconds)
            self.credit = Credit(self.records, PUZZLES, self.name, GRADES.index(sitting.grade), add)
        self.records.change(SHELF_TAG, partial(_with, self.row.to_bytes()))

    def _solved_elsewhere(self) -> bool:
        rows = _unpack(self.records.get(SHELF_TAG))
        return any(row.key == self.row.key and row.sitting.solved for row in rows)


def merge_shelves(ours: bytes, theirs: bytes) -> "Merged":
    """Of two sittings at one puzzle, the one that has gone further is kept."""
    from ...storage.merging.rules import OldMerged as Merged

    rows = {row.key: row for row in _unpack(ours)}
    before = {row.to_bytes() for row in rows.values()}
    for row in _unpack(theirs):
        if row.key not in rows or row.progress > rows[row.key].progress:
            rows[row.key] = row
    payload = _pack(rows.values())
    added = sum(row.to_bytes() not in before for row in _unpack(payload))
    return Merged(payload if added else ours, added)


def _with_solved(seconds: int, figures: Pair) -> Pair:
    return figures[0] + 1, quicker(figures[1], seconds)


def _with(packed: bytes, data: bytes) -> bytes:
    """A puzzle that has counted is not made unfinished again by another window."""
    new, rows = Shelved.read(Reader(packed)), _unpack(data)
    if not new.practice and any(row.key == new.key and row.sitting.solved for row in rows):
        return data
    if new.sitting.solved:
        new.sitting.marks.clear()
    return _pack([new, *(row for row in rows if row.key != new.key)])


def _without(key: _Key, data: bytes) -> bytes:
    return _pack(row for row in _unpack(data) if row.key != key or row.sitting.solved)


def _unpack(data: bytes) -> list[Shelved]:
    return read_rows(data, Shelved.read, 2 * _MOST_OF_A_KIND)


def _pack(rows: Iterable[Shelved]) -> bytes:
    kinds: tuple[list[bytes], list[bytes]] = [], []
    for row in rows:
        kinds[row.sitting.solved].append(row.to_bytes())
    return b"".join(b"".join(kind[:_MOST_OF_A_KIND]) for kind in kinds)
