"""The music player's buttons and the message boxes' signs."""

from PIL import Image, ImageDraw, ImageOps

from .sketch import Sketch

BUTTON = 12
SIGN = 32


def buttons(pixels: int) -> list[list[Image.Image]]:
    """One row: play, stop, previous and next, in whole black pixels."""
    unit = pixels / BUTTON

    def glyph(*columns: tuple[float, float, float, bool]) -> Image.Image:
        picture = Image.new("RGBA", (pixels, pixels))
        draw = ImageDraw.Draw(picture)
        for left, width, margin, pointed in columns:
            for step in range(round(width * unit)):
                top = round(margin * unit) + step * pointed
                x = round(left * unit) + step
                if top < pixels / 2:
                    draw.line((x, top, x, pixels - 1 - top), "black")
        return picture

    forward = glyph((2, 5, 1, True), (8, 2, 1, False))
    return [[glyph((4, 5, 1, True)), glyph((2, 8, 2, False)), ImageOps.mirror(forward), forward]]


def signs(pixels: int) -> list[list[Image.Image]]:
    """One row: information, question and warning."""
    return [[_information(pixels), _question(pixels), _warning(pixels)]]


def _plate(pixels: int, path: str, colour: str) -> Sketch:
    sketch = Sketch(pixels, SIGN)
    sketch.paint("black", sketch.stroke(path, 2))
    sketch.paint(colour, sketch.shape(path))
    return sketch


_BALLOON = (
    "15 1, 23 1 29 6 29 12.5, 29 19 24 23 18 24, 19 29, 12 24, 5 23 1 18 1 12.5, 1 6 7 1 15 1"
)


def _information(pixels: int) -> Image.Image:
    sketch = _plate(pixels, _BALLOON, "white")
    sketch.paint("#0000c0", sketch.oval(15, 6, 2.2, 2.2))
    sketch.paint(
        "#0000c0",
        sketch.shape("11 10, 17 10, 17 19, 19 19, 19 21, 11 21, 11 19, 13 19, 13 12, 11 12"),
    )
    return sketch.finish()


def _question(pixels: int) -> Image.Image:
    sketch = _plate(pixels, _BALLOON, "white")
    sketch.paint("#0000c0", sketch.stroke("11 9, 11 4 19 4 19 9, 19 12 15 12 15 15", 3))
    sketch.paint("#0000c0", sketch.oval(15, 20, 2, 2))
    return sketch.finish()


def _warning(pixels: int) -> Image.Image:
    sketch = _plate(
        pixels, "13 3, 15 0 17 3, 28.5 25, 30 28 26 28, 4 28, 0 28 1.5 25, 13 3", "#ffe820"
    )
    sketch.paint("black", sketch.shape("13 10, 13 7 17 7 17 10, 16 20, 14 20"))
    sketch.paint("black", sketch.oval(15, 24, 2, 2))
    return sketch.finish()
