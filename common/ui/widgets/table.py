"""A sunken table of ten places, with the newest entry highlighted."""

import tkinter as tk
from collections.abc import Sequence
from functools import lru_cache
from tkinter import ttk
from typing import Literal, NamedTuple

from ...locale.language import Language
from ...storage.ranking import PLACES, date_parts
from ..theme.look import SELECTION, WHITE, Look
from .canvas_text import elide


class Column(NamedTuple):
    title: str
    widest: str  # a value as wide as any that must show whole
    anchor: Literal["w", "center", "e"] = "e"


class Table(ttk.Treeview):
    """The first column, of places, is its own."""

    def __init__(self, parent: tk.Misc, look: Look, columns: Sequence[Column], name: str) -> None:
        columns = [Column("#", str(PLACES)), *columns]
        ids = [f"column{n}" for n in range(len(columns))]
        super().__init__(
            parent,
            name=name,
            columns=ids,
            show="headings",
            height=PLACES,
            selectmode="none",
            takefocus=False,
        )
        # Only to be read: without its class's bindings, no column can be dragged out of sight.
        self.bindtags([tag for tag in self.bindtags() if tag != "Treeview"])
        font = look.font()
        self._fitted = lru_cache(200)(lambda text, room: elide(text, font, room))
        self._rooms = []
        self._shown: dict[int, object] = {}
        for column_id, column in zip(ids, columns, strict=True):
            room = max(map(font.measure, (column.title, column.widest)))
            self._rooms.append(room)
            self.heading(column_id, text=column.title, anchor=column.anchor)
            self.column(
                column_id,
                width=room + look.px(10),
                anchor=column.anchor,
                stretch=column.anchor == "w",
            )
        self.tag_configure("new", background=SELECTION, foreground=WHITE)
        for place in range(1, PLACES + 1):
            self.insert("", "end", str(place))

    def show(self, rows: Sequence[Sequence[object]], highlight: int | None = None) -> None:
        for place in range(1, PLACES + 1):
            row = rows[place - 1] if place <= len(rows) else ()
            values = tuple(map(self._fitted, map(str, (place, *row)), self._rooms))
            if (shown := (values, "new" * (place == highlight))) != self._shown.get(place):
                self._shown[place] = shown
                # Tkinter's own quoting of values mangles some names; a tuple reaches Tcl as it is.
                self.tk.call(self, "item", place, "-values", shown[0], "-tags", shown[1])


def date_column(_: Language) -> Column:
    return Column(_("Date"), date_text(_, 20000000), "center")


def date_text(_: Language, date: int) -> str:
    return _("{year}-{month}-{day}", **date_parts(date))
