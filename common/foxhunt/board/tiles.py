"""The pictures of cells. Each is opaque, sprite and all: Tk blends alpha at every repaint."""

import tkinter as tk
from functools import lru_cache
from typing import NamedTuple

from ...ui.theme.look import BLACK, FACE, SHADOW, WHITE, Look, Rectangle, copy, mix, paint
from ..grid import SIZE
from .cell_looks import TREES, Accent, Face, Sprite, Tally

CELL = 32  # The side of a cell of the classic board at 100%.
PLAYER_COLOURS = ("#0030a0", "#c82810")
_PLAYER_FILLS = ("#a8bcec", "#fce4dc")  # One is darker, so that they differ in greyscale.
# Blue and yellow differ in every common kind of colour blindness, and these do in greyscale too.
SELECTION_COLOURS = ("#6ca4f8", "#ffe468")
_SELECTION_RIMS = ("#0030a0", "#986000")


class _Coat(NamedTuple):
    """The colours of a cell: its fill, and the rim round it if it has one."""

    fill: str
    rim: str | None = None
    width: int = 2  # Of an open cell's rim, at 100%.


_UNOPENED = _Coat(FACE)
_OPEN = _Coat("#f6f6f2")
_REVEALED = _Coat("#dcdcda")
_SHADED = _Coat("#8e949e")
_CAUGHT = _Coat("#ffdca8", "#d06810")
_CROSSED_OUT = _Coat("#e4e4e2")
_GRASS = _Coat("#c8dca8")
_TRIAL = _Coat("#c8bce4")
_DASHES = "#402080"
_STRIKE = "#c00000"
_GROOVE = "#a8a8a8"  # It separates an open cell from the white edge of the next.
_BROKEN = _Coat("#500818")
_ACCENTS = {
    Accent.LIT: _Coat(WHITE, BLACK),
    Accent.POINTED: _Coat("#b0f0b0", "#00a020"),
    Accent.WRONG: _Coat("#ffb8b8", "#b00000"),
}
_SIGHT = "#fff290"
_SIGHT_WHEN_OPEN = "#f0e070"
_HEAT = ("#a8c4e8", "#d8e4b8", "#ffe070", "#ff7848")  # from no chance to the best
_HEAT_STEPS = 12


def cell_side(look: Look, board: int = SIZE) -> int:
    """In pixels. Every board takes the same space, so one of fewer cells has larger ones."""
    return look.px(CELL) * SIZE // board


def sprite_image(look: Look, sprite: Sprite, board: int = SIZE) -> tk.PhotoImage:
    """Tk cannot resize a picture smoothly, so the sprites are painted in three sizes."""
    sheet = "foxhunt-large" if board <= 6 else "foxhunt-medium" if board <= 8 else "foxhunt"
    return look.sprite(sheet, sprite)


def tile(
    look: Look, face: Face, in_sight: bool = False, pressed: bool = False, board: int = SIZE
) -> tk.PhotoImage:
    flat, colours = face.open or pressed, coat(face, in_sight)
    corners = () if face.open else face.colours
    image = look.made(_plate, board, colours, flat, face.shaded, corners, face.trial)
    if face.supposed and face.sprite is Sprite.GHOST_CROSS:
        image = look.made(_with_struck_fox, board, str(image))
    elif face.sprite is not None:
        lift = 5 * (face.percent is not None)  # A mark makes room for Radar's figure.
        image = look.made(_with_sprite, board, str(image), face.sprite, lift)
    if face.tally is Tally.BROKEN or face.accent is Accent.WRONG:
        image = look.made(_with_sprite, board, str(image), Sprite.WARNING, 0)
    return image


@lru_cache(maxsize=512)
def coat(face: Face, in_sight: bool = False) -> _Coat:
    plain = _plain_coat(face)
    if not in_sight or plain.rim or face.tally is Tally.BROKEN:
        return plain
    share = 0.27 if face.shaded else 0.55  # A shaded cell stays darker than an unopened one.
    return _Coat(mix(plain.fill, _SIGHT_WHEN_OPEN if face.open else _SIGHT, share))


