"""Wide landscapes."""

import math
from itertools import pairwise
from random import Random

from .canvas import WIDTH, Canvas, Point, curve, gradient, placed
from .colour import RGB, Ramp, dim, ease, mix
from .noise import Noise
from .scenery import (
    below,
    clouded,
    draw_birds,
    draw_fir,
    draw_grass,
    draw_mist,
    draw_stars,
    mirrored,
    ridge,
)
from .terrain import Spot, View, draw_terrain


def mountain_lake(rng: Random) -> Canvas:
    shore = 232
    sky = gradient("#1c3c88 #3c6cbc #9c9cd8 #ffb8ac #ffe0a0", 0, shore - 65)
    sky.glow((-20, 130), (360, 190), "#ffb060")
    canvas = clouded(sky, rng, shore, "#6860a8 #d884a4 #ffb494 #ffeecc", 0.63)
    _draw_peaks(canvas, rng, shore)
    draw_mist(canvas, rng, shore - 6, 30, "#d9b6cc")
    for shade, tallest in ("#46507e", 13), ("#1b2c48", 34):
        for _ in range(420):
            x = rng.uniform(0, WIDTH)
            height = tallest * rng.uniform(0.45, 1) * ease(abs(x - 310), 0, 8 * tallest)
            draw_fir(canvas, rng, (x, shore + 2), height + 1, shade, "#4a4a58")
        draw_mist(canvas, rng, shore + 3, 11, "#b9a8cc")
    canvas = mirrored(canvas, rng, shore, "#10406c", 15)
    draw_birds(canvas, rng, (150, 44), 5, "#2a2748")
    for x, height in (594, 300), (552, 190), (516, 110), (4, 270), (44, 160):
        draw_fir(canvas, rng, (x, 452), height, "#08141f", "#2c3f3a")
    for _ in range(1300):
        x = rng.uniform(0, WIDTH)
        height = rng.uniform(15, 55) * ease(abs(x - 300), 90, 280) + 1
        draw_grass(canvas, rng, (x, 453), height, mix("#060f18", "#3c4030", rng.random() ** 4))
    return canvas


def _draw_peaks(canvas: Canvas, rng: Random, shore: float) -> None:
    crags, patches = Noise(rng, 0.5, 8, ridged=True), Noise(rng, 0.7)
    peaks = [(-3.7, 10, 3.25), (3.5, 10.5, 3.9), (-0.9, 14, 3), (1.5, 15, 3.2), (-6.6, 12, 3)]
    peaks.append((6.4, 11.5, 3))
    snow, rock = Ramp("#6f7fc0 #f2a29a #ffcfa6 #fff3d8"), Ramp("#2c3564 #8c5664 #cf8462")

    def height_at(x: float, z: float) -> float:
        cone = max(top - 0.92 * math.hypot(x - px, z - pz) for px, pz, top in peaks)
        rough = crags(x / 9, z / 9)
        return max(cone, 0) * 0.9 + (rough - 0.55) * 1.45 * ease(cone, -2, 1) + 0.15

    def colour_of(spot: Spot) -> RGB:
        light = 1.2 * spot.light * ease(spot.height, 0.2, 1.5)
        cover = spot.height * 0.2 + spot.level + 0.4 * patches(spot.x / 4, spot.z / 4)
        colour = mix(rock(light), snow(light), ease(cover, 0.98, 1.1) * ease(spot.height, 0.5, 1))
        colour = dim(colour, 0.8 + 0.3 * spot.level)
        return mix(colour, "#9a96cc", 0.5 * ease(spot.z, 7, 17) + 0.3 * ease(spot.height, 1.4, 0))

    draw_terrain(canvas, View(0, shore, 6, 16, 0.4), height_at, colour_of)


