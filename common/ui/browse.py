"""The system's dialog for choosing a file."""

from pathlib import Path

from ..storage.folder import store_path
from .dialog import Dialog


def browse(dialog: Dialog, folder: Path, start: Path, kind: str, extensions: str) -> str | None:
    """The chosen file as settings.ini stores it, or None. It opens on `start`."""
    from tkinter import TclError, filedialog

    _ = dialog.language
    patterns = [f".{case(name)}" for name in extensions.split() for case in (str.lower, str.upper)]
    try:
        dialog.canvas.tk.call("msgcat::mclocale", _.code)
        dialog.canvas.tk.eval("namespace eval ::tk {msgcat::mcload [file join $::tk_library msgs]}")
        dialog.canvas.tk.eval("namespace eval ::tk::dialog::file {variable showHiddenVar 0}")
        chosen = filedialog.askopenfilename(
            parent=dialog.canvas.winfo_toplevel(),
            title=kind,
            initialdir=start.parent if start != folder else folder,
            initialfile=start.name if start != folder else "",
            filetypes=[(kind, patterns), (_("All files"), "*")],
        )
    except TclError:
        if dialog.is_open:
            raise
        return None  # the game was closed meanwhile
    return store_path(Path(chosen), folder) if chosen and dialog.is_open else None
