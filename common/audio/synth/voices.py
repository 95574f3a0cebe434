"""The synthesiser's pitched voices.

A note is a chain of grains, each a few whole cycles of its wave. Every grain begins and ends at
zero, so its volume and pitch can differ from the last one's without a click.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product, zip_longest
from math import ceil, log10, sin, tau
from operator import mul
from typing import NamedTuple

from . import packed_samples
from .notes import Note
from .packed_samples import RATE

_SILENT_DB = 56  # a note that has fallen so far below full level is over
_STEPS_A_DB = 2  # levels and pitches are rounded, so that grains can be used again
_STEPS_A_SEMITONE = 16
_KEYS = (12, 123)  # from the lowest that can be heard to the highest that the rate can carry
_GRAIN_SAMPLES = 160  # the shortest that a grain may be
_TUNING = 0.0009  # the most that a grain's pitch may be out: a cent and a half
_ONSET_SAMPLES = 48
_SWELL_DB = 18  # how far below its level a note with an attack begins


class _Voice(NamedTuple):
    """An instrument: its harmonics, and how its level changes during a note."""

    body: tuple[float, ...]  # the strength of each harmonic
    edge: tuple[float, ...]  # more of them, which fade faster: a quiet note is a mellow one
    attack: float  # seconds
    decay: float  # dB a second
    sustain: float  # the dB at which the decay stops
    release: float  # dB a second


_VOICES = {
    "piano": _Voice((10, 4, 1.5, 1), (0, 3, 3, 1.5, 1.5, 1, 0.6, 0.4), 0, 13, 99, 350),
    "bell": _Voice((10, 0, 0, 1), (0, 1, 0, 4, 0, 0, 1, 0, 0, 1.2), 0, 20, 99, 120),
    "organ": _Voice((10, 7, 4, 3, 0, 1.5, 0, 1.5), (), 0.015, 20, 4, 450),
    "reed": _Voice((10, 2, 7, 1.5, 3.5), (0, 1, 2, 1, 2, 1, 2, 0.5, 1), 0.025, 12, 3, 450),
    "pluck": _Voice((10, 5, 2), (0, 4, 5, 3, 1, 2, 2, 1, 0.5, 0.7), 0, 24, 99, 300),
    "bass": _Voice((10, 7, 2.5), (0, 3, 3, 1, 0.4), 0, 11, 99, 450),
    "strings": _Voice((10, 5, 3, 2, 1.5, 1), (0, 1, 1, 1, 1, 1, 1, 0.8, 0.6), 0.07, 6, 3, 200),
    "brass": _Voice((10, 7, 4, 2), (0, 3, 5, 5, 4, 3, 2, 1), 0.035, 12, 3, 400),
    "flute": _Voice((10, 1.5, 0.7), (0, 1.5, 1, 0.3), 0.04, 8, 3, 350),
    "square": _Voice((10, 0, 3.3, 0, 2), (0, 0, 0, 0, 0, 0, 1.4, 0, 1.1), 0.01, 12, 5, 450),
    "pip": _Voice((10, 1.5, 0.7), (0, 1, 1), 0, 30, 99, 550),
    "chip": _Voice((10, 0, 3.3, 0, 2), (0, 0, 0, 0, 0, 0, 1.4, 0, 1.1), 0, 14, 5, 550),
}
# Two voices for the games' sound effects, which must begin at once. No MIDI file can name them.
PIP, CHIP = 128, 129
# General MIDI sorts its instruments into sixteen families of eight.
_FAMILIES = (
    *("piano", "bell", "organ", "pluck", "bass", "strings", "strings", "brass"),
    *("reed", "flute", "square", "strings", "bell", "pluck", "bell", "flute"),
)
_EXCEPTIONS = {
    **dict.fromkeys((6, 7, 15, 45, 46), "pluck"),  # harpsichords, dulcimer, pizzicato, harp
    **dict.fromkeys((21, 22, 23, 109, 111), "reed"),  # accordions, harmonica, bagpipe, shanai
    47: "bass",  # timpani
    110: "strings",  # fiddle
    PIP: "pip",
    CHIP: "chip",
}
_NOISES = range(120, 128)  # effects such as a gunshot or applause are skipped, not played as notes


def grains(note: Note, program: int) -> Iterator[bytes]:
    """The note's sound, piece by piece. Its end may be brought forward meanwhile."""
    if program in _NOISES:
        return
    name = _EXCEPTIONS.get(program) or _FAMILIES[program // 8]
    voice = _VOICES[name]
    time = steady_until = note.start
    while True:
        if time >= steady_until:
            bend, gain, steady_until = note.curve.at(time)
            pitch = round(min(max(note.key + bend, _KEYS[0]), _KEYS[1]) * _STEPS_A_SEMITONE)
            softness = -20 * log10(max(note.gain * gain, 1e-6))
            seconds = _harmonics(pitch)[0] / RATE
        age = time - note.start
        fall = min(age * voice.decay, voice.sustain)
        if fall >= _SILENT_DB:
            return
        if age < voice.attack:
            fall += _SWELL_DB * (1 - age / voice.attack) ** 2
        step = int((fall + softness) * _STEPS_A_DB)
        count = 1
        if age > voice.attack:  # one grain will do until the decay has gone a step further
            steady = min(1 / (_STEPS_A_DB * voice.decay), steady_until - time, note.end - time)
            count = max(1, round(steady / seconds))
        yield (_grain if age or voice.attack else _struck_grain)(name, pitch, step) * count
        time += seconds * count
        if time + seconds / 2 >= note.end:
            yield _release(name, pitch, fall + softness)
            return


def _release(name: str, pitch: int, fall: float) -> bytes:
    """How a note dies away from so many dB below full level."""
    fall_a_grain, grain_size, whole = _whole_release(name, pitch)
    return whole[ceil(fall / fall_a_grain) * grain_size :]


@lru_cache(maxsize=1000)
def _whole_release(name: str, pitch: int) -> tuple[float, int, bytes]:
    length = _harmonics(pitch)[0]
    fall = _VOICES[name].release * length / RATE
    steps = (round(count * fall * _STEPS_A_DB) for count in range(ceil(_SILENT_DB / fall)))
    return (
        fall,
        length * packed_samples.WIDTH,
        b"".join(_grain(name, pitch, step) for step in steps),
    )


@lru_cache(maxsize=20_000)
def _grain(name: str, pitch: int, step: int) -> bytes:
    length, body, edge = _waves(name, pitch)
    gain = 10 ** (-step / _STEPS_A_DB / 20)
    scaled = body * int(packed_samples.FULL_GAIN * gain) + edge * int(
        packed_samples.FULL_GAIN * gain**1.5
    )
    return packed_samples.sound(scaled, length)


@lru_cache(maxsize=4000)
def _struck_grain(name: str, pitch: int, step: int) -> bytes:
    return packed_samples.fade_in(_grain(name, pitch, step), _ONSET_SAMPLES)


@lru_cache(maxsize=4000)
def _waves(name: str, pitch: int) -> tuple[int, int, int]:
    """The length of a grain, and the waves of its body and its edge."""
    length, harmonics = _harmonics(pitch)
    body, edge = (
        packed_samples.reduce(sum(map(mul, weights, harmonics)), length)
        for weights in _weights(name)
    )
    return length, body, edge


@cache
def _weights(name: str) -> list[list[int]]:
    """The gains of the harmonics of the body and the edge. Their sizes add up to full gain.

    The ear does not hear their signs, so these are chosen to make the wave cross zero gently,
    where one grain meets the next.
    """
    parts = _VOICES[name][:2]
    scale = packed_samples.FULL_GAIN / sum(map(sum, parts))
    slopes = [n * sum(pair) for n, pair in enumerate(zip_longest(*parts, fillvalue=0), 1)]
    signs = min(product((1, -1), repeat=len(slopes)), key=lambda s: abs(sum(map(mul, s, slopes))))
    return [[int(strength * scale) for strength in map(mul, signs, part)] for part in parts]


@lru_cache(maxsize=1000)
def _harmonics(pitch: int) -> tuple[int, list[int]]:
    """The length of a grain in tune with this pitch, and each harmonic that the rate can carry."""
    period = RATE / (440 * 2 ** ((pitch / _STEPS_A_SEMITONE - 69) / 12))
    cycles = int(_GRAIN_SAMPLES / period) + 1
    while abs(round(cycles * period) / (cycles * period) - 1) > _TUNING:
        cycles += 1
    length = round(cycles * period)
    strides = range(cycles, min(10 * cycles + 1, (length + 1) // 2), cycles)
    sine = _sine(length)
    return length, [
        packed_samples.wave(memoryview(sine * n).cast("i")[::n].tobytes()) for n in strides
    ]


@lru_cache(maxsize=1000)
def _sine(length: int) -> bytes:
    return packed_samples.pack(
        [round(packed_samples.WAVE_PEAK * sin(tau * at / length)) for at in range(length)]
    )
