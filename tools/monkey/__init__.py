"""Random keys, clicks, drags, menu choices and changes of focus in a game's real window."""

import gc
import sys
import threading
import tkinter as tk
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages
from random import Random
from tkinter import ttk
from typing import Any, NamedTuple
from unittest.mock import patch

import common
from common.foxhunt.app import App as FoxHunt
from common.lines.app import App as Lines
from common.lines.solo.demo_mode import Demonstration
from common.settings import SCALES
from common.ui.keyboard.table import WindowAction
from common.ui.menus import Entries, Item, Menu
from common.ui.shell import Shell
from common.ui.theme.look import IMAGES
from common.ui.widgets.canvas_text import BACKING

from ..sample import SAMPLE
from ..stage import Stage
from . import reach
from .errands import FoxHuntErrands, LinesErrands, close_dialogs

GAMES: dict[str, type[Shell]] = {"foxhunt": FoxHunt, "lines": Lines}

_PLAY_KEYS = ["Left", "Right", "Up", "Down", "space", "Return"]
_OTHER_KEYS = [
    *("Escape", "Tab", "Shift-Tab", "Pause", "BackSpace", "Home", "End", "Next", "Prior"),
    *(f"F{n}" for n in (1, 2, 3, 3, 4, 6, 7, 8, 9, 11, 12)),
    *(f"Control-{key}" for key in (*"grvzzyps", "Left", "Right", "Up", "Down")),
    *("Lock-P", "period", "comma", "minus", "bracketleft", "KP_4", "KP_6", "Alt-Return"),
    *"mxpwasdqezjlki0123459",
    *(f"Alt-{letter}" for letter in "abcdefhlnprsuwyz123"),
]
_TEXTS = ["", "7", "99", "0", "3.05", "builtin:2", "Лиса 🦊", "[exit] $x {", "\n\t", "-" * 500]
# Leaving a mode wipes its canvas, so growth within a mode shows only against a ceiling.
_MOST_ITEMS = 1000


def _menu_items(entries: Entries, *above: str) -> Iterator[tuple[tuple[str, ...], Item]]:
    """Each with the labels on the way to it."""
    for entry in entries:
        if isinstance(entry, Menu):
            yield from _menu_items(entry.items, *above, entry.label)
        elif entry:
            yield (*above, entry.label), entry


class Holdings(NamedTuple):
    """What a window holds. A new scale makes its canvases anew, so items are counted twice."""

    worn_items: int  # on the canvases that have been played on
    items: int
    images: int
    timers: int
    threads: int
    commands: int
    variables: int
    widgets: int


