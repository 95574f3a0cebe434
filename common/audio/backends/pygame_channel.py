"""The channel for effects that plays through the mixer of pygame or pygame-ce."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from types import ModuleType
from typing import Any

from ..synth.packed_samples import RATE
from .base import Unplayable
from .channel import Channel

_BUFFER_SAMPLES = 256  # 12 ms, as long as pygame's own buffer at its own rate


class _MixerChannel:
    """A channel that is one sound in pygame's mixer. See `channel.Channel`."""

    rest_seconds = 2.0  # an open mixer works all the time, even at silence

    def __init__(self, pygame: ModuleType) -> None:
        self._mixer = pygame.mixer
        self._sound: Any = None
        try:
            # With no changes allowed, SDL converts the samples to whatever the device needs.
            self._mixer.init(RATE, -16, 1, _BUFFER_SAMPLES, allowedchanges=0)
        except pygame.error as error:
            raise Unplayable from error

    def play(self, samples: bytes) -> None:
        self._sound = self._mixer.Sound(buffer=samples)
        self._sound.play()

    def done(self) -> bool:
        return not self._sound or not self._sound.get_num_channels()

    def close(self) -> None:
        self._sound = None
        self._mixer.quit()


def available() -> list[Callable[[], Channel]]:
    """A list with one channel factory if pygame's mixer is installed, or else an empty list."""
    with suppress(ImportError, OSError):
        import pygame.mixer

        return [partial(_MixerChannel, pygame)]
    return []
