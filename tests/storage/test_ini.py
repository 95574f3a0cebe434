"""settings.ini as people really save it."""

import random
import re

import pytest

from common.storage.ini import Document, NotText, without_comment

from .support import BACKGROUND, DECLARED, DIAGONALS, MUSIC, PLAYER, look, told

CLEAN = """\
[general]
language = ru
player = Алёна 100% ;#= [x]

[foxhunt]
foxes = 12
diagonals = no
music = yes

[lines]
background = 3

[music]
track1 = tunes\\a;b.mp3
"""
VALUES = ["ru", "Алёна 100% ;#= [x]", 12, False, True, 3, "tunes\\a;b.mp3", "", ""]


def each(pattern, replacement):
    return re.sub(pattern, replacement, CLEAN, flags=re.MULTILINE).encode()


FORMS = {
    "clean": CLEAN.encode(),
    **{name: CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-32")},
    **{name: CLEAN.encode(name) for name in ("utf-16-le", "utf-16-be")},
    "utf-16-be with a BOM": f"\ufeff{CLEAN}".encode("utf-16-be"),
    "CRLF": each("\n", "\r\n"),
    "CR": each("\n", "\r"),
    "CRCRLF": each("\n", "\r\r\n"),
    "no last line end": CLEAN.rstrip().encode(),
    "Ctrl-Z": CLEAN.rstrip().encode() + b"\x1a",
    "zeros after": CLEAN.rstrip().encode() + bytes(500),
    "upper case": each(r"^\[?\w+", lambda match: match[0].upper()),
    "indented": each("^", " \t"),
    "trailing spaces": each("$", " \t\xa0"),
    "no spaces": each(" = ", "="),
    "colons": each(" = ", ": "),
    "spaces in brackets": each(r"^\[(\w+)\]", r"[ \1 ] ; remark"),
    "double quotes": each(" = (.*)", r' = "\1"'),
    "single quotes": each(" = (.*)", r" = '\1'"),
    "repeated key": each(r"^(\w+) = ", r"\1 = 1\n\1 = "),
    "repeated section": f"[foxhunt]\nfoxes = 1\n{CLEAN}[general]\n".encode(),
    "joined files": "\ufeff; one\n".encode() + CLEAN.encode("utf-8-sig"),
    "title": f"My settings: foxes = 1\n{CLEAN}".encode(),
    "keys in comments": each(r"^(\w+) = .*", r"\g<0>\n; \1 = 1\n#\1 = 1"),
    "comment after": each(r"= (ru|12|no|yes|3)$", r"= \1 ; it's so"),
    "tight comment after quotes": each(r"= (ru|12|no|yes)$", r'= "\1"#so'),
    "word in upper case": each("= ru", "= RU"),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_reads_as_the_clean_one_before_and_after_a_save(folder, launch, form):
    (folder / "settings.ini").write_bytes(FORMS[form])
    store = launch()
    store.settings.save({MUSIC: True})
    store.close()
    for view in (store, look(folder)):
        assert [view.settings[setting] for setting in DECLARED] == VALUES
        assert told(view) == []
    assert "Алёна" in (folder / "settings.ini").read_text("utf-8")


def test_windows_1251_is_announced_and_the_first_launch_makes_it_utf_8(folder, launch):
    (folder / "settings.ini").write_bytes(CLEAN.encode("cp1251"))
    for view in (look(folder), store := launch()):
        assert [view.settings[setting] for setting in DECLARED] == VALUES
        [notice] = told(view)
        assert "read as Windows-1251" in notice
    store.close()
    assert (folder / "settings.ini").read_bytes() == CLEAN.encode()
    assert told(look(folder)) == []


@pytest.mark.parametrize("words", ["yes/no", "True/FALSE", "on/off", "1/0", "Да/нет"])
def test_yes_and_no_have_many_spellings(folder, words):
    yes, no = words.split("/")
    (folder / "settings.ini").write_bytes(f"[foxhunt]\nmusic={yes}\ndiagonals={no}".encode())
    settings = look(folder).settings
    assert (settings[MUSIC], settings[DIAGONALS]) == (True, False)


def test_a_value_may_be_a_number_with_a_comment_or_a_path_with_a_semicolon(folder):
    assert without_comment(' "3" ; sea') == "3"
    (folder / "settings.ini").write_bytes(b"[lines]\nbackground = a;b.png")
    assert look(folder).settings[BACKGROUND] == "a;b.png"


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("-Лиса 🦊 %s $x [a] {b} \\n ;#=", "-Лиса 🦊 %s $x [a] {b} \\n ;#="),
        ('Ann "Fox"', 'Ann "Fox"'),
        ("a\u2028b\x85c", "a\u2028b\x85c"),
        (" Ann", '" Ann"'),
        ("'Ann'", "\"'Ann'\""),
    ],
)
def test_a_name_stays_text_and_is_quoted_only_where_it_must_be(folder, launch, name, written):
    store = launch()
    store.settings[PLAYER] = name
    store.close()
    assert f"\nplayer = {written}\n" in (folder / "settings.ini").read_text("utf-8")
    assert look(folder).settings[PLAYER] == name


def test_a_line_break_in_a_value_cannot_make_a_key():
    document = Document()
    document.set("general", "player", "Ann\r\nlanguage = en", plain=True)
    assert Document(document.to_bytes()).get("general", "language", plain=False) is None


def test_any_one_line_reads_back_as_it_was_written():
    chance = random.Random(4)
    for _ in range(3000):
        value = "".join(chance.choices(" \t\"';#=:[]%\\aя🦊\xa0\udc80", k=chance.randrange(7)))
        document = Document()
        document.set("general", "player", value, plain=True)
        assert Document(document.to_bytes()).get("general", "player", plain=True) == value


def test_arbitrary_bytes_are_refused_or_can_be_edited_without_harm():
    chance = random.Random(5)
    pieces = [b"[one]", b"[two]", b"key", b"other", b"\n", b"\n", b"\r", b"=", b" ", b";", b'"']
    edited = 0
    for _ in range(5000):
        noise = [chance.randbytes(2), b"\xff\xfe", b"\0"]
        try:
            document = Document(
                b"".join(chance.choices(pieces * 3 + noise, k=chance.randrange(30)))
            )
        except NotText:
            continue
        other = document.get("two", "other", plain=True)
        document.set("one", "key", "7", plain=False)
        again = Document(document.to_bytes())
        assert again.get("one", "key", plain=False) == "7"
        assert again.get("two", "other", plain=True) == other
        edited += 1
    assert edited > 2000
