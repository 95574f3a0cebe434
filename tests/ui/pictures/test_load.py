"""A file becomes an opaque picture that fills the screen, or is refused with the cause."""

import io
import os
import random
import struct
import sys
import zlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from common.locale.message import Refusal
from common.ui.pictures.crop import BACKDROP
from common.ui.pictures.load import read_picture, tile_picture
from tools import PROJECT
from tools.stress.limits import Case, attempt

from ...folder import STOCK_PYTHON, run
from .loading import load_picture
from .test_png import SCREEN, pixels_of, png_file, random_png, tiled

PALETTE = random.Random(0).randbytes(3 * 128)
RED_DOT = png_file((1, 1), 2, 8, zlib.compress(b"\0\xff\0\0"))


@pytest.fixture
def load(root, tmp_path):
    """Loads bytes from a file whose name says nothing true about them."""

    def load(data, size=SCREEN):
        path = tmp_path / "picture.txt"
        path.write_bytes(data)
        return load_picture(root, path, size)

    return load


@pytest.fixture
def pillow():
    return pytest.importorskip("PIL.Image", reason="this is about pictures that need Pillow")


@pytest.fixture
def load_here(load, pillow, monkeypatch):
    """As `load`, without the time that it takes to start a process for each photo."""
    from common.ui.pictures import photos

    monkeypatch.setattr("common.ui.pictures.photo_process.read_corner", photos.read_corner)
    return load


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def rows_of(image):
    rgb = image.convert("RGB")
    return [[rgb.getpixel((x, y)) for x in range(rgb.width)] for y in range(rgb.height)]


def gif_file(rows, *, interlaced=False, transparent=None, at=(0, 0), size=None):
    """A GIF of indices into PALETTE. Frequent "clear" codes keep every code one byte long."""
    frame = len(rows[0]), len(rows)
    if interlaced:
        rows = rows[::8] + rows[4::8] + rows[2::4] + rows[1::2]
    indices = b"".join(map(bytes, rows))
    runs = [b"\x80" + indices[start : start + 100] for start in range(0, len(indices), 100)]
    data = b"GIF89a" + struct.pack("<HHBxx", *(size or frame), 0x86) + PALETTE + b"!\xfe\2hi\0"
    if transparent is not None:
        data += b"!\xf9\4\1\0\0%c\0" % transparent
    data += struct.pack("<cHHHHBB", b",", *at, *frame, 0x40 * interlaced, 7)
    return data + b"".join(bytes([len(run)]) + run for run in runs) + b"\1\x81\0;"


def random_rows(rng, size):
    return [[rng.randrange(8) for _ in range(size[0])] for _ in range(size[1])]


def colour(index):
    return tuple(PALETTE[3 * index : 3 * index + 3])


def mutated(rng, data):
    data = bytearray(data)
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(rng.choice([30, len(data)]))
        data[at : at + rng.choice([1, 1, 1, 5])] = rng.randbytes(rng.choice([1, 1, 1, 0, 4]))
    return data


def outcomes(load, files):
    found = set()
    for data in files:
        try:
            image = load(data)
            found.add((image.width(), image.height()))
        except Refusal:
            found.add("refused")
    return found


@pytest.mark.parametrize("interlaced", [False, True])
@pytest.mark.parametrize("size", [(1, 1), (4, 3), SCREEN, (40, 5), (5, 40), (50, 50)])
def test_a_gif_is_cropped_or_repeated_over_the_backdrop(load, size, interlaced):
    rows = random_rows(random.Random(1), size)
    expected = [[BACKDROP if index == 3 else colour(index) for index in row] for row in rows]
    image = load(gif_file(rows, interlaced=interlaced, transparent=3))
    assert pixels_of(image) == tiled(expected, SCREEN)


