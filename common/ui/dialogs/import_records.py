"""Game → Import records, and the offer to merge records that were kept aside."""

import os
import tkinter as tk
from pathlib import Path
from typing import TYPE_CHECKING

from ...locale.message import Message, Refusal
from ...storage.files.folder import find_path
from ...storage.merging.importing import import_into, read_source
from .controls import Text
from .file_chooser import browse
from .standard import ask

if TYPE_CHECKING:
    from ..shell import Shell

_WIDTH = 340


def choose_and_import(shell: "Shell") -> None:
    dialog, _, folder = shell.open_dialog(), shell.language, shell.store.folder
    typed = tk.StringVar(dialog.canvas)
    field = dialog.entry(typed, 250)
    report: list[Message] = []

    def path() -> Path:
        text = typed.get().strip().strip('"')  # Explorer's "Copy as path" brings quotes.
        return find_path(os.path.expanduser(text), folder)

    def choose() -> None:
        if chosen := browse(dialog, folder, path(), _("Record files"), "dat bak"):
            typed.set(chosen)
            field.widget.xview_moveto(1)
            field.widget.focus_set()

    def merge() -> None:
        if not typed.get().strip(' "'):
            raise Refusal(Message("Choose a file, or type the path of its folder."))
        report.extend(import_into(shell.store.records, read_source(path())))

    about = _(
        "Add the results of both games from another records.dat. "
        "Each is entered once, and the other file is only read."
    )
    dialog.then = lambda: _show_report(shell, report)
    body = dialog.column(
        Text(dialog, about, width=_WIDTH),
        dialog.label(_("&File or folder:"), field),
        dialog.row(field, dialog.button(_("Browse…"), choose)),
        dialog.note(width=_WIDTH, lines=3),
    )
    dialog.show(_("Import records"), body, keep=merge, answers=(_("&Import"), _("Cancel")))


def offer_merge(shell: "Shell") -> None:
    """Ask about the first of the files that were kept aside. It stays, whatever the answer."""
    records = shell.store.records
    name = records.unmerged[0]
    path = shell.store.folder / name
    if not os.path.exists(path):  # records.dat has travelled without it
        records.mark_offered(name)
        return

    def merge() -> None:
        try:
            report = import_into(records, read_source(path))
        except Refusal as refusal:
            report = [refusal.message]
        records.mark_offered(name)
        _show_report(shell, report)

    question = shell.language(
        "Another copy of the records holds results or an unfinished game that records.dat lacks. "
        "It is kept as {name}. Merge it into your records?",
        name=name,
    )
    ask(shell.open_dialog(), shell.title(), question, merge, lambda: records.mark_offered(name))


def _show_report(shell: "Shell", report: list[Message]) -> None:
    dialog, _ = shell.open_dialog(), shell.language
    lines = [Text(dialog, _(message), width=_WIDTH) for message in report]
    dialog.show(_("Import records"), dialog.column(*lines))
