"""A menu bar, built from plain data."""

import tkinter as tk
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from .look import BLACK, FACE, SELECTION, SHADOW, WHITE, Look
from .mnemonics import Shortcuts, labelled, mnemonic_key, split_mnemonic


class Item(NamedTuple):
    """`checked` and `enabled` are asked each time that the menu opens."""

    label: str
    command: Callable[[], object]
    key: str = ""
    checked: Callable[[], bool] | None = None
    enabled: Callable[[], bool] = lambda: True
    radio: bool = False


class Menu(NamedTuple):
    label: str
    items: Sequence["Item | Menu | None"]  # None is a separator


class MenuBar:
    """Calls `opening` before any menu shows, and has `run` carry out every command."""

    def __init__(
        self,
        look: Look,
        menus: Sequence[Menu],
        opening: Callable[[], None],
        run: Callable[[Callable[[], object]], None],
    ) -> None:
        self._opening = opening
        self._run = run
        self._ticks: dict[Item, tk.BooleanVar] = {}
        self.shortcuts = Shortcuts()
        for item in _items(menus):
            self.shortcuts.add(item.key, partial(self._choose, item))
        if look.on_x11:
            _style_menus(look)
        self.widget = tk.Menu(look.root, name="bar", tearoff=False)
        self._fill(self.widget, menus)
        if look.on_x11:
            self.widget.configure(borderwidth=0, activeborderwidth=look.px(2) - 2)
            # Tk's own Alt+letter fails when the layout is not the menu's language.
            for menu in menus:
                label, place = split_mnemonic(menu.label)
                post = partial(look.root.tk.call, "tk::TraverseToMenu", ".", label[place])
                self.shortcuts.add(mnemonic_key(menu.label), post)
        look.root.configure(menu=self.widget)

    def _choose(self, item: Item) -> None:
        if item.enabled():
            self._run(item.command)

    def _submenu(self, parent: tk.Menu, index: int, items: Sequence[Item | Menu | None]) -> tk.Menu:
        """Empty until it first opens, which spares the launch its making."""
        menu = tk.Menu(parent, name=f"menu{index}", tearoff=False)
        menu.configure(postcommand=partial(self._refresh, menu, items))
        return menu

    def _fill(self, menu: tk.Menu, items: Sequence[Item | Menu | None]) -> None:
        for index, item in enumerate(items):
            if item is None:
                menu.add_separator()
                continue
            options = labelled(item.label, "label")
            if isinstance(item, Menu):
                menu.add_cascade(menu=self._submenu(menu, index, item.items), **options)
                continue
            options |= {"command": partial(self._choose, item), "accelerator": item.key}
            if item.checked is None:
                menu.add_command(**options)
                continue
            options["variable"] = self._ticks[item] = tk.BooleanVar(menu)
            if item.radio:
                menu.add_radiobutton(value=1, **options)
            else:
                menu.add_checkbutton(**options)

    def _refresh(self, menu: tk.Menu, items: Sequence[Item | Menu | None]) -> None:
        self._opening()
        if menu.index("end") is None:
            self._fill(menu, items)
        for index, item in enumerate(items):
            if isinstance(item, Item):
                menu.entryconfigure(index, state="normal" if item.enabled() else "disabled")
                if item.checked:
                    self._ticks[item].set(item.checked())


def _style_menus(look: Look) -> None:
    """Windows and macOS draw their own. Set as defaults, or each menu would load Tk's font too."""
    defaults = {
        "font": look.font(),
        "background": FACE,
        "foreground": BLACK,
        "activeBackground": SELECTION,
        "activeForeground": WHITE,
        "disabledForeground": SHADOW,
        "selectColor": "#d05800",  # shows on both backgrounds
        "activeBorderWidth": 0,
        "borderWidth": 2 * look.line,
    }
    for name, value in defaults.items():
        look.root.option_add(f"*Menu.{name}", value)


def _items(entries: Sequence[Item | Menu | None]) -> Iterator[Item]:
    for entry in entries:
        if isinstance(entry, Menu):
            yield from _items(entry.items)
        elif entry:
            yield entry
