"""The strips round the board: counters above it, a headline below, and the status line."""

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk

from ...locale.language import Language
from ...ui.theme.look import FACE, SELECTION, Look
from ...ui.widgets.canvas_text import elide, wrap
from ...ui.widgets.counter import Counter, counter_size
from ..rules import Game

_STATUS_LINES = 2


class Counters(ttk.Frame):
    def __init__(self, parent: tk.Misc, look: Look, _: Language) -> None:
        super().__init__(parent, name="counters")
        self.counters = []
        for n, (text, digits) in enumerate(
            ((_("Moves"), 3), (_("Score"), 6), (_("Foxes left"), 2))
        ):
            width, height = counter_size(look, digits)
            canvas = tk.Canvas(
                self, name=f"counter{n}", width=width, height=height, highlightthickness=0
            )
            self.counters.append(Counter(canvas, look, 0, 0, digits))
            side = ("w", "", "e")[n]
            ttk.Label(self, name=f"label{n}", text=text).grid(row=0, column=n, sticky=side)
            canvas.grid(row=1, column=n, sticky=side)
            self.columnconfigure(n, weight=1, uniform="counters")

    def show(self, game: Game) -> None:
        for counter, value in zip(self.counters, (game.moves, game.score, game.left), strict=True):
            counter.show(value)


class Strip(ttk.Frame):
    """A headline under the board, and at its right such buttons as the moment needs."""

    def __init__(self, parent: tk.Misc, look: Look) -> None:
        super().__init__(
            parent, name="strip", height=look.font().metrics("linespace") + look.px(10)
        )
        self.pack_propagate(False)
        self._look = look
        self._labels: list[str] = []
        self.buttons: list[ttk.Button] = []
        self.headline = ttk.Label(
            self, name="headline", font=look.font(bold=True), foreground=SELECTION
        )
        self.headline.pack(side="left")

    def show(self, headline: str, buttons: Sequence[tuple[str, Callable[[], object]]] = ()) -> None:
        if self.headline["text"] != headline:
            self.headline.configure(text=headline)
        if (labels := [label for label, _command in buttons]) == self._labels:
            return
        for button in self.buttons:
            button.destroy()
        self._labels = labels
        self.buttons = [
            ttk.Button(self, name=f"button{n}", text=label, command=command, takefocus=False)
            for n, (label, command) in enumerate(buttons)
        ]
        for button in reversed(self.buttons):
            button.pack(side="right", fill="y", padx=(self._look.px(3), 0))


class Status(ttk.Frame):
    """Two lines for what has just happened, and a corner for what kind of game this is."""

    def __init__(self, parent: tk.Misc, look: Look, widest_note: str) -> None:
        super().__init__(parent, name="status")
        self._font, self._inset = look.font(), look.px(4)
        self.text = self.note = ""
        height = _STATUS_LINES * self._font.metrics("linespace") + look.px(2)
        self._note_width = max(map(self._font.measure, widest_note.split("\n"))) + look.px(8)
        self._panes = []
        for name, width in (("text", 1), ("note", self._note_width + 2 * self._inset)):
            frame = ttk.Frame(self, name=name, style="Status.TFrame", padding=look.line)
            pane = tk.Canvas(
                frame,
                name="pane",
                width=width,
                height=height,
                background=FACE,
                highlightthickness=0,
            )
            pane.create_text(self._inset, look.px(1), anchor="nw", font=self._font, fill="black")
            pane.pack(fill="x")
            wide = name == "text"
            frame.pack(side="left", fill="x", expand=wide, padx=(0, look.px(2) * wide))
            self._panes.append(pane)
        self._panes[0].bind("<Configure>", lambda _event: self._draw_text())

    def show(self, text: str, note: str) -> None:
        if text != self.text:
            self.text = text
            self._draw_text()
        if note != self.note:
            self.note = note
            lines = [elide(line, self._font, self._note_width) for line in note.split("\n")]
            self._panes[1].itemconfigure("all", text="\n".join(lines))

    def _draw_text(self) -> None:
        if (width := self._panes[0].winfo_width() - 2 * self._inset) > 0:
            lines = wrap(self.text, self._font, width, _STATUS_LINES)
            self._panes[0].itemconfigure("all", text="\n".join(lines))
