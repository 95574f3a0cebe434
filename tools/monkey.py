"""Random keys, clicks, menu choices and changes of focus in each game's real window.

Any error in a callback, or a dialog that Esc will not close, ends the run. At each checkpoint the
window is brought to one state and what it holds is counted. The exit status is 1 if that has grown.
"""

import argparse
import ctypes
import gc
import math
import mmap
import sys
import threading
import tkinter as tk
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from tkinter import ttk
from typing import Any, NamedTuple
from unittest.mock import patch

from common.foxhunt.app import App as FoxHunt
from common.lines.app import App as Lines
from common.settings import SCALES
from common.ui.menus import Item, Menu
from common.ui.shell import Shell
from common.ui.theme.look import IMAGES

from .stage import Stage, staged

GAMES: dict[str, type[Shell]] = {"foxhunt": FoxHunt, "lines": Lines}

_PLAY_KEYS = ["Left", "Right", "Up", "Down", "space", "Return"]
_OTHER_KEYS = [
    *("Escape", "Tab", "Shift-Tab", "Pause", "BackSpace", "Home", "End", "Next", "Prior"),
    *(f"F{n}" for n in (1, 2, 3, 4, 6, 7, 8, 9)),
    *("Control-g", "Control-r", "Control-v", "Lock-P", "period", "minus", "bracketleft"),
    *"mpa0123459",
    *(f"Alt-{letter}" for letter in "abdeflnprsuy123"),
]
_TEXTS = ["", "7", "99", "0", "3.05", "builtin:2", "Лиса 🦊", "[exit] $x {", "\n\t", "-" * 500]
_CHECKPOINTS = 10
# Xft's cache of fonts and Tcl's pools waver by so much, and Tk loses a little for made-up keys.
_SLACK_MEGABYTES = 1.5
_BYTES_A_BLOCK = 95  # about the mean in Python's own pools, which it counts but does not weigh


def _threads() -> int:
    """How many there are, without the sound effects' two, which come and go with their switch."""
    return sum(thread.name != "effects" for thread in threading.enumerate())


class Holdings(NamedTuple):
    items: int
    images: int
    timers: int
    threads: int
    commands: int
    variables: int
    widgets: int


