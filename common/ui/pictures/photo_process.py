"""Has Pillow read a picture file in a child process. Both ends are here.

Pillow decodes a whole photo, which can take a gigabyte. If the memory runs out, it is the child
that fails or is killed, and the game goes on.
"""

from typing import BinaryIO

from ...child_process import Child, Parent
from ...locale.install_advice import how_to_install
from ...locale.message import Message, Refusal, cause_of
from .crop import Corner, Size


def read_corner(file: BinaryIO, screen: Size, kind: str, shrink: bool) -> Corner:
    """The part of the photo that fits the screen. Raises Refusal or OSError."""
    answers: list[Corner | Message] = []
    child = Child(__name__, answers.append)
    child.send((file.name, screen, kind, shrink))
    child.wait()
    if not answers:
        raise child.error or Refusal(Message("reading it failed, probably for lack of memory"))
    if isinstance(answers[0], Message):
        raise Refusal(answers[0])
    return answers[0]


def serve(game: Parent) -> None:
    [(path, *options)] = game.receive()
    try:
        from . import photos

        with open(path, "rb") as file:
            game.send(photos.read_corner(file, *options))
    except ImportError:
        game.send(how_to_install("Pillow"))
    except OSError as error:
        game.send(cause_of(error))
    except Refusal as refusal:
        game.send(refusal.message)