def _plain_coat(face: Face) -> _Coat:
    if face.colours:
        colour = face.colours[0]
        if face.tally is Tally.BROKEN:  # It keeps the colour that its name has in the text.
            return _Coat(SELECTION_COLOURS[colour], _BROKEN.fill, 3)
        return _Coat(SELECTION_COLOURS[colour], _SELECTION_RIMS[colour] if face.open else None)
    if face.tally is Tally.BROKEN:
        return _BROKEN
    if face.accent:
        framed = _ACCENTS[face.accent]
        return framed._replace(fill=_heat(face.heat)) if face.percent else framed
    if face.player is not None:
        return _Coat(_PLAYER_FILLS[face.player], PLAYER_COLOURS[face.player], 3)
    if face.caught:
        return _CAUGHT
    if face.percent:
        return _Coat(_heat(face.heat))
    if face.trial:
        return _TRIAL
    if face.sprite is Sprite.FAINT_CROSS:
        return _CROSSED_OUT
    if face.open:
        return _GRASS if face.sprite in TREES else _REVEALED if face.faint else _OPEN
    return _SHADED if face.shaded else _UNOPENED


def _with_sprite(look: Look, board: int, plate: str, sprite: Sprite, lift: int) -> tk.PhotoImage:
    side, picture = cell_side(look, board), sprite_image(look, sprite, board)
    image, margin = look.blank(side, side), max(side - picture.width(), 0) // 2
    image.tk.call(image, "copy", plate)
    copy(picture, image, "-from", 0, look.px(lift), "-to", margin, margin)
    return image


def _with_struck_fox(look: Look, board: int, plate: str) -> tk.PhotoImage:
    """The white cross would be lost on a fox's white cheeks, so this one is large and red."""
    image, side = _with_sprite(look, board, plate, Sprite.GHOST_FOX, 0), cell_side(look, board)
    margin, half = side // 8, side // 14
    for colour, reach in ((WHITE, half + look.line), (_STRIKE, half)):
        for y in range(margin, side - margin):
            paint(
                image, [((x - reach, y, x + reach + 1, y + 1), colour) for x in (y, side - 1 - y)]
            )
    return image


def _plate(
    look: Look,
    board: int,
    colours: _Coat,
    flat: bool,
    hatched: bool,
    corners: tuple[int, ...],
    dashed: bool,
) -> tk.PhotoImage:
    side, (fill, rim, width) = cell_side(look, board), colours
    image = look.plate(side, side, fill)
    if hatched:
        pitch, dark = side // 4, mix(fill, "#202840", 0.4)
        stripes = [
            [dark if (x + y) % pitch < look.line else fill for x in range(pitch)]
            for y in range(pitch)
        ]
        image.put(stripes, to=(0, 0, side, side))
    if len(corners) > 1:
        paint(image, _triangle(corners[1], side, side, SELECTION_COLOURS[corners[1]]))
    for corner in corners:  # Each colour has a corner of its own, for those who cannot see it.
        paint(image, _triangle(corner, side, side * 7 // 16, _SELECTION_RIMS[corner]))
    if dashed:
        _dashes(image, side, look.px(2))
    elif flat:
        _bevel(image, 0, side, look.line, SHADOW, _GROOVE)
        if rim:
            _bevel(image, look.line, side, look.px(width), rim, rim)
    elif rim:
        _bevel(image, 0, side, look.px(3), rim, mix(rim, BLACK, 0.2))
    else:
        lit = mix(fill, WHITE, 0.55 if hatched else 1)
        _bevel(image, 0, side, look.px(2), lit, mix(fill, BLACK, 1 / 3))
    return image


def _triangle(corner: int, side: int, leg: int, colour: str) -> list[tuple[Rectangle, str]]:
    """The rows of a triangle in the top left corner (0) or the bottom right one (1)."""
    if corner:
        return [((side - leg + n, side - n - 1, side, side - n), colour) for n in range(leg)]
    return [((0, n, leg - n, n + 1), colour) for n in range(leg)]


def _dashes(image: tk.PhotoImage, side: int, width: int) -> None:
    _bevel(image, 0, side, width, WHITE, WHITE)
    for n in range(0, 7, 2):
        start, end = side * n // 7, side * (n + 1) // 7
        for at in (0, side - width):
            boxes = (start, at, end, at + width), (at, start, at + width, end)
            paint(image, [(box, _DASHES) for box in boxes])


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
