"""The main window's size and place: ordinary, maximised or full screen."""

import tkinter as tk
from collections.abc import Callable
from typing import Protocol

from ..settings import SCALES
from ..window_place import FULL_SCREEN, MAXIMISED, NORMAL, Place
from .display import desktop_scale, fits, is_on_a_screen, on_screen
from .keyboard.events import Event
from .theme.look import Look
from .timer import Timer

Size = tuple[int, int]

_BARS = 50  # The title bar and the menu bar alone.
_GAME_HEIGHT = 450  # At 100%. Both games take the same scale.
_MOST_OF_THE_HEIGHT = 0.7
_SETTLE_MS = 40  # A window manager tells of a new size and a new state in separate events.
_WIDEST_BORDER = 30
_X11_MENU_BAR = ".#bar"


def scale_for(root: tk.Tk, wanted: str) -> int:
    """The scale that the setting asks for.

    The automatic one is the desktop's own, or a larger one if the screen has room to spare.
    """
    if wanted != "auto":
        return int(wanted)
    percent = desktop_scale(root)
    room = _MOST_OF_THE_HEIGHT * root.winfo_screenheight() - _BARS * percent / 100
    roomy = [scale for scale in SCALES if _GAME_HEIGHT * scale / 100 <= room]
    return max([min(SCALES, key=lambda scale: abs(scale - percent)), *roomy])


class Tenant(Protocol):
    """What lives in the window."""

    look: Look

    @property
    def content(self) -> tk.Widget: ...

    @property
    def can_rescale(self) -> bool: ...

    def rescale(self, scale: int) -> None:
        """Make the content anew at this scale."""


