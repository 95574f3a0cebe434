"""The main window's size and place: ordinary, maximised or full screen."""

import sys
import tkinter as tk
from typing import Protocol

from ..settings import SCALES
from ..window_place import FULL_SCREEN, MAXIMISED, NORMAL, Place
from .display import desktop_scale
from .keyboard.events import Event
from .monitors import (
    Monitor,
    Point,
    Size,
    all_monitors,
    centre_of,
    cover,
    is_dragging,
    nearest,
    watch_monitors,
)
from .theme.look import Look
from .timer import Timer

_BARS = 50  # The title bar and the menu bar alone.
_GAME_HEIGHT = 450  # At 100%. Both games take the same scale.
_MOST_OF_THE_HEIGHT = 0.7
_SETTLE_MS = 40  # A window manager reports a new size and a new state in separate events.
_TITLE_BAR_POINT = (100, 16)  # A point in the title bar.
_X11_MENU_BAR = ".#bar"


def first_scale(root: tk.Tk, wanted: str, place: Place) -> int:
    """The scale that the setting asks for, on the monitor where the window is about to open."""
    return _scale_for(root, wanted, _opening_place(root, place, all_monitors(root))[1])


def _scale_for(root: tk.Tk, wanted: str, monitor: Monitor) -> int:
    """The automatic scale is the desktop's own, or a larger one on a monitor with room to spare."""
    if wanted != "auto":
        return int(wanted)
    percent = desktop_scale(root)
    room = _MOST_OF_THE_HEIGHT * monitor.whole.height - _BARS * percent / 100
    roomy = [scale for scale in SCALES if _GAME_HEIGHT * scale / 100 <= room]
    return max([min(SCALES, key=lambda scale: abs(scale - percent)), *roomy])


def _opening_place(root: tk.Tk, place: Place, monitors: list[Monitor]) -> tuple[Place, Monitor]:
    """Where to open. A saved position is dropped if the title bar would be off the screen."""
    if place.corner:
        grip = place.corner[0] + _TITLE_BAR_POINT[0], place.corner[1] + _TITLE_BAR_POINT[1]
        if (monitor := nearest(monitors, grip)).whole.distance_to(grip) == 0:
            return place, monitor
    return place._replace(corner=None), nearest(monitors, centre_of(root))


class WindowContent(Protocol):
    """The game inside the window."""

    look: Look

    @property
    def content(self) -> tk.Widget: ...

    @property
    def wanted_scale(self) -> str:
        """The scale setting: "auto" or a percentage."""

    @property
    def can_rescale(self) -> bool: ...

    def rescale(self, scale: int) -> None:
        """Build the content again at this scale."""


