"""The screens of puzzles."""

from collections.abc import Iterator
from tkinter import ttk

from common.foxhunt import app as foxhunt
from common.foxhunt.parts_saved import PUZZLE_RESULTS, PuzzleResults
from common.foxhunt.puzzle.mode import PuzzleMode
from common.foxhunt.puzzles import ALL_GRADES
from common.foxhunt.solver.steps import Kind, Step

from ..stage import Stage
from .foxhunt import click_cell


def deal(stage: Stage[foxhunt.App], number: int, grade: str) -> PuzzleMode:
    """Open a known puzzle as though New puzzle had dealt it."""
    stage.app.open_puzzle(number, ALL_GRADES.index(grade))
    mode = stage.app.mode
    assert isinstance(mode, PuzzleMode)
    stage.wait(lambda: mode.ready)
    return mode


def scenes(stage: Stage[foxhunt.App]) -> Iterator[str]:
    app = stage.app
    app.session.set_name("Лиса" if app.language.code == "ru" else "Tally-ho")
    PUZZLE_RESULTS.change(app.players.current, 0, lambda _old: PuzzleResults(12, 95))
    PUZZLE_RESULTS.change(app.players.current, 1, lambda _old: PuzzleResults(3, 431))

    def light(mode: PuzzleMode, kind: Kind) -> None:
        while isinstance(step := mode.solving.hint(), Step) and step.kind is not kind:
            mode.solving.follow(step)
        stage.tap("F3")

    deal(stage, 1999, "easy")
    stage.tap("F3")
    yield "puzzle-one-clue"
    stage.tap("F3")
    yield "puzzle-one-clue-explained"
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
    stage.click(app.screen.panel.nametowidget("buttons1.button2"))
    yield "puzzle-discard"
    stage.tap("Escape", "F2")
    stage.wait(lambda: "…" not in app.screen.status.text)
    yield "puzzle-dealt-again"
    for cell in sorted(deal(stage, 7, "medium").solving.puzzle.foxes):
        click_cell(stage, cell)
    stage.tap("Shift_L")
    yield "puzzle-solved"
    stage.choose("&Game", "&Go to", "&Numbered game…")
    stage.fill(stage.controls(ttk.Entry)[0], "2027")
    yield "puzzle-by-number"
