"""The trees of the board and of the trail's map. Each fills a square of 100 units."""

from collections.abc import Callable, Sequence
from math import cos, sin, tau
from random import Random
from typing import NamedTuple

from PIL import Image

from .sketch import Sketch, Stencil, united, without

_INK = "#10240c"


class Foliage(NamedTuple):
    """The colours of a crown, from its shadow to its brightest leaves."""

    dark: str
    middle: str
    light: str
    glint: str


NEEDLES = Foliage("#0c4430", "#1c7040", "#44a050", "#90d070")
SUMMER = Foliage("#1c5820", "#388c28", "#6cbc38", "#bce464")
SPRING = Foliage("#3c7424", "#70ac34", "#a8d44c", "#e4f48c")
AUTUMN = Foliage("#8c3410", "#d06c18", "#f0a428", "#ffe070")
GOLD = Foliage("#907010", "#d0a820", "#f0d040", "#fff4a0")
FROST = Foliage("#1c4850", "#407c80", "#c4e0ec", "#ffffff")

_Ball = tuple[float, float, float]  # x, y and radius


def fir(pixels: int, foliage: Foliage = NEEDLES) -> Image.Image:
    sketch = _on_the_ground(pixels)
    _trunk(sketch, "45 74, 55 74, 57 93, 43 93", "#7c4820")
    for top, bottom, half in ((40, 80, 39), (22, 58, 30), (3, 36, 21)):
        left, right, sag = 50 - half, 50 + half, bottom + 6
        hem = ", ".join(
            f"{x + half / 4} {sag + 1} {x} {bottom + (2 if x > left else -2)}"
            for x in (right - half * n / 2 for n in range(1, 5))
        )
        path = (
            f"50 {top}, {50 + half * 0.4} {bottom - 14} {right} {bottom - 2}, {hem},"
            f"{50 - half * 0.4} {bottom - 14} 50 {top}"
        )
        tier = sketch.shape(path)
        sketch.paint(_INK, sketch.stroke(path, _outline(sketch)))
        sketch.paint(foliage.dark, tier)
        sketch.paint(foliage.middle, tier, sketch.moved(tier, -7, -3))
        sketch.paint(foliage.light, tier, sketch.moved(tier, -half * 0.62, -3))
        sketch.paint(foliage.glint, without(tier, sketch.moved(tier, 3, 1)), opacity=0.8)
    return sketch.finish()


def oak(pixels: int, foliage: Foliage = SUMMER) -> Image.Image:
    sketch = _on_the_ground(pixels)
    _trunk(sketch, "40 58, 60 58, 55 80 66 93, 52 91, 34 93, 45 80 40 58", "#845028")
    balls = (50, 24, 19), (29, 34, 17), (71, 35, 17), (22, 54, 15), (78, 55, 15), (62, 57, 16)
    _crown(sketch, (*balls, (40, 56, 17), (50, 38, 17)), foliage)
    return sketch.finish()


def birch(pixels: int, foliage: Foliage = SPRING) -> Image.Image:
    sketch = _on_the_ground(pixels)
    _trunk(sketch, "45 50, 55 50, 54 80 58 93, 43 93, 47 80 45 50", "#ffffff")
    for mark in ("46 74, 51 75", "51 81, 55 81", "45 87, 50 88"):
        sketch.paint("#282828", sketch.stroke(mark, 2.6))
    balls = (50, 17, 13), (38, 30, 13), (63, 31, 13), (31, 46, 13), (70, 47, 13), (35, 58, 10)
    _crown(sketch, (*balls, (64, 58, 11), (50, 43, 16)), foliage)
    return sketch.finish()


def rowan(pixels: int, foliage: Foliage = SUMMER) -> Image.Image:
    sketch = _on_the_ground(pixels)
    _trunk(sketch, "44 58, 56 58, 53 80 60 93, 40 93, 47 80 44 58", "#74502c")
    balls = (40, 24, 16), (61, 25, 16), (26, 44, 16), (74, 45, 16), (60, 58, 15), (39, 58, 15)
    _crown(sketch, (*balls, (50, 40, 17)), foliage)
    for x, y in ((33, 30), (64, 27), (50, 48), (26, 53), (73, 51)):
        bunch = [(x - 2.6, y), (x + 2.6, y), (x, y + 4)]
        sketch.paint("#601008", united(*(sketch.oval(u, v + 0.6, 3.6, 3.6) for u, v in bunch)))
        sketch.paint("#f03820", united(*(sketch.oval(u, v, 2.7, 2.7) for u, v in bunch)))
        sketch.paint(
            "#ffc0a0", united(*(sketch.oval(u - 0.8, v - 0.9, 0.9, 0.9) for u, v in bunch))
        )
    return sketch.finish()


KINDS: tuple[Callable[[int], Image.Image], ...] = (fir, oak, birch, rowan)


def _outline(sketch: Sketch) -> float:
    return max(3.6, 1.7 * sketch.pixel)


def _on_the_ground(pixels: int) -> Sketch:
    sketch = Sketch(pixels, 100)
    sketch.paint("#143810", sketch.oval(54, 92, 31, 6.5), opacity=0.35)
    return sketch


def _trunk(sketch: Sketch, path: str, bark: str) -> None:
    trunk = sketch.shape(path)
    sketch.paint("#2c1808", sketch.stroke(f"{path}, {path.split(',')[0]}", _outline(sketch)))
    sketch.paint(bark, trunk)
    sketch.paint("#201008", without(trunk, sketch.moved(trunk, -4, 0)), opacity=0.35)


def _crown(sketch: Sketch, balls: Sequence[_Ball], foliage: Foliage) -> None:
    """Clumps of leaves, from the farthest to the nearest, each lit from the upper left."""
    dice = Random(len(balls))

    def clump(x: float, y: float, radius: float, grown: float = 0) -> Stencil:
        leaf, ring = radius * 0.36 + grown, radius * 0.72
        turns = (tau * (n + x / 7) / 9 for n in range(9))
        leaves = (sketch.oval(x + ring * cos(a), y + ring * sin(a), leaf, leaf) for a in turns)
        return united(sketch.oval(x, y, ring, ring), *leaves)

    sketch.paint(_INK, united(*(clump(*ball, _outline(sketch) / 2) for ball in balls)))
    for x, y, radius in balls:
        whole = clump(x, y, radius)
        sketch.paint(foliage.dark, whole)
        sketch.paint(foliage.middle, clump(x - 1.5, y - 2.5, radius * 0.9), whole)
        lit = clump(x - radius / 4, y - radius / 3, radius * 0.58)
        sketch.paint(foliage.light, lit, whole, opacity=1.25 - (x + y) / 180 if x + y > 45 else 1)
        for _leaf in range(3 if x + y < 110 else 0):
            u, v = x - dice.uniform(0, 0.6) * radius, y - dice.uniform(0.1, 0.7) * radius
            sketch.paint(foliage.glint, sketch.oval(u, v, 2.4, 1.4, 30), whole)
