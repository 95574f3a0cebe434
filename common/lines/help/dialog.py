"""Help: a row of tabs, and a page of text and pictures for each."""

import tkinter as tk
from collections.abc import Callable
from enum import Enum
from functools import partial

from ...locale.language import Language
from ...ui.dialogs.base import Dialog
from ...ui.dialogs.long_text import Heading, LongText, Paragraph, Term, line_pitch
from ...ui.keyboard.table import KeyTable, WindowAction
from ...ui.theme.look import Look
from ..events import Action
from ..keys import Pausing
from ..screen.canvas import Screen
from . import (
    pictures as figures,
    replays as replay_help,
    stages as stage_help,
    versus as versus_help,
)

_PAGE_HEIGHT = 326  # pictures need their room whatever the height of the font

Page = Callable[[Language, Look, KeyTable], list[Paragraph]]


def show_manual(dialog: Dialog, min_run: int, topic: str) -> None:
    assert isinstance(dialog.canvas, Screen)
    _, keys = dialog.language, dialog.canvas.keys_table
    pages: dict[str, Page] = {
        _("&Rules"): partial(_rules, min_run=min_run),
        _("&Chains"): _chains,
        _("&Keys"): _keys,
        _("&Games"): _games,
        _("&Versus"): versus_help.page,
        _("&Stages"): stage_help.page,
        _("R&eplays"): replay_help.page,
        _("&Look and sound"): _look_and_sound,
    }
    title = tk.StringVar(dialog.canvas)
    tabs = dialog.row(*(dialog.tab(text, title, text) for text in pages), gap=2)
    lines = dialog.look.px(_PAGE_HEIGHT) // line_pitch(dialog.look)
    reader = LongText(dialog, width=520, lines=lines)
    dialog.watch(title, lambda: reader.show(pages[title.get()](_, dialog.look, keys)))
    topics = {"versus": _("&Versus"), "stages": _("&Stages"), "replays": _("R&eplays")}
    title.set(topics.get(topic, _("&Rules")))
    dialog.show(_("Rules"), dialog.column(tabs, reader.box, gap=8, align="left"))


def _rules(_: Language, look: Look, _table: KeyTable, min_run: int) -> list[Paragraph]:
    return [
        _(
            "Steer the falling pairs so that {n} or more chips of one colour lie in a row, a "
            "column or a diagonal. Such a line burns, and the chips that stood on it fall.",
            n=min_run,
        ),
        figures.move(look, "...R. ..Rb. .rBG. .GgbB", "gr", x=0, standing=True),
        _(
            "Burn all the targets, the chips with faces, to reach the next level. Clearing level "
            "25 is the absolute victory. The game is lost when the top centre is filled."
        ),
        figures.legend(look),
        Heading(_("Score")),
        _(
            "A burn scores 40 for the shortest line and 20 for each chip beyond it. Lines that "
            "burn together count as one. Options → Level sets the shortest line, from 3 to 6 "
            "chips, and each length has its own table of Winners."
        ),
    ]


def _chains(_: Language, look: Look, _table: KeyTable) -> list[Paragraph]:
    return [
        Heading(_("A pair splits")),
        _("Once a pair has landed, a chip with nothing under it falls on alone."),
        figures.move(look, ".... .B.. .g.R", "rg", x=1),
        Heading(_("A chain")),
        _(
            "All that stood on a burnt chip falls, targets too, and may make a new line. Here the "
            "red line drops a green target into its row. Each wave scores by itself."
        ),
        figures.move(look, ".... .G.. rR.. B.bB G.gG", "rr", x=2),
    ]


def _keys(_: Language, _look: Look, keys: KeyTable) -> list[Paragraph]:
    steering: dict[Enum, str] = {
        Action.LEFT: _("Move the pair left"),
        Action.RIGHT: _("Move the pair right"),
        Action.ROTATE: _("Turn it clockwise"),
        Action.ROTATE_BACK: _("Turn it anticlockwise"),
        Action.DOWN: _("Speed it up"),
        Action.DROP: _("Drop it at once"),
        Pausing.TOGGLE: _("Pause or resume"),
        Pausing.PAUSE: _("Pause the game"),
        Pausing.RESUME: _("Resume; so does a click on the banner"),
    }
    window: dict[Enum, str] = {
        WindowAction.NEW_GAME: _("New game"),
        WindowAction.NUMBERED_GAME: _("Numbered game"),
        WindowAction.RECORDS: _("Winners"),
        WindowAction.PLAY_MUSIC: _("Play the music"),
        WindowAction.STOP_MUSIC: _("Stop the music"),
        WindowAction.PREVIOUS_TUNE: _("The previous tune"),
        WindowAction.NEXT_TUNE: _("The next tune"),
        WindowAction.FULL_SCREEN: _("Full screen on and off"),
        WindowAction.SOUND_EFFECTS: _("Sound effects on and off"),
    }
    return [
        *(
            Term(keys.all_labels(_, action), meaning)
            for action, meaning in (steering | window).items()
            if keys.get(action)
        ),
        _("Options → Keys changes the steering keys, and how fast a held key repeats."),
    ]


def _games(_: Language, _look: Look, _table: KeyTable) -> list[Paragraph]:
    return [
        Heading(_("Winners")),
        _(
            "A game that is lost, won or given up through New game enters Winners, if it is among "
            "the ten best. You can then correct the name. ★ marks an absolute victory. "
            "Game → Import records adds the winners from another copy of the folder."
        ),
        Heading(_("Unfinished games")),
        _("Leave whenever you like: your game will be there, paused, at the next launch."),
        Heading(_("Numbered games")),
        _(
            "A game's number shows when it ends. With the same shortest line it gives the same "
            "fields and pairs on any computer. A game chosen by number is practice and does not "
            "enter Winners; your own game waits under Game → Back to my game."
        ),
        Heading(_("Demo")),
        _(
            "Game → Demo lets the computer play, at a person's pace, until you press a key. "
            "Your own game and Winners stay as they are."
        ),
    ]


def _look_and_sound(_: Language, _look: Look, _table: KeyTable) -> list[Paragraph]:
    return [
        Heading(_("Background")),
        _(
            "View → Background offers twenty pictures, and can bring the next of them with each "
            "new level. View → Appearance sets how much of the picture shows through the field, "
            "the boards and the dialogs."
        ),
        _(
            "A picture of your own fits best at 600×450. A smaller one is repeated, and of a "
            "larger one the top left part shows. PNG and GIF always open. With Pillow installed, "
            "so do JPEG, BMP and WebP, and a large picture can be shrunk to fill the screen."
        ),
        _(
            "View → Appearance can also hide the next pair, and show where a pair would land. "
            "The language, the scale and full screen are in the View menu too."
        ),
        Heading(_("Music")),
        _(
            "The board at the bottom right shows the tune, and has the buttons Play, Stop, "
            "Previous and Next. Options → Music holds the playlist, where you can add tunes of "
            "your own, and the volume of the music and of the sound effects. The music plays on "
            "in a pause."
        ),
        Heading(_("Dialogs")),
        _("“Done” or Enter keeps the changes. A click outside the dialog, or Esc, discards them."),
    ]
