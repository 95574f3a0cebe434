"""The pictures of cells, and the colours of their numbers."""

import tkinter as tk

from ...ui.theme.look import FACE, SHADOW, WHITE, Look, mix, paint
from .cell_looks import Face

CELL = 32

# Minesweeper's eight, and then more, since a bearing can reach 35.
_NUMBER_COLOURS = (
    "#0000ff",
    "#007800",
    "#e80000",
    "#000080",
    "#800000",
    "#007880",
    "#000000",
    "#800080",
    "#a04800",
    "#c00078",
    "#585800",
    "#4020c0",
)
_ZERO = "#707070"
_SHADED = "#8e949e"
_CAUGHT = "#f0d4a0"
_SIGHT = "#fff080"
_HEAT = ("#a8c4e8", "#d8e4b8", "#ffe070", "#ff7848")  # from no chance to the best
_HEAT_STEPS = 12


def number_colour(number: int, faint: bool = False) -> str:
    colour = _NUMBER_COLOURS[(number - 1) % len(_NUMBER_COLOURS)] if number else _ZERO
    return mix(colour, FACE, 0.4 if number else 0.15) if faint else colour


def tile(look: Look, face: Face, in_sight: bool = False, pressed: bool = False) -> tk.PhotoImage:
    return look.made(_tile, _fill(face, in_sight), face.open or pressed, face.shaded)


def _fill(face: Face, in_sight: bool) -> str:
    fill = _CAUGHT if face.caught else _SHADED if face.shaded else FACE
    if face.percent:
        return mix(_heat(face.heat), WHITE, 0.5 * in_sight)
    return mix(fill, _SIGHT, 0.4) if in_sight else fill


def _tile(look: Look, fill: str, flat: bool, hatched: bool) -> tk.PhotoImage:
    side = look.px(CELL)
    image = look.plate(side, side, fill)
    if hatched:
        pitch, dark = side // 4, mix(fill, "#202840", 0.4)
        stripes = [
            [dark if (x + y) % pitch < look.line else fill for x in range(pitch)]
            for y in range(pitch)
        ]
        image.put(stripes, to=(0, 0, side, side))
    if flat:
        paint(image, [((0, 0, side, look.line), SHADOW), ((0, 0, look.line, side), SHADOW)])
        return image
    lit, shaded = mix(fill, WHITE, 0.55 if hatched else 1), mix(fill, "#000000", 1 / 3)
    for n in range(look.px(2)):  # a pixel at a time, for mitred corners
        far = side - n
        paint(
            image,
            [
                ((n, n, far - 1, n + 1), lit),
                ((n, n, n + 1, far - 1), lit),
                ((n + 1, far - 1, far, far), shaded),
                ((far - 1, n + 1, far, far), shaded),
            ],
        )
    return image


def _heat(heat: float) -> str:
    level = round(heat * _HEAT_STEPS) / _HEAT_STEPS * (len(_HEAT) - 1)
    low = min(int(level), len(_HEAT) - 2)
    return mix(_HEAT[low], _HEAT[low + 1], level - low)
