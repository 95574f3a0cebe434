"""The strips round the board: counters above it, a headline below, and the status line."""

import tkinter as tk
from collections.abc import Sequence
from tkinter import ttk
from typing import NamedTuple

from ...locale.language import Language
from ...ui.theme.look import FACE, SELECTION, Look
from ...ui.widgets.button_row import Button as Button, ButtonRow
from ...ui.widgets.canvas_text import elide, wrap
from ...ui.widgets.counter import Counter, counter_size
from ..rules import Game
from .tiles import SELECTION_COLOURS

_STATUS_LINES = 2


class Count(NamedTuple):
    """What one counter shows. It has a selection's `colour` when a hint reasons from it."""

    caption: str
    value: int
    digits: int
    colour: int | None = None


def game_counts(_: Language, game: Game) -> list[Count]:
    return [
        Count(_("Moves"), game.moves, 3),
        Count(_("Score"), game.score, 6),
        Count(_("Foxes left"), game.left, 2),
    ]


class Counters(ttk.Frame):
    """A row of captioned counters, the first at the left and the last at the right."""

    def __init__(self, parent: tk.Misc, look: Look) -> None:
        super().__init__(parent, name="counters")
        self._look = look
        self._shown: Sequence[Count] = ()
        self.counters: list[Counter] = []
        self.captions: list[ttk.Label] = []

    def show(self, counts: Sequence[Count]) -> None:
        if [count.digits for count in counts] != [count.digits for count in self._shown]:
            self._make(counts)
            self._shown = [count._replace(caption="") for count in counts]
        for counter, label, count, old in zip(
            self.counters, self.captions, counts, self._shown, strict=True
        ):
            counter.show(count.value)
            if (count.caption, count.colour) != (old.caption, old.colour):
                ground = FACE if count.colour is None else SELECTION_COLOURS[count.colour]
                label.configure(text=count.caption, background=ground)
        self._shown = counts

    def _make(self, counts: Sequence[Count]) -> None:
        for widget in self.winfo_children():
            widget.destroy()
        self.columnconfigure(tuple(range(len(self.counters) or 1)), weight=0, uniform="")
        self.counters, self.captions = [], []
        for n, count in enumerate(counts):
            width, height = counter_size(self._look, count.digits)
            canvas = tk.Canvas(
                self, name=f"counter{n}", width=width, height=height, highlightthickness=0
            )
            self.counters.append(Counter(canvas, self._look, 0, 0, count.digits))
            self.captions.append(ttk.Label(self, name=f"label{n}"))
            side = "w" if n == 0 else "e" if n == len(counts) - 1 else ""
            self.captions[n].grid(row=0, column=n, sticky=side)
            canvas.grid(row=1, column=n, sticky=side)
            self.columnconfigure(n, weight=1, uniform="counters")


class Strip(ttk.Frame):
    """A headline under the board, and at its right such buttons as the moment needs."""

    def __init__(self, parent: tk.Misc, look: Look) -> None:
        super().__init__(
            parent, name="strip", height=look.font().metrics("linespace") + look.px(10)
        )
        self.pack_propagate(False)
        self._row = ButtonRow(self, look)
        self._row.pack(side="right", fill="y")
        self.headline = ttk.Label(
            self, name="headline", font=look.font(bold=True), foreground=SELECTION
        )
        self.headline.pack(side="left")

    @property
    def buttons(self) -> list[ttk.Button]:
        return self._row.buttons

    def show(self, headline: str, buttons: Sequence[Button] = ()) -> None:
        if self.headline["text"] != headline:
            self.headline.configure(text=headline)
        self._row.show(buttons)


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
