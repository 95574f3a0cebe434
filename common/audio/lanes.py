"""Arithmetic on thousands of samples at once, in the standard library alone.

A run of samples is one big integer, with a lane of 32 bits for each. Adding two such integers
mixes them and multiplying by a number sets the volume, at the speed of C and not of Python.

A *wave* has signed lanes of up to 15 bits, which borrow from their neighbours. A *sound* is bytes
whose lanes count modulo 2**24, so that silence is zeros and the top byte takes the carries.
"""

import struct
from collections.abc import Sequence
from functools import lru_cache

RATE = 22050
WIDTH = 4  # bytes to a lane
WAVE_PEAK = 2**14 - 1
FULL_GAIN = 2**16
SOUND_PEAK = 2**17  # of a full wave at full gain
MAX_SOUNDS = 2**23 // SOUND_PEAK - 1  # that can be mixed without overflow


def pack(samples: Sequence[int]) -> bytes:
    return struct.pack(f"<{len(samples)}i", *samples)


def unpack(data: bytes) -> tuple[int, ...]:
    return struct.unpack(f"<{len(data) // WIDTH}i", data)


def wave(packed: bytes) -> int:
    """The wave of these packed samples."""
    signs = _ones(len(packed) // WIDTH) << 31
    return (int.from_bytes(packed, "little") ^ signs) - signs


def reduce(scaled: int, length: int) -> int:
    """A wave that has been multiplied by a gain, divided by full gain: a wave again."""
    ones = _ones(length)
    return (((scaled + ones * (2**31 + 2**15)) >> 16) & ones * 0xFFFF) - (ones << 15)


def sound(scaled: int, length: int) -> bytes:
    """The sound of a wave that has been multiplied by a gain."""
    lift, mask, restore = _sound_constants(length)
    return ((((scaled + lift) >> 13) & mask) + restore).to_bytes(length * WIDTH, "little")


def fade_in(data: bytes, length: int) -> bytes:
    """A fresh sound, with so many of its first samples rising from silence."""
    head = unpack(data[: length * WIDTH])
    faded = [(value - 2**24) * at // length + 2**24 for at, value in enumerate(head)]
    return pack(faded) + data[length * WIDTH :]


def settle(mix: int, length: int) -> bytes:
    """The packed samples of a sum of sounds, each 256 times its value in the sum."""
    return ((mix & _ones(length) * 0xFF_FFFF) << 8).to_bytes(length * WIDTH, "little")


def to_16_bits(packed: bytes, gain: int) -> bytes:
    """Settled samples as a WAV holds them, after a gain that leaves them within 32 bits."""
    signs = _ones(len(packed) // WIDTH) << 31
    lanes = (((wave(packed) >> 8) * gain + signs) ^ signs).to_bytes(len(packed), "little")
    return memoryview(lanes).cast("H")[1::2].tobytes()


@lru_cache(maxsize=1024)
def _ones(length: int) -> int:
    return int.from_bytes(pack([1]) * length, "little")


@lru_cache(maxsize=1024)
def _sound_constants(length: int) -> tuple[int, int, int]:
    """A shift needs lanes that are not negative: they are lifted for it, and then put back."""
    ones = _ones(length)
    return ones << 31, ones * (2**19 - 1), ones * (2**24 - 2**18)
