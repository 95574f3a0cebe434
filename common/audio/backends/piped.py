"""The channels for effects on Linux: command-line players that read from a pipe."""

import fcntl
import os
import shutil
import subprocess
import sys
import termios
from collections.abc import Callable, Sequence
from functools import partial

from ..formats import pcm
from ..synth.packed_samples import RATE
from .base import Unplayable
from .channel import SAMPLE_BYTES, Channel

assert sys.platform != "win32"

_PIPE_BYTES = 2**18  # room for the longest effect, so that a write never waits
_PACAT = (
    *("pacat", "--raw", "--format=s16ne", "--channels=1", f"--rate={RATE}", "--latency-msec=30"),
    # PulseAudio remembers volumes by name, and the music's must not become ours.
    *("--client-name=foxlines-effects", "--stream-name=effects"),
)
# Versions of pw-cat disagree on what "-" holds, but all read a WAV from a named file.
_PW_CAT = ("pw-cat", "--playback", "--latency=20ms", "/dev/stdin")
_APLAY = ("aplay", "--quiet")


class _PlayerProcess:
    """A running program, and the pipe to it."""

    def __init__(self, command: Sequence[str]) -> None:
        try:
            self._process = subprocess.Popen(command, stdin=subprocess.PIPE, pipesize=_PIPE_BYTES)
        except OSError as error:
            raise Unplayable from error
        assert self._process.stdin
        self.pipe = self._process.stdin

    def write(self, data: bytes) -> None:
        try:
            os.write(self.pipe.fileno(), data)
        except OSError as error:
            raise Unplayable from error

    def has_ended(self) -> bool:
        """Raises Unplayable if it has failed."""
        if self._process.poll():
            raise Unplayable
        return self._process.returncode is not None

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        self.pipe.close()


class _Persistent:
    """A channel that keeps one pacat running between sounds. An idle pacat costs nothing."""

    rest_seconds = 60.0

    def __init__(self, command: Sequence[str]) -> None:
        self._player = _PlayerProcess(command)

    def play(self, samples: bytes) -> None:
        self._player.write(samples)

    def done(self) -> bool:
        if self._player.has_ended():
            raise Unplayable
        unread = fcntl.ioctl(self._player.pipe, termios.FIONREAD, bytes(4))
        return not any(unread)

    def close(self) -> None:
        self._player.close()


class _OneShot:
    """A channel that starts a program for each sound, for programs that cannot sit idle."""

    rest_seconds = 1.0

    def __init__(self, command: Sequence[str]) -> None:
        self._command = command
        self._player: _PlayerProcess | None = None

    def play(self, samples: bytes) -> None:
        self._player = _PlayerProcess(self._command)
        with self._player.pipe:
            self._player.write(pcm.wav_header(RATE, 1, len(samples) // SAMPLE_BYTES) + samples)

    def done(self) -> bool:
        return not self._player or self._player.has_ended()

    def close(self) -> None:
        if self._player:
            self._player.close()


def available() -> list[Callable[[], Channel]]:
    """A channel factory for each player program that is installed, the best first."""
    players = ((_Persistent, _PACAT), (_OneShot, _PW_CAT), (_OneShot, _APLAY))
    return [partial(kind, command) for kind, command in players if shutil.which(command[0])]
