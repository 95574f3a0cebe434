"""The background picture with the translucent panels blended into it.

Tk would blend live panels again on every repaint, so they are blended once into an opaque image.
"""

import tkinter as tk
from typing import Any, NamedTuple

from ...storage.settings import Setting, Settings
from ...ui.theme.look import WHITE, Look, Rectangle, copy, paint
from ...ui.theme.translucency import veil
from .. import settings
from .layout import CELL, SCREEN, Layout

_DESKTOP = "#008080"  # until a slow picture has loaded
_PANEL = "#060a1c"
_NIGHT_TRANSPARENCY = 25
_GUIDE_TRANSPARENCY = 92
_BOARD_EDGE = (("#c8d0e0", "#000000"), ("#687088", "#404860"))


class Appearance(NamedTuple):
    """All that the View menu sets. The first three are transparencies, in percent."""

    field: int
    boards: int
    dialogs: int
    show_next: bool
    show_landing: bool

    @classmethod
    def chosen_in(cls, chosen: Settings) -> "Appearance":
        return cls._make(chosen[setting] for setting in APPEARANCE)


# In the order of the fields of Appearance.
APPEARANCE: tuple[Setting[Any], ...] = (
    settings.FIELD_TRANSPARENCY,
    settings.BOARD_TRANSPARENCY,
    settings.DIALOG_TRANSPARENCY,
    settings.SHOW_NEXT,
    settings.SHOW_LANDING,
)


def backdrop(
    look: Look, picture: tk.PhotoImage | None, layout: Layout, appearance: Appearance
) -> tk.PhotoImage:
    picture = picture or look.plate(*SCREEN, _DESKTOP)
    image = look.zoomed_picture(picture)
    edge, side = 2 * look.line, look.px(CELL)
    guide = veil(look.root, WHITE, _GUIDE_TRANSPARENCY, look.line, 1)
    for field in map(look.box, layout.fields):
        _blend(look, image, field, appearance.field)
        left, top, right, bottom = field
        for x in range(left + side, right, side):
            copy(guide, image, "-to", x - look.line // 2, top, x + (look.line + 1) // 2, bottom)
        frame = left - edge, top - edge, right + edge, bottom + edge
        paint(image, look.edges(frame, _BOARD_EDGE))
    for board in layout.boards + layout.next_boards * appearance.show_next:
        _blend(look, image, look.box(board), appearance.boards)
        paint(image, look.edges(look.box(board), _BOARD_EDGE))
    return image


def darken(look: Look, image: tk.PhotoImage, top: int, bottom: int) -> None:
    """Turn these rows of a backdrop into a night sky."""
    _blend(look, image, (0, top, image.width(), bottom), _NIGHT_TRANSPARENCY)


def _blend(look: Look, image: tk.PhotoImage, box: Rectangle, transparency: int) -> None:
    copy(veil(look.root, _PANEL, transparency, box[2] - box[0], 1), image, "-to", *box)
