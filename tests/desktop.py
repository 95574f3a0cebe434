"""Real keys and clicks for a Tk program that runs as another process, on X11 and on Windows.

    with desktop.launch([sys.executable, "lines.pyw"]) as (process, window):
        window.click(40, 120)
        desktop.tap("Control-n")
        desktop.wait_until(lambda: window.title == "Lines")
        window.close()

Keys go to whichever window has the focus. They are named as in Tk's bindings: "Left", "space",
"F2", "n", "7", "Control-Shift-Tab". Input is queued, so wait for its effect.
"""

import subprocess
import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any, Literal, NamedTuple

import pytest

from tools.processes import Command, started
from tools.waiting import wait_until


class _MacDesktop:
    """Skips whichever test tries to use it."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):  # pytest looks for such names as it collects the tests
            raise AttributeError(name)
        pytest.skip("macOS lets no program send keys to another without the user's consent")


if sys.platform == "win32":
    from .runner import desktop_windows as _system
elif sys.platform == "darwin":
    _system = _MacDesktop()
else:
    from .runner import desktop_x11 as _system

__all__ = [
    "Window",
    "find_window",
    "holding",
    "launch",
    "press",
    "release",
    "shown_windows",
    "tap",
    "type_text",
    "wait_until",
]

_MODIFIER_KEYS = {"Control": "Control_L", "Alt": "Alt_L", "Shift": "Shift_L"}


class Window(NamedTuple):
    """A top-level window. Its client area leaves out the frame and the system's menu bar."""

    handle: int

    @property
    def title(self) -> str:
        return _system.title(self.handle)

    @property
    def size(self) -> tuple[int, int]:
        """The width and height of the client area, in the screen's pixels."""
        return _system.client_area(self.handle)[2:]

    @property
    def is_shown(self) -> bool:
        return self in shown_windows()

    @property
    def is_focused(self) -> bool:
        return _system.focused() == self.handle

    def wait_for_focus(self) -> None:
        """Wait until the window has the focus and its program knows it, without helping it."""
        wait_until(lambda: self.is_focused, what=f"the window {self.title!r} to have the focus")
        _system.catch_up(self.handle)

    def focus(self) -> None:
        """Switch to the window, as from the task bar."""
        _system.focus(self.handle)
        self.wait_for_focus()

    def click(self, x: int, y: int, button: Literal["left", "right"] = "left") -> None:
        """Click at a point of the client area."""
        left, top, _, _ = _system.client_area(self.handle)
        _system.click(left + x, top + y, button)

    def close(self) -> None:
        """Ask the window to close, as its close button does. The program may decline."""
        _system.close(self.handle)


def shown_windows() -> list[Window]:
    """Return the windows on the screen: main windows before dialogs, and newer before older."""
    return [Window(handle) for handle in sorted(_system.shown(), key=_system.is_dialog)]


def find_window(pid: int, title: str | None = None, known: Collection[Window] = ()) -> Window:
    """Wait for a process to show its main window, or the one with `title`, and return it.

    On X11 Tk seldom says whose a window is. To rule out those of other programs, give the title,
    or pass as `known` what `shown_windows` returned before this one opened.
    """
    what = f"process {pid} to show a window" + (f" titled {title!r}" if title else "")
    return wait_until(
        lambda: next((w for w in _windows_of(pid, known) if title in (None, w.title)), None),
        what=what,
    )


@contextmanager
def launch(command: Command, **options: Any) -> Iterator[tuple[subprocess.Popen[Any], Window]]:
    """Start a program, with Popen's `options`, and yield its process and its main window.

    The block begins once that window, or a dialog over it, has the focus. On leaving it the
    process is ended if it still runs.
    """
    known = shown_windows()
    with started(command, {}, **options) as process:

        def is_ready() -> bool:
            assert process.poll() is None, f"{command} ended with status {process.returncode}"
            return any(window.is_focused for window in _windows_of(process.pid, known))

        wait_until(is_ready, 60, f"{command} to show a window that has the focus")
        # Tk hands the focus on to a widget only once it has drawn the widget.
        _system.catch_up(_system.focused())
        window = find_window(process.pid, known=known)
        yield process, window
    # The system may give the next window this one's handle, and then it would not look new.
    wait_until(lambda: not window.is_shown, what=f"the window of {command} to go")


def tap(*keys: str) -> None:
    """Press and release each key in turn."""
    for key in keys:
        _system.send_keys(down=_chord(key), up=_chord(key)[::-1])


def press(key: str) -> None:
    """Put a key down until `release`. Only `holding` makes it repeat on every system."""
    _system.send_keys(down=_chord(key), up=[])


def release(key: str) -> None:
    """Let go of a key that `press` put down."""
    _system.send_keys(down=[], up=_chord(key)[::-1])


@contextmanager
def holding(key: str) -> Iterator[None]:
    """Hold a key for the block. It repeats after a delay, in this system's way.

    X11 repeats the release and the press; Windows repeats only the press.
    """
    press(key)
    try:
        with _system.repeating(_chord(key)[-1]):
            yield
    finally:
        release(key)


def type_text(text: str) -> None:
    """Type printable characters of any script, whatever the keyboard layout."""
    _system.type_text(text)


def _windows_of(pid: int, known: Collection[Window]) -> list[Window]:
    return [w for w in shown_windows() if w not in known and _system.may_belong(w.handle, pid)]


def _chord(key: str) -> list[str]:
    """Return the keysyms to press for `key`: "Control-n" needs Control_L, then n."""
    return [_MODIFIER_KEYS.get(name, name) for name in key.split("-")]
