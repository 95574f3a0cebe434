"""Chips, targets, landing places and flames for Lines, and its icon."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image

from .sketch import Point, Sketch, Stencil, mirrored, united, without

CELL = 26
_MIDDLE = CELL / 2
_INK = "#0a0814"
_LEVELS_PER_UNIT = 32  # of the chart of depths

# The left half of a target's face, close to whole pixels at 100%.
_EYE = "6 7.6, 12 10.4, 12 14, 9 14, 5.4 14 6 7.6"
_GRIN = "13 16.2, 8.6 16, 9.6 19.2 13 19.2"


class _Kind(NamedTuple):
    """A colour of chip. Its shape is a square with rounded corners, perhaps set on one of them."""

    dark: str
    body: str
    light: str
    half_side: float
    corner: float
    on_corner: bool
    shine: tuple[float, float, float, float, float]  # the highlight, as for Sketch.oval

    def depth(self, x: float, y: float) -> float:
        """How far inside the shape's edge a point of the cell is."""
        x, y = x - _MIDDLE, y - _MIDDLE
        if self.on_corner:
            x, y = (x + y) / math.sqrt(2), (x - y) / math.sqrt(2)
        straight = self.half_side - self.corner
        x, y = abs(x) - straight, abs(y) - straight
        return self.corner - math.hypot(max(x, 0), max(y, 0)) - min(max(x, y), 0)


_RED = _Kind("#780010", "#ff2c28", "#ffb080", 12.2, 12.2, False, (9.6, 7.8, 4.4, 2.7, 35))
_GREEN = _Kind("#0c7414", "#50e028", "#ecff90", 10.6, 4.8, True, (10.2, 8.8, 4.8, 1.9, 45))
_BLUE = _Kind("#08107c", "#1848f4", "#58c0ff", 12, 4.6, False, (9.4, 6.4, 4.6, 1.8, 8))


class _Cell(Sketch):
    """A sketch of one cell, with a chip's shape at hand."""

    def __init__(self, kind: _Kind, pixels: int) -> None:
        super().__init__(pixels, CELL)
        self.kind = kind
        self.outline = max(self.pixel, 0.7)
        self._depths = self.chart(lambda x, y: kind.depth(x, y) * _LEVELS_PER_UNIT)

    def inset(self, depth: float) -> Stencil:
        """The shape, less a margin of this depth."""
        return self._depths.point(lambda level: 255 * (level > depth * _LEVELS_PER_UNIT))

    def blank(self, colour: str) -> Stencil:
        """Paint the outlined shape in a flat colour, and return the part inside the outline."""
        face = self.inset(self.outline)
        self.paint(_INK, self.inset(0))
        self.paint(colour, face)
        return face

    def stars(self, count: int, orbit: float, rays: int, tip: float, notch: float) -> Stencil:
        """Stars spaced evenly round the centre, the first at twelve o'clock."""
        stars = []
        for index in range(count):
            centre = _on_dial((_MIDDLE, _MIDDLE), orbit, index / count)
            corners = (
                _on_dial(centre, notch if step % 2 else tip, step / rays / 2)
                for step in range(2 * rays)
            )
            stars.append(self.shape(",".join(f"{x} {y}" for x, y in corners)))
        return mirrored(united(*stars))


def sheet(pixels: int) -> list[list[Image.Image]]:
    """For red, green and blue: chip, target, landing place and four frames of burning."""
    return [list(_row(_Cell(kind, pixels))) for kind in (_RED, _GREEN, _BLUE)]


def icon(pixels: int) -> Image.Image:
    """A heap of the three chips."""
    picture = Image.new("RGBA", (pixels, pixels))
    heap = ((_GREEN, 0.64, 0.5, 0), (_BLUE, 0.52, 1, 1), (_RED, 0.56, 0, 1))
    for kind, share, across, down in heap:
        cell = _Cell(kind, round(pixels * share))
        cell.outline = max(0.7 * cell.pixel, 0.7)  # a whole pixel would swallow the smallest chips
        _chip(cell)
        room = pixels - cell.pixels
        picture.alpha_composite(cell.finish(), (round(room * across), round(room * down)))
    return picture


