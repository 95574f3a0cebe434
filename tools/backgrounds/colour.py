"""Colours as RGB triples from 0 to 255, which may overshoot until they are painted."""

from functools import cache

from PIL import ImageColor

RGB = tuple[float, float, float]
Colour = RGB | str


def rgb(colour: Colour) -> RGB:
    """The triple for a triple or for "#rrggbb"."""
    return _parse(colour) if isinstance(colour, str) else colour


@cache
def _parse(colour: str) -> RGB:
    red, green, blue = ImageColor.getrgb(colour)[:3]
    return red, green, blue


def ink(colour: Colour, opacity: float = 1) -> tuple[int, ...]:
    """The colour as Pillow wants it."""
    return (*(round(clamp(part, 0, 255)) for part in rgb(colour)), round(255 * clamp(opacity)))


def clamp(value: float, low: float = 0, high: float = 1) -> float:
    return low if value < low else high if value > high else value


def ease(value: float, start: float, end: float) -> float:
    """0 at `start`, 1 at `end`, and a smooth step between them."""
    share = clamp((value - start) / (end - start))
    return share * share * (3 - 2 * share)


def mix(first: Colour, second: Colour, share: float) -> RGB:
    r1, g1, b1 = _parse(first) if isinstance(first, str) else first
    r2, g2, b2 = _parse(second) if isinstance(second, str) else second
    return r1 + (r2 - r1) * share, g1 + (g2 - g1) * share, b1 + (b2 - b1) * share


def dim(colour: Colour, brightness: float) -> RGB:
    red, green, blue = rgb(colour)
    return red * brightness, green * brightness, blue * brightness


def add(colour: Colour, light: Colour, strength: float) -> RGB:
    (r1, g1, b1), (r2, g2, b2) = rgb(colour), rgb(light)
    return r1 + r2 * strength, g1 + g2 * strength, b1 + b2 * strength


class Ramp:
    """Colours evenly spaced from 0 to 1, given as "#rrggbb #rrggbb ..."."""

    def __init__(self, colours: str) -> None:
        self._stops = [rgb(colour) for colour in colours.split()]

    def __call__(self, position: float) -> RGB:
        place = clamp(position, 0, 0.999999) * (len(self._stops) - 1)
        index = int(place)
        return mix(self._stops[index], self._stops[index + 1], place - index)
