"""The banner across the field: Pause, a new level, the end of the game."""

import tkinter as tk
from collections.abc import Sequence

from ...ui.theme.look import WHITE, Look, draw
from ...ui.theme.translucency import veil
from ...ui.widgets.canvas_text import Outlined, wrap
from ..rules import Game
from ..well import HEIGHT
from .layout import CELL, Box

GOLD = "#ffd850"

_BEST_ROW = 4  # a new level's first pair does not fall so far while its banner shows


class Banner:
    """A translucent band with a title and some lines. It keeps out of the pair's way."""

    def __init__(self, canvas: tk.Canvas, look: Look, field: Box, above: int) -> None:
        """It lies just over the item `above`, and so under any dialog."""
        self._canvas, self._look, self._above = canvas, look, above
        self._box = look.box(field)
        self._tag = f"banner{above}"
        self._words: tuple[str, Sequence[str]] = ("", ())
        self._panel: tk.PhotoImage | None = None
        self._rows = range(0)
        self._placed = False

    def show(self, game: Game, title: str, lines: Sequence[str]) -> None:
        """No title, no banner."""
        if (title, lines) != self._words:
            self.hide()
            self._words = title, lines
            if title:
                self._draw(title, lines)
        if title and (not self._placed or _covers_pair(self._rows, game)):
            rows = _clearest_rows(len(self._rows), game)
            self._canvas.move(self._tag, 0, (rows.start - self._rows.start) * self._look.px(CELL))
            self._rows, self._placed = rows, True

    def hide(self) -> None:
        self._words, self._placed = ("", ()), False
        self._canvas.delete(self._tag)

    def field_changed(self) -> None:
        """Look for the clearest place again when next shown."""
        self._placed = False

    def holds(self, x: int, y: int) -> bool:
        box = self._canvas.bbox(self._tag)
        return bool(box) and box[0] <= x < box[2] and box[1] <= y < box[3]

    def _draw(self, title: str, lines: Sequence[str]) -> None:
        """Draw it over the top rows."""
        canvas, look, tags = self._canvas, self._look, ("banner", self._tag)
        left, field_top, right, _bottom = self._box
        width, pad, top = right - left, look.px(8), field_top + look.px(2)
        y = top + pad
        large, small = look.font(22, bold=True), look.font()
        for texts, font, colour in (([title], large, GOLD), (lines, small, WHITE)):
            for line in (line for text in texts for line in wrap(text, font, width - pad)):
                style = {"fill": colour, "font": font, "anchor": "n", "tags": tags}
                Outlined(canvas, left + width // 2, y, look.line, text=line, **style)
                y += font.metrics("linespace") + look.px(2)
        bottom = y + pad
        self._panel = veil(canvas, "#102060", 35, width, bottom - top)
        panel = canvas.create_image(left, top, image=self._panel, anchor="nw", tags=tags)
        canvas.tag_lower(panel, self._tag)
        draw(canvas, [((left, y, right, y + look.line), GOLD) for y in (top, bottom)], tags)
        canvas.tag_raise(self._tag, self._above)
        self._rows = range((bottom + look.line - field_top) // look.px(CELL) + 1)


def _covers_pair(rows: range, game: Game) -> bool:
    return game.pair is not None and any(y in rows for _x, y in game.pair.chips)


def _clearest_rows(count: int, game: Game) -> range:
    """The rows where a banner hides the fewest chips, and never the pair."""
    landing = game.pair.dropped(game.well).chips if game.pair else {}

    def harm(rows: range) -> tuple[bool, int, int]:
        hidden = sum(y in rows for _x, y in game.well.chips | landing)
        return _covers_pair(rows, game), hidden, abs(rows.start - _BEST_ROW)

    return min((range(top, top + count) for top in range(HEIGHT - count + 1)), key=harm)
