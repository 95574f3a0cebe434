"""Help: its pages, and the dialog that turns them."""

import tkinter as tk
from collections.abc import Callable
from typing import NamedTuple

from ...locale.language import Language
from ...locale.message import Message
from ...ui.dialogs.base import Dialog
from ...ui.dialogs.long_text import LongText, Paragraph
from ...ui.keyboard.table import KeyTable
from ..keys import key_table
from . import pictures, texts
from .keys import keys_page


class HelpPage(NamedTuple):
    """A page of Help. Its picture stands to the left of the text."""

    title: Message
    picture: Callable[[pictures.Easel], None]
    text: Callable[[Language, KeyTable], list[Paragraph]]


PAGES = (
    HelpPage(Message("&Rules"), pictures.sight, texts.rules_page),
    HelpPage(Message("&Score"), pictures.run, texts.score_page),
    HelpPage(Message("&Advice"), pictures.deduction, texts.advice_page),
    HelpPage(Message("P&uzzles"), pictures.puzzle, texts.puzzles_page),
    HelpPage(Message("&More games"), pictures.calendar, texts.more_page),
    HelpPage(Message("&Keys"), pictures.selection, keys_page),
)


def show_manual(dialog: Dialog, first: Message) -> None:
    """Open Help at the page whose title is `first`."""

    def turn() -> None:
        page = by_title[title.get()]
        reader.show(page.text(_, keys))
        easel.clear()
        page.picture(easel)

    _, keys, title = dialog.language, key_table(), tk.StringVar(dialog.canvas)
    by_title = {_(page.title): page for page in PAGES}
    tabs = dialog.row(*(dialog.tab(name, title, name) for name in by_title), gap=2)
    place = dialog.piece(dialog.look.px(pictures.WIDTH), dialog.look.px(pictures.HEIGHT))
    reader, easel = LongText(dialog, width=400, lines=24), pictures.Easel(dialog, place)
    sheet = dialog.row(place, reader.box, gap=14, top=True)
    dialog.watch(title, turn)
    title.set(_(first))
    dialog.show(_("Rules"), dialog.column(tabs, sheet, gap=10, align="left"))
