"""What shows on a field for a moment: a dropped pair's trail, and a wave's points.

Both go by the game's own time, so they stand still in a pause and hurry in a fast replay.
"""

import tkinter as tk

from ...locale.language import Language
from ...ui.theme.look import WHITE, Look, Rectangle
from ...ui.widgets.canvas_text import Outlined
from ..events import Dropped, WaveBurnt
from .layout import CELL, GOLD

_TRAIL_MS = 180
_TRAIL_ROWS = 5
_TRAIL_COLOURS = {"r": "#ff5840", "g": "#70e840", "b": "#4088ff"}
# Each streak's middle and half its width, in cells, and its share of the trail's length.
_STREAKS = ((0.2, 0.06, 0.55), (0.8, 0.06, 0.7), (0.5, 0.16, 1.0))
_CORE = (0.5, 0.06, 0.6)
_POINTS_MS = 800
_POINTS_RISE = 24


class Trail:
    """Streaks over a pair that was dropped, which shrink into it."""

    def __init__(self, canvas: tk.Canvas, look: Look, field: Rectangle, under: int) -> None:
        """It is drawn just under the item `under`."""
        self._canvas, self._side, self._field = canvas, look.px(CELL), field
        self._items = [
            canvas.create_polygon(0, 0, 0, 0, 0, 0, state="hidden", tags="trail")
            for _streak in range(2 * (len(_STREAKS) + 1))
        ]
        for item in self._items:
            canvas.tag_lower(item, under)
        self._shown: list[int] = []

    def show(self, drop: Dropped | None, time_us: int) -> None:
        streaks = self._streaks(drop, time_us)
        for item in self._shown[len(streaks) :]:
            self._canvas.itemconfigure(item, state="hidden")
        self._shown = self._items[: len(streaks)]
        for item, (corners, colour) in zip(self._shown, streaks, strict=True):
            self._canvas.coords(item, corners)
            self._canvas.itemconfigure(item, fill=colour, state="normal")

    def _streaks(self, drop: Dropped | None, time_us: int) -> list[tuple[list[float], str]]:
        """The corners and the colour of each."""
        side, streaks = self._side, []
        if not drop or drop.end.y == drop.start.y:
            return []
        remaining = 1 - (time_us - drop.time_us) / (1000 * _TRAIL_MS)
        length = min(drop.end.y - drop.start.y, _TRAIL_ROWS) * remaining * side
        for (x, y), chip in drop.end.chips.items():
            if remaining > 0 and y == drop.end.y:
                left, foot = self._field[0] + x * side, self._field[1] + (y + 0.5) * side
                colours = [_TRAIL_COLOURS[chip.colour]] * len(_STREAKS) + [WHITE]
                for (middle, half, share), colour in zip((*_STREAKS, _CORE), colours, strict=True):
                    tip, reach = left + middle * side, half * side
                    top, waist = foot - share * length, foot - share * length / 5
                    corners = [tip, foot, tip - reach, waist, tip, top, tip + reach, waist]
                    streaks.append((corners, colour))
        return streaks


class Points:
    """A wave's points, and its number in a chain. They rise from it and outlast its flames."""

    def __init__(
        self, canvas: tk.Canvas, look: Look, _: Language, field: Rectangle, over: int
    ) -> None:
        """They are drawn just over the item `over`."""
        self._look, self._language, self._field = look, _, field
        self._points = Outlined(canvas, 0, 0, look.px(1.5), fill=GOLD, font=look.font(bold=True))
        self._chain = Outlined(canvas, 0, 0, look.px(1.2), fill=WHITE, font=look.font(bold=True))
        for text in (self._chain, self._points):
            canvas.tag_raise(text.item, over)

    def show(self, wave: WaveBurnt | None, time_us: int) -> None:
        _, look = self._language, self._look
        age = (time_us - wave.time_us) / (1000 * _POINTS_MS) if wave else 1
        if not wave or age >= 1:
            self._points.set("")
            self._chain.set("")
            return
        points, large = f"+{wave.points}", look.font(18, bold=True)
        chain = _("Chain ×{n}", n=wave.number) if wave.number > 1 else ""
        small = look.font(14, bold=True)
        (left, top, right, bottom), side = self._field, look.px(CELL)
        across, down = wave.centre
        margin = max(large.measure(points), small.measure(chain)) // 2 + look.px(4)
        x = min(max(left + round(across * side), left + margin), right - margin)
        y = min(top + round(max(down, 1.5) * side), bottom - look.px(28 if chain else 13))
        y -= look.px(_POINTS_RISE * age)
        self._points.shift(x, y)
        self._points.set(points, font=large)
        self._chain.shift(x, y + look.px(17))
        self._chain.set(chain, font=small)
