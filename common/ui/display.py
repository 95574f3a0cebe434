"""Opening and closing the display. A launch loads this first, so it imports little."""

import _tkinter
import contextlib
import gc
import sys
import threading
import tkinter as tk
from collections.abc import Callable

from ..locale.message import Message, Refusal
from .x11 import font_dpi

_UNICODE_TEXT = 13  # Windows' number for this format of the clipboard


def open_display(game: str) -> tk.Tk:
    """The hidden main window. Raises Refusal if there can be none."""
    # Automatic garbage collection may free Tk objects from another thread, which can hang or abort
    # Tcl. The window calls the collector itself, on its own thread.
    gc.disable()
    if sys.platform == "win32":
        import ctypes

        # Or else Windows would blur the window to scale it, and show Python's icon for it.
        with contextlib.suppress(AttributeError, OSError):
            ctypes.windll.user32.SetProcessDPIAware()
            ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID(f"foxlines.{game}")
    if tk.TkVersion < 8.6:
        raise Refusal(Message("The game needs Tk 8.6 or newer, not {old}.", old=tk.TkVersion))
    try:
        root = tk.Tk(className=game, useTk=False)
        _load_tk(root)
    except tk.TclError as error:
        cause = str(error).partition("\n")[0]
        raise Refusal(
            Message("The game needs a display and cannot open one: {cause}.", cause=cause)
        ) from None
    root.withdraw()
    if root.tk.call("tk", "windowingsystem") == "x11" and (dpi := font_dpi()):
        # Tk turns a font's pixels into points by the server's DPI, and Xft turns them back by the
        # desktop's. Unless the two agree, the text is at one scale and the window at another.
        root.tk.call("tk", "scaling", dpi / 72)
    # While a widget uses black and white, Tk does not ask the display for them with each new image.
    root.configure(highlightcolor="black", highlightbackground="white")
    # X11 is slow to ready a widget for input methods, and none takes text before the first paint.
    root.tk.call("tk", "useinputmethods", False)
    root.bind_all("<Expose>", "bind all <Expose> {}; after idle {tk useinputmethods 1}")
    return root


def _load_tk(root: tk.Tk) -> None:
    """Load Tk with Tcl's `load`, which releases the GIL. Tkinter's `loadtk` holds it.

    `load` is given a library that is loaded already. If it fails, `loadtk` does the work.
    """
    library = "tk86t.dll" if sys.platform == "win32" else getattr(_tkinter, "__file__", "")
    if library and tk.TkVersion == 8.6 and sys.platform != "darwin":
        with contextlib.suppress(tk.TclError):
            root.tk.call("load", library, "Tk")
    root.loadtk()


def close_display(root: tk.Tk) -> None:
    """Destroy the main window, if it still exists, and cancel its timers."""
    for timer in root.tk.splitlist(root.tk.call("after", "info")):
        root.tk.call("after", "cancel", timer)
    root.tk.eval("proc bgerror text {}")  # Tk's own idle calls will find the window gone
    _hand_over_clipboard()
    with contextlib.suppress(tk.TclError):
        root.destroy()


def _hand_over_clipboard() -> None:
    """Tk renders clipboard text on demand. Requesting it once makes it outlive the game."""
    if sys.platform == "win32":
        import os
        from ctypes import byref, c_ulong, windll

        user32, owner = windll.user32, c_ulong()
        user32.GetWindowThreadProcessId(user32.GetClipboardOwner(), byref(owner))
        if owner.value == os.getpid() and user32.OpenClipboard(None):
            user32.GetClipboardData(_UNICODE_TEXT)
            user32.CloseClipboard()


def warm_up(root: tk.Tk, meanwhile: Callable[[], object]) -> None:
    """Create Tk's first font and image, which is slow, while `meanwhile` runs in a thread.

    `meanwhile` must not touch Tk. The Tcl is a single script, since every return to Python would
    have to wait for the GIL.
    """
    thread = threading.Thread(target=meanwhile)
    thread.start()
    # This hidden image stays, since Tk gives its colours back when its last image is deleted.
    root.tk.eval("label .warm -image [image create photo warm -width 1 -height 1]")
    thread.join()


def desktop_scale(root: tk.Tk) -> int:
    """The desktop's scale in percent, worked out from the screen's DPI."""
    return round(root.winfo_fpixels("1i") * 100 / 96)
