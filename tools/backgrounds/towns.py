"""Villages and cities after dark."""

from random import Random

from .canvas import HEIGHT, WIDTH, Canvas, Point, curve, gradient, placed, shaded, symmetric
from .colour import Colour, Ramp, dim, ease, mix
from .noise import Noise
from .scenery import below, clouded, draw_fir, draw_mist, draw_stars, mirrored, ridge


def winter_village(rng: Random) -> Canvas:
    sky = gradient("#081040 #182c78 #4460b0 #c098b8", 0, 240)
    draw_stars(sky, rng, 600, 210)
    canvas = clouded(sky, rng, 240, "#283878 #6478b8 #b0bce4", 0.38)
    _draw_moon(canvas, rng, (500, 66), 25)
    for level, snow, fir, height in (
        (218, "#7c88c4 #98a0d4", "#48549c", 15),
        (246, "#b4c4f0 #7088c8", "#1c2c64", 29),
    ):
        hill = ridge(rng, level, 16, 0.25)
        for x, y in rng.sample(hill, 170):
            draw_fir(canvas, rng, (x, y + 4), height * rng.uniform(0.5, 1), fir, fir)
        canvas.fill(below(hill), gradient(snow, level - 12, level + 50))
    _draw_church(canvas, (104, 262))
    for foot, size in ((268, 262), 17), ((345, 266), 20), ((440, 262), 25), ((526, 276), 38):
        _draw_cottage(canvas, rng, foot, size)
    for level in 284, 330, 392:
        drift = gradient("#c8d8fc #8ca4e0 #5870b8", level - 16, level + 75)
        canvas.fill(below(ridge(rng, level, 20, 0.2)), drift)
        if level == 284:
            _draw_fence(canvas, rng, curve((600, 318), (480, 312), (380, 290), steps=34))
            canvas.glow((526, 296), (70, 16), "#c07830")
        elif level == 330:
            _draw_cottage(canvas, rng, (130, 388), 52)
    for foot, height in ((8, 462), 250), ((598, 462), 200):
        draw_fir(canvas, rng, foot, height, "#0c1c40", "#e0ecff")
    for _ in range(420):
        at = rng.uniform(0, WIDTH), rng.uniform(0, HEIGHT)
        canvas.disc(at, 0.4 + 1.1 * rng.random() ** 3, "#ffffff", rng.uniform(0.3, 0.85))
    return canvas


def _draw_fence(canvas: Canvas, rng: Random, path: list[Point]) -> None:
    canvas.line([(x, y - 8) for x, y in path], 1.2, "#382838")
    for x, y in path:
        top = x + rng.uniform(-1.2, 1.2), y - (y - 245) * rng.uniform(0.24, 0.3)
        canvas.line([(x, y), (x - 9, y + 9)], 1.6, "#4058a8", 0.35)
        canvas.line([(x, y), top], 2, "#483040")
        canvas.disc(top, 1.5, "#e4ecff")


def _draw_moon(canvas: Canvas, rng: Random, at: Point, radius: float) -> None:
    seas, face = Noise(rng, 0.6), Canvas()
    face.disc(at, radius)
    canvas.glow(at, (radius * 7, radius * 7), "#6878a8")
    surface = shaded(lambda x, y: mix("#fffce8", "#c4c8d4", ease(seas(x / 130, y / 130), 0.4, 0.7)))
    canvas.fill(face, surface)


def _draw_round(canvas: Canvas, half: list[Point], foot: Point, size: float, colours: str) -> None:
    """A turned shape, shaded through the colours from left to right."""
    ramp = Ramp(colours)
    for strip in range(24):
        left = [(-x, y) for x, y in half]
        edge = [(x * (1 - strip / 12), y) for x, y in reversed(half)]
        canvas.polygon(placed(left + edge, foot, size), ramp(1 - strip / 23))


