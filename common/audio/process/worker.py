"""The music process: takes the game's orders, and reports how each tune ended."""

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
from .child import take_over
from .client import Cue, Ending, Heartbeat, Volume
from .playback import Deck

_HEARTBEAT_SECONDS = 0.25
_ORPHAN_SECONDS = 1.5  # how long a stuck back end may outlive the game


class _NewCue(Exception):
    """The game wants another tune."""

    def __init__(self, cue: Cue) -> None:
        self.cue = cue


class _Worker:
    """The loop that takes orders and plays cues. It is the deck's `playback.Host`."""

    def __init__(self, orders: IO[bytes], reports: IO[bytes]) -> None:
        self.gain = 1.0
        # In Python 3.10 a SimpleQueue can wait for ever when its timeout is zero.
        self._orders: Queue[Cue | Volume | None] = Queue()
        self._reports = reports
        self._scratch: str | None = None
        self._next_heartbeat = 0.0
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
                        self.wait(_HEARTBEAT_SECONDS)
                except _NewCue as change:
                    cue = change.cue
        finally:
            self._remove_scratch()

    def wait(self, seconds: float) -> None:
        if time.monotonic() >= self._next_heartbeat:
            self._heartbeat()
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
            raise _NewCue(cue)

    def scratch(self) -> Path:
        if self._scratch is None or not os.path.isdir(self._scratch):
            self._scratch = tempfile.mkdtemp(prefix="foxlines-")
            self._heartbeat()
        return Path(self._scratch)

    def _heartbeat(self) -> None:
        self._next_heartbeat = time.monotonic() + _HEARTBEAT_SECONDS
        self._report(Heartbeat(self._scratch))

    def _report(self, report: Heartbeat | Ending) -> None:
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


def main() -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    _Worker(take_over(0, "rb"), take_over(1, "wb")).run()
