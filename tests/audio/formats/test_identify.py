"""Telling what a file is, and converting it."""

import os
import struct
import tracemalloc
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from common.audio.backends.base import FileKind
from common.audio.formats import limits, notation
from common.audio.formats.identify import check_tune
from common.audio.playlist import BUILT_IN, Track
from common.audio.process.renditions import versions_of
from common.locale.message import Refusal

from .. import files
from ..ear import read_wav
from ..files import au, midi_tone, smf, tone, wav

TONE = tone(69, 0.1)


@pytest.fixture
def versions(tmp_path):
    def of(data, seconds=None):
        (tmp_path / "tune.txt").write_bytes(data)
        check_tune("tune.txt", tmp_path)
        return versions_of(Track("tune.txt", seconds), tmp_path)

    return of


def assert_is_the_tone(version, encoding):
    samples, rate = read_wav(version.content())
    error = 520 if encoding in ("mu", "a", "s8", "u8") else 2
    assert (version.kind, rate) == (FileKind.PCM, files.RATE)
    assert samples == pytest.approx([value * 32767 for value in TONE], abs=error)


@pytest.mark.parametrize("encoding", files.AU_CODES)
@pytest.mark.parametrize("options", [{}, {"channels": 2, "size": 2**32 - 1}, {"order": "little"}])
def test_au_becomes_a_plain_wav_of_the_same_sound(versions, encoding, options):
    [converted] = versions(au(TONE, encoding, **options))
    assert_is_the_tone(converted, encoding)


@pytest.mark.parametrize("encoding", files.WAV_TAGS)
@pytest.mark.parametrize("extensible", [False, True])
def test_wav_is_offered_as_it_is_and_then_as_a_plain_one(versions, tmp_path, encoding, extensible):
    original, converted = versions(wav(TONE, encoding, channels=2, extensible=extensible))
    assert original.content == tmp_path / "tune.txt"
    assert (original.kind is FileKind.PCM) == (encoding in ("u8", "s16") and not extensible)
    assert_is_the_tone(converted, encoding)


@pytest.mark.parametrize("size", [0, 0x7FFF_F000, 0xFFFF_FFFF, 1610])
def test_a_wav_that_misstates_its_size_is_mended_first(versions, size):
    assert_is_the_tone(versions(wav(TONE, size=size))[0], "s16")


def test_a_big_endian_wav_becomes_a_plain_one(versions):
    converted, original = versions(Path(__file__).with_name("big-endian.wav").read_bytes())
    samples, rate = read_wav(converted.content())
    waves = sum(before < 0 <= after for before, after in pairwise(samples))
    assert (len(samples) / rate, waves) == (0.5, pytest.approx(220, abs=1))
    assert original.kind is FileKind.WAV  # aplay is never given it


def test_an_rf64_wav_becomes_a_plain_one(versions):
    assert_is_the_tone(versions(b"RF64" + wav(TONE, size=0xFFFF_FFFF)[4:])[0], "s16")


def test_floats_out_of_range_are_clipped(versions):
    [converted] = versions(au([2, -2, float("inf"), float("nan")], "f32"))
    assert read_wav(converted.content())[0] == (32767, -32767, 32767, 0)


def test_little_more_than_the_duration_is_converted(versions):
    for data in (au(TONE, times=100), midi_tone(69, 10)):
        samples, rate = read_wav(versions(data, 2)[-1].content())
        assert 2 < len(samples) / rate < 4


@pytest.mark.parametrize(
    "data",
    [files.MP3, files.mp3_with_cover(), files.mp3_in_wav(), bytes(5000) + files.MP3],
    ids=["bare", "with a cover", "inside a WAV", "after padding"],
)
def test_an_mp3_is_measured_and_offered_without_its_wrapping(versions, data):
    bare = versions(data)[-1]
    assert (bare.kind, bare.seconds) == (FileKind.MP3, pytest.approx(4, abs=0.15))
    assert b"".join(bare.content()) == files.MP3


def test_an_mp3_is_measured_past_damage_in_its_middle(versions):
    damaged = files.MP3[:8000] + bytes(300) + files.MP3[8300:]
    assert versions(damaged)[0].seconds == pytest.approx(4, abs=0.15)


