"""Pieces for packing a game's sections of records.dat. Numbers are little-endian."""

import struct
from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")


def pack(layout: str, *values: object) -> bytes:
    return struct.pack(f"<{layout}", *values)


def pack_text(text: str) -> bytes:
    data = text.encode()
    return pack("B", len(data)) + data


class Reader:
    """A cursor that takes values from the front of a section. It raises ValueError at the end."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self._at = 0

    @property
    def at_end(self) -> bool:
        return self._at == len(self._data)

    def take(self, layout: str) -> tuple[Any, ...]:
        try:
            values = struct.unpack_from(f"<{layout}", self._data, self._at)
        except struct.error as error:
            raise ValueError(error) from None
        self._at += struct.calcsize(f"<{layout}")
        return values

    def take_list(self, count_layout: str, layout: str) -> list[tuple[Any, ...]]:
        """A count, and then that many rows."""
        (count,) = self.take(count_layout)
        return [self.take(layout) for _row in range(count)]

    def take_rest(self) -> bytes:
        rest, self._at = self._data[self._at :], len(self._data)
        return rest

    def take_text(self) -> str:
        (length,) = self.take("B")
        data: bytes = self.take(f"{length}s")[0]
        return data.decode()


def read_rows(data: bytes, read_row: Callable[[Reader], T], limit: int) -> list[T]:
    """The rows of a section, as far as they can be read."""
    reader = Reader(data)
    rows: list[T] = []
    try:
        while not reader.at_end and len(rows) < limit:
            rows.append(read_row(reader))
    except ValueError:
        pass
    return rows


def require(condition: object) -> None:
    """Raise ValueError if a saved game fails this check."""
    if not condition:
        raise ValueError("not a sound saved game")
