"""PNG files of every kind show the pixels that were written into them."""

import random
import struct
import tracemalloc
import zlib

import pytest

from common.locale.message import Refusal
from common.ui.pictures.crop import BACKDROP
from common.ui.pictures.load import read_picture

from .loading import load_picture

SCREEN = (21, 13)
CHANNELS = {0: 1, 2: 3, 3: 1, 4: 2, 6: 4}
KINDS = [(0, depth) for depth in (1, 2, 4, 8, 16)] + [(3, depth) for depth in (1, 2, 4, 8)]
KINDS += [(colour_type, depth) for colour_type in (2, 4, 6) for depth in (8, 16)]
ADAM7 = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2)]
ADAM7 += [(0, 1, 1, 2)]


def chunk(name, data):
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))


def png_file(size, colour_type, depth, compressed, *, interlace=0, tables=b"", piece=1 << 30):
    header = struct.pack(">IIBBBBB", *size, depth, colour_type, 0, 0, interlace)
    pieces = [compressed[at : at + piece] for at in range(0, len(compressed), piece)]
    data = b"".join(chunk(b"IDAT", piece) for piece in pieces)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + tables + data + chunk(b"IEND", b"")


def filtered(kind, row, above, step):
    result = [kind]
    for at, value in enumerate(row):
        left, corner = (row[at - step], above[at - step]) if at >= step else (0, 0)
        up = above[at]
        paeth = min((left, up, corner), key=lambda near: abs(left + up - corner - near))
        result.append((value - (0, left, up, (left + up) // 2, paeth)[kind]) % 256)
    return bytes(result)


def scanlines(rng, pixels, depth, interlace):
    step = max(1, len(pixels[0][0]) * depth // 8)
    filters = rng.choice([1, 5, 5])
    lines = b""
    for left, top, across, down in ADAM7 if interlace else [(0, 0, 1, 1)]:
        above = bytes(1000)
        for line in pixels[top::down]:
            bits = "".join(f"{part:0{depth}b}" for pixel in line[left::across] for part in pixel)
            row = [int(bits[at : at + 8].ljust(8, "0"), 2) for at in range(0, len(bits), 8)]
            if row:
                lines += filtered(rng.randrange(filters), row, above, step)
            above = row
    return lines


def random_png(rng, size, colour_type, depth, interlace, transparent):
    """A file, and the rows of RGB pixels that it should show."""
    top = (1 << depth) - 1
    inks = [tuple(rng.randint(0, top) for _ in range(CHANNELS[colour_type])) for _ in range(6)]
    key = inks[0]
    inks.append((key[0] ^ 1, *key[1:]))  # nearly the transparent colour, but not quite
    pixels = [rng.choices(inks, k=size[0]) for _ in range(size[1])]
    tables = b""
    if colour_type == 3:
        palette = rng.randbytes(3 * (top + 1))
        alphas = rng.randbytes(rng.randint(1, top + 1)) if transparent else b""
        tables = chunk(b"PLTE", palette) + (chunk(b"tRNS", alphas) if alphas else b"")
    elif transparent and colour_type in (0, 2):
        tables = chunk(b"tRNS", struct.pack(f">{len(key)}H", *key))

    def shown(pixel):
        parts = [part >> 8 if depth == 16 else part * 255 // top for part in pixel]
        if colour_type == 3:
            parts, alpha = palette[3 * pixel[0] :][:3], alphas.ljust(256, b"\xff")[pixel[0]]
        elif colour_type in (4, 6):
            alpha = parts.pop()
        else:
            alpha = 0 if transparent and pixel == key else 255
        pairs = zip((parts * 3)[:3], BACKDROP, strict=True)
        return tuple(round((part * alpha + behind * (255 - alpha)) / 255) for part, behind in pairs)

    compressed = zlib.compress(scanlines(rng, pixels, depth, interlace))
    piece = rng.choice([1, 50, 10_000])
    data = png_file(
        size, colour_type, depth, compressed, interlace=interlace, tables=tables, piece=piece
    )
    return data, [[shown(pixel) for pixel in row] for row in pixels]


def pixels_of(image):
    return [[image.get(x, y) for x in range(image.width())] for y in range(image.height())]


def tiled(rows, size):
    return [[rows[y % len(rows)][x % len(rows[0])] for x in range(size[0])] for y in range(size[1])]


@pytest.mark.parametrize(("colour_type", "depth"), KINDS)
def test_every_kind_of_png_is_cropped_or_repeated_exactly(root, tmp_path, colour_type, depth):
    rng = random.Random(100 * colour_type + depth)
    path = tmp_path / "picture"
    for size in [(1, 1), (1, 9), (2, 2), (3, 5), (4, 1), (5, 20), SCREEN, (30, 3), (35, 27)]:
        for interlace in (0, 1):
            for transparent in (False, True):
                data, rows = random_png(rng, size, colour_type, depth, interlace, transparent)
                path.write_bytes(data)
                image = load_picture(root, path, SCREEN)
                assert pixels_of(image) == tiled(rows, SCREEN), (size, interlace, transparent)


def test_a_chunk_of_any_length_is_read(root, tmp_path):
    rng = random.Random(1)
    rows = [rng.randbytes(50_000) for _ in range(13)]
    path = tmp_path / "wide.png"
    path.write_bytes(png_file((50_000, 13), 0, 8, zlib.compress(b"\0" + b"\0".join(rows))))
    assert load_picture(root, path, SCREEN).get(20, 12) == (rows[12][20],) * 3


@pytest.mark.parametrize("size", [(8000, 8000), (64_000_000, 1), (1, 20_000_000)])
def test_a_huge_interlaced_png_takes_little_memory(tmp_path, size):
    path = tmp_path / "huge.png"
    path.write_bytes(png_file(size, 0, 8, zlib.compress(bytes(65_000_000), 1), interlace=1))
    tracemalloc.start()
    try:
        read_picture(path, (600, 450))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 5_000_000


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(png_file((0, 1), 0, 8, zlib.compress(b"\0")), id="no width"),
        pytest.param(png_file((1, 1), 5, 8, zlib.compress(b"\0\0")), id="unknown colour type"),
        pytest.param(png_file((1, 1), 2, 4, zlib.compress(b"\0\0\0")), id="wrong depth"),
        pytest.param(png_file((1, 1), 3, 8, zlib.compress(b"\0\0")), id="no palette"),
        pytest.param(png_file((1, 1), 0, 8, b""), id="no pixels"),
        pytest.param(png_file((1, 2), 0, 8, zlib.compress(b"\0\0")), id="too few pixels"),
        pytest.param(png_file((1, 1), 0, 8, b"not zlib"), id="not compressed"),
        pytest.param(png_file((1, 1), 0, 8, zlib.compress(b"\7\0")), id="unknown filter"),
        pytest.param(
            png_file((1, 1), 0, 8, zlib.compress(b"\0A", 0)).replace(b"\0A", b"\0B"),
            id="wrong checksum",
        ),
    ],
)
def test_a_malformed_png_is_refused(root, tmp_path, data):
    path = tmp_path / "bad.png"
    path.write_bytes(data)
    with pytest.raises(Refusal, match="damaged"):
        load_picture(root, path, SCREEN)


def test_nonsense_with_right_checksums_gives_a_picture_or_a_refusal(root, tmp_path):
    rng = random.Random(2)
    path = tmp_path / "odd.png"
    outcomes = set()
    for _ in range(400):
        tables = b"".join(
            chunk(name, rng.randbytes(rng.choice([0, 1, 2, 6, 7, 800])))
            for name in rng.choices([b"PLTE", b"tRNS", b"gAMA", b"IHDR"], k=rng.randrange(4))
        )
        lines = zlib.compress(bytes(rng.choices(range(rng.choice([1, 5, 6])), k=3000)))
        size = rng.randrange(30), rng.randrange(30)
        path.write_bytes(
            png_file(size, *rng.choice(KINDS), lines, interlace=rng.randrange(3), tables=tables)
        )
        try:
            image = load_picture(root, path, SCREEN)
            outcomes.add((image.width(), image.height()))
        except Refusal:
            outcomes.add("refused")
    assert outcomes == {SCREEN, "refused"}
