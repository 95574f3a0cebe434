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
SOUND_PEAK = 2**16  # of a full wave at full gain
MAX_SOUNDS = 100  # that can be mixed, with room to spare, within 24 bits

_LANE_MASK = 2**24 - 1


def pack(samples: Sequence[int]) -> bytes:
    return struct.pack(f"<{len(samples)}i", *samples)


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
    return ((((scaled + lift) >> 14) & mask) + restore).to_bytes(length * WIDTH, "little")


def fade_in(data: bytes, length: int) -> bytes:
    """A fresh sound, with so many of its first samples rising from silence."""
    head = _unpack(data[: length * WIDTH])
    faded = [(value - 2**24) * at // length + 2**24 for at, value in enumerate(head)]
    return pack(faded) + data[length * WIDTH :]


def peak(mix: int, length: int, at_least: int) -> int:
    """The size of the largest sample in a sum of sounds, if that is more than `at_least`."""
    ones = _ones(length)
    lifted = (mix + ones * at_least) & ones * _LANE_MASK
    if not (lifted + ones * (_LANE_MASK - 2 * at_least)) & ones << 24:
        return at_least  # no lane has carried, so there is no need to look at each
    samples = _unpack(((mix & ones * _LANE_MASK) << 8).to_bytes(length * WIDTH, "little"))
    return max(max(samples), -min(samples)) >> 8


def to_16_bits(mix: int, length: int, full_scale: int) -> bytes:
    """A sum of sounds as a WAV holds it. No sample may be as large as `full_scale`."""
    ones = _ones(length)
    lifted = (mix + ones * full_scale) & ones * _LANE_MASK
    gain = 2**31 // full_scale
    lanes = (lifted * gain + ones * (2**31 - full_scale * gain)) ^ ones << 31
    return memoryview(lanes.to_bytes(length * WIDTH, "little")).cast("H")[1::2].tobytes()


def _unpack(data: bytes) -> tuple[int, ...]:
    return struct.unpack(f"<{len(data) // WIDTH}i", data)


@lru_cache(maxsize=1024)
def _ones(length: int) -> int:
    return int.from_bytes(pack([1]) * length, "little")


@lru_cache(maxsize=1024)
def _sound_constants(length: int) -> tuple[int, int, int]:
    """A shift needs lanes that are not negative: they are lifted for it, and then put back."""
    ones = _ones(length)
    return ones << 31, ones * (2**18 - 1), ones * (2**24 - 2**17)
