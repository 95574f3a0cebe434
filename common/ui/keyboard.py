"""Keys by name, whatever the layout and Caps Lock, and keys that are held."""

import sys
import tkinter as tk
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from itertools import accumulate
from typing import TYPE_CHECKING, Any

from .timer import Timer

if TYPE_CHECKING:
    Event = tk.Event[tk.Misc]
else:
    Event = tk.Event

_LATIN = "qwertyuiop[]asdfghjkl;'zxcvbnm,."
_SAME_KEY = str.maketrans("йцукенгшщзхъфывапролджэячсмитьбю", _LATIN)
_X11_KEYCODES = dict(zip([*range(24, 36), *range(38, 49), *range(52, 61)], _LATIN, strict=True))
_ALIASES = {"KP_Enter": "Return", "ISO_Left_Tab": "Tab"} | {
    f"KP_{arrow}": arrow for arrow in ("Left", "Right", "Up", "Down")
}
_CONTROL = 0x4
# Tk's own bit for Alt, and the system's. On Windows 0x8 is Num Lock.
_ALT = 0x20000 | {"win32": 0, "darwin": 0x10}.get(sys.platform, 0x8)
_EDITING = {"Ctrl+C": "<<Copy>>", "Ctrl+V": "<<Paste>>", "Ctrl+X": "<<Cut>>"}


def key_of(letter: str) -> str:
    """The name of the key that types this Latin or Russian letter."""
    return letter.lower().translate(_SAME_KEY).upper()


def bare_key(event: Event) -> str:
    """Tk's name of the key, or a Latin capital for a letter key of any layout."""
    keysym = event.keysym
    if len(keysym) == 1 and keysym.isascii():
        return keysym.upper()
    if keysym == "??" or keysym.startswith("Cyrillic_") or not keysym.isascii():
        if event.char.isalpha() and key_of(event.char).isascii():
            return key_of(event.char)
        if sys.platform == "win32" and ord("A") <= event.keycode <= ord("Z"):
            return chr(event.keycode)
        if sys.platform not in ("win32", "darwin"):
            return _X11_KEYCODES.get(event.keycode, keysym).upper()
    return _ALIASES.get(keysym, keysym)


def key_name(event: Event) -> str:
    """As menus write it: "F2", "M", "Ctrl+Q", "Alt+D"."""
    state = event.state if isinstance(event.state, int) else 0
    return "Ctrl+" * bool(state & _CONTROL) + "Alt+" * bool(state & _ALT) + bare_key(event)


def edit_on_any_layout(event: Event) -> None:
    """Tk knows the clipboard's keys only by their Latin letters."""
    if (action := _EDITING.get(key_name(event))) and event.keysym.upper() != bare_key(event):
        event.widget.event_generate(action)


def erase_whole_characters(event: Event) -> None:
    """BackSpace and Delete in a field. Tk 8.6 gives an emoji two places, and corrupts the text if
    only one of them is deleted.
    """
    field: Any = event.widget
    if field.selection_present():
        first, last = field.index("sel.first"), field.index("sel.last")
    else:
        first = field.index("insert") - (event.keysym == "BackSpace")
        last = first + 1
    text = field.get()
    wide = field.index("end") > len(text)
    edges = [0, *accumulate(1 + (wide and c > "\uffff") for c in text)]
    if 0 <= first < edges[-1]:
        field.delete(edges[bisect_right(edges, first) - 1], edges[bisect_left(edges, last)])
        if field.index("insert") <= field.index("@0"):  # it has left the view
            field.xview(max(field.index("insert") - 8, 0))


def bind_wheel(widget: tk.Misc, turned: Callable[[Event], object]) -> None:
    """Tk 8.6 on X11 knows the wheel as two more buttons."""
    for sequence in ("<MouseWheel>", "<Button-4>", "<Button-5>"):
        widget.bind(sequence, turned)


class HeldKeys:
    """Reports each real press and release once, without the system's repeats.

    Windows repeats the press alone. X11 repeats a release and a press with one timestamp, so a
    release is believed only when the next event shows that it is not half of such a pair.
    """

    def __init__(self, widget: tk.Misc, released: Callable[[str], None]) -> None:
        self._released = released
        self._held: dict[object, str] = {}
        self._last_release: tuple[object, int] = (None, 0)  # which key, and when
        self._confirmation = Timer(widget, self._confirm)

    def is_fresh(self, press: Event) -> bool:
        """Take a key press. False if it is the system's repeat."""
        key, (released, when) = _which(press), self._last_release
        # The server reads its clock for each half of a repeat, so it may tick between them.
        if key == released and when and 0 <= press.time - when <= 1:
            self._confirmation.stop()
            return False
        self._confirm_now()
        if key in self._held:
            return False
        self._held[key] = bare_key(press)
        return True

    def release(self, event: Event) -> None:
        self._confirm_now()
        self._last_release = _which(event), event.time
        self._confirmation.start()

    def forget(self) -> None:
        """For when the releases will go to another window."""
        self._held.clear()

    def _confirm_now(self) -> None:
        if self._confirmation.waiting:
            self._confirmation.stop()
            self._confirm()

    def _confirm(self) -> None:
        if name := self._held.pop(self._last_release[0], None):
            self._released(name)


def _which(event: Event) -> object:
    """The same for a key's press and its release. On a Mac the keycode changes with Shift."""
    return bare_key(event) if sys.platform == "darwin" else event.keycode
