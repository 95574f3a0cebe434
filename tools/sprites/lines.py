"""Chips, targets, landing places and flames for Lines, and its icon."""

import math
from typing import NamedTuple

from PIL import Image

from .sketch import Sketch, Stencil, without

CELL = 26
_MIDDLE = CELL / 2
_INK = "#0a0814"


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


_RED = _Kind("#780010", "#ff2c28", "#ffb080", 12.3, 12.3, False, (9.6, 7.8, 4.4, 2.7, 35))
_GREEN = _Kind("#0c7414", "#50e028", "#ecff90", 10.3, 3.8, True, (10.2, 8.8, 4.8, 1.9, 45))
_BLUE = _Kind("#08107c", "#1848f4", "#58c0ff", 12, 4.6, False, (9.4, 6.4, 4.6, 1.8, 8))


class _Cell(Sketch):
    """A sketch of one cell, with a chip's shape at hand."""

    def __init__(self, kind: _Kind, pixels: int) -> None:
        super().__init__(pixels, CELL)
        self.kind = kind
        self.outline = max(self.pixel, 0.7)

    def inset(self, depth: float) -> Stencil:
        """The shape, less a margin of this depth."""
        return self.where(lambda x, y: self.kind.depth(x, y) >= depth)

    def disc(self, radius: float) -> Stencil:
        """A circle about the cell's centre."""
        return self.where(lambda x, y: math.hypot(x - _MIDDLE, y - _MIDDLE) <= radius)

    def blank(self, colour: str) -> Stencil:
        """Paint the outlined shape in a flat colour, and return the part inside the outline."""
        face = self.inset(self.outline)
        self.paint(_INK, self.inset(0))
        self.paint(colour, face)
        return face


def sheet(pixels: int) -> list[list[Image.Image]]:
    """For red, green and blue: chip, target, landing place and four frames of burning."""
    painters = (_chip, _target, _landing_place, _flash, _burst, _sparks, _embers)
    rows = []
    for kind in (_RED, _GREEN, _BLUE):
        cells = [_Cell(kind, pixels) for _ in painters]
        for painter, cell in zip(painters, cells, strict=True):
            painter(cell)
        rows.append([cell.cut_out() for cell in cells])
    return rows


def icon(pixels: int) -> Image.Image:
    """A heap of the three chips."""
    picture = Image.new("RGBA", (pixels, pixels))
    for kind, share, across, down in (
        (_GREEN, 0.66, 0.5, 0),
        (_BLUE, 0.54, 1, 1),
        (_RED, 0.58, 0, 1),
    ):
        cell = _Cell(kind, round(pixels * share))
        _chip(cell)
        room = pixels - cell.pixels
        picture.alpha_composite(cell.finish(), (round(room * across), round(room * down)))
    return picture


def _chip(cell: _Cell) -> None:
    """A boiled sweet: light enters at the top left and glows at the bottom right."""
    kind = cell.kind
    face = cell.blank(kind.dark)
    cell.paint(kind.body, cell.blurred(cell.inset(2.2), 1.2), face)
    glow = cell.blurred(cell.oval(15.5, 20, 7, 4, 25), 2)
    cell.paint(kind.light, glow, cell.blurred(cell.inset(2.2), 0.5), opacity=0.85)
    cell.paint(
        "white", cell.inset(2.4), cell.oval(10, 3, 15, 10.5, 20), cell.ramp(17, 0), opacity=0.45
    )
    cell.paint("white", cell.blurred(cell.oval(*kind.shine), 0.35), cell.ramp(15, 7), opacity=0.95)


def _target(cell: _Cell) -> None:
    """A bull's-eye: a bright rim, a dark well and a white centre."""
    kind = cell.kind
    face = cell.blank(kind.body)
    cell.paint(kind.light, face, cell.ramp(14, 0), opacity=0.8)
    cell.paint(_INK, cell.inset(3.6))
    cell.paint("white", cell.inset(5.6))
    cell.paint(kind.body, cell.inset(7.4))


def _landing_place(cell: _Cell) -> None:
    hollow = cell.inset(1 + 2 * cell.outline + 1.4)
    cell.paint(_INK, without(cell.inset(1), hollow))
    cell.paint(
        cell.kind.body, without(cell.inset(1 + cell.outline), cell.inset(2.4 + cell.outline))
    )


def _flash(cell: _Cell) -> None:
    face = cell.blank(cell.kind.body)
    cell.paint(cell.kind.light, cell.blurred(cell.inset(1.6), 0.6), face)
    cell.paint("white", cell.blurred(cell.inset(3.2), 1), face)


def _star(x: float, y: float, rays: int, tip: float, notch: float) -> str:
    corners = []
    for step in range(2 * rays + 1):
        radius, angle = notch if step % 2 else tip, math.pi * step / rays
        corners.append(f"{x + radius * math.sin(angle)} {y - radius * math.cos(angle)}")
    return ",".join(corners)


def _burst(cell: _Cell) -> None:
    for colour, tip, notch in (
        (cell.kind.dark, 14, 8),
        (cell.kind.body, 12.5, 6.8),
        (cell.kind.light, 10, 5.2),
        ("white", 7.5, 3.8),
    ):
        cell.paint(colour, cell.shape(_star(_MIDDLE, _MIDDLE, 8, tip, notch)))


def _ring(cell: _Cell, radius: float, size: float, colour: str) -> None:
    for step in range(8):
        angle = math.pi * step / 4
        x, y = _MIDDLE + radius * math.sin(angle), _MIDDLE - radius * math.cos(angle)
        cell.paint(cell.kind.body, cell.oval(x, y, size, size))
        cell.paint(colour, cell.oval(x, y, size / 2, size / 2))


def _sparks(cell: _Cell) -> None:
    _ring(cell, 9, 2.6, "white")


def _embers(cell: _Cell) -> None:
    _ring(cell, 11.5, 1.3, cell.kind.light)
