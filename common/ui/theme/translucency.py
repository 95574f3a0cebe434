"""A translucent sheet of one colour, made without Pillow."""

import struct
import tkinter as tk
import zlib

from .look import copy, rgb


def veil(master: tk.Misc, colour: str, transparency: int, width: int, height: int) -> tk.PhotoImage:
    """Tk 8.6 takes partial alpha only from a file, so this makes a PNG of one row."""
    row = (rgb(colour) + bytes([255 * (100 - transparency) // 100])) * width
    data = (
        b"\x89PNG\r\n\x1a\n"
        + png_chunk(b"IHDR", struct.pack(">IIBBBBB", width, 1, 8, 6, 0, 0, 0))
        + png_chunk(b"IDAT", zlib.compress(b"\0" + row))
        + png_chunk(b"IEND", b"")
    )
    strip = tk.PhotoImage(master=master, data=data, format="png")
    if height == 1:
        return strip
    image = tk.PhotoImage(master=master, width=width, height=height)
    copy(strip, image, "-to", 0, 0, width, height, "-compositingrule", "set")
    return image


def png_chunk(name: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
