"""The X11 half of tests/desktop.py: input through xdotool, windows through the window manager."""

import subprocess
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext

from .xlib import connect

_BUTTONS = {"left": "1", "right": "3"}
_NORMAL_STATE = 1
_ON_THE_USERS_BEHALF = 2
_UNICODE_KEYSYMS = 0x1000000


def shown() -> list[int]:
    """Return the windows on the screen, newest first."""
    with connect() as x:
        windows = reversed(x.numbers(x.root, "_NET_CLIENT_LIST"))
        return [w for w in windows if x.numbers(w, "WM_STATE")[:1] == [_NORMAL_STATE]]


def focused() -> int:
    with connect() as x:
        return next(iter(x.numbers(x.root, "_NET_ACTIVE_WINDOW")), 0)


def may_belong(window: int, pid: int) -> bool:
    with connect() as x:
        return x.numbers(window, "_NET_WM_PID") in ([], [pid])


def is_dialog(window: int) -> bool:
    with connect() as x:
        return bool(x.numbers(window, "WM_TRANSIENT_FOR"))


def title(window: int) -> str:
    with connect() as x:
        return x.text(window, "_NET_WM_NAME")


def client_area(window: int) -> tuple[int, int, int, int]:
    """Return the left, top, width and height on the screen."""
    with connect() as x:
        # Tk puts the toplevel inside this window, below the menu bar if there is one.
        areas = [x.area(child) for child in x.children(window)]
    if not areas:
        raise LookupError("The window has closed")
    return max(areas, key=lambda area: area[1])


def focus(window: int) -> None:
    with connect() as x:
        x.ask_window_manager(window, "_NET_ACTIVE_WINDOW", _ON_THE_USERS_BEHALF)


def close(window: int) -> None:
    # The window manager then sends WM_DELETE_WINDOW; xdotool's windowclose would destroy it.
    with connect() as x:
        x.ask_window_manager(window, "_NET_CLOSE_WINDOW", 0, _ON_THE_USERS_BEHALF)


def click(x: int, y: int, button: str) -> None:
    number = _BUTTONS[button]
    _xdotool("mousemove", str(x), str(y), "mousedown", number, "mouseup", number)


def send_keys(down: Sequence[str], up: Sequence[str]) -> None:
    """Press some keys and then release some, by keysym."""
    words = []
    for action, keys in ("keydown", down), ("keyup", up):
        if keys:
            words += [action, "--delay", "0", *keys]
    _xdotool(*words)


def repeating(key: str) -> AbstractContextManager[None]:
    """Do nothing: the X server repeats any key that is down."""
    return nullcontext()


def type_text(text: str) -> None:
    # xdotool also lends a spare key to a character that the layout lacks, but takes it back
    # at once, so that a busy program loses the character.
    window = focused()
    with connect() as x:
        for character in text:
            code = ord(character)
            with x.spare_key(code if code < 256 else _UNICODE_KEYSYMS + code) as keycode:
                # The zeros keep a one-digit keycode from being read as that digit's key.
                _xdotool("key", "--delay", "0", f"{keycode:03}")
                x.wait_until_events_are_handled(window)


def catch_up(window: int) -> None:
    """Wait until a window has handled its input."""
    with connect() as x:
        x.wait_until_events_are_handled(window)


def _xdotool(*words: str) -> None:
    result = subprocess.run(["xdotool", *words], capture_output=True, text=True, timeout=30)
    # An unknown key gets only a warning.
    if result.returncode or result.stderr:
        raise ValueError(f"xdotool {' '.join(words)}: {result.stderr}")