class WindowSize:
    """The window's size and state. The game lies in its middle, at the largest scale that fits.

    An ordinary window is just as large as the game at its home scale, the one that the settings ask
    for. Full screen, maximising and dragging an edge all simply give it more room.
    """

    def __init__(self, root: tk.Tk, tenant: Tenant, place: Place) -> None:
        self.place = place
        self.has_moved = False  # Whether the player has changed `place`.
        self._root = root
        self._tenant = tenant
        self._home_scale = tenant.look.scale
        self._home_size = self._least_size = (1, 1)
        self._switched = False
        self._first_seen: Place | None = None
        self._too_large: tuple[int, Size] | None = None  # A scale, and the room that it overflowed.
        self._settling = Timer(root, self._settle)

    @property
    def is_switching(self) -> bool:
        """Whether full screen has just been switched on or off."""
        return self._switched and self._settling.waiting

    @property
    def is_full_screen(self) -> bool:
        return bool(self._root.attributes("-fullscreen"))

    def open(self) -> None:
        """Put the hidden window where and how it was left, and show it."""
        root, (state, corner, size) = self._root, self.place
        self._make_home()
        if size and fits(root, *size):
            root.geometry("{}x{}".format(*map(max, size, self._home_size)))
        if corner and is_on_a_screen(root, *corner):
            root.geometry("+{}+{}".format(*on_screen(root, *corner, *self._home_size)))
        root.bind("<Configure>", self._configured)
        root.deiconify()
        if state != NORMAL:
            self._enter(state)

    def go_home(self, rebuild: Callable[[], None]) -> None:
        """Become an ordinary window round what `rebuild` makes, whose scale is the new home."""
        root = self._root
        self._enter(NORMAL)
        rebuild()
        self._make_home()
        corner = self.place.corner or (root.winfo_rootx(), root.winfo_rooty())
        if (moved := on_screen(root, *corner, *self._home_size)) != corner:
            root.geometry("+{}+{}".format(*moved))  # It has grown past the edge of the screen.

    def switch_full_screen(self) -> None:
        self.note_place()
        self._hold_room()
        self._switched = True
        self._root.attributes("-fullscreen", not self.is_full_screen)
        self.settle_soon()

    def can_fit(self, scale: int) -> bool:
        """Whether the screen has room for an ordinary window at this scale."""
        width, height = (side * scale // self._home_scale for side in self._home_size)
        return scale == SCALES[0] or fits(self._root, width, height)

    def show_content(self) -> Size:
        """Put new content in the middle of the window, and return its size."""
        content = self._tenant.content
        content.place(relx=0.5, rely=0.5, anchor="center")
        self._root.update_idletasks()
        return content.winfo_reqwidth(), content.winfo_reqheight()

    def settle_soon(self) -> None:
        self._settling.start(_SETTLE_MS)

    def _settle(self) -> None:
        """Take the scale that suits the room. An open dialog keeps its own, so this waits."""
        self._switched = False
        self.note_place()
        if not self._tenant.can_rescale:
            return
        if self._least_size != self._home_size:
            self._limit(self._home_size)
            if self.place.state == NORMAL:
                self._root.geometry("{}x{}".format(*(self.place.size or self._home_size)))
                self.settle_soon()
                return
        while (scale := self._largest_that_fits()) != self._tenant.look.scale:
            room = self._room()
            self._tenant.rescale(scale)
            if not _holds(room, self._with_menu_bar(self.show_content())):
                self._too_large = scale, room

    def note_place(self) -> None:
        root = self._root
        if not root.winfo_viewable():
            return
        self.place = self.place._replace(state=self._state())
        if self.place.state == NORMAL and self._least_size == self._home_size:
            left, top = map(int, root.geometry().split("+")[1:])
            # Tk says 0, 0 of a window that the system has placed, until it is first moved.
            is_known = (left, top) != (0, 0) or root.winfo_rootx() < _WIDEST_BORDER
            size = root.winfo_width(), root.winfo_height()
            larger = None if _holds(self._home_size, size) else size
            self.place = Place(NORMAL, (left, top) if is_known else None, larger)
        self._first_seen = self._first_seen or self.place
        self.has_moved |= self.place != self._first_seen

    def _make_home(self) -> None:
        """Size the window to the content, at a lower scale if the screen is too small for it."""
        size = self.show_content()
        for lower in (scale for scale in reversed(SCALES) if scale < self._tenant.look.scale):
            if not fits(self._root, *size):
                self._tenant.rescale(lower)
                size = self.show_content()
        self._home_scale = self._tenant.look.scale
        self._fit_round(size)

    def _fit_round(self, size: Size) -> None:
        self._home_size = size
        self._limit(size)
        self._root.geometry("{}x{}".format(*size))

    def _limit(self, least: Size) -> None:
        self._least_size = least
        self._root.minsize(*least)

    def _hold_room(self) -> None:
        """While a dialog keeps the game large, the window may not shrink and cut it off."""
        if not self._tenant.can_rescale and self._tenant.look.scale > self._home_scale:
            content = self._tenant.content
            self._limit((content.winfo_reqwidth(), content.winfo_reqheight()))

    def _configured(self, event: Event) -> None:
        if event.widget is self._root:
            self._hold_room()
            self.settle_soon()
        elif event.widget is self._tenant.content and self._tenant.look.scale == self._home_scale:
            self._follow_content((event.width, event.height))

    def _follow_content(self, size: Size) -> None:
        """Another language or another mode may need a little more room, or less."""
        if size != self._home_size and self._state() == NORMAL and not self.place.size:
            self._fit_round(size)

    def _largest_that_fits(self) -> int:
        content, now, room = self._tenant.content, self._tenant.look.scale, self._room()
        width, height = self._with_menu_bar((content.winfo_reqwidth(), content.winfo_reqheight()))
        roomy = [
            scale
            for scale in SCALES
            if _holds(room, (width * scale // now, height * scale // now))
            and not (self._too_large and self._too_large[1] == room and scale >= self._too_large[0])
        ]
        return max([self._home_scale, *roomy])

    def _room(self) -> Size:
        return self._with_menu_bar((self._root.winfo_width(), self._root.winfo_height()))

    def _with_menu_bar(self, size: Size) -> Size:
        """On X11 the menu bar is Tk's own. It grows with the scale, and shares the room."""
        call = self._root.tk.call
        if not call("winfo", "exists", _X11_MENU_BAR) or not self._tenant.look.on_x11:
            return size
        return size[0], size[1] + int(call("winfo", "height", _X11_MENU_BAR))

    def _state(self) -> str:
        root = self._root
        if self.is_full_screen:
            return FULL_SCREEN
        zoomed = root.attributes("-zoomed") if self._tenant.look.on_x11 else False
        return MAXIMISED if zoomed or root.state() == "zoomed" else NORMAL

    def _enter(self, state: str) -> None:
        root = self._root
        if state == self._state():
            return
        root.attributes("-fullscreen", state == FULL_SCREEN)
        if self._tenant.look.on_x11:
            root.attributes("-zoomed", state == MAXIMISED)
        elif state != FULL_SCREEN:
            root.state("zoomed" if state == MAXIMISED else "normal")
        self.settle_soon()


def _holds(room: Size, size: Size) -> bool:
    return size[0] <= room[0] and size[1] <= room[1]
