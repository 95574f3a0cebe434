"""Radar's longer count, in a child process of low priority. Both ends are here.

The count takes seconds and hundreds of megabytes. A process can be killed the moment a move is
made, and gives all its memory back.
"""

import os
import pickle
import subprocess
import sys
import threading
from contextlib import suppress

from ..rules import View
from ..solver import Chances, chances

_STARTF_FORCEOFFFEEDBACK = 0x80  # Without it Windows shows the busy pointer.

# The child gets the game's own import path, and so finds the same package.
_START = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import answer; answer()"


class LongCount:
    """One count. A thread starts the process and waits for it, so no call here waits.

    Once it is `done`, `exact` holds the chances, or None if the count failed for any reason.
    """

    def __init__(self, view: View) -> None:
        self.exact: Chances | None = None
        self.done = False
        self.process: subprocess.Popen[bytes] | None = None
        self._dropped = False
        threading.Thread(target=self._run, args=(view,), name="count", daemon=True).start()

    def drop(self) -> None:
        self._dropped = True
        if self.process:
            self.process.kill()

    def _run(self, view: View) -> None:
        with suppress(OSError, EOFError, pickle.UnpicklingError), _start_child() as child:
            self.process = child
            if self._dropped:
                child.kill()
            assert child.stdin and child.stdout
            pickle.dump(view, child.stdin)
            child.stdin.flush()
            counted: Chances = pickle.load(child.stdout)
            self.exact = counted if counted.exact else None
        self.done = True


def _start_child() -> "subprocess.Popen[bytes]":
    flags, startup = 0, None
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW | subprocess.BELOW_NORMAL_PRIORITY_CLASS
        startup = subprocess.STARTUPINFO(dwFlags=_STARTF_FORCEOFFFEEDBACK)
    return subprocess.Popen(
        [sys.executable, "-c", _START, *map(os.path.abspath, sys.path)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        creationflags=flags,
        startupinfo=startup,
    )


def answer() -> None:
    """The child's end: read a view on standard input, and write its chances."""
    if sys.platform != "win32":
        os.nice(10)
    view = pickle.load(sys.stdin.buffer)
    threading.Thread(target=_end_with_the_game, daemon=True).start()
    pickle.dump(chances(view, thorough=True), sys.stdout.buffer)
    sys.stdout.flush()
    os._exit(0)


def _end_with_the_game() -> None:
    """The pipe closes when the game ends, even if it is killed."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)
