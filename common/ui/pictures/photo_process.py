"""Has Pillow read a picture file in a child process. Both ends are here.

Pillow decodes a whole photo, which can take a gigabyte. If the memory runs out, it is the child
that fails or is killed, and the game goes on.
"""

import os
import pickle
import subprocess
import sys
from typing import BinaryIO

from ...locale.message import Message, Refusal
from .crop import Corner, Size

# The child gets the game's own import path, and so finds the same package and the same Pillow.
_START = "import sys; sys.path[:] = sys.argv[1:]; from {} import answer; answer(*{!r})"


def read_corner(file: BinaryIO, screen: Size, kind: str, shrink: bool) -> Corner:
    """The part of the photo that fits the screen. Raises Refusal or OSError."""
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW
    child = subprocess.run(
        [sys.executable, "-c", _START.format(__name__, (screen, kind, shrink))]
        + [os.path.abspath(entry) for entry in sys.path],
        stdin=file,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        creationflags=flags,
        check=False,
    )
    if child.returncode:
        raise Refusal(Message("reading it was cut short, probably for lack of memory"))
    outcome: Corner | Message = pickle.loads(child.stdout)
    if isinstance(outcome, Message):
        raise Refusal(outcome)
    return outcome


def answer(screen: Size, kind: str, shrink: bool) -> None:
    """The child's end: read the photo on standard input, and write its corner or the refusal."""
    outcome: Corner | Message
    try:
        from . import photos

        sys.stdin.buffer.seek(0)
        outcome = photos.read_corner(sys.stdin.buffer, screen, kind, shrink)
    except ImportError:
        outcome = Message(
            "{kind} pictures need Pillow; install it with “{command}”",
            kind=kind,
            command="python -m pip install Pillow",
        )
    except Refusal as refusal:
        outcome = refusal.message
    pickle.dump(outcome, sys.stdout.buffer)
