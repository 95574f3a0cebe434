"""A menu bar, built from plain data."""

import tkinter as tk
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from .look import BLACK, FACE, SELECTION, SHADOW, WHITE, Look
from .mnemonics import Shortcuts, mnemonic_key, split_mnemonic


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
        self._look = look
        self._opening = opening
        self._run = run
        self._ticks: dict[Item, tk.BooleanVar] = {}
        self.shortcuts = Shortcuts()
        for item in _items(menus):
            self.shortcuts.add(item.key, partial(self._choose, item))
        self.widget = self._build(look.root, "bar", menus)
        self.widget.configure(postcommand="")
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

    def _build(self, parent: tk.Misc, name: str, items: Sequence[Item | Menu | None]) -> tk.Menu:
        menu = tk.Menu(parent, name=name, tearoff=False, **self._style())
        menu.configure(postcommand=partial(self._refresh, menu, items))
        for index, item in enumerate(items):
            if item is None:
                menu.add_separator()
                continue
            label, place = split_mnemonic(item.label)
            options: dict[str, Any] = {"label": label} | (
                {"underline": place} if place >= 0 else {}
            )
            if isinstance(item, Menu):
                menu.add_cascade(menu=self._build(menu, f"menu{index}", item.items), **options)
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
        return menu

    def _style(self) -> dict[str, Any]:
        """Windows and macOS draw their own menus."""
        if not self._look.on_x11:
            return {}
        return {
            "font": self._look.font(),
            "background": FACE,
            "foreground": BLACK,
            "activebackground": SELECTION,
            "activeforeground": WHITE,
            "disabledforeground": SHADOW,
            "selectcolor": BLACK,
            "activeborderwidth": 0,
            "borderwidth": 2 * self._look.line,
        }

    def _refresh(self, menu: tk.Menu, items: Sequence[Item | Menu | None]) -> None:
        self._opening()
        for index, item in enumerate(items):
            if isinstance(item, Item):
                menu.entryconfigure(index, state="normal" if item.enabled() else "disabled")
                if item.checked:
                    self._ticks[item].set(item.checked())


def _items(entries: Sequence[Item | Menu | None]) -> Iterator[Item]:
    for entry in entries:
        if isinstance(entry, Menu):
            yield from _items(entry.items)
        elif entry:
            yield entry
