"""Shrinking a large picture to fill the screen."""

import pytest

from common.locale.message import Refusal
from common.ui.pictures import load
from common.ui.pictures.load import read_picture, tile_picture

Image = pytest.importorskip("PIL.Image", reason="shrinking needs Pillow")

SCREEN = (60, 45)
RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


def shrunk(root, path):
    return tile_picture(root, read_picture(path, SCREEN, shrink=True), SCREEN)


def near(pixel, colour):
    return all(abs(a - b) < 30 for a, b in zip(pixel, colour, strict=True))


def wide_picture():
    """Green margins, which do not fit, round a red half and a blue one."""
    picture = Image.new("RGB", (800, 450), GREEN)
    picture.paste(RED, (100, 0, 400, 450))
    picture.paste(BLUE, (400, 0, 700, 450))
    return picture


@pytest.mark.parametrize("kind", ["png", "gif", "jpg", "bmp", "webp"])
def test_the_middle_of_a_large_picture_fills_the_screen(root, tmp_path, kind):
    wide_picture().save(tmp_path / f"wide.{kind}")
    image = shrunk(root, tmp_path / f"wide.{kind}")
    assert near(image.get(2, 2), RED) and near(image.get(57, 43), BLUE)


def test_a_photo_taken_sideways_is_set_upright(root, tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    wide_picture().transpose(Image.Transpose.ROTATE_90).save(tmp_path / "side.jpg", exif=exif)
    image = shrunk(root, tmp_path / "side.jpg")
    assert near(image.get(2, 2), RED) and near(image.get(57, 43), BLUE)


@pytest.mark.parametrize(
    ("mode", "colour", "shown"),
    [("I;16", 0x8000, (128, 128, 128)), ("RGBA", (255, 0, 0, 0), (0, 128, 128))],
)
def test_deep_greys_and_transparency_look_as_they_do_uncut(root, tmp_path, mode, colour, shown):
    Image.new(mode, (200, 200), colour).save(tmp_path / "plain.png")
    assert near(shrunk(root, tmp_path / "plain.png").get(30, 20), shown)


@pytest.mark.parametrize("kind", ["png", "bmp"])
def test_a_picture_too_low_to_fill_the_screen_is_never_stretched(tmp_path, kind):
    wide_picture().crop((0, 0, 800, 20)).save(path := tmp_path / f"strip.{kind}")
    assert read_picture(path, SCREEN, shrink=True) == read_picture(path, SCREEN)


def test_without_pillow_a_large_picture_is_cut(root, tmp_path, monkeypatch):
    wide_picture().save(tmp_path / "wide.png")
    monkeypatch.setattr(load, "find_spec", lambda _name: None)
    assert shrunk(root, tmp_path / "wide.png").get(57, 43) == GREEN


def test_a_file_cut_short_is_refused(tmp_path):
    wide_picture().save(path := tmp_path / "wide.png")
    path.write_bytes(path.read_bytes()[:200])
    with pytest.raises(Refusal, match="damaged"):
        read_picture(path, SCREEN, shrink=True)
