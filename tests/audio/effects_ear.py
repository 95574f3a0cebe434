"""Telling from a recording which sound effect was played."""

from functools import cache
from itertools import zip_longest
from math import dist, hypot, inf
from operator import sub

from common.audio.effect import Effect
from common.audio.synth.effects import samples_of as synthesise
from common.audio.synth.packed_samples import RATE

from .ear import samples_of

RISING = {Effect.BEARING: range(13), Effect.CATCH: range(1, 9), Effect.BURN: range(1, 9)}
SOUNDS = [(effect, step) for effect in Effect for step in RISING.get(effect, [0])]

_WINDOW = RATE // 25
_AUDIBLE = 60
_PAUSE = RATE // 8  # a silence this long parts two sounds
_LIKENESS = 0.12  # the most that a recording's outline may differ from the effect's


def bursts(samples):
    """The stretches of sound that a pause has ended."""
    audible = [at for at, sample in enumerate(samples) if abs(sample) > _AUDIBLE]
    start = None
    for at, following in zip(audible, [*audible[1:], len(samples)], strict=False):
        start = at if start is None else start
        if following - at > _PAUSE:
            yield samples[start:at]
            start = None


def _outline(samples):
    """For each moment, its level and the level of its slope, which together give its pitch."""
    windows = [samples[at : at + _WINDOW] for at in range(0, len(samples), _WINDOW)]
    return [n for w in windows for n in (hypot(*w), 5 * hypot(*map(sub, w[1:], w)))]


@cache
def _outline_of(effect, step):
    [burst] = bursts(samples_of(synthesise(effect, step, 100)) + (0,) * RATE)
    return _outline(burst)


def _difference(outline, sound):
    heard, known = zip(*zip_longest(outline, _outline_of(*sound), fillvalue=0), strict=True)
    return dist(heard, known) / hypot(*known)


def recognise(burst):
    """The (effect, step) that this is at full volume, or None if it is like none."""
    outline = _outline(burst)
    best = min(SOUNDS, key=lambda sound: _difference(outline, sound))
    return best if _difference(outline, best) < _LIKENESS else None


class EffectsEar:
    """Follows a growing recording of mono samples at RATE, from now on."""

    def __init__(self, path):
        self._path = path
        self.forget()

    def forget(self):
        self._start = self._path.stat().st_size // 2 * 2

    def samples(self, last=inf):
        with self._path.open("rb") as file:
            size = file.seek(0, 2) // 2 * 2
            if size < self._start:  # SDL begins its file anew whenever it opens
                self._start = 0
            file.seek(max(self._start, size - 2 * last))
            return samples_of(file.read())

    def is_quiet(self):
        last = self.samples(last=_PAUSE + 1)
        return len(last) > _PAUSE and max(map(abs, last)) <= _AUDIBLE

    def heard(self):
        """Each sound that has ended, or nothing while one lasts."""
        return [recognise(burst) for burst in bursts(self.samples())] if self.is_quiet() else []

    def hear(self, action, wait, tries=4):
        """What the action sounds like. A busy machine may leave a hole in a sound: so try again."""
        for _ in range(tries):
            self.forget()
            action()
            if None not in (heard := wait(self.heard)):
                break
        return heard
