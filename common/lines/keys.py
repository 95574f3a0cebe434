"""The keys of Lines. Each mode asks the table only for the kinds of action that it knows."""

from collections.abc import Mapping
from enum import Enum, auto

from ..ui.keyboard.table import WINDOW_KEYS, KeyTable
from .events import Action


class Pausing(Enum):
    """What a key can do to the pause."""

    TOGGLE = auto()
    PAUSE = auto()
    RESUME = auto()


class LeftPlayer(Enum):
    """The steering of the left field, when two people share the keyboard."""

    LEFT = Action.LEFT
    RIGHT = Action.RIGHT
    DOWN = Action.DOWN
    ROTATE = Action.ROTATE
    ROTATE_BACK = Action.ROTATE_BACK
    DROP = Action.DROP


class RightPlayer(Enum):
    """The steering of the right field, when two people share the keyboard."""

    LEFT = Action.LEFT
    RIGHT = Action.RIGHT
    DOWN = Action.DOWN
    ROTATE = Action.ROTATE
    ROTATE_BACK = Action.ROTATE_BACK
    DROP = Action.DROP


_KEYS: Mapping[Enum, tuple[str, ...]] = {
    Pausing.TOGGLE: ("Pause", "P"),
    Pausing.PAUSE: ("Escape",),
    Pausing.RESUME: ("Return",),
    Action.LEFT: ("Left",),
    Action.RIGHT: ("Right",),
    Action.DOWN: ("Down",),
    Action.ROTATE: ("Up",),
    Action.DROP: ("space",),
    LeftPlayer.LEFT: ("A",),
    LeftPlayer.RIGHT: ("D",),
    LeftPlayer.DOWN: ("S",),
    LeftPlayer.ROTATE: ("W",),
    LeftPlayer.ROTATE_BACK: ("Q",),
    LeftPlayer.DROP: ("E",),
    RightPlayer.LEFT: ("Left",),
    RightPlayer.RIGHT: ("Right",),
    RightPlayer.DOWN: ("Down",),
    RightPlayer.ROTATE: ("Up",),
    RightPlayer.ROTATE_BACK: (",",),
    RightPlayer.DROP: (".",),
}


def key_table() -> KeyTable:
    return KeyTable({**WINDOW_KEYS, **_KEYS})
