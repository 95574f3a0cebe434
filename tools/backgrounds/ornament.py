"""Folk ornament, and wallpapers that repeat."""

import math
from itertools import pairwise, product
from random import Random

from PIL import ImageOps

from .canvas import GOLDEN_ANGLE, Canvas, Point, curve, gradient, placed, polar, shaded
from .colour import RGB, Colour, Ramp, add, clamp, dim, ease
from .noise import Noise
from .scenery import draw_leaf


def _draw_flick(
    canvas: Canvas, root: Point, length: float, angle: float, side: int, colour: Colour
) -> None:
    """The painter's curled stroke, thin at both ends."""
    path = curve((0, 0), (0.6, 0), (1.05, side * 0.15), (0.85, side * 0.45), steps=14)
    canvas.stroke(placed(path, root, length, angle), [0.2, 0.2, length * 0.3, 0.2], colour)


def _draw_rose(canvas: Canvas, at: Point, size: float, colours: str, outline: Colour) -> None:
    """Rings of round petals, each shaded through the colours from its edge inwards."""
    ramp = Ramp(colours)
    petal = curve((0, 0), (1.33, -0.85), (1.33, 0.85), (0, 0))
    for ring, count in enumerate([10, 8, 6]):
        for number in range(count):
            length, angle = size * (1 - ring * 0.26), math.tau * (number + ring / 2) / count
            canvas.polygon(placed(petal, at, length + size / 28, angle), outline)
            for shade in range(10):
                canvas.polygon(placed(petal, at, length * (1 - shade / 26), angle), ramp(shade / 9))
    canvas.disc(at, size * 0.19, outline)
    for dot in range(8):
        canvas.disc(polar(at, size * 0.12, dot * math.tau / 8), size / 34, ramp(0))


