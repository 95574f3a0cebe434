"""New game, Practice, Level and Appearance."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from typing import Any

from ...dice import GAME_NUMBERS
from ...storage.settings import Settings
from ...ui.dialogs.base import Dialog
from ...ui.dialogs.controls import Group, Text
from ...ui.dialogs.layout import Box
from ...ui.dialogs.standard import NumberField, play_answers
from ...ui.timer import Timer
from ..levels import LEVELS, MIN_RUNS, SPEED_NAMES
from ..screen.backdrop import APPEARANCE, Appearance
from ..settings import MIN_RUN, PAUSE_AT_LEVEL_START, SPEED, SPEED_GROWTH, START_LEVEL
from .saved import SavedSolo


def new_game(
    dialog: Dialog,
    level: int,
    solo: SavedSolo,
    is_on_screen: bool,
    deal: Callable[[int], None],
    change_player: Callable[[], object] | None,
) -> None:
    """`is_on_screen` says whether the player is looking at the game that this would end.

    With `change_player` it says whose turn it is, so that nobody ends another's game by mistake.
    """
    _, reached = dialog.language, solo.game.level
    field = NumberField(dialog, _("&Level:"), level, LEVELS)
    if not solo.in_progress:
        note = _("Levels run from 1 to 25. Higher levels have more targets.")
    elif is_on_screen:
        note = _("This ends the game in progress. Its score goes to Winners if it is high enough.")
    else:
        note = _(
            "This also ends your own game, which is waiting with a score of {score}. "
            "To continue it, choose Game → Back to my game.",
            score=solo.game.score,
        )
    boxes = [dialog.row(*field.row)]
    if solo.game.moves and reached != level:
        boxes += [
            dialog.radio(_("The &default level: {n}", n=level), field.variable, str(level)),
            dialog.radio(_("The level &reached: {n}", n=reached), field.variable, str(reached)),
        ]
    boxes.append(dialog.note(note, width=290, lines=3))
    if change_player:
        playing = Text(
            dialog, _("Player: {name}", name=solo.player.shown_name), width=170, bold=True
        )
        boxes.append(dialog.row(playing, dialog.button(_("&Change…"), change_player)))

    def keep() -> None:
        dialog.then = partial(deal, field.read())

    dialog.show(_("New game"), dialog.column(*boxes), keep)


def ask_for_practice(
    dialog: Dialog, number: int, level: int, play: Callable[[int, int], object]
) -> None:
    _ = dialog.language
    fields = (
        NumberField(dialog, _("Game &number:"), number, GAME_NUMBERS),
        NumberField(dialog, _("&Level:"), level, LEVELS),
    )
    note = _(
        "In practice you can take moves back and ask for hints. "
        "The score doesn't go to Winners, and your own game will wait."
    )
    dialog.show(
        _("Practice"),
        dialog.column(dialog.grid([f.row for f in fields]), dialog.note(note, width=270, lines=4)),
        keep=lambda: play(*(field.read() for field in fields)),
        answers=play_answers(dialog),
    )


def edit_level(dialog: Dialog, settings: Settings, applied: Callable[[], None]) -> None:
    _ = dialog.language
    level = NumberField(dialog, _("Default &level:"), settings[START_LEVEL], LEVELS)
    pause = tk.BooleanVar(dialog.canvas, settings[PAUSE_AT_LEVEL_START])
    growth = tk.BooleanVar(dialog.canvas, settings[SPEED_GROWTH])
    min_run = tk.IntVar(dialog.canvas, settings[MIN_RUN])
    speed = tk.IntVar(dialog.canvas, settings[SPEED])

    def keep() -> None:
        settings[START_LEVEL] = level.read()
        settings[PAUSE_AT_LEVEL_START] = pause.get()
        settings[SPEED_GROWTH] = growth.get()
        settings[MIN_RUN] = min_run.get()
        settings[SPEED] = speed.get()
        applied()

    note = _(
        "The speed and the line length change from the next game, "
        "or at once if no pair has landed yet."
    )
    start = dialog.row(*level.row), dialog.check(_("&Pause at the start of each level"), pause)
    speeds = [dialog.radio(_(name), speed, value) for value, name in SPEED_NAMES.items()]
    pace = dialog.row(*speeds, gap=12), dialog.check(_("&Speed up with each level"), growth)
    body = dialog.column(
        *start,
        Group(dialog, _("Speed"), dialog.column(*pace)),
        Group(dialog, _("Line length"), min_run_choice(dialog, min_run)),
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
