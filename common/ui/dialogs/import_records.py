"""The Import records dialog, and the offer to merge other copies found in the folder."""

import os
import tkinter as tk
from functools import partial
from pathlib import Path
from typing import Protocol

from ...locale.language import Language
from ...locale.message import Message, Refusal
from ...storage.files.folder import find_path
from ...storage.merging.importing import Source, import_into, read_source, with_side_files
from ...storage.store import Store
from ..background_task import in_thread
from .base import Dialog
from .controls import Text
from .file_chooser import browse
from .standard import ask

_WIDTH = 340
_TIMEOUT_SECONDS = 3


class ImportWindow(Protocol):
    """The part of a game's window that these dialogs use."""

    store: Store
    language: Language

    def title(self) -> str: ...

    def open_dialog(self) -> Dialog: ...


def choose_and_import(window: ImportWindow) -> None:
    dialog, _, folder = window.open_dialog(), window.language, window.store.folder
    typed = tk.StringVar(dialog.canvas)
    field = dialog.entry(typed, 250)
    report: list[Message] = []

    def choose() -> None:
        if chosen := browse(
            dialog, folder, _path(typed.get(), folder), _("Record files"), "dat bak"
        ):
            typed.set(chosen)
            field.widget.xview_moveto(1)
            field.widget.focus_set()

    def merge() -> None:
        if not typed.get().strip(' "'):
            raise Refusal(Message("Choose a file, or type the path of its folder."))
        # An unreachable network share may take minutes to fail.
        reading = in_thread(partial(_read, typed.get(), window.store), _TIMEOUT_SECONDS)
        if not reading.done():
            raise Refusal(Message("That disk or network folder is not responding. Try again."))
        report.extend(import_into(window.store.records, reading.result()))

    about = _(
        "Add the results of both games from another records.dat. Nothing is added twice, and the "
        "other file is not changed."
    )
    dialog.then = lambda: _show_report(window, report)
    body = dialog.column(
        Text(dialog, about, width=_WIDTH),
        dialog.label(_("&File or folder:"), field),
        dialog.row(field, dialog.button(_("Browse…"), choose)),
        dialog.note(width=_WIDTH, lines=3),
    )
    dialog.show(_("Import records"), body, keep=merge, answers=(_("&Import"), _("Cancel")))


def _path(typed: str, folder: Path) -> Path:
    text = typed.strip().strip('"')  # Explorer's "Copy as path" brings quotes.
    return find_path(os.path.expanduser(text), folder)


def _read(typed: str, store: Store) -> Source:
    return with_side_files(read_source(_path(typed, store.folder)), store.records)


def offer_merge(window: ImportWindow) -> None:
    """Offer to merge the first of the other copies in the folder. It is never deleted."""
    records = window.store.records
    name = records.unmerged[0]
    path = window.store.folder / name

    def merge() -> None:
        try:
            report = import_into(records, read_source(path))
        except Refusal as refusal:
            report = [refusal.message]
        records.mark_offered(name)
        _show_report(window, report)

    question = window.language(
        "The folder has another copy of the records, {name}, with results or unfinished games "
        "that you don't have. Add them to your records?",
        name=name,
    )
    ask(window.open_dialog(), window.title(), question, merge, lambda: records.mark_offered(name))


def _show_report(window: ImportWindow, report: list[Message]) -> None:
    dialog, _ = window.open_dialog(), window.language
    lines = [Text(dialog, _(message), width=_WIDTH) for message in report]
    dialog.show(_("Import records"), dialog.column(*lines))