def khokhloma(rng: Random) -> Canvas:
    canvas, golds = Canvas("#100604"), Ramp("#b87010 #f0b028 #ffdc68")
    scrolls = [
        ((104, 118), 104, 1.2),
        ((92, 332), 92, 4.2),
        ((246, 62), 52, 2.5),
        ((238, 385), 52, 0),
    ]
    for centre, radius, start in scrolls:
        vine = [polar(centre, radius * (1 - step / 150), start + step / 13) for step in range(104)]
        for step, (point, ahead) in enumerate(pairwise(vine)):
            heading = math.atan2(ahead[1] - point[1], ahead[0] - point[0])
            if step % 2 == 0:
                side = 1 if step % 4 else -1
                colour = golds(rng.random()) if step % 6 else "#d82410"
                length = rng.uniform(0.2, 0.32) * (radius + 20)
                _draw_flick(canvas, point, length, heading + side * 0.45, side, colour)
        canvas.stroke(vine, [4.5, 3, 1.5], golds(0.6))
        for number, point in enumerate(vine[4 : 80 : 9 if radius > 60 else 19]):
            outwards = math.atan2(point[1] - centre[1], point[0] - centre[0])
            if number % 2:
                _draw_berries(canvas, point)
                continue
            for spread, length in (-0.85, 24), (0.85, 24), (0, 34):
                angle = outwards + 1 + spread
                draw_leaf(canvas, point, length + 2, angle, "#401404")
                draw_leaf(canvas, point, length, angle, golds(0.8 - abs(spread) / 3), 0.75)
                canvas.stroke([point, polar(point, length * 0.8, angle)], [1.4, 0.1], "#701c08")
        _draw_rose(canvas, centre, radius * 0.43, "#ff4818 #d01808 #600804", "#f8c038")
    _draw_rose(canvas, (300, 225), 78, "#ffdc68 #e89818 #a02808", "#380c04")
    half = canvas.image.crop((0, 0, canvas.image.width // 2, canvas.image.height))
    canvas.image.paste(ImageOps.mirror(half), (half.width, 0))
    canvas.glow((120, 40), (380, 260), "#301808")
    return canvas


def _draw_berries(canvas: Canvas, at: Point) -> None:
    for number in range(9, -1, -1):
        berry = polar(at, 5.6 * math.sqrt(number), number * GOLDEN_ANGLE)
        canvas.disc(berry, 5.7, "#480804")
        canvas.disc(berry, 5, "#d01808")
        canvas.disc(polar(berry, 1, -2.2), 3.4, "#f83c18")
        canvas.disc(polar(berry, 2, -2.2), 1.1, "#ffe080")


def gzhel_tiles(_rng: Random) -> Canvas:
    side = 150
    canvas, cobalt = Canvas("#f0f4fc"), Ramp("#0c2080 #2450c0 #7ca4e8")
    for column, row in product(range(4), range(3)):
        centre = (column + 0.5) * side, (row + 0.5) * side
        dark = (column + row) % 2
        if dark:
            canvas.box((column * side, row * side), (side, side), cobalt(0.08))
        paint = Ramp("#ffffff #c8dcfc #7ca4e8") if dark else cobalt
        for arm in range(8):
            angle = arm * math.tau / 8
            root = polar(centre, 36 if arm % 2 else 30, angle)
            draw_leaf(canvas, root, 40 if arm % 2 else 30, angle, paint(0.3), 0.55)
            for turn, (length, spread) in product((-1, 1), [(33, 0.4), (20, 0.85)][: 1 + arm % 2]):
                _draw_flick(canvas, root, length, angle + turn * spread, turn, paint(spread - 0.3))
            for dot in range(3 if arm % 2 else 1):
                out = 82 if arm % 2 else 65
                canvas.disc(
                    polar(centre, out + 3 * (dot == 0), angle + (0, 0.08, -0.08)[dot]),
                    2.4,
                    paint(0),
                )
        petals = "#ffffff #a8c4f4 #2450c0" if dark else "#0c2080 #3868d0 #d8e8ff"
        _draw_rose(canvas, centre, 28 if dark else 37, petals, cobalt(0) if dark else "#ffffff")
        frame = [polar(centre, 99, math.pi / 4 + corner * math.pi / 2) for corner in range(6)]
        canvas.line(frame, 1.4, paint(0.4))
    glaze = Canvas()
    for column, row in product(range(4), range(3)):
        glaze.box((column * side + 1, row * side + 1), (side - 2, side - 2))
        canvas.glow((column * side + 34, row * side + 28), (80, 60), "#38404c")
    return _embossed(canvas, glaze.blurred(1.4), 0.6)


def _embossed(colours: Canvas, heights: Canvas, depth: float) -> Canvas:
    """The colours on a relief, lit from the top left."""
    colour_at, height_at = colours.sampler(), heights.sampler()

    def shader(x: float, y: float) -> RGB:
        slope = depth * (height_at(x + 0.7, y + 0.7)[0] - height_at(x - 0.7, y - 0.7)[0]) / 100
        return add(dim(colour_at(x, y), 1 + slope), "#fff4d8", 0.5 * clamp(slope) ** 2)

    return shaded(shader, 2)


def malachite(rng: Random) -> Canvas:
    """Slabs of banded stone, matched like the pages of a book and set in a gold lattice."""
    stone, bands = Noise(rng, 0.42, 5, ridged=True), Noise(rng, 0.85, 6)
    greens = Ramp("#011810 #044028 #0a7c4c #28b878 #90e8b8")

    def shader(x: float, y: float) -> RGB:
        level = stone(abs(x % 300 - 150) / 430, abs(y % 300 - 150) / 430)
        return dim(greens(1.5 * bands(level * 0.8, 0) - 0.3), 0.3 + 0.9 * ease(level, 0.85, 0.3))

    canvas, lattice = shaded(shader, 2), Canvas()
    for column, row in product(range(5), range(4)):
        centre = column * 150, row * 150
        star = [polar(centre, 57.4 if tip % 2 else 75, tip * math.tau / 16) for tip in range(18)]
        lattice.line(star, 5.5)
        for petal in range(8):
            angle = petal * math.tau / 8
            between = centre[0] + 75, centre[1] + 75
            draw_leaf(lattice, polar(between, 5, angle), 11 if petal % 2 else 21, angle, "#fff")
        lattice.disc(centre, 5)
    canvas.fill(lattice.moved(2, 2.5).blurred(1.8), "#000804", 0.8)
    gold = gradient("#f0c050 #c08828 #f0c858 #b07820")
    canvas.fill(lattice, _embossed(gold, lattice.blurred(1.4), 0.85))
    canvas.glow((90, 50), (330, 260), "#284030")
    return canvas