def dunes(rng: Random) -> Canvas:
    sky = gradient("#15488e #3f86c0 #9cc4d4 #ffe2b0", 0, 175)
    sky.glow((40, 95), (280, 170), "#ffd890")
    canvas = clouded(sky, rng, 175, "#c8c0cc #fff0dc #ffffff", 0.36)
    canvas.glow((62, 84), (46, 46), "#ffffff")
    canvas.disc((62, 84), 11, "#fffdf0")
    wander, swell = Noise(rng, 0.3, 3), Noise(rng, 0.3, 3)
    sand = Ramp("#6a3236 #cc6a30 #f29c42 #ffc66c #ffe2a0")

    def height_at(x: float, z: float) -> float:
        phase = (x * 0.36 - z * 0.06 + 1.5 * wander(x / 22, z / 13)) % 1
        crest = math.pow(min(phase / 0.64, (1 - phase) / 0.36), 1.45)
        ripples = math.sin(62 * (x + 0.6 * z) + 34 * wander(x / 3, z / 3)) * ease(z, 7, 2)
        return crest * (0.15 + 0.85 * swell(x / 15, z / 15)) + 0.0016 * ripples

    def colour_of(spot: Spot) -> RGB:
        colour = dim(sand(spot.light * 1.12), 0.6 + 0.42 * spot.level)
        return mix(colour, "#f8d4a4", 1 - math.exp(-((spot.z / 30) ** 1.5)))

    draw_terrain(canvas, View(2.1, 160, 1.9, 70, 0.36), height_at, colour_of)
    for x, size in (432, 56), (505, 84), (562, 40):
        foot = 172
        canvas.polygon(placed([(0, -0.72), (-0.8, 0), (-0.2, 0.05)], (x, foot), size), "#fcd08c")
        canvas.polygon(placed([(0, -0.72), (-0.2, 0.05), (0.85, 0)], (x, foot), size), "#b88878")
    draw_mist(canvas, rng, 173, 16, "#f8d4a4")
    return canvas


def canyon(rng: Random) -> Canvas:
    sky = gradient("#2a2058 #6c3c80 #d2607a #ff9c5c #ffd88a", 0, 185)
    draw_stars(sky, rng, 160, 90)
    canvas = clouded(sky, rng, 185, "#4c2c62 #b04c70 #ff9868 #ffd090", 0.45)
    land, strata = Noise(rng, 0.47, 8), Noise(rng, 0.8)
    stone = Ramp("#7a2c1c #d8642c #f09850 #c8502a #ffc888")
    buttes = [(-3.1, 7.4, 0.62), (-2.05, 7.9, 0.13), (3.5, 8.4, 0.85), (-1, 17, 1), (5, 19, 1.5)]
    buttes += [(-10, 20, 2), (2.2, 8.9, 0.1)]

    def height_at(x: float, z: float) -> float:
        rough = land(x / 6, z / 6) - 0.5
        away = min(math.hypot(x - bx, z - bz) - radius for bx, bz, radius in buttes)
        away += rough * 0.5 + 0.16 * (land(x * 0.9, z * 0.9) - 0.5)
        cliff = 1.05 * ease(away, 0.07, -0.05) + 0.12 * ease(away, -0.15, -0.22)
        return cliff + 0.95 * math.exp(-1.5 * max(away, 0)) + 0.3 * rough

    def colour_of(spot: Spot) -> RGB:
        colour = stone(strata(spot.x / 90, spot.height / 3))
        scrub = ease(strata(spot.x / 1.3, spot.z / 1.3), 0.62, 0.7) * ease(spot.height, 0.5, 0.2)
        colour = mix(colour, "#4c4a24", scrub)
        colour = mix(mix(dim(colour, 0.4), "#38204c", 0.45), dim(colour, 1.3), spot.light**0.8)
        return mix(colour, "#e08878", ease(spot.z, 3, 34) * 0.9)

    draw_terrain(canvas, View(1.15, 180, 1.7, 45, 0.35), height_at, colour_of)
    return canvas


