"""A surface to paint on. Coordinates are those of the finished picture; the pixels are finer."""

import math
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from .colour import RGB, Colour, Ramp, dim, ink

WIDTH, HEIGHT = 600, 450
FINE = 3
GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))  # between one seed of a flower head and the next
SIZE = WIDTH * FINE, HEIGHT * FINE

Point = tuple[float, float]


def polar(centre: Point, radius: float, angle: float) -> Point:
    return centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)


def curve(*controls: Point, steps: int = 24) -> list[Point]:
    """Points along a Bézier curve."""
    path = []
    for step in range(steps + 1):
        points = [complex(*point) for point in controls]
        while len(points) > 1:
            points = [a + (b - a) * step / steps for a, b in pairwise(points)]
        path.append((points[0].real, points[0].imag))
    return path


def placed(shape: Iterable[Point], at: Point, size: float, angle: float = 0) -> list[Point]:
    """A shape scaled and turned about its origin, with that origin moved to `at`."""
    turn = complex(*polar((0, 0), size, angle))
    points = (complex(*at) + complex(*point) * turn for point in shape)
    return [(point.real, point.imag) for point in points]


def symmetric(half: Sequence[Point]) -> list[Point]:
    """A whole outline from its right half."""
    return [*half, *((-x, y) for x, y in reversed(half))]


def shaded(shader: Callable[[float, float], RGB], fine: int = 1) -> "Canvas":
    """A canvas coloured by `shader(x, y)`, which is asked `fine` squared times for each pixel."""
    image = Image.new("RGB", (WIDTH * fine, HEIGHT * fine))
    across = [(column + 0.5) / fine for column in range(image.width)]
    colours = (shader(x, (row + 0.5) / fine) for row in range(image.height) for x in across)
    # putdata clips each part to 0..255.
    image.putdata([(int(red), int(green), int(blue)) for red, green, blue in colours])
    canvas = Canvas()
    canvas.image.paste(image.resize(SIZE, Image.Resampling.BICUBIC))
    return canvas


def gradient(colours: str, top: float = 0, bottom: float = HEIGHT) -> "Canvas":
    """A canvas that runs through the colours from `top` to `bottom`."""
    ramp = Ramp(colours)
    canvas = Canvas()
    for row in range(SIZE[1]):
        colour = ink(ramp((row / FINE - top) / (bottom - top)))[:3]
        canvas.image.paste(colour, (0, row, SIZE[0], row + 1))
    return canvas


class Canvas:
    """An RGB picture. One painted white on black also serves as a stencil or as a light."""

    def __init__(self, colour: Colour = "#000000") -> None:
        self.image = Image.new("RGB", SIZE, ink(colour)[:3])
        self._draw = ImageDraw.Draw(self.image, "RGBA")

    def polygon(self, points: Iterable[Point], colour: Colour = "#fff", opacity: float = 1) -> None:
        self._draw.polygon([(x * FINE, y * FINE) for x, y in points], ink(colour, opacity))

    def box(self, corner: Point, size: Point, colour: Colour = "#fff", opacity: float = 1) -> None:
        (x, y), (width, height) = corner, size
        corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
        self.polygon(corners, colour, opacity)

    def oval(self, at: Point, radii: Point, colour: Colour = "#fff", opacity: float = 1) -> None:
        (x, y), (across, down) = at, radii
        bounds = [FINE * edge for edge in (x - across, y - down, x + across, y + down)]
        self._draw.ellipse(bounds, ink(colour, opacity))

    def disc(self, at: Point, radius: float, colour: Colour = "#fff", opacity: float = 1) -> None:
        self.oval(at, (radius, radius), colour, opacity)

    def line(
        self, path: Iterable[Point], width: float, colour: Colour = "#fff", opacity: float = 1
    ) -> None:
        points = [(x * FINE, y * FINE) for x, y in path]
        self._draw.line(points, ink(colour, opacity), max(1, round(width * FINE)), "curve")

    def stroke(
        self, path: Sequence[Point], widths: Sequence[float], colour: Colour = "#fff"
    ) -> None:
        """A brush stroke whose width runs smoothly through `widths`."""
        profile = curve(*((0, width) for width in widths), steps=len(path) - 1)
        left, right = [], []
        for index, (point, (_, width)) in enumerate(zip(path, profile, strict=True)):
            (x1, y1), (x2, y2) = path[max(index - 1, 0)], path[min(index + 1, len(path) - 1)]
            across = math.atan2(y2 - y1, x2 - x1) + math.pi / 2
            left.append(polar(point, width / 2, across))
            right.append(polar(point, -width / 2, across))
        self.polygon(left + right[::-1], colour)

    def fill(self, stencil: "Canvas", paint: "Canvas | Colour", opacity: float = 1) -> None:
        """Paints through a stencil."""
        mask = stencil.image.convert("L").point(lambda value: value * opacity)
        self.image.paste(paint.image if isinstance(paint, Canvas) else ink(paint)[:3], mask=mask)

    def shine(self, light: "Canvas", strength: float = 1) -> None:
        """Adds light."""
        scaled = light.image.point(lambda value: value * strength)
        self.image.paste(ImageChops.screen(self.image, scaled))

    def darken(self, filter_: "Canvas") -> None:
        """Looks at the picture through a coloured filter."""
        self.image.paste(ImageChops.multiply(self.image, filter_.image))

    def glow(self, at: Point, radii: Point, colour: Colour) -> None:
        """Adds a soft light that is brightest in the middle."""
        distance = Image.radial_gradient("L")  # 181 at the middle of each side
        size = round(2 * FINE * radii[0]), round(2 * FINE * radii[1])
        distance = distance.resize(size, Image.Resampling.BILINEAR)
        levels = [ink(dim(colour, max(0, 1 - level / 180) ** 2.4)) for level in range(256)]
        bands = [distance.point([level[band] for level in levels]) for band in range(3)]
        left, top = round(FINE * (at[0] - radii[0])), round(FINE * (at[1] - radii[1]))
        bounds = left, top, left + distance.width, top + distance.height
        lit = ImageChops.screen(self.image.crop(bounds), Image.merge("RGB", bands))
        self.image.paste(lit, bounds)

    def blurred(self, radius: float) -> "Canvas":
        canvas = Canvas()
        canvas.image.paste(self.image.filter(ImageFilter.GaussianBlur(radius * FINE)))
        return canvas

    def moved(self, across: float, down: float) -> "Canvas":
        canvas = Canvas()
        canvas.image.paste(self.image, (round(across * FINE), round(down * FINE)))
        return canvas

    def sampler(self) -> Callable[[float, float], RGB]:
        """A shader of the picture as it is now. Beyond the edges it repeats them."""
        data = self.image.tobytes()
        width, height = SIZE

        def sample(x: float, y: float) -> RGB:
            row, column = int(y * FINE), int(x * FINE)
            at = 3 * (min(max(row, 0), height - 1) * width + min(max(column, 0), width - 1))
            return data[at], data[at + 1], data[at + 2]

        return sample
