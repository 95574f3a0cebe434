"""The game's end of the music process, and the messages that pass between the two.

Importing pygame, converting a file or calling a stuck driver would each hold up a frame, so the
music is made in a child process, which can be killed.
"""

import os
import threading
from pathlib import Path
from typing import NamedTuple

from ...child_process import Child
from ...locale.message import Message
from ..playlist import Track
from .child import HANG_SECONDS, HUNG, why_ended

_EXIT_SECONDS = 1.0  # for the process to clean up after itself, before it is killed
_WATCH_SECONDS = 0.25


class PlayRequest(NamedTuple):
    """Tells the process to stop what it is playing and play this track."""

    serial: int
    track: Track
    folder: Path


class Volume(NamedTuple):
    """Tells the process to change the volume."""

    percent: int


class PlayResult(NamedTuple):
    """Reports that a requested track has ended. `cause` says why, if it failed."""

    serial: int
    cause: Message | None


class Heartbeat(NamedTuple):
    """Reports that the process is alive, and which folder to remove if it dies."""

    scratch: str | None


class Link:
    """Starts one music process, supervises it and cleans up after it. No method blocks."""

    def __init__(self) -> None:
        self._closed = threading.Event()
        self._result: PlayResult | None = None
        self._scratch: str | None = None
        self._silent_seconds = 0.0
        self.lost: Message | None = None  # why the process can play no more
        self._child = Child(f"{__package__}.worker", self._receive)
        # Not a daemon: at exit, Python waits for this thread to clean up.
        threading.Thread(target=self._supervise, name="music", daemon=False).start()

    def play(self, serial: int, track: Track, folder: Path) -> None:
        self._child.send(PlayRequest(serial, track, folder))

    def set_volume(self, percent: int) -> None:
        self._child.send(Volume(percent))

    def result(self, serial: int) -> PlayResult | None:
        """The result of the request with this serial number, or None while it is playing."""
        if self._result and self._result.serial == serial:
            return self._result
        return PlayResult(serial, self.lost) if self.lost else None

    def close(self) -> None:
        self._closed.set()

    def _receive(self, report: Heartbeat | PlayResult) -> None:
        self._silent_seconds = 0.0
        if isinstance(report, Heartbeat):
            self._scratch = report.scratch
        else:
            self._result = report

    def _supervise(self) -> None:
        """Wait until the process is not wanted, has died or has hung. Then clean up after it."""
        child = self._child
        while not (self.lost or self._closed.wait(_WATCH_SECONDS)):
            # Counted, not read from a clock, so that a computer's sleep does not look like a hang.
            self._silent_seconds += _WATCH_SECONDS
            if child.ended or not threading.main_thread().is_alive():
                self.lost = why_ended(child)
            elif self._silent_seconds >= HANG_SECONDS:
                self.lost = HUNG
        child.send(None)
        if not child.wait(_EXIT_SECONDS):
            child.kill()
            child.wait(_EXIT_SECONDS)
        if self._scratch and os.path.exists(self._scratch):
            import shutil

            shutil.rmtree(self._scratch, ignore_errors=True)
