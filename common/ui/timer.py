"""Delayed calls, and long work cut into slices so that the window stays responsive."""

import os
import sys
import threading
import time
import tkinter as tk
from collections.abc import Callable, Iterator
from functools import partial
from typing import cast

# Windows wakes a program only on its tick, every 15.6 ms. A delay of 15 ms, started a little after
# one tick, would miss the next and halve the frame rate.
FRAME_MS = 10 if sys.platform == "win32" else 15

_SLICE_SECONDS = 0.005
_OVERDUE_SECONDS = 0.25
_REPAINT_ALL = 0x81  # RedrawWindow's flags for a window and its children


class Timer:
    """A delayed call of `action`. Starting it again replaces the call that waits."""

    def __init__(self, widget: tk.Misc, action: Callable[[], object]) -> None:
        self._widget = widget
        self._action = action
        self._id: str | None = None
        self._watchdog = Watchdog.of(widget)

    @property
    def waiting(self) -> bool:
        return self._id is not None

    def start(self, ms: int | None = None) -> None:
        """Call after `ms`, or else once the events that wait have been handled."""
        self.stop()
        self._id = self._widget.after("idle" if ms is None else ms, self._fire)
        self._watchdog.expect(self, ms or 0)

    def stop(self) -> None:
        if self._id:
            self._widget.after_cancel(self._id)
            self._id = None
            self._watchdog.forget(self)

    def _fire(self) -> None:
        self._id = None
        self._watchdog.forget(self)
        self._action()


class Watchdog:
    """Restarts a window's timers when they are overdue.

    Tk's timers go by the time of day, so setting the clock back stops them all until it has caught
    up. Only another thread can notice that. It sleeps while no timer is waiting.
    """

    def __init__(self, root: tk.Tk) -> None:
        self._root = root
        self._due: dict[Timer, float] = {}  # in seconds of the monotonic clock
        self._has_timers = threading.Event()

    @classmethod
    def of(cls, widget: tk.Misc) -> "Watchdog":
        """The one watchdog of this widget's main window."""
        root = widget.nametowidget(".")
        if not hasattr(root, "watchdog"):
            root.watchdog = cls(root)
        return cast(Watchdog, root.watchdog)

    def start(self) -> None:
        """Watch for as long as the process lives. The thread wakes Tk without calling it."""
        root = self._root
        if sys.platform == "win32":
            from ctypes import c_void_p, windll

            root.bind("<Expose>", lambda _event: self._restart_overdue(), add=True)
            window = c_void_p(root.winfo_id())
            wake = partial(windll.user32.RedrawWindow, window, None, None, _REPAINT_ALL)
        else:
            reader, writer = os.pipe()

            def woken(*_details: object) -> None:
                os.read(reader, 1)
                self._restart_overdue()

            root.tk.createfilehandler(reader, tk.READABLE, woken)
            wake = partial(os.write, writer, b"!")
        threading.Thread(target=self._watch, args=[wake], daemon=True).start()

    def expect(self, timer: Timer, ms: int) -> None:
        self._due[timer] = time.monotonic() + ms / 1000
        self._has_timers.set()

    def forget(self, timer: Timer) -> None:
        self._due.pop(timer, None)

    def _watch(self, wake: Callable[[], object]) -> None:
        while self._has_timers.wait():
            self._has_timers.clear()
            while self._due:
                time.sleep(_OVERDUE_SECONDS)
                if self._overdue():
                    wake()

    def _overdue(self) -> list[Timer]:
        limit = time.monotonic() - _OVERDUE_SECONDS
        return [timer for timer, due in self._due.copy().items() if due < limit]

    def _restart_overdue(self) -> None:
        for timer in self._overdue():
            timer.start(0)


class Slices:
    """Runs long work a few milliseconds at a time. A busy thread would starve Tk."""

    def __init__(self, widget: tk.Misc) -> None:
        self._timer = Timer(widget, self._run)
        # Repaints come first; and on Windows even the shortest real delay is 15 ms.
        self._repaints = Timer(widget, lambda: self._timer.start(0))
        self._work: Iterator[None] = iter(())

    def start(self, work: Iterator[None]) -> None:
        """Start this work, dropping any that is in progress."""
        self._work = work
        self._repaints.start()

    def stop(self) -> None:
        self._repaints.stop()
        self._timer.stop()
        self._work = iter(())

    def _run(self) -> None:
        work, deadline = self._work, time.perf_counter() + _SLICE_SECONDS
        for _step in work:
            if work is not self._work:  # it has started other work, or stopped itself
                return
            if time.perf_counter() > deadline:
                self._repaints.start()
                return
