"""Playing one track on the first back end that can play it."""

import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from ...locale.install_advice import how_to_install
from ...locale.message import Message, Refusal, cause_of
from ..backends import command, pygame_mixer
from ..backends.base import Backend, DeviceLost, FileKind, Unplayable
from ..formats import pcm
from ..playlist import Track
from .child import HUNG, NO_DEVICE
from .renditions import Version, versions_of

_STEP_SECONDS = 0.02
_OVERRUN_SECONDS = 5.0  # a back end still busy so long after the tune's end has hung
_INSTANT_SECONDS = 0.3  # a back end that ends a longer tune within this time has made no sound
_BUFFER_SECONDS = 0.2  # a back end may buffer this much, and so seem to end this much early
_RESTART_SECONDS = 3  # allowed for a sound server to come back
_LONGEST_STEP_SECONDS = 1.0  # a longer pause between steps means that the process was suspended


class PlaybackHost(Protocol):
    """What a `TrackPlayer` needs from the process that it runs in."""

    gain: float

    def wait(self, seconds: float) -> None:
        """Pause for no longer than this. Raises if the tune is no longer wanted."""

    def scratch(self) -> Path:
        """A folder for temporary files."""


class _Stopwatch:
    """The time for which a tune has played. It stops while the process is suspended."""

    def __init__(self) -> None:
        self._seconds = 0.0
        self._last_read = time.monotonic()

    def read(self) -> float:
        now = time.monotonic()
        self._seconds += min(now - self._last_read, _LONGEST_STEP_SECONDS)
        self._last_read = now
        return self._seconds


class TrackPlayer:
    """Plays single tracks. It tries each version of a tune on each back end in turn."""

    def __init__(self, host: PlaybackHost) -> None:
        self._host = host
        self._backends: list[Backend] = [*pygame_mixer.available(), *_system_backends()]

    def play(self, track: Track, folder: Path) -> None:
        """Return when the track's time is up. Raises Refusal or OSError if it cannot be played."""
        versions = versions_of(track, folder)
        try:
            played = self._play_any(versions, track.seconds)
        except DeviceLost:
            for _ in self._steps(_Stopwatch(), _RESTART_SECONDS):
                pass
            played = self._play_any(versions, track.seconds)
        if not played:
            raise Refusal(self._diagnosis())

    def _play_any(self, versions: list[Version], seconds: int | None) -> bool:
        ways = [(b, v) for b in self._backends for v in versions if v.kind in b.kinds]
        ways.sort(key=lambda way: way[1].last_resort)
        files: dict[Version, Path] = {}
        try:
            for backend, version in ways:
                if version not in files:
                    files[version] = self._file_of(version)
                with suppress(Unplayable):
                    self._play_file(backend, files[version], version, seconds)
                    return True
            return False
        finally:
            for version, path in files.items():
                if path != version.content:
                    with suppress(OSError):  # it goes with the scratch folder at the latest
                        path.unlink()

    def _file_of(self, version: Version) -> Path:
        if isinstance(version.content, Path):
            return version.content
        try:
            path = self._host.scratch() / f"tune.{version.kind.extension}"
            with path.open("wb") as file:
                for block in version.content():
                    file.write(block)
                    self._host.wait(0)
        except OSError as error:
            raise Refusal(Message("cannot convert it: {cause}", cause=cause_of(error))) from error
        return path

    def _play_file(
        self, backend: Backend, path: Path, version: Version, seconds: int | None
    ) -> None:
        gain = self._host.gain
        try:
            backend.start(path, version.kind, gain)
            stopwatch = _Stopwatch()
            for elapsed in self._steps(stopwatch, seconds):
                if not backend.busy():
                    if elapsed < min(_INSTANT_SECONDS, (version.seconds - _BUFFER_SECONDS) / 2):
                        raise Unplayable
                    break
                if elapsed > version.seconds * 1.02 + _OVERRUN_SECONDS:
                    raise Refusal(HUNG)
                if gain != self._host.gain:
                    gain = self._host.gain
                    backend.set_gain(gain)
        finally:
            backend.stop()
        if seconds:
            for _ in self._steps(stopwatch, seconds):
                pass  # the gap after a tune that is shorter than its duration

    def _steps(self, stopwatch: _Stopwatch, seconds: int | None) -> Iterator[float]:
        """Yield the elapsed time at short intervals, until `seconds` have passed."""
        while seconds is None or stopwatch.read() < seconds:
            yield stopwatch.read()
            self._host.wait(_STEP_SECONDS)

    def _diagnosis(self) -> Message:
        """Back ends do not say why they fail, so see whether any can play a moment's silence."""
        if self._backends and not self._play_any([Version(FileKind.PCM, 0, pcm.silence)], None):
            return NO_DEVICE
        if any(isinstance(backend, pygame_mixer.Mixer) for backend in self._backends):
            return Message("the file is damaged, or its encoding is unknown")
        return how_to_install("pygame-ce")


def _system_backends() -> list[Backend]:
    backends: list[Backend] = [*command.available()]
    if sys.platform == "win32":
        from ..backends.mci import Mci

        backends = [Mci()]
    return backends
