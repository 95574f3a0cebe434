"""The playlist player: which tune is on, which comes next, and what went wrong."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ..locale.message import Message
from .playlist import Track, title

if TYPE_CHECKING:
    from .process.client import Link

POLL_MS = 50
TROUBLE_SECONDS = 5.0  # how long each skipped tune is named


class MusicPlayer:
    """Plays the tracks in a loop. None of its methods blocks.

    The window calls `poll` every POLL_MS while `playing` is true, and `stop` when it closes.
    """

    def __init__(self, tracks: Sequence[Track], folder: Path, volume: int) -> None:
        self._tracks = list(tracks)
        self._folder = folder
        self._volume = volume
        self._row = self._nearest_row(0, 1)
        self._link: Link | None = None
        self._request_number = 0
        self._direction = 1  # backwards after Previous, so that Previous can get past a bad tune
        self._failures: list[Message] = []  # since a tune last played or a button was pressed
        self._troubles: list[Message] = []  # the one being shown, then the queued ones
        self._trouble_since = 0.0

    @property
    def playing(self) -> bool:
        return self._link is not None

    @property
    def count(self) -> int:
        """How many rows hold a tune."""
        return sum(1 for track in self._tracks if track.source)

    @property
    def number(self) -> int:
        """The current tune's place among them, from 1, or 0 if there are none."""
        return sum(1 for track in self._tracks[: self._row + 1] if track.source)

    @property
    def track(self) -> Track | None:
        return self._tracks[self._row] if self.count else None

    @property
    def trouble(self) -> Message | None:
        """The tune that was skipped, and why. If playback stopped, it stays until a command."""
        return self._troubles[0] if self._troubles else None

    def play(self) -> None:
        if self.playing:
            return
        if not self.count:
            self._troubles = [Message("The playlist is empty")]
            return
        self._select(self._row, 1)
        self._request_tune()

    def stop(self) -> None:
        """Returns at once. At exit, Python waits for the music process to end."""
        self._troubles.clear()
        if self._link:
            self._link.close()
            self._link = None

    def next(self) -> None:
        self._select(self._row + 1, 1)

    def previous(self) -> None:
        self._select(self._row - 1, -1)

    def set_tracks(self, tracks: Sequence[Track]) -> None:
        """Take an edited playlist. The current tune plays on unless its own row has changed."""
        current = self.track
        self._tracks = list(tracks)
        self._failures.clear()
        if not self.count:
            self.stop()
        if not self.playing or self._tracks[self._row : self._row + 1] != [current]:
            self._select(self._row if current else 0, 1)

    def set_volume(self, volume: int) -> None:
        """From 0 to 100."""
        self._volume = volume
        if self._link:
            self._link.set_volume(volume)

    def poll(self) -> None:
        """Move on if the tune has ended or failed."""
        if self._troubles and self.playing and self._trouble_has_been_read():
            del self._troubles[0]
            self._trouble_since = time.monotonic()
        result = self._link and self._link.result(self._request_number)
        if not result:
            return
        if result.cause:
            self._skip(result.cause)
        else:
            self._failures.clear()
            self._direction = 1
        self._row = self._nearest_row(self._row + self._direction, self._direction)
        if len(self._failures) < self.count:
            self._request_tune()
        else:
            self.stop()
            self._troubles = self._failures[:1]  # the current tune is the one that failed first

    def _trouble_has_been_read(self) -> bool:
        return time.monotonic() - self._trouble_since >= TROUBLE_SECONDS

    def _skip(self, cause: Message) -> None:
        tune = title(self._tracks[self._row].source)
        trouble = Message("{tune}: {cause}", tune=tune, cause=cause)
        self._failures.append(trouble)
        if not self._troubles:
            self._trouble_since = time.monotonic()
        if trouble not in self._troubles:
            self._troubles.append(trouble)

    def _select(self, row: int, direction: int) -> None:
        """Go to the nearest tune and forget earlier failures, as after any button."""
        self._row = self._nearest_row(row, direction)
        self._direction = direction
        self._failures.clear()
        self._troubles.clear()
        if self.playing:
            self._request_tune()

    def _nearest_row(self, start: int, direction: int) -> int:
        """The first row with a tune from `start` on, wrapping round, or 0 if there is none."""
        rows = ((start + step * direction) % len(self._tracks) for step in range(len(self._tracks)))
        return next((row for row in rows if self._tracks[row].source), 0)

    def _request_tune(self) -> None:
        from .process.client import Link

        if self._link is None or self._link.lost:
            self._link = Link()
        self._request_number += 1
        self._link.set_volume(self._volume)
        self._link.play(self._request_number, self._tracks[self._row], self._folder)
