"""The list in the Players dialog: each name, with a line of progress beside it."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from tkinter import ttk

from ..ui.dialogs.base import Dialog
from ..ui.dialogs.controls import Control
from ..ui.keyboard.wheel import bind_wheel
from ..ui.theme.look import BLACK, SELECTION, WHITE
from ..ui.widgets.canvas_text import elide
from .player import Player

_LINES = 8
_NAME_WIDTH, _PROGRESS_WIDTH = 140, 380


class PlayerList:
    """A list that scrolls, with one player chosen. Lay out its `box`.

    Only the rows in view are filled in, since there may be a thousand players.
    """

    def __init__(self, dialog: Dialog, progress_of: Callable[[Player], str]) -> None:
        _, look = dialog.language, dialog.look
        self.chosen: Player | None = None
        self.on_double_click: Callable[[], object] = lambda: None
        self._dialog, self._progress_of = dialog, progress_of
        self._players: Sequence[Player] = ()
        self._current: Player | None = None
        self._top = 0
        frame = ttk.Frame(dialog.canvas, name=dialog.new_name(), takefocus=False)
        self.table = table = ttk.Treeview(
            frame, name="rows", columns=("name", "progress"), show="headings", height=_LINES
        )
        table.bindtags([tag for tag in table.bindtags() if tag != "Treeview"])
        self._bar = ttk.Scrollbar(frame, name="bar", command=self._dragged, takefocus=False)
        for column, title, width in (
            ("name", _("Player"), _NAME_WIDTH),
            ("progress", _("Progress"), _PROGRESS_WIDTH),
        ):
            table.heading(column, text=title, anchor="w")
            table.column(column, width=look.px(width), stretch=column == "progress")
        for line in range(_LINES):
            table.insert("", "end", str(line))
        table.tag_configure("chosen", background=SELECTION, foreground=WHITE)
        table.tag_configure("plain", foreground=BLACK)
        table.tag_configure("current", font=look.font(bold=True))
        table.pack(side="right", fill="both", expand=True)
        table.bind("<Button-1>", self._clicked)
        table.bind(
            "<Double-Button-1>", lambda event: self._clicked(event) and self.on_double_click()
        )
        steps = {"<<PrevLine>>": -1, "<<NextLine>>": 1, "<Prior>": -_LINES, "<Next>": _LINES}
        for key, step in (steps | {"<Home>": -(10**6), "<End>": 10**6}).items():
            table.bind(key, partial(self._step, step))
        dialog.scroll = lambda lines: self._scroll_to(self._top + lines)
        bind_wheel(table, dialog.wheel)
        width = table.winfo_reqwidth() + self._bar.winfo_reqwidth()
        self.box = Control(dialog, frame, width, table.winfo_reqheight())
        dialog.widgets.append(table)

    def show(self, players: Sequence[Player], current: Player, chosen: Player | None) -> None:
        """The current player is shown in bold, and is chosen unless another is."""
        self._players, self._current = players, current
        if len(players) > _LINES:
            self._bar.pack(side="right", fill="y", before=self.table)
        else:
            self._bar.pack_forget()
        self._choose(players.index(chosen if chosen and chosen in players else current))

    def _choose(self, place: int) -> None:
        self._place = place = min(max(place, 0), len(self._players) - 1)
        self.chosen = self._players[place]
        self._scroll_to(min(max(self._top, place - _LINES + 1), place))

    def _scroll_to(self, top: int) -> None:
        _, look, count = self._dialog.language, self._dialog.look, len(self._players)
        self._top = top = max(min(top, count - _LINES), 0)
        for line in range(_LINES):
            values, tags = ("", ""), []
            if top + line < count:
                player = self._players[top + line]
                name = elide(_(player.shown_name), look.font(bold=True), look.px(_NAME_WIDTH - 10))
                values = name, self._progress_of(player)
                tags = ["chosen" if top + line == self._place else "plain"]
                tags += ["current"] * (player == self._current)
            # Tkinter's own quoting of values mangles some names; a tuple reaches Tcl as it is.
            self.table.tk.call(self.table, "item", line, "-values", values, "-tags", tuple(tags))
        self._bar.set(top / count, min((top + _LINES) / count, 1))

    def _dragged(self, how: str, amount: str, unit: str = "") -> None:
        if how == "moveto":
            self._scroll_to(round(float(amount) * len(self._players)))
        else:
            self._scroll_to(self._top + int(float(amount)) * (_LINES if unit == "pages" else 1))

    def _step(self, places: int, _event: object) -> None:
        self._choose(self._place + places)

    def _clicked(self, event: "tk.Event[ttk.Treeview]") -> bool:
        """Select the clicked player. Returns False for a click on an empty row."""
        self.table.focus_set()
        line = self.table.identify_row(event.y)
        if on_player := bool(line) and self._top + int(line) < len(self._players):
            self._choose(self._top + int(line))
        return on_player
