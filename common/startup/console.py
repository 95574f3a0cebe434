"""Printing that works with any console encoding, and with no console at all."""

import io
import os
import sys
from typing import TextIO


def say(text: str, stream: TextIO | None) -> None:
    """Write to `stream`. Under pythonw there is none, so a message box is shown instead."""
    if stream is None:
        if sys.platform == "win32" and text:
            import ctypes

            ctypes.windll.user32.MessageBoxW(0, text, "Fox Hunt & Lines", 0)
        return
    if isinstance(stream, io.TextIOWrapper):
        # A file or a pipe gets UTF-8, as the system's code page would lose some names.
        encoding = stream.encoding if stream.isatty() else "utf-8"
        stream.reconfigure(encoding=encoding, errors="backslashreplace")
    try:
        stream.write(text)
        stream.flush()
    except OSError:  # the pipe was closed, as by `head`; the flush at exit must not fail too
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
