"""Reads the top left corner of the first frame of a GIF file.

Tk has a GIF reader, but it decodes the whole frame, and only in the thread of the window.
"""

import struct
from collections.abc import Iterator
from typing import BinaryIO

from .corner import BACKDROP, Corner, Size, corner_size, damaged, ppm, read_exactly

SIGNATURES = (b"GIF87a", b"GIF89a")

_EXTENSION, _FRAME = b"!", b","
_GRAPHIC_CONTROL = b"\xf9"
_HAS_PALETTE, _INTERLACED, _HAS_TRANSPARENCY = 0x80, 0x40, 0x01
_PASSES = ((0, 8), (4, 8), (2, 4), (1, 2))  # of an interlaced frame: top, step down
_MAX_CODE_BITS = 12


def read_corner(file: BinaryIO, screen: Size) -> Corner:
    """The part of a GIF file that fits the screen. Raises Refusal."""
    full_width, full_height, flags = struct.unpack("<6xHHB2x", read_exactly(file, 13))
    palette = _palette(file, flags)
    transparent = _skip_to_frame(file)
    left, top, width, height, flags = struct.unpack("<HHHHB", read_exactly(file, 9))
    size = corner_size((max(full_width, left + width), max(full_height, top + height)), screen)
    palette = _palette(file, flags) or palette
    if not (palette and width and height):
        raise damaged()
    if transparent is not None:
        palette[3 * transparent : 3 * transparent + 3] = BACKDROP

    code_bits = read_exactly(file, 1)[0]
    blocks = _blocks(file)
    passes = _PASSES if flags & _INTERLACED else ((0, 1),)
    order = [top + y for first, step in passes for y in range(first, height, step)]
    while order and order[-1] >= size[1]:
        order.pop()
    canvas = bytearray(bytes(BACKDROP) * size[0] * size[1])
    shown = max(0, min(width, size[0] - left))
    for y, row in zip(order, _rows(blocks, code_bits, width), strict=False):
        if y < size[1]:
            start = 3 * (y * size[0] + left)
            canvas[start : start + 3 * shown] = _look_up(row[:shown], bytes(palette))
    for _ in blocks:  # a file cut short outside the corner is incomplete too
        pass
    return Corner(ppm(size, bytes(canvas)))


def _palette(file: BinaryIO, flags: int) -> bytearray:
    """The palette that the flags announce, filled up to 256 colours; empty if there is none."""
    if not flags & _HAS_PALETTE:
        return bytearray()
    return bytearray(read_exactly(file, 6 << (flags & 7)).ljust(3 * 256, b"\0"))


def _look_up(indices: bytes, palette: bytes) -> bytes:
    """The RGB pixels for indices into a palette of 256 colours."""
    rgb = bytearray(3 * len(indices))
    for channel in range(3):
        rgb[channel::3] = indices.translate(palette[channel::3])
    return bytes(rgb)


def _skip_to_frame(file: BinaryIO) -> int | None:
    """Reads up to the first frame and returns its transparent index, if it has one."""
    transparent = None
    while (kind := read_exactly(file, 1)) == _EXTENSION:
        label = read_exactly(file, 1)
        for block in _blocks(file):
            if label == _GRAPHIC_CONTROL and len(block) == 4:
                transparent = block[3] if block[0] & _HAS_TRANSPARENCY else None
    if kind != _FRAME:
        raise damaged()
    return transparent


def _blocks(file: BinaryIO) -> Iterator[bytes]:
    while length := read_exactly(file, 1)[0]:
        yield read_exactly(file, length)


def _rows(blocks: Iterator[bytes], code_bits: int, width: int) -> Iterator[bytes]:
    """Rows of palette indices, decoded from LZW. Asking for one too many is refused."""
    if not 1 <= code_bits <= 8:
        raise damaged()
    clear = 1 << code_bits
    roots = [bytes([index]) for index in range(clear)] + [b"", b""]  # then "clear" and "end"
    table, bits, previous = roots.copy(), code_bits + 1, b""
    buffer = buffered = 0
    pixels = bytearray()
    for block in blocks:
        buffer |= int.from_bytes(block, "little") << buffered
        buffered += 8 * len(block)
        while buffered >= bits:
            code = buffer & (1 << bits) - 1
            buffer >>= bits
            buffered -= bits
            if code == clear:
                table, bits, previous = roots.copy(), code_bits + 1, b""
                continue
            known = len(table)
            run = table[code] if code < known else previous + previous[:1]
            if not run or code > known:
                raise damaged()
            if previous and known < 1 << _MAX_CODE_BITS:
                table.append(previous + run[:1])
                if known + 1 >= 1 << bits and bits < _MAX_CODE_BITS:
                    bits += 1
            previous = run
            pixels += run
            while len(pixels) >= width:
                yield bytes(pixels[:width])
                del pixels[:width]
    raise damaged()
