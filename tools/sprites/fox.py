"""The fox's head, for the board and for Fox Hunt's icon."""

from PIL import Image

from .sketch import Sketch, Stencil, mirrored, united, without

_INK = "#301206"
_BLACK = "#120604"

# In heads of fewer pixels than these, the detail would be only dirt.
_IRISES_FROM = 32
_FINE_LINES_FROM = 48

# The left half, in hundredths of the picture.
_HEAD = (
    "50 25, 44 25 38 27, 30 11 12 3.5, 5 22 14 43, 11 53 3.5 61, 7 63 11 63, 9 67 7 70,"
    "13 72 18 71.5, 17.5 76, 28 78 35 85, 42 96.5 50 96.5"
)
_EAR_TIP = "0 0, 36 0, 31 17, 24 15, 22 18, 16 17, 14 22, 4 24"
_EAR_HOLLOW = "15 12, 28 20 33 32, 25 35 19 43, 12 28 15 12"
_EAR_FUR = "17 21, 25 25 29 30, 26 30, 31 34, 24 37 20 42, 17 36, 19.5 36.5, 17 29 17 21"
_CHEEK = "0 62, 14 54 28 59 35 67, 41 74 43 84, 50 84, 50 100, 0 100"
_MUZZLE_SHADE = "40 57, 45 68 45 82, 40 82, 32 62"
_EYE = "21 46.5, 37 44.5 42.5 61, 38 58, 26 60 21 46.5"
_IRIS = "25 49.3, 35 49.5 38.3 56.2, 28.5 57.5 25 49.3"
_NOSE = "50 78.5, 42 78.5 42 82.5, 44 88 50 89"
_SMILE = "50 88, 50 91, 43 93 38 84"
_BROW = "27 41, 37 40 42 49, 36 43.5 27 41"
_WHISKERS = ("35 76, 27 70 18 68", "34 79, 28 75 22 74")

# Curves turn to mud in the smallest icon, so its left half is set pixel by pixel.
_TINY = (
    ".k......",
    ".kkk....",
    ".kkkk...",
    ".kcdok..",
    ".kccookk",
    ".kcooool",
    ".koooool",
    "kookkoll",
    "kooykkol",
    "kwwooool",
    "kwwwwool",
    ".kwwwwoo",
    "..kkwwoo",
    "....kwwb",
    ".....kwb",
    "......kk",
)
_TINY_COLOURS = {
    ".": "#00000000",
    "b": _BLACK,
    "c": "#ffe0bc",
    "d": "#a03c0c",
    "k": _INK,
    "l": "#ffa038",
    "o": "#f07414",
    "w": "white",
    "y": "#ffe468",
}


def head(pixels: int) -> Image.Image:
    """The fox's head, filling a square."""
    if pixels == len(_TINY):
        return _tiny_head()
    sketch = Sketch(pixels, 100)
    _coat(sketch)
    sketch.paint(_BLACK, united(_both(sketch, _EYE), _both(sketch, _NOSE)))
    if pixels >= _IRISES_FROM:
        _irises(sketch)
    if pixels >= _FINE_LINES_FROM:
        _fine_lines(sketch)
    return sketch.finish()


def _both(sketch: Sketch, path: str) -> Stencil:
    return mirrored(sketch.shape(path))


def _coat(sketch: Sketch) -> None:
    whole, cheeks = _both(sketch, _HEAD), _both(sketch, _CHEEK)
    sketch.paint(_INK, mirrored(sketch.stroke(_HEAD, max(3.6, 1.7 * sketch.pixel))))
    sketch.paint("#dc520c", whole)
    sketch.paint("#ff9c30", sketch.blurred(sketch.oval(50, 43, 25, 17), 8), whole)
    sketch.paint("#ffb450", sketch.blurred(sketch.oval(50, 62, 3, 16), 2.5), opacity=0.8)
    sketch.paint("#a03808", sketch.blurred(_both(sketch, _MUZZLE_SHADE), 1.6), opacity=0.55)
    sketch.paint("#40200f", _both(sketch, _EAR_TIP), whole)
    sketch.paint("#68240c", _both(sketch, _EAR_HOLLOW))
    sketch.paint("#ffe8cc", _both(sketch, _EAR_FUR))
    sketch.paint("#fffef8", cheeks, whole)
    under_jaw = without(whole, sketch.blurred(sketch.moved(whole, 0, -3.5), 2))
    sketch.paint("#c8a890", under_jaw, cheeks, opacity=0.6)


def _irises(sketch: Sketch) -> None:
    iris = _both(sketch, _IRIS)
    sketch.paint("#f0b820", iris)
    sketch.paint("#fff480", iris, sketch.ramp(49, 55))
    sketch.paint(_BLACK, mirrored(sketch.oval(33, 52.3, 2.4, 4.4)))


def _fine_lines(sketch: Sketch) -> None:
    sketch.paint(_INK, mirrored(sketch.stroke(_SMILE, 1.2)))
    sketch.paint("#a03808", _both(sketch, _BROW), opacity=0.7)
    for whisker in _WHISKERS:
        sketch.paint("#a08470", mirrored(sketch.stroke(whisker, 0.7)))
    for x in (31.8, 65.8):
        sketch.paint("white", sketch.oval(x, 51.6, 1.1, 1.1))
    sketch.paint("white", sketch.blurred(sketch.oval(48, 81.2, 3, 1.1), 0.5), opacity=0.7)


def _tiny_head() -> Image.Image:
    picture = Image.new("RGBA", (len(_TINY), len(_TINY)))
    for y, half in enumerate(_TINY):
        for x, letter in enumerate(half + half[::-1]):
            picture.paste(_TINY_COLOURS[letter], (x, y, x + 1, y + 1))
    return picture
