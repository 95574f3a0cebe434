"""The trail: its map, the lesson of each chapter, a trial, and its end."""

from collections.abc import Iterator
from functools import partial

from common.foxhunt import app as foxhunt
from common.foxhunt.keys import Tab
from common.foxhunt.parts_saved import TRAIL, TrailResult
from common.foxhunt.puzzle.mode import PuzzleMode
from common.foxhunt.solver.steps import Kind, Step
from common.foxhunt.trail.view import MapPanel

from ..stage import Stage
from .foxhunt import click_cell, click_tab


def open_map(stage: Stage[foxhunt.App]) -> MapPanel:
    click_tab(stage, Tab.PUZZLES)
    stage.click(stage.app.screen.panel.nametowidget("choices.choice0"))
    panel = stage.app.screen.panel
    assert isinstance(panel, MapPanel)
    return panel


def open_stop(stage: Stage[foxhunt.App], number: int) -> PuzzleMode:
    """Click the puzzle with this number on the map."""
    view = open_map(stage).map
    stage.click(view, view.middle(number - 1))
    mode = stage.app.mode
    assert isinstance(mode, PuzzleMode)
    stage.wait(lambda: mode.ready)
    return mode


def follow(stage: Stage[foxhunt.App], step: Step) -> None:
    """Make a step's marks by hand."""
    for cell in sorted(step.empty):
        click_cell(stage, cell, button=3)
    for cell in sorted(step.foxes):
        click_cell(stage, cell)


def award(stage: Stage[foxhunt.App], solved: int) -> None:
    """Give the player this many of the trail's first puzzles, most of them with a star."""
    for stop in range(solved):
        result = TrailResult(True, stop % 4 != 2)
        TRAIL.change(stage.app.players.current, stop, partial(max, result))


def scenes(stage: Stage[foxhunt.App]) -> Iterator[str]:
    app = stage.app
    app.session.set_name("Лиса" if app.language.code == "ru" else "Tally-ho")
    open_map(stage)
    yield "trail-map-new"
    for chapter in range(1, 7):
        mode = open_stop(stage, 10 * chapter - 9)
        yield f"trail-lesson{chapter}"
        stage.tap("F3")
        seen = set()
        while isinstance(step := mode.tutor.hint, Step):
            sort = step.kind, None in step.clues, chapter == 1 and bool(step.foxes)
            if sort not in seen and (chapter in (1, 4) or sort != (Kind.ONE_CLUE, False, False)):
                seen.add(sort)
                yield f"trail-lesson{chapter}-step{len(seen)}"
            follow(stage, step)
    stage.tap("Shift_L")
    yield "trail-solved"
    open_stop(stage, 41)
    stage.tap("F3", "t")
    yield "trail-lesson5-trial"
    click_cell(stage, (0, 5))
    yield "trail-lesson5-trial-fox"
    for number in ((5, 0), (5, 5)):
        click_cell(stage, number)
    yield "trail-lesson5-trial-failed"
    stage.tap("d")
    yield "trail-lesson5-trial-over"
    mode = open_stop(stage, 45)
    yield "trail-trees"
    while isinstance(step := mode.solving.hint(), Step) and not step.ghost:
        follow(stage, step)
    assert isinstance(step, Step) and step.ghost
    stage.tap("t")
    for cell in (step.ghost, *filter(None, step.clues[:-1])):
        click_cell(stage, cell)
    yield "trail-trial"
    award(stage, 23)
    open_map(stage)
    yield "trail-map"
    award(stage, 59)
    for cell in sorted(open_stop(stage, 60).solving.puzzle.foxes):
        click_cell(stage, cell)
    stage.tap("Shift_L")
    yield "trail-last-solved"
    stage.tap("F2")
    yield "trail-map-finished"
