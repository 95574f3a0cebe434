"""Opens every screen and dialog of both games and saves a picture of each. Needs Pillow."""

import argparse
import time
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image, ImageGrab

from common.locale.language import LANGUAGES

from . import PROJECT
from .scenes import tour
from .stage import Stage

# The pictures that the manual and the project page show.
_PUBLISHED = {
    "foxhunt-showcase": "foxhunt",
    "foxhunt-radar": "radar",
    "foxhunt-puzzle-two-clues-explained": "puzzle",
    "foxhunt-today-calendar": "today",
    "lines-playing": "lines",
    "lines-showcase": "versus",
}


def _grab(stage: Stage[Any]) -> Image.Image:
    dialog, root = stage.app.dialog, stage.root
    window = (dialog.canvas if dialog else root).winfo_toplevel()
    for _pass in range(3):  # nothing tells a program when the screen has caught up with it
        stage.update()
        time.sleep(0.04)
    x, y = window.winfo_rootx(), window.winfo_rooty()
    # On X11 the menu bar is Tk's own, and lies just above the window's content.
    bar = root.tk.splitlist(root.tk.call("info", "commands", ".#bar")) if window is root else ()
    top = y - sum(int(root.tk.call("winfo", "height", name)) for name in bar)
    return ImageGrab.grab((x, top, x + window.winfo_width(), y + window.winfo_height()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", default=["foxhunt", "lines"])
    parser.add_argument("--languages", nargs="+", default=list(LANGUAGES))
    parser.add_argument("--scales", nargs="+", type=int, default=[100, 200])
    parser.add_argument("--only", default="", help="the end of a module's name in tools/scenes")
    parser.add_argument("--out", type=Path, default=PROJECT / "screenshots")
    parser.add_argument("--publish", action="store_true", help="renew those in common/pages too")
    given = parser.parse_args()
    given.out.mkdir(parents=True, exist_ok=True)
    for game, language, scale in product(given.games, given.languages, given.scales):
        with TemporaryDirectory() as folder:
            for scene, stage in tour(game, Path(folder), language, scale, given.only):
                picture = _grab(stage).convert("RGB")
                picture.save(given.out / f"{game}-{scene}-{language}-{scale}.png")
                if given.publish and scale == 100 and (name := _PUBLISHED.get(f"{game}-{scene}")):
                    small = picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=3)
                    small.save(PROJECT / f"common/pages/{name}-{language}.png", optimize=True)
    print(f"Saved in {given.out}")


if __name__ == "__main__":
    main()
