"""Where things lie on the screen, in pixels at 100%, and the colours that the boards share."""

from enum import Enum, auto
from typing import NamedTuple

from ..well import HEIGHT, WIDTH

Box = tuple[int, int, int, int]  # left, top, right, bottom

SCREEN = (600, 450)
CELL = 26
FIREWORKS_MS = 8000

GOLD = "#ffd850"  # titles and figures
PALE = "#c8d0e0"  # remarks
LIT = "#b0e8b0"  # a button that stays down, and good news


class Layout(NamedTuple):
    """The places of a view's fields and boards. The backdrop has a panel behind each."""

    fields: tuple[Box, ...]
    boards: tuple[Box, ...] = ()
    next_boards: tuple[Box, ...] = ()  # these are there only while the next pair is shown


class Click(Enum):
    """What a click can hit in any view."""

    BANNER = auto()
    PLAYER = auto()  # the name of the current player
    ELSEWHERE = auto()


def field_box(left: int, top: int) -> Box:
    return left, top, left + WIDTH * CELL, top + HEIGHT * CELL


FIELD = field_box(196, 17)
SCORE_BOARD = (14, 293, 182, 433)
GOAL_BOARD = (14, 17, 182, 75)
SHORT_GOAL_BOARD = (14, 17, 182, 53)  # without the score to beat
MUSIC_BOARD = (418, 293, 586, 433)
NEXT_BOARD = (418, 17, 586, 75)
