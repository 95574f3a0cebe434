from random import Random

import pytest

from common.audio.playlist import BUILT_IN, format_duration, parse_duration, title
from common.locale.message import Refusal


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        *((text, 185) for text in ("3.05", "3,5", "3:05", "185", " 03.05 ")),
        ("3.50", 230),
        ("0.01", 1),
        ("2.00", 120),
        ("", None),
        ("  ", None),
    ],
)
def test_a_duration_is_minutes_and_seconds_or_plain_seconds(text, seconds):
    assert parse_duration(text) == seconds


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *((text, "not be zero") for text in ("0", "0.00", "00:0")),
        *((text, "less than 60") for text in ("3.60", "0,99", "1:100")),
        *(
            (text, "minutes.seconds")
            for text in ("-5", "3.", "1.2.3", "soon", "٣", "1_0", "9" * 99)
        ),
    ],
)
def test_a_bad_duration_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        parse_duration(text)


def test_any_text_is_refused_or_is_a_duration_that_survives_being_written():
    random = Random(1)
    accepted = 0
    for _ in range(5000):
        text = "".join(random.choices("0123456789" * 3 + ".,: -+e²\n\0я", k=random.randrange(11)))
        try:
            seconds = parse_duration(text)
        except Refusal:
            continue
        accepted += 1
        assert seconds is None or seconds > 0
        assert parse_duration(format_duration(seconds)) == seconds
    assert accepted > 1000


def test_a_duration_is_written_with_two_digits_of_seconds():
    assert [format_duration(seconds) for seconds in (185, 5, None)] == ["3.05", "0.05", ""]


@pytest.mark.parametrize("source", ["tunes\\{Песня}.mp3", "/home/me/{Песня}.mp3", "{Песня}.mp3"])
def test_a_file_is_known_by_its_name(source):
    assert str(title(source)) == "{Песня}.mp3"


def test_built_in_tunes_have_titles():
    assert [str(title(track.source)) for track in BUILT_IN] == [
        "Kalinka",
        "The Birch Tree",
        "Minuet in G",
    ]


def test_a_decomposed_name_is_shown_composed():
    assert str(title("tunes/маи\u0306.mp3")) == "ма\u0439.mp3"
