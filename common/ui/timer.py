"""Calls that come later, and long work cut into slices that keep the window live."""

import time
import tkinter as tk
from collections.abc import Callable, Iterator

_SLICE_SECONDS = 0.005


class Timer:
    """A delayed call of `action`. Starting it again replaces the call that waits."""

    def __init__(self, widget: tk.Misc, action: Callable[[], object]) -> None:
        self._widget = widget
        self._action = action
        self._id: str | None = None

    @property
    def waiting(self) -> bool:
        return self._id is not None

    def start(self, ms: int | None = None) -> None:
        """Call after `ms`, or else once the events that wait have been handled."""
        self.stop()
        self._id = self._widget.after("idle" if ms is None else ms, self._fire)

    def stop(self) -> None:
        if self._id:
            self._widget.after_cancel(self._id)
            self._id = None

    def _fire(self) -> None:
        self._id = None
        self._action()


class Slices:
    """A runner of long work, a few milliseconds at a time. A busy thread would starve Tk."""

    def __init__(self, widget: tk.Misc) -> None:
        self._timer = Timer(widget, self._run)
        # Repaints come first; and on Windows even the shortest real delay is 15 ms.
        self._repaints = Timer(widget, lambda: self._timer.start(0))
        self._work: Iterator[None] = iter(())

    def start(self, work: Iterator[None]) -> None:
        """Drop any work under way for this."""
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
