"""Watching other programs from outside: their windows, their memory and their processor time."""

import re
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

_TICKS_PER_SECOND = 100  # The unit of the times in /proc, whatever the kernel's own tick is.


@contextmanager
def window_counts() -> Iterator[SimpleQueue[tuple[int, float]]]:
    """How many windows the window manager has, and when, at each change."""
    counts: SimpleQueue[tuple[int, float]] = SimpleQueue()
    command = ["xprop", "-root", "-spy", "_NET_CLIENT_LIST"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as spy:

        def listen() -> None:
            for line in spy.stdout or ():
                counts.put((line.count("0x"), time.monotonic()))

        Thread(target=listen, daemon=True).start()
        try:
            counts.get(timeout=30)
            yield counts
        finally:
            spy.terminate()


def family(pid: int) -> list[int]:
    """The process, and then all that descend from it."""
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [
        pid,
        *(n for file in lists for child in file.read_text().split() for n in family(int(child))),
    ]


def processor_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / _TICKS_PER_SECOND


def megabytes(pid: int, field: str = "VmRSS") -> float:
    """The resident memory, or with "VmHWM" the most that there has been."""
    status = Path(f"/proc/{pid}/status").read_text()
    return sum(map(int, re.findall(rf"{field}:\s*(\d+)", status))) / 1024
