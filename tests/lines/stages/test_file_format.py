"""A file of stages that a person has added to."""

import re
import sys
from random import Random

import pytest

from common.lines.stages import stages
from common.lines.stages.file_format import parse
from tools import PROJECT

from ...folder import run

GOOD = """\
# A comment.
[41]
name = Gap {0}
name.ru = Щель
game = 20
field =
    gb......
    RR..R...
solution =
    left drop
"""


def numbers(found):
    return [stage.number for stage in found]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
def test_a_stage_is_read_however_notepad_saved_it(encoding):
    (stage,), mistakes = parse(GOOD.replace("\n", "\r\n").encode(encoding))
    assert not mistakes
    assert (stage.number, stage.par, stage.well.targets) == (41, 1, 3)
    assert [stage.name(code) for code in ("en", "ru", "de")] == ["Gap {0}", "Щель", "Gap {0}"]


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("[41]", "[forty]", 2, "begins with its number"),
        ("[41]", "[201]", 2, "from 1 to 200"),
        ("[41]\n", "", 2, "begins with its number"),
        ("name.ru", "title", 4, "expected “name =”"),
        ("name.ru", "name", 4, "already has “name”"),
        ("game = 20\n", "", 2, "has no “game =”"),
        ("game = 20", "game = 0", 5, "game number must be"),
        ("gb......", "gb.....", 7, "a row must be 8"),
        ("gb......", "gу......", 7, "a row must be 8"),
        ("gb......", "........ " * 15, 6, "at most 15 rows"),
        ("RR..R...", "rr..r...", 6, "no targets"),
        ("RR..R...", "RRRR....", 8, "already make a line"),
        ("left drop", "lift drop", 10, "“lift” is not a key"),
        ("left drop", "left*0 drop", 10, "“left*0” is not a key"),
        ("left drop", "right drop", 10, "does not burn all"),
        ("    left drop\n", "", 9, "does not burn all"),
        ("left drop", "left drop\ndrop", 11, "goes on after"),
        ("left drop", "left down*16", 10, "End each move with “drop”"),
    ],
)
def test_a_mistake_is_named_with_its_line_and_costs_only_its_stage(old, new, line, words):
    found, (mistake,) = parse((GOOD.replace(old, new) + GOOD.replace("41", "42")).encode())
    assert numbers(found) == [42]
    assert f"stages.txt, line {line}: " in str(mistake) and words in str(mistake)


def test_a_number_is_used_once():
    found, (mistake,) = parse((GOOD + GOOD.replace("41", "7") + GOOD).encode())
    assert numbers(found) == [7, 41] and "line 22: there is already a stage 41" in str(mistake)


def test_no_slip_of_the_keyboard_raises():
    random = Random(1)
    for _ in range(500):
        data = bytearray(GOOD.encode())
        for _slip in range(3):
            at = random.randrange(len(data))
            data[at : at + random.randrange(4)] = random.choice(
                [b"", *b"[|]|=|*|\n|\xff|R".split(b"|")]
            )
        found, mistakes = parse(bytes(data))
        assert all(stage.par for stage in found) and all(map(str, mistakes))


def test_the_public_function_raises_on_a_mistake(monkeypatch):
    monkeypatch.setattr("pkgutil.get_data", lambda *_where: b"[1]\ngame = 1")
    with pytest.raises(ValueError, match="line 1: this stage has no “field =”"):
        stages()


def finder(*arguments):
    status, output, errors = run(
        sys.executable, "-m", "tools.find_stages", *arguments, PYTHONPATH=str(PROJECT)
    )
    assert status == 0, errors
    return output


def test_the_manuals_example_is_what_the_finder_prints():
    manual = (PROJECT / "docs/playing/stages.md").read_text("utf-8")
    example = re.search(r"```text\n(.*?)```", manual, re.DOTALL)[1]
    game, field = re.search(r'solve (\d+) "(.*)"', manual).groups()
    assert numbers(parse(example.encode())[0]) == [41]
    assert example.endswith(finder("solve", game, field).partition("\n")[2])


def test_the_finder_prints_stages_that_can_be_added():
    large = finder("solve", "3", "R.G.B...", "--width", "5")
    small = finder("colour", "split", "1", "...#.... ...#.... ...#.###", "--seconds", "0.5")
    found, mistakes = parse(f"[1]\n{large}[2]\n{small.split(chr(10) * 2)[0]}".encode())
    assert not mistakes and found[0].par > 3 and found[1].par == 1
