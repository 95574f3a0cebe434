"""The music player's buttons and the message boxes' signs."""

from PIL import Image, ImageDraw, ImageOps

from .sketch import Sketch, Stencil, united, without

BUTTON = 12
SIGN = 32

_BALLOON = (
    "7 2, 23 2, 28 2 28 7, 28 19, 28 24 23 24, 15 24, 7 29, 8 24, 7 24, 2 24 2 19, 2 7, 2 2 7 2"
)
_DISC = "15 2, 22.2 2 28 7.8 28 15, 28 22.2 22.2 28 15 28, 7.8 28 2 22.2 2 15, 2 7.8 7.8 2 15 2"
_TRIANGLE = "13 3.5, 15 0 17 3.5, 28 25, 29.5 28 26 28, 4 28, 0.5 28 2 25, 13 3.5"


def buttons(pixels: int) -> list[list[Image.Image]]:
    """One row: play, stop, previous and next, in whole black pixels."""
    play, stop, forward = (Image.new("RGBA", (pixels, pixels)) for _ in range(3))
    _block(play, left=4, width=5, margin=1, taper=1)
    _block(stop, left=2, width=8, margin=2, taper=0)
    _block(forward, left=2, width=5, margin=1, taper=1)
    _block(forward, left=8, width=2, margin=1, taper=0)
    return [[play, stop, ImageOps.mirror(forward), forward]]


def signs(pixels: int) -> list[list[Image.Image]]:
    """One row: information, question and warning."""
    return [[draw(Sketch(pixels, SIGN)) for draw in (_information, _question, _warning)]]


def _block(glyph: Image.Image, left: int, width: int, margin: int, taper: int) -> None:
    """Draw columns that each lose `taper` pixels at both ends; the lengths are those at 100%."""
    left, width, margin = (round(length * glyph.width / BUTTON) for length in (left, width, margin))
    for step in range(width):
        top = margin + step * taper
        if top < glyph.height / 2:
            ImageDraw.Draw(glyph).line(
                (left + step, top, left + step, glyph.height - 1 - top), "black"
            )


def _information(sketch: Sketch) -> Image.Image:
    _plate(sketch, _DISC, "#4890ff", "#0820a8")
    stem = sketch.shape("11 12, 17 12, 17 22, 19 22, 19 24, 11 24, 11 22, 13 22, 13 14, 11 14")
    _emboss(sketch, united(sketch.oval(15, 8, 2.3, 2.3), stem))
    return sketch.finish()


def _question(sketch: Sketch) -> Image.Image:
    _plate(sketch, _BALLOON, "#30c0b0", "#006860")
    hook = sketch.stroke("11 9.5, 11 5 19 5 19 9.5, 19 12.5 15 12.5 15 15", 3.2)
    _emboss(sketch, united(hook, sketch.oval(15, 20, 2, 2)))
    return sketch.finish()


def _warning(sketch: Sketch) -> Image.Image:
    _plate(sketch, _TRIANGLE, "#fff860", "#ffb800")
    sketch.paint("black", sketch.shape("12.8 11, 12.8 8 17.2 8 17.2 11, 16 20, 14 20"))
    sketch.paint("black", sketch.oval(15, 24, 2, 2))
    return sketch.finish()


def _plate(sketch: Sketch, path: str, top: str, bottom: str) -> None:
    """A bevelled, outlined plate that casts a shadow, its colour shading from top to bottom."""
    face = sketch.shape(path)
    whole = united(face, sketch.stroke(path, 2))
    sketch.paint("black", sketch.moved(whole, 2, 2), opacity=0.33)
    sketch.paint("#101018", whole)
    sketch.paint(top, face)
    sketch.paint(bottom, face, sketch.ramp(2, 26))
    sketch.paint("white", without(face, sketch.moved(face, 1, 1)), opacity=0.65)
    sketch.paint("black", without(face, sketch.moved(face, -1, -1)), opacity=0.3)


def _emboss(sketch: Sketch, symbol: Stencil) -> None:
    sketch.paint("black", sketch.moved(symbol, 1, 1), opacity=0.45)
    sketch.paint("white", symbol)
