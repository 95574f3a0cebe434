"""The Help menu's links, opened in the player's browser."""

import contextlib
import tkinter as tk
import webbrowser
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from ...locale.language import Language
from ..background_task import BackgroundTask
from .base import Dialog
from .controls import Text

AUTHORS_SITE = "http://dima-bas.narod.ru"


def project_page(_: Language) -> str:
    pages = Path(__file__).absolute().parents[2] / "pages"
    page = pages / f"{_.code}.html"
    return (page if page.exists() else pages / "en.html").as_uri()


def open_link(task: BackgroundTask, address: str, failed: Callable[[], object]) -> None:
    """Calls `failed` if no browser opens. Some browsers block the call until they exit."""

    def done(opening: Future[bool]) -> None:
        with contextlib.suppress(webbrowser.Error, OSError):
            if opening.result():
                return
        failed()

    task.start(partial(webbrowser.open, address), done)


def show_address(dialog: Dialog, address: str) -> None:
    _ = dialog.language

    def copy() -> None:
        dialog.canvas.clipboard_clear()
        dialog.canvas.clipboard_append(address)

    entry = dialog.entry(tk.StringVar(dialog.canvas, address), 340)
    entry.widget.state(["readonly"])
    body = dialog.column(
        Text(dialog, _("The browser could not be opened. Here is the address:")),
        dialog.row(entry, dialog.button(_("&Copy"), copy)),
    )
    dialog.show(_("Address"), body)
