"""From the bytes of a MIDI file to its notes."""

from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from common.audio.formats import midi
from common.audio.synth.notes import notes_of
from common.locale.message import Refusal

from ..files import orchestra, smf


def notes(data):
    tune = midi.read(data)
    return [(n.key, round(n.start, 3), round(n.end, 3)) for n in notes_of(tune, tune.seconds())]


@pytest.mark.parametrize(
    "between",
    ["", "00 ff0102 6869", "00 f005 7e7f0901f7", "00 f701 f8", "00 f20102"],
    ids=["nothing", "a text", "a SysEx", "an escape", "a song position"],
)
def test_a_running_status_goes_on_after(between):
    data = smf(f"00 903c64 64 3c00 {between} 00 3e64 64 3e00")
    assert notes(data) == [(60, 0, 0.5), (62, 0.5, 1)]


def test_a_tempo_change_in_one_track_rules_the_others():
    data = smf("64 ff5103 03d090", "00 903c64 64 803c00 00 903e64 64 803e00")
    assert notes(data) == [(60, 0, 0.5), (62, 0.5, 0.75)]


@pytest.mark.parametrize(("form", "start"), [(0, 0), (1, 0), (2, 0.5)])
def test_tracks_sound_together_except_in_format_2(form, start):
    data = smf("00 903c64 64 803c00", "00 914064 64 814000", form=form)
    assert notes(data) == [(60, 0, 0.5), (64, start, start + 0.5)]


def test_time_by_film_frames_ignores_the_tempo():
    assert notes(smf("00 ff5103 03d090 00 903c64 64 803c00", division=0xE728)) == [(60, 0, 0.1)]


def test_other_chunks_and_rubbish_at_the_end_are_passed_over():
    data = smf("00 903c64 64 803c00")
    assert notes(data[:14] + b"Junk\0\0\0\2hi" + data[14:] + b"\x1a" * 30) == [(60, 0, 0.5)]


def test_the_pedal_holds_a_note():
    assert notes(smf("00 b0407f 00 903c64 32 803c00 32 b04000 64 ff0100")) == [(60, 0, 0.5)]


def test_a_note_ends_when_struck_again_at_all_notes_off_or_with_the_tune():
    data = smf("00 903c64 64 3c64 64 b07b00 00 903e64 64 ff0100")
    assert notes(data) == [(60, 0, 0.5), (60, 0.5, 1), (62, 1, 1.5)]


def instruments(tune):
    return [(note.key, note.program) for note in notes_of(tune, tune.seconds())]


def test_each_port_has_its_own_channels_even_in_what_the_system_is_given():
    tune = midi.read(Path(__file__).with_name("two-ports.mid").read_bytes())
    written = midi.write(tune)
    assert instruments(tune) == instruments(midi.read(written)) == [(72, 73), (36, 58)]
    assert b"\xff\x21" not in written


@pytest.mark.parametrize("parts", [9, 15, 16, 40])
def test_every_part_of_an_orchestra_keeps_its_instrument(parts):
    assert instruments(midi.read(orchestra(parts))) == [(40 + n, n) for n in range(parts)]


def test_a_port_may_have_a_name_and_drums_and_its_idle_channels_do_no_harm():
    data = smf("00 ff090141 00 c005 01 903c64 64 ff0100", "00 ff090142 00 c009 01 992464")
    assert instruments(midi.read(data)) == [(60, 5), (36, None)]


def test_a_track_that_names_no_port_sets_up_the_only_one_that_plays():
    assert instruments(midi.read(smf("00 c005", "00 ff210101 01 903c64 64 3c00"))) == [(60, 5)]


def test_a_flood_of_events_is_refused(monkeypatch):
    monkeypatch.setattr(midi, "MAX_EVENTS", 100)
    with pytest.raises(Refusal, match="too many notes"):
        midi.read(smf("00 903c64" + "01 3c64" * 100))


def test_any_track_is_refused_or_can_be_written_and_read_again():
    random = Random(1)
    pieces = ["00", "40", "7f", "8100", "90", "b0", "c3", "e0", "f0", "ff", "ff5103", "f2", "02"]
    tunes = []
    for _ in range(3000):
        with suppress(Refusal):
            tunes.append(midi.read(smf("10 903c64" + "".join(random.choices(pieces, k=20)))))
    assert len(tunes) > 500
    for tune in tunes:
        assert midi.read(midi.write(tune)) == tune
        assert all(note.start <= note.end for note in notes_of(tune, tune.seconds()))


def test_a_gain_scales_every_channel_even_after_a_reset():
    note, drum, reset = b"\x90\x3c\x40", b"\x99\x24\x40", b"\xf0\x05\x7e\x7f\x09\x01\xf7"
    events = [note, b"\xb0\x07\x78", drum, reset, drum, drum]
    quiet = midi.with_gain(midi.merge(96, enumerate(events), 9), 0.25)
    assert [event for _, event in midi.read(midi.write(quiet)).events[:-1]] == [
        *(b"\xb0\x07\x32", note, b"\xb0\x07\x3c", b"\xb9\x07\x32", drum),
        *(reset, b"\xb9\x07\x32", drum, drum),
    ]


def test_the_rest_of_a_tune_keeps_its_tempo_and_instruments():
    setup, note = [(0, midi.tempo(60)), (0, b"\xc0\x05")], b"\x90\x3c\x40"
    tune = midi.merge(1, [*setup, (1, note), (3, note)], 5)
    rest = midi.after(tune, 2.5)
    assert (rest.events[:-1], rest.seconds()) == ([*setup, (0, note)], 2)
    assert midi.after(tune, 0) == tune and midi.after(tune, 99).seconds() == 0
