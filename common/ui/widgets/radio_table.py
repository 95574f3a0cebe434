"""A group of radio buttons, each with a few figures beside it."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from tkinter import ttk

from ..keyboard.mnemonics import Shortcuts, labelled
from ..theme.look import Look
from ..theme.ttk_theme import use_theme


class RadioTable(ttk.Frame):
    """A table whose rows are radio buttons. The first of `headings` stands over them.

    A click only calls `choose`. The dot moves when `show` says that the choice was accepted.
    """

    def __init__(
        self,
        parent: tk.Misc,
        look: Look,
        shortcuts: Shortcuts,
        headings: Sequence[str],
        labels: Sequence[str],
        choose: Callable[[int], object],
    ) -> None:
        use_theme(look, for_dialogs=True)
        super().__init__(parent, name="choices", style="Status.TFrame", padding=look.px(5))
        self._choose = choose
        self._chosen = -1
        self._dot = tk.IntVar(self, self._chosen)
        self.buttons: list[ttk.Radiobutton] = []
        self.figures: list[list[ttk.Label]] = []
        for column, heading in enumerate(headings):
            self._cell(0, column).configure(text=heading, font=look.font(bold=True))
        for row, label in enumerate(labels):
            button = ttk.Radiobutton(self, name=f"choice{row}", variable=self._dot, value=row)
            button.configure(command=partial(self._picked, row), **labelled(label))
            button.grid(row=row + 1, column=0, sticky="w", pady=look.px(1))
            shortcuts.add_control(label, button)
            self.buttons.append(button)
            self.figures.append([self._cell(row + 1, n) for n in range(1, len(headings))])
        self.columnconfigure(0, weight=1)
        self.columnconfigure(tuple(range(1, len(headings))), pad=look.px(8))

    def show(self, chosen: int, figures: Sequence[Sequence[object]]) -> None:
        if chosen != self._chosen:
            self._chosen = chosen
            self._dot.set(chosen)
        for labels, values in zip(self.figures, figures, strict=True):
            for label, value in zip(labels, values, strict=True):
                if str(label["text"]) != str(value):
                    label.configure(text=str(value))

    def _cell(self, row: int, column: int) -> ttk.Label:
        label = ttk.Label(self, name=f"cell{row}-{column}")
        label.grid(row=row, column=column, sticky="e" if column else "w")
        return label

    def _picked(self, row: int) -> None:
        self._dot.set(self._chosen)
        self._choose(row)
