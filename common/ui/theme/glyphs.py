"""The small opaque pictures of the classic controls, drawn afresh for each scale."""

import tkinter as tk
from math import hypot

from .look import BLACK, FACE, SUNKEN, Bevel, Look, paint, rgb


def checkbox(look: Look, fill: str, tick: str | None) -> tk.PhotoImage:
    side = look.px(13)
    image = look.plate(side, side, fill, SUNKEN)
    if tick:
        span, thickness = look.px(7), look.px(3)
        start, knee = (side - span) // 2, span * 5 // 14
        tops = [start + span - thickness - abs(x - knee) for x in range(span)]
        paint(
            image,
            [((x, y, x + 1, y + thickness), tick) for x, y in enumerate(tops, start)],
        )
    return image


def radio(look: Look, fill: str, dot: str | None) -> tk.PhotoImage:
    side = look.px(12)
    radius = side / 2

    def colour(x: float, y: float) -> str:
        distance = hypot(x, y)
        ring = int((radius + 0.1 - distance) // look.line)
        if ring < 0:
            return FACE
        if ring < len(SUNKEN):
            return SUNKEN[ring][x + y >= 0]
        return dot if dot and distance < radius / 3 else fill

    steps = [n + 0.5 - radius for n in range(side)]
    pixels = b"".join(rgb(colour(x, y)) for y in steps for x in steps)
    return tk.PhotoImage(master=look.root, data=b"P6 %d %d 255\n" % (side, side) + pixels)


def arrow(
    look: Look, size: tuple[int, int], bevel: Bevel, direction: str, colour: str = BLACK
) -> tk.PhotoImage:
    """A button with a triangle that points up, down, left or right."""
    image = look.plate(*size, FACE, bevel)
    upright = direction in ("up", "down")
    across, along = size if upright else size[::-1]
    rows = min(look.px(4), along // 3)
    for row in range(rows):
        half = row if direction in ("up", "left") else rows - 1 - row
        a, b = (across - 1) // 2 - half, (along - rows) // 2 + row
        c, d = a + 2 * half + 1, b + 1
        paint(image, [((a, b, c, d) if upright else (b, a, d, c), colour)])
    return image


def cross(look: Look, bevel: Bevel) -> tk.PhotoImage:
    """The close button of a title bar."""
    image = look.plate(look.px(16), look.px(14), FACE, bevel)
    left, top, rows, stroke = look.px(4), look.px(3), look.px(7), look.px(2)
    for row in range(rows):
        columns = (left + row - stroke // 2 + 1, left + rows - row - stroke // 2)
        paint(image, [((x, top + row, x + stroke, top + row + 1), BLACK) for x in columns])
    return image
