"""The built-in backgrounds are twenty small, different pictures, each with its thumbnail."""

import subprocess
import sys
import tkinter as tk
from itertools import combinations, product
from statistics import correlation, fmean

import pytest

from tools import PROJECT

from ..ui.pictures.loading import load_picture

IMAGES = PROJECT / "images"
NAMES = [f"{number:02}.png" for number in range(1, 21)]


def layout(root, path):
    """The brightness of 8×6 patches: what the eye sees from afar, whatever the tint."""
    image = tk.PhotoImage(master=root, data=path.read_bytes())
    across, down = image.width() / 48, image.height() / 36
    return [
        fmean(
            sum(image.get(int((left + x + 0.5) * across), int((top + y + 0.5) * down)))
            for x, y in product(range(6), repeat=2)
        )
        for left, top in product(range(0, 48, 6), range(0, 36, 6))
    ]


@pytest.mark.parametrize(
    ("folder", "size", "most_bytes"),
    [("backgrounds", (600, 450), 2_400_000), ("thumbnails", (176, 132), 300_000)],
)
def test_there_are_twenty_opaque_pictures_of_one_size(root, folder, size, most_bytes):
    paths = sorted((IMAGES / folder).glob("*.png"))
    assert [path.name for path in paths] == NAMES
    assert sum(path.stat().st_size for path in paths) <= most_bytes
    for path in paths:
        plain = tk.PhotoImage(master=root, data=path.read_bytes())
        assert (plain.width(), plain.height()) == size
        on_white = root.tk.call(plain, "data", "-format", "ppm", "-background", "white")
        assert root.tk.call(load_picture(root, path, size), "data", "-format", "ppm") == on_white


def test_no_picture_is_another_in_a_new_tint_and_each_has_its_own_thumbnail(root):
    layouts = {name: layout(root, IMAGES / "backgrounds" / name) for name in NAMES}
    for first, second in combinations(NAMES, 2):
        assert abs(correlation(layouts[first], layouts[second])) < 0.95, (first, second)
    for name in NAMES:
        small = layout(root, IMAGES / "thumbnails" / name)
        assert max(NAMES, key=lambda other: correlation(small, layouts[other])) == name


def test_the_tool_paints_the_committed_picture_again(root, tmp_path):
    pytest.importorskip("PIL", reason="the tool paints with Pillow")
    command = [sys.executable, "-m", "tools.backgrounds", "--only", "9", "--into", tmp_path]
    subprocess.run(command, cwd=PROJECT, check=True, stdout=subprocess.DEVNULL)
    for name in "backgrounds/09.png", "thumbnails/09.png":
        # Versions of Pillow differ in the last bit, so the files need not be the same.
        assert layout(root, tmp_path / name) == pytest.approx(layout(root, IMAGES / name), abs=15)
