"""The interface of the music back ends."""

from enum import Enum, auto
from pathlib import Path
from typing import Protocol

from ...locale.message import Refusal


class FileKind(Enum):
    """The kinds of file that a back end may be handed."""

    PCM = auto()  # a WAV of plain 8- or 16-bit samples, which everything plays
    WAV = auto()  # any other WAV
    MP3 = auto()
    MIDI = auto()

    @property
    def extension(self) -> str:
        return {FileKind.MP3: "mp3", FileKind.MIDI: "mid"}.get(self, "wav")


class Unplayable(Exception):
    """This back end cannot play the sound, though another one might."""


class DeviceLost(Refusal):
    """The sound device went away during a tune. It may be back in a moment."""


class Backend(Protocol):
    """Plays one file at a time. A gain runs from 0 to 1."""

    kinds: frozenset[FileKind]

    def start(self, path: Path, kind: FileKind, gain: float) -> None:
        """Begin to play the file at this absolute path, or raise Unplayable."""

    def busy(self) -> bool:
        """Whether it is still playing. Raises Unplayable if it has given up."""

    def set_gain(self, gain: float) -> None:
        """Change the volume of what is playing, as far as the back end can."""

    def stop(self) -> None:
        """Stop playing and close the file. Called after every `start`, even one that failed."""
