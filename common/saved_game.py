"""A game's one place in records.dat for an unfinished game."""

from collections.abc import Callable
from typing import TypeVar

from .locale.message import Message
from .storage.store import Store

T = TypeVar("T")


class SavedGame:
    """The first window to open claims the place. In any other it is empty and stays so."""

    def __init__(self, store: Store, tag: str) -> None:
        self.claimed = store.claimed
        self._store = store
        self._tag = tag

    def load(self, unpack: Callable[[bytes], T]) -> T | None:
        """`unpack` raises ValueError for a bad game, which is then dropped."""
        data = self._store.records.get(self._tag) if self.claimed else b""
        try:
            return unpack(data) if data else None
        except ValueError:
            self._store.tell(
                Message("The unfinished game could not be read, so a new one is dealt.")
            )
            self.save(b"")
            return None

    def save(self, data: bytes) -> None:
        """No bytes mean no game."""
        if self.claimed and data != self._store.records.get(self._tag):
            self._store.records.put(self._tag, data)
