"""Layout on a canvas. Every box knows its measured size, and is put in place once."""

import tkinter as tk
from collections.abc import Sequence
from typing import Literal

Align = Literal["left", "centre", "right", "fill"]


class Box:
    """Empty space, and the base of every other box."""

    def __init__(self, width: int = 0, height: int = 0) -> None:
        self.width = width
        self.height = height

    def put(self, x: int, y: int, width: int) -> None:
        """Move to (x, y). `width` is more than the box's own only when it should stretch."""


class Piece(Box):
    """The canvas items with these `tags`, drawn from the corner (x, y)."""

    def __init__(self, canvas: tk.Canvas, tags: tuple[str, ...], width: int, height: int) -> None:
        super().__init__(width, height)
        self.canvas = canvas
        self.tags = tags
        self.x = self.y = 0

    def put(self, x: int, y: int, width: int) -> None:
        self.canvas.move(self.tags[0], x - self.x, y - self.y)
        self.x, self.y = x, y

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height


class GridBox(Box):
    """A box that holds rows of boxes, lined up in columns.

    `align` has an entry for each column. Its last entry also serves any further columns.
    """

    def __init__(
        self,
        rows: Sequence[Sequence[Box]],
        gaps: tuple[int, int],
        align: Sequence[Align] = ("left",),
        top: bool = False,
    ) -> None:
        self._rows = rows
        self._gaps = gaps
        self._align = align
        self._top = top
        self._widths = [max(box.width for box in column) for column in zip(*rows, strict=True)]
        self._heights = [max(box.height for box in row) for row in rows]
        super().__init__(
            sum(self._widths) + gaps[0] * (len(self._widths) - 1),
            sum(self._heights) + gaps[1] * (len(rows) - 1),
        )

    def put(self, x: int, y: int, width: int) -> None:
        widths = [*self._widths[:-1], self._widths[-1] + width - self.width]
        for row, height in zip(self._rows, self._heights, strict=True):
            left = x
            for column, (box, room) in enumerate(zip(row, widths, strict=True)):
                align, spare = self._align[min(column, len(self._align) - 1)], room - box.width
                box.put(
                    left + {"centre": spare // 2, "right": spare}.get(align, 0),
                    y if self._top else y + (height - box.height) // 2,
                    room if align == "fill" else box.width,
                )
                left += room + self._gaps[0]
            y += height + self._gaps[1]
