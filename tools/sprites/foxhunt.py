"""The fox, its paw print and the player's marks for Fox Hunt."""

from PIL import Image

from .sketch import Sketch, mirrored

CELL = 32

# The left half of the head, in hundredths of the picture.
_HEAD = (
    "50 25, 44 25 38 27, 29 10 11 3, 5 24 14 44, 11 54 3 62, 11 64, 8 71,24 74 34 85, 42 97 50 97"
)
_EAR_TIP = "0 0, 36 0, 33 17, 18 16 4 27"
_EAR_HOLLOW = "16 14, 27 21 32 32, 25 35 20 42, 14 28 16 14"
_EAR_FUR = "18 23, 25 27 30 33, 24 36 21 41, 18 33 18 23"
_CHEEK = "0 62, 14 54 28 58 36 67, 42 75 43 86, 50 86, 50 100, 0 100"
_EYE = "22 47, 37 46 42 60, 27 61 22 47"
_IRIS = "26.5 50.5, 35 51 38 57.5, 29 57.5 26.5 50.5"
_NOSE = "50 81, 42 81 42 85, 44 91 50 92"
_INK = "#38160a"


def sheet(pixels: int) -> list[list[Image.Image]]:
    """One row: fox, paw print, small fox, the "no fox" mark and the "maybe" mark."""

    def placed(picture: Image.Image, left: float, top: float) -> Image.Image:
        cell = Image.new("RGBA", (pixels, pixels))
        cell.paste(picture, (scaled(left), scaled(top)))
        return cell

    def scaled(length: float) -> int:
        return round(length * pixels / CELL)

    return [
        [
            placed(fox(scaled(28)), 2, 2),
            placed(_paw(scaled(10)), 20, 2),
            placed(fox(scaled(20)), 2, 2),
            placed(_cross(scaled(12)), 10, 10),
            placed(_pennant(scaled(16)), 8, 8),
        ]
    ]


def fox(pixels: int) -> Image.Image:
    """The fox's head, filling a square."""
    sketch = Sketch(pixels, 100)

    def both(path: str) -> Image.Image:
        return mirrored(sketch.shape(path))

    head = both(_HEAD)
    sketch.paint(_INK, mirrored(sketch.stroke(_HEAD, 5)))
    sketch.paint("#e05a10", head)
    sketch.paint("#ff9a30", sketch.blurred(sketch.oval(50, 45, 22, 20), 8), head)
    sketch.paint(_INK, both(_EAR_TIP), head)
    sketch.paint("#70280c", both(_EAR_HOLLOW))
    sketch.paint("#ffe4c4", both(_EAR_FUR))
    sketch.paint("#fffcf4", both(_CHEEK), head)
    sketch.paint("#140804", both(_EYE))
    sketch.paint("#ffd840", both(_IRIS))
    sketch.paint("#140804", mirrored(sketch.oval(33, 53.5, 2.6, 4.6)))
    sketch.paint("#140804", both(_NOSE))
    return sketch.finish()


def _paw(pixels: int) -> Image.Image:
    sketch = Sketch(pixels, 10)
    for part in (
        sketch.oval(3.5, 2, 1.15, 1.8),
        sketch.oval(1.1, 4.9, 1, 1.5, 20),
        sketch.shape("5 5, 3.6 5 2.2 8, 1.8 10.4 5 9.4"),
    ):
        sketch.paint("#a8440c", mirrored(part))
    return sketch.finish()


def _cross(pixels: int) -> Image.Image:
    sketch = Sketch(pixels, 12)
    sketch.paint("#303038", mirrored(sketch.stroke("1.5 1.5, 10.5 10.5", 2.3)))
    return sketch.finish()


def _pennant(pixels: int) -> Image.Image:
    sketch = Sketch(pixels, 16)
    cloth = "5 1, 15 5, 5 9"
    sketch.paint("#70280c", sketch.stroke(cloth, 1.4))
    sketch.paint("#ff8418", sketch.shape(cloth))
    sketch.paint("#202020", sketch.shape("4 0, 6 0, 6 14, 9 14, 9 16, 1 16, 1 14, 4 14"))
    return sketch.finish()
