"""A drop-down list in the classic look."""

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk
from typing import Any

from ..theme import glyphs
from ..theme.look import BLACK, SELECTION, SHADOW, WHITE, WINDOW, Look

_MOST_IN_VIEW = 20
_TEXT: Any = ("Combobox.padding", {"sticky": "nsew", "children": [("Combobox.textarea", {})]})
_LAYOUT: Any = [
    ("Combobox.field", {"children": [("Name.downarrow", {"side": "right"}), _TEXT]}),
]


class DropDown(ttk.Combobox):
    """A field with a list, which is filled by `offered` each time it drops down."""

    def __init__(
        self, parent: tk.Misc, look: Look, name: str, offered: Callable[[], Sequence[str]]
    ) -> None:
        _add_to_theme(look)
        self._look, self._offer = look, offered
        super().__init__(
            parent,
            name=name,
            font=look.font(),
            width=1,
            height=_MOST_IN_VIEW,
            postcommand=self._fill_list,
        )
        # A stray turn of the wheel must not give the game to another player.
        for event in self.bind_class("TCombobox"):
            if "Wheel" in event or "Touchpad" in event or event in ("<Button-4>", "<Button-5>"):
                self.bind(event, "break")

    def _fill_list(self) -> None:
        # Tkinter's own quoting of values mangles some names; a tuple reaches Tcl as it is.
        self.tk.call(self, "configure", "-values", tuple(self._offer()) or (self.get(),))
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
