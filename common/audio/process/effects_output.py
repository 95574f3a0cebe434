"""Playing effects, several at a time, on the first back end that works."""

import sys
import time
from collections.abc import Callable
from contextlib import suppress

from ..backends import pygame_channel
from ..backends.base import Unplayable
from ..backends.channel import BYTES_A_SECOND, Channel

_MOST_CHANNELS = 6  # a sound that finds them all busy is left out
_OVERDUE_SECONDS = 3.0  # a channel still busy so long after its sound's end has hung
_RETRY_SECONDS = 5.0  # between searches for a device, while there is none
_CHECK_STEP_SECONDS = 0.005
# It follows each sound, and pushes the last of it through the system's buffers.
_SILENCE = bytes(BYTES_A_SECOND // 25)


class Output:
    """The open channels of one back end. If it fails, another back end is tried."""

    def __init__(self) -> None:
        self.backends = [*pygame_channel.available(), *_system_backends()]
        self._backend: Callable[[], Channel] | None = None
        self._ends: dict[Channel, float] = {}  # when each channel's last sound is over
        self._next_search = 0.0

    def find_device(self) -> bool:
        """Choose the first back end that can play a short silence. Returns False if none can."""
        for backend in self.backends:
            with suppress(Unplayable):
                self._start(backend, b"")
                while not all(map(self._is_done, self._ends)):
                    time.sleep(_CHECK_STEP_SECONDS)
                self._backend = backend
                return True
            self.rest()
        self._next_search = time.monotonic() + _RETRY_SECONDS
        return False

    def play(self, samples: bytes) -> None:
        """Start a sound on top of those that are playing, if any back end works."""
        if self._try(samples):
            return
        if time.monotonic() >= self._next_search and self.find_device():
            self._try(samples)

    def seconds_to_rest(self) -> float | None:
        """How soon `rest` is due if nothing more is played, or None if nothing is open."""
        if not self._ends:
            return None
        due = max(end + channel.rest_seconds for channel, end in self._ends.items())
        return max(due - time.monotonic(), 0)

    def rest(self) -> None:
        """Close the device. The next sound opens it again."""
        while self._ends:
            self._ends.popitem()[0].close()

    def _try(self, samples: bytes) -> bool:
        if self._backend:
            try:
                self._start(self._backend, samples)
            except Unplayable:
                self._backend = None
                self.rest()
        return self._backend is not None

    def _start(self, backend: Callable[[], Channel], samples: bytes) -> None:
        now = time.monotonic()
        free = [c for c, end in self._ends.items() if self._is_done(c) and end <= now]
        if free or len(self._ends) < _MOST_CHANNELS:
            channel = free[0] if free else backend()
            samples += _SILENCE
            self._ends[channel] = time.monotonic() + len(samples) / BYTES_A_SECOND
            channel.play(samples)

    def _is_done(self, channel: Channel) -> bool:
        done = channel.done()
        if not done and time.monotonic() > self._ends[channel] + _OVERDUE_SECONDS:
            raise Unplayable
        return done


def _system_backends() -> list[Callable[[], Channel]]:
    if sys.platform == "win32":
        from ..backends.wave_out import WaveOut

        return [WaveOut]
    elif sys.platform == "darwin":  # noqa: RET505 (mypy reads only this form)
        from ..backends.audio_queue import AudioQueue

        return [AudioQueue]
    else:
        from ..backends import piped

        return piped.available()
