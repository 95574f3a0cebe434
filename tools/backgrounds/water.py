"""On the water and under it."""

import math
from itertools import pairwise
from random import Random

from .canvas import (
    GOLDEN_ANGLE,
    HEIGHT,
    WIDTH,
    Canvas,
    Point,
    curve,
    gradient,
    placed,
    polar,
    shaded,
)
from .colour import RGB, Colour, Ramp, add, dim, ease, mix
from .noise import Noise
from .scenery import below, clouded, draw_birds, draw_leaf, ridge, sunbeams


def scarlet_sails(rng: Random) -> Canvas:
    horizon, sun = 222, (104, 186)
    sky = gradient("#1c2860 #584088 #d06070 #ff9848 #ffc860", 0, horizon)
    sky = clouded(sky, rng, horizon, "#40306c #a84870 #ff8c50 #ffdc90", 0.52)
    sky.glow(sun, (300, 150), "#ffa030")
    sky.glow(sun, (75, 70), "#fff0a0")
    sky.disc(sun, 21, "#fffbdc")
    above, waves = sky.sampler(), Noise(rng, 0.55, 6)

    def shader(x: float, y: float) -> RGB:
        if y < horizon:
            return above(x, y)
        distance = 100 / (y - horizon + 14)
        u, v = (x - 300) * distance / 330, distance * 2.6
        tilt = (waves(u, v + 0.008) - waves(u, v)) * 13 * ease(y, horizon - 22, horizon + 60)
        nearness = (y - horizon) / (HEIGHT - horizon)
        seen = above(x, horizon - 55 - 100 * nearness - 90 * tilt)
        colour = mix(seen, "#0c2048", 0.25 + 0.55 * ease(tilt + nearness, -0.3, 1.1))
        path = math.exp(-(((x - sun[0]) / (24 + 85 * nearness)) ** 2))
        return add(colour, "#ffc060", path * (0.12 + ease(-tilt + path * 0.5, 0.3, 0.9)))

    canvas = shaded(shader, 2)
    shadow = Canvas()
    for y in range(258, 320, 2):
        shadow.oval((rng.gauss(492, 7), y), (rng.uniform(30, 62) - (y - 258) / 2, 0.9))
    canvas.fill(shadow.blurred(0.8), "#400c24", 0.6)
    _draw_ship(canvas, (492, 258))
    draw_birds(canvas, rng, (150, 90), 6, "#381c38")
    return canvas


def _draw_ship(canvas: Canvas, at: Point) -> None:
    wood, silk = "#24101c", Ramp("#ff7040 #f02828 #c01028 #780c28")

    def put(shape: list[Point]) -> list[Point]:
        return placed(shape, at, 1, -0.025)

    for x, height in (42, 128), (6, 172), (-32, 146):
        canvas.line(put([(x, -10), (x, -height)]), 1.6, wood)
        for stay in -44, 12, 17, 22:
            canvas.line(put([(x, -height * 0.9), (x + stay, -14)]), 0.35, wood)
        flag = curve((x, -height), (x - 7, -height - 5), (x - 11, -height + 4), (x - 20, -height))
        canvas.stroke(put(flag), [4, 0.2], "#e02028")
        for low, high, half in (
            (0.16, 0.42, 24),
            (0.44, 0.66, 20),
            (0.68, 0.82, 14),
            (0.84, 0.93, 9),
        ):
            for strip in range(20):
                across = strip / 10 - 1
                top = x + across * half * 0.82, -height * high + across * 2
                foot = x + across * half - 2, -height * low - 5 * (1 - across**2) + across * 2
                belly = top[0] - half * 0.45, (top[1] + foot[1]) / 2
                canvas.line(put(curve(top, belly, foot)), half / 7, silk(strip / 19))
            yard = [(x + side * half * 0.92, -height * high + side * 2) for side in (-1, 1)]
            canvas.line(put(yard), 1, wood)
    for tack, head in (-98, -128), (-80, -100):
        jib = [*curve((tack, -30), (tack + 14, -70), (-36, head)), (tack + 33, -36)]
        canvas.polygon(put(jib), silk((tack + 104) / 70))
    canvas.line(put([(-60, -17), (-102, -31)]), 1.5, wood)
    deck = curve((-70, -21), (-10, -8), (44, -17))
    keel = curve((69, -26), (68, -8), (58, 1)) + curve((-48, 1), (-60, -6), (-70, -21))
    canvas.polygon(put([*deck, (45, -23), *keel]), wood)
    canvas.line(put(curve((-63, -14), (-5, -2), (66, -14))), 1, "#c87838")


