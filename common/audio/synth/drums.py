"""The synthesiser's drums: each a falling tone and a burst of noise."""

from functools import cache, lru_cache
from math import exp, sin, tau
from random import Random
from typing import NamedTuple

from . import packed_samples
from .packed_samples import RATE

_DECAY_EXPONENT = 6.0  # a drum falls to e**-6 of its level, about 52 dB, by its end
_ONSET_SAMPLES = 16
_GAIN_STEPS = 64


class _Drum(NamedTuple):
    """One drum of the kit."""

    seconds: float
    tone: float  # its share of full level
    hertz: float  # where the tone ends
    drop: float  # how many times higher it begins
    noise: float
    hiss: float  # from -1, a rumble, to 1, a hiss


_KICK = _Drum(0.25, 0.95, 55, 2.8, 0.05, -0.8)
_SNARE = _Drum(0.2, 0.35, 185, 1.4, 0.5, -0.2)
_CLAP = _Drum(0.14, 0, 0, 1, 0.6, -0.4)
_HAT = _Drum(0.07, 0, 0, 1, 0.3, 1)
_OPEN_HAT = _Drum(0.35, 0, 0, 1, 0.25, 1)
_CYMBAL = _Drum(1.0, 0, 0, 1, 0.35, 0.6)
_RIDE = _Drum(0.6, 0.04, 3400, 1, 0.16, 0.9)
_TAMBOURINE = _Drum(0.18, 0.06, 5200, 1, 0.3, 0.9)
_BLOCK = _Drum(0.06, 0.45, 950, 1.1, 0.1, 0)
_BELL = _Drum(0.25, 0.35, 680, 1, 0.03, 0)
_TRIANGLE = _Drum(0.6, 0.15, 4300, 1, 0, 0)
_LOW_TOM, _MIDDLE_TOM, _HIGH_TOM = (_Drum(0.3, 0.7, f, 1.5, 0.1, -0.6) for f in (90, 125, 170))
_LOW_HAND, _HIGH_HAND = (_Drum(0.15, 0.55, f, 1.2, 0.08, -0.3) for f in (220, 330))

# By General MIDI key. The shakers and scrapers, and any key not listed, are a closed hi-hat.
_KIT = {
    key: drum
    for drum, keys in (
        (_KICK, (35, 36)),
        (_SNARE, (38, 40)),
        (_CLAP, (28, 39)),
        (_OPEN_HAT, (46, 58, 74)),
        (_CYMBAL, (49, 52, 55, 57)),
        (_RIDE, (51, 53, 59)),
        (_TAMBOURINE, (54, 83)),
        (_BLOCK, (31, 32, 33, 37, 75, 76, 77, 85)),
        (_BELL, (34, 56, 67, 68)),
        (_TRIANGLE, (71, 72, 80, 81, 84)),
        (_LOW_TOM, (41, 43, 86, 87)),
        (_MIDDLE_TOM, (45, 47)),
        (_HIGH_TOM, (48, 50)),
        (_LOW_HAND, (61, 64, 66, 79)),
        (_HIGH_HAND, (60, 62, 63, 65, 78)),
    )
    for key in keys
}


def stroke(key: int, gain: float) -> bytes:
    """The sound of the drum on this key."""
    return _sound(_KIT.get(key, _HAT), round(gain * _GAIN_STEPS))


@lru_cache(maxsize=256)
def _sound(drum: _Drum, step: int) -> bytes:
    length = round(drum.seconds * RATE)
    scaled = _wave(drum, length) * (packed_samples.FULL_GAIN * step // _GAIN_STEPS)
    return packed_samples.fade_in(packed_samples.sound(scaled, length), _ONSET_SAMPLES)


@cache
def _wave(drum: _Drum, length: int) -> int:
    random = Random(1999).random
    tone = drum.tone * packed_samples.WAVE_PEAK
    noise = drum.noise * packed_samples.WAVE_PEAK * 2 / (1 + abs(drum.hiss))
    turn = tau * drum.hertz / RATE
    rise, hiss = drum.drop - 1, drum.hiss
    fading, falling = exp(-_DECAY_EXPONENT / length), exp(-1 / (0.025 * RATE))
    level, phase, last = 1.0, 0.0, 0.0
    samples = []
    for _ in range(length):
        white = random() - 0.5
        samples.append(int(level * (tone * sin(phase) + noise * (white - hiss * last))))
        last = white
        level *= fading
        rise *= falling
        phase += turn * (1 + rise)
    return packed_samples.wave(packed_samples.pack(samples))