def foxes_hill(rng: Random) -> Canvas:
    sky = gradient("#3d7c8c #8fbcac #f6e2a8 #ffc878", 0, 190)
    canvas = clouded(sky, rng, 190, "#a0b0a4 #ffe8c0 #fff8e0", 0.4)
    canvas.glow((492, 104), (260, 200), "#ffc060")
    canvas.disc((492, 104), 27, "#fffbe6")
    tops, feet = Ramp("#d8b48c #a8947c #587468 #24504c #12343a"), Ramp("#ffe0a4 #ecc890 #5c8878")
    for layer in range(6):
        depth, level = layer / 5, 140 + 24 * layer + 4.6 * layer**2
        outline = ridge(rng, level, 46, 0.52 - 0.03 * layer)
        hill = below(outline)
        for x, y in rng.sample(outline, 330 - 48 * layer) if layer > 1 else []:
            draw_fir(hill, rng, (x, y + 3), rng.uniform(0.5, 1) * layer**2.4, "#fff", "#fff")
        canvas.fill(hill, tops(depth))
        hill.darken(gradient("#000 #fff", level - 22, level + 70))
        canvas.fill(hill, feet(depth))
    canvas.glow((492, 110), (190, 190), "#805020")
    draw_birds(canvas, rng, (440, 62), 7, "#5c5448")
    brow = curve((0, 222), (70, 214), (128, 226))
    face = curve((128, 226), (80, 290), (130, 380), (230, 460), steps=30)
    face = [(x + rng.uniform(-7, 5), y) for x, y in face]
    canvas.polygon([*brow, *face, (0, 460)], "#0c2028")
    for (x1, y1), (x2, y2) in pairwise(face):
        facet = [(x1, y1), (x2, y2), (x2 - rng.uniform(8, 50), y2 + rng.uniform(0, 26))]
        canvas.polygon(facet, mix("#14303a", "#6c6448", rng.random() * ease(y1, 420, 200)))
    for x, height in (180, 110), (216, 70), (470, 90), (530, 170), (580, 215):
        draw_fir(canvas, rng, (x, 458), height, "#0c2028", "#486048")
    _draw_fox(canvas, (82, 221), 74)
    for x, y in brow * 12:
        draw_grass(canvas, rng, (x + rng.uniform(-4, 0), y + 3), rng.uniform(4, 12), "#0c2028")
    return canvas


def _draw_fox(canvas: Canvas, foot: Point, size: float) -> None:
    """A fox that sits and looks to the right."""
    coat = curve((-0.26, 0), (-0.4, -0.3), (-0.06, -0.46), (0, -0.72))
    coat += [(0.03, -0.8), (0.01, -1), (0.12, -0.87), (0.16, -1), (0.21, -0.84)]
    coat += curve((0.21, -0.84), (0.27, -0.81), (0.27, -0.77), (0.43, -0.745))
    coat += curve((0.42, -0.71), (0.3, -0.67), (0.2, -0.66), (0.25, -0.52))
    coat += curve((0.25, -0.52), (0.25, -0.4), (0.15, -0.3), (0.18, -0.04))
    coat += [(0.23, 0), (0.11, 0), (0.07, -0.22), (0.04, -0.05), (0.07, 0)]
    bib = curve((0.42, -0.715), (0.25, -0.75), (0.02, -0.72), (0.19, -0.34))
    bib += curve((0.19, -0.34), (0.3, -0.55), (0.15, -0.66), (0.34, -0.685))
    tail = curve((-0.2, -0.06), (-0.6, 0.02), (-0.78, -0.16), (-0.7, -0.52))
    fur, tip = Canvas(), Canvas()
    fur.polygon(placed(coat, foot, size))
    fur.stroke(placed(tail, foot, size), [size * 0.06, size * 0.26, size * 0.34, 0])
    canvas.fill(fur.moved(0.9, -0.5), "#ffe0a0")
    canvas.fill(fur, gradient("#f08428 #d05a1c #6c2814", foot[1] - size, foot[1]))
    tip.disc(placed(tail, foot, size)[-1], size * 0.19)
    tip.darken(fur)
    canvas.fill(tip, "#fbe8c8")
    canvas.polygon(placed(bib, foot, size), "#fbe8c8")
    canvas.polygon(placed([(0.045, -0.83), (0.025, -0.96), (0.1, -0.86)], foot, size), "#40180c")
    for spot in placed([(0.42, -0.732), (0.235, -0.785)], foot, size):
        canvas.disc(spot, size * 0.016, "#200c08")


