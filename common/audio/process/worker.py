"""The music process: takes the game's orders, and reports how each tune ended."""

import os
import shutil
import signal
import sys
import tempfile
import time
from pathlib import Path

from ...child_process import Parent
from ...locale.message import Message, Refusal, cause_of
from .client import Cue, Ending, Heartbeat
from .playback import Deck

_HEARTBEAT_SECONDS = 0.25


class _NewCue(Exception):
    """The game wants another tune."""

    def __init__(self, cue: Cue) -> None:
        self.cue = cue


class _Worker:
    """The loop that takes orders and plays cues. It is the deck's `playback.Host`."""

    def __init__(self, game: Parent) -> None:
        self.gain = 1.0
        self._game = game
        self._scratch: str | None = None
        self._next_heartbeat = 0.0
        game.clean_up = self._remove_scratch

    def run(self) -> None:
        """Play each cue until the game has gone."""
        deck = Deck(self)
        cue = None
        while True:
            try:
                if cue:
                    self._game.send(Ending(cue.serial, _play(deck, cue)))
                while True:
                    self.wait(_HEARTBEAT_SECONDS)
            except _NewCue as change:
                cue = change.cue

    def wait(self, seconds: float) -> None:
        if time.monotonic() >= self._next_heartbeat:
            self._heartbeat()
        cue = None
        for order in self._game.receive(seconds):
            if isinstance(order, Cue):
                cue = order
            else:
                self.gain = order.percent / 100
        if cue:
            raise _NewCue(cue)

    def scratch(self) -> Path:
        if self._scratch is None or not os.path.isdir(self._scratch):
            self._scratch = tempfile.mkdtemp(prefix="foxlines-")
            self._heartbeat()
        return Path(self._scratch)

    def _heartbeat(self) -> None:
        self._next_heartbeat = time.monotonic() + _HEARTBEAT_SECONDS
        self._game.send(Heartbeat(self._scratch))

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


def serve(game: Parent) -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    _Worker(game).run()
