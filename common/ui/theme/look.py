"""Colours, lengths, fonts and pictures at one display scale."""

import tkinter as tk
from collections.abc import Callable, Hashable, Sequence
from pathlib import Path
from tkinter.font import Font

from ...locale.message import Refusal, missing_file

FACE = "#c0c0c0"
LIGHT = "#dfdfdf"
SHADOW = "#808080"
SELECTION = "#000080"
WHITE = "#ffffff"
BLACK = "#000000"
ALARM = "#b00000"

# A bevel is its rings from the outside in, each as (top and left, bottom and right).
Bevel = Sequence[tuple[str, str]]
RAISED: Bevel = ((WHITE, BLACK), (LIGHT, SHADOW))
PRESSED: Bevel = ((BLACK, BLACK), (SHADOW, SHADOW))
SUNKEN: Bevel = ((SHADOW, WHITE), (BLACK, LIGHT))
ETCHED: Bevel = ((SHADOW, WHITE), (WHITE, SHADOW))
WINDOW: Bevel = ((LIGHT, BLACK), (WHITE, SHADOW))

Rectangle = tuple[int, int, int, int]  # left, top, and just past right and bottom

_PACKAGE = Path(__file__).parents[2]
# pip puts the pictures inside the package.
IMAGES = _PACKAGE / "images" if (_PACKAGE / "images").is_dir() else _PACKAGE.parent / "images"
# The games can be played without these.
_ORNAMENT_SHEETS = (
    "faces",
    "leap",
    "map",
    "marks",
    "medals",
    "miniatures",
    "music",
    "notice",
    "prizes",
)


