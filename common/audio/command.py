"""The back ends that run a system's command-line player."""

import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

from .backend import Kind, Unplayable

_RECORDINGS = frozenset({Kind.PCM, Kind.WAV, Kind.MP3})

# Each program, what it may be given, and its options for a gain. PulseAudio's scale is cubic.
_PROGRAMS: dict[str, tuple[frozenset[Kind], Callable[[float], list[str]]]] = {
    "afplay": (_RECORDINGS, lambda gain: ["-v", f"{gain:.2f}"]),
    "paplay": (_RECORDINGS, lambda gain: [f"--volume={round(65536 * gain ** (1 / 3))}"]),
    "pw-play": (_RECORDINGS, lambda gain: [f"--volume={gain:.2f}"]),
    "aplay": (frozenset({Kind.PCM}), lambda gain: ["-q"]),  # it plays anything else as noise
}


class Command:
    """See `backend.Backend`."""

    def __init__(self, program: str) -> None:
        self._program = program
        self.kinds, self._options = _PROGRAMS[program]
        self._process: subprocess.Popen[bytes] | None = None

    def start(self, path: Path, kind: Kind, gain: float) -> None:
        try:
            # The path is absolute, so no file's name can pass for an option.
            self._process = subprocess.Popen([self._program, *self._options(gain), path])
        except OSError as error:
            raise Unplayable from error

    def busy(self) -> bool:
        status = self._process.poll() if self._process else 0
        if status:
            raise Unplayable
        return status is None

    def set_gain(self, gain: float) -> None:
        """These programs take their volume once, so a change waits for the next tune."""

    def stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()
            self._process = None


def available() -> list[Command]:
    """The players that are installed, the best first."""
    return [Command(program) for program in _PROGRAMS if shutil.which(program)]
