"""Packed key-value rows, with the most recently written first.

The players, each player's parts and each kind's games are all kept like this. A move changes the
first row of each, so the rest are never unpacked, however many years of play they hold.
"""

import struct
from collections.abc import Callable, Iterable, Iterator

Edit = Callable[[bytes], bytes]

_HEAD = struct.Struct("<HI")  # the lengths of the key and of the value


def spans(data: bytes) -> Iterator[tuple[bytes, slice, slice]]:
    """Yield each complete row's key, and the slices of its value and of the whole row."""
    start = 0
    while start + _HEAD.size <= len(data):
        key_length, value_length = _HEAD.unpack_from(data, start)
        value_start = start + _HEAD.size + key_length
        end = value_start + value_length
        if end > len(data):
            return
        yield data[start + _HEAD.size : value_start], slice(value_start, end), slice(start, end)
        start = end


def unpack(data: bytes) -> dict[bytes, bytes]:
    found: dict[bytes, bytes] = {}
    for key, value, _row in spans(data):
        found.setdefault(key, data[value])
    return found


def pack(rows: Iterable[tuple[bytes, bytes]]) -> bytes:
    return b"".join([_HEAD.pack(len(key), len(value)) + key + value for key, value in rows])


def find(data: bytes, key: bytes) -> bytes:
    """The value under this key, or b"" if there is none."""
    return next((data[value] for own, value, _row in spans(data) if own == key), b"")


def without(data: bytes, key: bytes) -> bytes:
    row = next((row for own, _value, row in spans(data) if own == key), slice(0, 0))
    return data[: row.start] + data[row.stop :]


def edited(data: bytes, key: bytes, edit: Edit) -> bytes:
    """The rows with this one changed and moved to the front. An empty value removes it."""
    value = edit(find(data, key))
    return pack([(key, value)] if value else []) + without(data, key)
