"""The 600×450 screen: backdrop, field and boards on one canvas."""

import tkinter as tk
from typing import Protocol

from ...locale.language import Language
from ...ui.jukebox import Jukebox
from ...ui.keyboard.events import Event
from ...ui.keyboard.table import KeyTable
from ...ui.keyboard.wheel import bind_wheel
from ...ui.theme.look import BLACK, Look
from ..rules import Game
from .backdrop import Appearance, backdrop
from .field import Field
from .layout import SCREEN
from .side_boards import MusicBoard, NextBoard, ScoreBoard


class Overlay(Protocol):
    """What lies over the screen and takes the mouse while it is there: a dialog."""

    def wheel(self, event: Event) -> None: ...

    def click(self, event: Event) -> None: ...

    def draw_panel(self) -> None: ...


class Screen(tk.Canvas):
    def __init__(self, look: Look, _: Language, jukebox: Jukebox, keys: KeyTable) -> None:
        width, height = map(look.px, SCREEN)
        super().__init__(
            look.root,
            name="game",
            width=width,
            height=height,
            background=BLACK,
            highlightthickness=0,
            takefocus=False,
        )
        self.look = look
        self.dialog: Overlay | None = None
        self._backdrop_item = self.create_image(0, 0, anchor="nw")
        self.score = ScoreBoard(self, look, _)
        self.next = NextBoard(self, look, _)
        self.music = MusicBoard(self, look, _, jukebox, keys)
        self.field = Field(self, look)
        self.bind("<Button-1>", self._button_pressed)
        self.bind("<ButtonRelease-1>", lambda event: self.music.release(event.x, event.y))
        self.bind("<Motion>", self._pointer_moved)
        self.bind("<Leave>", lambda _event: self.music.point(-1, -1))
        bind_wheel(self, self._wheel_turned)

    def dress(self, picture: tk.PhotoImage | None, appearance: Appearance) -> None:
        self.appearance = appearance
        self.backdrop = backdrop(self.look, picture, appearance)
        self.itemconfigure(self._backdrop_item, image=self.backdrop)
        if self.dialog:
            self.dialog.draw_panel()

    def show(self, game: Game, note: str, elapsed_ms: int = 0) -> None:
        """The canvas repaints one box round all that has changed, so far parts go one by one."""
        self.field.show(game, self.appearance.show_landing, elapsed_ms)
        self.update_idletasks()
        self.score.show(game, note)
        self.update_idletasks()
        self.next.show(game, self.appearance.show_next)

    def _pointer_moved(self, event: Event) -> None:
        if not self.dialog:
            self.music.point(event.x, event.y)

    def _wheel_turned(self, event: Event) -> None:
        if self.dialog:
            self.dialog.wheel(event)

    def _button_pressed(self, event: Event) -> None:
        if self.dialog:
            self.dialog.click(event)
        else:
            self.music.press(event.x, event.y)
