"""Tables of results: for each player, rows of numbers under whole-number keys."""

import struct
from bisect import bisect_left
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from ..locale.message import Message
from . import rows
from .player import Player

R = TypeVar("R", bound=tuple[Any, ...])

_GREATEST = 2**32 - 1


def greater(one: R, other: R) -> R:
    """The greater of each field."""
    return type(one)(*map(max, one, other))


def added(one: R, other: R) -> R:
    """The sum of each field."""
    return type(one)(*(a + b for a, b in zip(one, other, strict=True)))


def least(one: int, other: int) -> int:
    """The lower of two times or counts of moves, where 0 stands for none."""
    return min(one, other) or max(one, other)


class Table(Generic[R]):
    """One kind of result. A row is a NamedTuple whose defaults mean that nothing has been done.

    `layout` gives the `struct` format of its fields, and can never change once it is released.

    `merge` combines our row with the same row from another copy of the folder. Both may count the
    same games, so it must not add counts. `join` combines the rows of two different players, so it
    may add them; it defaults to `merge`.

    `title` names the rows in the report of a merge. A table with no title holds nothing that a
    player would miss, so a difference in it never prompts a merge.
    """

    def __init__(
        self,
        tag: str,
        title: Message | None,
        row: Callable[..., R],
        layout: str,
        merge: Callable[[R, R], R] = greater,
        join: Callable[[R, R], R] | None = None,
    ) -> None:
        self.tag, self.title = tag, title
        self._row, self._struct = row, struct.Struct(f"<I{layout}")
        self._merge, self._join = merge, join or merge

    def get(self, player: Player, key: int = 0) -> R:
        return self._find(player.part(self.tag), key)[0]

    def all(self, player: Player) -> dict[int, R]:
        """The rows that are not empty, in the order of their keys."""
        return self._unpack(player.part(self.tag))

    def change(self, player: Player, key: int, edit: Callable[[R], R]) -> None:
        """`edit` must be pure: it runs again on the file as it is when saved."""
        player.change(self.edit(key, edit))

    def edit(self, key: int, edit: Callable[[R], R]) -> rows.Edit:
        """Like `change`, but return the edit, to be passed to `SavedGame.finish`."""

        def edit_part(part: bytes) -> bytes:
            old, place = self._find(part, key)
            return part[: place.start] + self.pack({key: edit(old)}) + part[place.stop :]

        return partial(rows.edited, key=self.tag.encode(), edit=edit_part)

    def pack(self, table: Mapping[int, R]) -> bytes:
        empty = self._row()
        return b"".join(
            self._struct.pack(key, *(min(field, _GREATEST) for field in row))
            for key, row in sorted(table.items())
            if row != empty
        )

    def combine(self, ours: bytes, theirs: bytes, joining: bool) -> tuple[bytes, int]:
        """Merge two parts. Also returns the number of rows that now differ from ours."""
        before, choose = self._unpack(ours), self._join if joining else self._merge
        after = before | {
            key: choose(before[key], row) if key in before else row
            for key, row in self._unpack(theirs).items()
        }
        return self.pack(after), len(after.items() - before.items())

    def _unpack(self, part: bytes) -> dict[int, R]:
        whole, empty = part[: len(part) - len(part) % self._struct.size], self._row()
        found = ((key, self._row(*fields)) for key, *fields in self._struct.iter_unpack(whole))
        return {key: row for key, row in found if row != empty}

    def _find(self, part: bytes, key: int) -> tuple[R, slice]:
        """The row and its slice of `part`. For a missing row, an empty slice where it belongs."""
        size = self._struct.size
        starts = range(0, len(part) - size + 1, size)
        start = size * bisect_left(
            starts, key, key=lambda at: self._struct.unpack_from(part, at)[0]
        )
        if start in starts and (found := self._struct.unpack_from(part, start))[0] == key:
            return self._row(*found[1:]), slice(start, start + size)
        return self._row(), slice(start, start)


class WinsAndLosses(NamedTuple):
    """A player's games against one opponent."""

    won: int = 0
    lost: int = 0

    def after(self, won: bool) -> "WinsAndLosses":
        return WinsAndLosses(self.won + won, self.lost + (not won))


class WinsTable(Table[WinsAndLosses]):
    """Wins and losses against each opponent: a strength of the computer, or another player."""

    def __init__(self, tag: str, title: Message) -> None:
        super().__init__(tag, title, WinsAndLosses, "II", join=added)

    def game(self, opponent: int | Player, won: bool) -> rows.Edit:
        """An edit that counts one game. Between two people, each one's own table needs one."""
        key = opponent if isinstance(opponent, int) else opponent.identity.ids[0]
        return self.edit(key, lambda row: row.after(won))

    def against(self, player: Player, opponent: Player) -> WinsAndLosses:
        total = WinsAndLosses()
        for key in opponent.identity.ids:
            total = added(total, self.get(player, key))
        return total

    def played(self, player: Player) -> int:
        return sum(map(sum, self.all(player).values()))
