"""The keys that work the board in every mode."""

from collections.abc import Mapping
from enum import Enum, auto


class BoardAction(Enum):
    """What a key can do on the board."""

    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    SWEEP_LEFT = auto()  # as a drag with the right button
    SWEEP_RIGHT = auto()
    SWEEP_UP = auto()
    SWEEP_DOWN = auto()
    PLAY = auto()  # as a left click
    MARK = auto()  # as a right click
    CROSS_SIGHT = auto()  # as a middle click


BOARD_KEYS: Mapping[Enum, tuple[str, ...]] = {
    BoardAction.LEFT: ("Left",),
    BoardAction.RIGHT: ("Right",),
    BoardAction.UP: ("Up",),
    BoardAction.DOWN: ("Down",),
    BoardAction.SWEEP_LEFT: ("Ctrl+Left",),
    BoardAction.SWEEP_RIGHT: ("Ctrl+Right",),
    BoardAction.SWEEP_UP: ("Ctrl+Up",),
    BoardAction.SWEEP_DOWN: ("Ctrl+Down",),
    BoardAction.PLAY: ("space", "Return"),
    BoardAction.MARK: ("M",),
    BoardAction.CROSS_SIGHT: ("X",),
}