def test_a_gif_frame_keeps_its_place_in_the_picture(load):
    expected = [[BACKDROP] * 3, [BACKDROP, BACKDROP, colour(5)]]
    assert pixels_of(load(gif_file([[5]], at=(2, 1), size=(3, 2)))) == tiled(expected, SCREEN)


@pytest.mark.parametrize("at", [(30, 0), (0, 30)])
def test_a_gif_frame_beyond_the_screen_leaves_the_backdrop(load, at):
    assert pixels_of(load(gif_file([[5]], at=at, size=(40, 40)))) == tiled([[BACKDROP]], SCREEN)


def test_a_still_gif_of_two_blocks_shows_both(load):
    data = Path(__file__).with_name("two-blocks.gif").read_bytes()
    assert pixels_of(load(data)) == tiled([[(255, 0, 0), (0, 0, 255)]], SCREEN)


def block(row, left=0, delay=0, disposal=0, transparent=None, palette=b""):
    """An image block of one row, with its graphic control."""
    flags = disposal << 2 | (transparent is not None)
    control = b"!\xf9\4" + struct.pack("<BHBx", flags, delay, transparent or 0)
    header = struct.pack("<cHHHHB", b",", left, 0, len(row), 1, 0x86 * bool(palette))
    return control + header + palette + bytes([7, len(row) + 2, 0x80, *row, 0x81, 0])


LOOP = b"!\xff\x0bNETSCAPE2.0\3\1\0\0\0"


@pytest.mark.parametrize(
    ("blocks", "expected"),
    [
        ([block([1, 1]), block([2], left=1)], [1, 2]),
        ([block([1, 10]), block([10, 2], transparent=10)], [1, 2]),
        ([block([1, 1], transparent=2), block([2], left=1)], [1, 2]),
        ([block([1], palette=PALETTE[3:] + bytes(3)), block([1], left=1)], [2, 1]),
        ([block([1, 1], delay=5), block([2, 2], delay=5)], [1, 1]),
        ([LOOP, block([1]), block([2], left=1, delay=5), block([3, 3], delay=5)], [1, 2]),
        ([LOOP, block([1, 1]), block([2, 2])], [1, 1]),
        ([block([1, 1], disposal=2), block([2, 2], disposal=2)], [1, 1]),
        ([block([1, 1]), block([2, 2]) * 20_000], [1, 1]),
    ],
)
@pytest.mark.parametrize("trailer", [b";", b""])
def test_a_gif_shows_all_of_its_first_frame_and_no_more(load, blocks, expected, trailer):
    data = b"GIF89a" + struct.pack("<HHBxx", 2, 1, 0x86) + PALETTE + b"".join(blocks) + trailer
    assert pixels_of(load(data)) == tiled([list(map(colour, expected))], SCREEN)


@pytest.mark.parametrize("colours", [2, 16, 200])
def test_a_compressed_gif_that_tk_wrote_is_read_back(root, load, tmp_path, colours):
    rng = random.Random(colours)
    inks = [rng.randbytes(3) for _ in range(colours)]
    rgb = inks[0] * 2000 + b"".join(rng.choices(inks, k=200 * 150 - 2000))
    original = load(RED_DOT, (200, 150))
    root.tk.call(original, "put", b"P6 200 150 255\n" + rgb)
    original.write(tmp_path / "tk.gif", format="gif")
    assert pixels_of(load_picture(root, tmp_path / "tk.gif", (200, 150))) == pixels_of(original)


def test_scattered_transparency_comes_out_opaque(load):
    rng = random.Random(2)
    alphas = [rng.choices([0, 255], k=600) for _ in range(450)]
    lines = b"".join(b"\0" + b"".join(b"\x10%c" % alpha for alpha in row) for row in alphas)
    image = load(png_file((600, 450), 4, 8, zlib.compress(lines)), (600, 450))
    for x, y in [(rng.randrange(600), rng.randrange(450)) for _ in range(200)]:
        assert image.get(x, y) == ((16, 16, 16) if alphas[y][x] else BACKDROP)
        assert not image.transparency_get(x, y)


