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

from ...child_process import start_child
from ..rules import View
from ..solver import Chances, chances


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
        with (
            suppress(OSError, EOFError, pickle.UnpicklingError),
            start_child(__name__, "answer", low_priority=True) as child,
        ):
            self.process = child
            if self._dropped:
                child.kill()
            assert child.stdin and child.stdout
            pickle.dump(view, child.stdin)
            child.stdin.flush()
            counted: Chances = pickle.load(child.stdout)
            self.exact = counted if counted.exact else None
        self.done = True


def answer() -> None:
    """The child's end: read a view on standard input, and write its chances."""
    view = pickle.load(sys.stdin.buffer)
    threading.Thread(target=_end_with_the_game, daemon=True).start()
    pickle.dump(chances(view, thorough=True), sys.stdout.buffer)
    sys.stdout.flush()
    os._exit(0)


def _end_with_the_game() -> None:
    """The pipe closes when the game ends, even if it is killed."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)
