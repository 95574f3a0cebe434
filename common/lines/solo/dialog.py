"""New game, Level and Appearance."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from typing import Any

from ...storage.settings import Settings
from ...ui.dialogs.base import Dialog
from ...ui.dialogs.controls import Group
from ...ui.dialogs.layout import Box
from ...ui.dialogs.standard import NumberField
from ...ui.timer import Timer
from ..levels import LEVELS, MIN_RUNS
from ..screen.backdrop import APPEARANCE, Appearance
from ..settings import MIN_RUN, PAUSE_AT_LEVEL_START, SPEED_GROWTH, START_LEVEL
from .saved import Session


def new_game(
    dialog: Dialog, level: int, session: Session, away: bool, deal: Callable[[int], None]
) -> None:
    """`away` says that the player's own game is not the one on the screen."""
    _ = dialog.language
    field = NumberField(dialog, _("&Level:"), level, LEVELS)
    if session.in_progress and away:
        note = _(
            "This also ends your own game, which is waiting with a score of {score}. "
            "To go on with it, choose Game → Back to my game.",
            score=session.own.score,
        )
    elif session.in_progress:
        note = _("This ends the game in progress. Its score goes to Winners, if it is good enough.")
    else:
        note = _("Levels run from 1 to 25. Higher levels have more targets.")
    boxes, reached = [dialog.row(*field.row)], session.game.level
    if session.game.moves and reached != level:
        boxes += [
            dialog.radio(_("The &default level: {n}", n=level), field.variable, str(level)),
            dialog.radio(_("The level &reached: {n}", n=reached), field.variable, str(reached)),
        ]
    body = dialog.column(*boxes, dialog.note(note, width=290, lines=3))
    dialog.show(_("New game"), body, lambda: deal(field.read()))


def edit_level(dialog: Dialog, settings: Settings, applied: Callable[[], None]) -> None:
    _ = dialog.language
    level = NumberField(dialog, _("Default &level:"), settings[START_LEVEL], LEVELS)
    pause = tk.BooleanVar(dialog.canvas, settings[PAUSE_AT_LEVEL_START])
    growth = tk.BooleanVar(dialog.canvas, settings[SPEED_GROWTH])
    min_run = tk.IntVar(dialog.canvas, settings[MIN_RUN])

    def keep() -> None:
        settings[START_LEVEL] = level.read()
        settings[PAUSE_AT_LEVEL_START] = pause.get()
        settings[SPEED_GROWTH] = growth.get()
        settings[MIN_RUN] = min_run.get()
        applied()

    note = _(
        "Speed growth and the shortest line apply from the next game, "
        "or at once if no pair has landed yet."
    )
    body = dialog.column(
        dialog.row(*level.row),
        dialog.check(_("&Pause at the start of each level"), pause),
        dialog.check(_("&Speed growth"), growth),
        Group(dialog, _("Shortest line that burns"), min_run_choice(dialog, min_run)),
        dialog.note(note, width=270, lines=3),
        gap=8,
    )
    dialog.show(_("Level"), body, keep)


def edit_appearance(
    dialog: Dialog, settings: Settings, before: Appearance, preview: Callable[[Appearance], None]
) -> None:
    _, chosen = dialog.language, before
    # A drag moves a slider faster than the picture can be blended.
    redraw = Timer(dialog.canvas, lambda: preview(chosen))
    dialog.cleanups.append(redraw.stop)

    def change(field: str, value: Any) -> None:
        nonlocal chosen
        if getattr(chosen, field) != value:
            chosen = chosen._replace(**{field: value})
            redraw.start(0)

    def slider(text: str, field: str) -> list[Box]:
        return dialog.slider(text, getattr(before, field), partial(change, field))

    def check(text: str, field: str) -> Box:
        variable = tk.BooleanVar(dialog.canvas, getattr(before, field))
        dialog.watch(variable, lambda: change(field, variable.get()))
        return dialog.check(text, variable)

    def keep() -> None:
        for setting, value in zip(APPEARANCE, chosen, strict=True):
            settings[setting] = value
        preview(chosen)

    sliders = [
        slider(_("&Field:"), "field"),
        slider(_("&Boards:"), "boards"),
        slider(_("&Dialogs:"), "dialogs"),
    ]
    body = dialog.column(
        Group(dialog, _("Transparency"), dialog.grid(sliders)),
        check(_("Show the &next pair"), "show_next"),
        check(_("Show the &landing place"), "show_landing"),
        gap=8,
    )
    dialog.show(_("Appearance"), body, keep, undo=lambda: preview(before))


def min_run_choice(dialog: Dialog, variable: tk.IntVar) -> Box:
    return dialog.row(*(dialog.radio(f"&{n}", variable, n) for n in MIN_RUNS), gap=18)
