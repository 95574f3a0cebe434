"""Paints the backgrounds of Lines and their thumbnails into images/. Needs Pillow."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from pathlib import Path

from .. import PROJECT
from .easel import SCENES, paint


def main() -> None:
    every = range(1, len(SCENES) + 1)
    parser = argparse.ArgumentParser(prog="python -m tools.backgrounds", description=__doc__)
    parser.add_argument(
        "--only", nargs="+", type=int, choices=every, default=every, metavar="N", help="1 to 20"
    )
    parser.add_argument("--into", type=Path, default=PROJECT / "images", help="another folder")
    arguments = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for line in pool.map(paint, arguments.only, repeat(arguments.into)):
            print(line, flush=True)


if __name__ == "__main__":
    main()
