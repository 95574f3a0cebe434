"""The settings to the right of the board, and the table of records under them."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk
from typing import NamedTuple

from ...locale.message import Message, Refusal
from ...players.choice_view import PlayerChoice
from ...players.names import shown_name
from ...ui.keyboard.mnemonics import labelled
from ...ui.widgets.name_field import NameCallbacks, NameField
from ...ui.widgets.table import Column, TopTenTable
from ...ui.widgets.validation import read_number
from ..player_view import PlayerSwitch, player_choice
from ..rules import FOX_COUNTS, Options
from ..window_view import Screen, SidePanel
from .texts_view import OPTION_LABELS, Ranks


class HuntPanelState(NamedTuple):
    """What the panel shows."""

    name: str
    foxes: int
    options: Options
    locked: bool  # Whether it is too late to change the count and the options.
    over: bool
    ranks: Ranks


class HuntPanelCallbacks(NamedTuple):
    """What the panel's controls call. Without `set_name`, the player is chosen from a list."""

    new_game: Callable[[], None]
    reveal: Callable[[], None]
    set_up: Callable[[int, Options], None]
    complain: Callable[[Message], None]
    window: PlayerSwitch
    set_name: Callable[[str], None] | None = None


class HuntPanel(SidePanel):
    """The player, the fox count, the options and a table of results."""

    def __init__(
        self, screen: Screen, state: Callable[[], HuntPanelState], callbacks: HuntPanelCallbacks
    ) -> None:
        super().__init__(screen)
        _, look = self.language, self.look
        self._state, self._callbacks = state, callbacks
        self._showing = False  # while the variables are set from the state, not by the player
        self._ranks: Ranks | None = None
        self._count_before_typing = state().foxes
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
        self.table = TopTenTable(self.table_frame, look, columns, "table")
        self.table.pack(fill="both", expand=True, padx=look.px(6), pady=(look.px(3), look.px(6)))
        self._trace = self._foxes.trace_add("write", lambda *_details: self._count_typed())

    def destroy(self) -> None:
        self._foxes.trace_remove("write", self._trace)
        super().destroy()

    def show(self) -> None:
        state = self._state()
        options, locked = state.options, state.locked
        self._showing = True
        being_typed = str(self.tk.call("focus")) == str(self.count)
        if not being_typed:
            self._count_before_typing = state.foxes
            if self._foxes.get() != str(state.foxes):
                self._foxes.set(str(state.foxes))
        if isinstance(self.name, NameField):
            self.name.show(state.name)
        else:
            self.name.show(self._callbacks.window.players.current)
        self._showing = False
        _enable(self.count, not locked)
        for box, tick, on, name in zip(
            self.boxes, self._ticks, options, options._fields, strict=True
        ):
            if tick.get() != on:
                tick.set(on)
            _enable(box, not locked and (name != "shade_level2" or options.update_bearings))
        _enable(self.reveal, not state.over)
        if state.ranks != self._ranks:
            self._show_ranks(state.ranks)

    def _show_ranks(self, ranks: Ranks) -> None:
        _, self._ranks = self.language, ranks
        if self.table_frame["text"] != _(ranks.title):
            self.table_frame.configure(text=_(ranks.title))
        rows = [
            (_(shown_name(name)), moves, "–" if score is None else score)
            for name, moves, score in ranks.rows
        ]
        self.table.show(rows, ranks.highlight)

    def _make_name_field(self, box: ttk.Frame) -> NameField | PlayerChoice:
        callbacks, window = self._callbacks, self._callbacks.window
        if not callbacks.set_name:
            return player_choice(box, self, window)

        def names() -> list[str]:
            return [name for player in window.players.listed() if (name := player.name)]

        name_callbacks = NameCallbacks(names, callbacks.complain, window.take_focus)
        return NameField(box, self.look, name_callbacks, callbacks.set_name)

    def _make_game_box(self) -> ttk.Frame:
        _, look, callbacks = self.language, self.look, self._callbacks
        box = ttk.Frame(self, name="game")
        self.name = self._make_name_field(box)
        self.count = ttk.Spinbox(
            box, name="count", textvariable=self._foxes, from_=1, to=FOX_COUNTS[-1], width=3
        )
        self.count.configure(command=self._settle_count)
        self.again = ttk.Button(
            box, name="again", command=callbacks.new_game, padding=(look.px(12), look.px(1))
        )
        self.again.configure(**labelled(_("Ne&w game")))
        self.shortcuts.add_control(_("Ne&w game"), self.again)
        for row, (text, field) in enumerate(
            ((_("&Player's name:"), self.name), (_("&Foxes:"), self.count))
        ):
            label = ttk.Label(box, name=f"label{row}", **labelled(text))
            label.grid(row=row, column=0, sticky="w", padx=(0, look.px(6)))
            self.shortcuts.add_control(text, field)
        for key in ("<Return>", "<KP_Enter>", "<Escape>"):
            self.count.bind(key, lambda _event: callbacks.window.take_focus())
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
            command=callbacks.reveal,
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
        self._count_before_typing = self._state().foxes

    def _count_typed(self) -> None:
        """Typing 100 passes through 1 and 10, so a bad count brings back the one before them."""
        if self._showing:
            return
        text, options = self._foxes.get(), self._state().options
        try:
            foxes = read_number(text, FOX_COUNTS)
        except Refusal as refusal:
            self._callbacks.set_up(self._count_before_typing, options)
            if text:
                self._callbacks.complain(Message("Foxes: {cause}", cause=refusal.message))
        else:
            self._callbacks.set_up(foxes, options)

    def _ticked(self) -> None:
        self._callbacks.set_up(self._state().foxes, Options(*(tick.get() for tick in self._ticks)))


def _enable(widget: ttk.Widget, enabled: bool) -> None:
    """Only if it differs, since every change is a repaint."""
    if widget.instate(["disabled"]) == enabled:
        widget.state(["!disabled" if enabled else "disabled"])
