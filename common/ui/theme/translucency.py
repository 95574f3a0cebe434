"""A translucent sheet of one colour, made without Pillow."""

import struct
import tkinter as tk
import zlib

from .look import copy, rgb


def veil(master: tk.Misc, colour: str, transparency: int, width: int, height: int) -> tk.PhotoImage:
    row = (rgb(colour) + bytes([255 * (100 - transparency) // 100])) * width
    return _tiled(master, [row], width, height)


def fade(master: tk.Misc, colour: str, transparency: int, width: int, height: int) -> tk.PhotoImage:
    """A sheet that is clear at the top, and has this transparency at the bottom."""
    alphas = (2.55 * (100 - transparency) * ((y + 1) / height) ** 2 for y in range(height))
    return _tiled(master, [rgb(colour) + bytes([int(alpha)]) for alpha in alphas], width, height)


def _tiled(master: tk.Misc, rows: list[bytes], width: int, height: int) -> tk.PhotoImage:
    """Repeat these RGBA rows. Tk 8.6 takes partial alpha only from a file, so this makes a PNG."""
    size = len(rows[0]) // 4, len(rows)
    data = (
        b"\x89PNG\r\n\x1a\n"
        + png_chunk(b"IHDR", struct.pack(">IIBBBBB", *size, 8, 6, 0, 0, 0))
        + png_chunk(b"IDAT", zlib.compress(b"".join(b"\0" + row for row in rows)))
        + png_chunk(b"IEND", b"")
    )
    tile = tk.PhotoImage(master=master, data=data, format="png")
    if size == (width, height):
        return tile
    image = tk.PhotoImage(master=master, width=width, height=height)
    copy(tile, image, "-to", 0, 0, width, height, "-compositingrule", "set")
    return image


def png_chunk(name: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
