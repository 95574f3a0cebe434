"""What the two sound processes share: how one is started and killed, and how it guards itself."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO, TYPE_CHECKING

from ...locale.message import Message

if TYPE_CHECKING:
    from subprocess import Popen

PATIENCE_SECONDS = 15.0  # a process that is silent for so long has hung
HUNG = Message("the player has hung")
CRASHED = Message("the player has crashed")
NO_DEVICE = Message("there is no sound device")


def start(module: str) -> "Popen[bytes]":
    """Run `main` of a module of this package, with a pipe to it and a pipe from it."""
    from ...child_process import start_child  # It loads `subprocess`, which a launch need not.

    return start_child(f"{__package__}.{module}", "main", own_group=True)


def kill(process: "Popen[bytes]") -> None:
    """End the process, if it has not ended, and whatever it started. This does not wait."""
    with suppress(OSError):
        if sys.platform == "win32":
            process.kill()
        elif process.returncode is None:  # once it has been waited for, its id may be another's
            import signal

            os.killpg(process.pid, signal.SIGKILL)


def take_over(descriptor: int, mode: str) -> IO[bytes]:
    """In the child: move a standard stream to where no library can print into it or wait on it."""
    stream = open(os.dup(descriptor), mode)  # noqa: SIM115 (open for the life of the process)
    with open(os.devnull, mode) as nowhere:
        os.dup2(nowhere.fileno(), descriptor)
    return stream


@contextmanager
def exit_if_stuck(seconds: float) -> Iterator[None]:
    """In the child: end the process if the block takes longer than this.

    A stuck driver can hold up every Python thread, and there may be no game left to kill the
    process; this timer needs no Python. Use it only around calls to a driver, because it cannot
    tell a process that was suspended from one that is stuck.
    """
    import faulthandler

    faulthandler.dump_traceback_later(seconds, exit=True, file=2)
    try:
        yield
    finally:
        faulthandler.cancel_dump_traceback_later()
