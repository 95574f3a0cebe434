"""Canvas text that is readable on any picture, and functions that wrap or shorten text."""

import re
import tkinter as tk
from bisect import bisect_left
from tkinter.font import Font
from typing import Any

from ..theme.look import BLACK, FACE

BACKING = "backing"  # the tag of edges and plates

_AROUND = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


class Caption:
    """A text item. `options` are those of the canvas's `create_text`."""

    def __init__(self, canvas: tk.Canvas, x: int, y: int, **options: Any) -> None:
        self.item = canvas.create_text(x, y, **options)
        self._canvas = canvas
        self._shown = options
        self._texts = [self.item]
        self._offset = 0, 0

    def set(self, text: str, **options: Any) -> None:
        """Does nothing if nothing changes, since each change is a repaint."""
        if (wanted := self._shown | options | {"text": text}) != self._shown:
            self._shown = wanted
            self._canvas.itemconfigure(self.item, text=text, **options)
            options.pop("fill", None)  # an edge keeps its own colour
            for edge in self._texts[1:]:
                self._canvas.itemconfigure(edge, text=text, **options)
            self._changed()

    def shift(self, x: int, y: int) -> None:
        """Offset the caption from its original position."""
        if (x, y) != self._offset:
            for item in self._texts:
                self._canvas.move(item, x - self._offset[0], y - self._offset[1])
            self._offset = x, y
            self._changed()

    def _changed(self) -> None:
        pass


class Outlined(Caption):
    """Light text with a black edge, for a line or two on any picture."""

    def __init__(self, canvas: tk.Canvas, x: int, y: int, edge: int, **options: Any) -> None:
        super().__init__(canvas, x, y, **options)
        self._edge = edge
        self._changed()

    def _changed(self) -> None:
        """The edge is eight black copies. A launch is quicker for not making them until needed."""
        if self._edge and self._shown.get("text") and len(self._texts) == 1:
            canvas, edge, (x, y) = self._canvas, self._edge, self._canvas.coords(self.item)
            tags = (*self._shown.get("tags", ()), BACKING)
            black = self._shown | {"fill": BLACK, "tags": tags}
            # Tkinter's own create_text would convert the same options eight times over.
            options = [part for name, value in black.items() for part in (f"-{name}", value)]
            for dx, dy in _AROUND:
                at = x + dx * edge, y + dy * edge
                self._texts.append(int(canvas.tk.call(canvas, "create", "text", *at, *options)))
                canvas.tag_lower(self._texts[-1], self.item)


class Plated(Caption):
    """Dark text on a plate of a dialog's own colour, which shows as the dialog fades."""

    def __init__(self, canvas: tk.Canvas, x: int, y: int, margin: int, **options: Any) -> None:
        tags = (*options["tags"], BACKING)
        self._plate = canvas.create_rectangle(x, y, x, y, fill="", outline="", tags=tags)
        self._margin = margin
        super().__init__(canvas, x, y, anchor="nw", **options)

    def _changed(self) -> None:
        (left, top, right, bottom), margin = self._canvas.bbox(self.item), self._margin
        self._canvas.coords(
            self._plate, left - margin, top - margin, right + margin, bottom + margin
        )
        self._canvas.itemconfigure(self._plate, fill=FACE if self._shown.get("text") else "")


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
        for word in re.split(" (?!—)", paragraph):  # no line may begin with a dash
            longer = f"{lines[-1]} {word}" if lines[-1] else word
            if not lines[-1] or font.measure(longer) <= width:
                lines[-1] = longer
            else:
                lines.append(word)
    if limit and len(lines) > limit:
        lines[limit - 1 :] = [" ".join(lines[limit - 1 :])]
    return [elide(line, font, width) for line in lines]