class Look:
    """The fonts, images and lengths of one scale. Each is created on first use and cached."""

    def __init__(self, root: tk.Tk, scale: int) -> None:
        self.root = root
        self.scale = scale
        self.line = scale // 100  # whole pixels keep every edge sharp
        self.theme_images: list[tk.PhotoImage] = []
        self.on_x11 = root.tk.call("tk", "windowingsystem") == "x11"
        self._family = "Arial" if self.on_x11 else "Tahoma"
        self._fonts: dict[tuple[int, bool], Font] = {}
        self.images: dict[Hashable, tk.PhotoImage] = {}

    def px(self, length: float) -> int:
        """A length at 100%, in the screen's pixels."""
        return int(length * self.scale / 100 + 0.5)

    def box(self, box: Rectangle) -> Rectangle:
        left, top, right, bottom = map(self.px, box)
        return left, top, right, bottom

    def font(self, size: int = 11, bold: bool = False) -> Font:
        if (size, bold) not in self._fonts:
            self._fonts[size, bold] = Font(
                self.root,
                family=self._family,
                size=-int(size * self.scale / 100),
                weight="bold" if bold else "normal",
            )
        return self._fonts[size, bold]

    def made(self, make: Callable[..., tk.PhotoImage], *details: Hashable) -> tk.PhotoImage:
        """The image `make(self, *details)`, which is cached."""
        if (make, details) not in self.images:
            self.images[make, details] = make(self, *details)
        return self.images[make, details]

    def file(self, name: str) -> tk.PhotoImage:
        """A PNG file under images/."""
        return self.made(Look.load, name)

    def ornament(self, name: str) -> tk.PhotoImage | None:
        """Like `file`, but for an optional picture: returns None if it is missing or damaged."""
        try:
            return self.file(name)
        except (OSError, tk.TclError):
            return None

    def sprite(self, sheet: str, column: int, row: int = 0, rows: int = 1) -> tk.PhotoImage:
        """One square of a sheet that is `rows` squares high."""
        return self.made(Look._cut, sheet, column, row, rows)

    def load(self, name: str) -> tk.PhotoImage:
        """Like `file`, but the image is not cached."""
        data = (IMAGES / f"{name}.png").read_bytes()  # Tcl cannot open every path that Python can
        return tk.PhotoImage(master=self.root, data=data, format="png")

    def blank(self, width: int, height: int) -> tk.PhotoImage:
        return tk.PhotoImage(master=self.root, width=width, height=height)

    def plate(self, width: int, height: int, fill: str, bevel: Bevel = ()) -> tk.PhotoImage:
        """A new opaque image with a bevelled edge."""
        image = self.blank(width, height)
        whole = (0, 0, width, height)
        paint(image, [(whole, fill), *self.edges(whole, bevel)])
        return image

    def edges(self, box: Rectangle, bevel: Bevel) -> list[tuple[Rectangle, str]]:
        """The coloured strips that make a bevel just inside `box`."""
        (left, top, right, bottom), line = box, self.line
        strips = []
        for lit, shaded in bevel:
            strips += [
                ((left, top, right, top + line), lit),
                ((left, top, left + line, bottom), lit),
                ((left, bottom - line, right, bottom), shaded),
                ((right - line, top, right, bottom), shaded),
            ]
            left, top, right, bottom = left + line, top + line, right - line, bottom - line
        return strips

    def zoomed(self, image: tk.PhotoImage, shrink: int = 1) -> tk.PhotoImage:
        """A new copy at this scale of an image that is `shrink` times its size at 100%."""
        up, down = (3, 2 * shrink) if self.scale == 150 else (self.line, shrink)
        result = self.blank(image.width() * up // down, image.height() * up // down)
        if up > 1 and down > 1:  # In one step Tk would shrink before it zooms, and lose detail.
            large = self.blank(image.width() * up, image.height() * up)
            copy(image, large, "-zoom", up)
            image, up = large, 1
        copy(image, result, "-zoom", up, "-subsample", down, "-compositingrule", "set")
        return result

    def zoomed_picture(self, picture: tk.PhotoImage) -> tk.PhotoImage:
        """As `zoomed`, for an opaque picture of even width. At 150% it is four times as quick."""
        if self.scale != 150:
            return self.zoomed(picture)
        width, height = picture.width() * 3 // 2, picture.height() * 3 // 2
        ppm = picture.tk.call(picture, "data", "-format", "ppm")
        source = ppm[-3 * picture.width() * picture.height() :]
        # Of every two pixels and of every two rows, the first is doubled.
        wide = bytearray(len(source) * 3 // 2)
        for channel in range(3):
            wide[channel::9] = wide[channel + 3 :: 9] = source[channel::6]
            wide[channel + 6 :: 9] = source[channel + 3 :: 6]
        view, row = memoryview(wide), 3 * width
        rows = (view[y * 2 // 3 * row :][:row] for y in range(height))
        data = b"".join([f"P6 {width} {height} 255 ".encode(), *rows])
        return tk.PhotoImage(master=self.root, data=data, format="ppm")

    def _cut(self, sheet: str, column: int, row: int, rows: int) -> tk.PhotoImage:
        """Cut out a sprite. If this scale's sheet is missing, zoom one from another scale."""
        for scale in (self.scale, 300, 200, 100):
            if source := self.ornament(f"sprites/{sheet}-{scale}"):
                side = source.height() // rows
                sprite, x, y = self.blank(side, side), column * side, row * side
                copy(source, sprite, "-from", x, y, x + side, y + side)
                return sprite if scale == self.scale else self.zoomed(sprite, scale // 100)
        if sheet in _ORNAMENT_SHEETS:
            return self.blank(1, 1)
        raise Refusal(missing_file(f"images/sprites/{sheet}-{self.scale}.png"))


def copy(source: tk.PhotoImage, target: tk.PhotoImage, *options: object) -> None:
    """Tk's `copy`, whose options Tkinter offers only from Python 3.13."""
    target.tk.call(target, "copy", source, *options)


def paint(image: tk.PhotoImage, strips: Sequence[tuple[Rectangle, str]]) -> None:
    for box, colour in strips:
        image.tk.call(image, "put", colour, "-to", *box)


def draw(
    canvas: tk.Canvas, strips: Sequence[tuple[Rectangle, str]], tags: tuple[str, ...] = ()
) -> None:
    for box, colour in strips:
        canvas.create_rectangle(box, fill=colour, width=0, outline="", tags=tags)


def contains(box: Rectangle, x: int, y: int) -> bool:
    left, top, right, bottom = box
    return left <= x < right and top <= y < bottom


def rgb(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


def mix(colour: str, other: str, share: float) -> str:
    """`colour` with this share of `other` in it."""
    pairs = zip(rgb(colour), rgb(other), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()
