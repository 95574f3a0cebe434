"""The Help menu's links, opened in the player's browser."""

import threading
import tkinter as tk
import webbrowser
from collections.abc import Callable
from pathlib import Path

from ..locale.language import Language
from .dialog import Dialog
from .sheet import Text

AUTHORS_SITE = "http://dima-bas.narod.ru"

_POLL_MS = 50
_POLLS = 120  # a browser that has not failed by then is open


def project_page(_: Language) -> str:
    pages = Path(__file__).absolute().parents[1] / "pages"
    page = pages / f"{_.code}.html"
    return (page if page.exists() else pages / "en.html").as_uri()


def open_link(root: tk.Tk, address: str, open_dialog: Callable[[], Dialog]) -> None:
    """If no browser opens, show the address instead."""
    failed = threading.Event()

    def browse() -> None:
        try:
            if not webbrowser.open(address):
                failed.set()
        except (webbrowser.Error, OSError):
            failed.set()

    def poll(polls_left: int) -> None:
        if thread.is_alive() and polls_left:
            root.after(_POLL_MS, poll, polls_left - 1)
        elif failed.is_set():
            _show_address(open_dialog(), address)

    # Some browsers do not return until they are closed.
    thread = threading.Thread(target=browse, daemon=True)
    thread.start()
    poll(_POLLS)


def _show_address(dialog: Dialog, address: str) -> None:
    _ = dialog.language

    def copy() -> None:
        dialog.canvas.clipboard_clear()
        dialog.canvas.clipboard_append(address)

    entry = dialog.entry(tk.StringVar(dialog.canvas, address), 340)
    entry.widget.state(["readonly"])
    body = dialog.column(
        Text(dialog, _("No browser would open. Here is the address:")),
        dialog.row(entry, dialog.button(_("&Copy"), copy)),
    )
    dialog.show(_("Address"), body)
