"""Reads the top left corner of the first frame of a GIF file.

Tk has a GIF reader, but it decodes the whole frame, and only in the thread of the window.
A frame may be drawn by several image blocks, with no delay between them.
"""

import re
import struct
from collections.abc import Iterator
from typing import BinaryIO, NamedTuple

from .crop import BACKDROP, MAX_MEGAPIXELS, Corner, Size, corner_size, damaged, ppm, read_exactly

SIGNATURES = (b"GIF87a", b"GIF89a")

_EXTENSION, _IMAGE = b"!", b","
_GRAPHIC_CONTROL, _APPLICATION = b"\xf9", b"\xff"
_LOOPS = (b"NETSCAPE2.0", b"ANIMEXTS1.0")  # the applications that mark an animation
_TAKEN_AWAY = (2, 3)  # the disposal methods that remove an image once it has been shown
_MAX_IMAGES = 20_000  # in one frame; 256 pixels to an image fill the screen with about 1,100
_HAS_PALETTE, _INTERLACED, _HAS_TRANSPARENCY = 0x80, 0x40, 0x01
_PASSES = ((0, 8), (4, 8), (2, 4), (1, 2))  # of an interlaced image: top, step down
_MAX_CODE_BITS = 12


class _Image(NamedTuple):
    """An image block, without its pixels."""

    left: int
    top: int
    width: int
    height: int
    interlaced: bool
    palette: bytes
    transparent: int | None
    start: int  # of the pixels in the file


def read_corner(file: BinaryIO, screen: Size) -> Corner:
    """The part of a GIF file that fits the screen. Raises Refusal."""
    width, height, flags = struct.unpack("<6xHHB2x", read_exactly(file, 13))
    if width and height:
        corner_size((width, height), screen)  # so that an oversized one is refused unread
    images = _first_frame(file, _palette(file, flags))
    width = max(width, *(image.left + image.width for image in images))
    height = max(height, *(image.top + image.height for image in images))
    size = corner_size((width, height), screen)
    canvas = bytearray(bytes(BACKDROP) * size[0] * size[1])
    for image in images:
        _draw(file, image, canvas, size)
    return Corner(ppm(size, bytes(canvas)))


def _first_frame(file: BinaryIO, palette: bytes) -> list[_Image]:
    """The images up to the first that is shown for a time, or else all those of a still picture.

    An animation may have no delays at all. It loops, or is too long for one picture, and then
    each image is a frame.
    """
    images: list[_Image] = []
    control, loops, pixels = bytes(4), False, 0
    while (kind := file.read(1)) in (_EXTENSION, _IMAGE):
        if kind == _EXTENSION:
            label = read_exactly(file, 1)
            for block in _blocks(file):
                if label == _GRAPHIC_CONTROL and len(block) == 4:
                    control = block
                loops |= label == _APPLICATION and block in _LOOPS
            continue
        flags, delay, transparent = struct.unpack("<BHB", control)
        images.append(_image(file, palette, transparent if flags & _HAS_TRANSPARENCY else None))
        control, pixels = bytes(4), pixels + images[-1].width * images[-1].height
        if pixels > MAX_MEGAPIXELS * 1_000_000 or len(images) > _MAX_IMAGES:
            return images[:1]
        if delay or flags >> 2 & 7 in _TAKEN_AWAY:
            return images
    if not images:
        raise damaged()
    return images[:1] if loops else images


def _image(file: BinaryIO, palette: bytes, transparent: int | None) -> _Image:
    """Reads an image block to its end: a file cut short outside the corner is incomplete too."""
    left, top, width, height, flags = struct.unpack("<HHHHB", read_exactly(file, 9))
    palette, start = _palette(file, flags) or palette, file.tell()
    if not (palette and width and height):
        raise damaged()
    read_exactly(file, 1)
    for _ in _blocks(file):
        pass
    return _Image(left, top, width, height, bool(flags & _INTERLACED), palette, transparent, start)


def _draw(file: BinaryIO, image: _Image, canvas: bytearray, size: Size) -> None:
    """Paint the image's opaque pixels over the RGB pixels of a canvas of this size."""
    shown = min(image.width, size[0] - image.left)
    if shown <= 0:
        return
    passes = _PASSES if image.interlaced else ((0, 1),)
    order = [image.top + y for first, step in passes for y in range(first, image.height, step)]
    while order and order[-1] >= size[1]:
        order.pop()
    pixel = rb"." if image.transparent is None else rb"[^\x%02x]" % image.transparent
    opaque = re.compile(pixel + b"+", re.DOTALL)
    file.seek(image.start)
    code_bits = read_exactly(file, 1)[0]
    for y, row in zip(order, _rows(_blocks(file), code_bits, image.width), strict=False):
        if y < size[1]:
            rgb, start = _look_up(row[:shown], image.palette), 3 * (y * size[0] + image.left)
            for run in opaque.finditer(row, 0, shown):
                first, last = 3 * run.start(), 3 * run.end()
                canvas[start + first : start + last] = rgb[first:last]


def _palette(file: BinaryIO, flags: int) -> bytes:
    """The palette that the flags announce, filled up to 256 colours; empty if there is none."""
    if not flags & _HAS_PALETTE:
        return b""
    return read_exactly(file, 6 << (flags & 7)).ljust(3 * 256, b"\0")


def _look_up(indices: bytes, palette: bytes) -> bytes:
    """The RGB pixels for indices into a palette of 256 colours."""
    rgb = bytearray(3 * len(indices))
    for channel in range(3):
        rgb[channel::3] = indices.translate(palette[channel::3])
    return bytes(rgb)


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
