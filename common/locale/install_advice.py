"""What to tell a player who lacks an optional package."""

import sys

from .message import Message


def how_to_install(package: str) -> Message:
    """A clause to follow a colon. A default install on Windows puts only `py` on the PATH."""
    python = "py" if sys.platform == "win32" else "python3"
    command = f"{python} -m pip install {package}"
    return Message("{package} is needed; run “{command}”", package=package, command=command)
