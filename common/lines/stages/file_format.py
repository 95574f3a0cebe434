"""Reads stages.txt, whose first lines describe the format.

A person may add to the file. So every stage is checked, its solution included, and a mistake
costs only the stage that it is in.
"""

import pkgutil
from collections.abc import Iterator
from typing import NamedTuple

from ...dice import GAME_NUMBERS
from ...digits import whole_number
from ...locale.message import Message, Refusal, missing_file
from ..rules import Action
from ..well import HEIGHT, WIDTH, Well
from .rules import MIN_RUN, NUMBERS, Stage, StageGame

FILE = "stages.txt"
WORDS = {
    "left": Action.LEFT,
    "right": Action.RIGHT,
    "down": Action.DOWN,
    "rotate": Action.ROTATE,
    "rotate_back": Action.ROTATE_BACK,
    "drop": Action.DROP,
}
_REQUIRED = ("game", "field", "solution")
_REPEATS = range(1, HEIGHT + 1)


class _Line(NamedTuple):
    """A line that is neither blank nor a comment, or a part of one."""

    number: int
    text: str

    def mistake(self, problem: Message) -> Refusal:
        where = "common/lines/stages/" + FILE
        return Refusal(
            Message("{file}, line {n}: {problem}", file=where, n=self.number, problem=problem)
        )


def load() -> tuple[list[Stage], list[Message]]:
    """The sound stages of the game's own file, and the mistakes in the others."""
    try:
        stages, mistakes = parse(pkgutil.get_data(__name__.rpartition(".")[0], FILE) or b"")
    except OSError:
        stages, mistakes = [], []
    return stages, mistakes if stages or mistakes else [missing_file("common/lines/stages/" + FILE)]


def parse(data: bytes) -> tuple[list[Stage], list[Message]]:
    stages: dict[int, Stage] = {}
    mistakes = []
    for heading, *lines in _sections(_decoded(data)):
        try:
            number = _number(heading)
            if number in stages:
                raise heading.mistake(Message("there is already a stage {n}.", n=number))
            stages[number] = _stage(number, _values(heading, lines))
        except Refusal as refusal:
            mistakes.append(refusal.message)
    return [stages[number] for number in sorted(stages)], mistakes


def _decoded(data: bytes) -> str:
    """Notepad may have saved the file in any of these encodings."""
    try:
        return data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1251", "replace")


def _sections(text: str) -> list[list[_Line]]:
    sections: list[list[_Line]] = []
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        if line and not line.startswith("#"):
            if line.startswith("[") or not sections:
                sections.append([])
            sections[-1].append(_Line(number, line))
    return sections


def _number(heading: _Line) -> int:
    text = heading.text
    if text[0] + text[-1] == "[]" and (number := whole_number(text[1:-1], NUMBERS)):
        return number
    raise heading.mistake(
        Message(
            "a stage begins with its number from 1 to {most} in brackets, such as [41].",
            most=NUMBERS[-1],
        )
    )


def _values(heading: _Line, lines: list[_Line]) -> dict[str, list[_Line]]:
    """Each key's lines. The first is what follows the equals sign, and may be empty."""
    values: dict[str, list[_Line]] = {}
    for line in lines:
        key, equals, value = (part.strip() for part in line.text.partition("="))
        if not equals and values:
            values[next(reversed(values))].append(line)
        elif key in values:
            raise line.mistake(Message("this stage already has “{key}”.", key=key))
        elif equals and (key in _REQUIRED or key.partition(".")[0] == "name"):
            values[key] = [line._replace(text=value)]
        else:
            raise line.mistake(Message("expected “name =”, “game =”, “field =” or “solution =”."))
    for key in _REQUIRED:
        if key not in values:
            raise heading.mistake(Message("this stage has no “{key} =”.", key=key))
    return values


def _stage(number: int, values: dict[str, list[_Line]]) -> Stage:
    texts = {key: " ".join(line.text for line in lines).strip() for key, lines in values.items()}
    seed = whole_number(texts["game"], GAME_NUMBERS)
    if seed is None:
        raise values["game"][0].mistake(
            Message("the game number must be from 1 to {most}.", most=GAME_NUMBERS[-1])
        )
    names = {key[5:] or "en": text for key, text in texts.items() if key not in _REQUIRED}
    stage = Stage(number, names, seed, _well(values["field"]), ())
    return stage._replace(solution=tuple(_solution(stage, values["solution"])))


def _well(lines: list[_Line]) -> Well:
    rows = [line._replace(text=row) for line in lines for row in line.text.split()]
    for row in rows:
        try:
            Well.parse(row.text)
        except ValueError:
            problem = Message("a row must be {n} of the characters . r g b R G B", n=WIDTH)
            raise row.mistake(problem) from None
    if len(rows) >= HEIGHT:
        raise lines[0].mistake(Message("a field can have at most {n} rows.", n=HEIGHT - 1))
    well = Well.parse(" ".join(row.text for row in rows))
    if not well.targets:
        raise lines[0].mistake(Message("the field has no targets. Write them as R, G or B."))
    if burning := well.runs(MIN_RUN):
        row = rows[min(y for _x, y in burning) - HEIGHT]
        raise row.mistake(Message("four chips of one colour already make a line here."))
    return well


def _solution(stage: Stage, lines: list[_Line]) -> Iterator[Action]:
    """The actions, each played as it is read."""
    game = StageGame(stage)
    for line in lines:
        for action in _actions(line):
            if game.over:
                raise line.mistake(Message("the solution goes on after the game has ended."))
            game.act(action)
            if not game.pair and action is not Action.DROP:
                raise line.mistake(
                    Message("“down” lands the pair here. End each move with “drop”.")
                )
            game.settle()
            yield action
    if not game.won:
        raise lines[-1].mistake(Message("the solution does not burn all the targets."))


def _actions(line: _Line) -> Iterator[Action]:
    for word in line.text.lower().replace(",", " ").split():
        name, star, repeats = word.partition("*")
        count = whole_number(repeats, _REPEATS) if star else 1
        if name not in WORDS or not count:
            problem = Message(
                "“{word}” is not a key. Use {words}, or a repeated key such as down*3.",
                word=word[:20],
                words=", ".join(WORDS),
            )
            raise line.mistake(problem)
        yield from [WORDS[name]] * count
