"""A game's one place in records.dat for an unfinished game."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from ..locale.message import Message
from .merging import waiting_games
from .store import Store

T = TypeVar("T")

_REMEMBERED = 64


class SavedGame:
    """The place of one unfinished game. The first window claims it; in any other it stays empty."""

    def __init__(self, store: Store, tag: str) -> None:
        self.claimed = store.claimed
        self._store = store
        self._tag = tag
        self._saves = deque([b""], _REMEMBERED)  # this window's latest

    def load(self, unpack: Callable[[bytes], T]) -> T | None:
        """`unpack` raises ValueError for a bad game, which is then dropped."""
        data = self._take() if self.claimed else b""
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
        records = self._store.records
        # A window with no game leaves alone one that has arrived since it opened.
        if not self.claimed or not (data or self._saves[-1]):
            return
        if data != records.get(self._tag):
            records.put(self._tag, data)
        self._saves.append(data)
        # A merge may bring back an earlier state of the very game that is being played.
        if stale := [game for game in self._waiting() if game.data in self._saves]:
            records.change(waiting_games.TAG, partial(waiting_games.without_games, gone=stale))

    def _take(self) -> bytes:
        """The game in the place, or else the first that waits for it."""
        data = self._store.records.load_game(self._tag)
        if not data and (queue := self._waiting()):
            data = queue[0].data
            self.save(data)
        self._saves.append(data)
        return data

    def _waiting(self) -> list[waiting_games.Game]:
        queue = waiting_games.games(self._store.records.get(waiting_games.TAG))
        return [game for game in queue if game.tag == self._tag]
