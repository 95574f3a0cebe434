"""Has Pillow read a picture file in a child process. Both ends are here.

Pillow decodes a whole photo, which can take a gigabyte. If the memory runs out, it is the child
that fails or is killed, and the game goes on.
"""

import pickle
import sys
from typing import BinaryIO

from ...child_process import start_child
from ...locale.message import Message, Refusal
from .crop import Corner, Size


def read_corner(file: BinaryIO, screen: Size, kind: str, shrink: bool) -> Corner:
    """The part of the photo that fits the screen. Raises Refusal or OSError."""
    with start_child(__name__, "answer", screen, kind, shrink, stdin=file) as child:
        output, _errors = child.communicate()
    if child.returncode:
        raise Refusal(Message("reading it was cut short, probably for lack of memory"))
    outcome: Corner | Message = pickle.loads(output)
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
