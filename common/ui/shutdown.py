"""The ways in which a system ends a game. Each of them saves as closing the window does."""

import os
import signal
import sys
import tkinter as tk
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from .timer import Watchdog
from .x11 import when_display_is_lost


def run_until_closed(root: tk.Tk, save: Callable[[], None], close: Callable[[], None]) -> int:
    """Run the window, and return the exit status.

    `save` makes the final save and never touches Tk. `close` also destroys the window.
    """
    status = 0

    def signalled(number: int) -> None:
        nonlocal status
        status = 128 + number
        close()

    def login_ending() -> None:
        """Windows may end the process once this returns, and the window must live to answer."""
        save()
        root.after(0, close)

    def display_lost() -> None:
        try:
            save()
        finally:
            os._exit(1)

    with ExitStack() as watches:
        system = root.tk.call("tk", "windowingsystem")
        if system == "win32":
            root.protocol("WM_SAVE_YOURSELF", login_ending)  # Tk's name for WM_QUERYENDSESSION
        elif system == "aqua":
            root.tk.createcommand("::tk::mac::Quit", close)  # both Quit and logging out call it
        else:
            watches.enter_context(when_display_is_lost(display_lost))
        watches.enter_context(_signals_as_events(root, signalled))
        Watchdog.of(root).start()
        try:
            root.mainloop()
        finally:
            save()
    return status


@contextmanager
def _signals_as_events(root: tk.Tk, signalled: Callable[[int], None]) -> Iterator[None]:
    """Python runs no handler while Tk waits for an event, so a signal wakes Tk through a pipe.

    It is thus taken between two events, and never in the middle of a move or of a save.
    """
    with ExitStack() as undo:
        if sys.platform != "win32":
            reader, writer = os.pipe()
            undo.callback(os.close, reader)
            undo.callback(os.close, writer)
            os.set_blocking(writer, False)
            undo.callback(signal.set_wakeup_fd, signal.set_wakeup_fd(writer))
            for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
                if signal.getsignal(number) != signal.SIG_IGN:  # as nohup leaves SIGHUP
                    undo.callback(signal.signal, number, signal.signal(number, lambda *_: None))
            root.tk.createfilehandler(
                reader, tk.READABLE, lambda *_: signalled(os.read(reader, 1)[0])
            )
            undo.callback(root.tk.deletefilehandler, reader)
        yield