def coral_reef(rng: Random) -> Canvas:
    canvas = gradient("#48d8e8 #1098d0 #0860a8 #083c80 #082858")
    behind, net = canvas.sampler(), _Caustics(rng)

    def surface(x: float, y: float) -> RGB:
        distance = 90 / max(125 - y, 8)
        light = net((x - 300) * distance / 46, distance * 6) if y < 110 else 0
        return add(behind(x, y), "#c0fff8", light * 0.6 * ease(y, 100, 0))

    canvas = shaded(surface)
    canvas.glow((130, -10), (260, 180), "#d8fff0")
    canvas.shine(sunbeams(rng, (110, -110), 0.7, 1.85, "#90e8e0"), 0.55)
    for _ in range(90):
        along = rng.random()
        at = 380 + 210 * along + rng.gauss(0, 14), 120 - 55 * math.sin(along * 3) + rng.gauss(0, 15)
        _draw_fish(canvas, at, -rng.uniform(4, 7), "#0c5c98", "#0c5c98", 0.3)
    corals = Ramp("#ff5878 #ff9040 #ffd858 #c060e0 #ff70b0")
    for murk, level in (0.93, 330), (0.6, 385), (0.12, 452):
        rock = mix("#102038", "#0a4c90", murk)
        floor = [(x, y - 125 * ease(abs(x - 300), 90, 330)) for x, y in ridge(rng, level, 26, 0.6)]
        for x, y in rng.sample(floor, 22):
            sway, height = rng.uniform(-35, 35), rng.uniform(0.3, 0.65) * abs(x - 300) + 20
            bends = [(x + sway * (-1) ** bend, y - height * bend / 4) for bend in range(1, 5)]
            green = mix(mix("#107048", "#68c050", rng.random()), "#0a5498", murk)
            canvas.stroke(curve((x, y + 9), *bends), [2, 9, 5, 0], green)
        canvas.fill(below(floor), rock)
        for x, y in rng.sample(floor, 80):
            colour = mix(corals(rng.random()), "#0a5498", murk)
            foot = x, y + rng.uniform(2, 70)
            if rng.random() < 0.4:
                _draw_coral(canvas, rng, foot, rng.gauss(-1.57, 0.2), rng.uniform(9, 17), colour)
                continue
            radius = rng.uniform(9, 20)
            for polyp in range(130, 0, -1):
                px, py = polar((0, 0), math.sqrt(polyp / 130), polyp * GOLDEN_ANGLE)
                shade = mix(rock, colour, (0.5 - 0.5 * py) * rng.uniform(0.5, 1.15))
                canvas.disc(
                    (foot[0] + px * radius, foot[1] + py * radius * 0.7), radius / 12, shade
                )
    for at, size in ((112, 150), 33), ((52, 104), 20), ((168, 208), 18):
        _draw_fish(canvas, at, size, "#ff7818", "#ffffff", 0.5)
    for at, size in ((492, 196), -31), ((436, 246), -19), ((556, 238), -14):
        _draw_fish(canvas, at, size, "#ffdc20", "#142878", 0.8)
    for _ in range(46):
        y = rng.uniform(10, 280)
        at, radius = (rng.choice([24, 566]) + rng.gauss(0, 8), y), rng.uniform(1, 5.5 - y / 80)
        canvas.disc(at, radius, "#c0f4ff", 0.22)
        canvas.line([polar(at, radius, turn / 3) for turn in range(20)], 0.4, "#e0ffff", 0.7)
        canvas.disc(polar(at, radius * 0.5, -2.2), radius * 0.22)
    return canvas


