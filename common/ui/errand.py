"""Waiting for a file or another program in a thread, while the window stays live."""

import threading
import tkinter as tk
from collections.abc import Callable
from typing import TypeVar

from .timer import Timer

T = TypeVar("T")

_FIRST_POLL_MS = 20
_LAST_POLL_MS = 500


class Errand:
    """One at a time: starting another, or stopping, forgets the one under way."""

    def __init__(self, widget: tk.Misc) -> None:
        self._timer = Timer(widget, lambda: self._poll())
        self._poll: Callable[[], None] = lambda: None

    @property
    def under_way(self) -> bool:
        return self._timer.waiting

    def start(
        self, work: Callable[[], T], done: Callable[[Callable[[], T]], None], patience: float = 0
    ) -> None:
        """`work` may not touch Tk. `done` gets a function that returns or raises what it did.

        If it ends within `patience` seconds, `done` is called before this returns.
        """
        results: list[T] = []
        errors: list[Exception] = []
        delay = _FIRST_POLL_MS

        def run() -> None:
            try:
                results.append(work())
            except Exception as error:
                errors.append(error)

        def outcome() -> T:
            if errors:
                raise errors.pop()
            return results.pop()

        def poll() -> None:
            nonlocal delay
            if thread.is_alive():
                self._timer.start(delay)
                delay = min(2 * delay, _LAST_POLL_MS)
            else:
                self.stop()
                done(outcome)

        thread = threading.Thread(target=run, daemon=True)
        thread.start()
        thread.join(patience)
        self._poll = poll
        poll()

    def stop(self) -> None:
        self._timer.stop()
        self._poll = lambda: None
