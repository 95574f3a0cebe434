"""What each name has done in puzzles and in duels."""

from collections.abc import Callable
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from ..storage.packing import Reader, pack, pack_text, read_rows
from ..storage.records import Records
from .names_saved import read_name

if TYPE_CHECKING:
    from ..storage.merging.rules import OldMerged as Merged

Pair = tuple[int, int]
_Rows = dict[str, tuple[Pair, ...]]

_LEVELS = 3
_NOTHING = ((0, 0),) * _LEVELS
_MOST_NAMES = 1000
_GREATEST = 2**32 - 1


class Standings(NamedTuple):
    """A section with two figures for each name at each of three levels.

    `fuller` makes one pair of two from different folders. They share a past of unknown length, so
    they cannot be added.
    """

    tag: str
    fuller: Callable[[Pair, Pair], Pair]

    def of(self, records: Records, name: str) -> tuple[Pair, ...]:
        return _unpack(records.get(self.tag)).get(name.strip(), _NOTHING)

    def change(self, records: Records, name: str, level: int, edit: Callable[[Pair], Pair]) -> None:
        """The edit is made on the file as it is when saved, so two windows lose nothing."""

        def edit_section(data: bytes) -> bytes:
            rows = _unpack(data)
            pairs = list(rows.pop(name.strip(), _NOTHING))
            pairs[level] = edit(pairs[level])
            return _pack({name.strip(): tuple(pairs)} | rows)

        records.change(self.tag, edit_section)

    def merge(self, ours: bytes, theirs: bytes) -> "Merged":
        from ..storage.merging.rules import OldMerged as Merged

        before = _unpack(ours)
        rows = before | {
            name: tuple(map(self.fuller, before.get(name, _NOTHING), pairs))
            for name, pairs in _unpack(theirs).items()
        }
        payload = _pack(rows)
        added = sum(
            new != old
            for name, pairs in _unpack(payload).items()
            for new, old in zip(pairs, before.get(name, _NOTHING), strict=True)
        )
        return Merged(payload if added else ours, added)


class Credit:
    """One result in the standings. If it was made with no name, it follows the name typed next."""

    def __init__(
        self,
        records: Records,
        standings: Standings,
        name: str,
        level: int,
        add: Callable[[Pair], Pair],
    ) -> None:
        self._records, self._standings, self._level, self._add = records, standings, level, add
        self._nameless = not name.strip()
        self._give(name)

    def rename(self, name: str) -> None:
        if not self._nameless or name.strip() == self.name:
            return
        before, after = self.before, self.after

        def take_back(now: Pair) -> Pair:
            """What another window has changed since is left alone."""
            return before if now == after else now

        self._standings.change(self._records, self.name, self._level, take_back)
        self._give(name)

    def _give(self, name: str) -> None:
        self.name = name.strip()
        self.before = self._standings.of(self._records, name)[self._level]
        self.after = self._add(self.before)
        self._standings.change(self._records, name, self._level, self._add)


def quicker(seconds: int, other: int) -> int:
    """The better of two times, where 0 stands for none."""
    return min(seconds, other) or max(seconds, other)


# For each grade: the puzzles solved, and the best time without hints.
PUZZLES = Standings("FPZL", lambda a, b: (max(a[0], b[0]), quicker(a[1], b[1])))
# Against each strength of the computer: wins and losses.
DUELS = Standings("FDUL", lambda a, b: (max(a[0], b[0]), max(a[1], b[1])))


def _unpack(data: bytes) -> _Rows:
    def read(reader: Reader) -> tuple[str, tuple[Pair, ...]]:
        return read_name(reader), tuple(reader.take("II") for _level in range(_LEVELS))

    return dict(read_rows(data, read, _MOST_NAMES))


def _pack(rows: _Rows) -> bytes:
    packed = [
        pack_text(name) + pack(f"{2 * _LEVELS}I", *(min(n, _GREATEST) for n in chain(*pairs)))
        for name, pairs in rows.items()
        if pairs != _NOTHING
    ]
    return b"".join(packed[:_MOST_NAMES])
