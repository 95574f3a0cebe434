"""Saved statistics: the lifetime counts, and the totals for each number of foxes."""

from collections.abc import Callable
from typing import NamedTuple

from ...storage.packing import Reader, pack, read_rows
from ...storage.records import Records
from ..scoring import Lifetime

RECENT = 30
_LIFETIME = "FLIF"


class HuntTotals(NamedTuple):
    """How the games with one fox count have gone."""

    games: int = 0
    wins: int = 0
    best: int = 0
    moves: int = 0  # in all the wins together
    recent: tuple[int, ...] = ()  # the moves of the latest wins, the oldest first

    def begun(self) -> "HuntTotals":
        return self._replace(games=self.games + 1)

    def withdrawn(self) -> "HuntTotals":
        """Take back a game that was begun. One begun in another folder may never have counted."""
        return self._replace(games=max(self.games - 1, self.wins))

    def won(self, moves: int) -> "HuntTotals":
        best = min(self.best, moves) if self.wins else moves
        recent = (*self.recent, moves)[-RECENT:]
        return HuntTotals(self.games, self.wins + 1, best, self.moves + moves, recent)


def tally(records: Records, foxes: int) -> HuntTotals:
    return _unpack_tally(records.get(f"FS{foxes:02}"))


def change_tally(records: Records, foxes: int, edit: Callable[[HuntTotals], HuntTotals]) -> None:
    records.change(f"FS{foxes:02}", lambda data: _pack_tally(edit(_unpack_tally(data))))


def lifetime(records: Records) -> Lifetime:
    return _unpack_lifetime(records.get(_LIFETIME))


def add_to_lifetime(records: Records, more: Lifetime) -> None:
    records.change(_LIFETIME, lambda data: pack("4Q", *_unpack_lifetime(data).plus(more)))


def _pack_tally(tally: HuntTotals) -> bytes:
    if tally == HuntTotals():
        return b""
    *totals, recent = tally
    return pack(f"IIHQB{len(recent)}H", *totals, len(recent), *recent)


def _unpack_tally(data: bytes) -> HuntTotals:
    def read(reader: Reader) -> HuntTotals:
        games, wins, best, moves = reader.take("IIHQ")
        return HuntTotals(games, wins, best, moves, tuple(n for (n,) in reader.take_list("B", "H")))

    return next(iter(read_rows(data, read, 1)), HuntTotals())


def _unpack_lifetime(data: bytes) -> Lifetime:
    return next(iter(read_rows(data, lambda reader: Lifetime(*reader.take("4Q")), 1)), Lifetime())