def _draw_coral(
    canvas: Canvas, rng: Random, root: Point, angle: float, length: float, colour: Colour
) -> None:
    tip = polar(root, length, angle)
    canvas.line([root, tip], length / 4, dim(colour, 1.2 - length / 26))
    if length > 3.5:
        for side in -1, 1:
            turn = side * rng.uniform(0.15, 0.6)
            _draw_coral(canvas, rng, tip, angle + turn, length * rng.uniform(0.66, 0.85), colour)


def _draw_fish(
    canvas: Canvas, at: Point, size: float, skin: Colour, stripe: Colour, depth: float
) -> None:
    """A fish that swims to the right, or to the left if its size is negative."""

    def put(shape: list[Point]) -> list[Point]:
        return [(at[0] + x * size, at[1] + (y * depth - x * 0.12) * abs(size)) for x, y in shape]

    fin = dim(skin, 0.85)
    canvas.polygon(put([(-0.7, 0), *curve((-1.25, -0.6), (-1.42, 0), (-1.25, 0.6))]), fin)
    for side in -1, 1:
        canvas.polygon(put(curve((0.4, side * 0.6), (-0.7, side * 1.8), (-0.65, side * 0.2))), fin)
    back = curve((1, 0), (0.75, 1.2), (-0.3, 1.1), (-0.85, 0.14), steps=30)
    for step, ((x1, y1), (x2, y2)) in enumerate(pairwise(back)):
        colour = stripe if step in (9, 10, 11, 17, 18, 19, 26, 27) else skin
        for band in range(12):
            edges = band / 6 - 1, (band + 1) / 6 - 1
            left = [(x2 - 0.1 * y2 * (1 - edge**2), y2 * edge) for edge in edges]
            right = [(x1 - 0.1 * y1 * (1 - edge**2), y1 * edge) for edge in edges]
            canvas.polygon(put(left + right[::-1]), dim(colour, 1.1 - 0.4 * (band / 11) ** 2))
    if stripe != skin:
        eye = put([(0.72, -0.16)])[0]
        canvas.disc(eye, abs(size) * 0.085, "#fff8e0")
        canvas.disc(eye, abs(size) * 0.055, "#101020")
        canvas.polygon(put([(0.25, 0.2), *curve((-0.1, 0.1), (-0.2, 0.5), (0.05, 0.65))]), fin)


class _Caustics:
    """The net of light that ripples throw: bright along the borders of wavy cells."""

    def __init__(self, rng: Random) -> None:
        self._warp = Noise(rng, 0.45, 3)
        self._centres = [[(rng.random(), rng.random()) for _ in range(16)] for _ in range(16)]

    def __call__(self, x: float, y: float) -> float:
        x, y = x + 1.3 * self._warp(x / 7, y / 7), y + 1.3 * self._warp(y / 7 + 0.4, x / 7)
        distances = []
        for row in range(math.floor(y) - 1, math.floor(y) + 2):
            for column in range(math.floor(x) - 1, math.floor(x) + 2):
                across, down = self._centres[row % 16][column % 16]
                distances.append(math.hypot(column + across - x, row + down - y))
        nearest, second, third = sorted(distances)[:3]
        return 0.6 * math.exp(-13 * (second - nearest)) + 0.55 * math.exp(-6 * (third - nearest))


