"""A field for a player's name, with a list of the names used before."""

import tkinter as tk
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...locale.message import Message
from ...players.names import plain_name
from ..theme.look import Look
from .drop_down import DropDown
from .validation import guard_name


class NameCallbacks(NamedTuple):
    """The callbacks of a name field."""

    offered: Callable[[], Sequence[str]]  # Asked each time that the list drops down.
    complain: Callable[[Message], None]
    done: Callable[[], None]  # Enter, Esc or a choice from the list gives the keyboard back.


class NameField(DropDown):
    """A drop-down field that tells `typed` of every change that the player makes."""

    def __init__(
        self,
        parent: tk.Misc,
        look: Look,
        name_callbacks: NameCallbacks,
        typed: Callable[[str], None],
        name: str = "name",
    ) -> None:
        super().__init__(parent, look, name, name_callbacks.offered)
        self._text = tk.StringVar(parent)
        self._known = ""
        self._callbacks, self._typed = name_callbacks, typed
        self.configure(textvariable=self._text)
        self._trace = self._text.trace_add("write", lambda *_details: self._changed())
        guard_name(self, name_callbacks.complain)
        for event in ("<Return>", "<KP_Enter>", "<Escape>", "<<ComboboxSelected>>"):
            self.bind(event, lambda _event: self._finish())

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
        self._callbacks.done()
