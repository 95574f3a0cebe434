"""The back ends that run a system's command-line player."""

import os
import re
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

from .base import FileKind, Unplayable


class _Command:
    """A `base.Backend` that runs a program for each tune."""

    program: str
    kinds = frozenset({FileKind.PCM, FileKind.WAV, FileKind.MP3})
    _process: subprocess.Popen[bytes] | None = None

    def start(self, path: Path, kind: FileKind, gain: float) -> None:
        try:
            # The path is absolute, so no file's name can pass for an option.
            self._process = subprocess.Popen([self.program, *self._options(gain), path])
        except OSError as error:
            raise Unplayable from error

    def busy(self) -> bool:
        status = self._process.poll() if self._process else 0
        if status:
            raise Unplayable
        return status is None

    def set_gain(self, gain: float) -> None:
        """Most programs take their volume once, so a change waits for the next tune."""

    def stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()
            self._process = None

    def _options(self, gain: float) -> list[str]:
        return []


class _Afplay(_Command):
    program = "afplay"

    def _options(self, gain: float) -> list[str]:
        return ["-v", _in_any_locale(gain)]


class _Paplay(_Command):
    program = "paplay"

    def set_gain(self, gain: float) -> None:
        if not self._process:
            return
        with suppress(OSError, subprocess.SubprocessError):
            for stream in re.split(rb"(?m)^Sink Input #", _pactl("list", "sink-inputs")):
                if b'application.process.id = "%d"' % self._process.pid in stream:
                    _pactl("set-sink-input-volume", stream.split()[0].decode(), _pulse_volume(gain))

    def _options(self, gain: float) -> list[str]:
        # PulseAudio remembers volumes by name, and ours must not become that of every paplay.
        return ["--client-name=foxlines", f"--volume={_pulse_volume(gain)}"]


class _PwPlay(_Command):
    program = "pw-play"

    def _options(self, gain: float) -> list[str]:
        return [f"--volume={_in_any_locale(gain)}"]


class _Aplay(_Command):
    program = "aplay"
    kinds = frozenset({FileKind.PCM})  # it plays anything else as noise


def available() -> list[_Command]:
    """The players that are installed, the best first."""
    players = (_Afplay, _Paplay, _PwPlay, _Aplay)
    return [player() for player in players if shutil.which(player.program)]


def _in_any_locale(gain: float) -> str:
    """With no decimal point: where that is a comma, a program may read 0.80 as 0."""
    return f"{round(gain * 100)}e-2"


def _pulse_volume(gain: float) -> str:
    """PulseAudio's scale is cubic."""
    return str(round(65536 * gain ** (1 / 3)))


def _pactl(*arguments: str) -> bytes:
    in_english = os.environ | {"LC_ALL": "C"}
    return subprocess.check_output(["pactl", *arguments], env=in_english, timeout=2)
