"""What every way of playing a tune has in common."""

from enum import Enum, auto
from pathlib import Path
from typing import Protocol


class Kind(Enum):
    """The kinds of file that a back end may be handed."""

    PCM = auto()  # a WAV of plain 8- or 16-bit samples, which everything plays
    WAV = auto()  # any other WAV
    MP3 = auto()
    MIDI = auto()

    @property
    def extension(self) -> str:
        return {Kind.MP3: "mp3", Kind.MIDI: "mid"}.get(self, "wav")


class Unplayable(Exception):
    """A back end's refusal of one sound, which another back end may yet play."""


class Backend(Protocol):
    """A way of playing one file at a time. A gain runs from 0 to 1."""

    kinds: frozenset[Kind]

    def start(self, path: Path, kind: Kind, gain: float) -> None:
        """Begin to play the file at this absolute path, or raise Unplayable."""

    def busy(self) -> bool:
        """Whether it is still playing. Raises Unplayable if it has given up."""

    def set_gain(self, gain: float) -> None:
        """Change the volume of what is playing, as far as the back end can."""

    def stop(self) -> None:
        """Fall silent and let go of the file. Follows every `start`, even one that failed."""
