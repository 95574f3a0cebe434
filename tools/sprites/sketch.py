"""Drawing with stencils, several times larger than the finished picture."""

from collections.abc import Callable, Iterator
from functools import reduce
from itertools import pairwise

from PIL import Image, ImageChops, ImageDraw, ImageFilter

Point = tuple[float, float]
Stencil = Image.Image  # mode "L": paint goes where it is white

_DOTS_PER_PIXEL = 8
_CURVE_STEPS = 24


class Sketch:
    """A square picture of `pixels` a side, measured in `units` a side from its top left corner.

    A path is written "x y, x y, ...". More points between two commas bend that stretch:
    all but the last of them are the control points of a Bézier curve.
    """

    def __init__(self, pixels: int, units: float, dots: int = _DOTS_PER_PIXEL) -> None:
        self.pixels = pixels
        self.pixel = units / pixels  # a finished pixel's width in units
        self._size = (pixels * dots,) * 2
        self._dots = dots
        self._zoom = dots / self.pixel
        self._image = Image.new("RGBA", self._size)

    def shape(self, path: str) -> Stencil:
        """The inside of a path."""
        stencil = Image.new("L", self._size)
        ImageDraw.Draw(stencil).polygon([self._dot(*point) for point in _trace(path)], 255)
        return stencil

    def stroke(self, path: str, width: float) -> Stencil:
        """A round-ended line along a path."""
        dots = [self._dot(*point) for point in _trace(path)]
        stencil = Image.new("L", self._size)
        draw = ImageDraw.Draw(stencil)
        draw.line(dots, 255, round(width * self._zoom))
        for dot in dots:
            draw.circle(dot, (width * self._zoom - 1) / 2, 255)
        return stencil

    def oval(self, x: float, y: float, across: float, down: float, turn: float = 0) -> Stencil:
        """An ellipse with these radii about (x, y), turned anticlockwise by `turn` degrees."""
        stencil = Image.new("L", self._size)
        box = (self._dot(x - across, y - down), self._dot(x + across, y + down))
        ImageDraw.Draw(stencil).ellipse(box, 255)
        return stencil.rotate(turn, center=(x * self._zoom, y * self._zoom))

    def chart(self, level: Callable[[float, float], float]) -> Image.Image:
        """A grey picture of `level(x, y)`, held within 0 to 255."""
        places = [(dot + 0.5) / self._zoom for dot in range(self._size[0])]
        chart = Image.new("F", self._size)
        chart.putdata([level(x, y) for y in places for x in places])
        return chart.convert("L")

    def blurred(self, stencil: Stencil, radius: float) -> Stencil:
        """The stencil with soft edges."""
        return stencil.filter(ImageFilter.GaussianBlur(radius * self._zoom))

    def moved(self, stencil: Stencil, across: float, down: float) -> Stencil:
        """The stencil shifted to the right and down."""
        return stencil.rotate(0, translate=(round(across * self._zoom), round(down * self._zoom)))

    def ramp(self, start: float, end: float) -> Stencil:
        """Nothing at the height `start`, growing to full at the height `end`."""
        shares = (
            ((row + 0.5) / self._zoom - start) / (end - start) for row in range(self._size[1])
        )
        column = bytes(round(255 * min(max(share, 0), 1)) for share in shares)
        return Image.frombytes("L", (1, len(column)), column).resize(self._size)

    def paint(self, colour: str, stencil: Stencil, *clips: Stencil, opacity: float = 1) -> None:
        """Lay colour on what the stencil and all the clips have in common."""
        for clip in clips:
            stencil = ImageChops.multiply(stencil, clip)
        coat = Image.new("RGBA", self._size, colour)
        coat.putalpha(stencil.point(lambda value: round(value * opacity)))
        self._image.alpha_composite(coat)

    def finish(self) -> Image.Image:
        """Take off the picture, at its true size and with smooth edges, leaving a clean sketch."""
        picture = self._image.reduce(self._dots)
        self._image = Image.new("RGBA", self._size)
        return picture

    def cut_out(self) -> Image.Image:
        """Like `finish`, but each pixel is either opaque or clear."""
        picture = self.finish()
        kept = picture.getchannel("A").point(lambda alpha: 255 * (alpha >= 128))
        picture.putalpha(255)
        return Image.composite(picture, Image.new("RGBA", picture.size), kept)

    def _dot(self, x: float, y: float) -> Point:
        # Pillow puts a dot's centre, not its corner, at whole coordinates.
        return round(x * self._zoom - 0.5), round(y * self._zoom - 0.5)


def united(*stencils: Stencil) -> Stencil:
    """All that any of the stencils covers."""
    return reduce(ImageChops.lighter, stencils)


def mirrored(stencil: Stencil) -> Stencil:
    """The stencil together with its reflection in the upright middle line."""
    return united(stencil, stencil.transpose(Image.Transpose.FLIP_LEFT_RIGHT))


def without(stencil: Stencil, hole: Stencil) -> Stencil:
    """The part of the stencil that lies outside the hole."""
    return ImageChops.subtract(stencil, hole)


def _trace(path: str) -> Iterator[Point]:
    start, *stretches = (_points(stretch) for stretch in path.split(","))
    yield from start
    for before, stretch in pairwise([start, *stretches]):
        for step in range(1, _CURVE_STEPS + 1):
            yield _along([before[-1], *stretch], step / _CURVE_STEPS)


def _points(text: str) -> list[Point]:
    numbers = [float(word) for word in text.split()]
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def _along(curve: list[Point], share: float) -> Point:
    """A point of a Bézier curve, by de Casteljau's rule."""
    while len(curve) > 1:
        curve = [
            (x + (next_x - x) * share, y + (next_y - y) * share)
            for (x, y), (next_x, next_y) in pairwise(curve)
        ]
    return curve[0]
