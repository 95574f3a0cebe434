"""The trail's map, from a meadow at the bottom to a snowy ridge at the top, and its stops."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import pairwise
from math import atan2, cos, degrees, dist, sin, tau
from random import Random

from PIL import Image, ImageChops

from common.foxhunt.trail.chapters import CHAPTER_LENGTH, CHAPTERS
from common.foxhunt.trail.layout import SIDE, STOPS, Point

from . import fox, trees
from .foxhunt import paw
from .sketch import Sketch, Stencil, united, without

STOP = 28

_Draw = Callable[[int], Image.Image]

_FINE = 6  # The map is painted this many times its size at 100%, and then reduced.
_COLOURS = 128
_INK = "#381c08"
_HORIZON = 38
_HUT, _DEN = (16, 306), (19, 45)
_LAKE = (166, 184)
_BRIDGES = (43, 35, 24, 14, 5)  # The stream crosses the path just after each of these stops.

_FIR, _OAK, _BIRCH, _ROWAN = trees.KINDS
_SNOWY_FIR = partial(trees.fir, foliage=trees.FROST)
_AUTUMN_OAK = partial(trees.oak, foliage=trees.AUTUMN)
_GOLD_BIRCH = partial(trees.birch, foliage=trees.GOLD)
_SPRING_OAK = partial(trees.oak, foliage=trees.SPRING)
# For each chapter: its ground, its trees, and how far apart they stand.
_LANDS: tuple[tuple[str, tuple[_Draw, ...], float], ...] = (
    ("#a4d060", (_SPRING_OAK, _ROWAN, _OAK), 24),
    ("#84c058", (_BIRCH, _BIRCH, _BIRCH, _ROWAN), 13),
    ("#68ac50", (_OAK, _OAK, _ROWAN, _BIRCH), 15),
    ("#3c7c48", (_FIR,), 10),
    ("#b8a048", (_AUTUMN_OAK, _AUTUMN_OAK, _GOLD_BIRCH), 13),
    ("#eef4fa", (_SNOWY_FIR,), 15),
)


def stops(pixels: int) -> list[list[Image.Image]]:
    """One row: unsolved, solved, a star, the next stop, a fox and a sparkle."""
    solved = _with(_disc(pixels, "#b8480c", "#e87018"), partial(paw, colour="white"), 11)
    halo = _with(_disc(pixels, "#ffc820", "white", 13.2), fox.head, 20)
    free_fox = _with(Image.new("RGBA", (pixels, pixels)), fox.head, 22)
    unsolved = _disc(pixels, "#c89c60", "#fff4d8")
    return [[unsolved, solved, _star(pixels), halo, free_fox, _sparkle(pixels)]]


def forest(scale: int) -> Image.Image:
    side = SIDE * scale // 100
    picture = _painting().resize((side, side), Image.Resampling.LANCZOS)
    return picture.quantize(_COLOURS, Image.Quantize.MAXCOVERAGE, 4, dither=Image.Dither.NONE)


def _with(picture: Image.Image, draw: _Draw, side: int) -> Image.Image:
    """Put a drawing in the middle of a stop."""
    margin = round(picture.width * (1 - side / STOP) / 2)
    picture.alpha_composite(draw(picture.width - 2 * margin), (margin, margin))
    return picture


def _disc(pixels: int, rim: str, top: str, radius: float = 10) -> Image.Image:
    sketch = Sketch(pixels, STOP)
    for colour, shrink, drop in ((_INK, 0, 0.7), (_INK, 0, 0), (rim, 1, 0), (top, 2.2, -0.3)):
        sketch.paint(colour, sketch.oval(14, 14 + drop, radius - shrink, radius - shrink))
    return sketch.finish()


def _star_points(count: int, outer: float, inner: float) -> list[Point]:
    radii = [outer, inner] * count + [outer]
    angles = (tau * n / (2 * count) for n in range(len(radii)))
    return [(14 + r * sin(a), 14.6 - r * cos(a)) for r, a in zip(radii, angles, strict=True)]


def _star(pixels: int) -> Image.Image:
    sketch, points = Sketch(pixels, STOP), _star_points(5, 11.5, 5.8)
    sketch.paint(_INK, sketch.stroke(_path(points), 2.4))
    sketch.paint("#ffe040", sketch.shape(_path(points)))
    for tip, notch in zip(points[::2], points[1::2], strict=False):
        sketch.paint("#f0a010", sketch.shape(_path([(14, 14.6), tip, notch])))
    sketch.paint("white", sketch.blurred(sketch.oval(12, 12, 3, 3), 1.5), opacity=0.7)
    return sketch.finish()


def _sparkle(pixels: int) -> Image.Image:
    sketch, outline = Sketch(pixels, STOP), _path(_star_points(4, 6, 1.6))
    sketch.paint("#ffc820", sketch.stroke(outline, 1.2))
    sketch.paint("white", sketch.shape(outline))
    return sketch.finish()


def _path(points: Sequence[Point]) -> str:
    return ", ".join(f"{x:.2f} {y:.2f}" for x, y in points)


def _smooth(points: Sequence[Point]) -> list[Point]:
    """Points on a Catmull-Rom curve through these."""

    def along(a: float, b: float, c: float, d: float, t: float) -> float:
        return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))

    ends = [points[0], *points, points[-1]]
    return [
        (along(a[0], b[0], c[0], d[0], n / 8), along(a[1], b[1], c[1], d[1], n / 8))
        for a, b, c, d in zip(ends, ends[1:], ends[2:], ends[3:], strict=False)
        for n in range(8)
    ] + [points[-1]]


def _road() -> list[Point]:
    points: list[Point] = [(_HUT[0], _HUT[1] + 1)]
    for n, (x, y) in enumerate(STOPS):
        if n and not n % CHAPTER_LENGTH:  # A turn swings out towards the edge.
            points.append((x + (17 if x > SIDE / 2 else -17), (y + points[-1][1]) / 2))
        points.append((x, y))
    return _smooth([*points, (_DEN[0], _DEN[1] + 3)])


def _crossing(stop: int) -> Point:
    (x, y), (u, v) = STOPS[stop : stop + 2]
    return (x + u) / 2, (y + v) / 2


def _stream() -> list[Point]:
    crossings = [_crossing(stop) for stop in _BRIDGES]
    points = [(crossings[0][0] + 14, crossings[0][1] - 24), crossings[0]]
    for n, ((x, y), (u, v)) in enumerate(pairwise(crossings)):
        points += [((x + u) / 2 + (11 if n % 2 else -11), (y + v) / 2), (u, v)]
    return _smooth([*points, (points[-1][0] + 12, SIDE + 6)])


def _land_at(x: float, y: float) -> int:
    """The chapter whose ground this is. Each has the trees above its stretch of the path."""
    return min(max(int((322 - y + 5 * sin(x / 23)) // 50), 0), len(CHAPTERS) - 1)


@cache
def _painting() -> Image.Image:
    sketch, dice, road, stream = Sketch(SIDE * _FINE, SIDE, 1), Random(60), _road(), _stream()
    _ground(sketch, dice)
    _mountains(sketch)
    water = _water(sketch, stream)
    track = without(sketch.stroke(_path(road), 8), water)
    sketch.paint("#503818", without(sketch.stroke(_path(road), 10.4), water), opacity=0.75)
    sketch.paint("#d0a868", track)
    sketch.paint("#f0d8a0", track, sketch.moved(track, 0, 1.6))
    picture = sketch.finish()
    for stop in _BRIDGES:
        (x, y), (u, v) = sorted(STOPS[stop : stop + 2])
        bridge = _bridge(20 * _FINE).rotate(-degrees(atan2(v - y, u - x)), Image.Resampling.BICUBIC)
        picture.alpha_composite(bridge, _corner(_crossing(stop), 20, 0.5))
    things = [(_HUT, _hut, 30.0), (_DEN, _den, 35.0), *_plants(dice, road, water)]
    for foot, draw, side in sorted(things, key=lambda thing: thing[0][1]):
        sprite = _drawn(draw).resize((round(side * _FINE),) * 2, Image.Resampling.LANCZOS)
        picture.alpha_composite(sprite, _corner(foot, side, 0.92))
    return picture.convert("RGB")


@cache
def _drawn(draw: _Draw) -> Image.Image:
    return draw(128)


def _corner(point: Point, side: float, down: float) -> tuple[int, int]:
    return round((point[0] - side / 2) * _FINE), round((point[1] - side * down) * _FINE)


def _ground(sketch: Sketch, dice: Random) -> None:
    for chapter, (colour, _, _) in enumerate(_LANDS):
        bottom = 322 - 50 * chapter if chapter else 2 * SIDE
        edge = [(x, bottom + 5 * sin(x / 23) + dice.uniform(-2, 2)) for x in range(-12, 360, 9)]
        land = sketch.shape(_path([*_smooth(edge), (SIDE + 20, -20), (-20, -20)]))
        sketch.paint(colour, sketch.blurred(land, 0.3 if chapter == len(CHAPTERS) - 1 else 4))
    for colour in ("#143820", "#fffcc0"):
        places = [(dice.uniform(0, SIDE), dice.uniform(84, SIDE)) for _ in range(40)]
        patches = (sketch.oval(x, y, dice.uniform(8, 20), dice.uniform(3, 6)) for x, y in places)
        sketch.paint(colour, united(*patches), opacity=0.1)


def _mountains(sketch: Sketch) -> None:
    skyline = [(x, _HORIZON + 2.5 * sin(x / 19)) for x in range(0, SIDE + 8, 8)]
    sky = sketch.shape(_path([*skyline, (SIDE, 0), (0, 0)]))
    sketch.paint("#74acec", sky)
    sketch.paint("#ffe4c4", sky, sketch.ramp(0, _HORIZON))
    sketch.paint("#fff8d0", sketch.blurred(sketch.oval(108, 15, 13, 13), 4), sky)
    sketch.paint("#fffef0", sketch.oval(108, 15, 7.5, 7.5))
    for x, top in ((14, 12), (140, 15), (318, 9), (226, 11), (62, 6), (180, 4), (272, 3)):
        half, foot = (_HORIZON + 4 - top) * 1.25, _HORIZON + 4
        left, right = (x - half * 0.45, top + 15), (x + half * 0.4, top + 12)
        peak = sketch.shape(_path([(x - half, foot), left, (x, top), right, (x + half, foot)]))
        snow = [(x + 5 * n, top + (16 if n % 2 else 11)) for n in range(-5, 6)]
        ridge = [(x, top), (x - 2, top + 12), (x + 4, top + 20), (x, foot), (x + half, foot)]
        sketch.paint("#8c9cc4", peak, sky)
        sketch.paint("white", peak, sketch.shape(_path([*snow, (x + 25, 0), (x - 25, 0)])))
        shade = sketch.shape(_path([*ridge, (x + half, top)]))
        sketch.paint("#384888", peak, sky, shade, opacity=0.35)


def _water(sketch: Sketch, stream: Sequence[Point]) -> Stencil:
    (x, y), (source_x, source_y) = _LAKE, stream[0]
    pools = (x, y, 38, 11), (x + 22, y + 3, 26, 9), (source_x, source_y, 13, 6)

    def shore(grown: float) -> Stencil:
        ovals = (sketch.oval(u, v, wide + grown, high + grown) for u, v, wide, high in pools)
        return united(sketch.stroke(_path(stream), 7 + 2 * grown), *ovals)

    water = shore(0)
    sketch.paint("#e8dca0", shore(2), opacity=0.8)
    sketch.paint("#1c5080", shore(0.7))
    sketch.paint("#3480c8", water)
    sketch.paint("#60b4ec", ImageChops.multiply(water, sketch.moved(water, 1.2, 2)))
    ripples = [*stream[2::5], *((x + 9 * n, y + 5 * sin(n * 2.3)) for n in range(-3, 5))]
    sketch.paint("#e0f4ff", united(*(sketch.oval(u, v, 2.2, 0.45) for u, v in ripples)), water)
    return water


def _plants(
    dice: Random, road: Sequence[Point], water: Stencil
) -> Iterator[tuple[Point, _Draw, float]]:
    """Trees wherever they hide neither the path nor the water, and small things between them."""

    def is_free(x: float, y: float, margin: float) -> bool:
        near = ((x + margin * cos(n), y + margin * sin(n) / 2) for n in range(7))
        dots = ((round(u * _FINE), round(v * _FINE)) for u, v in near)
        wet = any(water.getpixel(dot) for dot in dots if 0 <= min(dot) <= max(dot) < water.width)
        return not wet and all(dist((x, y), point) > margin + 4 for point in road)

    planted: list[Point] = []
    for attempt in range(9000):
        x, y = dice.uniform(0, SIDE), dice.uniform(_HORIZON, SIDE + 14)
        land, side = _land_at(x, y), dice.uniform(19, 29) if y > 60 else dice.uniform(14, 19)
        _, kinds, gap = _LANDS[land]
        if min(dist((x, y), (u, v - 4)) for u, v in (_HUT, _DEN)) < 22:
            continue
        if attempt < 8000:
            spaced = all(dist((x, y), other) > gap for other in planted)
            if spaced and is_free(x, y, 3) and is_free(x, y - side * 0.55, side * 0.26):
                planted.append((x, y))
                yield (x, y), dice.choice(kinds), side
        elif y < SIDE and is_free(x, y - 2, 4) and dice.random() < (0.8 if land < 2 else 0.3):
            yield (x, y), dice.choice(_UNDERGROWTH[land]), dice.uniform(6, 8)


def _bridge(pixels: int) -> Image.Image:
    sketch = Sketch(pixels, 20)
    sketch.paint(_INK, sketch.shape("1 4.6, 19 4.6, 19 15.4, 1 15.4"))
    for x in range(2, 18, 3):
        sketch.paint("#c88c48", sketch.shape(f"{x} 5, {x + 2.4} 5, {x + 2.4} 15, {x} 15"))
    for rail in ("1 5, 10 3 19 5", "1 15, 10 13.6 19 15"):
        sketch.paint(_INK, sketch.stroke(rail, 2.2))
        sketch.paint("#a06030", sketch.stroke(rail, 1))
    return sketch.finish()


def _outlined(sketch: Sketch, colour: str, path: str) -> Stencil:
    sketch.paint(_INK, sketch.stroke(f"{path}, {path.split(',')[0]}", 5))
    sketch.paint(colour, shape := sketch.shape(path))
    return shape


def _hut(pixels: int) -> Image.Image:
    sketch = Sketch(pixels, 100)
    _outlined(sketch, "#b0a8a0", "64 14, 75 14, 75 44, 64 44")
    walls = _outlined(sketch, "#c08444", "18 92, 18 52, 50 24, 82 52, 82 92")
    for y in range(40, 92, 9):
        sketch.paint("#6c3c18", sketch.stroke(f"0 {y}, 100 {y}", 2.2), walls)
    _outlined(sketch, "#d03c20", "6 54, 50 12, 94 54, 86 61, 50 27, 14 61")
    _outlined(sketch, "#5c3014", "55 92, 55 66, 71 66, 71 92")
    _outlined(sketch, "#ffe878", "28 64, 43 64, 43 78, 28 78")
    return sketch.finish()


def _den(pixels: int) -> Image.Image:
    sketch = Sketch(pixels, 100)
    mound = _outlined(sketch, "#8c7c70", "4 92, 6 26 50 26, 94 26 96 92")
    snow = "0 0, 100 0, 100 66, 80 72 70 50, 50 40 30 52, 18 74 0 64"
    sketch.paint("white", mound, sketch.shape(snow))
    _outlined(sketch, "#201008", "27 92, 26 54 50 54, 74 54 73 92")
    picture = sketch.finish()
    picture.alpha_composite(fox.head(pixels * 36 // 100), (pixels * 32 // 100, pixels * 57 // 100))
    return picture


def _flowers(pixels: int, colour: str) -> Image.Image:
    sketch = Sketch(pixels, 10)
    for x, y in ((2.2, 5.4), (5.2, 2.6), (7.8, 5.8)):
        sketch.paint("#2c6c20", sketch.stroke(f"{x} {y}, 5 9.4", 0.7))
        sketch.paint(colour, sketch.oval(x, y, 1.9, 1.9))
        sketch.paint("#f0a010", sketch.oval(x, y, 0.7, 0.7))
    return sketch.finish()


def _mushroom(pixels: int) -> Image.Image:
    sketch = Sketch(pixels, 50)
    _outlined(sketch, "#fff4e0", "20 26, 30 26, 32 45, 18 45")
    _outlined(sketch, "#e02818", "5 28, 8 6 25 6, 42 6 45 28")
    sketch.paint(
        "white", united(*(sketch.oval(x, y, 3, 3) for x, y in ((15, 21), (25, 13), (34, 22))))
    )
    return sketch.finish()


def _stone(pixels: int) -> Image.Image:
    sketch = Sketch(pixels, 60)
    stone = _outlined(sketch, "#7c848c", "5 54, 12 30, 32 20, 50 32, 55 54")
    sketch.paint("#c0c8cc", stone, sketch.moved(stone, -10, -10))
    return sketch.finish()


_DAISIES, _POPPIES, _BELLS = (partial(_flowers, colour=c) for c in ("white", "#f03020", "#7060f0"))
_UNDERGROWTH: tuple[tuple[_Draw, ...], ...] = (
    (_DAISIES, _DAISIES, _POPPIES, _BELLS),
    (_DAISIES, _BELLS, _mushroom),
    (_DAISIES, _stone),
    (_mushroom, _stone),
    (_mushroom,),
    (_stone,),
)
