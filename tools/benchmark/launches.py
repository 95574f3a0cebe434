"""Launch time and memory of both games, beside an empty Tk window and Debian's own games."""

import os
import re
import shutil
import subprocess
import time
import venv
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import NamedTuple

from .. import PROJECT
from ..figures import ratio, spread
from .folders import fill

_PEERS = ("sgt-mines", "gnome-mines", "ltris")
_EMPTY = "empty Tk window"
_SETTLE_SECONDS = 1.0  # By then a game has started its sound process.
# Runs a script, and prints the clock and its processor time once
# its window is drawn and it is ready for events.
_WATCHER = """
import sys, time, tkinter
def mainloop(root, n=0):
    while not root.winfo_viewable():
        root.tk.dooneevent()
    root.update()
    print(time.monotonic(), time.process_time(), flush=True)
    root.tk.mainloop(n)
tkinter.Misc.mainloop = mainloop
del sys.argv[0]
sys.path[0] = sys.argv[0].rpartition("/")[0]
exec(compile(open(sys.argv[0]).read(), sys.argv[0], "exec"))
"""


class _Launch(NamedTuple):
    """The figures of one launch. Those that a program does not have are 0."""

    window_ms: float
    playable_ms: float
    processor_ms: float
    megabytes: float
    sound_process_megabytes: float


def report(scratch: Path, rounds: int) -> None:
    programs = _programs(scratch)
    launches = defaultdict[str, list[_Launch]](list)
    with _window_counts() as counts:
        for _round in range(rounds + 1):
            for name, command in programs.items():
                launches[name].append(_launch(command, counts, scratch))

    def column(name: str, figure: str) -> list[float]:
        return [getattr(launch, figure) for launch in launches[name][1:]]  # The first fills caches.

    def compare(name: str, other: str, *figures: str) -> None:
        ratios = (f"{f} {ratio(column(name, f), column(other, f))}" for f in figures)
        print(f"  {name} to {other}: {', '.join(ratios)}")

    print(f"Launches, {rounds} of each in turn: median (middle half)")
    for name in programs:
        known = [figure for figure in _Launch._fields if any(column(name, figure))]
        print(f"  {name}: " + ", ".join(f"{f} {spread(column(name, f))}" for f in known))
    for game in ("foxhunt", "lines"):
        for name in (game, f"{game}, 150%"):
            compare(name, _EMPTY, "playable_ms", "processor_ms", "megabytes")
        compare(f"{game}, full", game, "playable_ms", "processor_ms")


def _programs(scratch: Path) -> dict[str, list[str]]:
    """The games run from copied folders, with no flags, on a Python with no packages."""
    venv.create(scratch / "python", symlinks=True)
    python = [str(scratch / "python/bin/python"), "-c", _WATCHER]
    (scratch / "empty.pyw").write_text("import tkinter\ntkinter.Tk().mainloop()\n")
    programs = {_EMPTY: [*python, str(scratch / "empty.pyw")]}
    for suffix, name, scale in (
        ("", "new", 100),
        (", 150%", "large", 150),
        (", full", "full", 100),
    ):
        folder = scratch / name
        for part in ("common", "images"):
            shutil.copytree(PROJECT / part, folder / part)
        (folder / "settings.ini").write_text(f"[general]\nscale = {scale}\n")
        for game in ("foxhunt", "lines"):
            programs[game + suffix] = [*python, str(shutil.copy(PROJECT / f"{game}.pyw", folder))]
    fill(scratch / "full")
    for peer in _PEERS:
        if path := shutil.which(peer, path=f"{os.environ['PATH']}:/usr/games"):
            programs[peer] = [path]
        else:
            print(f"Not installed, so not measured: {peer}")
    return programs


@contextmanager
def _window_counts() -> Iterator[SimpleQueue[tuple[int, float]]]:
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


def _launch(command: list[str], counts: SimpleQueue[tuple[int, float]], home: Path) -> _Launch:
    quiet = {"HOME": str(home), "SDL_AUDIODRIVER": "dummy", "GSETTINGS_BACKEND": "memory"}
    variables = {k: v for k, v in os.environ.items() if not k.startswith("PYTHON")} | quiet
    start = time.monotonic()
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True, env=variables
    ) as process:
        try:
            windows, shown = counts.get(timeout=60)
            ready = process.stdout.readline() if process.stdout and _WATCHER in command else ""
            time.sleep(_SETTLE_SECONDS)
            own = _resident(process.pid)
            children = sum(map(_resident, _descendants(process.pid)))
        finally:
            process.kill()
    while counts.get(timeout=60)[0] >= windows:
        pass
    playable, processor = map(float, ready.split()) if ready else (start, 0)
    return _Launch(
        1000 * (shown - start), 1000 * (playable - start), 1000 * processor, own, children
    )


def _descendants(pid: int) -> Iterator[int]:
    for child in subprocess.run(["pgrep", "-P", str(pid)], capture_output=True).stdout.split():
        yield int(child)
        yield from _descendants(int(child))


def _resident(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return sum(map(int, re.findall(r"VmRSS:\s*(\d+)", status))) / 1024
