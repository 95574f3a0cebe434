"""What computers were proud to draw: a fractal and traced rays."""

import cmath
import math
from random import Random

from .canvas import HEIGHT, WIDTH, Canvas, gradient, shaded
from .colour import RGB, Ramp, add, clamp, dim, ease, mix
from .scenery import clouded

_Vector = tuple[float, float, float]
_ESCAPE = 100


def julia_spirals(_rng: Random) -> Canvas:
    colours = Ramp("#020418 #040c40 #0c3090 #3890e0 #e8f8ff #ffc030 #c84808 #400820 #ffe0a0")

    def shader(x: float, y: float) -> RGB:
        z, slope = complex(x - WIDTH / 2, y - HEIGHT / 2) * cmath.rect(1 / 375, -0.2), 1 + 0j
        for count in range(1, 400):
            z, slope = z * z + (-0.7746 + 0.1249j), 2 * z * slope
            if abs(z) > _ESCAPE:
                smooth_count = count + 4 - math.log2(math.log(abs(z)))
                relief = math.cos(cmath.phase(z / slope) + 2.2)
                return dim(colours(math.log(smooth_count / 5) / 4.1), 0.9 + 0.25 * relief)
        return colours(1)

    return shaded(shader, 2)


def _dot(a: _Vector, b: _Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def _along(start: _Vector, direction: _Vector, distance: float) -> _Vector:
    x, y, z = direction
    return start[0] + x * distance, start[1] + y * distance, start[2] + z * distance


def _unit(vector: _Vector) -> _Vector:
    return _along((0, 0, 0), vector, 1 / math.hypot(*vector))


class _Spheres:
    """Polished balls on an endless chequered floor."""

    _SUN = _unit((-0.6, 0.75, -0.45))
    # Centre, radius, colour, and how much of a mirror it is. None lies behind the field,
    # where it would look like a chip.
    _BALLS = (
        ((-2.5, 1.3, 6.4), 1.3, (235, 240, 255), 0.88),
        ((2.75, 1.15, 6.9), 1.15, (230, 16, 32), 0.25),
        ((2.5, 3.2, 7.4), 0.55, (255, 196, 70), 0.75),
        ((-3.1, 3.35, 7.6), 0.45, (24, 190, 80), 0.25),
        ((1.35, 0.42, 4.3), 0.42, (255, 196, 70), 0.75),
        ((-1.45, 0.45, 4.3), 0.45, (24, 70, 240), 0.25),
    )

    def __init__(self, sky: Canvas) -> None:
        self._sky = sky.sampler()

    def trace(self, start: _Vector, ray: _Vector, bounces: int = 3) -> RGB:
        nearest, ball = -start[1] / ray[1] if ray[1] < 0 else math.inf, None
        for candidate in self._BALLS:
            to_centre = _along(candidate[0], start, -1)
            ahead = _dot(to_centre, ray)
            inside = candidate[1] ** 2 - _dot(to_centre, to_centre) + ahead * ahead
            if inside > 0 and 1e-4 < (distance := ahead - math.sqrt(inside)) < nearest:
                nearest, ball = distance, candidate
        sky = self._sky(WIDTH / 2 + ray[0] * 300, HEIGHT * (1 - clamp(ray[1]) ** 0.7))
        if nearest == math.inf:
            return sky
        point = _along(start, ray, nearest)
        colour: RGB
        if ball:
            centre, _, colour, mirror = ball
            normal = _unit(_along(point, centre, -1))
        else:
            white = (math.floor(point[0] + 0.5) + math.floor(point[2])) % 2
            normal, colour, mirror = (0, 1, 0), (250, 240, 225) if white else (16, 20, 52), 0.22
        sunlight = self._sunlight(point)
        seen = dim(colour, 0.28 + 0.9 * clamp(_dot(normal, self._SUN)) * sunlight)
        bounce = _along(ray, normal, -2 * _dot(ray, normal))
        if bounces:
            red, green, blue = self.trace(point, bounce, bounces - 1)
            if mirror > 0.5:  # metal tints what it reflects
                red, green, blue = (
                    red * colour[0] / 240,
                    green * colour[1] / 240,
                    blue * colour[2] / 240,
                )
            seen = mix(seen, (red, green, blue), mirror)
        seen = add(seen, "#fff", clamp(_dot(bounce, self._SUN)) ** 90 * sunlight)
        return mix(seen, sky, ease(nearest, 7, 42))

    def _sunlight(self, point: _Vector) -> float:
        """How much of the sun is seen from a point. Shadows soften with distance."""
        light = 1.0
        for centre, radius, _, _ in self._BALLS:
            to_centre = _along(centre, point, -1)
            if (ahead := _dot(to_centre, self._SUN)) > 0:
                miss = math.sqrt(abs(_dot(to_centre, to_centre) - ahead * ahead)) - radius
                light *= ease(miss / ahead, -0.07, 0.07)
        return light


def mirror_spheres(rng: Random) -> Canvas:
    sky = gradient("#081868 #1c48b0 #5888dc #d0a8d0 #ffd0a0")
    scene = _Spheres(clouded(sky, rng, HEIGHT, "#8080c0 #f0d0dc #ffffff", 0.45))
    return shaded(lambda x, y: scene.trace((0, 1.5, 0), _unit((x - 300, 176 - y, 480))), 2)
