"""The system's dialog for choosing files."""

from pathlib import Path
from typing import Any

from ...storage.files.folder import store_path
from .base import Dialog


def browse(dialog: Dialog, folder: Path, start: Path, kind: str, extensions: str) -> str | None:
    """The chosen file as settings.ini stores it, or None. It opens on `start`."""
    place, name = (start.parent, start.name) if start != folder else (folder, "")
    chosen = _ask(dialog, kind, extensions, initialdir=place, initialfile=name)
    return store_path(Path(chosen), folder) if chosen else None


def browse_several(dialog: Dialog, start: Path, kind: str, extensions: str) -> list[Path]:
    """The chosen files, if any. It opens in the folder `start`."""
    chosen = _ask(dialog, kind, extensions, initialdir=start, multiple=True)
    return [Path(name) for name in dialog.canvas.tk.splitlist(chosen)] if chosen else []


def browse_to_save(dialog: Dialog, start: Path, kind: str) -> Path | None:
    """Where to write a file like `start`, or None. The system asks before replacing one."""
    options = {"initialdir": start.parent, "initialfile": start.name}
    chosen = _ask(
        dialog, kind, start.suffix[1:], saving=True, defaultextension=start.suffix, **options
    )
    return Path(chosen) if chosen else None


def _ask(dialog: Dialog, kind: str, extensions: str, saving: bool = False, **options: Any) -> str:
    from tkinter import TclError, filedialog

    _ = dialog.language
    patterns = [f".{case(name)}" for name in extensions.split() for case in (str.lower, str.upper)]
    try:
        dialog.canvas.tk.call("msgcat::mclocale", _.code)
        dialog.canvas.tk.eval("namespace eval ::tk {msgcat::mcload [file join $::tk_library msgs]}")
        dialog.canvas.tk.eval("namespace eval ::tk::dialog::file {variable showHiddenVar 0}")
        ask = filedialog.asksaveasfilename if saving else filedialog.askopenfilename
        chosen = ask(
            parent=dialog.canvas.winfo_toplevel(),
            title=kind,
            filetypes=[(kind, patterns), (_("All files"), "*")],
            **options,
        )
    except TclError:
        if dialog.is_open:
            raise
        return ""  # the game was closed meanwhile
    return chosen if chosen and dialog.is_open else ""
