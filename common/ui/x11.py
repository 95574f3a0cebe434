"""What the games need from X11 and Tk does not offer."""

import contextlib
from collections.abc import Callable, Iterator

TYPE_CHECKING = False  # A launch loads this module first, and `typing` is slow to import.
if TYPE_CHECKING:
    from ctypes import CDLL, c_void_p

_XLIB = "libX11.so.6"  # Tk has loaded it already
_NO_XLIB = (ImportError, OSError)
_STRUCTURE_AND_PROPERTY_EVENTS = 1 << 17 | 1 << 22
_EVENT_BYTES = 192


@contextlib.contextmanager
def _connection() -> "Iterator[tuple[CDLL, c_void_p]]":
    """Xlib and a connection of our own to the display. Raises one of _NO_XLIB."""
    from ctypes import CDLL, c_void_p

    xlib = CDLL(_XLIB)
    xlib.XOpenDisplay.restype = c_void_p
    if not (display := c_void_p(xlib.XOpenDisplay(None))):
        raise OSError("cannot open the display")
    try:
        yield xlib, display
    finally:
        xlib.XCloseDisplay(display)


def font_dpi() -> float | None:
    """The resource Xft.dpi, by which a desktop scales its text, or None if it is not set."""
    with contextlib.suppress(*_NO_XLIB, ValueError), _connection() as (xlib, display):
        from ctypes import c_char_p

        xlib.XGetDefault.restype = c_char_p
        value = xlib.XGetDefault(display, b"Xft", b"dpi")
        if value and 24 <= float(value) <= 2400:
            return float(value)
    return None


def monitor_areas() -> tuple[list[list[int]], list[int]]:
    """The left, top, width and height of each monitor, and of the desktop without its panels.

    Either list is empty if the display does not say.
    """
    monitors, desktop = [], []
    with contextlib.suppress(*_NO_XLIB), _connection() as (xlib, display):
        from ctypes import CDLL, POINTER, byref, c_int, c_long, c_short

        # The arguments: the first four numbers, left in place, of any type; then five results.
        name, count, unused = xlib.XInternAtom(display, b"_NET_WORKAREA", 0), c_long(), c_long()
        values = POINTER(c_long)()
        request = map(c_long, (xlib.XDefaultRootWindow(display), name, 0, 4, 0, 0))
        results = map(byref, (unused, unused, count, unused, values))
        xlib.XGetWindowProperty(display, *request, *results)
        desktop = values[:4] if count.value == 4 else []
        xlib.XFree(values)

        query, found = CDLL("libXinerama.so.1").XineramaQueryScreens, c_int()
        query.restype = POINTER(c_short * 6)  # Each screen is an int, and then four shorts.
        screens = query(display, byref(found))
        monitors = [screens[index][2:] for index in range(found.value)]
        xlib.XFree(screens)
    return monitors, desktop


@contextlib.contextmanager
def desktop_events() -> Iterator[tuple[int, Callable[[], None]]]:
    """A file descriptor that becomes readable when the desktop changes, and a way to empty it.

    Raises ImportError or OSError if Xlib cannot be reached.
    """
    with _connection() as (xlib, display):
        from ctypes import c_long, create_string_buffer

        def discard_events() -> None:
            while xlib.XPending(display):
                xlib.XNextEvent(display, create_string_buffer(_EVENT_BYTES))

        desktop = c_long(xlib.XDefaultRootWindow(display))
        xlib.XSelectInput(display, desktop, c_long(_STRUCTURE_AND_PROPERTY_EVENTS))
        discard_events()  # This also sends the request.
        yield xlib.XConnectionNumber(display), discard_events


@contextlib.contextmanager
def when_display_is_lost(callback: Callable[[], object]) -> Iterator[None]:
    """In this block, run `callback` if the connection to the X server breaks.

    Xlib then ends the process, with none of Python's clean-up. `callback` may not touch Tk.
    """
    with contextlib.ExitStack() as undo:
        with contextlib.suppress(*_NO_XLIB):
            from ctypes import CDLL, CFUNCTYPE, c_void_p

            set_handler = CDLL(_XLIB).XSetIOErrorHandler
            handler = CFUNCTYPE(None, c_void_p)(lambda _display: callback())
            set_handler(handler)
            undo.callback(set_handler, None)
        yield
