"""The chips, targets, flames and marks of Lines, and its icon."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from PIL import Image

from .sketch import Point, Sketch, Stencil, mirrored, united, without

CELL = 26
_MIDDLE = CELL / 2
_INK = "#0a0814"
_GOLD = "#ffd850"
_LEVELS_PER_UNIT = 32  # of the chart of depths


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
    """A row each for red, green and blue, in the columns that the game's `Sprite` names."""
    faces = (_RED, _imp), (_GREEN, _cyclops), (_BLUE, _grump)
    return [list(_row(_Cell(kind, pixels), face)) for kind, face in faces]


def marks(pixels: int) -> list[list[Image.Image]]:
    """The clasps of a lying and of a standing pair, and the mark of a blocked cell."""
    sketch, pictures = Sketch(pixels, CELL), []
    for standing in (False, True):
        _clasp(sketch, standing)
        pictures.append(sketch.cut_out())
    _blocked(sketch)
    return [[*pictures, sketch.cut_out()]]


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


def _row(cell: _Cell, face: Callable[[_Cell, bool], None]) -> Iterator[Image.Image]:
    _chip(cell)
    yield cell.cut_out()
    face(cell, False)
    yield cell.cut_out()
    for paint in (_landing_place, _flash, _burst, _sparks, _embers):
        paint(cell)
        yield cell.cut_out()
    face(cell, True)
    yield cell.cut_out()
    yield _suggested_place(cell)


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


def _head(cell: _Cell) -> None:
    """A target has its chip's shape: bright at the rim, and dark round its eyes and teeth."""
    kind = cell.kind
    face = cell.blank(kind.body)
    cell.paint(kind.light, face, cell.ramp(12, -2), opacity=0.7)
    cell.paint(kind.dark, cell.blurred(cell.inset(3.4), 0.6), opacity=0.85)


def _feature(cell: _Cell, colour: str, left_half: str) -> None:
    """An outlined part of a face. Its lines lie close to whole pixels at 100%."""
    cell.paint(_INK, mirrored(cell.stroke(left_half, 1.8)))
    cell.paint(colour, mirrored(cell.shape(left_half)))


def _imp(cell: _Cell, blinking: bool) -> None:
    """Slanted eyes and a grin."""
    _head(cell)
    eye = "6 7.6, 12 10.4, 12 14, 9 14, 5.4 14 6 7.6"
    _feature(cell, cell.kind.body if blinking else "white", eye)
    if not blinking:
        cell.paint(_INK, mirrored(cell.oval(10, 12, 1.15, 1.25)))
    _feature(cell, "white", "13 16.2, 7.6 16, 9 20.2 13 20.2")
    cell.paint(_INK, mirrored(cell.stroke("11.5 16, 11.5 20", 0.7)))


def _cyclops(cell: _Cell, blinking: bool) -> None:
    """One round eye, and a tongue."""
    _head(cell)
    _feature(cell, "#ff7890", "13 18, 11 18, 11 20, 11 21.8 13 21.8")
    cell.paint(_INK, mirrored(cell.stroke("8.2 16.4, 10 18 13 18", 1.5)))
    cell.paint(_INK, cell.oval(13, 10.6, 5.5, 5.2))
    cell.paint(cell.kind.body if blinking else "white", cell.oval(13, 10.6, 4.5, 4.2))
    if blinking:
        cell.paint(_INK, mirrored(cell.stroke("8.6 11, 10.5 13 13 13", 1.1)))
    else:
        cell.paint(_INK, cell.oval(13, 11, 2.1, 2.2))
        cell.paint("white", cell.oval(12.3, 10.2, 0.65, 0.65))


def _grump(cell: _Cell, blinking: bool) -> None:
    """Heavy eyelids, and two tusks."""
    _head(cell)
    _feature(cell, "#3c88ff", "5 9, 5 5.2 12 5.2 12 9, 12 14.4 5 14.4 5 9")
    if blinking:
        cell.paint(_INK, mirrored(cell.stroke("5 9.6, 8.5 12.6 12 9.6", 1.1)))
    else:
        _feature(cell, "white", "5 9, 12 9, 12 14.4 5 14.4 5 9")
        cell.paint(_INK, mirrored(cell.oval(9, 10, 1.3, 1.6)))
    _feature(cell, _INK, "13 18, 6.5 18.4, 6 20.2, 13 20.2")
    _feature(cell, "white", "7 20, 7.2 17 8.4 15.2, 9.8 17 10.2 20, 7 20")
    cell.paint(cell.kind.light, mirrored(cell.stroke("6.5 21.4, 13 21.4", 0.9)), opacity=0.7)


def _suggested_place(cell: _Cell) -> Image.Image:
    """A small chip between four golden corners."""
    corners = mirrored(cell.stroke("2 7, 2 2, 7 2", 2)), mirrored(cell.stroke("2 7, 2 2, 7 2", 4))
    for colour, upper in zip((_INK, _GOLD), reversed(corners), strict=True):
        cell.paint(colour, united(upper, upper.transpose(Image.Transpose.FLIP_TOP_BOTTOM)))
    picture, margin = cell.cut_out(), round(cell.pixels * 5 / CELL)
    small = _Cell(cell.kind, cell.pixels - 2 * margin)
    _chip(small)
    picture.alpha_composite(small.cut_out(), (margin, margin))
    return picture


def _clasp(sketch: Sketch, standing: bool) -> None:
    """A steel plate with a rivet for each chip. It is drawn over the seam between them."""

    def point(along: float, across: float = 0) -> Point:
        x, y = (across, along) if standing else (along, across)
        return _MIDDLE + x, _MIDDLE + y

    def bar(width: float, across: float = 0) -> Stencil:
        return sketch.stroke("{} {}, {} {}".format(*point(-3, across), *point(3, across)), width)

    plate = bar(6)
    sketch.paint(_INK, bar(8))
    sketch.paint("#7c88a0", plate)
    sketch.paint("#d0d8e8", sketch.blurred(bar(5, -0.9), 0.4), plate)
    sketch.paint("white", sketch.blurred(bar(1.4, -1.9), 0.3), plate)
    for along in (-3, 3):
        sketch.paint("#303850", sketch.oval(*point(along), 1.1, 1.1))


def _blocked(sketch: Sketch) -> None:
    """A frame and a cross, thin enough to leave the chip on view."""
    frame, stroke = "2 2, 24 2, 24 24, 2 24, 2 2", "8 8, 18 18"
    for colours, width in (((_INK, _INK), 4), ((_GOLD, "white"), 2)):
        sketch.paint(colours[0], sketch.stroke(frame, width))
        sketch.paint(colours[1], mirrored(sketch.stroke(stroke, width + 0.8)))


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
