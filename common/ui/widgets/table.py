"""Top-ten tables with the newest entry highlighted: one read-only, one with a selection."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from tkinter import ttk
from typing import Literal, NamedTuple

from ...locale.language import Language
from ...storage.ranking import PLACES, date_parts
from ..theme.look import BLACK, SELECTION, WHITE, Look
from .canvas_text import elide

_NEWEST = "#fff0a0"
_CHOSEN_WITHOUT_FOCUS = "#5860a0"


class Column(NamedTuple):
    """The heading, width and alignment of one column of a table."""

    title: str
    widest: str  # a value as wide as any that must show whole
    anchor: Literal["w", "center", "e"] = "e"


class TopTenTable(ttk.Treeview):
    """A table of ten rows. It adds a first column that numbers the places."""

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
        # Read-only: without the class's bindings, no column can be dragged out of sight.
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
            if (shown := (values, self._tag(place, highlight))) != self._shown.get(place):
                self._shown[place] = shown
                # Tkinter's own quoting of values mangles some names; a tuple reaches Tcl as it is.
                self.tk.call(self, "item", place, "-values", shown[0], "-tags", shown[1])

    def _tag(self, place: int, highlight: int | None) -> str:
        return "new" * (place == highlight)


class ChoiceTable(TopTenTable):
    """A table with one entry chosen, by a click or by the arrows. At first that is the newest.

    `chosen` is its place, or None in an empty table. `on_choice` is called whenever that place or
    its entry may have changed, and `on_double_click` after a double click on an entry.
    """

    def __init__(self, parent: tk.Misc, look: Look, columns: Sequence[Column], name: str) -> None:
        super().__init__(parent, look, columns, name)
        self.chosen: int | None = None
        self.on_choice: Callable[[], object] = lambda: None
        self.on_double_click: Callable[[], object] = lambda: None
        self._rows: Sequence[Sequence[object]] = ()
        self._highlight: int | None = None
        self.configure(takefocus=True)
        self.tag_configure("new", background=_NEWEST, foreground=BLACK)
        self._colour_choice(_CHOSEN_WITHOUT_FOCUS)
        self.bind("<FocusIn>", partial(self._colour_choice, SELECTION))
        self.bind("<FocusOut>", partial(self._colour_choice, _CHOSEN_WITHOUT_FOCUS))
        self.bind("<Button-1>", self._clicked)
        self.bind("<Double-Button-1>", self._clicked_twice)
        steps = {"<<PrevLine>>": -1, "<<NextLine>>": 1}
        steps |= {"<Home>": -PLACES, "<Prior>": -PLACES, "<End>": PLACES, "<Next>": PLACES}
        for key, step in steps.items():
            self.bind(key, partial(self._step, step))

    def show(self, rows: Sequence[Sequence[object]], highlight: int | None = None) -> None:
        """The chosen place stays. Set `chosen` to None before showing another table."""
        self._rows, self._highlight = rows, highlight
        self.choose(self.chosen or highlight or 1)

    def choose(self, place: int) -> None:
        self.chosen = min(max(place, 1), len(self._rows)) or None
        super().show(self._rows, self._highlight)
        self.on_choice()

    def _tag(self, place: int, highlight: int | None) -> str:
        return "chosen" if place == self.chosen else super()._tag(place, highlight)

    def _colour_choice(self, colour: str, _event: object = None) -> None:
        self.tag_configure("chosen", background=colour, foreground=WHITE)

    def _step(self, places: int, _event: object) -> None:
        self.choose((self.chosen or 1) + places)

    def _clicked(self, event: "tk.Event[tk.Misc]") -> bool:
        """Select the clicked entry. Returns False for a click on an empty row."""
        self.focus_set()
        place = int(self.identify_row(event.y) or 0)
        if on_entry := 1 <= place <= len(self._rows):
            self.choose(place)
        return on_entry

    def _clicked_twice(self, event: "tk.Event[tk.Misc]") -> None:
        if self._clicked(event):
            self.on_double_click()


def date_column(_: Language) -> Column:
    return Column(_("Date"), date_text(_, 20000000), "center")


def date_text(_: Language, date: int) -> str:
    return _("{year}-{month}-{day}", **date_parts(date))
