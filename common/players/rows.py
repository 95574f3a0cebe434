"""Packed key-value rows, with the most recently written first.

The players, each player's parts and each kind's games are all kept like this. A move changes the
first row of each, so the rest are never unpacked, however many years of play they hold.
"""

import struct
from collections.abc import Callable, Iterable, Iterator

Edit = Callable[[bytes], bytes]

_HEAD = struct.Struct("<HI")  # the lengths of the key and of the value


def spans(data: bytes, within: slice = slice(None)) -> Iterator[tuple[bytes, slice, slice]]:
    """Yield each complete row's key, and the slices of its value and of the whole row."""
    start, stop, _step = within.indices(len(data))
    while start + _HEAD.size <= stop:
        key_length, value_length = _HEAD.unpack_from(data, start)
        value_start = start + _HEAD.size + key_length
        end = value_start + value_length
        if end > stop:
            return
        yield data[start + _HEAD.size : value_start], slice(value_start, end), slice(start, end)
        start = end


def unpack(data: bytes) -> dict[bytes, bytes]:
    found: dict[bytes, bytes] = {}
    for key, value, _row in spans(data):
        found.setdefault(key, data[value])
    return found


def pack(rows: Iterable[tuple[bytes, bytes]]) -> bytes:
    return b"".join(_pieces(rows))


def find(data: bytes, *keys: bytes) -> bytes:
    """The value under this key, or no bytes. Each further key is looked up inside that value."""
    place = slice(None)
    for key in keys:
        place = next((value for own, value, _row in spans(data, place) if own == key), slice(0))
    return data[place]


def without(data: bytes, key: bytes, first: Iterable[tuple[bytes, bytes]] = ()) -> bytes:
    """The other rows, after the `first` ones. They may be megabytes, so they are copied once."""
    row = next((row for own, _value, row in spans(data) if own == key), slice(0, 0))
    view = memoryview(data)
    return b"".join([*_pieces(first), view[: row.start], view[row.stop :]])


def edited(data: bytes, key: bytes, edit: Edit) -> bytes:
    """The rows with this one changed and moved to the front. An empty value removes it."""
    value = edit(find(data, key))
    return without(data, key, first=[(key, value)] if value else [])


def _pieces(rows: Iterable[tuple[bytes, bytes]]) -> Iterator[bytes]:
    for key, value in rows:
        yield from (_HEAD.pack(len(key), len(value)), key, value)
