"""A small synthesiser, for systems that have no MIDI instruments."""

from collections import deque
from collections.abc import Iterator

from ..formats import pcm
from ..formats.midi import Midi
from . import drums, packed_samples, voices
from .notes import Note, notes_of
from .packed_samples import RATE, WIDTH

_BLOCK = 4096  # samples
_RING_SECONDS = 1.0  # the most that is added for the last notes to die away
_POLYPHONY = 32  # with more keys down than this, the oldest note gives way
_LOUDEST = 0.8  # of full scale, which leaves room for a player's resampling
_QUIETEST_PEAK = packed_samples.SOUND_PEAK // 2  # a quieter tune is not raised to the full


class _Sounding:
    """A note that has begun, and has not yet died away."""

    def __init__(self, note: Note, delay: int) -> None:
        self.note = note
        self.over = False
        self._delay = delay  # samples into its first block
        self._ready = bytearray()
        if note.program is None:
            _, gain, _ = note.curve.at(note.start)
            self._grains = iter([drums.stroke(note.key, note.gain * gain)])
        else:
            self._grains = voices.grains(note, note.program)

    def block(self) -> int:
        """Its part in the next block of the mix."""
        delay, self._delay = self._delay, 0
        size = (_BLOCK - delay) * WIDTH
        while len(self._ready) < size and not self.over:
            grain = next(self._grains, None)
            self._ready += grain or b""
            self.over = grain is None
        samples = int.from_bytes(self._ready[:size], "little")
        del self._ready[:size]
        return samples << delay * WIDTH * 8 if delay else samples


def to_wav(tune: Midi, seconds: float) -> Iterator[bytes]:
    """The first `seconds` of the tune as a WAV file, block by block.

    The whole tune is mixed first, to find the gain at which it just does not clip. Empty blocks
    come meanwhile, so that the caller can give up.
    """
    mixes = []
    peak = _QUIETEST_PEAK
    for mix in _mix(notes_of(tune, seconds), seconds):
        peak = packed_samples.peak(mix, _BLOCK, peak)
        mixes.append(mix)
        yield b""
    yield pcm.wav_header(RATE, 1, len(mixes) * _BLOCK)
    for mix in mixes:
        yield packed_samples.to_16_bits(mix, _BLOCK, int(peak / _LOUDEST))


def to_samples(notes: list[Note]) -> bytes:
    """A few notes, in the order in which they begin, as samples of 16 bits that do not clip."""
    mixes = list(_mix(notes, max(note.end for note in notes)))
    peak = max(packed_samples.peak(mix, _BLOCK, _QUIETEST_PEAK) for mix in mixes)
    return b"".join(packed_samples.to_16_bits(mix, _BLOCK, int(peak / _LOUDEST)) for mix in mixes)


def _mix(notes: list[Note], seconds: float) -> Iterator[int]:
    waiting = deque(notes)
    sounding: list[_Sounding] = []
    for start in range(0, round((seconds + _RING_SECONDS) * RATE), _BLOCK):
        if start > seconds * RATE and not sounding:
            return
        while waiting and (delay := round(waiting[0].start * RATE) - start) < _BLOCK:
            note = waiting.popleft()
            if len(sounding) < packed_samples.MAX_SOUNDS:
                _make_way(sounding, note.start)
                sounding.append(_Sounding(note, delay))
        yield sum(voice.block() for voice in sounding)
        sounding = [voice for voice in sounding if not voice.over]


def _make_way(sounding: list[_Sounding], time: float) -> None:
    if len(sounding) >= _POLYPHONY:
        held = [voice.note for voice in sounding if voice.note.end > time]
        if len(held) >= _POLYPHONY:
            held[0].end = time
