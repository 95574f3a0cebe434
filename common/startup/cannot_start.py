"""Fallbacks for when a game cannot start. The syntax here must work on any Python."""

import os
import subprocess
import sys

_TITLE = "Fox Hunt & Lines"
_HANDED_OVER = "FOXLINES_HANDED_OVER"


def try_the_players_python():
    # type: () -> None
    """Restart with the python3 on PATH, if the scripts' shebang gave us /usr/bin/python3.

    The system's Python may be old, as on macOS, or lack Tkinter, while the player's own works.
    """
    if sys.executable.endswith("/usr/bin/python3") and _HANDED_OVER not in os.environ:
        os.environ[_HANDED_OVER] = "1"
        try:
            os.execvp("python3", ["python3"] + sys.argv)  # noqa: RUF005
        except OSError:
            return


def show_box(text):
    # type: (str) -> None
    """Show the cause in a message box, since a double-clicked script has no console."""
    if sys.platform == "win32":
        import ctypes

        wide = ctypes.c_wchar_p
        ctypes.windll.user32.MessageBoxW(0, wide(text), wide(_TITLE), 0x10)
        return
    try:
        import tkinter
        from tkinter import messagebox
    except ImportError:
        _show_without_tk(text)
        return
    try:
        root = tkinter.Tk()
        root.withdraw()
        messagebox.showerror(_TITLE, text, parent=root)
    except tkinter.TclError:  # there is no display
        return


def _show_without_tk(text):
    # type: (str) -> None
    """Show the message with the first of these desktop programs that is installed."""
    alert = ["-e", "on run {cause}", "-e", "display alert cause", "-e", "end run"]
    for command in (
        ["osascript"] + alert,  # noqa: RUF005
        ["zenity", "--error", "--no-markup", "--title", _TITLE, "--text"],
        ["kdialog", "--title", _TITLE, "--error"],
        ["xmessage", "-center", "-title", _TITLE],
    ):
        with open(os.devnull, "wb") as nowhere:
            try:
                subprocess.Popen(command + [text], stdout=nowhere, stderr=nowhere)  # noqa: RUF005
            except OSError:
                continue
        return
