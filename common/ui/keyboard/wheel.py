"""The mouse wheel and the touchpad, which each system and each Tk reports in its own way."""

import tkinter as tk
from collections.abc import Callable
from contextlib import suppress

from .events import Event
from .names import on_mac, on_windows

_LINES_PER_NOTCH = 3
_NOTCH = 120  # in a wheel's deltas
_LINE = 15  # in a touchpad's pixels; Windows gives a wheel's deltas instead
_SHIFT = 0x1


def bind_wheel(widget: tk.Misc, turned: Callable[[Event], object]) -> None:
    """Tk 8.6 on X11 knows the wheel as two more buttons, and only Tk 9 knows a touchpad."""
    for sequence in ("<MouseWheel>", "<Button-4>", "<Button-5>"):
        widget.bind(sequence, turned)
    with suppress(tk.TclError):
        widget.bind("<TouchpadScroll>", turned)


def lines_down(event: Event) -> float:
    """How far one of those events scrolls. It may be a small part of a line."""
    if int(event.state) & _SHIFT:  # this is how Tk reports a sideways movement
        return 0
    if event.type == tk.EventType.ButtonPress:
        return -_LINES_PER_NOTCH if event.num == 4 else _LINES_PER_NOTCH
    if event.type != tk.EventType.MouseWheel:
        _across, up = event.widget.tk.splitlist(
            event.widget.tk.call("tk::PreciseScrollDeltas", event.delta)
        )
        return -int(up) / (_NOTCH / _LINES_PER_NOTCH if on_windows() else _LINE)
    if on_mac() and tk.TkVersion < 8.7:  # There a delta is a number of lines.
        return -event.delta
    return -event.delta * _LINES_PER_NOTCH / _NOTCH
