"""Summer in the country."""

import math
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
    symmetric,
)
from .colour import Colour, Ramp, ease, mix
from .scenery import (
    below,
    clouded,
    draw_birds,
    draw_grass,
    draw_leaf,
    ridge,
    sunbeams,
)

_HAZE = "#e4f0b4"


def birch_grove(rng: Random) -> Canvas:
    canvas = gradient("#8cc4e0 #d8ecd0 #f8f8c8 #b4d060 #5c9428 #24501c")
    greens = Ramp("#1c4818 #4c8c20 #9cc830 #e8f070")
    for layer, count in enumerate([60, 36, 18, 9, 0]):
        nearness = layer / 4
        haze, ground = 0.8 * (1 - nearness) ** 1.3, 232 + 190 * nearness**2
        places = [rng.uniform(0, WIDTH) for _ in range(count)] or [38, 128, 478, 566]
        for x in places:
            foot = x, ground + rng.uniform(0, 8 + 20 * nearness)
            width = (2.5 + 23 * nearness**2) * rng.uniform(0.75, 1.2)
            shadow = [foot, (x + width * 9, foot[1] + width * 3)]
            canvas.line(shadow, width * 0.5, "#184018", 0.25 * nearness)
            _draw_birch(canvas, rng, foot, width, haze)
        for _ in range(5000):
            y = ground + rng.uniform(0, 25 + 90 * nearness)
            x = rng.uniform(0, WIDTH)
            sun = 0.55 + 0.28 * math.sin(x / 70 - y / 9) - 0.25 * nearness + rng.gauss(0, 0.12)
            draw_grass(canvas, rng, (x, y), 2 + (y - 228) / 11, mix(greens(sun), _HAZE, haze * 0.7))
        for _ in range(130 - 18 * layer):
            x, y = rng.uniform(-20, WIDTH), rng.uniform(-50, 130 - 130 * nearness)
            sun = rng.uniform(0.35, 0.9) - 0.15 * nearness
            twig = curve((x, y), (x + 14, y + 5), (x + 12, y + rng.uniform(30, 60 + 60 * nearness)))
            for point in twig * 2:
                at = polar(point, rng.uniform(0, 10), rng.uniform(0, math.tau))
                colour = mix(greens(sun + rng.gauss(0, 0.13)), _HAZE, haze * 0.8)
                draw_leaf(canvas, at, 2.5 + 4 * nearness, rng.gauss(1.5, 0.6), colour)
        if layer == 3:
            canvas.shine(sunbeams(rng, (40, -90), 0.75, 1.5, "#fff0a0"), 0.5)
    canvas.darken(
        shaded(lambda x, y: mix("#fff", "#70a090", ease(math.hypot(x - 200, y - 130), 180, 560)))
    )
    for _ in range(150):
        at = rng.uniform(0, WIDTH), rng.uniform(320, HEIGHT)
        _draw_flower(canvas, rng, at, (at[1] - 270) / 38, 9, "#ffffff", "#f8c020")
    return canvas


def _draw_birch(canvas: Canvas, rng: Random, foot: Point, width: float, haze: float) -> None:
    x, y = foot
    lean = rng.uniform(-32, 32)
    trunk = curve(foot, (x + rng.uniform(-20, 20), y / 2), (x + lean, -20), steps=120)
    bark = Ramp("#fffbe8 #ffffff #dcdcc8 #98a494 #687c68")
    for band in range(9):
        path = [
            (px + (band - 4) / 9 * width * (1 - step / 330), py)
            for step, (px, py) in enumerate(trunk)
        ]
        canvas.stroke(path, [width / 7, width / 10], mix(bark(band / 8), _HAZE, haze))
    black = mix("#201c18", _HAZE, haze)
    for step, (px, py) in enumerate(trunk):
        half = width / 2 * (1 - step / 330)
        for _ in range(4 if step < 9 else 1):
            start = rng.uniform(-1.3, 0.8)
            end = min(1, start + rng.uniform(0.35, 1))
            scar = width * (0.33 if rng.random() < 0.16 or step < 9 else 0.05) * rng.random()
            top = py + rng.uniform(-2, 2)
            mark = [(px + half * max(start, -1), top), (px + half * end, top + rng.uniform(-1, 1))]
            canvas.stroke(curve(*mark, steps=5), [0.1, 2 * scar, 0.1], black)
        if step > 78 and rng.random() < 0.09:
            reach = rng.choice([-1, 1]) * width * rng.uniform(2, 4)
            bough = curve((px, py), (px + reach / 2, py - width * 3), (px + reach, py - width * 3))
            canvas.stroke(bough, [width / 11, 0.3, 0.1], mix(black, "#788060", 0.35))


