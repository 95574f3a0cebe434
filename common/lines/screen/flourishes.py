"""What shows on a field for a moment: a dropped pair's trail, and a wave's points.

Both go by the game's own time, so they stand still in a pause and hurry in a fast replay.
"""

import tkinter as tk
from math import ceil

from ...locale.language import Language
from ...ui.theme.look import WHITE, Look, Rectangle
from ...ui.theme.translucency import fade
from ...ui.widgets.canvas_text import Outlined
from ..events import Dropped, WaveBurnt
from .layout import CELL, GOLD

_TRAIL_MS = 180
_TRAIL_HALF_ROWS = 8  # its greatest length
_TRAIL_COLOURS = {"r": "#ff9080", "g": "#a8f080", "b": "#88b8ff"}
_LABEL_MS = 800
_LABEL_RISE = 24


class DropTrail:
    """A translucent streak above each chip of a dropped pair, which shrinks and fades into it."""

    def __init__(self, canvas: tk.Canvas, look: Look, field: Rectangle, under: int) -> None:
        """It is drawn just under the item `under`."""
        self._canvas, self._look, self._field = canvas, look, field
        self._items = [
            canvas.create_image(0, 0, anchor="s", state="hidden", tags="trail") for _chip in (1, 2)
        ]
        for item in self._items:
            canvas.tag_lower(item, under)
        self._shown: tuple[Dropped | None, int] = None, 0

    def show(self, drop: Dropped | None, time_us: int) -> None:
        length = 0
        if drop:
            remaining = max(1 - (time_us - drop.time_us) / (1000 * _TRAIL_MS), 0)
            length = ceil(min(2 * (drop.end.y - drop.start.y), _TRAIL_HALF_ROWS) * remaining)
        if (drop, length) == self._shown:
            return
        self._shown = drop, length
        self._canvas.itemconfigure(self._items[0], state="hidden")
        self._canvas.itemconfigure(self._items[1], state="hidden")
        if drop and length:
            side, (left, top, _right, _bottom) = self._look.px(CELL), self._field
            for item, ((x, y), chip) in zip(self._items, drop.end.chips.items(), strict=True):
                if y == drop.end.y:
                    streak = self._look.made(_streak, chip.colour, length)
                    self._canvas.coords(item, left + (x + 0.5) * side, top + (y + 0.5) * side)
                    self._canvas.itemconfigure(item, image=streak, state="normal")


def _streak(look: Look, colour: str, half_rows: int) -> tk.PhotoImage:
    size = look.px(CELL - 6), half_rows * look.px(CELL) // 2
    return fade(look.root, _TRAIL_COLOURS[colour], 75 - 4 * half_rows, *size)


class WaveLabel:
    """A wave's points, and its number in a chain. They rise from it and outlast its flames."""

    def __init__(
        self, canvas: tk.Canvas, look: Look, _: Language, field: Rectangle, over: int
    ) -> None:
        """They are drawn just over the item `over`."""
        self._look, self._language, self._field = look, _, field
        style = {"font": look.font(bold=True), "tags": ("wave",)}
        self._points = Outlined(canvas, 0, 0, look.px(1.5), fill=GOLD, **style)
        self._chain = Outlined(canvas, 0, 0, look.px(1.2), fill=WHITE, **style)
        for text in (self._chain, self._points):
            canvas.tag_raise(text.item, over)

    def show(self, wave: WaveBurnt | None, points: str, time_us: int, rising: bool) -> None:
        _, look = self._language, self._look
        age = (time_us - wave.time_us) / (1000 * _LABEL_MS) if wave else 1
        if not wave or age >= 1:
            self._points.set("")
            self._chain.set("")
            return
        large = look.font(18, bold=True)
        chain = _("{n}-chain", n=wave.number) if wave.number > 1 else ""
        small = look.font(14, bold=True)
        (left, top, right, bottom), side = self._field, look.px(CELL)
        across, down = wave.centre
        margin = max(large.measure(points), small.measure(chain)) // 2 + look.px(4)
        x = min(max(left + round(across * side), left + margin), right - margin)
        y = min(top + round(max(down, 1.5) * side), bottom - look.px(28 if chain else 13))
        y -= look.px(_LABEL_RISE * (age if rising else 1))
        self._points.shift(x, y)
        self._points.set(points, font=large)
        self._chain.shift(x, y + look.px(17))
        self._chain.set(chain, font=small)
