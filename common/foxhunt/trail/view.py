"""The map of the trail: a painted forest with a stop for each puzzle."""

import tkinter as tk
from collections.abc import Callable, Collection, Sequence
from enum import IntEnum
from functools import partial
from math import dist
from typing import NamedTuple

from ...ui.keyboard.events import Event
from ...ui.keyboard.table import KeyTable
from ...ui.theme.look import BLACK, SUNKEN, WHITE, Look, draw
from ...ui.widgets.canvas_text import elide
from ..board_keys import BOARD_KEYS, BoardAction
from ..puzzle.view import OtherPuzzles, PuzzlePanel, PuzzlePanelState
from ..window_view import Screen
from .chapters import CHAPTER_LENGTH
from .layout import SIDE, STOPS, Point, sign_place

_REACH = 15  # How far from a stop's middle a click still chooses it, at 100%.
_WIDEST_SIGN = 150
_GRASS = "#5c9840"  # It stands in for a lost picture.
_INK = "#381c08"
_WOOD = "#fff0c8", "#6c4020"  # The colours of a sign's text and of its board.
_GOLD = _INK, "#ffd850"
_RIBBON = WHITE, "#b82010"
# Where the foxes come out and the stars fall when the trail is finished.
_PARTY = ((212, 285), (150, 237), (250, 186), (62, 132), (226, 86), (132, 47))
_SPARKLES = tuple((12 + n * 137 % 313, 12 + n * n * 29 % 307) for n in range(36))


class Progress(IntEnum):
    """What a stop shows. These are the first columns of the sprite sheet."""

    UNSOLVED = 0
    SOLVED = 1
    STAR = 2


_NEXT, _FOX, _SPARKLE = range(3, 6)  # The other columns.


class Trail(NamedTuple):
    """All that the map shows. The texts are translated."""

    stops: Sequence[Progress]
    chapters: Sequence[str]  # The names on the signs.
    congratulation: str  # It is shown once every stop is solved.
    started: Collection[int] = ()  # The stops whose puzzles are unfinished.

    @property
    def next_stop(self) -> int | None:
        return next((n for n, stop in enumerate(self.stops) if stop is Progress.UNSOLVED), None)


