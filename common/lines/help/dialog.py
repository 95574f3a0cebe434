"""Help: a row of tabs, and a page of text and pictures for each."""

import tkinter as tk
from collections.abc import Callable
from enum import Enum
from functools import partial

from ...locale.language import Language
from ...ui.dialogs.base import Dialog
from ...ui.dialogs.long_text import LongText, Paragraph, Term, line_pitch
from ...ui.keyboard.table import KeyTable, WindowAction
from ...ui.theme.look import Look
from ..events import Action
from ..keys import Pausing
from ..screen.canvas import Screen
from . import more, pictures, stages, versus

_PAGE_HEIGHT = 326  # pictures need their room whatever the height of the font

Page = Callable[[Language, Look, KeyTable], list[Paragraph]]


def show_manual(dialog: Dialog, min_run: int, topic: str) -> None:
    assert isinstance(dialog.canvas, Screen)
    _, keys = dialog.language, dialog.canvas.keys_table
    pages: dict[str, tuple[str, Page]] = {
        "rules": (_("&Rules"), partial(_rules, min_run=min_run)),
        "chains": (_("&Chains"), _chains),
        "keys": (_("&Keys"), _keys),
        "versus": (_("&Versus"), versus.page),
        "stages": (_("&Stages"), stages.page),
        "more": (_("&More"), more.page),
    }
    shown = tk.StringVar(dialog.canvas)
    tabs = dialog.row(
        *(dialog.tab(tab, shown, name) for name, (tab, _page) in pages.items()), gap=2
    )
    lines = dialog.look.px(_PAGE_HEIGHT) // line_pitch(dialog.look)
    reader = LongText(dialog, width=520, lines=lines)
    dialog.watch(shown, lambda: reader.show(pages[shown.get()][1](_, dialog.look, keys)))
    shown.set(topic)
    dialog.show(_("Rules"), dialog.column(tabs, reader.box, gap=8, align="left"))


def _rules(_: Language, look: Look, _table: KeyTable, min_run: int) -> list[Paragraph]:
    return [
        pictures.move(look, "...R. ..Rb. .rBG. .GgbB", "gr", x=0, standing=True),
        _(
            "Line up {n} or more chips of one colour in a row, a column or a diagonal. The line "
            "burns, and the chips that stood on it fall.",
            n=min_run,
        ),
        pictures.legend(look),
        _(
            "The chips with faces are targets. Burn them all to reach the next level, and clear "
            "level 25 for the absolute victory. You lose when chips block the middle of the top "
            "row."
        ),
        _(
            "A line of {n} scores 40 points, and each extra chip adds 20. Lines that burn "
            "together count as one. You can change the line length and the speed in Options → "
            "Level.",
            n=min_run,
        ),
    ]


def _chains(_: Language, look: Look, _table: KeyTable) -> list[Paragraph]:
    return [
        pictures.move(look, ".... .B.. ...R", "rg", x=1),
        _(
            "When a pair lands, a chip with nothing under it breaks off and keeps falling. "
            "Targets are different: they hang in the air, and fall only when the chip under them "
            "burns."
        ),
        pictures.move(look, ".... .G.. rR.. B.bB G.gG", "rr", x=2),
        _(
            "Falling chips can complete another line, which makes a chain. Here the red line "
            "burns, the green target drops into its row, and that burns too. Each line scores "
            "separately."
        ),
    ]


def _keys(_: Language, look: Look, keys: KeyTable) -> list[Paragraph]:
    meanings: dict[Enum, str] = {
        Action.LEFT: _("Move left"),
        Action.RIGHT: _("Move right"),
        Action.ROTATE: _("Rotate right"),
        Action.ROTATE_BACK: _("Rotate left"),
        Action.DOWN: _("Move down"),
        Action.DROP: _("Drop"),
        Pausing.RESUME: _("Start or continue the game"),
        Pausing.PAUSE: _("Pause"),
        Pausing.TOGGLE: _("Pause or continue"),
        WindowAction.NEW_GAME: _("New game"),
        WindowAction.RECORDS: _("Winners"),
        WindowAction.FULL_SCREEN: _("Full screen on and off"),
        WindowAction.SOUND_EFFECTS: _("Sound effects on and off"),
    }
    return [
        pictures.rotation(look),
        *(
            Term(keys.all_labels(_, action), meaning)
            for action, meaning in meanings.items()
            if keys.get(action)
        ),
        _("You can choose other keys in Options → Keys."),
    ]
