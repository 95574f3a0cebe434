"""The pictures of cells. Each is opaque, sprite and all: Tk blends alpha at every repaint."""

import tkinter as tk
from functools import lru_cache
from typing import NamedTuple

from ...ui.theme.look import BLACK, FACE, SHADOW, WHITE, Look, copy, mix, paint
from .cell_looks import Accent, Face, Sprite, Tally

CELL = 32
PIN_COLOURS = ("#0050e8", "#d80078", "#007830")
PLAYER_COLOURS = ("#0848c0", "#c01818")


class _Coat(NamedTuple):
    """The colours of a cell: its fill, and the rim round it if it has one."""

    fill: str
    rim: str | None = None


_UNOPENED = _Coat(FACE)
_OPEN = _Coat("#f6f6f2")
_REVEALED = _Coat("#dcdcda")
_SHADED = _Coat("#8e949e")
_CAUGHT = _Coat("#ffdca8", "#d06810")
_GROOVE = "#a8a8a8"  # It separates an open cell from the white edge of the next.
_EXCEEDED = "#d81010"
_ACCENTS = {
    Accent.LIT: _Coat("#ffff50", "#403000"),
    Accent.POINTED: _Coat("#b0f0b0", "#00a020"),
    Accent.WRONG: _Coat("#ffb8b8", "#e00000"),
}
_SIGHT = "#fff290"
_SIGHT_WHEN_OPEN = "#f0e070"
_HEAT = ("#a8c4e8", "#d8e4b8", "#ffe070", "#ff7848")  # from no chance to the best
_HEAT_STEPS = 12


def tile(look: Look, face: Face, in_sight: bool = False, pressed: bool = False) -> tk.PhotoImage:
    plate = look.made(_plate, coat(face, in_sight), face.open or pressed, face.shaded)
    if face.sprite is None:
        return plate
    lift = 5 * (face.percent is not None)  # a mark makes room for the radar's figure
    return look.made(_with_sprite, str(plate), face.sprite, lift)


@lru_cache(maxsize=512)
def coat(face: Face, in_sight: bool = False) -> _Coat:
    """A cell's colour, and that of the rim round it if it has one."""
    fill, rim = _plain_coat(face)
    if face.pin is not None and not face.accent:
        rim = PIN_COLOURS[face.pin]
        fill = mix(rim, WHITE, 0.82)
    if face.tally is Tally.EXCEEDED:
        return _Coat(_EXCEEDED, rim)
    if not in_sight or rim:
        return _Coat(fill, rim)
    if face.percent:
        return _Coat(mix(fill, WHITE, 0.5), rim)
    share = 0.27 if face.shaded else 0.55  # a shaded cell stays darker than an unopened one
    return _Coat(mix(fill, _SIGHT_WHEN_OPEN if face.open else _SIGHT, share), rim)


def _plain_coat(face: Face) -> _Coat:
    if face.accent:
        return _ACCENTS[face.accent]
    if face.player is not None:
        return _Coat(mix(PLAYER_COLOURS[face.player], WHITE, 0.76), PLAYER_COLOURS[face.player])
    if face.caught:
        return _CAUGHT
    if face.percent:
        return _Coat(_heat(face.heat))
    if face.open:
        return _REVEALED if face.faint else _OPEN
    return _SHADED if face.shaded else _UNOPENED


def _with_sprite(look: Look, plate: str, sprite: Sprite, lift: int) -> tk.PhotoImage:
    image = look.blank(look.px(CELL), look.px(CELL))
    image.tk.call(image, "copy", plate)
    copy(look.sprite("foxhunt", sprite), image, "-from", 0, look.px(lift))
    return image


def _plate(look: Look, colours: _Coat, flat: bool, hatched: bool) -> tk.PhotoImage:
    side, (fill, rim) = look.px(CELL), colours
    image = look.plate(side, side, fill)
    if hatched:
        pitch, dark = side // 4, mix(fill, "#202840", 0.4)
        stripes = [
            [dark if (x + y) % pitch < look.line else fill for x in range(pitch)]
            for y in range(pitch)
        ]
        image.put(stripes, to=(0, 0, side, side))
    if flat:
        _bevel(image, 0, side, look.line, SHADOW, _GROOVE)
        if rim:
            _bevel(image, look.line, side, look.px(2), rim, rim)
    elif rim:
        _bevel(image, 0, side, look.px(3), rim, mix(rim, BLACK, 0.2))
    else:
        lit = mix(fill, WHITE, 0.55 if hatched else 1)
        _bevel(image, 0, side, look.px(2), lit, mix(fill, BLACK, 1 / 3))
    return image


def _bevel(image: tk.PhotoImage, start: int, end: int, width: int, lit: str, shaded: str) -> None:
    for n in range(width):  # a pixel at a time, for mitred corners
        near, far = start + n, end - n
        paint(
            image,
            [
                ((near, near, far, near + 1), lit),
                ((near, near, near + 1, far), lit),
                ((near + 1, far - 1, far, far), shaded),
                ((far - 1, near + 1, far, far), shaded),
            ],
        )


def _heat(heat: float) -> str:
    level = round(heat * _HEAT_STEPS) / _HEAT_STEPS * (len(_HEAT) - 1)
    low = min(int(level), len(_HEAT) - 2)
    return mix(_HEAT[low], _HEAT[low + 1], level - low)
