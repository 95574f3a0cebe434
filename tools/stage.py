"""A game's real window in this process, and a player's hands to work it.

The screenshots, the benchmarks and the tests all drive the games through this.
"""

import gc
import time
import tkinter as tk
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tkinter import ttk
from typing import Any, Generic, TypeVar

from common.launch import SETTINGS
from common.merge_rules import merge_rules, upgrade
from common.startup.flags import Flags
from common.storage.store import Store
from common.ui.dialogs.base import Dialog
from common.ui.display import close_display, open_display
from common.ui.shell import Shell, prepare_window

A = TypeVar("A", bound=Shell)
W = TypeVar("W", bound=tk.Misc)

# Tcl's flags for handling only an event that is already there, and for the kinds to handle.
_DONT_WAIT, _TIMERS, _ALL_BUT_TIMERS = 2, 16, 4 | 8 | 32


class Stage(Generic[A]):
    """Labels are given in English, as in the source, whatever language the window speaks."""

    def __init__(self, app: A) -> None:
        self.app = app
        self.root = app.root
        self.errors: list[BaseException] = []
        self.closed = False
        self.root.bind("<Destroy>", self._destroyed, add=True)

    def catch_errors(self) -> None:
        """Raise a callback's error from `update`, where the game would show it and go on."""
        self.root.report_callback_exception = lambda _kind, error, _trace: self.errors.append(error)
        self.root.tk.createcommand("bgerror", lambda text: self.errors.append(tk.TclError(text)))

    @property
    def dialog(self) -> Dialog:
        assert self.app.dialog, "no dialog is open"
        return self.app.dialog

    @property
    def focused(self) -> str:
        """Tk's name of the widget that has the keyboard, which may be one of Tk's own."""
        return str(self.root.tk.call("focus"))

    def update(self) -> None:
        """Handle what waits, and raise any error that a callback had."""
        deadline, kinds = time.monotonic() + 0.5, _DONT_WAIT
        if getattr(getattr(self.app, "mode", None), "running", False) and not self.closed:
            # On a slow machine the frames of a running game never end, and a tap would last long
            # enough to repeat. So the timers get one turn.
            self.root.tk.dooneevent(_DONT_WAIT | _TIMERS)
            kinds |= _ALL_BUT_TIMERS
        while not self.closed and time.monotonic() < deadline:
            self.root.winfo_pointerx()  # so that the display's answers have come
            if not self.root.tk.dooneevent(kinds):
                break
            while self.root.tk.dooneevent(kinds) and time.monotonic() < deadline:
                pass
        if self.errors:
            raise self.errors.pop(0)

    def wait(self, condition: Callable[[], object], seconds: float = 30) -> None:
        deadline = time.monotonic() + seconds
        self.update()
        while not condition():
            assert time.monotonic() < deadline, f"still not so after {seconds} s"
            time.sleep(0.002)
            self.update()

    def settle(self) -> None:
        """Wait until the window or its dialog is on the screen and has the keyboard."""

        def ready() -> bool:
            if self.closed:
                return True
            window = (self.app.dialog.canvas if self.app.dialog else self.root).winfo_toplevel()
            focused = self.focused
            if focused and str(self.root.tk.call("winfo", "toplevel", focused)) == str(window):
                return not self.app.dialog or focused not in (str(window), str(self.dialog.canvas))
            if window.winfo_viewable():
                (window.focus_lastfor() or window).focus_force()
            return False

        self.wait(ready)

    def key(self, event: str, key: str) -> None:
        """One "KeyPress" or "KeyRelease" of a key named as in bindings: "Control-g"."""
        if not self.closed:
            *modifiers, keysym = key.split("-")
            sequence = "-".join([*modifiers, event, keysym])
            self.root.tk.call("event", "generate", self.focused or ".", f"<{sequence}>")

    def tap(self, *keys: str) -> None:
        for key in keys:
            self.key("KeyPress", key)
            self.settle()
            self.key("KeyRelease", key)
            self.update()

    def fill(self, entry: ttk.Entry, text: str) -> None:
        """Replace a field's text."""
        entry.focus_set()
        entry.delete(0, "end")
        entry.insert(0, text)
        self.update()

    def click(self, widget: tk.Misc, at: tuple[int, int] | None = None, button: int = 1) -> None:
        x, y = at or (widget.winfo_width() // 2, widget.winfo_height() // 2)
        for event in ("Enter", f"ButtonPress-{button}", f"ButtonRelease-{button}", "Leave"):
            if not self.closed and widget.winfo_exists():
                widget.event_generate(f"<{event}>", x=x, y=y)
        self.settle()

    def click_item(self, canvas: tk.Canvas, item: int | str) -> None:
        left, top, right, bottom = canvas.bbox(item)
        self.click(canvas, ((left + right) // 2, (top + bottom) // 2))

    def click_text(self, label: str) -> None:
        """Click a button or a caption in the dialog."""
        text, canvas = self.app.language(label).replace("&", ""), self.dialog.canvas
        for widget in self.dialog.widgets:
            if isinstance(widget, ttk.Button | ttk.Radiobutton) and widget["text"] == text:
                return self.click(widget)
        return self.click_item(canvas, next(n for n, t in self.texts().items() if t == text))

    def controls(self, kind: type[W]) -> list[W]:
        """The dialog's widgets of exactly this class, in their tab order."""
        return [w for w in self.dialog.widgets if isinstance(w, kind) and w.__class__ is kind]

    def texts(self) -> dict[int, str]:
        """The dialog's text items."""
        canvas = self.dialog.canvas
        items = (n for n in canvas.find_withtag("dialog") if str(canvas.type(n)) == "text")
        return {n: str(canvas.tk.call(canvas, "itemcget", n, "-text")) for n in items}

    def words(self) -> str:
        """All that the dialog says, on one line."""
        return " ".join(" ".join(self.texts().values()).split())

    def find_in_menu(self, *labels: str) -> tuple[tk.Menu, int]:
        """Open the menus on the way to an item."""
        menu = self.app.menu_bar.widget
        for depth, label in enumerate(labels, 1):
            text = self.app.language(label).replace("&", "")
            index = next(
                n
                for n in range((menu.index("end") or 0) + 1)
                if menu.type(n) != "separator" and menu.entrycget(n, "label") == text
            )
            if depth < len(labels):
                menu = menu.nametowidget(menu.entrycget(index, "menu"))
                menu.tk.eval(str(menu["postcommand"]))
        return menu, index

    def choose(self, *labels: str) -> None:
        menu, index = self.find_in_menu(*labels)
        menu.invoke(index)
        self.settle()

    def timers(self) -> int:
        return len(self.root.tk.splitlist(self.root.tk.call("after", "info")))

    def quit(self) -> None:
        """Close the window by its close button, and wait for the last save."""
        self.root.tk.eval(self.root.protocol("WM_DELETE_WINDOW"))
        self.update()
        self.app.store.close()

    def _destroyed(self, event: "tk.Event[tk.Misc]") -> None:
        self.closed = self.closed or event.widget is self.root


@contextmanager
def staged(
    game: type[A],
    folder: Path,
    /,
    catch_errors: bool = True,
    offer_name: bool = False,
    **flags: Any,
) -> Iterator[Stage[A]]:
    """Open a game on a data folder, and close it as a player would."""
    gc.collect()  # what earlier windows have left
    root = open_display(game.name)
    store = Store(folder, SETTINGS, game=game.name, rules=merge_rules, upgrade=upgrade)
    stage = None
    try:
        given = Flags(**flags)
        make: Callable[..., A] = game
        stage = Stage(make(prepare_window(root, game.name, store, given), store, given))
        stage.app.may_offer_name &= offer_name
        stage.app.open()
        if catch_errors:
            stage.catch_errors()
        stage.settle()
        yield stage
        stage.update()
    finally:
        if stage and not stage.closed:
            stage.app.close()
        close_display(root)
        store.close()
