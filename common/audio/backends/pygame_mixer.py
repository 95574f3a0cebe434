"""The back end that plays through the mixer of pygame or pygame-ce."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import IO, Any

from ..process.child import HANG_SECONDS, NO_DEVICE, exit_if_stuck
from .base import DeviceLost, FileKind, Unplayable

_STUCK_SECONDS = 2 * HANG_SECONDS  # longer than the game's own timeout, which reports why
# Where Linux systems keep the instruments that their owner has chosen.
_SOUNDFONTS = (
    "/usr/share/sounds/sf2/default-GM.sf2",
    "/usr/share/sounds/sf3/default-GM.sf3",
    "/usr/share/soundfonts/default.sf2",
)


class Mixer:
    """A `base.Backend` over pygame's mixer. The device stays open from one tune to the next."""

    def __init__(self, pygame: ModuleType) -> None:
        self.kinds = (
            frozenset(FileKind) if _find_instruments() else frozenset(FileKind) - {FileKind.MIDI}
        )
        self._pygame, self._mixer = pygame, pygame.mixer
        self._error: type[Exception] = pygame.error
        self._file: IO[bytes] | None = None
        self._playing: Any = None  # the streamed music or a decoded Sound, which work alike

    @exit_if_stuck(_STUCK_SECONDS)
    def start(self, path: Path, kind: FileKind, gain: float) -> None:
        try:
            self._mixer.init(buffer=2048)  # pygame's own 512 samples crackle on a busy machine
            if sys.platform == "linux":  # SDL reports a lost device only as an event
                os.environ["SDL_VIDEODRIVER"] = "dummy"
                self._pygame.display.init()
            self._playing = self._load(path, kind)
            self._playing.set_volume(gain)
            self._playing.play()
        except self._error as error:
            raise Unplayable from error

    @exit_if_stuck(_STUCK_SECONDS)
    def _close_device(self) -> None:
        self._mixer.quit()

    def busy(self) -> bool:
        # When the sound server restarts, the mixer plays on into nothing.
        if self._pygame.display.get_init():
            for event in self._pygame.event.get():
                if event.type == self._pygame.AUDIODEVICEREMOVED:
                    self.stop()
                    self._close_device()
                    raise DeviceLost(NO_DEVICE)
        return bool(self._mixer.music.get_busy() or self._mixer.get_busy())

    @exit_if_stuck(_STUCK_SECONDS)
    def set_gain(self, gain: float) -> None:
        self._playing.set_volume(gain)

    @exit_if_stuck(_STUCK_SECONDS)
    def stop(self) -> None:
        if self._playing:
            self._playing.stop()
            self._mixer.music.unload()
        if self._file:
            self._file.close()
        self._playing = self._file = None

    def _load(self, path: Path, kind: FileKind) -> Any:
        # Given a name, the mixer would trust its extension.
        self._file = path.open("rb")
        try:
            self._mixer.music.load(self._file, kind.extension)
        except self._error:
            if kind is not FileKind.WAV:
                raise
            with path.open("rb") as file:  # ADPCM cannot be streamed, only decoded whole
                return self._mixer.Sound(file=file)
        return self._mixer.music


@exit_if_stuck(_STUCK_SECONDS)
def available() -> list[Mixer]:
    """The mixer, if a pygame that has one is installed."""
    with suppress(ImportError, OSError):
        import pygame.mixer

        return [Mixer(pygame)]
    return []


def _find_instruments() -> bool:
    """Whether the mixer should play MIDI. Without instruments it may play silence."""
    if sys.platform == "win32":  # There it would move the program's volume slider. MCI does not.
        return False
    if sys.platform == "darwin" or os.environ.get("SDL_SOUNDFONTS"):
        return True
    for soundfont in filter(os.path.isfile, _SOUNDFONTS):
        os.environ["SDL_SOUNDFONTS"] = soundfont
        return True
    return False