class WindowSize:
    """The window's size and state. The game lies in its middle, at the largest scale that fits.

    An ordinary window is just as large as the game at its home scale: the one in the settings,
    lowered if the monitor is too small. Full screen, maximising and dragging an edge all simply
    give the game more room. Whatever changes, `_settle` works out the scale and the size again.
    """

    def __init__(self, root: tk.Tk, game: WindowContent, place: Place) -> None:
        self._monitors = all_monitors(root)
        self.place, self._monitor = _opening_place(root, place, self._monitors)
        self.has_moved = False  # Whether the player has changed `place`.
        self._root = root
        self._game = game
        # The content's width and height, and the height of X11's menu bar, at the scales seen.
        self._measured: dict[int, tuple[int, int, int]] = {}
        self._home_size = self._least_size = (1, 1)
        self._stretched = False  # Whether a dialog keeps the window larger than its `place`.
        self._misplaced = True  # Whether the ordinary window has yet to be put in `place`.
        self._first_seen: Place | None = None
        self._switched = False
        self._state_before_full_screen = NORMAL
        self._wants_menu_bar = True
        self._hidden_menu_bar = ""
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
        root, state = self._root, self.place.state
        self.place = self.place._replace(state=NORMAL)
        self._centre_content()
        self._arrange()
        root.bind("<Configure>", self._configured)
        root.bind("<Map>", self._configured, add=True)
        watch_monitors(root, self._check_monitors)
        root.deiconify()
        if state != NORMAL:
            self._enter(state)

    def reset_to_chosen_scale(self) -> None:
        """Return to an ordinary window at the scale that has just been chosen."""
        self.note_place()
        self.place = self.place._replace(size=None)
        self._misplaced = True
        if self._state() == NORMAL:
            self._arrange()
        else:
            self._enter(NORMAL)

    def switch_full_screen(self) -> None:
        self.note_place()
        self._update_minimum_size()
        self._switched = True
        if self.is_full_screen:
            self._enter(self._state_before_full_screen)
        else:
            self._state_before_full_screen = self._state()
            self._enter(FULL_SCREEN)

    def want_menu_bar(self, wanted: bool) -> None:
        """In full screen, the menu bar is hidden while it is not wanted."""
        if wanted != self._wants_menu_bar:
            self._wants_menu_bar = wanted
            if not self._settling.waiting or wanted:
                self._show_menu_bar(wanted)

    def can_fit(self, scale: int) -> bool:
        """Whether the window's monitor has room for an ordinary window at this scale."""
        return scale == SCALES[0] or self._monitor.fits(self._room_needed(scale))

    def show_content(self) -> None:
        """Put new content in the middle of the window."""
        self._measured.clear()
        self._centre_content()
        if not self._settling.waiting:
            self._settling.start(0)

    def settle_soon(self) -> None:
        self._settling.start(_SETTLE_MS)

    def note_place(self) -> None:
        root = self._root
        if not root.winfo_viewable():
            return
        self.place = self.place._replace(state=self._state())
        is_in_place = not (self._misplaced or self._stretched or self._fills_monitor())
        if self.place.state == NORMAL and is_in_place:
            left, top = map(int, root.geometry().split("+")[1:])
            size = root.winfo_width(), root.winfo_height()
            self.place = Place(
                NORMAL, (left, top), None if _has_room_for(self._home_size, size) else size
            )
        self._first_seen = self._first_seen or self.place
        self.has_moved |= self.place != self._first_seen

    def _settle(self) -> None:
        """Fit the game to the window and its monitor, once they have stopped changing."""
        root, monitors = self._root, all_monitors(self._root)
        monitor = nearest(monitors, centre_of(root))
        if monitor != self._monitor and is_dragging():
            self.settle_soon()
            return
        self._switched = False
        if not root.winfo_viewable():  # It is minimised, and will settle when it is shown again.
            return
        self.note_place()
        if monitors != self._monitors:
            self._monitors, self._misplaced = monitors, True
            self._show_menu_bar(True)
            if self.is_full_screen:
                cover(root, monitor.whole)
            self.settle_soon()
        self._monitor = monitor
        if not self._hidden_menu_bar:
            self._arrange()
        if not self._settling.waiting:
            self._show_menu_bar(self._wants_menu_bar)

    def _arrange(self) -> None:
        """Take the scale that suits the room, and fit an ordinary window round the game."""
        game = self._game
        if self._stretched and game.can_rescale:
            self._stretched, self._misplaced = False, True
        if self.place.size and self._misplaced and not self._monitor.fits(self.place.size):
            self.place = self.place._replace(size=None)
        while game.can_rescale and (scale := self._best_scale()) != game.look.scale:
            self._measured.pop(scale, None)  # Or its first layout would look like a change.
            game.rescale(scale)
            self._centre_content()
        home_size = self._size_at(self._home_scale())[:2]
        self._misplaced |= home_size != self._home_size
        self._home_size = home_size
        self._update_minimum_size()
        if self.place.state == NORMAL and self._misplaced:
            self._misplaced = False
            self._place_window()

    def _place_window(self) -> None:
        """Move the ordinary window to its own place, or as near as keeps all of it in view."""
        width, height = map(max, self._least_size, self.place.size or self._least_size)
        outer, monitor = self._with_menu_bar((width, height)), self._monitor
        corner: Point = (
            monitor.corner_near(self.place.corner, outer)
            if self.place.corner
            else monitor.corner_around(monitor.work.centre, outer)
        )
        self._root.geometry("{}x{}+{}+{}".format(width, height, *corner))
        if not self._stretched:
            self.place = self.place._replace(corner=corner)
        # Until Tk has made the change, the old size would be taken for one that the player chose.
        self._root.update_idletasks()
        self.settle_soon()

    def _home_scale(self) -> int:
        wanted = _scale_for(self._root, self._game.wanted_scale, self._monitor)
        return max(scale for scale in SCALES if scale <= wanted and self.can_fit(scale))

    def _best_scale(self) -> int:
        home = self._home_scale()
        if self.place.state != NORMAL or (self._fills_monitor() and not self._misplaced):
            room = self._room()
        elif self.place.size:
            room = self._with_menu_bar(self.place.size)
        else:
            return home
        return max(
            [home, *(scale for scale in SCALES if _has_room_for(room, self._room_needed(scale)))]
        )

    def _fills_monitor(self) -> bool:
        """A maximised window's size may be reported well before its state."""
        return self._monitor.is_filled_by(self._room())

    def _room(self) -> Size:
        return self._with_menu_bar((self._root.winfo_width(), self._root.winfo_height()))

    def _with_menu_bar(self, size: Size) -> Size:
        return size[0], size[1] + self._menu_bar_height()

    def _update_minimum_size(self) -> None:
        """Set the minimum size. While a dialog prevents rescaling, the game must still fit."""
        least = self._home_size
        if not self._game.can_rescale:
            width, height = map(max, least, self._measure())
            least = width, height
            self._stretched |= not _has_room_for(self.place.size or self._home_size, least)
        if least != self._least_size:
            self._least_size = least
            self._root.minsize(*least)

    def _size_at(self, scale: int) -> tuple[int, int, int]:
        """The content's size at a scale: measured if known, or else estimated.

        An estimate is not exact, since text does not grow in proportion.
        """
        now = self._game.look.scale
        width, height, bar = (side * scale // now for side in self._measure())
        return self._measured.get(scale, (width, height, bar))

    def _room_needed(self, scale: int) -> Size:
        width, height, bar = self._size_at(scale)
        return width, height + bar

    def _centre_content(self) -> None:
        self._game.content.place(relx=0.5, rely=0.5, anchor="center")
        self._root.update_idletasks()
        self._measured[self._game.look.scale] = self._measure()

    def _measure(self) -> tuple[int, int, int]:
        content = self._game.content
        return content.winfo_reqwidth(), content.winfo_reqheight(), self._menu_bar_height()

    def _menu_bar_height(self) -> int:
        """On X11 the menu bar is Tk's own. It grows with the scale, and shares the room."""
        call = self._root.tk.call
        if not call("winfo", "exists", _X11_MENU_BAR) or not self._game.look.on_x11:
            return 0
        return int(call("winfo", "reqheight", _X11_MENU_BAR))

    def _show_menu_bar(self, shown: bool) -> None:
        """The game keeps its distance from the bottom, so it does not move when the bar goes."""
        root, content = self._root, self._game.content
        if shown and self._hidden_menu_bar:
            root["menu"] = self._hidden_menu_bar
            self._hidden_menu_bar = ""
            content.place(rely=0.5, y=0)
        elif not shown and self.is_full_screen and root["menu"] and sys.platform != "darwin":
            content.place(rely=1, y=-(root.winfo_height() // 2))
            self._hidden_menu_bar = str(root["menu"])
            root["menu"] = ""

    def _configured(self, event: Event) -> None:
        if event.widget is self._root:
            self._update_minimum_size()
            self.settle_soon()
        elif event.widget is self._game.content:
            size = self._measure()
            if self._measured.get(self._game.look.scale, size)[:2] != size[:2]:
                self.show_content()  # Another mode may need a little more room, or less.

    def _check_monitors(self) -> None:
        if all_monitors(self._root) != self._monitors:
            self.settle_soon()

    def _state(self) -> str:
        root = self._root
        if self.is_full_screen:
            return FULL_SCREEN
        zoomed = root.attributes("-zoomed") if self._game.look.on_x11 else False
        return MAXIMISED if zoomed or root.state() == "zoomed" else NORMAL

    def _enter(self, state: str) -> None:
        root = self._root
        self._misplaced = True
        self._show_menu_bar(True)
        if self._game.look.on_x11:
            root.attributes("-fullscreen", state == FULL_SCREEN)
            if state != FULL_SCREEN:
                root.attributes("-zoomed", state == MAXIMISED)
        else:
            # Tk makes a new frame for full screen, which forgets the ordinary window's size. So
            # every change of state passes through the ordinary window.
            root.attributes("-fullscreen", False)
            root.state("normal")
            self._place_window()
            if state == MAXIMISED:
                root.state("zoomed")
            elif state == FULL_SCREEN:
                root.attributes("-fullscreen", True)
                cover(root, self._monitor.whole)
        self.settle_soon()


def _has_room_for(room: Size, size: Size) -> bool:
    return size[0] <= room[0] and size[1] <= room[1]