def _draw_flower(
    canvas: Canvas, rng: Random, at: Point, size: float, petals: int, colour: Colour, eye: Colour
) -> None:
    for petal in range(petals):
        angle = math.tau * petal / petals + rng.gauss(0, 0.06)
        draw_leaf(canvas, at, size * rng.uniform(0.9, 1.1), angle, colour, 0.35)
    canvas.disc(at, size * 0.3, eye)


def sunflowers(rng: Random) -> Canvas:
    horizon = 212
    canvas = gradient("#0c48b0 #3884dc #88c0ec #e0f0f0", 0, horizon)
    canvas = clouded(canvas, rng, horizon, "#8ca0c8 #dce4f4 #ffffff #ffffff", 0.5)
    canvas.fill(below(ridge(rng, 198, 18)), gradient("#7ca4bc #a8c8b8", 185, 215))
    canvas.fill(below(ridge(rng, 208, 9, 0.3)), gradient("#6c9c50 #a8b840", 200, 218))
    _draw_windmill(canvas, (500, 213), 74)
    canvas.fill(below([(0, 214), (WIDTH, 214)]), gradient("#c8b428 #386018 #102c0c #0c200c", 214))
    for step in range(2600):
        nearness = 1 / (38 - 36.4 * (step / 2600) ** 0.55)
        at = rng.uniform(-10, WIDTH + 10), 206 + 330 * nearness + rng.gauss(0, 20 * nearness)
        _draw_sunflower(canvas, rng, at, 44 * nearness)
    for at, size in ((158, 252), 36), ((562, 250), 42), ((62, 182), 58), ((455, 370), 46):
        _draw_sunflower(canvas, rng, at, size)
    draw_birds(canvas, rng, (420, 60), 4, "#203050")
    return canvas


def _draw_sunflower(canvas: Canvas, rng: Random, at: Point, size: float) -> None:
    if size < 4:
        _draw_flower(canvas, rng, at, size, 7, mix("#f0b010", "#ffe040", rng.random()), "#806018")
        return
    x, y = at
    stem = curve(at, (x - size * 0.3, y + size * 2), (x, y + size * 5))
    canvas.stroke(stem, [size / 8, size / 6], "#4c7c20")
    for number, joint in enumerate(stem[7::4]):
        angle = math.pi / 2 + (-1) ** number * rng.uniform(0.8, 1.6)
        green = mix("#1c4814", "#5c9828", rng.random())
        draw_leaf(canvas, joint, size * 1.1, angle, green, 0.9)
        canvas.line([joint, polar(joint, size * 0.9, angle)], size / 50, "#90b848", 0.6)
    for yellows in Ramp("#d88008 #f8b010"), Ramp("#fcc010 #ffe448"):
        start = rng.random()
        for petal in range(19):
            angle = start + math.tau * petal / 19
            root, length = polar(at, size * 0.33, angle), size * rng.uniform(0.58, 0.72)
            draw_leaf(canvas, root, length, angle + rng.gauss(0, 0.1), yellows(rng.random()), 0.5)
    canvas.disc(at, size * 0.42, "#38200c")
    seeds, browns = int(size * 6), Ramp("#687020 #40280c #704010 #b87418")
    for seed in range(seeds):
        out = math.sqrt(seed / seeds)
        canvas.disc(polar(at, size * 0.41 * out, seed * GOLDEN_ANGLE), size / 70, browns(out))


def _draw_windmill(canvas: Canvas, foot: Point, size: float) -> None:
    for side, wall, roof in (-1, "#b08c60", "#7c5c48"), (1, "#5c4434", "#40302c"):
        body = [(0, 0), (side * 0.26, 0), (side * 0.15, -0.75), (0, -0.75)]
        canvas.polygon(placed(body, foot, size), wall)
        canvas.polygon(placed([(0, -0.74), (side * 0.2, -0.74), (0, -1)], foot, size), roof)
    for plank in range(1, 12):
        half, y = 0.26 - 0.009 * plank, -plank / 16
        canvas.line(placed([(-half, y), (half, y)], foot, size), 0.4, "#302018", 0.5)
    canvas.polygon(placed(symmetric([(0.05, 0), (0.05, -0.2)]), foot, size), "#281c14")
    hub = foot[0] - 3, foot[1] - size * 0.76
    for sail in range(4):
        angle = 0.5 + sail * math.pi / 2
        cloth = [(0.14, 0), (0.72, 0), (0.72, 0.17), (0.14, 0.12)]
        canvas.polygon(placed(cloth, hub, size, angle), "#f4e8cc")
        canvas.line(placed([(0, 0), *cloth[1:], cloth[0]], hub, size, angle), 0.9, "#483020")
        for rib in range(2, 9):
            ends = [(rib * 0.08, 0), (rib * 0.08, 0.11 + rib * 0.007)]
            canvas.line(placed(ends, hub, size, angle), 0.5, "#6c5038")
