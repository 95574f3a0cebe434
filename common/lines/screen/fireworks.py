"""The fireworks of the absolute victory. Each frame follows from their age alone.

A point is a complex number, x + yj, in pixels at 100%.
"""

import tkinter as tk
from cmath import rect
from collections.abc import Iterator
from math import exp, tau
from random import Random
from typing import NamedTuple

from ...ui.theme.look import WHITE, Look, mix
from .layout import FIREWORKS_MS, SCREEN

_RISE_MS = 550
_BURST_MS = 1500
_SALVO_MS = 370  # between two rockets
_SPREAD_MS = 300  # the air slows a spark, which has gone two thirds of its way by then
_SINK = 36  # how far a spark has fallen when it goes out
_TAIL_MS = 420
_TWINKLE_MS = 70
_OLD_MS = 330
_LONGEST_WAIT_MS = 200
_NIGHT = "#181030"
_COLOURS = ("#ff4838", "#ffd040", "#58e838", "#50a0ff", "#ff68e0", "#48f0e8")
_RINGS = ((24, 1.0), (15, 0.66), (7, 0.32))  # sparks, and their share of the radius
_PLACES = (105, 495, 300, 80, 470, 290, 520, 130, 320)  # across the screen, in turn

_Shape = list[complex]
_Layer = tuple[list[_Shape], str]  # shapes of one colour


class _Ring(NamedTuple):
    """Sparks of one colour. Each is given by how far it flies from the burst."""

    sparks: list[complex]
    colour: str


class _Rocket(NamedTuple):
    start_ms: int
    foot: complex
    burst: complex
    rings: list[_Ring]


class Fireworks:
    """Rockets that rise and burst all over the screen, and are gone by `FIREWORKS_MS`."""

    def __init__(self, canvas: tk.Canvas, look: Look, under: int) -> None:
        """They are drawn just under the item `under`."""
        self._canvas, self._zoom, self._under = canvas, look.scale / 100, under
        self._rockets = list(_programme())
        self._items: list[list[int]] = [[] for _rocket in self._rockets]
        self._drawn_at: dict[int, int] = {}  # the age at which each rocket was last drawn

    def show(self, age_ms: int) -> None:
        """Each rocket is flushed separately, since Tk repaints one box around all changes.

        Old bursts are large and slow, so they take turns: a frame repaints only one of them.
        """
        ages = [age_ms - rocket.start_ms for rocket in self._rockets]
        old = [n for n in self._drawn_at if _OLD_MS <= ages[n] - _RISE_MS < _BURST_MS]
        waiting = sorted(old, key=self._drawn_at.__getitem__)[1:]
        for n, (rocket, age) in enumerate(zip(self._rockets, ages, strict=True)):
            if n in waiting and abs(age_ms - self._drawn_at[n]) < _LONGEST_WAIT_MS:
                continue
            layers = list(_layers(rocket, age))
            if layers or self._items[n]:
                self._draw(self._items[n], layers)
                self._canvas.update_idletasks()
                self._drawn_at[n] = age_ms

    def erase(self) -> None:
        self._canvas.delete("fireworks")

    def _draw(self, items: list[int], layers: list[_Layer]) -> None:
        canvas, zoom = self._canvas, self._zoom
        while len(items) > len(layers):
            canvas.delete(items.pop())
        for n, (shapes, colour) in enumerate(layers):
            outline = [round(zoom * xy) for at in _joined(shapes) for xy in (at.real, at.imag)]
            if n == len(items):
                items.append(canvas.create_polygon(outline, outline="", tags="fireworks"))
                canvas.tag_lower(items[n], self._under)
            canvas.tk.call(canvas, "coords", items[n], outline)
            canvas.itemconfigure(items[n], fill=colour)


def _joined(shapes: list[_Shape]) -> _Shape:
    """One outline for many shapes, since an item for each would make a frame too slow.

    It goes from shape to shape and comes back the same way, so the links enclose nothing.
    """
    there = [corner for shape in shapes for corner in (*shape, shape[0])]
    return there + [shape[0] for shape in reversed(shapes)]


def _layers(rocket: _Rocket, age: int) -> Iterator[_Layer]:
    if 0 <= age < _RISE_MS:
        head = _climbing(rocket, age)
        yield [_comet(_climbing(rocket, max(age - 170, 0)), head, 2)], "#e08830"
        yield [_star(head, 3)], "#fff0b0"
    elif 0 <= age - _RISE_MS < _BURST_MS:
        yield from _burst(rocket, age - _RISE_MS)


def _burst(rocket: _Rocket, age: int) -> Iterator[_Layer]:
    """Comets that thin and cool, and stars at their heads that twinkle out."""
    spent, stars = age / _BURST_MS, []
    way, middle = _flown(rocket, age)
    tail_way, tail_middle = _flown(rocket, max(age - _TAIL_MS, age * 0.3))
    lit_one_in = 1 if spent < 0.45 else 2 if spent < 0.8 else 3
    for sparks, colour in rocket.rings:
        comets = []
        for n, spark in enumerate(sparks, age // _TWINKLE_MS):
            head = middle + spark * way
            comets.append(_comet(tail_middle + spark * tail_way, head, 2.4 - 1.4 * spent))
            if n % lit_one_in == 0:
                stars.append(_star(head, 2.6 - spent))
        yield comets, mix(colour, _NIGHT, spent**4)
    yield stars, mix(WHITE, rocket.rings[0].colour, spent)


def _climbing(rocket: _Rocket, age: float) -> complex:
    to_go, whole = 1 - age / _RISE_MS, rocket.foot - rocket.burst
    return rocket.burst + complex(whole.real * to_go, whole.imag * to_go**2)


def _flown(rocket: _Rocket, age: float) -> tuple[float, complex]:
    """The share of their way that the sparks have gone, and where their middle has sunk to."""
    return 1 - exp(-age / _SPREAD_MS), rocket.burst + 1j * _SINK * (age / _BURST_MS) ** 2


def _comet(tail: complex, head: complex, half_width: float) -> _Shape:
    side = 1j * half_width * (head - tail) / (abs(head - tail) or 1)
    return [tail, head + side, head - side]


def _star(middle: complex, radius: float) -> _Shape:
    return [middle - radius, middle - 1j * radius, middle + radius, middle + 1j * radius]


def _programme() -> Iterator[_Rocket]:
    """The same every time, so that a screen which is built anew goes on with the same show."""
    random, (width, height) = Random(25), SCREEN
    for n, start in enumerate(range(0, FIREWORKS_MS - _RISE_MS - _BURST_MS, _SALVO_MS)):
        radius, rings = random.uniform(85, 115), []
        colours = [_COLOURS[(n + step) % len(_COLOURS)] for step in (0, random.choice((1, 3)), 0)]
        for (count, share), colour in zip(_RINGS, colours, strict=True):
            turn = random.random()
            sparks = [
                rect(radius * share * random.uniform(0.88, 1.05), tau * (turn + place / count))
                for place in range(count)
            ]
            rings.append(_Ring(sparks, colour))
        x = _PLACES[n % len(_PLACES)] + random.uniform(-20, 20)
        by_the_banner = abs(x - width / 2) < 60  # these burst above it and below it
        y = (65, 300)[n % 2] if by_the_banner else random.uniform(100, 220)
        yield _Rocket(start, complex(x + random.uniform(-50, 50), height), complex(x, y), rings)