class Monkey:
    """A player who acts at random. `reached` counts the modes and dialogs that it has come to."""

    def __init__(self, stage: Stage[Any], seed: int) -> None:
        self.reached: Counter[str] = Counter()
        self.most_items = 0  # on the canvases, in any mode at rest
        self._stage = stage
        self._random = random = Random(seed)
        self._held: list[str] = []
        self._menu_deck: list[int] = []
        self._mode: object = None
        self._old_threads = set(threading.enumerate())
        errands = FoxHuntErrands if stage.app.name == "foxhunt" else LinesErrands
        self._errands = errands(stage, random, self._look_around)
        self._other = tk.Toplevel(stage.root)  # to lose the focus to
        self._other.geometry("20x20+0+0")
        folder = stage.app.store.folder
        opened = [IMAGES / "icons/lines-32.png", Path(__file__), IMAGES / "missing"]
        opened += [SAMPLE / "records.dat", *sorted(SAMPLE.glob("replays/*"))]
        saved = [folder / name for name in ("copy.replay", "replays/last-game.replay", "no/such")]
        for command, files in (("tk_getOpenFile", opened), ("tk_getSaveFile", saved)):
            self._stand_in_for_chooser(command, ["", *map(str, files)])

    def missed(self) -> set[str]:
        wanted = reach.everything(self._stage.app.name) | self._errands.moments().keys()
        return wanted - set(+self.reached)

    def warm_up(self) -> None:
        """Have Tk make the theme of every scale, which it keeps for good, and enter every mode."""
        with self._watching():
            close_dialogs(self._stage)
            for scale in SCALES:
                self._stage.choose("&View", "&Scale", f"{scale}%")
                self._errands.use_the_whole_theme()
            self._stage.choose("&View", "&Scale", "100%")
            for errand in self._errands.each():
                self._run(errand)

    def fill_caches(self) -> None:
        """Load every module, and the fonts of every mode at every scale, which stay for good."""
        for module in walk_packages(common.__path__, "common."):
            if module.name.startswith((f"common.{self._stage.app.name}.", "common.ui.dialogs.")):
                import_module(module.name)
        with self._watching():
            for scale in reversed(SCALES):
                close_dialogs(self._stage)
                self._stage.choose("&View", "&Scale", f"{scale}%")
                for errand in self._errands.each():
                    self._run(errand)

    def play(self, events: int) -> None:
        actions = {self._key: 54, self._click: 30, self._drag: 6, self._type: 3, self._menu: 3}
        actions |= {self._focus: 2, self._errand: 1, self._rest: 1}
        with self._watching():
            for action in self._random.choices(list(actions), list(actions.values()), k=events):
                action()
                self._stage.update()
                self._look_around()

    def holdings(self) -> Holdings:
        stage, app, tcl = self._stage, self._stage.app, self._stage.root.tk
        self._let_go()
        self._errands.go_home()
        self._rest()
        self._errands.draw_everything()
        self._errands.go_home()
        self._rest()
        worn_items = self._items()
        if app.size.is_full_screen:
            stage.tap("F11")
            stage.wait(lambda: not app.size.is_switching)
        for labels, _item in _menu_items(app.menus()):  # Each menu is made when it first opens.
            stage.find_in_menu(*labels)
        for choice in (("&Scale", "100%"), ("&Language", "English")):
            stage.choose("&View", *choice)
        stage.wait(lambda: stage.timers() == 0 and not self._new_threads())
        gc.collect()
        # How many sprites are made depends on the game shown, but the cache goes with each build.
        sprites = len(app.look.images)
        return Holdings(
            worn_items,
            self._items(),
            len(stage.root.image_names()) - sprites,
            stage.timers(),
            self._new_threads(),
            sum(str(name)[0].isdigit() for name in tcl.splitlist(tcl.call("info", "commands"))),
            len(tcl.splitlist(tcl.call("info", "globals", "PY_VAR*"))),
            len(self._widgets(stage.root, shown_only=False)),
        )

    def _new_threads(self) -> int:
        """The sound effects' two are not counted, since they come and go with their switch.

        Nor are an earlier window's: under Wine, a child killed as it starts leaves its pipe open.
        """
        return sum("effects" not in t.name for t in set(threading.enumerate()) - self._old_threads)

    @contextmanager
    def _watching(self) -> Iterator[None]:
        browser = patch("webbrowser.open", lambda _address: self._random.random() < 0.5)
        with browser, reach.noting_dialogs(self.reached):
            yield

    def _stand_in_for_chooser(self, command: str, answers: list[str]) -> None:
        def choose(*options: str) -> str:
            answer = self._random.choice(answers)
            return f"{{{answer}}}" if answer and "-multiple" in options else answer

        self._stage.root.tk.createcommand(command, choose)

    def _look_around(self) -> None:
        """The first visit to a mode is always used to see that it can wait without a timer."""
        app = self._stage.app
        mode, name = app.mode, type(app.mode).__name__
        if app.size.is_full_screen:
            self.reached[reach.FULL_SCREEN] += 1
        for moment, is_on_view in self._errands.moments().items():
            self.reached[moment] += is_on_view
        if mode is not self._mode:
            self._mode = mode
            self.reached[reach.mode(name)] += 1
        if not app.dialog and not self.reached[reach.rest(name)]:
            self._rest()

    def _rest(self) -> None:
        """Look away from the game, with the music off, until its last timer has stopped."""
        stage, app = self._stage, self._stage.app
        if isinstance(app.mode, Demonstration):
            return
        self._let_go()
        app.jukebox.stop()
        self._focus()

        def is_still() -> bool:
            if app.name == "lines":  # There a dialog may be waiting for its turn behind another.
                close_dialogs(stage)
                app.focus_lost()
            return not stage.timers()

        try:
            stage.wait(is_still, 60)
        except AssertionError as error:
            timers = stage.root.tk.eval("lmap timer [after info] {after info $timer}")
            raise AssertionError(f"{type(app.mode).__name__} waits with {timers}") from error
        self.reached[reach.rest(type(app.mode).__name__)] += 1
        self.most_items = max(self.most_items, self._items("all"))
        assert self.most_items <= _MOST_ITEMS, f"{type(app.mode).__name__} heaps up canvas items"

    def _let_go(self) -> None:
        while self._held:
            self._stage.key("KeyRelease", self._held.pop())

    def _items(self, tags: str = f"!banner && !{BACKING}") -> int:
        """By default without banners, and the captions' edges that are drawn when first needed."""
        widgets = self._widgets(self._stage.root, shown_only=False)
        return sum(len(w.find_withtag(tags)) for w in widgets if isinstance(w, tk.Canvas))

    def _errand(self) -> None:
        self._run(self._random.choice(self._errands.each()))

    def _run(self, errand: Callable[[], None]) -> None:
        self._let_go()
        close_dialogs(self._stage)
        errand()
        self._stage.update()
        self._look_around()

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
        widget = self._widget()
        self._stage.click(widget, self._point(widget), self._random.choice([1, 1, 1, 1, 1, 2, 3]))

    def _drag(self) -> None:
        """With either button, and perhaps past the widget's edge or with a key on the way."""
        widget, random = self._widget(), self._random
        button = random.choice([1, 3, 3])
        moves = [f"B{button}-Motion"] * random.randrange(1, 5)
        press = random.choice(["", "", "", "Shift-", "Control-"]) + f"ButtonPress-{button}"
        for event in ("Motion", press, *moves, f"ButtonRelease-{button}", "Leave"):
            if widget.winfo_exists() and not isinstance(widget, ttk.Combobox):
                x, y = self._point(widget)
                widget.event_generate(f"<{event}>", x=x + random.randrange(-20, 20), y=y)
                if random.random() < 0.05:
                    self._key()
        self._stage.settle()

    def _widget(self) -> tk.Misc:
        """Any that a real click could land on: a dialog's own window bars the main one."""
        widgets = self._widgets(self._front())
        largest = max(widgets, key=lambda w: isinstance(w, tk.Canvas) * w.winfo_width())
        return self._random.choice([largest, self._random.choice(widgets)])

    def _point(self, widget: tk.Misc) -> tuple[int, int]:
        random = self._random
        return random.randrange(widget.winfo_width()), random.randrange(widget.winfo_height())

    def _type(self) -> None:
        if entries := [w for w in self._widgets(self._front()) if isinstance(w, ttk.Entry)]:
            self._stage.fill(self._random.choice(entries), self._random.choice(_TEXTS))

    def _menu(self) -> None:
        """The items are dealt like cards, so that one deep in the menus has its turn too."""
        app = self._stage.app
        items = list(_menu_items(app.menus()))
        self._menu_deck = self._menu_deck or self._random.sample(range(len(items)), len(items))
        labels, item = items[self._menu_deck.pop() % len(items)]
        if item.keys != app.keys[WindowAction.EXIT]:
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
