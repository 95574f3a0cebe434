"""The row of tabs that leads to each part of the game."""

import tkinter as tk
from collections.abc import Callable, Collection

from ..locale.language import Language
from ..locale.message import Message
from ..ui.keyboard.events import Event
from ..ui.theme.look import BLACK, FACE, LIGHT, SHADOW, WHITE, Look, Rectangle, draw
from .keys import Tab

TAB_NAMES = {
    Tab.HUNT: Message("Hunt"),
    Tab.TODAY: Message("Today"),
    Tab.PUZZLES: Message("Puzzles"),
    Tab.DUEL: Message("Duel"),
}
_MARK, _MARK_EDGE = "#ff8000", "#803000"


class Tabs(tk.Canvas):
    """Tabs in the classic style. A dot marks each other tab on which a game is unfinished."""

    def __init__(
        self, parent: tk.Misc, look: Look, _: Language, clicked: Callable[[Tab], object]
    ) -> None:
        self._height = look.font().metrics("linespace") + look.px(10)
        super().__init__(
            parent, name="tabs", width=1, height=self._height, background=FACE, highlightthickness=0
        )
        self._look, self._clicked = look, clicked
        self._names = {tab: _(name) for tab, name in TAB_NAMES.items()}
        self.current = Tab.HUNT
        self.marked: Collection[Tab] = ()
        self.boxes: dict[Tab, Rectangle] = {}
        left = look.px(6)
        for tab, name in self._names.items():
            right = left + look.font().measure(name) + look.px(36)
            self.boxes[tab], left = (left, look.px(4), right, self._height - 2 * look.line), right
        self.bind("<Configure>", lambda _event: self._draw())
        self.bind("<ButtonRelease-1>", self._released)

    def show(self, current: Tab, marked: Collection[Tab]) -> None:
        if (current, marked) != (self.current, self.marked):
            self.current, self.marked = current, marked
            self._draw()

    def _draw(self) -> None:
        line, width, bottom = self._look.line, self.winfo_width(), self._height
        self.delete("all")
        draw(self, [((0, bottom - 2 * line, width, bottom - line), WHITE)])
        draw(self, [((0, bottom - line, width, bottom), LIGHT)])
        for tab in sorted(Tab, key=lambda tab: tab is self.current):
            self._draw_tab(tab)

    def _draw_tab(self, tab: Tab) -> None:
        look, line = self._look, self._look.line
        left, top, right, bottom = self.boxes[tab]
        if tab is self.current:  # It stands in front of its neighbours, and opens the line below.
            grown = look.px(2)
            left, top, right, bottom = left - grown, top - grown, right + grown, self._height
        strips = [
            ((left, top + line, right, bottom), FACE),
            ((left, top + 2 * line, left + line, bottom), WHITE),
            ((left + line, top + line, left + 2 * line, top + 2 * line), WHITE),
            ((left + 2 * line, top, right - 2 * line, top + line), WHITE),
            ((right - 2 * line, top + line, right - line, top + 2 * line), BLACK),
            ((right - 2 * line, top + 2 * line, right - line, bottom), SHADOW),
            ((right - line, top + 2 * line, right, bottom), BLACK),
        ]
        draw(self, strips)
        y = top + look.px(3) + look.font().metrics("linespace") // 2
        self.create_text(
            (left + right) // 2, y, text=self._names[tab], font=look.font(), fill=BLACK
        )
        x, radius = right - look.px(10), look.px(3)
        dot = self.create_oval(x - radius, y - radius, x + radius, y + radius, width=line)
        self.itemconfigure(dot, fill=_MARK, outline=_MARK_EDGE)
        self.itemconfigure(dot, state="normal" if tab in self.marked else "hidden")

    def _released(self, event: Event) -> None:
        for tab, (left, _top, right, _bottom) in self.boxes.items():
            if left <= event.x < right and 0 <= event.y < self._height:
                self._clicked(tab)
