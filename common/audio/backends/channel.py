"""What every way of sounding an effect has in common.

An effect is handed whole to a channel, and the system mixes the channels with one another and with
the music. Nothing has to be fed on time, so a busy computer does not break a sound up.
"""

from typing import Protocol

from ..synth.packed_samples import RATE

SAMPLE_BYTES = 2
BYTES_A_SECOND = RATE * SAMPLE_BYTES


class Channel(Protocol):
    """A way to play one sound at a time. Making one, `play` and `done` may raise Unplayable."""

    rest_seconds: float  # for how long it is worth keeping open in silence

    def play(self, samples: bytes) -> None:
        """Begin these mono samples of 16 bits at RATE. The last sound is done."""

    def done(self) -> bool:
        """Whether the system has taken all of the last sound."""

    def close(self) -> None:
        """Fall silent and let go of the device. All channels are closed together."""
