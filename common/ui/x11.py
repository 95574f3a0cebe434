"""The two things that the games need from X11 and that Tk does not offer."""

import contextlib
from collections.abc import Callable, Iterator

_XLIB = "libX11.so.6"  # Tk has loaded it already
_NO_XLIB = (ImportError, OSError)


def font_dpi() -> float | None:
    """The resource Xft.dpi, by which a desktop scales its text, or None if it is not set."""
    with contextlib.suppress(*_NO_XLIB, ValueError):
        from ctypes import CDLL, c_char_p, c_void_p

        xlib = CDLL(_XLIB)
        xlib.XOpenDisplay.restype, xlib.XGetDefault.restype = c_void_p, c_char_p
        if display := c_void_p(xlib.XOpenDisplay(None)):
            value = xlib.XGetDefault(display, b"Xft", b"dpi")
            xlib.XCloseDisplay(display)
            if value and 24 <= float(value) <= 2400:
                return float(value)
    return None


@contextlib.contextmanager
def when_display_is_lost(last_act: Callable[[], object]) -> Iterator[None]:
    """In this block, run `last_act` if the connection to the X server breaks.

    Xlib then ends the process, with none of Python's clean-up. `last_act` may not touch Tk.
    """
    with contextlib.ExitStack() as undo:
        with contextlib.suppress(*_NO_XLIB):
            from ctypes import CDLL, CFUNCTYPE, c_void_p

            set_handler = CDLL(_XLIB).XSetIOErrorHandler
            handler = CFUNCTYPE(None, c_void_p)(lambda _display: last_act())
            set_handler(handler)
            undo.callback(set_handler, None)
        yield