def test_the_file_may_be_read_in_another_thread(root, tmp_path):
    path = tmp_path / "dot.png"
    path.write_bytes(RED_DOT)
    with ThreadPoolExecutor() as pool:
        corner = pool.submit(read_picture, path, SCREEN).result()
    assert pixels_of(tile_picture(root, corner, SCREEN)) == tiled([[(255, 0, 0)]], SCREEN)


def test_loading_leaves_only_the_picture_in_tk(root, load):
    before = set(root.image_names())
    image = load(random_png(random.Random(3), (5, 5), 6, 8, 0, True)[0])
    assert set(root.image_names()) - before == {str(image)}


def test_any_file_name_is_just_a_name(root, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = ["Берёзы 🦊.png", "[exit].png", "$x {.png", "-format", "~nobody"]
    for name in names if sys.platform == "win32" else [*names, "|name"]:
        Path(name).write_bytes(RED_DOT)
        assert load_picture(root, Path(name), SCREEN).get(0, 0) == (255, 0, 0)


@pytest.mark.parametrize(
    ("name", "cause"), [("gone.png", "no such file"), ("a\0b", "no such file"), ("", "a folder")]
)
def test_a_path_that_is_no_file_is_refused(root, tmp_path, name, cause):
    with pytest.raises(Refusal, match=cause):
        load_picture(root, tmp_path / name, SCREEN)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps no pipes among its files")
def test_a_pipe_is_refused_without_waiting(root, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(Refusal, match="not a PNG"):
        load_picture(root, tmp_path / "pipe", SCREEN)


@pytest.mark.parametrize(
    ("kind", "data"),
    [
        ("HEIC", b"\0\0\0\x18ftypheic\0\0\0\0mif1heic"),
        ("HEIC", b"\0\0\0\x18ftypmif1\0\0\0\0mif1heic"),
        ("AVIF", b"\0\0\0\x1cftypavif\0\0\0\0avifmif1"),
        ("TIFF", b"II*\0\x08\0\0\0"),
    ],
    ids=range(4),
)
def test_a_type_that_is_not_shown_is_named_with_advice(load, kind, data):
    with pytest.raises(Refusal, match=f"{kind} is not supported; convert it to JPEG or PNG"):
        load(data)


@pytest.mark.parametrize("data", [b"", b"BMW is a make of car.", b"RIFF\0\0\0\0WAVEfmt "])
def test_other_files_are_not_pictures(load, data):
    with pytest.raises(Refusal, match="not a PNG, GIF, JPEG, BMP or WebP"):
        load(data)


@pytest.mark.parametrize(
    "data",
    [png_file((8001, 8000), 2, 8, b""), gif_file([[0]], size=(8001, 8000))],
    ids=["png", "gif"],
)
def test_an_oversized_picture_is_refused_by_its_header(load, data):
    with pytest.raises(Refusal, match="8001×8000 is over 64 megapixels"):
        load(data)


def test_a_file_cut_short_is_refused_even_if_the_visible_part_is_whole(load):
    rng = random.Random(4)
    for data in random_png(rng, (30, 60), 2, 8, 0, False)[0], gif_file(random_rows(rng, (30, 60))):
        for length in range(8, len(data) - 4, 29):
            with pytest.raises(Refusal, match="incomplete"):
                load(data[:length])


def test_a_mutated_png_or_gif_gives_a_picture_or_a_refusal(load):
    rng = random.Random(5)
    originals = [
        random_png(rng, (30, 20), 6, 8, 1, True)[0],
        gif_file(random_rows(rng, (30, 20)), transparent=1),
        gif_file(random_rows(rng, (9, 9)), interlaced=True),
    ]
    files = [mutated(rng, data) for data in originals * 300]
    files += [data[:8] + rng.randbytes(rng.randrange(900)) for data in originals * 50]
    assert outcomes(load, files) == {SCREEN, "refused"}


@pytest.mark.parametrize(
    ("kind", "data"),
    [("JPEG", b"\xff\xd8\xff\xe0"), ("BMP", b"BM" + bytes(12) + b"("), ("WebP", b"RIFF....WEBP")],
    ids=["JPEG", "BMP", "WebP"],
)
def test_without_pillow_a_photo_is_refused_with_the_install_command(tmp_path, kind, data):
    path = tmp_path / "photo"
    path.write_bytes(data)
    script = (
        "import pathlib, sys; sys.path.insert(0, sys.argv[1])\n"
        "from common.ui.pictures.load import read_picture\n"
        "read_picture(pathlib.Path(sys.argv[2]), (9, 9))"
    )
    _status, _output, errors = run(*STOCK_PYTHON, "-X", "utf8", "-c", script, PROJECT, path)
    assert "Refusal: Pillow is needed" in errors
    assert f"{'py' if sys.platform == 'win32' else 'python3'} -m pip install Pillow" in errors


@pytest.mark.skipif(sys.platform != "linux", reason="the cap on memory is Linux's")
@pytest.mark.parametrize("kind", ["JPEG", "WebP"])
def test_a_photo_that_memory_cannot_hold_is_refused_for_that(pillow, tmp_path, kind):
    data = saved(pillow.new("RGB", (5500, 5000)), kind, lossless=True, method=0)
    case = Case("large", lambda: data, "there is not enough memory for the picture")
    assert attempt(case, tmp_path).answer == case.answer


@pytest.mark.parametrize("orientation", range(10))
@pytest.mark.parametrize("kind", ["JPEG", "WebP"])
def test_a_photo_is_turned_as_its_exif_says(load_here, pillow, kind, orientation):
    from PIL import ImageOps

    exif = pillow.Exif()
    exif[0x0112] = orientation
    for size in (40, 30), (7, 17):
        noise = random.Random(6).randbytes(3 * size[0] * size[1])
        data = saved(pillow.frombytes("RGB", size, noise), kind, exif=exif)
        upright = ImageOps.exif_transpose(pillow.open(io.BytesIO(data)))
        assert pixels_of(load_here(data)) == tiled(rows_of(upright), SCREEN)


@pytest.mark.parametrize(
    ("kind", "mode"), [("BMP", "1"), ("BMP", "P"), ("BMP", "RGB"), ("JPEG", "L"), ("JPEG", "CMYK")]
)
def test_photos_of_every_colour_mode_are_shown(load, pillow, kind, mode):
    noise = pillow.frombytes("RGB", (30, 9), random.Random(7).randbytes(810))
    data = saved(noise.convert(mode), kind)
    assert pixels_of(load(data)) == tiled(rows_of(pillow.open(io.BytesIO(data))), SCREEN)


def test_a_transparent_webp_shows_the_backdrop(load, pillow):
    assert load(saved(pillow.new("RGBA", (4, 4)), "WebP", lossless=True)).get(9, 9) == BACKDROP


def test_an_oversized_photo_is_refused_by_its_header(load, pillow):
    data = bytearray(saved(pillow.new("RGB", (1, 1)), "BMP"))
    struct.pack_into("<ii", data, 18, 30_000, 20_000)
    with pytest.raises(Refusal, match="30000×20000 is over"):
        load(data)


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("kind", ["JPEG", "BMP", "WebP"])
def test_a_damaged_photo_gives_a_picture_or_a_refusal(load_here, pillow, kind):
    rng = random.Random(8)
    exif = pillow.Exif()
    exif[0x0112] = 6
    data = saved(pillow.frombytes("RGB", (40, 30), rng.randbytes(3600)), kind, exif=exif)
    assert outcomes(load_here, [data[: len(data) * 3 // 4]]) == {"refused"}
    assert outcomes(load_here, [mutated(rng, data) for _ in range(150)]) == {SCREEN, "refused"}
