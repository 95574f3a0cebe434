"""The committed sprites and icons, as Tk reads them."""

import tkinter as tk
from itertools import combinations, product
from statistics import mean

import pytest

from tools import PROJECT

IMAGES = PROJECT / "images"
SHEETS = {  # cell's side at 100%, columns, rows
    "lines": (26, 9, 3),
    "marks": (26, 3, 1),
    "medals": (48, 5, 1),
    "prizes": (96, 3, 1),
    "miniatures": (16, 2, 3),
    "foxhunt": (32, 13, 1),
    "foxhunt-medium": (40, 13, 1),
    "foxhunt-large": (52, 13, 1),
    "trail": (28, 6, 1),
    "leap": (48, 8, 1),
    "music": (12, 4, 1),
    "notice": (32, 3, 1),
}
COLOURS = range(3)  # the rows of the Lines sheet, in the order of a pixel's channels
CHIP, TARGET, LANDING_PLACE, FLASH, BURST, SPARKS, EMBERS, BLINK, SUGGESTED = range(9)

at_every_scale = pytest.mark.parametrize("scale", [100, 150, 200, 300])


def cell(root, name, scale, column, row=0):
    """The pixels of one sprite that are not clear, as {(x, y): (red, green, blue)}."""
    sheet = tk.PhotoImage(master=root, file=IMAGES / "sprites" / f"{name}-{scale}.png")
    side = SHEETS[name][0] * scale // 100
    left, top = column * side, row * side
    return {
        (x, y): sheet.get(left + x, top + y)
        for x, y in product(range(side), repeat=2)
        if not sheet.transparency_get(left + x, top + y)
    }


def lightness(pixel):
    red, green, blue = pixel
    return 0.299 * red + 0.587 * green + 0.114 * blue


@at_every_scale
@pytest.mark.parametrize("name", SHEETS)
def test_a_sheet_is_a_grid_of_different_pictures(root, name, scale):
    side, columns, rows = SHEETS[name]
    side = side * scale // 100
    sheet = tk.PhotoImage(master=root, file=IMAGES / "sprites" / f"{name}-{scale}.png")
    assert (sheet.width(), sheet.height()) == (columns * side, rows * side)
    cells = [cell(root, name, scale, *place) for place in product(range(columns), range(rows))]
    assert all(cells)
    assert all(one != other for one, other in combinations(cells, 2))


@pytest.mark.parametrize("size", [16, 32, 48, 64, 96, 128, 192])
@pytest.mark.parametrize("game", ["foxhunt", "lines"])
def test_an_icon_is_a_cut_out_picture_of_its_size(root, game, size):
    icon = tk.PhotoImage(master=root, file=IMAGES / "icons" / f"{game}-{size}.png")
    assert (icon.width(), icon.height()) == (size, size)
    assert icon.transparency_get(0, size // 4)
    assert not icon.transparency_get(size // 2, size // 2)


@at_every_scale
@pytest.mark.parametrize("name", ["lines", "marks", "music"])
def test_every_pixel_is_opaque_or_clear(root, name, scale):
    """Tk 8.6 does not tell a pixel's alpha, but a partly clear one lets its backing show."""
    sheet = tk.PhotoImage(master=root, file=IMAGES / "sprites" / f"{name}-{scale}.png")
    width, height = sheet.width(), sheet.height()
    on_black, on_white = (tk.PhotoImage(master=root) for _ in range(2))
    for backing, colour in ((on_black, "black"), (on_white, "white")):
        backing.put(colour, to=(0, 0, width, height))
        root.tk.call(backing, "copy", sheet)
    for x, y in product(range(width), range(height)):
        assert sheet.transparency_get(x, y) or on_black.get(x, y) == on_white.get(x, y)


@at_every_scale
def test_chips_differ_in_shape_and_in_lightness(root, scale):
    chips = [cell(root, "lines", scale, CHIP, colour) for colour in COLOURS]
    for one, other in combinations(chips, 2):
        assert len(one.keys() ^ other.keys()) > len(one) / 10
        assert abs(mean(map(lightness, one.values())) - mean(map(lightness, other.values()))) > 15


@at_every_scale
@pytest.mark.parametrize("column", [CHIP, TARGET, LANDING_PLACE])
def test_a_piece_is_symmetric_outlined_and_of_its_colour(root, column, scale):
    last = 26 * scale // 100 - 1
    for colour in COLOURS:
        piece = cell(root, "lines", scale, column, colour)
        assert piece.keys() == {(last - x, y) for x, y in piece} == {(y, x) for x, y in piece}
        edge = [pixel for (x, y), pixel in piece.items() if (x - 1, y) not in piece]
        assert mean(map(lightness, edge)) < 50
        channels = [sum(channel) for channel in zip(*piece.values(), strict=True)]
        assert channels.index(max(channels)) == colour


@at_every_scale
def test_a_target_has_its_chips_shape_but_another_picture(root, scale):
    for colour in COLOURS:
        chip, target = (cell(root, "lines", scale, column, colour) for column in (CHIP, TARGET))
        assert chip.keys() == target.keys()
        unlike = [at for at in chip if abs(lightness(chip[at]) - lightness(target[at])) > 50]
        assert len(unlike) > len(chip) / 4


@at_every_scale
def test_each_colour_has_its_own_face_and_shuts_only_its_eyes(root, scale):
    def whites(column, colour):
        piece = cell(root, "lines", scale, column, colour)
        return {at for at, pixel in piece.items() if min(pixel) > 200}

    faces = [whites(TARGET, colour) for colour in COLOURS]
    assert all(len(one ^ other) > len(one & other) for one, other in combinations(faces, 2))
    for colour, face in enumerate(faces):
        changed = face ^ whites(BLINK, colour)
        assert changed and all(y < 15 * scale / 100 for _x, y in changed)


@at_every_scale
def test_a_landing_place_is_hollow_and_a_suggested_place_is_not(root, scale):
    middle = 13 * scale // 100
    for colour in COLOURS:
        assert (middle, middle) not in cell(root, "lines", scale, LANDING_PLACE, colour)
        assert (middle, middle) in cell(root, "lines", scale, SUGGESTED, colour)


@at_every_scale
def test_a_flame_dwindles(root, scale):
    for colour in COLOURS:
        flash, burst, sparks, embers = (
            len(cell(root, "lines", scale, frame, colour))
            for frame in (FLASH, BURST, SPARKS, EMBERS)
        )
        assert flash > burst > sparks > embers


def test_sprites_and_icons_stay_small():
    files = [*IMAGES.glob("sprites/*.png"), *IMAGES.glob("icons/*.png")]
    assert 0 < sum(file.stat().st_size for file in files) < 1_900_000
