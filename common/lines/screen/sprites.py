"""The pictures of chips and marks, by name."""

import tkinter as tk
from enum import IntEnum

from ...ui.theme.look import Look
from ..well import COLOURS, Chip


class Sprite(IntEnum):
    """A picture of a chip: a column of the sheet, which has a row for each colour."""

    CHIP = 0
    TARGET = 1
    LANDING = 2
    FLASH = 3
    BURST = 4
    SPARKS = 5
    EMBERS = 6
    BLINK = 7
    SUGGESTED = 8


class Mark(IntEnum):
    """The pictures that are laid over chips of any colour."""

    LYING_CLASP = 0
    STANDING_CLASP = 1
    BLOCKED = 2


FLAMES = (Sprite.FLASH, Sprite.BURST, Sprite.SPARKS, Sprite.EMBERS)


def chip_sprite(look: Look, chip: Chip, sprite: Sprite | None = None) -> tk.PhotoImage:
    """The chip's own picture, or else `sprite` in its colour."""
    if sprite is None:
        sprite = Sprite.TARGET if chip.target else Sprite.CHIP
    return look.sprite("lines", sprite, COLOURS.index(chip.colour), len(COLOURS))


def mark_sprite(look: Look, mark: Mark) -> tk.PhotoImage:
    return look.sprite("marks", mark)


def clasp_sprite(look: Look, standing: bool) -> tk.PhotoImage:
    """What joins the two chips of a pair. Its centre belongs on the seam between them."""
    return mark_sprite(look, Mark.STANDING_CLASP if standing else Mark.LYING_CLASP)
