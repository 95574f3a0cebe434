"""What Windows' own menu bar must be told about Alt, and Tk does not tell it."""

import sys
import tkinter as tk

_WM_SYSKEYDOWN, _WM_SYSCOMMAND = 0x104, 0x112
_SC_KEYMENU = 0xF100
_UNASSIGNED_KEY = 0xE8
_ALT_IS_DOWN = 1 << 29


def open_menu(root: tk.Tk, letter: str) -> None:
    """Open the menu with this underlined letter, of any alphabet."""
    _call("PostMessageW", int(root.wm_frame(), 16), _WM_SYSCOMMAND, _SC_KEYMENU, ord(letter))


def alt_was_used(widget: tk.Misc) -> None:
    """Windows never sees a key that the game takes, and would think that Alt was tapped alone."""
    window = int(str(widget.tk.call("winfo", "id", ".")), 16)
    _call("DefWindowProcW", window, _WM_SYSKEYDOWN, _UNASSIGNED_KEY, _ALT_IS_DOWN)


def _call(function: str, *arguments: int) -> None:
    if sys.platform == "win32":
        import ctypes

        getattr(ctypes.windll.user32, function)(*map(ctypes.c_void_p, arguments))
