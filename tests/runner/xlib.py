"""The few things that tests need of an X server and that xdotool cannot do."""

import ctypes
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import POINTER, byref, c_int, c_long, c_ulong, c_void_p
from typing import Any

from tools.waiting import wait_until

_CLIENT_MESSAGE = 33
_CORE_KEYBOARD = 0x100
_SUBSTRUCTURE_NOTIFY = 1 << 19
_SUBSTRUCTURE_REDIRECT = 1 << 20
_ErrorHandler = ctypes.CFUNCTYPE(c_int, c_void_p, c_void_p)


class _ClientMessage(ctypes.Structure):
    _fields_ = (
        ("type", c_int),
        ("serial", c_ulong),
        ("send_event", c_int),
        ("display", c_void_p),
        ("window", c_ulong),
        ("message_type", c_ulong),
        ("format", c_int),
        ("data", c_long * 5),
        ("rest_of_xevent", c_long * 24),
    )


class Connection:
    """An open display. A window that has closed reads as having no properties or children."""

    def __init__(self, xlib: ctypes.CDLL, display: c_void_p) -> None:
        self._xlib = xlib
        self._display = display
        self.root: int = xlib.XDefaultRootWindow(display)

    def numbers(self, window: int, name: str) -> list[int]:
        """Return a property that is a list of numbers."""
        return self._property(window, name, c_ulong)

    def text(self, window: int, name: str) -> str:
        """Return a property that is UTF-8 text."""
        return bytes(self._property(window, name, ctypes.c_ubyte)).decode(errors="replace")

    def children(self, window: int) -> list[int]:
        items, count, unused = POINTER(c_ulong)(), c_int(), byref(c_ulong())
        self._call("XQueryTree", window, unused, unused, byref(items), byref(count))
        return self._take(items, count.value)

    def area(self, window: int) -> tuple[int, int, int, int]:
        """Return a window's left, top, width and height on the screen."""
        left, top, width, height, unused = c_int(), c_int(), c_int(), c_int(), byref(c_ulong())
        size = byref(width), byref(height)
        self._call("XGetGeometry", window, unused, unused, unused, *size, unused, unused)
        corner = byref(left), byref(top)
        self._call("XTranslateCoordinates", window, self.root, 0, 0, *corner, unused)
        return left.value, top.value, width.value, height.value

    def ask_window_manager(self, window: int, request: str, *data: int) -> None:
        message = self._message(window, request, *data)
        mask = _SUBSTRUCTURE_NOTIFY | _SUBSTRUCTURE_REDIRECT
        self._call("XSendEvent", self.root, False, mask, byref(message))

    def wait_until_events_are_handled(self, window: int) -> None:
        """Ping a window; its program answers, on the root window, after all earlier events."""
        ping = self._atom("_NET_WM_PING")
        self._call("XSelectInput", self.root, _SUBSTRUCTURE_NOTIFY)
        message = self._message(window, "WM_PROTOCOLS", ping, 0, window)
        self._call("XSendEvent", window, False, 0, byref(message))

        def has_answered() -> bool:
            answer = _ClientMessage()
            self._call("XCheckTypedEvent", _CLIENT_MESSAGE, byref(answer))
            return answer.data[:3] == message.data[:3] or not self.children(window)

        wait_until(has_answered, what="the window to handle its events")

    @contextmanager
    def spare_key(self, keysym: int) -> Iterator[int]:
        """Give `keysym` to an unused key for the block, and yield that key's code."""
        first, last = c_int(), c_int()
        self._call("XDisplayKeycodes", byref(first), byref(last))
        keycodes = range(last.value, first.value, -1)
        keycode = next(k for k in keycodes if not self._call("XkbKeycodeToKeysym", k, 0, 0))
        self._assign(keycode, keysym)
        try:
            yield keycode
        finally:
            self._assign(keycode, 0)

    @contextmanager
    def repeating_at(self, delay_ms: int, period_ms: int) -> Iterator[None]:
        """Set how held keys repeat, for the block."""
        before = c_int(), c_int()
        self._call("XkbGetAutoRepeatRate", _CORE_KEYBOARD, *map(byref, before))
        self._call("XkbSetAutoRepeatRate", _CORE_KEYBOARD, delay_ms, period_ms)
        self._call("XSync", False)
        try:
            yield
        finally:
            self._call("XkbSetAutoRepeatRate", _CORE_KEYBOARD, *(each.value for each in before))

    def _assign(self, keycode: int, keysym: int) -> None:
        # The same with Shift as without, or X would turn a capital into a small letter.
        self._call("XChangeKeyboardMapping", keycode, 2, (c_ulong * 2)(keysym, keysym), 1)
        self._call("XSync", False)

    def _message(self, window: int, kind: str, *data: int) -> _ClientMessage:
        return _ClientMessage(
            type=_CLIENT_MESSAGE, window=window, message_type=self._atom(kind), format=32, data=data
        )

    def _property(self, window: int, name: str, item_type: type) -> list[int]:
        items: ctypes._Pointer[Any] = POINTER(item_type)()
        count, unused = c_ulong(), byref(c_ulong())
        request = window, self._atom(name), 0, 4096, False, 0
        answer = unused, unused, byref(count), unused, byref(items)
        self._call("XGetWindowProperty", *request, *answer)
        return self._take(items, count.value)

    def _atom(self, name: str) -> int:
        return self._call("XInternAtom", name.encode(), False)

    def _take(self, items: "ctypes._Pointer[Any]", count: int) -> list[int]:
        """Copy and free an array that Xlib allocated."""
        copy = items[:count]
        self._xlib.XFree(items)
        return copy

    def _call(self, function: str, *arguments: object) -> int:
        # Handles and masks are longs, and ctypes would pass them as ints.
        widened = (c_long(each) if isinstance(each, int) else each for each in arguments)
        result: int = getattr(self._xlib, function)(self._display, *widened)
        return result


@contextmanager
def connect() -> Iterator[Connection]:
    """Open the display named by DISPLAY for the block."""
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = xlib.XSetErrorHandler.restype = c_void_p
    display = c_void_p(xlib.XOpenDisplay(None))
    if not display:
        raise ConnectionError("There is no display; tests/run.py starts one")
    # Windows close at any moment, and Xlib's answer to an error is to end the process.
    ignore = _ErrorHandler(lambda display, error: 0)
    previous = c_void_p(xlib.XSetErrorHandler(ignore))
    try:
        yield Connection(xlib, display)
    finally:
        xlib.XCloseDisplay(display)
        xlib.XSetErrorHandler(previous)
