"""Things that several scenes have: clouds, stars, firs, hills, mist and still water."""

import math
from random import Random

from .canvas import HEIGHT, WIDTH, Canvas, Point, curve, placed, polar, shaded
from .colour import RGB, Colour, Ramp, dim, ease, mix
from .noise import Noise


def clouded(sky: Canvas, rng: Random, horizon: float, colours: str, cover: float = 0.5) -> Canvas:
    """The sky with a layer of cloud in perspective. The colours run from shade to light."""
    behind, noise, ramp = sky.sampler(), Noise(rng, 0.56), Ramp(colours)

    def shader(x: float, y: float) -> RGB:
        if y > horizon:
            return behind(x, y)
        distance = 110 / (horizon - y + 45)
        u, v = (x - WIDTH / 2) * distance / 620, distance * 0.85
        density = noise(u, v)
        light = 0.55 + 4 * (density - noise(u - 0.006, v + 0.016)) - 1.3 * (density + cover - 1.1)
        opacity = ease(density, 1 - cover, 1.24 - cover) * ease(y, horizon, horizon - 90)
        return mix(behind(x, y), ramp(light), opacity)

    return shaded(shader)


def mirrored(land: Canvas, rng: Random, shore: float, deep: Colour, ripple: float) -> Canvas:
    """The picture with water below `shore`, which shows more of its own colour close by."""
    above, noise = land.sampler(), Noise(rng, 0.6, 5)

    def shader(x: float, y: float) -> RGB:
        if y < shore:
            return above(x, y)
        nearness = (y - shore) / (HEIGHT - shore)
        distance = 1 / (nearness + 0.35)
        wave = noise((x - WIDTH / 2) * distance / 620, distance * 4.2) - 0.5
        sway = wave * ripple * (0.12 + nearness)
        seen = above(x + sway * 0.5, min(shore - 0.5, 2 * shore - y + sway))
        return mix(seen, deep, 0.1 + 0.34 * nearness + 0.012 * sway)

    return shaded(shader, 2)


def draw_stars(canvas: Canvas, rng: Random, count: int, bottom: float = HEIGHT) -> None:
    tints = Ramp("#9db8ff #ffffff #ffffff #ffd2a0")
    for _ in range(count):
        x, y, brightness = rng.uniform(0, WIDTH), rng.uniform(0, bottom), rng.random() ** 5
        fade = 1 if bottom == HEIGHT else ease(y, bottom, bottom / 3)
        opacity = (0.35 + brightness) * fade
        canvas.disc((x, y), 0.3 + 0.6 * brightness, tints(rng.random()), opacity)


def draw_sparkle(canvas: Canvas, at: Point, size: float, colour: Colour) -> None:
    """A bright star with four rays."""
    canvas.glow(at, (size * 0.8, size * 0.8), colour)
    for radii in (size, 1.1), (1.1, size), (size / 4, size / 4), (size / 5, size / 5):
        canvas.glow(at, radii, "#ffffff")


def draw_fir(
    canvas: Canvas, rng: Random, foot: Point, height: float, dark: Colour, light: Colour
) -> None:
    """A fir, bough by bough. `light` is the sun or snow on top of the boughs."""
    x, y = foot
    canvas.stroke([foot, (x, y - height)], [height / 36, 0.3], dark)
    boughs = int(12 + height * 0.75)
    for number in range(boughs):
        rise = 0.1 + 0.87 * number / boughs
        reach = height * (0.25 * (1 - rise) + 0.004) * rng.uniform(0.35, 1.1) * (-1) ** number
        top, droop = y - height * rise, abs(reach) * rng.uniform(0.3, 0.9) * (1.1 - rise)
        path = curve(
            (x, top), (x + reach * 0.6, top + droop * 1.2), (x + reach, top + droop), steps=8
        )
        canvas.stroke(path, [0.6 + height / 70, 0.6 + height / 60, 0.2], dark)
        if height < 30:
            continue
        for point in path * (1 + int(abs(reach) / 12)):
            start = point[0] + rng.uniform(-2, 2), point[1]
            angle = math.pi / 2 - math.copysign(rng.uniform(0, 0.9), reach)
            length = (1.5 + height / 36) * (1.2 - rise) * rng.uniform(0.4, 1.1)
            canvas.line([start, polar(start, length, angle)], 0.7, dark)
        canvas.stroke(path[2:], [0.2, height / 40, 0.2], mix(dark, light, rng.random()))


def ridge(rng: Random, level: float, swing: float, roughness: float = 0.45) -> list[Point]:
    """A line of hills across the picture, with one point for each column."""
    noise = Noise(rng, roughness)
    return [(x, level + swing * (2 * noise(x / 700, 0) - 1)) for x in range(WIDTH + 1)]


def below(outline: list[Point]) -> Canvas:
    """A stencil of all that lies under a line drawn from left to right."""
    stencil = Canvas()
    stencil.polygon([*outline, (outline[-1][0], HEIGHT), (outline[0][0], HEIGHT)])
    return stencil


def draw_mist(canvas: Canvas, rng: Random, level: float, depth: float, colour: Colour) -> None:
    noise = Noise(rng)

    def density(x: float, y: float) -> RGB:
        return dim("#fff", ease(abs(y - level), depth, 0) * noise(x / 700, y / 130))

    canvas.fill(shaded(density), colour)


def draw_birds(canvas: Canvas, rng: Random, around: Point, count: int, colour: Colour) -> None:
    for _ in range(count):
        at = around[0] + rng.uniform(-42, 42), around[1] + rng.uniform(-20, 20)
        size, tilt, flap = rng.uniform(3.5, 7), rng.uniform(-0.4, 0.3), rng.uniform(-0.6, 0.1)
        for side in -1, 1:
            wing = curve((0, 0), (side * 0.4, -0.6), (side, flap), steps=8)
            canvas.stroke(placed(wing, at, size, tilt), [size / 5, size / 5, 0.1], colour)


def draw_grass(canvas: Canvas, rng: Random, foot: Point, height: float, colour: Colour) -> None:
    """One blade."""
    blade = curve((0, 0), (0, -0.6), (rng.uniform(-0.45, 0.45), -1), steps=6)
    canvas.stroke(placed(blade, foot, height), [0.4 + height / 28, 0.1], colour)


def draw_leaf(
    canvas: Canvas, root: Point, length: float, angle: float, colour: Colour, breadth: float = 0.8
) -> None:
    """A leaf or a petal, folded along its rib so that one half is darker."""
    for side, shade in (1, 0.86), (-1, 1):
        half = curve((0, 0), (0.35, side * breadth * 0.75), (1, 0), steps=7)
        canvas.polygon(placed(half, root, length, angle), dim(colour, shade))


def sunbeams(rng: Random, sun: Point, first: float, last: float, colour: Colour) -> Canvas:
    """Shafts of light that fan out between two angles and fade with distance."""
    noise = Noise(rng, 0.7, 4)

    def shader(x: float, y: float) -> RGB:
        share = (math.atan2(y - sun[1], x - sun[0]) - first) / (last - first)
        reach = ease(math.dist((x, y), sun), 560, 60) * ease(abs(share - 0.5), 0.7, 0.3)
        return dim(colour, reach * ease(noise(share, 0), 0.3, 0.9))

    return shaded(shader)
