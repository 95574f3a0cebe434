"""Cuts the top left corner out of a PNG file, in little memory whatever its size.

A PNG filter looks only left and up, and only at the same byte of other pixels. So rows can be
cropped and split into channels while still filtered, and Tk is left to undo the filters.
"""

import struct
import zlib
from collections.abc import Iterator, Sequence
from typing import BinaryIO, NamedTuple

from ..theme.translucency import png_chunk
from .crop import Corner, Size, corner_size, damaged, over_backdrop, read_exactly

SIGNATURE = b"\x89PNG\r\n\x1a\n"

_GREY, _RGB, _PALETTE, _GREY_ALPHA, _RGB_ALPHA = 0, 2, 3, 4, 6
_CHANNELS = {_GREY: 1, _RGB: 3, _PALETTE: 1, _GREY_ALPHA: 2, _RGB_ALPHA: 4}
_DEPTHS = {_GREY: (1, 2, 4, 8, 16), _PALETTE: (1, 2, 4, 8)}  # the other types have 8 or 16
_IHDR = struct.Struct(">IIBBBBB")
_PIECE = 1 << 18

# The passes of an interlaced picture: left, top, step across, step down.
_ADAM7 = (
    (0, 0, 8, 8),
    (4, 0, 8, 8),
    (0, 4, 4, 8),
    (2, 0, 4, 4),
    (0, 2, 2, 4),
    (1, 0, 2, 2),
    (0, 1, 1, 2),
)


class _Header(NamedTuple):
    width: int
    height: int
    depth: int
    colour_type: int
    compression: int
    filtering: int
    interlace: int

    def passes(self) -> Iterator[tuple[int, int]]:
        """For each pass, the number of rows and the bytes in each, with its filter byte."""
        bits = self.depth * _CHANNELS[self.colour_type]
        for left, top, across, down in _ADAM7 if self.interlace else [(0, 0, 1, 1)]:
            columns = len(range(left, self.width, across))
            rows = len(range(top, self.height, down)) if columns else 0
            yield rows, 1 + (columns * bits + 7) // 8


class _Inflater:
    """The decompressed contents of the IDAT chunks, read piece by piece."""

    def __init__(self, first: bytes, chunks: Iterator[tuple[bytes, bytes]]) -> None:
        self._input = first
        self._chunks = chunks
        self._zlib = zlib.decompressobj()

    def read(self, count: int) -> bytes:
        data = bytearray()
        while len(data) < count:
            try:
                piece = self._zlib.decompress(self._input, count - len(data))
            except zlib.error:
                raise damaged() from None
            self._input = self._zlib.unconsumed_tail
            if not piece:
                name, self._input = next(self._chunks, (b"", b""))
                if name != b"IDAT" or self._zlib.eof:
                    raise damaged()
            data += piece
        return bytes(data)

    def skip(self, count: int) -> None:
        for done in range(0, count, _PIECE):
            self.read(min(_PIECE, count - done))


def read_corner(file: BinaryIO, screen: Size) -> Corner:
    """The part of a PNG file that fits the screen. Raises Refusal."""
    file.seek(len(SIGNATURE))
    chunks = _chunks(file)
    whole = _header(*next(chunks, (b"", b"")))
    width, height = corner_size((whole.width, whole.height), screen)
    part = whole._replace(width=width, height=height)
    tables = {b"PLTE": b"", b"tRNS": b""}
    for name, data in chunks:
        if name == b"IDAT":
            rows = _crop(_Inflater(data, chunks), whole, part)
            break
        if name in tables:
            tables[name] = data
    else:
        raise damaged()
    for _ in chunks:  # check the rest of the file for damage too
        pass
    if part.colour_type == _PALETTE or part.depth < 8:
        return Corner(_with_palette(part, rows, tables[b"PLTE"], tables[b"tRNS"]))
    return _split(part, rows, tables[b"tRNS"])


