"""Turns a picture file into an opaque Tk image that fills the screen.

A picture is never stretched: a small one is repeated, and of a large one the top left part shows.
"""

import tkinter as tk
from pathlib import Path
from typing import BinaryIO

from ...locale.message import Message, Refusal, cause_of
from ...storage.files.regular_file import open_regular_file
from ..theme.look import copy
from . import gif, png
from .crop import Corner, Size, damaged, no_memory, over_backdrop, ppm

_BMP_HEADER_SIZES = (12, 40, 52, 56, 64, 108, 124)
# A thread that goes to the disk every millisecond never gives the window's thread its turn.
_BUFFER = 1 << 20
_NOT_A_PICTURE = Message("it is not a PNG, GIF, JPEG, BMP or WebP picture")


def read_picture(path: Path, size: Size) -> Corner:
    """The slow half, for any thread. Raises Refusal, with a clause to follow a colon."""
    try:
        with open_regular_file(path, _NOT_A_PICTURE, _BUFFER) as file:
            return _read_corner(file, size)
    except OSError as error:
        raise Refusal(cause_of(error)) from None
    except MemoryError:
        raise no_memory() from None


def tile_picture(master: tk.Misc, corner: Corner, size: Size) -> tk.PhotoImage:
    """The half that needs Tk, quick for any file: an opaque image of `size`. Raises Refusal."""
    tile = _decode(master, corner.colours)
    tile_size = tile.width(), tile.height()
    alpha = _alpha(master, corner)
    if alpha.strip(b"\xff"):
        tile = _decode(master, ppm(tile_size, over_backdrop(_rgb(tile), alpha)))
    if tile_size == size:
        return tile
    image = tk.PhotoImage(master=master, width=size[0], height=size[1])
    copy(tile, image, "-to", 0, 0, *size)
    return image


def _read_corner(file: BinaryIO, size: Size) -> Corner:
    start = file.read(18)
    file.seek(0)
    if start.startswith(png.SIGNATURE):
        return png.read_corner(file, size)
    if start.startswith(gif.SIGNATURES):
        return gif.read_corner(file, size)
    from . import photo_process  # it brings `subprocess`, which a PNG or a GIF does not need

    return photo_process.read_corner(file, size, _photo_kind(start))


def _photo_kind(start: bytes) -> str:
    if start.startswith(b"\xff\xd8\xff"):
        return "JPEG"
    if start.startswith(b"BM") and int.from_bytes(start[14:], "little") in _BMP_HEADER_SIZES:
        return "BMP"
    if start.startswith(b"RIFF") and start[8:12] == b"WEBP":
        return "WebP"
    raise Refusal(_NOT_A_PICTURE)


def _decode(master: tk.Misc, data: bytes) -> tk.PhotoImage:
    kind = "png" if data.startswith(png.SIGNATURE) else "ppm"
    try:
        return tk.PhotoImage(master=master, data=data, format=kind)
    except tk.TclError:
        raise damaged() from None


def _rgb(image: tk.PhotoImage) -> bytes:
    data: bytes = image.tk.call(image, "data", "-format", "ppm")
    return data[-3 * image.width() * image.height() :]


def _alpha(master: tk.Misc, corner: Corner) -> bytes:
    """The opacity of each pixel, or nothing if the picture has no transparency."""
    if corner.alpha:
        return _rgb(_decode(master, corner.alpha))[::3]
    masks = []
    for picture, key in corner.keys:
        rgb = _rgb(_decode(master, picture))
        masks.append([rgb[at : at + 3] != key for at in range(0, len(rgb), 3)])
    return bytes(255 * any(differs) for differs in zip(*masks, strict=True))