def aurora(rng: Random) -> Canvas:
    shore = 275
    canvas = gradient("#030720 #071a3a #0c3850", 0, shore)
    draw_stars(canvas, rng, 900, shore)
    rays, colours = Noise(rng, 0.75), Ramp("#78ffb0 #20f090 #10b890 #3860c0 #8030b0 #601878")
    lights = [Canvas() for _ in range(3)]
    hems = [
        curve((-30, 95), (330, 230), (-60, 175), (330, 215), steps=1500),
        curve((170, 205), (620, 190), (260, 120), (640, 88), steps=1500),
        curve((-20, 190), (200, 60), (330, 120), (470, 10), steps=1500),
    ]
    for number, (light, hem) in enumerate(zip(lights, hems, strict=True)):
        for step, (x, y) in enumerate(hem):
            along = step / len(hem)
            ray = rays(along * 0.9, number / 3)
            y += 7 * math.sin(along * 23 + number)
            strength = ray * ease(abs(along - 0.5), 0.5, 0.3) * (0.45 if number == 2 else 1.1)
            piece = (60 + 130 * ray) / 30
            for rise in range(30):
                opacity = strength * (1 - rise / 30) ** 1.7
                ends = [(x, y - rise * piece), (x, y - (rise + 1) * piece + 0.34)]
                light.line(ends, 1.3, colours(rise / 30), opacity * 0.6)
        canvas.shine(light.blurred(1.1))
        canvas.shine(light.blurred(22), 0.6)
    crags, snow = Noise(rng, 0.5, 8, ridged=True), Ramp("#0a1c38 #2c6478 #90dcc8")

    def height_at(x: float, z: float) -> float:
        return crags(x / 10, z / 10) ** 2 * ease(z, 7, 10) * (0.5 + 1.3 * ease(abs(x), 0.5, 5))

    draw_terrain(canvas, View(0, shore, 7, 14, 0.5), height_at, lambda spot: snow(spot.light))
    canvas = mirrored(canvas, rng, shore, "#04142a", 12)
    for x, height in (12, 230), (52, 150), (84, 90), (585, 190), (550, 110):
        draw_fir(canvas, rng, (x, 455), height, "#020810", "#2c6068")
    return canvas


def balloons(rng: Random) -> Canvas:
    sky = gradient("#1850b0 #4890e0 #a8d0f4 #ffe8d4", 0, 250)
    sky.glow((0, 170), (300, 170), "#ffd0a0")
    canvas = clouded(sky, rng, 250, "#d0dcf4 #ffffff", 0.34)
    billows, vapour = Noise(rng, 0.47, 7, ridged=True), Ramp("#5870b8 #a0a4dc #f4d0cc #fff8ec")

    def colour_of(spot: Spot) -> RGB:
        colour = vapour(0.55 * spot.light + 0.75 * spot.height - 0.25)
        return mix(colour, "#fce8dc", ease(spot.z, 4, 36))

    view = View(1.9, 232, 2.4, 45, 0.7)
    draw_terrain(canvas, view, lambda x, z: 1.15 * (1 - billows(x / 11, z / 11)) ** 0.8, colour_of)
    canvas = canvas.blurred(1.3)
    for at, radius, stripes in [
        ((572, 196), 11, "#e04080 #fff0f0"),
        ((446, 205), 19, "#209850 #ffe860"),
        ((170, 44), 15, "#ff8820 #fff4d8"),
        ((512, 92), 44, "#1848c0 #ffffff #e02830 #ffffff"),
        ((96, 128), 62, "#e02028 #ff8818 #ffd820 #30b048 #1878d8 #7838b8"),
    ]:
        _draw_balloon(canvas, at, radius, stripes.split())
    return canvas


def _draw_balloon(canvas: Canvas, at: Point, radius: float, stripes: list[str]) -> None:
    profile = curve((0, -1), (0.6, -1), (1, -0.55), (1, -0.05), steps=40)
    profile += curve((1, -0.05), (1, 0.5), (0.45, 0.9), (0.2, 1.3), steps=40)[1:]
    for side in -0.2, -0.07, 0.07, 0.2:
        canvas.line(placed([(side, 1.3), (side * 0.55, 1.52)], at, radius), 0.4, "#403028")
    basket = [(-0.12, 1.5), (0.12, 1.5), (0.1, 1.68), (-0.1, 1.68)]
    canvas.polygon(placed(basket, at, radius), "#a87038")
    canvas.polygon(placed([(0.03, 1.5), *basket[1:3], (0.03, 1.68)], at, radius), "#5c3820")
    for strip in range(96):
        gore, across = divmod(strip, 8)
        edges = [-math.cos(math.pi * edge / 96) for edge in (strip, strip + 1)]
        for (r1, y1), (r2, y2) in pairwise(profile):
            corners = [(r1 * edges[0], y1), (r1 * edges[1], y1), (r2 * edges[1], y2)]
            facing = r1 * math.sin(math.pi * strip / 96 + 0.75 + 0.07 * (across - 3.5)) - 0.35 * y1
            colour = mix("#282858", stripes[gore % len(stripes)], min(1, 0.55 + 0.5 * facing))
            colour = mix(colour, "#fff8e8", 0.4 * ease(facing, 0.8, 1.15))
            canvas.polygon(placed([*corners, (r2 * edges[0], y2)], at, radius), colour)
