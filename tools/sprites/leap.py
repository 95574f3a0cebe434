"""The poses of a caught fox as it springs out, and the smoke that it leaves."""

from math import cos, sin, tau

from PIL import Image

from . import fox
from .sketch import Sketch, united, without

FRAME = 48

_COLOURS = 96  # enough for a picture that flashes by, and the files stay small
_FINER = 3  # a head is turned and stretched at this many times its size
_HEADS = ((32, 35, 0), (36, 42, 0), (43, 43, 0), (42, 42, 9), (42, 42, -9))  # width, height, turn
_PUFFS = ((9.5, 8.5, 11), (14, 7.4, 9), (18, 3.4, 0))  # radii: of the ring, a billow and the core
_BILLOWS = (1.15, 0.7, 1.05, 0.75, 1.1, 0.65, 0.9)


def sheet(pixels: int) -> list[list[Image.Image]]:
    """One row: five heads and three puffs."""
    head = fox.head(pixels * _FINER)
    heads = [_posed(head, *pose) for pose in _HEADS]
    puffs = [_puff(pixels, *radii) for radii in _PUFFS]
    return [[frame.quantize(_COLOURS).convert("RGBA") for frame in heads + puffs]]


def _posed(head: Image.Image, width: int, height: int, turn: int) -> Image.Image:
    side = head.width
    width, height = (length * side // FRAME for length in (width, height))
    frame = Image.new("RGBA", head.size)
    frame.paste(head.resize((width, height)), ((side - width) // 2, (side - height) // 2))
    return frame.rotate(turn, Image.Resampling.BICUBIC).reduce(_FINER)


def _puff(pixels: int, ring: float, billow: float, core: float) -> Image.Image:
    sketch, middle = Sketch(pixels, FRAME), FRAME / 2
    balls = [
        (middle + ring * sin(angle), middle - 0.8 * ring * cos(angle), billow * size)
        for n, size in enumerate(_BILLOWS)
        for angle in [tau * (n + 0.2) / len(_BILLOWS)]
    ] + [(middle, middle, core)] * bool(core)
    sketch.paint("#585868", united(*(sketch.oval(x, y, r + 1, r + 1) for x, y, r in balls)))
    for x, y, radius in balls:
        ball = sketch.oval(x, y, radius, radius)
        sketch.paint("white", ball)
        sketch.paint("#c4c8dc", without(ball, sketch.moved(ball, -radius / 5, -radius / 4)))
    return sketch.finish()
