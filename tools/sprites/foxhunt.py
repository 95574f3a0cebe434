"""What Fox Hunt draws in a cell: the fox, its paw print and the player's marks."""

from functools import partial

from PIL import Image

from . import fox
from .sketch import Sketch, mirrored

CELL = 32


def sheet(pixels: int) -> list[list[Image.Image]]:
    """One row: fox, paw print, small fox, the marks "no fox" and "maybe", a hint's cross."""
    row = []
    for draw, *box in (  # left, top and side at 100%
        (fox.head, 2, 2, 28),
        (_paw, 20, 4, 9),
        (fox.head, 3, 3, 19),
        (_cross, 11, 11, 10),
        (_pennant, 8, 8, 16),
        (partial(_cross, colour="#008018"), 11, 11, 10),
    ):
        left, top, side = (round(length * pixels / CELL) for length in box)
        cell = Image.new("RGBA", (pixels, pixels))
        cell.paste(draw(side), (left, top))
        row.append(cell)
    return [row]


def _paw(pixels: int) -> Image.Image:
    sketch = Sketch(pixels, 9)
    inner_toe, outer_toe = sketch.oval(3, 1.5, 1.05, 1.55), sketch.oval(0.95, 4.5, 0.95, 1.4, 12)
    pad = sketch.shape("4.5 4.6, 3.2 4.6 2.2 7.2, 1.6 9.6 4.5 8.7")
    for part in (inner_toe, outer_toe, pad):
        sketch.paint("#a84008", mirrored(part))
    return sketch.finish()


def _cross(pixels: int, colour: str = "#383c48") -> Image.Image:
    sketch = Sketch(pixels, 12)
    sketch.paint(colour, mirrored(sketch.shape("0 1.8, 1.8 0, 12 10.2, 10.2 12")))
    return sketch.finish()


def _pennant(pixels: int) -> Image.Image:
    sketch = Sketch(pixels, 16)
    hem = "4 0.8, 8 1 10 4.2 15.3 4.8, 10 8 8 7.4 4 9.6"
    cloth = sketch.shape(hem)
    sketch.paint("#782804", sketch.stroke(hem, 1.4))
    sketch.paint("#ffa830", cloth)
    sketch.paint("#f05c08", cloth, sketch.ramp(2, 8))
    sketch.paint("#202028", sketch.shape("2 0, 4 0, 4 14, 6 14, 6 16, 0 16, 0 14, 2 14"))
    return sketch.finish()
