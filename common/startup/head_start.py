"""A faster launch: Tk starts on one core while the game's modules load on another.

This module imports as little as it can, since its own imports run before that overlap begins.
"""

import sys
import threading
from contextlib import suppress
from importlib import import_module

TYPE_CHECKING = False  # Importing `typing` for it would take longer than all the rest.
if TYPE_CHECKING:
    import tkinter as tk


def play(game: str) -> int:
    """Run a game as its script does, and return the exit status."""
    root = None if sys.argv[1:] else _open_while_loading(game)  # Some flags need no window.
    from ..launch import run

    return run(game, root)


def _open_while_loading(game: str) -> "tk.Tk | None":
    """Returns None on any failure. The ordinary launch then hits it again and reports it."""

    def load() -> None:
        with suppress(Exception):
            import_module("..launch", __package__)
            import_module(f"..{game}.app", __package__)

    with suppress(Exception):
        from ..ui.display import open_display, warm_up

        loading = threading.Thread(target=load)
        loading.start()
        try:
            root = open_display(game)
            warm_up(root, meanwhile=lambda: None)
            return root
        finally:
            loading.join()
    return None
