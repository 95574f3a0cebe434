"""The recording of a solo game as it is played: for its replay, and for taking pairs back."""

import zlib
from collections.abc import Sequence
from typing import NamedTuple

from ...locale.message import Refusal
from .. import snapshot
from ..events import Acted, Event, PairAppeared
from ..rules import Game, Moment
from .file_format import (
    MAX_PAIRS,
    MAX_STEPS,
    STEP_SIZE,
    Contents,
    inflate,
    pack_file,
    unpack_file,
    write_steps,
)

_SPARE_STEPS = 5000  # far more than fingers can spend on one pair


class Checkpoint(NamedTuple):
    """A place in a recording: its start, the appearing of a pair, or its end."""

    moment: Moment
    at: int  # how many bytes of steps come before it
    written_us: int  # the game time of the last of those steps


class Recorder:
    """The recording of a game from this moment on. It listens to the game by itself.

    To continue an earlier recording, see `resume` and `Replay.play_on`. They pass its
    starting snapshot, its steps up to the present moment, and any marks among them.
    """

    def __init__(
        self, game: Game, start: bytes = b"", steps: bytes = b"", marks: Sequence[Checkpoint] = ()
    ) -> None:
        self.game = game
        self._start = start or snapshot.to_bytes(game)
        self._first_move = snapshot.summary(self._start).moves
        self._marks = list(marks) or [Checkpoint(game.moment(), len(steps), game.time_us)]
        self._deflated_size: int  # how many bytes of steps the compressor has had
        self._keep(steps, game.time_us)
        game.listen(self._on_event)

    @property
    def can_take_back(self) -> bool:
        return self._last_landed() is not None

    def take_back(self) -> bool:
        """Put the game back to the appearing of the last pair that landed, if there is one."""
        index = self._last_landed()
        if index is None:
            return False
        del self._marks[index + 1 :]
        mark = self._marks[-1]
        self._keep(bytes(self._steps[: mark.at]), mark.written_us)
        self.game.restore(mark.moment)
        return True

    def to_bytes(self, player: str = "") -> bytes:
        """A whole replay file of the game so far. It is quick enough to call after every pair."""
        game = self.game
        # Only new steps are compressed. A copy of the compressor ends the stream for this file.
        self._deflated += self._deflater.compress(self._steps[self._deflated_size :])
        self._deflated_size = len(self._steps)
        ending = self._deflater.copy()
        last_wait = write_steps(game.time_us - self._written_us)
        steps = self._deflated + ending.compress(last_wait) + ending.flush()
        end = snapshot.to_bytes(game)
        counts = game.level_moves, game.level_points
        return pack_file(Contents(self._start, end, *counts, steps, player))

    def continue_from(self, earlier: "Recorder") -> None:
        """Prepend a recording that ends where this one starts. Its marks are not kept."""
        steps = earlier._steps + write_steps(earlier.game.time_us - earlier._written_us)
        self._start, self._first_move = earlier._start, earlier._first_move
        self._marks = [mark._replace(at=mark.at + len(steps)) for mark in self._marks]
        self._keep(bytes(steps + self._steps), self._written_us)

    def close(self) -> None:
        self.game.unlisten(self._on_event)

    def _keep(self, steps: bytes, written_us: int) -> None:
        self._steps, self._written_us = bytearray(steps), written_us
        self._deflater = zlib.compressobj(strategy=zlib.Z_FILTERED)
        self._deflated = b""
        self._deflated_size = 0

    def _last_landed(self) -> int | None:
        """The index of the mark at which the last landed pair appeared."""
        index = len(self._marks) - (2 if self.game.pair else 1)
        return index if index >= 0 and self._marks[index].moment.has_pair else None

    def _on_event(self, event: Event) -> None:
        game = self.game
        if isinstance(event, Acted):
            self._steps += write_steps(event.time_us - self._written_us, event.action)
            self._written_us = event.time_us
        elif isinstance(event, PairAppeared):
            steps_left = MAX_STEPS - len(self._steps) // STEP_SIZE
            if steps_left < _SPARE_STEPS or game.moves - self._first_move >= MAX_PAIRS:
                # A longer replay would be refused, so the recording starts again from here.
                self._start, self._first_move, self._marks = snapshot.to_bytes(game), game.moves, []
                self._keep(b"", game.time_us)
            self._marks.append(Checkpoint(game.moment(), len(self._steps), self._written_us))


def resume(game: Game, data: bytes) -> Recorder | None:
    """A recorder that continues a saved recording, if that ends in the same state as `game`.

    Nothing is played, so it is quick. For a recording that goes further, see `Replay.cut_at`.
    """
    try:
        contents = unpack_file(data)
        if contents.end != snapshot.to_bytes(game):
            return None
        snapshot.from_bytes(contents.start)
        steps = inflate(contents.deflated_steps)
    except (Refusal, ValueError):
        return None
    game.level_moves = min(contents.level_moves, game.moves)
    game.level_points = min(contents.level_points, game.score)
    return Recorder(game, contents.start, steps)
