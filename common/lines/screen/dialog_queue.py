"""Dialogs that wait for their turn."""

import tkinter as tk
from collections.abc import Callable

from ...ui.timer import Timer

_POLL_MS = 100


class WaitingDialogs:
    """A queue of dialogs that the player has not asked for: each opens in its turn.

    The first of them opens when no menu is open and `may_open` agrees.
    """

    def __init__(self, root: tk.Tk, may_open: Callable[[], bool]) -> None:
        self._root = root
        self._may_open = may_open
        self._waiting: list[Callable[[], None]] = []
        self._timer = Timer(root, self._open_first)

    def add(self, show: Callable[[], None], after_ms: int = 0) -> None:
        self._waiting.append(show)
        self._timer.start(after_ms)

    def drop(self, show: Callable[[], None]) -> None:
        if show in self._waiting:
            self._waiting.remove(show)

    def hurry(self) -> None:
        """Cut short the delay that `add` was given."""
        if self._waiting:
            self._timer.start(_POLL_MS)

    def _open_first(self) -> None:
        menu_is_open = self._root.tk.call("grab", "current")
        if self._waiting and self._may_open() and not menu_is_open:
            self._waiting.pop(0)()
        self.hurry()
