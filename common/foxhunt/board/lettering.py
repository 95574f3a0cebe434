"""The text that is drawn over a cell's tile: its number or its chance."""

import tkinter as tk
from functools import lru_cache
from typing import NamedTuple

from ...ui.theme.look import BLACK, FACE, WHITE, Look, mix
from ..grid import SIZE
from .cell_looks import Face, Sprite, Tally

# Minesweeper's eight, and then more, since a bearing can reach 35.
_NUMBER_COLOURS = (
    "#0000ff",
    "#007000",
    "#d00000",
    "#000080",
    "#800000",
    "#006c74",
    "#000000",
    "#800080",
    "#984000",
    "#b80070",
    "#585800",
    "#4020c0",
)
_ZERO = "#303038"
_DIMMED = "#747474"
_NEEDS = "#404048"


class Lettering(NamedTuple):
    """One text in a cell. The lengths are those of the classic board at 100%."""

    text: str
    colour: str
    size: int = 18
    bold: bool = True
    across: int = 16
    down: int = 17

    def draw(self, canvas: tk.Canvas, look: Look, x: int, y: int, board: int = SIZE) -> int:
        """Returns the new item. (x, y) is the cell's corner, on a board `board` cells wide."""
        zoom = SIZE / board
        place = x + look.px(self.across * zoom), y + look.px(self.down * zoom)
        font = look.font(round(self.size * zoom), self.bold)
        return canvas.create_text(place, text=self.text, fill=self.colour, font=font)


@lru_cache(maxsize=512)
def letterings(face: Face) -> tuple[Lettering, ...]:
    if face.supposed and face.sprite is None:
        return (Lettering("×?", BLACK, 13, down=16),)
    if face.supposed and face.sprite is Sprite.SMALL_FOX:
        return (Lettering("?", BLACK, 20, True, 24, 20),)
    figure = _number(face, face.number) if face.number is not None else _chance(face)
    if not figure or face.needs is None or face.needs < 0:
        return (figure,) if figure else ()
    colour = figure.colour if face.colours or face.tally is Tally.BROKEN else _NEEDS
    small = Lettering(str(face.needs), colour, 10, False, 25, 23)
    return figure._replace(across=14 if face.tally is not Tally.BROKEN else 16, down=16), small


def number_colour(number: int) -> str:
    return _NUMBER_COLOURS[(number - 1) % len(_NUMBER_COLOURS)] if number else _ZERO


def _number(face: Face, number: int) -> Lettering | None:
    figure = Lettering(str(number), number_colour(number))
    if face.colours:
        figure = figure._replace(colour=BLACK)
    elif face.tally is Tally.BROKEN:
        figure = figure._replace(colour=WHITE)
    elif face.tally is Tally.MET and not face.accent:
        figure = figure._replace(colour=_DIMMED, bold=False)
    elif face.faint:
        figure = figure._replace(colour=mix(figure.colour, FACE, 0.3), size=13, bold=False)
    if face.sprite is Sprite.FOX:  # it fills the cell
        return None
    if face.sprite is Sprite.SMALL_FOX:
        return figure._replace(size=13 - 2 * (number > 9), across=24 - (number > 9), down=24)
    if face.sprite is Sprite.PAW:
        return figure._replace(across=15, down=21 if number > 9 else 18)
    return figure


def _chance(face: Face) -> Lettering | None:
    if face.percent is None:
        return None
    text = f"{face.percent}%" if face.percent < 100 else "100"
    colour = WHITE if face.shaded else BLACK if face.percent or face.colours else "#585858"
    return Lettering(text, colour, 11, bold=False, down=16 if face.sprite is None else 25)
