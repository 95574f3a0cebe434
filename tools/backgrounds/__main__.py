"""Paints the backgrounds of Lines and their thumbnails into images/. Needs Pillow."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from pathlib import Path
from random import Random

from PIL import Image

from . import geometry, ornament, space, summer, towns, water, wilds
from .canvas import HEIGHT, WIDTH
from .palette import dithered, paletted

_SCENES = (
    wilds.mountain_lake,
    summer.birch_grove,
    towns.winter_village,
    water.scarlet_sails,
    space.nebula,
    wilds.dunes,
    water.coral_reef,
    geometry.mirror_spheres,
    ornament.khokhloma,
    wilds.aurora,
    geometry.julia_spirals,
    wilds.foxes_hill,
    towns.night_city,
    summer.sunflowers,
    space.ringed_planet,
    ornament.gzhel_tiles,
    wilds.canyon,
    water.lily_pond,
    wilds.balloons,
    ornament.malachite,
)
_THUMBNAIL = 176, 132


def _paint(number: int, images: Path) -> str:
    scene = _SCENES[number - 1]
    fine = scene(Random(scene.__name__)).image
    pictures = {
        "backgrounds": dithered(fine.resize((WIDTH, HEIGHT), Image.Resampling.LANCZOS)),
        "thumbnails": paletted(fine.resize(_THUMBNAIL, Image.Resampling.LANCZOS)),
    }
    for folder, picture in pictures.items():
        (images / folder).mkdir(parents=True, exist_ok=True)
        picture.save(images / folder / f"{number:02}.png", optimize=True)
    return f"{number:02} {scene.__name__}"


def main() -> None:
    every = range(1, len(_SCENES) + 1)
    parser = argparse.ArgumentParser(prog="python -m tools.backgrounds", description=__doc__)
    parser.add_argument(
        "--only", nargs="+", type=int, choices=every, default=every, metavar="N", help="1 to 20"
    )
    parser.add_argument(
        "--into", type=Path, default=Path(__file__).parents[2] / "images", help="another folder"
    )
    arguments = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for line in pool.map(_paint, arguments.only, repeat(arguments.into)):
            print(line, flush=True)


if __name__ == "__main__":
    main()