def _chunks(file: BinaryIO) -> Iterator[tuple[bytes, bytes]]:
    """The name and data of each chunk before IEND. A long chunk comes in several pieces."""
    while True:
        length, name = struct.unpack(">I4s", read_exactly(file, 8))
        if name == b"IEND":
            return
        checksum = zlib.crc32(name)
        while length > _PIECE:
            data = read_exactly(file, _PIECE)
            checksum = zlib.crc32(data, checksum)
            length -= _PIECE
            yield name, data
        data = read_exactly(file, length)
        if read_exactly(file, 4) != struct.pack(">I", zlib.crc32(data, checksum)):
            raise damaged()
        yield name, data


def _header(name: bytes, data: bytes) -> _Header:
    if name != b"IHDR" or len(data) != _IHDR.size:
        raise damaged()
    header = _Header(*_IHDR.unpack(data))
    if (
        header.colour_type not in _CHANNELS
        or header.depth not in _DEPTHS.get(header.colour_type, (8, 16))
        or header.compression
        or header.filtering
        or header.interlace > 1
    ):
        raise damaged()
    return header


def _crop(pixels: _Inflater, whole: _Header, part: _Header) -> list[bytes]:
    """The filtered rows of `part`, pass after pass."""
    rows = []
    unwanted = 0
    for (count, length), (kept, kept_length) in zip(whole.passes(), part.passes(), strict=True):
        for _ in range(kept):
            pixels.skip(unwanted)
            rows.append(pixels.read(kept_length))
            unwanted = length - kept_length
        unwanted += (count - kept) * length
    return rows


def _with_palette(header: _Header, rows: list[bytes], palette: bytes, transparency: bytes) -> bytes:
    """A picture of at most 256 colours, with its transparency worked into the palette."""
    count = 1 << header.depth
    if header.colour_type == _GREY:
        palette = bytes(255 * level // (count - 1) for level in range(count) for _ in "RGB")
        transparency = bytes(255 * (transparency != bytes([0, level])) for level in range(count))
    if not palette:
        raise damaged()
    palette = over_backdrop(
        palette.ljust(3 * count, b"\0")[: 3 * count], transparency.ljust(count, b"\xff")[:count]
    )
    return _file(header._replace(colour_type=_PALETTE), rows, png_chunk(b"PLTE", palette))


def _split(header: _Header, rows: list[bytes], key: bytes) -> Corner:
    """Separate the colours of an 8-bit or 16-bit picture from its transparency."""
    sample = header.depth // 8
    colours = 3 if header.colour_type in (_RGB, _RGB_ALPHA) else 1
    high_bytes = range(0, colours * sample, sample)
    picture = _select(header, rows, high_bytes)
    if header.colour_type in (_GREY_ALPHA, _RGB_ALPHA):
        return Corner(picture, alpha=_select(header, rows, [colours * sample]))
    if len(key) != 2 * colours:
        return Corner(picture)
    if colours == 1:
        key *= 3
    if sample == 1:
        return Corner(picture, keys=((picture, key[1::2]),))
    low_bytes = _select(header, rows, [offset + 1 for offset in high_bytes])
    return Corner(picture, keys=((picture, key[::2]), (low_bytes, key[1::2])))


def _select(header: _Header, rows: list[bytes], offsets: Sequence[int]) -> bytes:
    """An 8-bit grey or RGB file made of one or three of the bytes of each pixel."""
    step = _CHANNELS[header.colour_type] * header.depth // 8
    selected = []
    for row in rows:
        new = bytearray(1 + (len(row) - 1) // step * len(offsets))
        new[0] = row[0]
        for channel, offset in enumerate(offsets):
            new[1 + channel :: len(offsets)] = row[1 + offset :: step]
        selected.append(bytes(new))
    colour_type = _RGB if len(offsets) == 3 else _GREY
    return _file(header._replace(depth=8, colour_type=colour_type), selected)


def _file(header: _Header, rows: list[bytes], palette_chunk: bytes = b"") -> bytes:
    return (
        SIGNATURE
        + png_chunk(b"IHDR", _IHDR.pack(*header))
        + palette_chunk
        + png_chunk(b"IDAT", zlib.compress(b"".join(rows), 0))
        + png_chunk(b"IEND", b"")
    )
