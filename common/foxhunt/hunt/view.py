"""The settings to the right of the board, and the table of records under them."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk
from typing import NamedTuple

from ...locale.message import Message, Refusal
from ...players.names import shown_name
from ...ui.keyboard.mnemonics import labelled
from ...ui.widgets.name_field import NameField, Naming
from ...ui.widgets.table import Column, Table
from ...ui.widgets.validation import read_number
from ..names_saved import used_names
from ..rules import FOX_COUNTS, Options
from ..window_view import Screen, SidePanel
from .keeper_saved import Keeper
from .texts_view import OPTION_LABELS


class Orders(NamedTuple):
    """What the panel's controls ask for."""

    set_name: Callable[[str], None]
    set_up: Callable[[int, Options], None]
    deal: Callable[[], None]
    reveal: Callable[[], None]
    complain: Callable[[Message], None]
    to_board: Callable[[], None]


class Panel(SidePanel):
    """The name, the fox count, the options and the current table of records."""

    def __init__(self, screen: Screen, keeper: Keeper, orders: Orders) -> None:
        super().__init__(screen)
        _, look = self.language, self.look
        self._keeper, self._orders = keeper, orders
        self._showing = False  # while the variables are set from the keeper, not by the player
        self._listed: object = None
        self._count_before_typing = keeper.foxes
        self._foxes = tk.StringVar(self)
        self._ticks = [tk.BooleanVar(self) for _label in OPTION_LABELS]
        self._make_game_box().pack(fill="x")
        self._make_options_box().pack(fill="x", pady=(0, look.px(3)))
        self.table_frame = ttk.Labelframe(self, name="records")
        self.table_frame.pack(fill="both", expand=True)
        columns = [
            Column(_("Player"), "W" * 11, "w"),
            Column(_("Moves"), "000"),
            Column(_("Score"), "000000"),
        ]
        self.table = Table(self.table_frame, look, columns, "table")
        self.table.pack(fill="both", expand=True, padx=look.px(6), pady=(look.px(3), look.px(6)))
        self._trace = self._foxes.trace_add("write", lambda *_details: self._count_typed())

    def destroy(self) -> None:
        self._foxes.trace_remove("write", self._trace)
        super().destroy()

    def show(self) -> None:
        keeper, options, locked = self._keeper, self._keeper.options, self._keeper.locked
        self._showing = True
        being_typed = str(self.tk.call("focus")) == str(self.count)
        if not being_typed:
            self._settle_count()
            if self._foxes.get() != str(keeper.foxes):
                self._foxes.set(str(keeper.foxes))
        self.name.show(keeper.name)
        self._showing = False
        _enable(self.count, not locked)
        for box, tick, on, name in zip(
            self.boxes, self._ticks, options, options._fields, strict=True
        ):
            if tick.get() != on:
                tick.set(on)
            _enable(box, not locked and (name != "shade_level2" or options.update_bearings))
        _enable(self.reveal, not keeper.hunt.game.over)
        self.show_table()

    def ask_for_name(self) -> None:
        self.name.focus_set()

    def show_table(self) -> None:
        _, keeper = self.language, self._keeper
        if self._listed == (wanted := (keeper.foxes, keeper.table.packed, keeper.record)):
            return
        self._listed = wanted
        title = _.plural("Records: {n} fox", "Records: {n} foxes", keeper.foxes)
        if self.table_frame["text"] != title:
            self.table_frame.configure(text=title)
        rows = [(_(shown_name(r.name)), r.moves, r.score) for r in keeper.table.entries()]
        self.table.show(rows, keeper.place if keeper.foxes == keeper.hunt.foxes else None)

    def _make_game_box(self) -> ttk.Frame:
        _, look, orders = self.language, self.look, self._orders
        box = ttk.Frame(self, name="game")
        naming = Naming(partial(used_names, self._keeper.records), orders.complain, orders.to_board)
        self.name = NameField(box, look, naming, orders.set_name)
        self.count = ttk.Spinbox(
            box, name="count", textvariable=self._foxes, from_=1, to=FOX_COUNTS[-1], width=3
        )
        self.count.configure(command=self._settle_count)
        self.again = ttk.Button(
            box, name="again", command=orders.deal, padding=(look.px(12), look.px(1))
        )
        self.again.configure(**labelled(_("&Again!")))
        self.shortcuts.add_control(_("&Again!"), self.again)
        for row, (text, field) in enumerate(
            ((_("&Player's name:"), self.name), (_("&Foxes:"), self.count))
        ):
            label = ttk.Label(box, name=f"label{row}", **labelled(text))
            label.grid(row=row, column=0, sticky="w", padx=(0, look.px(6)))
            self.shortcuts.add_control(text, field)
        for key in ("<Return>", "<KP_Enter>", "<Escape>"):
            self.count.bind(key, lambda _event: orders.to_board())
        self.count.bind("<FocusOut>", lambda _event: self.show())
        self.name.grid(row=0, column=1, columnspan=2, sticky="ew", pady=look.px(4))
        self.count.grid(row=1, column=1, sticky="w")
        self.again.grid(row=1, column=2, sticky="e")
        text = _("&reveal the board")
        self.reveal = ttk.Button(
            box,
            name="reveal",
            style="Caption.TButton",
            cursor="hand2",
            command=self._orders.reveal,
            **labelled(text),
        )
        self.reveal.grid(row=2, column=0, columnspan=3, sticky="e")
        self.shortcuts.add_control(text, self.reveal)
        box.columnconfigure(1, weight=1)
        return box

    def _make_options_box(self) -> ttk.Labelframe:
        _, look = self.language, self.look
        frame = ttk.Labelframe(self, name="options", text=_("Options"))
        box = ttk.Frame(frame, name="inside", padding=look.box((7, 1, 7, 5)))
        box.pack(fill="x")
        self.boxes = []
        for row, (label, tick) in enumerate(zip(OPTION_LABELS, self._ticks, strict=True)):
            check = ttk.Checkbutton(
                box, name=f"option{row}", variable=tick, command=self._ticked, **labelled(_(label))
            )
            check.grid(
                row=row, column=0, columnspan=1 if row < 2 else 2, sticky="w", pady=look.px(1)
            )
            self.shortcuts.add_control(_(label), check)
            self.boxes.append(check)
        return frame

    def _settle_count(self) -> None:
        self._count_before_typing = self._keeper.foxes

    def _count_typed(self) -> None:
        """Typing 100 passes through 1 and 10, so a bad count brings back the one before them."""
        if self._showing:
            return
        text, options = self._foxes.get(), self._keeper.options
        try:
            foxes = read_number(text, FOX_COUNTS)
        except Refusal as refusal:
            self._orders.set_up(self._count_before_typing, options)
            if text:
                self._orders.complain(Message("Foxes: {cause}", cause=refusal.message))
        else:
            self._orders.set_up(foxes, options)

    def _ticked(self) -> None:
        self._orders.set_up(self._keeper.foxes, Options(*(tick.get() for tick in self._ticks)))


def _enable(widget: ttk.Widget, enabled: bool) -> None:
    """Only if it differs, since every change is a repaint."""
    if widget.instate(["disabled"]) == enabled:
        widget.state(["!disabled" if enabled else "disabled"])
