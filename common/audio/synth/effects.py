"""Turning a sound effect's notes into samples."""

from array import array
from functools import lru_cache

from ..effect import Effect
from . import render
from .effect_scores import score_of
from .packed_samples import RATE

_FADE_SAMPLES = RATE // 500  # at each end, so that neither clicks
_INAUDIBLE = 0.005  # of the peak


@lru_cache(maxsize=64)
def samples_of(effect: Effect, step: int, volume: int) -> bytes:
    """Mono samples of 16 bits at RATE, for a volume from 0 to 100."""
    peak, notes = score_of(effect, step)
    mix = array("h", render.to_samples(sorted(notes, key=lambda note: note.start)))
    largest = max(max(mix), -min(mix))
    while abs(mix[-1]) < largest * _INAUDIBLE:
        mix.pop()
    gain = peak * volume / 100 * 0x7FFF / largest
    samples = array("h", [round(sample * gain) for sample in mix])
    for at in range(_FADE_SAMPLES):
        for end in (at, -1 - at):
            samples[end] = round(samples[end] * at / _FADE_SAMPLES)
    return samples.tobytes()
