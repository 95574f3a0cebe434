"""A sunken counter of red seven-segment digits."""

import tkinter as tk

from .look import BLACK, SUNKEN, Look, draw

_LIT = "#ff2010"
_UNLIT = "#380000"
# The segments of each sign, lettered clockwise from the top; g is the middle one.
_SIGNS = dict(
    zip(
        "0123456789-",
        [
            "abcdef",
            "bc",
            "abdeg",
            "abcdg",
            "bcfg",
            "acdfg",
            "acdefg",
            "abc",
            "abcdefg",
            "abcdfg",
            "g",
        ],
        strict=True,
    )
)
_WIDTH, _HEIGHT, _GAP, _MARGIN = 11, 19, 2, 3


def counter_size(look: Look, digits: int) -> tuple[int, int]:
    margins = 2 * look.px(_MARGIN)
    across = digits * (look.px(_WIDTH) + look.px(_GAP)) - look.px(_GAP)
    return across + margins, look.px(_HEIGHT) + margins


class Counter:
    """Drawn on any canvas, with its top left corner at (x, y)."""

    def __init__(self, canvas: tk.Canvas, look: Look, x: int, y: int, digits: int) -> None:
        self.value: int | None = None
        self._canvas = canvas
        self._text = " " * digits
        width, height = counter_size(look, digits)
        box = (x, y, x + width, y + height)
        draw(canvas, [(box, BLACK), *look.edges(box, SUNKEN[:1])])
        margin, pitch = look.px(_MARGIN), look.px(_WIDTH) + look.px(_GAP)
        shapes = _segments(look)
        self._digits = [
            {
                name: canvas.create_polygon(
                    [(x + margin + place * pitch + u, y + margin + v) for u, v in shape],
                    fill=_UNLIT,
                    outline="",
                )
                for name, shape in shapes.items()
            }
            for place in range(digits)
        ]

    def show(self, value: int) -> None:
        """A value that does not fit shows as the nearest that does."""
        self.value, places = value, len(self._digits)
        text = f"{min(max(value, 1 - 10 ** (places - 1)), 10**places - 1):{places}}"
        for segments, old, new in zip(self._digits, self._text, text, strict=True):
            for name in set(_SIGNS.get(old, "")) ^ set(_SIGNS.get(new, "")):
                lit = name in _SIGNS.get(new, "")
                self._canvas.itemconfigure(segments[name], fill=_LIT if lit else _UNLIT)
        self._text = text


def _segments(look: Look) -> dict[str, list[tuple[int, int]]]:
    """Six mitred bars round the edge and a pointed one across, with a hairline between them."""
    w, h, t, gap = look.px(_WIDTH), look.px(_HEIGHT), look.px(3), look.line
    middle, half = h // 2, t // 2
    top = [(gap, 0), (w - gap, 0), (w - gap - t, t), (gap + t, t)]
    side = [(0, gap), (t, gap + t), (t, middle - half - gap), (0, middle - gap + 1)]
    upper, lower = middle - half, middle - half + t
    return {
        "a": top,
        "b": [(w - x, y) for x, y in side],
        "c": [(w - x, h - y) for x, y in side],
        "d": [(x, h - y) for x, y in top],
        "e": [(x, h - y) for x, y in side],
        "f": side,
        "g": [
            (t - half, middle),
            (t, upper),
            (w - t, upper),
            (w - t + half, middle),
            (w - t, lower),
            (t, lower),
        ],
    }
