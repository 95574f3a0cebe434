"""The actions of Fox Hunt, and their keys."""

from enum import Enum, auto

from ..ui.keyboard.table import WINDOW_KEYS, KeyTable


class Command(Enum):
    """An item of the menus. It is greyed unless the mode offers it."""

    REVEAL = auto()
    HINT = auto()
    RADAR = auto()
    REVIEW = auto()
    UNDO = auto()
    REDO = auto()
    COPY_RESULT = auto()
    BACK = auto()


class BoardAction(Enum):
    """What a key does at the board's cursor."""

    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    PLAY = auto()
    MARK = auto()


class ReviewAction(Enum):
    PREVIOUS = auto()
    NEXT = auto()
    FIRST = auto()
    LAST = auto()
    LEAVE = auto()


CURSOR_STEPS = {
    BoardAction.LEFT: (-1, 0),
    BoardAction.RIGHT: (1, 0),
    BoardAction.UP: (0, -1),
    BoardAction.DOWN: (0, 1),
}


def key_table() -> KeyTable:
    return KeyTable(
        {
            **WINDOW_KEYS,
            Command.HINT: ("F3",),
            Command.RADAR: ("F4",),
            Command.REVIEW: ("F9",),
            Command.UNDO: ("Ctrl+Z",),
            Command.REDO: ("Ctrl+Y",),
            BoardAction.LEFT: ("Left",),
            BoardAction.RIGHT: ("Right",),
            BoardAction.UP: ("Up",),
            BoardAction.DOWN: ("Down",),
            BoardAction.PLAY: ("space", "Return"),
            BoardAction.MARK: ("M",),
            ReviewAction.PREVIOUS: ("Left",),
            ReviewAction.NEXT: ("Right", "space"),
            ReviewAction.FIRST: ("Home",),
            ReviewAction.LAST: ("End",),
            ReviewAction.LEAVE: ("Escape",),
        }
    )
