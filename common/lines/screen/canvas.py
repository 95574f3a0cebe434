"""The 600×450 screen: one canvas, with a backdrop, a view and perhaps a dialog."""

import tkinter as tk
from collections.abc import Callable
from enum import Enum
from typing import TYPE_CHECKING, Protocol, TypeVar

from ...locale.language import Language
from ...ui.jukebox import Jukebox
from ...ui.keyboard.events import Event
from ...ui.keyboard.mnemonics import Shortcuts
from ...ui.keyboard.table import KeyTable
from ...ui.keyboard.wheel import bind_wheel
from ...ui.theme.look import BLACK, Look
from .backdrop import APPEARANCE, Appearance, backdrop, darken
from .field import Field
from .layout import SCREEN, Click, Layout
from .margins import Margins

if TYPE_CHECKING:
    from .fireworks import Fireworks

_NIGHTFALL_MS = 500  # about as long as the first rocket takes to rise
_BACKDROP = "backdrop"
_DIALOG = "dialog"  # the tag of a dialog's items, which a launch need not import


class Overlay(Protocol):
    """A dialog, as the screen sees it: it lies over the view, and takes the mouse."""

    def wheel(self, event: Event) -> None: ...

    def click(self, event: Event) -> None: ...

    def draw_panel(self) -> None: ...


class View:
    """What the screen shows for one way of playing. This base has only its layout's fields.

    A subclass draws the rest on `screen`, which erases it all when another view is opened.
    """

    layout = Layout(())

    def __init__(self, screen: "Screen") -> None:
        self.screen = screen
        self.fields = [
            Field(screen, screen.look, screen.language, box) for box in self.layout.fields
        ]
        self._fireworks: Fireworks | None = None
        controls = screen.jukebox.controls(screen.language, screen.keys_table)
        self._shortcuts = Shortcuts({control.key: control.command for control in controls})

    def close(self) -> None:
        for field in self.fields:
            field.close()

    def lay_out(self, layout: Layout) -> None:
        """Change the panels, as when a board comes or goes. The fields must stay where they are."""
        if layout != self.layout:
            self.layout = layout
            self.screen.draw_backdrop()

    def show_fireworks(self, age_ms: int | None) -> None:
        """Draw the fireworks as they are at this age, or with None take them away."""
        if self.screen.dialog or not self.screen.animated:
            age_ms = None
        if age_ms is not None:
            if not self._fireworks:
                from .fireworks import Fireworks

                layers = [field.banner.rise() for field in self.fields]
                self._fireworks = Fireworks(self.screen, self.screen.look, under=layers[0])
            self.screen.show_night(age_ms / _NIGHTFALL_MS)
            self._fireworks.show(age_ms)
        elif self._fireworks:
            self._fireworks.erase()
            self._fireworks = None
            self.screen.draw_backdrop()

    def hide_banners(self) -> None:
        """A dialog is opening."""
        self.show_fireworks(None)
        for field in self.fields:
            field.banner.hide()

    def press_key(self, name: str) -> bool:
        """Whether this is a key of the music, which works in every view."""
        return self._shortcuts.press(name)

    def music_changed(self) -> None:
        """A view that shows the music draws it again."""

    def point(self, x: int, y: int) -> None:
        """The pointer has moved here."""

    def press(self, x: int, y: int) -> None:
        on_banner = any(field.banner.holds(x, y) for field in self.fields)
        self.screen.on_click(Click.BANNER if on_banner else Click.ELSEWHERE)

    def release(self, x: int, y: int) -> None:
        """The mouse button was let go here."""


V = TypeVar("V", bound=View)


class Screen(tk.Canvas):
    """The canvas that fills the window. `on_click` hears what was clicked in its view."""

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
        self.look, self.language, self.jukebox, self.keys_table = look, _, jukebox, keys
        self.dialog: Overlay | None = None
        self.on_click: Callable[[Enum], object] = lambda _what: None
        self.animated = True  # View → Animations
        self.appearance = Appearance._make(setting.default for setting in APPEARANCE)
        self._picture: tk.PhotoImage | None = None
        self._backdrop_item = self.create_image(0, 0, anchor="nw", tags=_BACKDROP)
        self._margins = Margins(self, look)
        self.view = View(self)
        self.bind("<Button-1>", self._button_pressed)
        self.bind("<ButtonRelease-1>", lambda event: self.view.release(event.x, event.y))
        self.bind("<Motion>", self._pointer_moved)
        self.bind("<Leave>", lambda _event: self.view.point(-1, -1))
        bind_wheel(self, self._wheel_turned)

    def open(self, kind: type[V]) -> V:
        """The view of this kind. Any other is erased to make way for it."""
        view = self.view
        if type(view) is not kind:
            view.close()
            self.delete(f"!{_BACKDROP} && !{_DIALOG}")
            self.view = view = kind(self)
            self.tag_raise(_DIALOG)
            self.draw_backdrop()
        for field in view.fields:
            field.animated = self.animated
        return view

    def dress(self, picture: tk.PhotoImage | None, appearance: Appearance) -> None:
        self._picture, self.appearance = picture, appearance
        self._margins.show(picture)
        if type(self.view) is not View:  # otherwise the first view is about to draw it
            self.draw_backdrop()

    def destroy(self) -> None:
        self.view.close()
        self._margins.destroy()
        super().destroy()

    def draw_backdrop(self) -> None:
        self.backdrop = backdrop(self.look, self._picture, self.view.layout, self.appearance)
        self.itemconfigure(self._backdrop_item, image=self.backdrop)
        self._night_rows = 0
        if self.dialog:
            self.dialog.draw_panel()

    def show_night(self, share: float) -> None:
        """Darken this share of the backdrop, from the top. All of it at once takes many frames."""
        rows = round(min(share, 1) * self.backdrop.height())
        if rows > self._night_rows:
            darken(self.look, self.backdrop, self._night_rows, rows)
            self._night_rows = rows

    def _pointer_moved(self, event: Event) -> None:
        if not self.dialog:
            self.view.point(event.x, event.y)

    def _wheel_turned(self, event: Event) -> None:
        if self.dialog:
            self.dialog.wheel(event)

    def _button_pressed(self, event: Event) -> None:
        if self.dialog:
            self.dialog.click(event)
        else:
            self.view.press(event.x, event.y)
