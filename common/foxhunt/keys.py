"""The actions of Fox Hunt, and their keys."""

from enum import Enum, auto

from ..ui.keyboard.table import WINDOW_KEYS, KeyTable
from .board_keys import BOARD_KEYS


class Command(Enum):
    """An item of the menus or a button. It is greyed unless the mode offers it."""

    REVEAL = auto()
    HINT = auto()
    RADAR = auto()
    REVIEW = auto()
    UNDO = auto()
    REDO = auto()
    CROSS_OUT = auto()
    DESELECT = auto()
    START_TRIAL = auto()
    KEEP_TRIAL = auto()
    DISCARD_TRIAL = auto()
    COPY_RESULT = auto()
    PASTE_CHALLENGE = auto()
    BACK = auto()


class Tab(Enum):
    """A part of the game, and the action that opens it."""

    HUNT = auto()
    TODAY = auto()
    PUZZLES = auto()
    DUEL = auto()


class ReviewAction(Enum):
    """What a key can do in a review."""

    PREVIOUS = auto()
    NEXT = auto()
    PREVIOUS_MISTAKE = auto()
    NEXT_MISTAKE = auto()
    FIRST = auto()
    LAST = auto()
    LEAVE = auto()


def key_table() -> KeyTable:
    return KeyTable(
        {
            **WINDOW_KEYS,
            **BOARD_KEYS,
            Command.HINT: ("F3",),
            Command.RADAR: ("F4",),
            Command.REVIEW: ("F9",),
            Command.UNDO: ("Ctrl+Z",),
            Command.REDO: ("Ctrl+Y",),
            Command.DESELECT: ("Escape",),
            Command.START_TRIAL: ("T",),
            Command.KEEP_TRIAL: ("K",),
            Command.DISCARD_TRIAL: ("D",),
            Command.PASTE_CHALLENGE: ("Ctrl+V",),
            Tab.HUNT: ("Ctrl+1",),
            Tab.TODAY: ("Ctrl+2",),
            Tab.PUZZLES: ("Ctrl+3",),
            Tab.DUEL: ("Ctrl+4",),
            ReviewAction.PREVIOUS: ("Left",),
            ReviewAction.NEXT: ("Right", "space"),
            ReviewAction.PREVIOUS_MISTAKE: ("Up",),
            ReviewAction.NEXT_MISTAKE: ("Down",),
            ReviewAction.FIRST: ("Home",),
            ReviewAction.LAST: ("End",),
            ReviewAction.LEAVE: ("Escape",),
        }
    )
