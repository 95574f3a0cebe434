"""Fractal noise: the stuff of clouds, rock and waves."""

from array import array
from random import Random

from PIL import Image, ImageChops, ImageMath

_SIDE = 1024
_MARGIN = 2  # cells that bicubic resizing looks at beyond the edge


class Noise:
    """A smooth random function of the plane, from 0 to 1, that repeats at every whole number.

    Each octave is twice as fine as the last and `roughness` times as strong. Ridged noise has
    sharp crests, as mountains have.
    """

    def __init__(
        self, rng: Random, roughness: float = 0.5, octaves: int = 7, *, ridged: bool = False
    ) -> None:
        total = Image.new("F", (_SIDE, _SIDE))
        for octave in range(octaves):
            layer = _octave(rng, 4 << octave)
            if ridged:
                layer = ImageMath.lambda_eval(lambda v: 1 - abs(v["layer"]), layer=layer)
            total = ImageMath.lambda_eval(
                lambda v: v["total"] + v["layer"] * v["weight"],
                total=total,
                layer=layer,
                weight=roughness**octave,
            )
        values = array("f", total.tobytes())
        low, high = min(values), max(values)
        self._values = array("f", total.point(lambda v: (v - low) / (high - low)).tobytes())

    def __call__(self, x: float, y: float) -> float:
        column, across = divmod(x * _SIDE, 1)
        row, down = divmod(y * _SIDE, 1)
        left, right = int(column) % _SIDE, int(column + 1) % _SIDE
        top, bottom = int(row) % _SIDE * _SIDE, int(row + 1) % _SIDE * _SIDE
        values = self._values
        upper = values[top + left] * (1 - across) + values[top + right] * across
        lower = values[bottom + left] * (1 - across) + values[bottom + right] * across
        return upper + (lower - upper) * down


def _octave(rng: Random, cells: int) -> Image.Image:
    grid = [[rng.uniform(-1, 1) for _ in range(cells)] for _ in range(cells)]
    span = range(-_MARGIN, cells + _MARGIN)
    wrapped = Image.new("F", (len(span), len(span)))
    wrapped.putdata([grid[row % cells][column % cells] for row in span for column in span])
    inside = _MARGIN, _MARGIN, _MARGIN + cells, _MARGIN + cells
    smooth = wrapped.resize((_SIDE, _SIDE), Image.Resampling.BICUBIC, inside)
    return ImageChops.offset(smooth, rng.randrange(_SIDE), rng.randrange(_SIDE))
