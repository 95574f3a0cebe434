"""The background picture with the translucent panels blended into it.

Tk would blend live panels again on every repaint, so they are blended once into an opaque image.
"""

import tkinter as tk
from pathlib import Path
from typing import Any, NamedTuple

from ..locale.message import Message, Refusal
from ..storage.folder import find_path
from ..storage.settings import Setting
from ..ui.look import IMAGES, Look, Rectangle, copy, paint
from ..ui.veil import veil
from . import settings
from .geometry import FIELD, MUSIC_BOARD, NEXT_BOARD, SCORE_BOARD, SCREEN

_PANEL = "#060a1c"
_BOARD_EDGE = (("#c8d0e0", "#000000"), ("#687088", "#404860"))


class Appearance(NamedTuple):
    """All that the View menu sets. The first three are transparencies, in percent."""

    field: int
    boards: int
    dialogs: int
    show_next: bool
    show_landing: bool


# In the order of the fields of Appearance.
APPEARANCE: tuple[Setting[Any], ...] = (
    settings.FIELD_TRANSPARENCY,
    settings.BOARD_TRANSPARENCY,
    settings.DIALOG_TRANSPARENCY,
    settings.SHOW_NEXT,
    settings.SHOW_LANDING,
)


def load_background(look: Look, choice: int | str, folder: Path) -> tk.PhotoImage:
    """A built-in picture by its number, or the player's by its path. Raises Refusal."""
    if isinstance(choice, int):
        try:
            return look.load(f"backgrounds/{choice:02}")
        except (OSError, tk.TclError):
            path = IMAGES / f"backgrounds/{choice:02}.png"  # the careful reader names the cause
    else:
        path = find_path(choice, folder)
    from ..ui.pictures import load_picture

    try:
        return load_picture(look.root, path, SCREEN)
    except Refusal as refusal:
        named = Message(
            "Cannot use the picture {name}: {cause}.", name=path.name, cause=refusal.message
        )
        raise Refusal(named) from None


def backdrop(look: Look, picture: tk.PhotoImage, appearance: Appearance) -> tk.PhotoImage:
    image = look.zoomed(picture)
    _blend(look, image, look.box(FIELD), appearance.field)
    left, top, right, bottom = look.box(FIELD)
    edge = 2 * look.line
    paint(image, look.edges((left - edge, top - edge, right + edge, bottom + edge), _BOARD_EDGE))
    for board in (SCORE_BOARD, MUSIC_BOARD, *[NEXT_BOARD] * appearance.show_next):
        _blend(look, image, look.box(board), appearance.boards)
        paint(image, look.edges(look.box(board), _BOARD_EDGE))
    return image


def _blend(look: Look, image: tk.PhotoImage, box: Rectangle, transparency: int) -> None:
    copy(veil(look.root, _PANEL, transparency, box[2] - box[0], 1), image, "-to", *box)