class Monkey:
    def __init__(self, stage: Stage[Any], seed: int) -> None:
        self._stage = stage
        self._random = Random(seed)
        self._held: list[str] = []
        self._other = tk.Toplevel(stage.root)  # to lose the focus to
        self._other.geometry("20x20+0+0")
        files = ["", IMAGES / "icons/lines-32.png", Path(__file__), IMAGES / "missing"]
        stage.root.tk.createcommand("tk_getOpenFile", lambda *_how: str(self._random.choice(files)))

    def warm_up(self) -> None:
        """Have Tk make the theme of every scale, which it keeps for good."""
        for scale in SCALES:
            self._stage.choose("&View", "&Scale", f"{scale}%")
            self._stage.tap("F1", "Escape")

    def play(self, events: int) -> None:
        actions = {self._key: 55, self._click: 36, self._type: 3, self._menu: 3, self._focus: 3}
        with patch("webbrowser.open", lambda _address: self._random.random() < 0.5):
            for action in self._random.choices(list(actions), list(actions.values()), k=events):
                action()
                self._stage.update()

    def holdings(self) -> Holdings:
        stage, app, tcl = self._stage, self._stage.app, self._stage.root.tk
        while self._held:
            stage.key("KeyRelease", self._held.pop())
        stage.wait(self._come_to_rest)
        for menu in app.menus():  # each is made when it first opens
            stage.find_in_menu(menu.label, next(item.label for item in menu.items if item))
        for choice in (("&Scale", "100%"), ("&Language", "English")):
            stage.choose("&View", *choice)
        stage.wait(lambda: stage.timers() == 0 and _threads() <= 2)
        gc.collect()
        canvas = app.board if app.name == "foxhunt" else app.screen
        # How many sprites are made depends on the game shown, but the cache goes with each build.
        sprites = len(app.look.images)
        return Holdings(
            len(canvas.find_withtag("!banner")),
            len(stage.root.image_names()) - sprites,
            stage.timers(),
            _threads(),
            sum(str(name)[0].isdigit() for name in tcl.splitlist(tcl.call("info", "commands"))),
            len(tcl.splitlist(tcl.call("info", "globals", "PY_VAR*"))),
            len(self._widgets(stage.root, shown_only=False)),
        )

    def _come_to_rest(self) -> bool:
        stage = self._stage
        stage.settle()
        if dialog := stage.app.dialog:
            stage.tap("Escape")
            assert stage.app.dialog is not dialog, f"Esc did not close {dialog.title}"
            return False
        stage.app.jukebox.stop()
        stage.tap("Escape")
        if stage.app.name == "foxhunt":  # an empty board
            stage.app.session.go_back()
            stage.app.deal()
        return True

    def _key(self) -> None:
        stage, random = self._stage, self._random
        if self._held and random.random() < 0.4:
            stage.key("KeyRelease", self._held.pop(random.randrange(len(self._held))))
            return
        key = random.choice(random.choice([_PLAY_KEYS, _PLAY_KEYS, _OTHER_KEYS]))
        if sys.platform == "win32" and key.startswith("Alt"):
            return  # it may open one of the system's menus, which waits for a real key
        stage.key("KeyPress", key)
        while "#bar" in stage.focused:  # a menu has opened, and one of its items is Exit
            stage.key("KeyPress", "Escape")
            stage.update()
        if key in _PLAY_KEYS and key not in self._held and random.random() < 0.2:
            self._held.append(key)
        else:
            stage.key("KeyRelease", key)

    def _click(self) -> None:
        """Anywhere that a real click could land: a dialog's own window bars the main one."""
        stage, random = self._stage, self._random
        widgets = self._widgets(self._front())
        largest = max(widgets, key=lambda w: isinstance(w, tk.Canvas) * w.winfo_width())
        widget = random.choice([largest, random.choice(widgets)])
        at = random.randrange(widget.winfo_width()), random.randrange(widget.winfo_height())
        stage.click(widget, at, button=random.choice([1, 1, 1, 1, 3]))

    def _type(self) -> None:
        if entries := [w for w in self._widgets(self._front()) if isinstance(w, ttk.Entry)]:
            self._stage.fill(self._random.choice(entries), self._random.choice(_TEXTS))

    def _menu(self) -> None:
        app = self._stage.app
        entry: Item | Menu = Menu("", app.menus())
        labels = []
        while isinstance(entry, Menu):
            entry = self._random.choice([item for item in entry.items if item])
            labels.append(entry.label)
        if entry.command != app.close:
            self._stage.choose(*labels)

    def _focus(self) -> None:
        self._other.focus_force()
        self._stage.update()
        self._stage.settle()

    def _front(self) -> tk.Misc:
        self._stage.settle()
        dialog = self._stage.app.dialog
        front: tk.Misc = dialog.canvas.winfo_toplevel() if dialog else self._stage.root
        return front

    def _widgets(self, parent: tk.Misc, shown_only: bool = True) -> list[tk.Misc]:
        children = [w for w in parent.children.values() if not isinstance(w, tk.Toplevel)]
        shown = [w for w in children if w.winfo_ismapped() or not shown_only]
        return [parent, *(w for child in shown for w in self._widgets(child, shown_only))]


class _Heap(ctypes.Structure):
    """glibc's mallinfo2."""

    _fields_ = (("figures", ctypes.c_size_t * 10),)


def _megabytes() -> tuple[float, float]:
    """In use, and resident. The second also counts what was freed and not given back."""
    libc = ctypes.CDLL(None) if sys.platform == "linux" else None
    if libc is None or not hasattr(libc, "mallinfo2"):
        return math.nan, math.nan
    libc.malloc_trim(0)
    libc.mallinfo2.restype = _Heap
    heap = libc.mallinfo2().figures
    mapped, allotted, pooled = heap[4], heap[7], sys.getallocatedblocks() * _BYTES_A_BLOCK
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return (mapped + allotted + pooled) / 2**20, pages * mmap.PAGESIZE / 2**20


def _stays_flat(name: str, events: int, seed: int) -> bool:
    """The first checkpoint is the mark: by then the modules and most fonts have been loaded."""
    counts, memory = [], []
    with TemporaryDirectory() as folder, staged(GAMES[name], Path(folder)) as stage:
        monkey = Monkey(stage, seed)
        monkey.warm_up()
        for checkpoint in range(1, _CHECKPOINTS + 1):
            monkey.play(events // _CHECKPOINTS)
            counts.append(monkey.holdings())
            in_use, resident = _megabytes()
            memory.append(in_use)
            figures = ", ".join(f"{n} {what}" for what, n in counts[-1]._asdict().items())
            done = checkpoint * (events // _CHECKPOINTS)
            print(f"{name} after {done}: {in_use:.2f} MB in use, {resident:.1f} resident")
            print(f"  {figures}", flush=True)
    return len(set(counts)) == 1 and not memory[-1] > memory[0] + _SLACK_MEGABYTES


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", default=list(GAMES), choices=list(GAMES))
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    grown = [name for name in given.games if not _stays_flat(name, given.events, given.seed)]
    print(f"Grew: {', '.join(grown)}" if grown else "Nothing grew.")
    return 1 if grown else 0


if __name__ == "__main__":
    sys.exit(main())
