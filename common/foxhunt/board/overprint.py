"""What is drawn over a cell's tile: its number or chance, and the pinned lines through it."""

import tkinter as tk
from typing import NamedTuple

from ...ui.theme.look import BLACK, FACE, WHITE, Look, mix
from .cell_looks import Face, Ray, Sprite, Tally
from .tiles import CELL, PIN_COLOURS

# Minesweeper's eight, and then more, since a bearing can reach 35.
_NUMBER_COLOURS = (
    "#0000ff",
    "#007000",
    "#d00000",
    "#000080",
    "#800000",
    "#006c74",
    "#000000",
    "#800080",
    "#984000",
    "#b80070",
    "#585800",
    "#4020c0",
)
_ZERO = "#303038"
_DIMMED = "#8c8c8c"
# A line goes only this far towards the middle of a cell that has something to show.
_STUB = 0.3


class Lettering(NamedTuple):
    """A cell's text. The lengths are those at 100%."""

    text: str
    colour: str
    size: int = 18
    bold: bool = True
    across: int = 16
    down: int = 17


class Overprint(NamedTuple):
    """The text and the lines that are drawn over one cell's tile."""

    figure: Lettering | None = None
    rays: tuple[Ray, ...] = ()
    bare: bool = True  # nothing in the cell is in the way of a line
    thin: bool = False  # the cell is shaded, so its lines matter little

    @classmethod
    def of(cls, face: Face) -> "Overprint":
        figure = _number(face, face.number) if face.number is not None else _chance(face)
        if not face.rays:
            return cls(figure)
        return cls(figure, face.rays, not figure and face.sprite is None, face.shaded)

    def draw(self, canvas: tk.Canvas, look: Look, x: int, y: int) -> list[int]:
        """Returns the new items, for a cell whose top left corner is (x, y)."""
        half = look.px(CELL) // 2
        items = [n for ray in self.rays for n in self._ray(canvas, look, x + half, y + half, ray)]
        if self.bare and not self.thin and len(self.rays) > 1:
            items += self._bead(canvas, look, x + half, y + half)
        if figure := self.figure:
            place = x + look.px(figure.across), y + look.px(figure.down)
            font = look.font(figure.size, figure.bold)
            items.append(canvas.create_text(place, text=figure.text, fill=figure.colour, font=font))
        return items

    def _ray(self, canvas: tk.Canvas, look: Look, x: int, y: int, ray: Ray) -> list[int]:
        """Each pin keeps to a lane of its own, so that two on one line both show."""
        half, lane = look.px(CELL) // 2, (0, 1, -1)[ray.pin]
        if slope := ray.across * ray.down:
            x, y = x + lane * look.px(1.5), y - slope * lane * look.px(1.5)
        else:
            x, y = (x + lane * look.px(3), y) if ray.down else (x, y + lane * look.px(3))
        spans = [(-1.0, 1.0)] if self.bare else [(-1, _STUB - 1), (1 - _STUB, 1)]
        return [
            canvas.create_line(
                [(x + end * half * ray.across, y + end * half * ray.down) for end in span],
                fill=PIN_COLOURS[ray.pin],
                width=look.line if self.thin else look.px(2),
            )
            for span in spans
        ]

    def _bead(self, canvas: tk.Canvas, look: Look, x: int, y: int) -> list[int]:
        """Marks a true crossing, with a dot for each pin: diagonals also cross between cells."""
        dot, gap = look.px(6), look.px(1)
        width = len(self.rays) * (dot + gap) - gap
        left, top, edge = x - width // 2, y - dot // 2, look.px(2)
        box = left - edge, top - edge, left + width + edge - 1, top + dot + edge - 1
        items = [canvas.create_rectangle(box, fill=WHITE, outline=BLACK, width=look.line)]
        for n, ray in enumerate(sorted(self.rays)):
            start, colour = left + n * (dot + gap), PIN_COLOURS[ray.pin]
            box = start, top, start + dot, top + dot
            items.append(canvas.create_rectangle(box, fill=colour, outline=""))
        return items


def number_colour(number: int) -> str:
    return _NUMBER_COLOURS[(number - 1) % len(_NUMBER_COLOURS)] if number else _ZERO


def _number(face: Face, number: int) -> Lettering | None:
    figure = Lettering(str(number), number_colour(number))
    if face.tally is Tally.EXCEEDED:
        figure = figure._replace(colour=WHITE)
    elif face.tally is Tally.MET and not face.accent:
        figure = figure._replace(colour=_DIMMED, bold=False)
    elif face.faint:
        figure = figure._replace(colour=mix(figure.colour, FACE, 0.3), size=13, bold=False)
    if face.sprite is Sprite.FOX:  # it fills the cell
        return None
    if face.sprite is Sprite.SMALL_FOX:
        return figure._replace(size=13 - 2 * (number > 9), across=24 - (number > 9), down=24)
    if face.sprite is Sprite.PAW:
        return figure._replace(across=15, down=21 if number > 9 else 18)
    return figure


def _chance(face: Face) -> Lettering | None:
    if face.percent is None:
        return None
    text = f"{face.percent}%" if face.percent < 100 else "100"
    colour = WHITE if face.shaded else BLACK if face.percent else "#585858"
    return Lettering(text, colour, 11, bold=False, down=16 if face.sprite is None else 25)
