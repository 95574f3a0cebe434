"""Unfinished games that a merge has brought, each waiting until its game's place is free."""

from collections.abc import Iterable
from typing import NamedTuple

from ..packing import Reader, pack, read_rows

TAG = "WAIT"
_LIMIT = 1000


class Game(NamedTuple):
    """An unfinished game, and the tag of the section that it was saved in."""

    tag: str
    data: bytes


def games(section: bytes) -> list[Game]:
    return read_rows(section, _read, _LIMIT)


def with_games(section: bytes, more: Iterable[Game]) -> bytes:
    return _pack(dict.fromkeys([*games(section), *more]))


def without_games(section: bytes, gone: Iterable[Game]) -> bytes:
    unwanted = set(gone)
    return _pack(game for game in games(section) if game not in unwanted)


def _read(reader: Reader) -> Game:
    tag, length = reader.take("4sI")
    return Game(tag.decode("ascii"), reader.take(f"{length}s")[0])


def _pack(queue: Iterable[Game]) -> bytes:
    return b"".join(pack("4sI", tag.encode(), len(data)) + data for tag, data in queue)
