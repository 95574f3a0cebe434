"""A month of the calendar, with each day's results, from which a day is chosen."""

import tkinter as tk
from calendar import monthrange
from collections.abc import Callable, Mapping
from datetime import date, timedelta
from functools import partial
from tkinter import ttk

from ...locale.language import Language
from ...ui.keyboard.events import Event
from ...ui.theme.look import (
    ALARM,
    BLACK,
    FACE,
    LIGHT,
    SELECTION,
    SUNKEN,
    WHITE,
    Look,
    Rectangle,
    contains,
    draw,
)
from .day_view import SQUARE_HEIGHT, SQUARE_WIDTH, Square, draw_square
from .saved import YEARS

_WIDTH, _HEIGHT = SQUARE_WIDTH, SQUARE_HEIGHT
_TITLE, _HEAD, _EDGE = 26, 17, 2
_WEEKS = 6


def month_name(_: Language, day: date) -> str:
    names = _(
        "January February March April May June July August September October November December"
    )
    return f"{names.split()[day.month - 1]} {day.year}"


class Month(ttk.Frame):
    """The widget that shows one month.

    `squares` gives the results of a month, by the number of the day in it.
    """

    def __init__(
        self,
        parent: tk.Misc,
        name: str,
        look: Look,
        _: Language,
        squares: Callable[[date], Mapping[int, Square]],
    ) -> None:
        super().__init__(parent, name=name, takefocus=True)
        self.chosen = self.today = date(YEARS[0], 1, 1)
        self.on_choice: Callable[[], object] = lambda: None
        self.on_double_click: Callable[[], object] = lambda: None
        self._look, self._language, self._squares = look, _, squares
        self._whole = look.box(
            (0, 0, 7 * _WIDTH + 2 * _EDGE, _TITLE + _HEAD + _WEEKS * _HEIGHT + 2 * _EDGE)
        )
        width, height = self._whole[2:]
        self.canvas = tk.Canvas(
            self, name="days", width=width, height=height, background=LIGHT, highlightthickness=0
        )
        self.canvas.pack()
        self.canvas.bind("<Button-1>", self._clicked)
        self.canvas.bind("<Double-Button-1>", self._clicked_twice)
        self.turners = []
        for months, text, x in ((-1, "<", 6), (1, ">", 7 * _WIDTH + 2 * _EDGE - 30)):
            turn = partial(self.turn, months)
            button = ttk.Button(
                self, name=f"turn{months + 1}", text=text, command=turn, takefocus=False, padding=0
            )
            button.place(x=look.px(x), y=look.px(_EDGE + _TITLE / 2), width=look.px(24), anchor="w")
            self.turners.append(button)
        for key, step in {"Left": -1, "Right": 1, "Up": -7, "Down": 7}.items():
            self.bind(f"<{key}>", partial(self._step, step))
        self.bind("<Prior>", lambda _event: self.turn(-1))
        self.bind("<Next>", lambda _event: self.turn(1))
        self.bind("<Home>", lambda _event: self.choose(self.today))
        self.configure(width=width, height=height)

    def choose(self, day: date) -> None:
        if day.year in YEARS:
            self.chosen = day
            self.on_choice()

    def turn(self, months: int) -> None:
        year, month = divmod(12 * self.chosen.year + self.chosen.month - 1 + months, 12)
        self.choose(date(year, month + 1, min(self.chosen.day, monthrange(year, month + 1)[1])))

    def box(self, day: int) -> Rectangle:
        """Where a day of this month is drawn. The week begins on Monday."""
        row, column = divmod(self.chosen.replace(day=1).weekday() + day - 1, 7)
        x, y = _EDGE + column * _WIDTH, _EDGE + _TITLE + _HEAD + row * _HEIGHT
        return self._look.box((x, y, x + _WIDTH, y + _HEIGHT))

    def show(self) -> None:
        _, canvas, look, px = self._language, self.canvas, self._look, self._look.px
        canvas.delete("all")
        right, under = _EDGE + 7 * _WIDTH, _EDGE + _TITLE
        title, head = (_EDGE, _EDGE, right, under), (_EDGE, under, right, under + _HEAD)
        draw(canvas, [(look.box(title), SELECTION), (look.box(head), FACE)])
        middle = self._whole[2] // 2, px(_EDGE + _TITLE / 2)
        canvas.create_text(
            middle, text=month_name(_, self.chosen), font=look.font(14, True), fill=WHITE
        )
        for column, name in enumerate(_("Mon Tue Wed Thu Fri Sat Sun").split()):
            at = px(_EDGE + (column + 0.5) * _WIDTH), px(under + _HEAD / 2)
            canvas.create_text(at, text=name, font=look.font(), fill=ALARM if column > 4 else BLACK)
        squares = self._squares(self.chosen)
        for day in self._days():
            ahead = (self.chosen.replace(day=day) - self.today).days
            draw_square(canvas, look, self.box(day), day, ahead, squares.get(day, Square()))
        ring = ((SELECTION, SELECTION),) * 2
        draw(
            canvas, [*look.edges(self.box(self.chosen.day), ring), *look.edges(self._whole, SUNKEN)]
        )

    def _days(self) -> range:
        return range(1, monthrange(self.chosen.year, self.chosen.month)[1] + 1)

    def _step(self, days: int, _event: object) -> str:
        self.choose(self.chosen + timedelta(days))
        return "break"

    def _clicked(self, event: Event) -> bool:
        """Whether a day is there."""
        self.focus_set()
        for day in self._days():
            if contains(self.box(day), event.x, event.y):
                self.choose(self.chosen.replace(day=day))
                return True
        return False

    def _clicked_twice(self, event: Event) -> None:
        if self._clicked(event):
            self.on_double_click()
