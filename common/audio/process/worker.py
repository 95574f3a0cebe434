"""The music process: takes the game's commands, and reports how each tune ended."""

import os
import shutil
import signal
import sys
import tempfile
import time
from pathlib import Path

from ...child_process import Parent
from ...locale.message import Message, Refusal, cause_of
from .client import Heartbeat, PlayRequest, PlayResult
from .playback import TrackPlayer

_HEARTBEAT_SECONDS = 0.25


class _NewRequest(Exception):
    """The game wants another tune."""

    def __init__(self, request: PlayRequest) -> None:
        self.request = request


class _Worker:
    """The loop that receives commands and plays tracks. It implements `playback.PlaybackHost`."""

    def __init__(self, game: Parent) -> None:
        self.gain = 1.0
        self._game = game
        self._scratch: str | None = None
        self._next_heartbeat = 0.0
        game.clean_up = self._remove_scratch

    def run(self) -> None:
        """Play each requested track until the game exits."""
        player = TrackPlayer(self)
        request = None
        while True:
            try:
                if request:
                    self._game.send(PlayResult(request.serial, _play(player, request)))
                while True:
                    self.wait(_HEARTBEAT_SECONDS)
            except _NewRequest as change:
                request = change.request

    def wait(self, seconds: float) -> None:
        if time.monotonic() >= self._next_heartbeat:
            self._heartbeat()
        request = None
        for command in self._game.receive(seconds):
            if isinstance(command, PlayRequest):
                request = command
            else:
                self.gain = command.percent / 100
        if request:
            raise _NewRequest(request)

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


def _play(player: TrackPlayer, request: PlayRequest) -> Message | None:
    """Why the tune failed, if it did."""
    try:
        player.play(request.track, request.folder)
    except Refusal as refusal:
        return refusal.message
    except OSError as error:
        return cause_of(error)
    return None


def serve(game: Parent) -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    _Worker(game).run()
