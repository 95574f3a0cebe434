"""The screens of puzzles."""

from collections.abc import Iterator
from tkinter import ttk

from common.foxhunt import app as foxhunt
from common.foxhunt.puzzle.own_mode import OwnPuzzleMode
from common.foxhunt.puzzle.own_saved import OwnPuzzle, Shelved
from common.foxhunt.puzzle.saved import Sitting
from common.foxhunt.solver.steps import Kind, Step
from common.foxhunt.standings_saved import PUZZLES

from ..stage import Stage
from .foxhunt import click_cell


def deal(stage: Stage[foxhunt.App], number: int, grade: str) -> OwnPuzzleMode:
    """Open a known puzzle as though the Game menu had dealt it."""
    app = stage.app
    row = Shelved(app.session.name, False, Sitting(number, grade))
    mode = OwnPuzzleMode(app, OwnPuzzle(app.store, row))
    app.enter(mode)
    stage.wait(lambda: mode.ready)
    return mode


def scenes(stage: Stage[foxhunt.App]) -> Iterator[str]:
    app = stage.app
    name = "Лиса" if app.language.code == "ru" else "Tally-ho"
    app.session.set_name(name)
    PUZZLES.change(app.store.records, name, 0, lambda _old: (12, 95))
    PUZZLES.change(app.store.records, name, 1, lambda _old: (3, 431))

    def light(mode: OwnPuzzleMode, kind: Kind) -> None:
        while isinstance(step := mode.solving.hint(), Step) and step.kind is not kind:
            mode.solving.follow(step)
        stage.tap("F3")

    deal(stage, 1999, "easy")
    yield "puzzle-lesson"
    stage.tap("F3")
    yield "puzzle-lesson-explained"
    mode = deal(stage, 1999, "medium")
    yield "puzzle-new"
    for cell in list(mode.numbers)[:2]:
        click_cell(stage, cell, button=3)
    yield "puzzle-selection"
    light(mode, Kind.TWO_CLUES)
    yield "puzzle-two-clues"
    stage.tap("F3")
    yield "puzzle-two-clues-explained"
    mode = deal(stage, 1999, "hard")
    yield "puzzle-hard"
    light(mode, Kind.SUPPOSE)
    yield "puzzle-suppose"
    stage.tap("F3")
    yield "puzzle-suppose-explained"
    stage.tap("F3")
    click_cell(stage, min(cell for cell, fox in mode.solving.marks.items() if not fox))
    stage.tap("F3")
    yield "puzzle-wrong-mark"
    stage.tap("F2")
    stage.wait(lambda: "…" not in app.screen.status.text)
    yield "puzzle-dealt-again"
    for cell in sorted(deal(stage, 7, "medium").solving.puzzle.foxes):
        click_cell(stage, cell)
    stage.tap("Shift_L")
    yield "puzzle-solved"
    stage.choose("&Game", "&Puzzle", "By &number…")
    stage.fill(stage.controls(ttk.Entry)[0], "2027")
    yield "puzzle-by-number"
