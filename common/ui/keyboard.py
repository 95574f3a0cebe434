"""Keys by name, whatever the layout and Caps Lock, and keys that are held."""

import sys
import tkinter as tk
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from itertools import accumulate
from typing import TYPE_CHECKING, Any, NamedTuple

from .timer import Timer

if TYPE_CHECKING:
    Event = tk.Event[tk.Misc]
else:
    Event = tk.Event

_LATIN = "qwertyuiop[]asdfghjkl;'zxcvbnm,."
_RUSSIAN = "йцукенгшщзхъфывапролджэячсмитьбю"
_SAME_KEY = str.maketrans(_RUSSIAN, _LATIN)
_X11_KEYCODES = dict(zip([*range(24, 36), *range(38, 49), *range(52, 61)], _LATIN, strict=True))
_ALIASES = {"KP_Enter": "Return", "ISO_Left_Tab": "Tab"} | {
    f"KP_{arrow}": arrow for arrow in ("Left", "Right", "Up", "Down")
}
_CONTROL = 0x4
# Tk's own bit for Alt, and the system's. On Windows 0x8 is Num Lock.
_ALT = 0x20000 | {"win32": 0, "darwin": 0x10}.get(sys.platform, 0x8)
# Not on Windows, whose clock is so coarse that two real taps could pass for such a pair.
_REPEATS_IN_PAIRS = sys.platform != "win32"
_EDITING = {"Ctrl+C": "<<Copy>>", "Ctrl+V": "<<Paste>>", "Ctrl+X": "<<Cut>>"}


def key_of(letter: str) -> str:
    """The name of the key that types this Latin or Russian letter."""
    return letter.lower().translate(_SAME_KEY).upper()


class Key(NamedTuple):
    """A press or a release, as Tk tells of it."""

    widget: str
    keysym: str
    number: int  # of the keysym
    code: int
    state: int
    time: int

    @property
    def name(self) -> str:
        """As menus write it: "F2", "M", "Ctrl+Q", "Alt+D"."""
        return "Ctrl+" * bool(self.state & _CONTROL) + "Alt+" * bool(self.state & _ALT) + self.bare

    @property
    def bare(self) -> str:
        """Tk's name of the key, or a Latin capital for a letter key of any layout."""
        keysym = self.keysym
        if len(keysym) == 1 and keysym.isascii():
            return keysym.upper()
        if (letter := _letter(self.number)).lower() in _RUSSIAN:
            return key_of(letter)
        if keysym == "??" or keysym.startswith("Cyrillic_") or not keysym.isascii():
            if sys.platform == "win32" and ord("A") <= self.code <= ord("Z"):
                return chr(self.code)
            if sys.platform not in ("win32", "darwin"):
                return _X11_KEYCODES.get(self.code, keysym).upper()
        return _ALIASES.get(keysym, keysym)


def _letter(keysym: int) -> str:
    """X11 numbers Cyrillic in the order of KOI8-R. Other numbers end in the letter's Unicode."""
    return bytes([keysym & 0xFF]).decode("koi8_r") if keysym >> 8 == 6 else chr(keysym & 0xFFFF)


def bind_key(owner: tk.Misc, tag: str, sequence: str, take: Callable[[Key], object]) -> None:
    """Bind a window or a class of widgets. If `take` returns True, the key goes no further.

    Tkinter's own `bind` asks for the key's text, and Tk 8.6 on X11 never frees that.
    """

    def call(widget: str, keysym: str, *numbers: str) -> bool:
        return take(Key(widget, keysym, *map(int, numbers))) is True

    script = f"if {{[{owner.register(call)} %W %K %N %k %s %t] == 1}} break"
    owner.tk.call("bind", tag, sequence, script)


def mend_bindings(root: tk.Tk) -> None:
    """Put right what Tk's own widgets do with some keys."""

    def edit_on_any_layout(key: Key) -> None:
        """Tk knows the clipboard's keys only by their Latin letters."""
        if (action := _EDITING.get(key.name)) and key.keysym.upper() != key.bare:
            root.tk.call("event", "generate", key.widget, action)

    for field in ("TEntry", "TSpinbox"):
        bind_key(root, field, "<Control-KeyPress>", edit_on_any_layout)
        root.bind_class(field, "<BackSpace>", _erase_whole_characters)
        root.bind_class(field, "<Delete>", _erase_whole_characters)
    # Tk's own binding sleeps, and lets the key go on to a dialog that the button has closed.
    root.bind_class("TButton", "<space>", "%W invoke; break")
    for key in ("<Up>", "<Down>"):  # Tk would step through every group in a dialog
        root.unbind_class("TRadiobutton", key)


def _erase_whole_characters(event: Event) -> None:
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

    Windows repeats the press alone. X11 and macOS repeat a release and a press with one timestamp,
    so a release is believed only when the next event shows that it is not half of such a pair.
    """

    def __init__(self, widget: tk.Misc, released: Callable[[str], None]) -> None:
        self._released = released
        self._held: dict[object, str] = {}
        self._last_release: tuple[object, int] = (None, 0)  # which key, and when
        self._confirmation = Timer(widget, self._confirm)

    def is_fresh(self, press: Key) -> bool:
        """Take a key press. False if it is the system's repeat."""
        key, (released, when) = _which(press), self._last_release
        # The server reads its clock for each half of a repeat, so it may tick between them.
        if _REPEATS_IN_PAIRS and key == released and when and 0 <= press.time - when <= 1:
            self._confirmation.stop()
            return False
        self._confirm_now()
        if key in self._held:
            return False
        self._held[key] = press.bare
        return True

    def release(self, key: Key) -> None:
        self._confirm_now()
        self._last_release = _which(key), key.time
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


def _which(key: Key) -> object:
    """The same for a key's press and its release. On a Mac the keycode changes with Shift."""
    return key.bare if sys.platform == "darwin" else key.code
