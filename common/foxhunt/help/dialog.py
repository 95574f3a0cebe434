"""Help: its pages, and the dialog that turns them."""

import tkinter as tk
from collections.abc import Callable
from typing import NamedTuple

from ...locale.language import Language
from ...locale.message import Message
from ...ui.dialogs.base import Dialog
from ...ui.dialogs.layout import Box, Piece
from ...ui.dialogs.long_text import LongText, Paragraph
from ...ui.keyboard.table import KeyTable
from ..keys import key_table
from . import pictures
from .controls import keys_page, tools_page
from .hunt import advice_page, assistant_page, options_page, rules_page, score_page
from .modes import challenge_page, duel_page, puzzles_page, today_page


class Page(NamedTuple):
    """A page of Help. Its picture stands to the left of the text, or with no text fills it."""

    title: str
    text: Callable[[Language, KeyTable], list[Paragraph]] = lambda _, _keys: []
    picture: Callable[[pictures.Easel], None] = pictures.sight


def pages(_: Language) -> list[list[Page]]:
    """The rows of tabs: the classic game, and then all that has been added to it."""
    classic = [
        Page(_("&Rules"), rules_page),
        Page(_("Ce&lls"), picture=pictures.legend),
        Page(_("O&ptions"), options_page, pictures.shading),
        Page(_("&Score"), score_page, pictures.run),
        Page(_("&Advice"), advice_page, pictures.shading),
        Page(_("E&xample"), picture=pictures.deduction),
        Page(_("&Keys"), keys_page),
    ]
    added = [
        Page(_("&Marks"), tools_page, pictures.selection),
        Page(_("Ass&istant"), assistant_page, pictures.radar),
        Page(_("P&uzzles"), puzzles_page, pictures.puzzle),
        Page(_("&Duel"), duel_page, pictures.duel),
        Page(_("&Today"), today_page, pictures.calendar),
        Page(_("&Challenge"), challenge_page, pictures.won),
    ]
    return [classic, added]


def show_manual(dialog: Dialog, first: Message) -> None:
    """Open Help at the page whose title is `first`."""

    def turn() -> None:
        page = by_title[title.get()]
        reader.show(page.text(_, keys))
        easel.clear()
        page.picture(easel)

    _, keys, title = dialog.language, key_table(), tk.StringVar(dialog.canvas)
    rows = pages(_)
    by_title = {page.title: page for row in rows for page in row}
    tabs = [[dialog.tab(page.title, title, page.title) for page in row] for row in rows]
    place = dialog.piece(dialog.look.px(pictures.WIDTH), 1)
    reader, easel = LongText(dialog, width=380, lines=20), pictures.Easel(dialog, place)
    sheet = dialog.row(place, reader.box, gap=14, top=True)
    dialog.watch(title, turn)
    title.set(_(first))
    dialog.show(_("Rules"), dialog.column(_Tabs(tabs, sheet.width), sheet, gap=10))


class _Tabs(Box):
    """Rows of tabs. As in a property sheet, each row is stretched to the full width."""

    def __init__(self, rows: list[list[Box]], width: int) -> None:
        self._rows = rows
        super().__init__(width, rows[0][0].height * len(rows))

    def put(self, x: int, y: int, width: int) -> None:
        for down, row in enumerate(self._rows):
            left, spare = x, width - sum(tab.width for tab in row)
            for n, tab in enumerate(row):
                assert isinstance(tab, Piece)
                room = tab.width + (spare + n) // len(row)
                tab.canvas.itemconfigure(tab.tags[0], width=room)
                tab.put(left, y + down * tab.height, room)
                left += room
