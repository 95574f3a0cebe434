"""Key bindings, and tracking which keys are held down."""

import tkinter as tk
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from itertools import accumulate
from typing import TYPE_CHECKING, Any

from ..timer import Timer
from .names import Key as Key, on_mac, on_windows
from .windows_menu import alt_was_used

if TYPE_CHECKING:
    Event = tk.Event[tk.Misc]
else:
    Event = tk.Event

_PAIR_WAIT_MS = 10
_EDITING = {
    "Ctrl+A": "<<SelectAll>>",
    "Ctrl+C": "<<Copy>>",
    "Ctrl+V": "<<Paste>>",
    "Ctrl+X": "<<Cut>>",
}
_KEYPAD_MOVES = {
    "KP_Left": "PrevChar",
    "KP_Right": "NextChar",
    "KP_Up": "PrevLine",
    "KP_Down": "NextLine",
    "KP_Home": "LineStart",
    "KP_End": "LineEnd",
    "Control-KP_Left": "PrevWord",
    "Control-KP_Right": "NextWord",
}


def bind_key(owner: tk.Misc, tag: str, sequence: str, take: Callable[[Key], object]) -> None:
    """Bind a window or a class of widgets. If `take` returns True, the key goes no further.

    Tkinter's own `bind` asks for the key's text, and Tk 8.6 on X11 never frees that.
    """

    def call(widget: str, keysym: str, *numbers: str) -> bool:
        key = Key(widget, keysym, *map(int, numbers))  # type: ignore[arg-type]
        if on_windows() and key.with_alt and not keysym.startswith("Alt_"):
            alt_was_used(owner)
        return take(key) is True

    script = f"if {{[{owner.register(call)} %W %K %N %k %s %t] == 1}} break"
    owner.tk.call("bind", tag, sequence, script)


def focus_for_play(widget: tk.Widget) -> None:
    """Give a widget the keyboard, so that a dead key such as ´ cannot swallow the next key.

    X11's input method does that in any window which has had an event while the method was on. So
    the method goes off until the next dialog, and a new, unseen child takes the keys.
    """
    if widget.tk.call("tk", "windowingsystem") == "x11":
        if widget.tk.call("tk", "useinputmethods") or "keys" not in widget.children:
            widget.tk.call("tk", "useinputmethods", False)
            forget_accent(widget)
        widget = widget.children["keys"]
    widget.focus_set()


def forget_accent(widget: tk.Misc) -> None:
    """Give the keyboard to a new, unseen child, whose input method is not waiting for a letter."""
    child = tk.Frame(widget, name="keys")
    child.place(x=-1, y=-1)
    widget.update_idletasks()  # It takes no keys until it is on the screen.
    child.focus_set()


def fix_tk_bindings(root: tk.Tk) -> None:
    """Fix what Tk's own widgets do with some keys."""

    def edit_on_any_layout(key: Key) -> None:
        """Tk knows the editing keys only by their Latin letters."""
        if (action := _EDITING.get(key.name)) and key.keysym.upper() != key.bare:
            root.tk.call("event", "generate", key.widget, action)

    shortcut = "<Command-KeyPress>" if on_mac() else "<Control-KeyPress>"
    for field in ("TEntry", "TSpinbox", "TCombobox"):
        bind_key(root, field, shortcut, edit_on_any_layout)
        root.bind_class(field, "<BackSpace>", _erase_whole_characters)
        root.bind_class(field, "<Delete>", _erase_whole_characters)
    # A Mac's Tk edits with these keys, which are the games' own.
    for action, key in (("<<Cut>>", "<F2>"), ("<<Copy>>", "<F3>"), ("<<Paste>>", "<F4>")):
        root.event_delete(action, key)
    if root.tk.call("tk", "windowingsystem") == "x11":
        _fix_x11(root)
    # Tk's own binding sleeps, and lets the key go on to a dialog that the button has closed.
    root.bind_class("TButton", "<space>", "%W invoke; break")
    for key in ("<Up>", "<Down>"):  # Tk would step through every group in a dialog
        root.unbind_class("TRadiobutton", key)


def _fix_x11(root: tk.Tk) -> None:
    """There the keypad's keys have names that Tk's widgets do not know, and Ctrl+A is Home."""
    for key, move in _KEYPAD_MOVES.items():
        root.event_add(f"<<{move}>>", f"<{key}>")
        root.event_add(f"<<Select{move}>>", f"<Shift-{key}>")
    for field, keys in (("TEntry", ["Delete"]), ("TSpinbox", ["Delete", "Up", "Down"])):
        for key in keys:
            root.bind_class(field, f"<KP_{key}>", root.bind_class(field, f"<{key}>"))
    root.bind_class("Menu", "<KP_Enter>", root.bind_class("Menu", "<Return>"))
    for key in ("<Control-a>", "<Control-Lock-A>"):
        root.event_delete("<<LineStart>>", key)
        root.event_add("<<SelectAll>>", key)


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
        if field.index("insert") <= field.index("@0"):  # The caret has left the view.
            field.xview(max(field.index("insert") - 8, 0))


class HeldKeys:
    """The keys that are down. Tells each real press and release from the system's repeats.

    Windows repeats the press alone. X11 and macOS repeat a release and a press with one timestamp,
    so a release is accepted only after another key's event or a short wait. On a busy machine the
    press may come later still. It then counts as a repeat and the key is held again, so callers
    must treat every repeat as a sign that its key is down.
    """

    def __init__(self, widget: tk.Misc, released: Callable[[str], None]) -> None:
        self._released = released
        self._held: dict[object, str] = {}
        self._released_at: dict[object, int] = {}
        self._unconfirmed: object = None  # the key whose release may be part of a repeat
        self._confirmation = Timer(widget, self._confirm)

    def is_fresh(self, press: Key) -> bool:
        """Record a key press. Returns False if it is an auto-repeat."""
        key = _physical_key(press)
        when = self._released_at.pop(key, None)
        # The system may read its clock for each half of a repeat, and it may tick between them.
        is_paired = when is not None and 0 <= press.time - when <= 1
        if is_paired and key == self._unconfirmed:
            self._unconfirmed = None
        self._confirm()
        fresh = not is_paired and key not in self._held
        if not press.with_command:  # a Mac may never report such a key's release
            self._held.setdefault(key, press.bare)
        return fresh

    def release(self, key: Key) -> None:
        self._confirm()
        self._unconfirmed = _physical_key(key)
        # Windows' clock is so coarse that two real taps could be mistaken for an auto-repeat.
        if on_windows() or not key.time:
            self._confirm()
        else:
            self._released_at[self._unconfirmed] = key.time
            self._confirmation.start(_PAIR_WAIT_MS)

    def forget(self) -> None:
        """Call this when the releases will go to another window."""
        self._held.clear()

    def _confirm(self) -> None:
        self._confirmation.stop()
        name, self._unconfirmed = self._held.pop(self._unconfirmed, None), None
        if name and name not in self._held.values():  # the keypad has a second set of arrows
            self._released(name)


def _physical_key(key: Key) -> object:
    """The same for a key's press and its release. On a Mac the keycode changes with Shift."""
    return key._replace(known_as="").bare if on_mac() else key.code
