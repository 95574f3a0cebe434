"""The sound process: takes the game's orders, and reports how each tune ended."""

import os
import pickle
import shutil
import signal
import sys
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path
from queue import Empty, Queue
from typing import IO

from ...locale.message import Message, Refusal, cause_of
from .client import Cue, Ending, Pulse, Volume
from .playback import Deck

_PULSE_SECONDS = 0.25
_ORPHAN_SECONDS = 1.5  # how long a stuck back end may outlive the game


class _Recued(Exception):
    """The game wants another tune."""

    def __init__(self, cue: Cue) -> None:
        self.cue = cue


class _Worker:
    """The deck's host: see `deck.Host`."""

    def __init__(self, orders: IO[bytes], reports: IO[bytes]) -> None:
        self.gain = 1.0
        # In Python 3.10 a SimpleQueue can wait for ever when its timeout is zero.
        self._orders: Queue[Cue | Volume | None] = Queue()
        self._reports = reports
        self._scratch: str | None = None
        self._next_pulse = 0.0
        threading.Thread(target=self._listen, args=(orders,), daemon=True).start()

    def run(self) -> None:
        """Play each cue until the game has gone."""
        deck = Deck(self)
        cue = None
        try:
            while True:
                try:
                    if cue:
                        self._report(Ending(cue.serial, _play(deck, cue)))
                    while True:
                        self.wait(_PULSE_SECONDS)
                except _Recued as change:
                    cue = change.cue
        finally:
            self._remove_scratch()

    def wait(self, seconds: float) -> None:
        if time.monotonic() >= self._next_pulse:
            self._pulse()
        cue = None
        with suppress(Empty):
            while order := self._orders.get(timeout=seconds):
                seconds = 0  # of the orders that have piled up, only the last matter
                if isinstance(order, Cue):
                    cue = order
                else:
                    self.gain = order.percent / 100
            sys.exit()
        if cue:
            raise _Recued(cue)

    def scratch(self) -> Path:
        if self._scratch is None or not os.path.isdir(self._scratch):
            self._scratch = tempfile.mkdtemp(prefix="foxlines-")
            self._pulse()
        return Path(self._scratch)

    def _pulse(self) -> None:
        self._next_pulse = time.monotonic() + _PULSE_SECONDS
        self._report(Pulse(self._scratch))

    def _report(self, report: Pulse | Ending) -> None:
        try:
            pickle.dump(report, self._reports)
            self._reports.flush()
        except OSError:
            sys.exit()

    def _listen(self, pipe: IO[bytes]) -> None:
        with suppress(OSError, EOFError, pickle.UnpicklingError):
            while True:
                self._orders.put(pickle.load(pipe))
        self._orders.put(None)
        time.sleep(_ORPHAN_SECONDS)
        self._remove_scratch()
        os._exit(1)

    def _remove_scratch(self) -> None:
        if self._scratch:
            shutil.rmtree(self._scratch, ignore_errors=True)


def _play(deck: Deck, cue: Cue) -> Message | None:
    """Why the tune failed, if it did."""
    try:
        deck.play(cue.track, cue.folder)
    except Refusal as refusal:
        return refusal.message
    except OSError as error:
        return cause_of(error)
    return None


def _take_over(descriptor: int, mode: str) -> IO[bytes]:
    """Move a standard stream to where no library can print into it or wait on it."""
    stream = open(os.dup(descriptor), mode)  # noqa: SIM115 (open for the life of the process)
    with open(os.devnull, mode) as nowhere:
        os.dup2(nowhere.fileno(), descriptor)
    return stream


def main() -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    _Worker(_take_over(0, "rb"), _take_over(1, "wb")).run()
