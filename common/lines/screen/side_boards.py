"""The boards beside the field: the score, the next pair and the music."""

import tkinter as tk
from functools import partial
from typing import Any

from ...locale.language import Language
from ...ui.jukebox import Jukebox
from ...ui.keyboard.table import KeyTable
from ...ui.theme.look import WHITE, Look, contains
from ...ui.widgets.canvas_text import Outlined, elide, wrap
from ...ui.widgets.counter import Counter, counter_size
from ..rules import Game
from .buttons import Button, Buttons
from .layout import CELL, GOLD, LIT, PALE, Box
from .sprites import chip_sprite, clasp_sprite

_MARGIN = 10
_NOTE_MARGIN = 8
_GAP = 6  # between two boards
_BUTTON = (34, 22)
_TROUBLE_LINES = 5


def caption(
    canvas: tk.Canvas, look: Look, x: int, y: int, colour: str = WHITE, **options: Any
) -> Outlined:
    options = {"font": look.font(bold=True)} | options
    return Outlined(canvas, x, y, look.line, fill=colour, **options)


class ScoreBoard:
    """The counters of score, level, moves and targets."""

    def __init__(self, canvas: tk.Canvas, look: Look, _: Language, box: Box) -> None:
        left, top, right, _bottom = look.box(box)
        margin = look.px(_MARGIN)
        rows = (_("Score"), 6), (_("Level"), 2), (_("Moves"), 4), (_("Targets"), 2)
        self.counters = []
        for n, (text, digits) in enumerate(rows):
            y, (width, height) = top + look.px(9 + 32 * n), counter_size(look, digits)
            caption(canvas, look, left + margin, y + height // 2, anchor="w", text=text)
            self.counters.append(Counter(canvas, look, right - margin - width, y, digits))

    def show(self, game: Game) -> None:
        values = game.score, game.level, game.moves, game.well.targets
        for counter, value in zip(self.counters, values, strict=True):
            counter.show(value)


class GoalBoard:
    """The shortest line that burns in this game, and the score to beat."""

    def __init__(self, canvas: tk.Canvas, look: Look, _: Language, box: Box) -> None:
        left, top, right, _bottom = look.box(box)
        margin, rows = look.px(_MARGIN), (top + look.px(18), top + look.px(39))
        self._language = _
        caption(canvas, look, left + margin, rows[0], anchor="w", text=_("Line length"))
        self._title = caption(canvas, look, left + margin, rows[1], anchor="w")
        self._min_run, self._to_beat = (
            caption(canvas, look, right - margin, y, GOLD, anchor="e") for y in rows
        )

    def show(self, game: Game, to_beat: int | None) -> None:
        """`to_beat` is 0 while Winners is empty, and None for a game that cannot enter it."""
        _ = self._language
        self._min_run.set(str(game.min_run))
        self._title.set("" if to_beat is None else _("To beat"))
        if to_beat is None:
            self._to_beat.set("")
        elif 0 < to_beat < game.score:
            self._to_beat.set(_("beaten!"), fill=LIT)
        else:
            self._to_beat.set(str(to_beat or "—"), fill=GOLD)


class NoteBoard:
    """A few words, such as the kind of game or the player's name, on a board above another."""

    def __init__(self, canvas: tk.Canvas, look: Look, under: Box) -> None:
        self._look, self._under, self._note = look, under, ""
        self._lines: list[str] = []
        self.box: Box | None = None  # there is no board without a note
        x, y = look.px(under[0] + _MARGIN), look.px(under[1] - _GAP - _NOTE_MARGIN)
        self._text = caption(canvas, look, x, y, GOLD, anchor="sw")

    def show(self, note: str) -> None:
        if note == self._note:
            return
        (left, top, right, _bottom), look = self._under, self._look
        font = look.font(bold=True)
        self._lines = lines = wrap(note, font, look.px(right - left - 2 * _MARGIN))
        height = len(lines) * font.metrics("linespace") * 100 // look.scale + 2 * _NOTE_MARGIN
        self._note = note
        self._text.set("\n".join(lines))
        self.box = (left, top - _GAP - height, right, top - _GAP) if note else None

    def holds(self, x: int, y: int) -> bool:
        return self.box is not None and contains(self._look.box(self.box), x, y)

    def highlight(self, lit: bool) -> None:
        """Show that a click on it would do something."""
        self._text.set("\n".join(self._lines), fill=WHITE if lit else GOLD)


class NextBoard:
    """The next `count` pairs, one under another, below a caption."""

    def __init__(
        self, canvas: tk.Canvas, look: Look, _: Language, box: Box, count: int = 1
    ) -> None:
        self._canvas, self._look, self._count = canvas, look, count
        left, top, right, bottom = look.box(box)
        middle, self._text = (left + right) // 2, _("Next pairs") if count > 1 else _("Next")
        self._title = caption(canvas, look, middle, top + look.px(6), anchor="n")
        self._items = [
            canvas.create_image(middle, bottom - look.px(row * (CELL + _GAP) + 2), anchor=side)
            for row in range(count, 0, -1)
            for side in ("ne", "nw", "n")  # two chips and their clasp
        ]
        self._drawn: list[tk.PhotoImage | str] = []

    def show(self, game: Game, visible: bool) -> None:
        self._title.set(self._text * visible)
        look = self._look
        sprites: list[tk.PhotoImage | str] = [""] * len(self._items)
        if visible and not game.over:
            sprites = []
            for pair in game.next_pairs(self._count):
                sprites += [chip_sprite(look, chip) for chip in pair.chips.values()]
                sprites.append(clasp_sprite(look, False))
        if sprites != self._drawn:
            self._drawn = sprites
            for item, sprite in zip(self._items, sprites, strict=True):
                self._canvas.itemconfigure(item, image=sprite)


class MusicBoard:
    """The tune and its four buttons."""

    def __init__(
        self, canvas: tk.Canvas, look: Look, _: Language, box: Box, jukebox: Jukebox, keys: KeyTable
    ) -> None:
        self._look, self._language, self._jukebox = look, _, jukebox
        left, top, right, bottom = look.box(box)
        margin = look.px(_MARGIN)
        self._room = right - left - 2 * margin
        write = partial(caption, canvas, look, left + margin, anchor="nw")
        self._number = write(top + look.px(8))
        self._tune = write(top + look.px(26), GOLD)
        self._remark = write(top + look.px(26), "#ffb0a0", font=look.font())
        self._tip = write(bottom - look.px(_BUTTON[1] + _MARGIN + 18), PALE, font=look.font())
        self._controls = jukebox.controls(_, keys)
        self.buttons = Buttons[int]()
        (width, height), y = _BUTTON, box[3] - _MARGIN
        pitch = (box[2] - box[0] - 2 * _MARGIN - width) // (len(self._controls) - 1)
        for n in range(len(self._controls)):
            x = box[0] + _MARGIN + n * pitch
            self.buttons[n] = Button(
                canvas, look, (x, y - height, x + width, y), glyph=("music", n)
            )
        self.show()

    def show(self) -> None:
        _, look, player = self._language, self._look, self._jukebox.player
        self._number.set(_("Tune {n} of {count}", n=player.number, count=player.count))
        tune = wrap(_(self._jukebox.tune()), look.font(bold=True), self._room, 3)
        trouble = player.trouble and wrap(
            _(player.trouble), look.font(), self._room, _TROUBLE_LINES
        )
        self._tune.set("" if trouble else "\n".join(tune))
        self._remark.set("\n".join(trouble or ()))
        tip = ""
        if self.buttons.pointed is not None and not trouble:
            control = self._controls[self.buttons.pointed]
            tip = elide(
                f"{control.label.replace('&', '')} ({control.key})", look.font(), self._room
            )
        self._tip.set(tip)
        self.buttons[0].lit = player.playing  # Play stays down.
        self.buttons.draw()

    def point(self, x: int, y: int) -> None:
        before = self.buttons.pointed
        self.buttons.point(x, y)
        if self.buttons.pointed != before:
            self.show()

    def press(self, x: int, y: int) -> bool:
        """Whether a button is there."""
        self.point(x, y)
        return self.buttons.press(x, y)

    def release(self, x: int, y: int) -> None:
        self.point(x, y)
        if (clicked := self.buttons.release(x, y)) is not None:
            self._controls[clicked].command()
            self.show()
