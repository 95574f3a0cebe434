"""Measuring what was played."""

import io
import struct
import wave
from cmath import exp
from itertools import groupby, pairwise
from math import hypot, tau
from typing import NamedTuple

from .files import hertz

_WINDOW_SECONDS = 0.05
_SILENCE = 100


def samples_of(data):
    return struct.unpack_from(f"<{len(data) // 2}h", data)


def read_wav(blocks):
    """The first channel's samples, and their rate."""
    with wave.open(io.BytesIO(b"".join(blocks))) as file:
        samples = samples_of(file.readframes(file.getnframes()))
        assert len(samples) == file.getnframes() * file.getnchannels()
        return samples[:: file.getnchannels()], file.getframerate()


def loudness(samples):
    """The root mean square."""
    return hypot(*samples) / len(samples) ** 0.5


def strength(samples, rate, frequency):
    """The amplitude of one frequency."""
    turn, total = exp(-1j * tau * frequency / rate), 0
    for sample in samples:
        total = total * turn + sample
    return 2 * abs(total) / len(samples)


def pitch(samples, rate):
    """The frequency of a tone that swings from well below zero to well above once in a cycle."""
    level = loudness(samples) / 2
    rises, low = [], False
    for at, (a, b) in enumerate(pairwise(samples)):
        low = low or a < -level
        if low and a < level <= b:
            rises.append(at + (level - a) / (b - a))
            low = False
    return rate * (len(rises) - 1) / (rises[-1] - rises[0]) if len(rises) > 2 else 0


class Tone(NamedTuple):
    key: int | None  # None for silence
    seconds: float
    loudness: float


class Ear:
    """Follows a growing recording of 16-bit samples, from now on."""

    def __init__(self, path, rate, channels):
        self.path, self._rate, self._channels = path, rate, channels
        self._size = round(rate * _WINDOW_SECONDS) * channels * 2
        self._position = path.stat().st_size // self._size * self._size
        self._windows = []

    def heard(self):
        """Each steady tone and each silence so far."""
        with self.path.open("rb") as file:
            file.seek(self._position)
            while len(data := file.read(self._size)) == self._size:
                self._position += self._size
                self._windows.append(self._judge(samples_of(data)[:: self._channels]))
        # A window in which a tone begins or ends, or a busy machine leaves a hole, is unclear.
        runs = [list(run) for _, run in groupby(filter(None, self._windows), lambda w: w.key)]
        steady = [window for run in runs if len(run) >= 3 for window in run]
        runs = [list(run) for _, run in groupby(steady, lambda window: window.key)]
        return [Tone(run[0].key, len(run) * _WINDOW_SECONDS, run[-1].loudness) for run in runs]

    def tones(self):
        """Without the silences. A tone that a silence interrupts counts once."""
        runs = groupby((tone for tone in self.heard() if tone.key), lambda tone: tone.key)
        runs = [list(run) for _, run in runs]
        return [run[-1]._replace(seconds=sum(tone.seconds for tone in run)) for run in runs]

    def melody(self):
        return [tone.key for tone in self.tones()]

    def _judge(self, samples):
        level = loudness(samples)
        if level < _SILENCE:
            return Tone(None, _WINDOW_SECONDS, level)
        frequency = pitch(samples, self._rate)
        for key in range(48, 96):
            if abs(frequency / hertz(key) - 1) < 0.01:
                return Tone(key, _WINDOW_SECONDS, level)
        return None
