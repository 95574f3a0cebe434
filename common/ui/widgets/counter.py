"""A sunken counter of red seven-segment digits."""

import tkinter as tk
from collections.abc import Iterator

from ..theme.look import BLACK, SUNKEN, Look, Rectangle, draw, paint

_LIT = "#ff6848"  # Pure red is too dark to read on black, above all for the colour-blind.
_UNLIT = "#140000"
# The segments of each sign, lettered clockwise from the top; g is the middle one.
_DIGITS = ("abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg")
_SIGNS = {" ": "", "-": "g"} | {str(digit): lit for digit, lit in enumerate(_DIGITS)}
_WIDTH, _HEIGHT, _GAP, _MARGIN = 11, 21, 2, 3


def counter_size(look: Look, digits: int) -> tuple[int, int]:
    margins = 2 * look.px(_MARGIN)
    across = digits * (look.px(_WIDTH) + look.px(_GAP)) - look.px(_GAP)
    return across + margins, look.px(_HEIGHT) + margins


class Counter:
    """A counter drawn on any canvas, with its top left corner at (x, y)."""

    def __init__(self, canvas: tk.Canvas, look: Look, x: int, y: int, digits: int) -> None:
        self.text = "?" * digits
        self._canvas = canvas
        self._look = look
        width, height = counter_size(look, digits)
        box = (x, y, x + width, y + height)
        draw(canvas, [(box, BLACK), *look.edges(box, SUNKEN[:1])])
        margin, pitch = look.px(_MARGIN), look.px(_WIDTH) + look.px(_GAP)
        self._items = [
            canvas.create_image(x + margin + place * pitch, y + margin, anchor="nw")
            for place in range(digits)
        ]

    def show(self, value: int) -> None:
        """A value that does not fit shows as the nearest that does."""
        places = len(self._items)
        text = f"{min(max(value, 1 - 10 ** (places - 1)), 10**places - 1):{places}}"
        for item, old, new in zip(self._items, self.text, text, strict=True):
            if new != old:
                self._canvas.itemconfigure(item, image=self._look.made(_sign, new))
        self.text = text


def _sign(look: Look, sign: str) -> tk.PhotoImage:
    image = look.plate(look.px(_WIDTH), look.px(_HEIGHT), BLACK)
    if sign == "1":  # Its two segments would be a sliver that clings to the next digit.
        left, right, foot = look.px(4), look.px(8), look.px(_HEIGHT) - look.line
        flag = look.px(2), look.px(2), left, look.px(5)
        paint(image, [((left, look.line, right, foot), _LIT), (flag, _LIT)])
    else:
        lit = _SIGNS[sign]
        strips = sorted(_strips(look, lit), key=lambda strip: strip[0] in lit)
        paint(image, [(box, _LIT if name in lit else _UNLIT) for name, box in strips])
    return image


def _strips(look: Look, lit: str) -> Iterator[tuple[str, Rectangle]]:
    """Each segment as strips of one pixel, which shorten to make its slanted ends.

    An end is slanted only where it meets a `lit` segment, or a 7 would look like a 1.
    """
    w, h, thickness, gap = look.px(_WIDTH), look.px(_HEIGHT), 3 * look.scale // 100, look.line
    middle = (h - thickness) // 2
    above = (h - gap) // 2  # The upper segments end here, and the lower ones as far from the foot.
    for n in range(thickness):
        cut = {name: gap + n if name in lit else 0 for name in "abcdef"}
        waist = above - n if "g" in lit else above
        yield "a", (cut["f"], n, w - cut["b"], n + 1)
        yield "d", (cut["e"], h - n - 1, w - cut["c"], h - n)
        for upper, lower, x in (("f", "e", n), ("b", "c", w - n - 1)):
            yield upper, (x, cut["a"], x + 1, waist)
            yield lower, (x, h - waist, x + 1, h - cut["d"])
        point = gap + abs(2 * n + 1 - thickness) // 2
        yield "g", (point, middle + n, w - point, middle + n + 1)
