"""Draws land in perspective from a height function, lit by a low sun on the left."""

import math
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from PIL import Image

from .canvas import HEIGHT, SIZE, WIDTH, Canvas
from .colour import RGB, clamp

_FINE = 2
_SLICES = 900
_FOCAL_LENGTH = 500


class View(NamedTuple):
    """The eye's height, the row of the horizon, the range of distances and the sun's slope."""

    eye: float
    horizon: float
    near: float
    far: float
    sun: float


class Spot(NamedTuple):
    """A visible point of the land. `light` and `level` (how flat it is) run from 0 to 1."""

    x: float
    z: float
    height: float
    light: float
    level: float


def draw_terrain(
    canvas: Canvas,
    view: View,
    height_at: Callable[[float, float], float],
    colour_of: Callable[[Spot], RGB],
) -> None:
    """Draws slices of land from near to far, each only where it rises above those before it."""
    columns, rows = WIDTH * _FINE, HEIGHT * _FINE
    image = Image.new("RGBA", (columns, rows))
    skyline = [rows] * columns
    ratio = (view.far / view.near) ** (1 / _SLICES)
    sun_length = math.hypot(1, view.sun, 0.25)
    before: list[float] = []
    for number in range(_SLICES):
        z = view.near * ratio**number
        step = z / _FOCAL_LENGTH / _FINE
        heights = [height_at((column - columns / 2) * step, z) for column in range(columns + 1)]
        shadow = -math.inf  # the height below which the sun is hidden
        # The light comes from the nearer slice: this one may lie just over a crest, in shadow.
        for column, (nearer, beside) in enumerate(pairwise(before)):
            height = heights[column]
            shadow = max(shadow - view.sun * step, nearer)
            top = max(0, round(view.horizon * _FINE - (height - view.eye) / step))
            if top >= skyline[column]:
                continue
            x = (column - columns / 2) * step
            slope_x = (beside - nearer) / step
            slope_z = (height - nearer) / (z - z / ratio) - slope_x * x / z
            level = 1 / math.hypot(1, slope_x, slope_z)
            light = clamp((slope_x + view.sun + 0.25 * slope_z) * level / sun_length)
            light *= clamp(1 - (shadow - nearer) / (6 * step))
            red, green, blue = colour_of(Spot(x, z, height, light, level))
            for row in range(top, skyline[column]):
                image.putpixel((column, row), (int(red), int(green), int(blue), 255))
            skyline[column] = top
        before = heights
    image = image.resize(SIZE, Image.Resampling.BICUBIC)
    canvas.image.paste(image, mask=image)
