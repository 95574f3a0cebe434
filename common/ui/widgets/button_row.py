"""A row of buttons that follows a changing list of labels and commands."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from tkinter import ttk

from ..keyboard.mnemonics import Shortcuts, labelled, mnemonic_key
from ..theme.look import Look

# A translated label and its command. A button whose command is None is greyed.
Button = tuple[str, Callable[[], object] | None]


class ButtonRow(ttk.Frame):
    """The buttons share the row's width: equally if `equal`, or else according to their labels.

    With `shortcuts`, the buttons are controls of a panel: Tab reaches them, and so does Alt with
    a label's underlined letter. Without, they leave the keyboard where it is. `before` is called
    ahead of any command.
    """

    def __init__(
        self,
        parent: tk.Misc,
        look: Look,
        shortcuts: Shortcuts | None = None,
        before: Callable[[], object] = lambda: None,
        equal: bool = False,
        name: str = "buttons",
    ) -> None:
        super().__init__(parent, name=name)
        self.buttons: list[ttk.Button] = []
        self._look, self._shortcuts, self._before, self._equal = look, shortcuts, before, equal
        self._offered: Sequence[Button] = ()
        self.rowconfigure(0, weight=1)

    def show(self, buttons: Sequence[Button]) -> None:
        """The widgets stay while their labels do, since this may come in the middle of a click."""
        old, self._offered = self._offered, buttons
        if [label for label, _ in buttons] != [label for label, _ in old]:
            self._make()
        for button, (_, command) in zip(self.buttons, buttons, strict=True):
            if button.instate(["disabled"]) != (command is None):
                button.state(["!disabled" if command else "disabled"])

    def _make(self) -> None:
        for n, button in enumerate(self.buttons):
            button.destroy()
            self.columnconfigure(n, weight=0, uniform="")
        self.buttons = []
        self.configure(width=1)  # A frame that has lost its last child would keep its size.
        for n, (label, _) in enumerate(self._offered):
            button = ttk.Button(
                self,
                name=f"button{n}",
                command=partial(self._press, label),
                **labelled(label),
            )
            button.grid(row=0, column=n, sticky="nsew", padx=(self._look.px(3) if n else 0, 0))
            self.columnconfigure(n, weight=1, uniform="equal" if self._equal else "")
            self.buttons.append(button)
            if self._shortcuts is None:
                button.configure(takefocus=False)
            elif key := mnemonic_key(label):
                self._shortcuts[key] = partial(self._press, label)

    def _press(self, label: str) -> None:
        if command := dict(self._offered).get(label):
            self._before()
            command()