class TrailMap(tk.Canvas):
    """The map, which is as large as the board. Stops are counted from 0.

    A click, Space or Enter calls `choose` with a stop. `pointed` is called whenever the mouse or
    an arrow key moves `cursor` to another stop. The window passes its keys to `press`.
    """

    def __init__(
        self,
        parent: tk.Misc,
        look: Look,
        choose: Callable[[int], object],
        pointed: Callable[[int], object] = lambda _stop: None,
    ) -> None:
        self._edge = 2 * look.line
        side = look.px(SIDE) + 2 * self._edge
        super().__init__(
            parent,
            name="map",
            width=side,
            height=side,
            background=_GRASS,
            highlightthickness=0,
        )
        self.cursor = 0
        self.last_click: Event | None = None
        self.trail: Trail | None = None
        self._look, self._choose, self._pointed = look, choose, pointed
        self._keys, self._pressed = KeyTable(BOARD_KEYS), False
        if picture := look.ornament(f"trail/map-{look.scale}"):
            self.create_image(self._edge, self._edge, image=picture, anchor="nw")
        draw(self, look.edges((0, 0, side, side), SUNKEN))
        for colour, width in ((BLACK, 4), (WHITE, 2)):
            self.create_oval(0, 0, 0, 0, outline=colour, width=look.px(width), tags="cursor")
        self.bind("<Motion>", self._moved)
        self.bind("<Button-1>", self._button_pressed)
        self.bind("<ButtonRelease-1>", self._button_released)

    def show(self, trail: Trail) -> None:
        """Whenever another stop becomes the next one, the cursor goes to it."""
        old, self.trail = self.trail, trail
        if trail == old:
            return
        self.delete("progress")
        if trail.next_stop is None:
            self._celebrate(trail.congratulation)
        for chapter, name in enumerate(trail.chapters):
            stops = trail.stops[chapter * CHAPTER_LENGTH :][:CHAPTER_LENGTH]
            self._sign(sign_place(chapter), name, _WOOD if Progress.UNSOLVED in stops else _GOLD)
        font = self._look.font(10, bold=True)
        for n, stop in enumerate(trail.stops):
            self._sprite(STOPS[n], _NEXT if n == trail.next_stop else stop)
            if stop is Progress.UNSOLVED and n != trail.next_stop:
                self.create_text(self.middle(n), text=n + 1, font=font, fill=_INK, tags="progress")
        self.tag_raise("cursor")
        for n in trail.started:  # Blue stands out among the autumn trees too.
            x, y = STOPS[n]
            box = self._pixel((x + 4, y - 14)), self._pixel((x + 14, y - 4))
            self.create_oval(*box, fill="#0040e0", outline=WHITE, tags=("progress", "started"))
        if not old or old.next_stop != trail.next_stop:
            self.move_cursor(self.cursor if trail.next_stop is None else trail.next_stop)

    def middle(self, stop: int) -> tuple[int, int]:
        return self._pixel(STOPS[stop])

    def move_cursor(self, stop: int) -> None:
        self.cursor, (x, y), radius = stop, self.middle(stop), self._look.px(14)
        for ring in self.find_withtag("cursor"):
            self.coords(ring, x - radius, y - radius, x + radius - 1, y + radius - 1)

    def press(self, key: str, fresh: bool) -> None:
        """The arrows move as they point on the screen, whichever way the path runs there."""
        action = self._keys.action(key, BoardAction)
        chapter, step = divmod(self.cursor, CHAPTER_LENGTH)
        last, start = CHAPTER_LENGTH - 1, self.cursor - step
        if action in (BoardAction.LEFT, BoardAction.RIGHT):
            onward = (action is BoardAction.LEFT) == bool(chapter % 2)
            self._point(self.cursor + (1 if onward else -1))
        elif action is BoardAction.UP:
            self._point(start + CHAPTER_LENGTH + last - step)
        elif action is BoardAction.DOWN:
            self._point(start - CHAPTER_LENGTH + last - step)
        elif action is BoardAction.PLAY and fresh:
            self._choose(self.cursor)

    def _point(self, stop: int | None) -> None:
        if stop is not None and stop != self.cursor and 0 <= stop < len(STOPS):
            self.move_cursor(stop)
            self._pointed(stop)

    def _stop_at(self, event: Event) -> int | None:
        gap, stop = min((dist((event.x, event.y), self.middle(n)), n) for n in range(len(STOPS)))
        return stop if gap <= self._look.px(_REACH) else None

    def _moved(self, event: Event) -> None:
        stop = self._stop_at(event)
        self._point(stop)
        if self["cursor"] != (pointer := "" if stop is None else "hand2"):
            self.configure(cursor=pointer)

    def _button_pressed(self, event: Event) -> None:
        self._pressed, self.last_click = True, event
        self._moved(event)

    def _button_released(self, event: Event) -> None:
        pressed, self._pressed = self._pressed, False
        if pressed and (stop := self._stop_at(event)) is not None:
            self._choose(stop)

    def _pixel(self, point: Point) -> tuple[int, int]:
        return self._edge + self._look.px(point[0]), self._edge + self._look.px(point[1])

    def _sprite(self, point: Point, column: int) -> None:
        image = self._look.sprite("trail", column)
        self.create_image(self._pixel(point), image=image, tags="progress")

    def _sign(self, point: Point, name: str, colours: tuple[str, str], size: int = 10) -> None:
        look, font, (x, y) = self._look, self._look.font(size, bold=True), self._pixel(point)
        text = elide(name, font, look.px(_WIDEST_SIGN * size / 10))
        half, height = font.measure(text) // 2 + look.px(size / 2), look.px(size * 0.7)
        margin = half + self._edge + look.px(3)
        x = min(max(x, margin), self.winfo_reqwidth() - margin)
        rectangle = partial(self.create_rectangle, width=look.line, outline=_INK, tags="progress")
        for side in (-1, 1) if colours is _RIBBON else ():  # A ribbon has forked ends.
            end, top, bottom = x + side * (half + 2 * height), y - height // 2, y + 3 * height // 2
            notch = end - side * height, (top + bottom) // 2
            corners = (x + side * (half - height), top), (end, top), notch, (end, bottom)
            outline = [*corners, (corners[0][0], bottom)]
            self.create_polygon(outline, fill="#801408", outline=_INK, tags="progress")
        for drop, fill in ((look.line, _INK), (0, colours[1])):
            rectangle(x - half, y - height + drop, x + half, y + height + drop, fill=fill)
        self.create_text(x, y, text=text, font=font, fill=colours[0], tags="progress")

    def _celebrate(self, congratulation: str) -> None:
        for point in _SPARKLES:
            self._sprite(point, _SPARKLE)
        for point in _PARTY:
            self._sprite(point, _FOX)
        self._sign((140, 15), congratulation, _RIBBON, 14)


class MapPanel(PuzzlePanel):
    """The panel of the map. While it is on view, it keeps the map over the board."""

    def __init__(
        self,
        screen: Screen,
        choice: OtherPuzzles,
        trail: Callable[[], Trail],
        state: Callable[[int | None], PuzzlePanelState],
        choose: Callable[[int], object],
    ) -> None:
        super().__init__(screen, choice, lambda: state(self._stop))
        self._trail, self._board = trail, screen.board
        self._stop = trail().next_stop
        self.map = TrailMap(screen.board, self.look, choose, self._point)
        self.map.place(relwidth=1, relheight=1)
        screen.board_keys = self.map.press

    def show(self) -> None:
        self.map.show(self._trail())
        super().show()

    def destroy(self) -> None:
        self._board.click_on_cover = self.map.last_click
        self.map.destroy()
        super().destroy()

    def _point(self, stop: int) -> None:
        self._stop = stop
        self.show()
