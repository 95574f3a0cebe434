"""Where unexpected errors go."""

import contextlib
import sys
import time
import traceback
from pathlib import Path

from .. import __version__
from ..locale.message import Message
from .console import say

MAX_BYTES = 100_000


def log_error(folder: Path, error: BaseException) -> Message:
    """Write it to error.log and to standard error. Returns what to tell the player."""
    text = "".join(traceback.format_exception(error))
    if sys.stderr:
        say(text, sys.stderr)
    entry = f"{time.strftime('%Y-%m-%d %H:%M:%S')} version {__version__}\n{text}\n"
    path, earlier = folder / "error.log", b""
    with contextlib.suppress(OSError), path.open("rb") as file:
        file.seek(max(path.stat().st_size - MAX_BYTES, 0))
        earlier = file.read()
    summary = f"{type(error).__name__}: {error}"[:200]
    try:
        path.write_bytes((earlier + entry.encode(errors="replace"))[-MAX_BYTES:])
    except OSError:
        return Message("Something went wrong ({error}).", error=summary)
    return Message("Something went wrong ({error}). The details are in error.log.", error=summary)
