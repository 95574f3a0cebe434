"""The twenty scenes in order. Worker processes cannot import these from __main__."""

from pathlib import Path
from random import Random

from PIL import Image

from . import geometry, ornament, space, summer, towns, water, wilds
from .canvas import HEIGHT, WIDTH
from .palette import dithered, paletted

SCENES = (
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


def paint(number: int, images: Path) -> str:
    scene = SCENES[number - 1]
    fine = scene(Random(scene.__name__)).image
    pictures = {
        "backgrounds": dithered(fine.resize((WIDTH, HEIGHT), Image.Resampling.LANCZOS)),
        "thumbnails": paletted(fine.resize(_THUMBNAIL, Image.Resampling.LANCZOS)),
    }
    for folder, picture in pictures.items():
        (images / folder).mkdir(parents=True, exist_ok=True)
        picture.save(images / folder / f"{number:02}.png", optimize=True)
    return f"{number:02} {scene.__name__}"