def _draw_window(canvas: Canvas, foot: Point, width: float, height: float) -> None:
    x, y = foot
    canvas.glow((x, y - height / 2), (width * 3.2, height * 1.9), "#c07018")
    canvas.box((x - width / 2, y - height), (width, height), "#ffd868")
    canvas.disc((x, y - height), width / 2, "#ffd868")
    canvas.line([(x, y), (x, y - height - width / 2)], width / 9, "#70401c")
    canvas.line([(x + side * width / 2, y - height * 0.7) for side in (-1, 1)], 0.5, "#70401c")


def _draw_church(canvas: Canvas, foot: Point) -> None:
    x, y = foot
    gold, blue = (
        "#583010 #b87818 #f0b830 #fff4b0 #d89828",
        "#0c1850 #1c40a0 #3878e0 #b0d8ff #3060c0",
    )
    plaster = "#6874b4 #a8b0dc #eceefc #d4d8f0"
    onion = curve((0.62, 0), (1.45, -0.6), (0.9, -1.2), (0.4, -1.6))
    onion += curve((0.4, -1.6), (0.1, -1.85), (0.03, -2.3))
    for across, rise, size, colours in (
        (-33, 104, 14, blue),
        (33, 104, 14, blue),
        (0, 132, 23, gold),
    ):
        neck = x + across, y - rise
        _draw_round(canvas, [(0.62, 0), (0.62, 3)], neck, size, plaster)
        _draw_round(canvas, [(0.74, -0.05), (0.74, 0.14)], neck, size, gold)
        _draw_round(canvas, onion, neck, size, colours)
        _draw_window(canvas, (neck[0], neck[1] + size * 1.3), size / 4.5, size * 0.7)
        cross = [(0, -2.2), (0, -3.3)], [(-0.3, -2.9), (0.3, -2.9)], [(-0.15, -3.1), (0.15, -3.1)]
        for bar in *cross, [(-0.17, -2.65), (0.17, -2.52)]:
            canvas.line(placed(bar, neck, size), size / 16, "#ffdc70")
    for bay in -1, 0, 1:
        middle, top = x + bay * 32, y - 68 + 6 * abs(bay)
        gable = curve((1, 0), (1, -0.8), (0.3, -0.8), (0, -1.25))
        canvas.polygon(placed(symmetric(gable), (middle, top), 19), "#f4f8ff")
        canvas.polygon(placed(symmetric(gable), (middle, top + 1), 16.5), "#384888")
        _draw_round(canvas, [(1, 6), *gable], (middle, top + 2), 16, "#8890c8 #c4c8ec #dce0f8")
        canvas.polygon(placed(symmetric([(1, 7), *gable]), (middle, top + 4), 11.5), "#a4acd8")
        _draw_window(canvas, (middle, top + 22), 6, 16)
        _draw_window(canvas, (middle, y - 2), 7 if bay else 13, 15 if bay else 22)


def _draw_cottage(canvas: Canvas, rng: Random, foot: Point, size: float) -> None:
    x, y = foot
    smoke = Canvas()
    plume = curve((0.5, -1.7), (0.3, -2.5), (1.2, -2.6), (0.9, -3.8), steps=70)
    for step, (px, py) in enumerate(placed(plume, foot, size)):
        puff = px + rng.gauss(0, step / 22), py
        smoke.disc(puff, size * (0.06 + step / 300), "#fff", 0.25 * (1 - step / 70))
    canvas.fill(smoke.blurred(1.8), "#ccd4f4", 0.7)
    canvas.box((x + size * 0.4, y - size * 1.7), (size * 0.2, size * 0.6), "#583038")
    canvas.polygon(
        placed(symmetric([(0.85, 0.3), (0.85, -0.9), (0, -1.65)]), foot, size), "#281820"
    )
    for log in range(-2, 11):
        half, level = min(0.95, (11 - log) * 0.17), -log * 0.14
        for lift, width, colour in (0, 0.115, "#54342c"), (0.025, 0.04, "#7c5440"):
            ends = [(-half, level - lift), (half, level - lift)]
            canvas.line(placed(ends, foot, size), size * width, colour)
    for side in -1, 1:
        eave = placed(curve((0, -1.68), (side * 0.5, -1.3), (side * 1.12, -0.8)), foot, size)
        canvas.stroke(eave, [size * 0.2, size * 0.34, size * 0.16], "#e4ecff")
        canvas.disc(eave[-1], size * 0.08, "#e4ecff")
        _draw_window(canvas, (x + side * size * 0.4, y - size * 0.3), size * 0.3, size * 0.3)
    canvas.disc((x, y - size * 1.68), size * 0.11, "#e4ecff")
    _draw_window(canvas, (x, y - size * 1.05), size * 0.16, size * 0.12)


