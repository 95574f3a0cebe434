"""The one store of unfinished games, which are kept by player, kind and number."""

import struct
import time
from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile
from typing import NamedTuple, TypeVar

from ..locale.message import Message
from ..storage.side_files import SideFile
from . import rows
from .player import Player

T = TypeVar("T")

_KEY = struct.Struct("<IB")  # number, variant
_HEAD = struct.Struct("<QI?II")  # played, attempt, finished, progress, saves
_MOST_ENDED = 300
_GREATEST = 2**32 - 1


class GameState(NamedTuple):
    """One game as it is stored.

    A game that has ended is kept as a tombstone, so that merging an older file does not restore it.
    """

    number: int
    variant: int = 0  # It tells apart games of one kind and number, such as a puzzle's grades.
    played: int = 0  # When it was last saved, in milliseconds since 1970.
    attempt: int = 0  # How many times it had been finished before.
    finished: bool = False
    progress: int = 0
    saves: int = 0
    data: bytes = b""  # The game, or the result of a finished one. A discarded one has none.

    @property
    def is_unfinished(self) -> bool:
        return bool(self.data) and not self.finished

    @property
    def advancement(self) -> tuple[int, bool, int, int]:
        """A sort key. When two states of one game are merged, the greater one wins."""
        return self.attempt, self.finished, self.progress, self.saves

    def to_row(self) -> tuple[bytes, bytes]:
        counts = (min(count, _GREATEST) for count in self.advancement)
        return _KEY.pack(self.number, self.variant), _HEAD.pack(self.played, *counts) + self.data


class GameKind(NamedTuple):
    """One kind of game. Each player keeps the `most` unfinished ones that were played last."""

    tag: str
    title: Message  # It names these games in the report of a merge.
    most: int = 1000
    side_file: Callable[[int], SideFile] | None = None  # of the unfinished game with this number

    def waiting(self, player: Player) -> list[GameState]:
        """The player's unfinished games, the latest first."""
        return waiting_in(player.part(self.tag))

    def latest(self, player: Player) -> GameState | None:
        """The first of `waiting`, found without unpacking the others."""
        state = next(_states(player.part(self.tag)), None)
        return state if state and state.is_unfinished else None

    def pack(self, states: Iterable[GameState]) -> bytes:
        """Pack the most advanced state of each game. On a tie the earlier in `states` wins."""
        furthest: dict[tuple[int, int], GameState] = {}
        for state in states:
            if state.advancement > furthest.setdefault(state[:2], state).advancement:
                furthest[state[:2]] = state
        latest = sorted(furthest.values(), key=lambda state: -state.played)
        kept = [state for state in latest if state.is_unfinished][: self.most]
        kept += [state for state in latest if not state.is_unfinished][:_MOST_ENDED]
        return rows.pack(state.to_row() for state in kept)

    def combine(self, ours: bytes, theirs: bytes, joining: bool) -> tuple[bytes, int]:
        """Merge two parts. Also returns how many unfinished games were added, advanced or ended."""
        part = self.pack([*_states(ours), *_states(theirs)])
        before = set(waiting_in(ours))
        were_unfinished = {state[:2] for state in before}
        new = [
            s
            for s in _states(part)
            if s not in before and (s.is_unfinished or s[:2] in were_unfinished)
        ]
        return part, len(new)


class SavedGame:
    """Loads and saves one game. It never overwrites a more advanced state or a result."""

    def __init__(self, player: Player, kind: GameKind, number: int, variant: int = 0) -> None:
        self.player, self.kind = player, kind
        self.number, self.variant = number, variant
        self.reload()

    @property
    def data(self) -> bytes:
        """The unfinished game as this window last loaded or saved it, or b"" if there is none."""
        return self._state.data if self._state.is_unfinished else b""

    @property
    def result(self) -> bytes | None:
        """What `finish` was given, or None if the game is not finished."""
        return self._state.data if self._state.finished else None

    @property
    def is_stale(self) -> bool:
        """Whether another window or a merge has played the game further, or ended it."""
        stored = self._stored(self.player.part(self.kind.tag))
        return stored.advancement >= self._state.advancement and (
            (stored.finished, stored.data) != (self._state.finished, self._state.data)
        )

    def is_same_game(self, other: "SavedGame") -> bool:
        same_key = (self.number, self.variant) == (other.number, other.variant)
        return same_key and self.kind is other.kind and self.player == other.player

    def reload(self) -> None:
        """Load the stored state, which another window may have changed."""
        self._state = self._stored(self.player.part(self.kind.tag))

    def load(self, read: Callable[[bytes], T], tell: Callable[[Message], object]) -> T | None:
        """The unfinished game, if there is one. If `read` raises ValueError, it is discarded."""
        try:
            return read(self.data) if self.data else None
        except ValueError:
            tell(Message("The unfinished game could not be read, so a new one has been started."))
            self.discard()
            return None

    def save(self, data: bytes, progress: int = 0) -> None:
        """Save the game if it has changed. Saving a finished game starts a new attempt.

        `progress`, such as the number of moves, decides which of two states is more advanced. On a
        tie, the one that was saved more times wins.
        """
        if data != self.data:
            old = self._unfinished()
            progress = max(progress, old.progress)
            self._write(old._replace(progress=progress, saves=old.saves + 1, data=data))

    def discard(self) -> None:
        """Abandon the game. A more advanced state from another window or copy still wins."""
        self.save(b"")

    def finish(self, *counted: rows.Edit, result: bytes = b"") -> None:
        """End the game and apply `counted` in the same save, unless it has already been ended."""
        ended = self._unfinished()._replace(finished=True, progress=0, saves=0, data=result)
        self._write(ended, *counted)

    def _unfinished(self) -> GameState:
        state = self._state
        return GameState(*state[:2], attempt=state.attempt + 1) if state.finished else state

    def _stored(self, part: bytes) -> GameState:
        key = _KEY.pack(self.number, self.variant)
        return _state(key, rows.find(part, key)) or GameState(self.number, self.variant)

    def _write(self, state: GameState, *counted: rows.Edit) -> None:
        self._state = state = state._replace(played=max(time.time_ns() // 10**6, 0))
        tag = self.kind.tag.encode()

        def edit_part(part: bytes) -> bytes:
            first = next(_states(part), state)
            # A clock that was set back must not make this game look older than the others.
            latest = state._replace(played=max(state.played, first.played))
            is_next_move = first[:2] == state[:2] and first.is_unfinished and state.is_unfinished
            if is_next_move:
                key, value = latest.to_row()
                return rows.edited(part, key, lambda _old: value)
            return self.kind.pack([latest, *_states(part)])

        def edit_parts(parts: bytes) -> bytes:
            if state.advancement > self._stored(rows.find(parts, tag)).advancement:
                for edit in counted:
                    parts = edit(parts)
                parts = rows.edited(parts, tag, edit_part)
            return parts

        self.player.change(edit_parts)


def waiting_in(part: bytes) -> list[GameState]:
    return list(takewhile(lambda state: state.is_unfinished, _states(part)))


def numbers_in(part: bytes) -> set[int]:
    """The numbers of all its games, the ended ones included."""
    return {state.number for state in _states(part)}


def _states(part: bytes) -> Iterator[GameState]:
    return filter(None, (_state(key, part[value]) for key, value, _row in rows.spans(part)))


def _state(key: bytes, value: bytes) -> GameState | None:
    if len(key) != _KEY.size or len(value) < _HEAD.size:
        return None
    return GameState._make((*_KEY.unpack(key), *_HEAD.unpack_from(value), value[_HEAD.size :]))
