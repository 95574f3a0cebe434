"""A menu bar, built from plain data."""

import time
import tkinter as tk
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from ..locale.language import Language
from .keyboard.mnemonics import Shortcuts, labelled, mnemonic_key, split_mnemonic
from .keyboard.names import key_label, on_mac, on_windows
from .keyboard.windows_menu import open_menu
from .theme.look import BLACK, FACE, SELECTION, SHADOW, WHITE, Look


class Item(NamedTuple):
    """A command in a menu. `checked` and `enabled` are called each time the menu opens."""

    label: str
    command: Callable[[], object]
    keys: Sequence[str] = ()
    checked: Callable[[], bool] | None = None
    enabled: Callable[[], bool] = lambda: True
    radio: bool = False
    beside_dialogs: bool = False  # It works while a dialog is open, and leaves the dialog alone.

    @property
    def key(self) -> str:
        """The key that the menu shows."""
        return self.keys[0] if self.keys else ""


class Menu(NamedTuple):
    """A menu of the bar, or a submenu."""

    label: str
    items: Sequence["Item | Menu | None"]


Entries = Sequence[Item | Menu | None]  # None is a separator
_Path = tuple[int, ...]  # a menu's index in each of the menus above it

_ECHO_SECONDS = 0.25
_X11_COLOURS = {
    "background": FACE,
    "foreground": BLACK,
    "activeBackground": SELECTION,
    "activeForeground": WHITE,
    "disabledForeground": SHADOW,
    "selectColor": "#d05800",  # shows on both backgrounds
}


class MenuBar:
    """A window's menus. It calls `opening` before a menu shows, and `run` for a chosen item.

    Tk leaks a little for each menu destroyed, so each is made once, and relabelled as it opens.
    """

    def __init__(
        self, look: Look, opening: Callable[[], None], run: Callable[[Item], None]
    ) -> None:
        self._opening = opening
        self._run = run
        self._look = look
        self._entries: dict[_Path, Entries] = {}
        self._shapes: dict[_Path, list[str]] = {}  # the kinds of entry that each Tk menu has now
        self._ticks: dict[_Path, tk.BooleanVar] = {}
        self._echo: tuple[str, bool] | None = (
            None  # a key, and whether its repeat will be a key event
        )
        self._echo_until = 0.0
        self.shortcuts = Shortcuts()
        self.keys_beside_dialogs: set[str] = set()
        if look.on_x11:  # Windows and macOS draw their own
            for name, value in (_X11_COLOURS | {"font": look.font()}).items():
                look.root.option_add(f"*Menu.{name}", value)
        self.widget = tk.Menu(look.root, name="bar", tearoff=False)

    def show(self, look: Look, menus: Sequence[Menu]) -> None:
        """Later calls may change the look, the labels, the keys and the items themselves."""
        is_first = not self._entries
        self._look, self._entries = look, dict(_by_path(menus, ()))
        self.shortcuts, self.keys_beside_dialogs = Shortcuts(), set()
        for item in (
            e for entries in self._entries.values() for e in entries if isinstance(e, Item)
        ):
            for key in item.keys:
                self.shortcuts.add(key, partial(self._choose, item, by_key=True))
            if item.beside_dialogs:
                self.keys_beside_dialogs.update(item.keys)
        self._refresh(self.widget, ())
        if look.on_x11:
            self.widget.configure(borderwidth=0, activeborderwidth=look.px(2) - 2)
        if look.on_x11 or on_windows():
            for menu in menus:
                self.shortcuts.add(mnemonic_key(menu.label), partial(self._post, menu))
        if is_first:
            look.root.configure(menu=self.widget)

    def _post(self, menu: Menu) -> None:
        """Tk's own Alt+letter needs the menu's layout, and on Windows a Latin letter too."""
        if not self._look.root["menu"]:  # Pausing the game brings a hidden bar back.
            self._opening()
            self._look.root.update_idletasks()
        label, place = split_mnemonic(menu.label)
        if on_windows():
            open_menu(self._look.root, label[place].lower())
        else:
            self._look.root.tk.call("tk::TraverseToMenu", ".", label[place])

    def _choose(self, item: Item | Menu | None, by_key: bool = False) -> None:
        """A Mac's Tk may report one key twice: as a key, and as a choice in the menu."""
        if not isinstance(item, Item) or not item.enabled():
            return
        echo, self._echo = self._echo, None
        if echo == (item.key, by_key) and time.monotonic() < self._echo_until:
            return
        self._run(item)
        if on_mac() and item.key:
            self._echo, self._echo_until = (item.key, not by_key), time.monotonic() + _ECHO_SECONDS

    def _open(self, menu: tk.Menu, path: _Path) -> None:
        self._opening()
        self._refresh(menu, path)

    def _refresh(self, menu: tk.Menu, path: _Path) -> None:
        look, shape = self._look, [_kind(entry) for entry in self._entries[path]]
        is_empty = shape != self._shapes.get(path)
        if is_empty:
            menu.delete(0, "end")
            self._shapes[path] = shape
        if look.on_x11:
            menu.configure(font=look.font(), borderwidth=2 * look.line, activeborderwidth=0)
        for index, entry in enumerate(self._entries[path]):
            if is_empty:
                self._add(menu, path, index)
            if entry:
                menu.entryconfigure(index, **labelled(entry.label, "label"))
            if isinstance(entry, Item):
                state = "normal" if entry.enabled() else "disabled"
                menu.entryconfigure(index, state=state, accelerator=_accelerator(entry.key))
                if entry.checked:
                    self._ticks[(*path, index)].set(entry.checked())

    def _add(self, menu: tk.Menu, path: _Path, index: int) -> None:
        entry = self._entries[path][index]
        options: dict[str, Any] = {}
        if isinstance(entry, Menu):
            name = f"menu{index}"
            if name not in menu.children:
                submenu = tk.Menu(menu, name=name, tearoff=False)
                submenu.configure(postcommand=partial(self._open, submenu, (*path, index)))
            options["menu"] = menu.children[name]
        elif entry:
            options["command"] = lambda: self._choose(self._entries[path][index])
            if entry.checked:
                options["variable"] = self._ticks[(*path, index)] = tk.BooleanVar(menu)
            if entry.radio:
                options["value"] = 1
        getattr(menu, f"add_{_kind(entry)}")(**options)


def _accelerator(key: str) -> str:
    """A Mac's Tk reads this text, and draws the signs itself."""
    return key.replace("Ctrl+", "Command+") if on_mac() else key_label(Language("en"), key)


def _kind(entry: Item | Menu | None) -> str:
    """Tk's name for this kind of entry."""
    if isinstance(entry, Item):
        return "radiobutton" if entry.radio else "checkbutton" if entry.checked else "command"
    return "cascade" if entry else "separator"


def _by_path(entries: Entries, path: _Path) -> Iterator[tuple[_Path, Entries]]:
    yield path, entries
    for index, entry in enumerate(entries):
        if isinstance(entry, Menu):
            yield from _by_path(entry.items, (*path, index))
