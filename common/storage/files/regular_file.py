"""Opening a path from the player, which may turn out to be a folder, a pipe or a device."""

import stat
from pathlib import Path
from typing import BinaryIO

from ...locale.message import Message, Refusal


def open_regular_file(path: Path, wrong_kind: Message, buffering: int = -1) -> BinaryIO:
    """Open it for reading. Raises Refusal or OSError.

    A pipe or a device could keep a reader waiting for ever, so it is refused with `wrong_kind`.
    """
    try:
        mode = path.stat().st_mode
    except ValueError:  # no file can have such a name
        raise Refusal(Message("there is no such file or folder")) from None
    if stat.S_ISDIR(mode):  # Windows would say "access is denied"
        raise Refusal(Message("it is a folder"))
    if not stat.S_ISREG(mode):
        raise Refusal(wrong_kind)
    return path.open("rb", buffering=buffering)
