"""Running one of the games' own functions in a child process, which can be killed if it hangs."""

import os
import subprocess
import sys
from typing import IO

# Without this flag Windows shows the busy pointer while it waits for the child to open a window.
_STARTF_FORCEOFFFEEDBACK = 0x80


def start_child(
    module: str,
    function: str,
    *arguments: object,
    stdin: IO[bytes] | int = subprocess.PIPE,
    own_group: bool = False,
    low_priority: bool = False,
) -> "subprocess.Popen[bytes]":
    """Call a module's function with plain `arguments`. Its standard output is a pipe to us.

    The child gets the game's own import path, and so finds the same packages. With `own_group` it
    can be killed together with whatever it starts.
    """
    code = "import os, sys; sys.path[:] = sys.argv[1:]; "
    flags, startup = 0, None
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW | low_priority * subprocess.BELOW_NORMAL_PRIORITY_CLASS
        startup = subprocess.STARTUPINFO(dwFlags=_STARTF_FORCEOFFFEEDBACK)
    elif low_priority:
        code += "os.nice(10); "
    code += f"import {module} as module; module.{function}(*{arguments!r})"
    return subprocess.Popen(
        [sys.executable, "-c", code, *map(os.path.abspath, sys.path)],
        stdin=stdin,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        creationflags=flags,
        startupinfo=startup,
        start_new_session=own_group,
    )
