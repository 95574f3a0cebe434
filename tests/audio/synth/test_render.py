"""The synthesiser and the built-in tunes, measured."""

from itertools import combinations
from math import dist, log2

import pytest

from common.audio.formats import midi, notation
from common.audio.playlist import BUILT_IN
from common.audio.synth import render as synth
from common.audio.synth.notes import notes_of
from common.audio.synth.packed_samples import RATE

from ..ear import loudness, pitch, read_wav, strength
from ..files import hertz, midi_tone, smf

PIANO, BELL, ORGAN, GUITAR, BASS, STRINGS, BRASS, REED, FLUTE, SQUARE = VOICES = (
    *(0, 11, 19, 24, 32, 48, 56, 64, 73, 80),
)


def render(data):
    tune = midi.read(data)
    return read_wav(synth.to_wav(tune, tune.seconds()))[0]


def part(samples, start, end):
    return samples[round(start * RATE) : round(end * RATE)]


def cents_out(samples, key):
    return abs(1200 * log2(pitch(samples, RATE) / hertz(key)))


def test_every_key_of_a_piano_keyboard_is_in_tune():
    for key in range(21, 109):
        assert cents_out(part(render(midi_tone(key, 1)), 0.5, 0.95), key) < 2, key


def test_a_held_note_bends_by_the_range_that_the_file_sets():
    samples = render(smf("00 c049 00 b06500 00 6400 00 060c 00 904564 64 e00060 64 804500"))
    assert cents_out(part(samples, 0.1, 0.45), 69) < 2
    assert cents_out(part(samples, 0.55, 0.95), 75) < 2


def test_a_held_note_swells_with_its_channel():
    samples = render(smf("00 c049 00 b00b00 00 904564 64 b00b7f 64 804500"))
    assert not any(part(samples, 0, 0.48))
    assert loudness(part(samples, 0.55, 0.95)) > 3000


def test_a_note_begins_on_time_and_is_as_loud_as_it_is_struck():
    samples = render(smf("4d 90457f 17 804500 64 904540 17 804500"))
    assert next(at for at, value in enumerate(samples) if value) == pytest.approx(
        0.385 * RATE, abs=5
    )
    loud, soft = loudness(part(samples, 0.385, 0.485)), loudness(part(samples, 1, 1.1))
    assert loud / soft == pytest.approx(4, rel=0.2)


@pytest.mark.parametrize("program", VOICES)
def test_a_note_comes_and_goes_without_a_click(program):
    samples = (0, 0, *render(midi_tone(48, 0.4, program)), 0, 0)
    # A click is a jump, and so a sharper corner than a low note's few harmonics can turn.
    corners = [
        abs(a - 2 * b + c) for a, b, c in zip(samples, samples[1:], samples[2:], strict=False)
    ]
    assert max(corners) < 0.05 * max(samples)
    assert max(map(abs, samples[-50:])) < 0.01 * max(samples)


def test_the_voices_differ_in_colour_or_in_how_they_fade():
    def character(program):
        samples = render(midi_tone(57, 1, program))
        early, late = part(samples, 0.1, 0.2), part(samples, 0.8, 0.9)
        first, *others = (strength(early, RATE, 220 * harmonic) for harmonic in range(1, 9))
        return [other / first for other in others] + [loudness(late) / loudness(early)]

    assert min(dist(*pair) for pair in combinations(map(character, VOICES), 2)) > 0.15


def test_every_drum_sounds_and_a_kick_is_lower_than_a_snare_than_a_hi_hat():
    strokes = {
        key: part(render(smf(f"00 99{key:02x}64 14 ff0100")), 0, 0.05) for key in range(27, 88)
    }
    assert min(map(loudness, strokes.values())) > 500
    assert pitch(strokes[36], RATE) < 300 < pitch(strokes[38], RATE) < pitch(strokes[42], RATE)


def test_hundreds_of_notes_at_once_do_not_clip():
    unison = [f"00 b{n:x}077f 00 9{n:x}247f 00 307f 00 3c7f" for n in range(16)]
    cluster = [f"00 9{n:x}{key:02x}7f" for n in range(3) for key in range(128)]
    for presses in (unison, cluster):
        samples = render(smf(" ".join(presses) + "64 ff0100"))
        assert 0.7 < max(map(abs, samples)) / 32768 < 0.81


def test_a_tune_of_silence_lasts_its_time():
    samples = render(smf("8310 ff0100"))
    assert not any(samples)
    assert len(samples) / RATE == pytest.approx(2, abs=0.2)


@pytest.mark.parametrize("track", BUILT_IN, ids=lambda track: track.source)
def test_a_built_in_tune_lasts_40_seconds_with_melody_bass_and_rhythm(track):
    tune = notation.built_in(track.source)
    notes = notes_of(midi.read(midi.write(tune)), tune.seconds())
    assert tune.seconds() >= 40
    assert sum(note.program is None for note in notes) > 50
    assert sum(note.program == BASS and note.key < 52 for note in notes) > 50
    assert sum(note.key >= 67 and note.program is not None for note in notes) > 100


def test_the_notation_gives_pitches_values_rests_chords_and_repeats():
    text = "beats 3\npart tune 0 90\n[a]\ntune C4:4. F#4:8 - Bb3+D4 |\nplay 60 a\nplay 120 a"
    notes = notes_of(notation.compile_tune(text), 99)
    assert [note.key for note in notes] == [60, 66, 58, 62] * 2
    assert [note.start for note in notes] == pytest.approx([0, 1.5, 2.5, 2.5, 3, 3.75, 4.25, 4.25])


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("x C4:2", "wrong length"),
        ("x H4:1", "Unknown note"),
        ("x C4:1\ny C4:1 | C4", "differ in length"),
    ],
)
def test_a_slip_in_the_notation_is_caught(lines, cause):
    with pytest.raises(ValueError, match=cause):
        notation.compile_tune(f"part x 0 90\npart y 0 90\n[a]\n{lines}\nplay 60 a")