def night_city(rng: Random) -> Canvas:
    shore = 262
    sky = gradient("#08082c #201858 #702878 #e85868 #ffa858", 0, shore)
    draw_stars(sky, rng, 300, 140)
    canvas = clouded(sky, rng, shore, "#201448 #682870 #d05880", 0.42)
    lights = Canvas()
    for wall, tallest, lit in ("#683070", 120, 0.08), ("#301c54", 175, 0.25), ("#100c2c", 110, 0.4):
        x = rng.uniform(-20, 0)
        while x < WIDTH:
            width = rng.uniform(17, 36)
            height = tallest * rng.uniform(0.45, 1.1) * (0.5 + 0.6 * ease(abs(x - 290), 40, 190))
            _draw_tower(canvas, lights, rng, (x, shore), (width, height), wall, lit)
            x += width + rng.uniform(-2, 7)
        draw_mist(canvas, rng, shore, 50, mix(wall, "#ff7858", 0.45))
    _draw_television_tower(canvas, lights, (508, shore))
    canvas.box((0, shore - 5), (WIDTH, 5), "#0c0820")
    for x in range(4, WIDTH, 13):
        lights.disc((x, shore - 7), 1.5, rng.choice(["#ffd080", "#ffd080", "#ff6080", "#60e0ff"]))
    canvas.shine(lights)
    canvas.shine(lights.blurred(3.5), 1.3)
    return mirrored(canvas, rng, shore, "#080828", 34)


def _draw_tower(
    canvas: Canvas, lights: Canvas, rng: Random, foot: Point, size: Point, wall: Colour, lit: float
) -> None:
    (x, y), (width, height) = foot, size
    top = y - height
    for surface, colour in (canvas, wall), (lights, "#000"):
        surface.box((x, top), size, colour)
    canvas.box((x, top), (width * 0.22, height), "#ff90a0", 0.1)
    tiers = rng.choice([0, 1, 1, 3])
    for tier in range(1, tiers + 1):
        canvas.box((x + width * tier / 8, top - 6 * tier), (width * (1 - tier / 4), 6), wall)
    if tiers == 3:
        canvas.stroke([(x + width / 2, top), (x + width / 2, top - 42)], [3.5, 0.4], wall)
        lights.disc((x + width / 2, top - 42), 1.1, "#ff3030")
    lamp, pane = rng.choice(["#ffd070", "#ffe8b0", "#90d8ff", "#ffb050"]), rng.choice([1.3, 2.4])
    for floor in range(1, int(height / 4.4)):
        busy = lit * rng.choice([0.4, 1, 2.2])
        for room in range(int(width / 3.6) - 1):
            if rng.random() < busy:
                corner = x + 2.6 + room * 3.6, top + floor * 4.4
                lights.box(corner, (pane, 1.6), dim(lamp, rng.uniform(0.3, 0.7) + lit * 0.6))


def _draw_television_tower(canvas: Canvas, lights: Canvas, foot: Point) -> None:
    shaft = [*curve((19, 0), (5, -20), (5, -60)), (3, -165), (1.4, -170), (0.4, -240)]
    lights.polygon(placed(symmetric(shaft), foot, 1), "#000")
    _draw_round(canvas, shaft, foot, 1, "#203080 #60a8f0 #d0f0ff #4060c0")
    for rise, radius in (72, 7), (140, 7), (145, 10), (150, 10), (155, 7), (168, 4.5):
        at = foot[0], foot[1] - rise
        canvas.oval(at, (radius, 2.8), "#282868")
        lights.oval(at, (radius, 0.7), "#ffe8a0")
    for rise in 190, 215, 240:
        lights.disc((foot[0], foot[1] - rise), 1.4, "#ff3040")
