"""Launch time and memory of both games, beside an empty Tk window and Debian's own games."""

import os
import shutil
import subprocess
import time
import venv
from collections import defaultdict
from itertools import product
from pathlib import Path
from queue import SimpleQueue
from typing import NamedTuple

from .. import PROJECT
from ..figures import percentile, ratios, row, spread, table
from .folders import fill
from .programs import family, megabytes, window_counts
from .run import Run

_PEERS = ("sgt-mines", "gnome-mines", "ltris")
_GAMES = {"foxhunt.pyw": "Fox Hunt", "lines.pyw": "Lines"}
_SCALES = (100, 150)
_EMPTY = "An empty Tk window"
_MOST_MEMORY = 1.7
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


def report(run: Run) -> None:
    programs, rounds = _programs(run), run.count(30, 2)
    launches = defaultdict[str, list[_Launch]](list)
    with window_counts() as counts:
        for _round in range(rounds + 1):  # The first one fills the caches, and is not counted.
            for name, command in programs.items():
                launches[name].append(_launch(command, counts, run.scratch))

    def column(name: str, figure: str) -> list[float]:
        return [getattr(launch, figure) for launch in launches[name][1:]]

    def against(name: str, other: str, figure: str) -> list[float]:
        return ratios(column(name, figure), column(other, figure))

    headings = "Window, ms", "Playable, ms", "Against Tk", "Processor time against Tk"
    table(f"{rounds} launches of each", *headings, "Memory, MB", "Against Tk", "Sound process, MB")
    for name, command in programs.items():
        playable = [spread(column(name, "playable_ms"), 0)]
        playable += (spread(against(name, _EMPTY, f), 2, "×") for f in _Launch._fields[1:3])
        row(
            name,
            spread(column(name, "window_ms"), 0),
            *(playable if _WATCHER in command else [""] * len(playable)),
            f"{percentile(column(name, 'megabytes'), 50):.1f}",
            f"{percentile(against(name, _EMPTY, 'megabytes'), 50):.2f}×",
            f"{percentile(column(name, 'sound_process_megabytes'), 50):.1f}",
        )

    def compare(what: str, values: list[float], most: float = 0) -> None:
        met = percentile(values, 50) <= most
        row(what, spread(values, 2, "×"), run.target(f"{most}×", met) if most else "")

    table("Comparison", "Ratio", "Target")
    speed = "processor_ms" if run.cpu else "playable_ms"
    for title in _GAMES.values():
        name, full = f"{title} at 100%", f"{title} at 100%, after ten years"
        compare(f"{name}: memory against Tk", against(name, _EMPTY, "megabytes"), _MOST_MEMORY)
        compare(f"{full}: launch against a new folder", against(full, name, speed))
        for checkout, scale in product(run.beside, _SCALES):
            name = f"{title} at {scale}%"
            slower = against(name, f"{name}, {checkout.name}", speed)
            compare(f"{name}: launch against {checkout.name}", slower, 1)


def _programs(run: Run) -> dict[str, list[str]]:
    """The games run from copied folders, with no flags, on a Python with no packages."""
    venv.create(run.scratch / "python", symlinks=True)
    python = [str(run.scratch / "python/bin/python"), "-c", _WATCHER]
    (run.scratch / "empty.pyw").write_text("import tkinter\ntkinter.Tk().mainloop()\n")
    programs = {_EMPTY: [*python, str(run.scratch / "empty.pyw")]}

    def add_copy(checkout: Path, scale: int, suffix: str = "") -> Path:
        folder = run.folder()
        for part in ("common", "images"):
            shutil.copytree(checkout / part, folder / part)
        (folder / "settings.ini").write_text(f"[general]\nscale = {scale}\n")
        for script, title in _GAMES.items():
            path = shutil.copy(checkout / script, folder)
            programs[f"{title} at {scale}%{suffix}"] = [*python, str(path)]
        return folder

    for scale in _SCALES:
        add_copy(PROJECT, scale)
        for checkout in run.beside:
            add_copy(checkout, scale, f", {checkout.name}")
    fill(add_copy(PROJECT, 100, ", after ten years"))
    for peer in _PEERS:
        if path := shutil.which(peer, path=f"{os.environ['PATH']}:/usr/games"):
            programs[peer] = [path]
        else:
            print(f"Not installed, so not measured: {peer}")
    return programs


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
            own, *children = map(megabytes, family(process.pid))
        finally:
            process.kill()
    while counts.get(timeout=60)[0] >= windows:
        pass
    playable, processor = map(float, ready.split()) if ready else (start, 0)
    return _Launch(
        1000 * (shown - start), 1000 * (playable - start), 1000 * processor, own, sum(children)
    )
