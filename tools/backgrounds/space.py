"""Deep space."""

import math
from random import Random

from .canvas import HEIGHT, WIDTH, Canvas, Point, shaded
from .colour import RGB, Ramp, add, clamp, dim, ease, mix
from .noise import Noise
from .scenery import draw_sparkle, draw_stars
from .terrain import Spot, View, draw_terrain


def nebula(rng: Random) -> Canvas:
    gas, dust, warp = Noise(rng, 0.62, 8), Noise(rng, 0.62, 8), Noise(rng, 0.5)
    warm = Ramp("#000000 #300c48 #901c68 #f04860 #ffa860 #fff4d0")
    cold = Ramp("#02020c #081848 #104898 #20a0c8 #a0f0e8")

    def shader(x: float, y: float) -> RGB:
        u = x / 700 + 0.09 * warp(x / 600, y / 600)
        v = y / 700 + 0.09 * warp(y / 600 + 0.5, x / 600)
        left = math.exp(-((math.dist((x, y), (110, 150)) / 230) ** 2))
        right = math.exp(-((math.dist((x, y), (500, 170)) / 240) ** 2))
        light = add(cold(right * (0.15 + 1.1 * gas(v, u))), warm(left * (0.2 + gas(u, v))), 1)
        thickness = dust(u, v) + 0.18 * ease(y, 180, HEIGHT)
        rim = clamp(9 * (thickness - dust(u - 0.004, v - 0.008) - 0.18 * ease(y, 180, HEIGHT)))
        return mix(light, add("#080410", light, 0.14 + 0.7 * rim), ease(thickness, 0.54, 0.72))

    canvas = shaded(shader)
    draw_stars(canvas, rng, 2000)
    for _ in range(26):
        at = rng.uniform(0, WIDTH), rng.uniform(0, HEIGHT)
        draw_sparkle(canvas, at, rng.uniform(5, 13), rng.choice(["#80b0ff", "#ffb080"]))
    for at, size in ((112, 128), 48), ((502, 96), 38), ((548, 226), 24):
        draw_sparkle(canvas, at, size, "#c0d8ff")
    return canvas


def ringed_planet(rng: Random) -> Canvas:
    haze = Noise(rng, 0.6)
    milky_way = Ramp("#020210 #0c1038 #302468 #7058a0")
    sky = shaded(lambda x, y: milky_way(haze(x / 600, y / 600) * ease(abs(x / 2 - y), 260, -40)))
    draw_stars(sky, rng, 1500)
    draw_sparkle(sky, (44, 52), 60, "#ffe0b0")
    canvas = _with_planet(sky, rng, (484, 128), 76)
    behind, seas = canvas.sampler(), Ramp("#103c98 #1858b8 #2c78c8 #48884c #d8d0a8 #ffffff")

    def small_world(x: float, y: float) -> RGB:
        u, v = (x - 128) / 30, (y - 170) / 30
        if u * u + v * v >= 1:
            return behind(x, y)
        depth = math.sqrt(1 - u * u - v * v)
        ground = mix(seas(haze(u / 3, v / 3)), "#80c8ff", (1 - depth) ** 2)
        return dim(ground, 0.05 + 1.2 * clamp(-0.7 * u - 0.4 * v + 0.5 * depth))

    canvas = shaded(small_world, 2)
    _draw_moonscape(canvas, rng)
    return canvas


def _with_planet(sky: Canvas, rng: Random, at: Point, radius: float) -> Canvas:
    behind, weather, grooves = sky.sampler(), Noise(rng, 0.6), Noise(rng, 0.85)
    belts = Ramp("#783820 #c87840 #f0c890 #d89858 #fff0d0 #a86840")
    sun, axis = (-0.72, -0.38, 0.58), (-0.33, -0.89, 0.315)

    def dot(a: RGB, b: RGB) -> float:
        return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]

    def ring_density(point: RGB) -> float:
        out = math.hypot(*point)
        if not 1.28 < out < 2.15:
            return 0
        return clamp(0.2 + 1.1 * grooves(out / 2, 0)) * ease(abs(out - 1.82), 0.02, 0.04)

    def shader(x: float, y: float) -> RGB:
        u, v = (x - at[0]) / radius, (y - at[1]) / radius
        colour, depth = behind(x, y), -math.inf
        if u * u + v * v < 1:
            depth = math.sqrt(1 - u * u - v * v)
            point = u, v, depth
            latitude = dot(point, axis)
            band = weather(0, latitude * 0.55 + 0.035 * weather(u / 2, latitude * 1.5))
            to_ring = -latitude / dot(sun, axis)
            shadow = ring_density(add(point, sun, to_ring)) if to_ring > 0 else 0
            light = clamp(dot(point, sun)) ** 0.75 * (1 - 0.75 * shadow)
            colour = add("#080614", belts(band * 1.5 - 0.25), 1.1 * light)
        ring = u, v, -(u * axis[0] + v * axis[1]) / axis[2]
        if ring[2] > depth and (density := ring_density(ring)):
            along = dot(ring, sun)
            lit = 1 if along > 0 else 0.1 + 0.9 * ease(dot(ring, ring) - along**2, 0.94, 1.06)
            colour = mix(colour, dim(mix("#a07858", "#fcecc8", density), lit), density)
        return colour

    return shaded(shader, 2)


def _draw_moonscape(canvas: Canvas, rng: Random) -> None:
    rocks, dust = Noise(rng, 0.5, 8, ridged=True), Ramp("#0c0c24 #585478 #a8a0b0 #f0e4d8")
    craters = [(rng.random(), rng.random(), rng.uniform(0.12, 0.3)) for _ in range(61)]

    def pit(x: float, z: float) -> float:
        across, down, radius = craters[(math.floor(x) * 7 + math.floor(z) * 19) % 61]
        room = 1 - 3.2 * radius
        out = math.hypot(x % 1 - 0.5 - (across - 0.5) * room, z % 1 - 0.5 - (down - 0.5) * room)
        return radius * min(0.42 * (out / radius) ** 2 - 0.27, 0.15 * ease(out / radius, 1.6, 0.9))

    def height_at(x: float, z: float) -> float:
        relief = 0.2 + 1.7 * ease(z, 6, 12) * ease(abs(x), 0, 7)
        return (
            relief * rocks(x / 10, z / 10) ** 2
            + 1.5 * pit(x / 1.5, z / 1.5)
            + pit(x * 3, z * 3) / 3
        )

    def colour_of(spot: Spot) -> RGB:
        return dust(spot.light * 1.15)

    draw_terrain(canvas, View(1, 272, 2.1, 14, 0.42), height_at, colour_of)