def _row(cell: _Cell) -> Iterator[Image.Image]:
    for paint in (_chip, _target, _landing_place, _flash, _burst, _sparks, _embers):
        paint(cell)
        yield cell.cut_out()


def _chip(cell: _Cell) -> None:
    """A boiled sweet: light enters at the top left and glows at the bottom right."""
    kind = cell.kind
    face = cell.blank(kind.dark)
    cell.paint(kind.body, cell.blurred(cell.inset(2), 1.1), face)
    glow = cell.blurred(cell.oval(15.5, 20, 7, 4, 25), 2)
    cell.paint(kind.light, glow, cell.blurred(cell.inset(2.2), 0.5), opacity=0.85)
    sheen = cell.oval(10, 3, 15, 10.5, 20)
    cell.paint("white", sheen, cell.inset(2.4), cell.ramp(17, 0), opacity=0.4)
    cell.paint("white", cell.blurred(cell.oval(*kind.shine), 0.35), cell.ramp(15, 7))


def _target(cell: _Cell) -> None:
    """A scowling imp in the chip's shape: bright at the rim, dark round its eyes and teeth."""
    kind = cell.kind
    face = cell.blank(kind.body)
    cell.paint(kind.light, face, cell.ramp(12, -2), opacity=0.7)
    cell.paint(kind.dark, cell.blurred(cell.inset(3.4), 0.6), opacity=0.85)
    for part in (_EYE, _GRIN):
        cell.paint(_INK, mirrored(cell.stroke(part, 1.8)))
        cell.paint("white", mirrored(cell.shape(part)))
    cell.paint(_INK, mirrored(cell.oval(10, 12, 1.15, 1.25)))
    cell.paint(_INK, mirrored(cell.stroke("11.5 16, 11.5 19", 0.7)))


def _landing_place(cell: _Cell) -> None:
    outer, inner = 1 + cell.outline, 2.6 + cell.outline
    line = without(cell.inset(outer), cell.inset(inner))
    cell.paint(_INK, without(cell.inset(1), cell.inset(inner + cell.outline)))
    cell.paint(cell.kind.body, line)
    cell.paint(cell.kind.light, line, opacity=0.35)


def _flash(cell: _Cell) -> None:
    face = cell.blank(cell.kind.body)
    cell.paint(cell.kind.light, cell.blurred(cell.inset(2), 0.6), face)
    cell.paint("white", cell.blurred(cell.inset(3.6), 1), face)


def _burst(cell: _Cell) -> None:
    kind = cell.kind
    flames = ((kind.dark, 13, 8.2), (kind.body, 12, 6.8), (kind.light, 9.5, 5.2), ("white", 7.5, 4))
    for colour, tip, notch in flames:
        cell.paint(colour, cell.stars(1, 0, 8, tip, notch))


def _sparks(cell: _Cell) -> None:
    kind = cell.kind
    for colour, size in ((kind.dark, 1), (kind.body, 0.85), ("white", 0.5)):
        cell.paint(colour, cell.stars(5, 8.4, 4, 4.8 * size, 2 * size))
    cell.paint(kind.light, cell.stars(1, 0, 4, 3, 1.2))


def _embers(cell: _Cell) -> None:
    cell.paint(cell.kind.body, cell.stars(10, 10.6, 4, 2.3, 1))
    cell.paint(cell.kind.light, cell.stars(10, 10.6, 4, 1.1, 0.5))


def _on_dial(centre: Point, radius: float, turns: float) -> Point:
    """The point at this distance from the centre, so far clockwise from twelve o'clock."""
    x, y = centre
    return x + radius * math.sin(math.tau * turns), y - radius * math.cos(math.tau * turns)
