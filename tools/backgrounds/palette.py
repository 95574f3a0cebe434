"""Reduces a picture to 256 colours, which make a small PNG that loads quickly."""

import math
from functools import cache

from PIL import Image

from .colour import RGB, add

_SETTLED = 200  # the palette is refined until fewer pixels than this change their colour
# Pillow's dithering passes on all of each error, which piles up into specks in a smooth sky.
_PASSED_ON = 0.8
_NEIGHBOURS = ((1, 0, 7 / 16), (-1, 1, 3 / 16), (0, 1, 5 / 16), (1, 1, 1 / 16))


def paletted(picture: Image.Image) -> Image.Image:
    """Each pixel in the nearest of 256 colours."""
    return picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=_SETTLED)


def dithered(picture: Image.Image) -> Image.Image:
    """The picture in 256 colours, with the bands hidden by Floyd–Steinberg dithering."""
    result = paletted(picture)
    palette = _triples(bytes(result.getpalette() or []))

    @cache
    def nearest(colour: RGB) -> int:
        distances = [math.dist(colour, entry) for entry in palette]
        return distances.index(min(distances))

    pixels, indices = _triples(picture.tobytes()), bytearray()
    width, height = picture.size
    for at, (red, green, blue) in enumerate(pixels):
        indices.append(nearest((2 * round(red / 2), 2 * round(green / 2), 2 * round(blue / 2))))
        error = add(pixels[at], palette[indices[-1]], -1)
        for across, down, share in _NEIGHBOURS:
            if 0 <= at % width + across < width and at // width + down < height:
                neighbour = at + down * width + across
                pixels[neighbour] = add(pixels[neighbour], error, share * _PASSED_ON)
    result.frombytes(indices)
    return result


def _triples(data: bytes) -> list[RGB]:
    return list(zip(data[::3], data[1::3], data[2::3], strict=True))
