"""Buttons on a board. They are canvas pictures: real widgets would show through every dialog."""

import tkinter as tk
from collections.abc import Hashable
from typing import TypeVar

from ...ui.theme.look import (
    BLACK,
    FACE,
    PRESSED,
    RAISED,
    SHADOW,
    SUNKEN,
    Bevel,
    Look,
    contains,
    copy,
    paint,
)
from ...ui.widgets.canvas_text import Caption
from .layout import LIT, Box

K = TypeVar("K")
Glyph = str | tuple[str, int]

_GLYPH_HEIGHT = 9


class Button:
    """A plate with a text or a glyph.

    A glyph is a sheet's name and one of its columns, or a string in which "<" and ">" stand for
    triangles and "|" for a bar.
    """

    def __init__(
        self, canvas: tk.Canvas, look: Look, box: Box, text: str = "", glyph: Glyph = ""
    ) -> None:
        self._canvas, self._look = canvas, look
        self.box = left, top, right, bottom = look.box(box)
        self.text, self.glyph = text, glyph
        self.enabled = True
        self.lit = False  # It stays down, to show the current choice.
        self.pressed = False
        self.item = canvas.create_image(left, top, anchor="nw")
        self._label = Caption(canvas, (left + right) // 2, (top + bottom) // 2, font=look.font())
        self._drawn: Hashable = None

    def draw(self) -> None:
        """Does nothing if nothing has changed, since each change is a repaint."""
        bevel = PRESSED if self.pressed else SUNKEN if self.lit else RAISED
        if (wanted := (bevel, self.glyph, self.enabled)) == self._drawn:
            return
        self._drawn = wanted
        (left, top, right, bottom), look = self.box, self._look
        plate = look.made(_plate, right - left, bottom - top, *wanted)
        self._canvas.itemconfigure(self.item, image=plate)
        self._label.set(self.text, fill=BLACK if self.enabled else SHADOW)
        sunk = look.line * (bevel is not RAISED)
        self._label.shift(sunk, sunk)


class Buttons(dict[K, Button]):
    """A view's buttons, each under what it stands for. They follow the mouse."""

    pointed: K | None = None
    _pressed: K | None = None

    def point(self, x: int, y: int) -> None:
        under = (key for key, button in self.items() if contains(button.box, x, y))
        self.pointed = next((key for key in under if self[key].enabled), None)
        self.draw()

    def press(self, x: int, y: int) -> bool:
        """Whether a button is there."""
        self.point(x, y)
        self._pressed = self.pointed
        self.draw()
        return self._pressed is not None

    def release(self, x: int, y: int) -> K | None:
        """The button that has been clicked, if any."""
        pressed, self._pressed = self._pressed, None
        self.point(x, y)
        return pressed if pressed == self.pointed else None

    def draw(self) -> None:
        for key, button in self.items():
            button.pressed = key == self._pressed == self.pointed
            button.draw()


def _plate(
    look: Look, width: int, height: int, bevel: Bevel, glyph: Glyph, enabled: bool
) -> tk.PhotoImage:
    picture = look.plate(width, height, LIT if bevel is SUNKEN else FACE, bevel)
    sunk = look.line * (bevel is not RAISED)
    if isinstance(glyph, tuple):
        sprite = look.sprite(*glyph)
        corner = (width - sprite.width()) // 2 + sunk, (height - sprite.height()) // 2 + sunk
        copy(sprite, picture, "-to", *corner)
        return picture
    tall, gap = look.px(_GLYPH_HEIGHT) | 1, look.px(1)
    rising = list(range(1, tall + 1, 2))
    shapes = {"<": rising, ">": rising[::-1], "|": [tall] * look.px(2), " ": []}
    # Each column of pixels is a stroke of some height, centred.
    columns = [n for sign in glyph for n in (*shapes[sign], *[0] * gap)][:-gap]
    left, middle = (width - len(columns)) // 2 + sunk, height // 2 + sunk
    strokes = [
        ((x, middle - n // 2 - 1, x + 1, middle + n // 2), BLACK if enabled else SHADOW)
        for x, n in enumerate(columns, left)
        if n
    ]
    paint(picture, strokes)
    return picture
