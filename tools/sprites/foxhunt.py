"""What Fox Hunt draws in a cell: the fox, its paw print, the player's marks and the trees."""

from collections.abc import Callable
from functools import partial

from PIL import Image, ImageFilter

from . import fox, trees
from .sketch import Sketch, mirrored, united

CELL = 32


def sheet(pixels: int) -> list[list[Image.Image]]:
    """One row, in the order of `cell_looks.Sprite`."""
    row = []
    sprites: list[tuple[Callable[[int], Image.Image], int, int, int]] = [  # left, top, side
        (fox.head, 2, 2, 28),
        (paw, 20, 4, 9),
        (fox.head, 3, 3, 19),
        (_cross, 11, 11, 10),
        (_pennant, 8, 8, 16),
        (partial(_cross, colour="#b0b0b0"), 12, 12, 8),
        (partial(_in_few_colours, _ghost), 4, 4, 24),
        (_hollow_cross, 9, 9, 14),
        (_warning, 2, 2, 11),
        *((partial(_in_few_colours, tree), 1, 1, 30) for tree in trees.KINDS),
    ]
    for draw, *box in sprites:
        left, top, side = (round(length * pixels / CELL) for length in box)
        cell = Image.new("RGBA", (pixels, pixels))
        cell.paste(draw(side), (left, top))
        row.append(cell)
    return [row]


def _in_few_colours(draw: Callable[[int], Image.Image], pixels: int) -> Image.Image:
    """The files are half the size for it."""
    return draw(pixels).quantize(32).convert("RGBA")


def paw(pixels: int, colour: str = "#a84008") -> Image.Image:
    sketch = Sketch(pixels, 9)
    inner_toe, outer_toe = sketch.oval(3, 1.5, 1.05, 1.55), sketch.oval(0.95, 4.5, 0.95, 1.4, 12)
    pad = sketch.shape("4.5 4.6, 3.2 4.6 2.2 7.2, 1.6 9.6 4.5 8.7")
    for part in (inner_toe, outer_toe, pad):
        sketch.paint(colour, mirrored(part))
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


def _ghost(pixels: int) -> Image.Image:
    """A fox that is only supposed: pale, with a dark outline."""
    head = fox.head(pixels)
    ghost = Image.blend(head, Image.new("RGBA", head.size, "white"), 0.42)
    ghost.putalpha(head.getchannel("A"))
    edge = Image.new("RGBA", head.size, "#281858")
    inside = head.getchannel("A").filter(ImageFilter.MinFilter(1 + 2 * max(pixels // 40, 1)))
    edge.putalpha(head.getchannel("A"))
    return Image.composite(ghost, edge, inside)


def _hollow_cross(pixels: int) -> Image.Image:
    sketch = Sketch(pixels, 14)
    sketch.paint("#281858", mirrored(sketch.stroke("2.3 2.3, 11.7 11.7", 4.4)))
    sketch.paint("white", mirrored(sketch.stroke("2.3 2.3, 11.7 11.7", 2)))
    return sketch.finish()


def _warning(pixels: int) -> Image.Image:
    sketch, edge = Sketch(pixels, 11), "5.5 1, 10 10, 1 10, 5.5 1"
    sketch.paint("#201000", sketch.stroke(edge, 2))
    sketch.paint("#ffe020", united(sketch.shape(edge), sketch.stroke(edge, 0.6)))
    sketch.paint("black", sketch.shape("4.8 3.6, 6.2 3.6, 6 7, 5 7"))
    sketch.paint("black", sketch.shape("4.9 8, 6.1 8, 6.1 9.2, 4.9 9.2"))
    return sketch.finish()
