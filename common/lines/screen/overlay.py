"""A dialog inside the screen."""

import tkinter as tk
from collections.abc import Callable

from ...locale.language import Language
from ...ui.dialogs.base import Dialog
from ...ui.dialogs.controls import TAG
from ...ui.dialogs.layout import Piece
from ...ui.keyboard.events import Event
from ...ui.theme import glyphs
from ...ui.theme.look import FACE, RAISED, SELECTION, WHITE, WINDOW, copy, draw, mix
from ...ui.theme.translucency import veil
from ...ui.widgets.canvas_text import BACKING
from .canvas import Screen
from .layout import SCREEN

_TITLE_HEIGHT = 18
_PLATES_FROM = 30  # percent of transparency; below it the panel alone keeps text readable
_TITLE_END = "#1084d0"


class ScreenDialog(Dialog):
    """A translucent panel with a title bar, in the middle of the screen."""

    def __init__(self, screen: Screen, _: Language, closed: Callable[[], None]) -> None:
        look = screen.look
        super().__init__(screen, look, _, closed)
        self._screen = screen
        self.frame = self.piece(0, 0)
        self._panel_item = screen.create_image(0, 0, anchor="nw", tags=self.frame.tags)
        self._panel: tk.PhotoImage | None = None
        screen.dialog = self

    def mount(self, width: int, height: int) -> tuple[int, int]:
        look, frame = self.look, self.frame
        edge, bar = look.px(3), look.px(_TITLE_HEIGHT)
        frame.width, frame.height = width + 2 * edge, height + bar + 2 * edge
        draw(self.canvas, look.edges((0, 0, frame.width, frame.height), WINDOW), frame.tags)
        screen_width, screen_height = map(look.px, SCREEN)
        frame.put((screen_width - frame.width) // 2, (screen_height - frame.height) // 2, width)
        x, y = frame.x + edge, frame.y + edge
        self._title_bar(width, bar).put(x, y, width)
        cross, gap = self.image(glyphs.cross(look, RAISED)), look.px(2)
        cross.put(x + width - cross.width - gap, y + gap, cross.width)
        self.clickable.append((cross, self.discard))
        self.draw_panel()
        return x, y + bar

    def draw_panel(self) -> None:
        """Only the backdrop shows through the panel, and never the text or chips in front of it."""
        transparency, frame = self._screen.appearance.dialogs, self.frame
        if frame.width:
            backdrop = self._screen.backdrop
            left, top = max(frame.x, 0), max(frame.y, 0)
            right = min(left + frame.width, backdrop.width())
            bottom = min(top + frame.height, backdrop.height())
            self._panel = panel = self.look.blank(frame.width, frame.height)
            copy(backdrop, panel, "-from", left, top, right, bottom)
            sheet = veil(self.canvas, FACE, transparency, frame.width, 1)
            copy(sheet, panel, "-to", 0, 0, frame.width, frame.height)
            self.canvas.itemconfigure(self._panel_item, image=self._panel)
            state = "normal" if transparency >= _PLATES_FROM else "hidden"
            self.canvas.itemconfigure(f"{TAG} && {BACKING}", state=state)

    def click(self, event: Event) -> None:
        if self.frame.holds(event.x, event.y):
            super().click(event)
        else:
            self.discard()

    def erase(self) -> None:
        self.canvas.focus_set()  # or else the screen would seem to lose the focus, and pause
        super().erase()
        self._screen.dialog = self._panel = None

    def _title_bar(self, width: int, height: int) -> Piece:
        look = self.look
        row, image = look.blank(width, 1), look.blank(width, height)
        row.put([[mix(SELECTION, _TITLE_END, x / width) for x in range(width)]])
        copy(row, image, "-to", 0, 0, width, height)
        bar, font = self.image(image), look.font(bold=True)
        self.canvas.create_text(
            look.px(4),
            height // 2,
            text=self.title,
            anchor="w",
            font=font,
            fill=WHITE,
            tags=bar.tags,
        )
        return bar