REFUSALS = {
    "not MP3, WAV, AU or MIDI": [
        b"",
        b"\xff" * 99_999,
        Random(1).randbytes(99_999),
        b"RIFF1234AVI ",
        b"\0\0\0\x18ftypheic",
    ],
    "incomplete": [
        *(data[: len(data) // 2] for data in (au(TONE), wav(TONE), files.mp3_with_cover(99_999))),
        *(data[:22] for data in (au(TONE), wav(TONE), midi_tone(69, 1))),
        files.MP3[:13] + b"Info\0\0\0\x0f" + struct.pack(">II", 999, 99_999) + files.MP3[29:],
        smf("64 904564", "64 904764")[:34],
    ],
    "damaged": [au(TONE, channels=0), wav(TONE, channels=0), smf("00 4564"), smf("", division=0)],
    "no sound": [au([]), wav([]), smf("")],
    "encoding 23 is not supported": [au(TONE)[:15] + b"\x17" + au(TONE)[16:]],
    "this kind of WAV": [
        b"RF64" + data[4:] for data in (files.mp3_in_wav(), files.adpcm_wav(TONE))
    ],
    "Ogg is not supported": [b"OggS\0\2" + bytes(99)],
    "FLAC is not supported": [b"fLaC" + bytes(99), b"ID3\3\0\0\0\0\0\2..fLaC" + bytes(99)],
    "M4A/MP4 is not supported": [b"\0\0\0\x20ftypM4A ", b"\0\0\0\x18ftypmp42"],
    "AAC is not supported": [b"\xff\xf1\x50\x80" + bytes(99)],
    "WMA is not supported": [bytes.fromhex("3026b2758e66cf11a6d900aa0062ce6c")],
    "AIFF is not supported": [b"FORM\0\0\n\0AIFFCOMM", b"FORM\0\0\1\0AIFCFVER"],
    "it is a playlist": [b"#EXTM3U\na.mp3", b"\xef\xbb\xbf#EXTM3U\r\n", b"[playlist]\nFile1=a.mp3"],
    "longer than 30 minutes": [smf("ffff7f 904564")],
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, cause):
    for data in REFUSALS[cause]:
        (tmp_path / "bad.mp3").write_bytes(data)
        with pytest.raises(Refusal, match=cause):
            check_tune("bad.mp3", tmp_path)


@pytest.mark.parametrize(
    ("data", "size", "cause"),
    [
        (au([], size=0), 31 * 60 * files.RATE, "longer than 30 minutes"),
        (au([], "f64", channels=8, size=0), limits.MAX_BYTES + 1, "larger than 200 MB"),
        (midi_tone(69, 1), limits.MAX_BYTES + 1, "larger than 200 MB"),
    ],
    ids=["long AU", "large AU", "large MIDI"],
)
def test_what_is_too_big_to_convert_is_refused(tmp_path, data, size, cause):
    (tmp_path / "big").write_bytes(data)
    os.truncate(tmp_path / "big", size)
    with pytest.raises(Refusal, match=cause):
        check_tune("big", tmp_path)


def test_a_wav_that_needs_no_converting_has_no_limit(tmp_path):
    (tmp_path / "big").write_bytes(wav([], "u8", size=0))
    os.truncate(tmp_path / "big", 31 * 60 * files.RATE)
    [only] = versions_of(Track("big", None), tmp_path)
    assert only.content == tmp_path / "big"


@pytest.mark.parametrize(
    ("source", "cause"), [("gone.mp3", "no such file"), (".", "a folder"), ("a\0b", "no such")]
)
def test_what_is_no_file_is_refused(tmp_path, source, cause):
    with pytest.raises(Refusal, match=cause):
        check_tune(source, tmp_path)


def test_built_in_tunes_need_no_file(tmp_path):
    for track in BUILT_IN:
        check_tune(track.source, tmp_path)
        assert [version.kind for version in versions_of(track, tmp_path)] == [
            FileKind.MIDI,
            FileKind.PCM,
        ]


@pytest.mark.parametrize("data", [b"", b"\xff\xfe", b"Dear Sir"])
def test_a_damaged_built_in_tune_is_refused(tmp_path, monkeypatch, data):
    monkeypatch.setattr(notation, "__file__", str(tmp_path / "formats/notation.py"))
    (tmp_path / "tunes").mkdir()
    (tmp_path / "tunes" / "1.txt").write_bytes(data)
    with pytest.raises(Refusal, match=r"damaged|no sound"):
        versions_of(BUILT_IN[0], tmp_path)


SOUND_FILES = {
    "au": au(TONE[:40], "f32"),
    "wav": wav(TONE[:40], "s24", extensible=True),
    "mp3": files.MP3[:800],
    "rmi": files.rmi(midi_tone(69, 0.1)),
    "midi": smf(
        "00 ff5103 07a120 00 f003 7e09f7", "00 c005 00 b0407f 00 904564 09 e00050 09 992464"
    ),
}


@pytest.mark.parametrize("kind", SOUND_FILES)
def test_any_damage_gives_a_tune_or_a_refusal_in_little_memory(versions, kind):
    random = Random(kind)
    outcomes = set()
    tracemalloc.start()
    try:
        for _ in range(150):
            data = bytearray(SOUND_FILES[kind])
            for _ in range(random.randint(1, 3)):
                at = random.randrange(min(len(data), 90) + 1)
                new = random.choice([random.randbytes(2), b"\xff" * 4, bytes(4), b"\x7f"])
                data[at : at + random.choice([len(new)] * 6 + [0, 9999])] = new
            try:
                last = versions(data, 1)[-1]
            except Refusal:
                outcomes.add("refusal")
                continue
            outcomes.add("tune")
            assert 0 < last.seconds <= limits.MAX_SECONDS
            if last.kind is FileKind.PCM:
                assert read_wav(last.content())[0]
        assert tracemalloc.get_traced_memory()[1] < 50 * 2**20
    finally:
        tracemalloc.stop()
    assert outcomes == {"tune", "refusal"}


@pytest.mark.parametrize(
    ("parts", "kinds"), [(15, [FileKind.MIDI, FileKind.PCM]), (16, [FileKind.PCM])]
)
def test_the_system_gets_no_more_parts_than_it_has_channels(versions, parts, kinds):
    assert [version.kind for version in versions(files.orchestra(parts))] == kinds


def test_a_playlist_of_bare_paths_is_known_by_its_name(tmp_path):
    (tmp_path / "Party.M3U").write_text("one.mp3\ntwo.mp3\n")
    with pytest.raises(Refusal, match="it is a playlist, such as M3U; choose the music files"):
        check_tune("Party.M3U", tmp_path)
