"""Turns a picture file into an opaque Tk image that fills the screen.

A picture is never stretched: a small one is repeated, and of a large one the top left part shows.
With Pillow, a large one can be shrunk instead.
"""

import re
import struct
import tkinter as tk
from importlib.util import find_spec
from pathlib import Path
from typing import BinaryIO

from ...locale.message import Message, Refusal, cause_of
from ...storage.files.regular_file import open_regular_file
from ..theme.look import copy
from . import gif, png
from .crop import Corner, Size, damaged, no_memory, over_backdrop, ppm

_BMP_HEADER_SIZES = (12, 40, 52, 56, 64, 108, 124)
# With small reads, the reading thread would starve the window's thread of the GIL.
_BUFFER = 1 << 20
_NOT_A_PICTURE = Message("it is not a PNG, GIF, JPEG, BMP or WebP picture")
# The types that are not shown, by their first bytes.
_OTHER_TYPES = {
    "AVIF": rb"....ftyp(mif1.*)?avi[fs]",
    "HEIC": rb"....ftyp(he[iv][cxms]|m[is]f1)",
    "TIFF": rb"II[*+]\0|MM\0[*+]",
    "JPEG XL": rb"\xff\x0a|\0\0\0\x0cJXL ",
    "PSD": rb"8BPS",
}


def can_shrink() -> bool:
    """Whether Pillow is installed. It is not imported here, since only a child process needs it."""
    return find_spec("PIL") is not None


def read_picture(path: Path, size: Size, shrink: bool = False) -> Corner:
    """Read and crop a picture. This is slow, but may run in any thread.

    Raises Refusal, with a clause to follow a colon.

    With `shrink`, a picture that is both wider and higher than `size` is shrunk to fill it.
    """
    try:
        with open_regular_file(path, _NOT_A_PICTURE, _BUFFER) as file:
            return _read_corner(file, size, shrink and can_shrink())
    except OSError as error:
        raise Refusal(cause_of(error)) from None
    except MemoryError:
        raise no_memory() from None


def tile_picture(master: tk.Misc, corner: Corner, size: Size) -> tk.PhotoImage:
    """Make an opaque image of `size`. This needs Tk's thread, and is quick. Raises Refusal."""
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


def _read_corner(file: BinaryIO, size: Size, shrink: bool) -> Corner:
    start = file.read(24)
    file.seek(0)
    if start.startswith(png.SIGNATURE):
        kind = "PNG"
        if not (shrink and _is_larger(start, ">16xII", size)):
            return png.read_corner(file, size)
    elif start.startswith(gif.SIGNATURES):
        kind = "GIF"
        if not (shrink and _is_larger(start, "<6xHH", size)):
            return gif.read_corner(file, size)
    else:
        kind = _photo_kind(start)
    from . import photo_process  # it brings `subprocess`, which our own readers do not need

    return photo_process.read_corner(file, size, kind, shrink)


def _is_larger(start: bytes, header: str, size: Size) -> bool:
    """`header` is the `struct` format of a file's start, as far as its width and height."""
    width, height = struct.unpack_from(header, start.ljust(24, b"\0"))
    return bool(width > size[0] and height > size[1])


def _photo_kind(start: bytes) -> str:
    if start.startswith(b"\xff\xd8\xff"):
        return "JPEG"
    if start.startswith(b"BM") and int.from_bytes(start[14:18], "little") in _BMP_HEADER_SIZES:
        return "BMP"
    if start.startswith(b"RIFF") and start[8:12] == b"WEBP":
        return "WebP"
    for name, pattern in _OTHER_TYPES.items():
        if re.match(pattern, start, re.DOTALL):
            raise Refusal(Message("{type} is not supported; convert it to JPEG or PNG", type=name))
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
