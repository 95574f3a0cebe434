"""Underlined letters. A text marks its own with "&": "&Game"."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from ...key_spelling import key_of

if TYPE_CHECKING:
    from tkinter import ttk


def split_mnemonic(text: str) -> tuple[str, int]:
    """The text without its mark, and the place of the marked letter or -1."""
    return text.replace("&", "", 1), text.find("&")


def mnemonic_key(text: str) -> str | None:
    plain, place = split_mnemonic(text)
    return f"Alt+{key_of(plain[place])}" if place >= 0 else None


def labelled(text: str, option: str = "text") -> dict[str, Any]:
    """The options that give a widget or a menu's entry this text."""
    plain, place = split_mnemonic(text)
    return {option: plain} | ({"underline": place} if place >= 0 else {})


def activate(widget: "ttk.Widget") -> None:
    """Focus and invoke a control, as its underlined letter or a click on its label does."""
    from tkinter import ttk  # Lines has no use for it before its first dialog

    if widget.instate(["!disabled"]):
        widget.update_idletasks()  # Just after a launch it may not be mapped, and takes no focus.
        widget.focus_set()
        if isinstance(widget, ttk.Entry):
            widget.selection_range(0, "end")
            widget.icursor("end")
        elif isinstance(widget, ttk.Button | ttk.Checkbutton | ttk.Radiobutton):
            widget.invoke()


class Shortcuts(dict[str, Callable[[], object]]):
    """What each key does, by its `Key.name`."""

    def add(self, key: str | None, action: Callable[[], object]) -> None:
        if key:
            self.setdefault(key, action)

    def add_control(self, text: str, widget: "ttk.Widget") -> None:
        self.add(mnemonic_key(text), lambda: activate(widget))

    def press(self, key: str) -> bool:
        """Run the key's action. Returns False if it has none."""
        if action := self.get(key):
            action()
        return action is not None
