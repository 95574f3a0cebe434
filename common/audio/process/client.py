"""The game's end of the music process, and the messages that pass between the two.

Importing pygame, converting a file or calling a stuck driver would each hold up a frame, so the
music is made in a child process, which can be killed. The threads here only wait on it.
"""

import os
import threading
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import IO, NamedTuple

from ...locale.message import Message, cause_of
from ..playlist import Track
from . import child
from .child import PATIENCE_SECONDS

_GOODBYE_SECONDS = 1.0  # to clear up after itself, before it is killed
_WATCH_SECONDS = 0.25


class Cue(NamedTuple):
    """An order to the process to drop what is playing, and play this."""

    serial: int
    track: Track
    folder: Path


class Volume(NamedTuple):
    """An order to the process to play at this volume from now on."""

    percent: int


class Ending(NamedTuple):
    """The process's report that a cue is over, with the cause if it failed."""

    serial: int
    cause: Message | None


class Heartbeat(NamedTuple):
    """The process's report that it is alive, with the folder to remove if it dies."""

    scratch: str | None


class Link:
    """One music process, from its start until nothing is left of it. No call waits."""

    def __init__(self) -> None:
        self._orders: SimpleQueue[Cue | Volume | None] = SimpleQueue()
        self._over = threading.Event()
        self._ending: Ending | None = None
        self._scratch: str | None = None
        self._silent_seconds = 0.0
        self.lost: Message | None = None  # why the process can play no more
        # Not a daemon: Python waits for this thread to clear up.
        threading.Thread(target=self._run, name="music", daemon=False).start()

    def send(self, order: Cue | Volume) -> None:
        self._orders.put(order)

    def ending(self, serial: int) -> Ending | None:
        """How that cue ended, or None while it lasts."""
        if self._ending and self._ending.serial == serial:
            return self._ending
        return Ending(serial, self.lost) if self.lost else None

    def close(self) -> None:
        self._over.set()

    def _run(self) -> None:
        try:
            process = child.start("worker")
        except OSError as error:
            self.lost = Message("the player did not start: {cause}", cause=cause_of(error))
            return
        listener = threading.Thread(target=self._listen, args=(process.stdout,), daemon=True)
        listener.start()
        threading.Thread(target=self._tell, args=(process.stdin,), daemon=True).start()
        self.lost = self._watch()
        self._orders.put(None)
        listener.join(_GOODBYE_SECONDS)
        child.kill(process)
        process.wait()
        listener.join(_GOODBYE_SECONDS)
        if self._scratch and os.path.exists(self._scratch):
            import shutil

            shutil.rmtree(self._scratch, ignore_errors=True)

    def _watch(self) -> Message:
        """Wait until the process is no longer wanted or of any use, and say why."""
        while not self._over.wait(_WATCH_SECONDS) and threading.main_thread().is_alive():
            # Counted, not read from a clock, so that a computer's sleep does not look like a hang.
            self._silent_seconds += _WATCH_SECONDS
            if self._silent_seconds >= PATIENCE_SECONDS:
                return child.HUNG
        return child.CRASHED

    def _tell(self, pipe: IO[bytes]) -> None:
        """Pass the orders on. The pipe closes when the game ends in any way: the sign to exit."""
        import pickle

        with suppress(OSError), pipe:
            while order := self._orders.get():
                pickle.dump(order, pipe)
                pipe.flush()

    def _listen(self, pipe: IO[bytes]) -> None:
        import pickle

        with suppress(OSError, EOFError, pickle.UnpicklingError), pipe:
            while True:
                report = pickle.load(pipe)
                self._silent_seconds = 0.0
                if isinstance(report, Heartbeat):
                    self._scratch = report.scratch
                else:
                    self._ending = report
        self._over.set()
