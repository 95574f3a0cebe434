"""The banner across the field: Pause, a new level, the end of the game."""

import tkinter as tk
from collections.abc import Collection, Sequence
from enum import Enum

from ...ui.theme.look import WHITE, Look, contains, draw
from ...ui.theme.translucency import veil
from ...ui.widgets.canvas_text import Outlined, wrap
from ..well import HEIGHT, Cell
from .layout import CELL, GOLD, Box

_BEST_ROW = 4  # a new level's first pair does not fall so far while its banner shows
_TRANSPARENCY = 35
_TITLE_SIZES = (22, 18)


class Tone(Enum):
    """What a banner announces, as the colours of its panel, its title and its lines.

    All but PLAIN are for the end of a game: they are opaque, and always start at the same row.
    A win is dark on light and a loss is light on dark, so they differ in greyscale too.
    """

    PLAIN = "#102060", GOLD, WHITE
    DRAWN = "#283878", WHITE, WHITE
    WON = "#ffe070", "#8a2800", "#201000"
    LOST = "#401014", "#ff9080", WHITE


class Banner:
    """A translucent band with a title and some lines.

    It lies over all that the canvas had when it was made, and so under any dialog.
    """

    def __init__(self, canvas: tk.Canvas, look: Look, field: Box) -> None:
        self._canvas, self._look, self._box = canvas, look, look.box(field)
        self._layer = canvas.create_line(0, 0, 0, 0, state="hidden")
        self._tag = f"banner{field[0]},{field[1]}"  # Tk never frees a tag, so each place has one
        self._content: tuple[str, Sequence[str], Tone] | None = None
        self._panel: tk.PhotoImage | None = None
        self._rows = range(0)
        self._placed = False

    def show(
        self,
        title: str,
        lines: Sequence[str],
        tone: Tone,
        never_over: Collection[Cell],
        rather_not_over: Collection[Cell],
    ) -> None:
        """A plain banner stays where it is for as long as it covers none of `never_over`."""
        if (title, lines, tone) != self._content:
            self.hide()
            self._content = title, lines, tone
            self._draw(title, lines, tone)
        if tone is not Tone.PLAIN:
            never_over = rather_not_over = ()
        if not self._placed or _covered(self._rows, never_over):
            rows = _clearest_rows(len(self._rows), never_over, rather_not_over)
            self._canvas.move(self._tag, 0, (rows.start - self._rows.start) * self._look.px(CELL))
            self._rows, self._placed = rows, True

    def hide(self) -> None:
        if self._content:
            self._content, self._panel, self._placed = None, None, False
            self._canvas.delete(self._tag)

    def rise(self) -> int:
        """Lie over all that the canvas has now. Returns an item that lies just under the banner."""
        self._canvas.tag_raise(self._layer)
        self._canvas.tag_raise(self._tag)
        return self._layer

    def field_changed(self) -> None:
        """Look for the clearest place again when next shown."""
        self._placed = False

    def holds(self, x: int, y: int) -> bool:
        box = self._canvas.bbox(self._tag)
        return bool(box) and contains(box, x, y)

    def _draw(self, title: str, lines: Sequence[str], tone: Tone) -> None:
        """Draw it over the top rows."""
        (panel_colour, title_colour, text_colour), opaque = tone.value, tone is not Tone.PLAIN
        canvas, look, tags = self._canvas, self._look, ("banner", self._tag)
        left, field_top, right, _bottom = self._box
        width, pad, top = right - left, look.px(8), field_top + look.px(2)
        y = top + pad
        for size in _TITLE_SIZES:
            if (large := look.font(size, bold=True)).measure(title) <= width - pad:
                break
        for texts, font, colour, room in (
            ([title], large, title_colour, width - pad),
            (lines, look.font(), text_colour, width - 2 * pad),
        ):
            for line in (line for text in texts for line in wrap(text, font, room)):
                style = {"fill": colour, "font": font, "anchor": "n", "tags": tags}
                edge = 0 if opaque else look.line
                Outlined(canvas, left + width // 2, y, edge, text=line, **style)
                y += font.metrics("linespace") + look.px(2)
        bottom = y + pad
        self._panel = veil(
            canvas, panel_colour, 0 if opaque else _TRANSPARENCY, width, bottom - top
        )
        panel = canvas.create_image(left, top, image=self._panel, anchor="nw", tags=tags)
        canvas.tag_lower(panel, self._tag)
        draw(canvas, [((left, y, right, y + look.line), title_colour) for y in (top, bottom)], tags)
        canvas.tag_raise(self._tag, self._layer)
        self._rows = range((bottom + look.line - field_top) // look.px(CELL) + 1)


def _covered(rows: range, cells: Collection[Cell]) -> int:
    return sum(y in rows for _x, y in cells)


def _clearest_rows(count: int, never: Collection[Cell], rather_not: Collection[Cell]) -> range:
    def harm(rows: range) -> tuple[int, int, int]:
        return _covered(rows, never), _covered(rows, rather_not), abs(rows.start - _BEST_ROW)

    return min((range(top, top + count) for top in range(HEIGHT - count + 1)), key=harm)