def lily_pond(rng: Random) -> Canvas:
    bed, pebbles = Canvas("#0c3c44"), Ramp("#386c68 #689c88 #a0b490 #487c88")
    for _ in range(2300):
        x, y, size = rng.uniform(0, WIDTH), rng.uniform(0, HEIGHT), rng.uniform(5, 13)
        colour, squash = pebbles(rng.random()), rng.uniform(0.65, 1)
        for layer in range(6):
            radius, lift = size * (1 - layer * 0.13), layer * size * 0.05
            bed.oval(
                (x - lift, y - lift), (radius, radius * squash), dim(colour, 0.55 + layer / 10)
            )
    stones, net, swell = bed.blurred(0.8).sampler(), _Caustics(rng), Noise(rng, 0.4, 3)

    def shader(x: float, y: float) -> RGB:
        bend = 16 * swell(x / 260, y / 260) - 8
        water = mix("#08a0b0", "#045078", ease(x + y, 100, 1000))
        return add(
            mix(stones(x + bend, y - bend), water, 0.58), "#b0f0d0", 0.55 * net(x / 58, y / 50)
        )

    canvas = shaded(shader)
    pads = [((52, 62), 58), ((148, 30), 36), ((22, 168), 34), ((556, 212), 52), ((578, 118), 28)]
    pads += [((505, 400), 48), ((70, 400), 42), ((462, 268), 25)]
    shadows = Canvas()
    for at, radius in pads:
        shadows.disc(at, radius)
    canvas.fill(shadows.moved(10, 14).blurred(5), "#022838", 0.6)
    _draw_carp(
        canvas, rng, curve((168, 150), (140, 215), (90, 200), (62, 262), steps=60), "#ff6818"
    )
    _draw_carp(canvas, rng, curve((432, 130), (440, 60), (500, 90), (535, 32), steps=60), "#fff4e4")
    _draw_carp(
        canvas, rng, curve((340, 260), (300, 290), (310, 330), (255, 350), steps=60), "#ffb020"
    )
    for at, radius in pads:
        notch, green = rng.uniform(0, math.tau), mix("#388c2c", "#78b838", rng.random())
        rim = [polar(at, radius + math.sin(step * 0.7), notch + step / 20) for step in range(121)]
        for step, edge in enumerate(pairwise(rim)):
            canvas.polygon(
                [at, *edge], dim(green, 0.9 + 0.018 * (step % 8) + 0.1 * math.sin(step / 19))
            )
        for point in rim[::8]:
            canvas.line([at, point], 0.5, "#c0e070", 0.5)
        canvas.line([at, *rim, at], 1, "#a8d050")
    for at, size in ((74, 80), 44), ((540, 204), 38):
        _draw_lily(canvas, at, size)
    return canvas


def _draw_carp(canvas: Canvas, rng: Random, spine: list[Point], skin: Colour) -> None:
    """A carp seen from above. Its spine runs from the nose to the tail."""
    body, fins, coat = Canvas(), Canvas(), Canvas(skin)
    for step, point in enumerate(spine[:-1]):
        share = step / len(spine)
        body.disc(point, 2 + 12.5 * math.sin(math.pi * (0.06 + 0.94 * share) ** 0.62))
        heading = math.atan2(spine[step + 1][1] - point[1], spine[step + 1][0] - point[0])
        for side in -1, 1:
            if step in (12, 32, 57):
                length, spread = {12: (34, 1.1), 32: (21, 0.8), 57: (34, 0.4)}[step]
                draw_leaf(fins, point, length, heading + side * spread, "#fff", 0.55)
            if step == 2:
                coat.disc(polar(point, 6.5, heading + side * 1.57), 1.6, "#181010")
        if step > 7 and step % 11 < 5:
            coat.disc(polar(point, 6, rng.uniform(0, math.tau)), rng.uniform(4, 8), "#e02c10")
    canvas.fill(body.moved(9, 13).blurred(4), "#022838", 0.55)
    canvas.fill(fins, mix(skin, "#fff", 0.5), 0.7)
    canvas.fill(body, dim(skin, 0.5))
    highlight = body.moved(-1.5, -1.5).blurred(2.5)
    highlight.darken(body)
    canvas.fill(highlight, coat)


def _draw_lily(canvas: Canvas, at: Point, size: float) -> None:
    pinks = Ramp("#e068a0 #ffa8cc #ffe0ec #ffffff")
    for ring in range(4):
        length, shadow = size * (1 - ring * 0.19), Canvas()
        shadow.disc(at, length * 0.85)
        canvas.fill(shadow.moved(1.5, 2).blurred(3), "#401030", 0.45)
        for petal in range(12 - ring):
            angle = math.tau * petal / (12 - ring) + ring * 0.3
            draw_leaf(canvas, at, length, angle, pinks(ring / 3), 0.5)
    for stamen in range(70):
        tip = polar(at, size * 0.026 * math.sqrt(stamen), stamen * GOLDEN_ANGLE)
        canvas.disc(tip, size / 30, mix("#e88810", "#ffe040", stamen / 70))
