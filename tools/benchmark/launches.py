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

from .. import PROJECT
from .figures import ratio, spread
from .folders import fill

_PEERS = ("sgt-mines", "gnome-mines", "ltris")
_EMPTY = "empty Tk window"
_SETTLE_SECONDS = 0.4
# Runs a script, and prints the time once its window is drawn and it is ready for events.
_WATCHER = """
import sys, time, tkinter
def mainloop(root, n=0):
    while not root.winfo_viewable():
        root.tk.dooneevent()
    root.update()
    print(time.monotonic(), flush=True)
    root.tk.mainloop(n)
tkinter.Misc.mainloop = mainloop
del sys.argv[0]
sys.path[0] = sys.argv[0].rpartition("/")[0]
exec(compile(open(sys.argv[0]).read(), sys.argv[0], "exec"))
"""


def report(scratch: Path, rounds: int) -> None:
    programs = _programs(scratch)
    shown, playable, memory = (defaultdict[str, list[float]](list) for _figure in range(3))
    with _window_counts() as counts:
        for n in range(rounds + 1):
            for name, command in programs.items():
                figures = _launch(command, counts, scratch)
                for column, figure in zip((shown, playable, memory), figures, strict=True):
                    if n and figure:  # the first round fills the caches
                        column[name].append(figure)
    print(f"Launches, {rounds} of each in turn: median (middle half)")
    for name in programs:
        line = f"  {name}: window {spread(shown[name])} ms, {spread(memory[name])} MB"
        print(f"{line}, playable {spread(playable[name])} ms" if name in playable else line)
    for game in ("foxhunt", "lines"):
        time_ratio = ratio(playable[game], playable[_EMPTY])
        print(f"  {game} to Tk: time {time_ratio}, memory {ratio(memory[game], memory[_EMPTY])}")
        print(f"  {game}, full to empty: {ratio(playable[f'{game}, full'], playable[game])}")


def _programs(scratch: Path) -> dict[str, list[str]]:
    """The games run from copied folders, with no flags, on a Python with no packages."""
    venv.create(scratch / "python", symlinks=True)
    python = [str(scratch / "python/bin/python"), "-c", _WATCHER]
    (scratch / "empty.pyw").write_text("import tkinter\ntkinter.Tk().mainloop()\n")
    programs = {_EMPTY: [*python, str(scratch / "empty.pyw")]}
    for suffix, folder in (("", scratch / "new"), (", full", scratch / "full")):
        for part in ("common", "images"):
            shutil.copytree(PROJECT / part, folder / part)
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


def _launch(
    command: list[str], counts: SimpleQueue[tuple[int, float]], home: Path
) -> tuple[float, float | None, float]:
    """Milliseconds to a window and to a playable one, and resident megabytes."""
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
            status = Path(f"/proc/{process.pid}/status").read_text()
        finally:
            process.kill()
    while counts.get(timeout=60)[0] >= windows:
        pass
    playable = 1000 * (float(ready) - start) if ready else None
    return 1000 * (shown - start), playable, int(re.findall(r"VmRSS:\s*(\d+)", status)[0]) / 1024
