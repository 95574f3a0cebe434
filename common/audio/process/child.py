"""What the two sound processes share: their error messages, and a guard against hanging."""

from collections.abc import Iterator
from contextlib import contextmanager

from ...child_process import Child
from ...locale.message import Message, cause_of

HANG_SECONDS = 15.0  # a process that is silent for so long has hung
HUNG = Message("the audio player has stopped responding")
NO_DEVICE = Message("there is no sound device")


def why_ended(child: Child) -> Message:
    if child.error:
        return Message("the audio player did not start: {cause}", cause=cause_of(child.error))
    return Message("the audio player has crashed")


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
