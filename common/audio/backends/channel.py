"""The interface of the back ends for sound effects.

An effect is handed whole to a channel, and the system mixes the channels with one another and with
the music. Nothing has to be fed on time, so a busy computer does not break a sound up.
"""

from typing import Protocol

from ..synth.packed_samples import RATE

SAMPLE_BYTES = 2
BYTES_A_SECOND = RATE * SAMPLE_BYTES


class Channel(Protocol):
    """Plays one sound at a time. The constructor, `play` and `done` may raise Unplayable."""

    rest_seconds: float  # how long to keep it open while nothing plays

    def play(self, samples: bytes) -> None:
        """Start playing 16-bit mono samples at RATE. The previous sound must be done."""

    def done(self) -> bool:
        """Whether the system has taken all of the last sound."""

    def close(self) -> None:
        """Stop and release the device. All channels are closed together."""
