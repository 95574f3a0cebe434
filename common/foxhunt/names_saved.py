"""The names that have been played under, for the name fields to offer."""

from collections.abc import Iterable

from ..players.names import NAME_LIMIT, plain_name
from ..storage.packing import Reader, pack_text, read_rows, require
from ..storage.records import Records
from .hunt.records_saved import table
from .rules import FOX_COUNTS

NAMES_TAG = "FNAM"
_MOST_NAMES = 20
_AT_ONE_BOARD = 2


def used_names(records: Records) -> list[str]:
    """The latest names, and after them those that only the tables of records know."""
    ranked = (entry.name for foxes in FOX_COUNTS for entry in table(records, foxes).entries())
    return _first_few([*_unpack(records.get(NAMES_TAG)), *ranked])


def remember_name(records: Records, name: str) -> None:
    """Call this when a name is played under, and not while it is being typed."""
    name = name.strip()
    if name and name not in _unpack(records.get(NAMES_TAG))[:_AT_ONE_BOARD]:
        records.change(NAMES_TAG, lambda data: _pack([name, *_unpack(data)]))


def merge_names(ours: bytes, theirs: bytes) -> bytes:
    return _pack([*_unpack(ours), *_unpack(theirs)])


def read_name(reader: Reader) -> str:
    """Raises ValueError for what no name field could have held."""
    name = reader.take_text()
    require(len(name) <= NAME_LIMIT and name == plain_name(name))
    return name


def _first_few(names: Iterable[str]) -> list[str]:
    return [name for name in dict.fromkeys(names) if name][:_MOST_NAMES]


def _pack(names: Iterable[str]) -> bytes:
    return b"".join(map(pack_text, _first_few(names)))


def _unpack(data: bytes) -> list[str]:
    return read_rows(data, read_name, _MOST_NAMES)
