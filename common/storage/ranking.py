"""A table of the ten best, kept in one section of records.dat."""

import time
from collections.abc import Callable
from functools import lru_cache
from typing import Generic, Protocol, TypeVar

from .packing import Reader, read_rows
from .records import Records

PLACES = 10


class Entry(Protocol):
    """A row of a table of the best results."""

    @property
    def rank(self) -> tuple[int, ...]:
        """The lower, the better."""

    @property
    def date(self) -> int: ...

    @property
    def game(self) -> object:
        """A key that is equal in two entries for the same game, even if their names differ."""

    def to_bytes(self) -> bytes: ...


E = TypeVar("E", bound=Entry)


class Ranking(Generic[E]):
    """A table of the best results.

    Each change is an edit of the table as it is on disk, so two windows lose nothing.
    """

    def __init__(self, records: Records, tag: str, read_entry: Callable[[Reader], E]) -> None:
        self._records = records
        self._tag = tag
        self._read_entry = read_entry

    @property
    def packed(self) -> bytes:
        """A cheap way to tell whether the table has changed."""
        return self._records.get(self._tag)

    def entries(self) -> list[E]:
        return self._unpack(self.packed)

    def place(self, entry: E | None) -> int | None:
        """From 1, or None if the entry is not in the table."""
        if entry is None or entry not in (entries := self.entries()):
            return None
        return entries.index(entry) + 1

    def enter(self, entry: E) -> None:
        """On a tie the older entry stays ahead. A game has one entry, its best."""

        def edit(entries: list[E]) -> list[E]:
            if any(old.game == entry.game and old.rank <= entry.rank for old in entries):
                return entries
            others = [old for old in entries if old.game != entry.game]
            return sorted([*others, entry], key=lambda e: e.rank)[:PLACES]

        self._change(edit)

    def correct(self, old: E, new: E) -> None:
        self._change(lambda entries: [new if entry == old else entry for entry in entries])

    def clear(self) -> None:
        self._records.put(self._tag, b"")

    def _unpack(self, data: bytes) -> list[E]:
        return list(_entries_in(data, self._read_entry))

    def _change(self, edit: Callable[[list[E]], list[E]]) -> None:
        self._records.change(
            self._tag, lambda data: b"".join(entry.to_bytes() for entry in edit(self._unpack(data)))
        )


@lru_cache(8)
def _entries_in(data: bytes, read_entry: Callable[[Reader], E]) -> tuple[E, ...]:
    """Cached, because the window reads a table several times after each move."""
    return tuple(read_rows(data, read_entry, PLACES))


def today() -> int:
    """The local date in the form that entries store, such as 20270131."""
    return int(time.strftime("%Y%m%d"))


def date_parts(date: int) -> dict[str, str]:
    digits = f"{date:08}"
    return {"year": digits[:4], "month": digits[4:6], "day": digits[6:]}


def iso_date(date: int) -> str:
    return "-".join(date_parts(date).values())
