"""A field for a player's name, with a list of the names used before."""

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk
from typing import Any, NamedTuple

from ...locale.message import Message
from ...settings import plain_name
from ..theme import glyphs
from ..theme.look import BLACK, SELECTION, SHADOW, WHITE, WINDOW, Look
from .validation import guard_name

_MOST_LISTED = 20  # The list is never so long as to need a scroll bar.
_TEXT: Any = ("Combobox.padding", {"sticky": "nsew", "children": [("Combobox.textarea", {})]})
_LAYOUT: Any = [
    ("Combobox.field", {"children": [("Name.downarrow", {"side": "right"}), _TEXT]}),
]


class Naming(NamedTuple):
    """What a name field asks of the game."""

    offered: Callable[[], Sequence[str]]  # Asked each time that the list drops down.
    complain: Callable[[Message], None]
    done: Callable[[], None]  # Enter, Esc or a choice from the list gives the keyboard back.


class NameField(ttk.Combobox):
    """A drop-down field that tells `typed` of every change that the player makes."""

    def __init__(
        self,
        parent: tk.Misc,
        look: Look,
        naming: Naming,
        typed: Callable[[str], None],
        name: str = "name",
    ) -> None:
        _add_to_theme(look)
        self._text = tk.StringVar(parent)
        self._known = ""
        self._naming, self._typed = naming, typed
        super().__init__(
            parent,
            name=name,
            textvariable=self._text,
            font=look.font(),
            width=1,
            height=_MOST_LISTED,
            postcommand=self._fill_list,
        )
        self._look = look
        self._trace = self._text.trace_add("write", lambda *_details: self._changed())
        guard_name(self, naming.complain)
        for event in ("<Return>", "<KP_Enter>", "<Escape>", "<<ComboboxSelected>>"):
            self.bind(event, lambda _event: self._finish())
        # A stray turn of the wheel must not give the game to another player.
        for event in self.bind_class("TCombobox"):
            if "Wheel" in event or "Touchpad" in event or event in ("<Button-4>", "<Button-5>"):
                self.bind(event, "break")

    def show(self, name: str) -> None:
        if name != self._known:
            self._known = name
            self._text.set(name)

    def destroy(self) -> None:
        self._text.trace_remove("write", self._trace)
        super().destroy()

    def _changed(self) -> None:
        if (name := plain_name(self._text.get())) != self._known:
            self._known = name
            self._typed(name)

    def _finish(self) -> None:
        self.selection_clear()
        self._naming.done()

    def _fill_list(self) -> None:
        # Tkinter's own quoting of values mangles some names; a tuple reaches Tcl as it is.
        names = tuple(self._naming.offered()[:_MOST_LISTED]) or (self._known,)
        self.tk.call(self, "configure", "-values", names)
        if self.tk.call("tk", "windowingsystem") != "aqua":  # A Mac may show a menu of its own.
            listbox = f"{self.tk.call('ttk::combobox::PopdownWindow', self)}.f.l"
            colours = "-background", WHITE, "-foreground", BLACK
            chosen = "-selectbackground", SELECTION, "-selectforeground", WHITE
            self.tk.call(listbox, "configure", "-font", self._look.font(), *colours, *chosen)


def _add_to_theme(look: Look) -> None:
    style = ttk.Style(look.root)
    if "Name.downarrow" in style.element_names():
        return
    size = look.px(16), look.font().metrics("linespace") + 2 * look.px(2)
    usual, pressed = (glyphs.arrow(look, size, edge, "down") for edge in (WINDOW, ((SHADOW,) * 2,)))
    look.theme_images += [usual, pressed]
    style.element_create("Name.downarrow", "image", usual, ("pressed", pressed), sticky="")
    style.layout("TCombobox", _LAYOUT)
    style.configure("TCombobox", padding=look.px(2), fieldbackground=WHITE)
    style.configure("ComboboxPopdownFrame", relief="solid", borderwidth=look.line)
