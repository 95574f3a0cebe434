"""Text on a canvas: outlined so that it reads on any picture, and cut to fit."""

import tkinter as tk
from bisect import bisect_left
from tkinter.font import Font
from typing import Any

_AROUND = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


class Caption:
    """A text item, over copies of itself in the colour `halo` at each distance in `reach`."""

    def __init__(
        self,
        canvas: tk.Canvas,
        x: int,
        y: int,
        fill: str,
        halo: str,
        reach: tuple[int, ...],
        tags: tuple[str, ...] = (),
        **options: Any,
    ) -> None:
        self._canvas = canvas
        self._shown: dict[str, Any] = options
        self._offset = 0, 0
        self._copies = [
            canvas.create_text(x + dx * n, y + dy * n, fill=halo, tags=(*tags, "halo"), **options)
            for n in reach
            for dx, dy in _AROUND
        ]
        self.item = canvas.create_text(x, y, fill=fill, tags=tags, **options)

    def set(self, text: str, **options: Any) -> None:
        """Does nothing if nothing changes, since each change is a repaint."""
        wanted = self._shown | options | {"text": text}
        if wanted != self._shown:
            self._shown = wanted
            for item in (*self._copies, self.item):
                self._canvas.itemconfigure(item, text=text, **options)

    def shift(self, x: int, y: int) -> None:
        """Stand this far from where the caption would be without any shift."""
        if (x, y) != self._offset:
            for item in (*self._copies, self.item):
                self._canvas.move(item, x - self._offset[0], y - self._offset[1])
            self._offset = x, y

    def set_colour(self, fill: str) -> None:
        self._canvas.itemconfigure(self.item, fill=fill)


def elide(text: str, font: Font, width: int) -> str:
    """`text`, or as much of its start as fits with an ellipsis."""
    if len(text) <= width and font.measure(text) <= width:
        return text
    lengths = range(1, min(len(text), width))
    return (
        text[: bisect_left(lengths, True, key=lambda n: font.measure(text[:n] + "…") > width)] + "…"
    )


def wrap(text: str, font: Font, width: int, limit: int | None = None) -> list[str]:
    """Lines of at most `width`. With a `limit` to their number, the last one is elided."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        lines.append("")
        for word in paragraph.split(" "):
            longer = f"{lines[-1]} {word}" if lines[-1] else word
            if not lines[-1] or font.measure(longer) <= width:
                lines[-1] = longer
            else:
                lines.append(word)
    if limit and len(lines) > limit:
        lines[limit - 1 :] = [" ".join(lines[limit - 1 :])]
    return [elide(line, font, width) for line in lines]
