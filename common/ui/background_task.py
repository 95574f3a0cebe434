"""Waiting for a file or another program in a thread, while the window stays live."""

import threading
import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from .timer import Timer

if TYPE_CHECKING:
    from concurrent.futures import Future

T = TypeVar("T")

_FIRST_POLL_MS = 20
_LAST_POLL_MS = 500


def in_thread(work: Callable[[], T], wait_seconds: float = 0) -> "Future[T]":
    """Start `work`, which must not touch Tk, and wait up to `wait_seconds` seconds for it.

    A daemon thread is used, since an executor's thread is joined at exit and hung work would keep
    the program from exiting.
    """
    from concurrent import futures  # it brings `logging`, which an ordinary launch does not need

    future: Future[T] = futures.Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    with suppress(futures.TimeoutError):
        future.exception(wait_seconds)
    return future


class BackgroundTask:
    """Work in a thread that reports to the window. A new start or a stop discards the result."""

    def __init__(self, widget: tk.Misc) -> None:
        self._widget = widget
        self._timer: Timer | None = None

    @property
    def under_way(self) -> bool:
        return self._timer is not None

    def start(
        self, work: Callable[[], T], done: "Callable[[Future[T]], None]", wait_seconds: float = 0
    ) -> None:
        """If the work ends within `wait_seconds` seconds, `done` is called before this returns."""
        self._poll(in_thread(work, wait_seconds), done, _FIRST_POLL_MS)

    def stop(self) -> None:
        if self._timer:
            self._timer.stop()
            self._timer = None

    def _poll(self, future: "Future[T]", done: "Callable[[Future[T]], None]", ms: int) -> None:
        self.stop()
        if future.done():
            done(future)
        else:
            later = min(2 * ms, _LAST_POLL_MS)
            self._timer = Timer(self._widget, partial(self._poll, future, done, later))
            self._timer.start(ms)
