"""A card that lies on the board and sums up a game, like a small window of its own."""

import tkinter as tk
from collections.abc import Callable, Collection, Sequence
from functools import partial
from itertools import product
from tkinter import ttk
from typing import NamedTuple

from ...ui.theme.look import (
    BLACK,
    FACE,
    RAISED,
    SELECTION,
    SHADOW,
    SUNKEN,
    WHITE,
    WINDOW,
    Look,
    draw,
)
from ...ui.widgets.button_row import Button, ButtonRow
from ...ui.widgets.canvas_text import elide, wrap
from ..grid import Cell
from .cell_looks import Sprite
from .widget import Board

_WIDTH, _MARGIN = 252, 8
_PRAISE = "#006818"
_GOLD = "#fff0b0"


class Figure(NamedTuple):
    """A large number with its caption. A `golden` one is a good result."""

    caption: str
    value: str
    golden: bool = False


class Card(NamedTuple):
    """What the card says. It is placed where it covers the fewest of the cells in `spare`."""

    title: str
    figures: Sequence[Figure]
    remarks: Sequence[str]
    items: Sequence[tuple[str, str]]  # Each is a name and a value. They fill two columns.
    buttons: Sequence[Button]
    close: Callable[[], object]
    spare: Collection[Cell]
    footnote: str = ""  # It explains the figures.


class CardView(tk.Canvas):
    """The widget that draws a `Card` over the board."""

    def __init__(self, parent: tk.Misc, look: Look, board: Board, card: Card) -> None:
        super().__init__(parent, name="card", background=FACE, highlightthickness=0)
        self.card = card
        self._row = ButtonRow(self, look)
        self._look, self._board = look, board
        self._left, self._right = look.px(_MARGIN), look.px(_WIDTH - _MARGIN)
        self.bind("<ButtonRelease-1>", self._clicked)
        self._row.show(card.buttons)
        self._draw()

    @property
    def buttons(self) -> list[ttk.Button]:
        return self._row.buttons

    def show(self, card: Card) -> None:
        old, self.card = self.card, card
        self._row.show(card.buttons)
        if _wording(card) != _wording(old):
            self._draw()

    def _draw(self) -> None:
        look, px = self._look, self._look.px
        self.delete("all")
        y = self._draw_figures(self._draw_title() + px(6)) + px(4)
        for line in wrap(self.card.footnote, look.font(), self._right - self._left, 4):
            self.create_text(
                px(_WIDTH) // 2, y, text=line, anchor="n", font=look.font(), fill=BLACK
            )
            y += look.font().metrics("linespace") * bool(line)
        bold = look.font(bold=True)
        for remark in self.card.remarks:
            for line in wrap(remark, bold, self._right - self._left, 2):
                self.create_text(px(_WIDTH) // 2, y, text=line, anchor="n", font=bold, fill=_PRAISE)
                y += bold.metrics("linespace")
        y = self._draw_items(y + px(2))
        height = self._draw_buttons(y + px(5)) + px(_MARGIN - 1)
        draw(self, look.edges((0, 0, px(_WIDTH), height), WINDOW))
        x, y = self._best_position(px(_WIDTH), height)
        self.place(in_=self._board, x=x, y=y, width=px(_WIDTH), height=height)

    def _draw_title(self) -> int:
        """This and the other parts return the height at which they end."""
        look, px = self._look, self._look.px
        bar, box = look.box((3, 3, _WIDTH - 3, 21)), look.box((_WIDTH - 21, 5, _WIDTH - 5, 19))
        draw(self, [(bar, SELECTION), (box, FACE), *look.edges(box, RAISED)])
        bold = look.font(bold=True)
        title = elide(self.card.title, bold, box[0] - px(10))
        self.create_text(px(7), px(12), text=title, anchor="w", font=bold, fill=WHITE)
        for step, side in product(range(7), (0, 1)):
            x, y = box[0] + px(4 + (6 - step if side else step)), box[1] + px(3 + step)
            draw(self, [((x, y, x + px(2), y + px(1)), BLACK)])
        return bar[3]

    def _draw_figures(self, top: int) -> int:
        look, px, figures = self._look, self._look.px, self.card.figures
        bottom = top + px(40)
        fox = look.sprite("foxhunt", Sprite.FOX)
        self.create_image(self._left + px(15), (top + bottom) // 2, image=fox)
        x, widths = self._left + px(35), [look.font().measure(f.caption) for f in figures]
        spare = (self._right + px(3) - x - sum(widths)) // len(figures)
        for (caption, value, golden), width in zip(figures, widths, strict=True):
            box = x, top, x + width + spare - px(3), bottom
            x += width + spare
            draw(self, [(box, _GOLD if golden else WHITE), *look.edges(box, SUNKEN[:1])])
            write = partial(self.create_text, (box[0] + box[2]) // 2, anchor="n")
            write(top + px(2), text=value, font=look.font(18, bold=True), fill=SELECTION)
            write(top + px(24), text=caption, font=look.font(), fill=BLACK)
        return bottom

    def _draw_items(self, top: int) -> int:
        font, items, px = self._look.font(), self.card.items, self._look.px
        rows, line = -(-len(items) // 2), font.metrics("linespace")
        width = (self._right - self._left - px(12)) // 2
        for n, (name, value) in enumerate(items):
            x, y = (self._left if n < rows else self._right - width), top + n % rows * line
            short = elide(name, font, width - font.measure(value) - px(3))
            self.create_text(x, y, text=short, anchor="nw", font=font, fill=BLACK)
            self.create_text(x + width, y, text=value, anchor="ne", font=font, fill=BLACK)
        x, bottom, thin = px(_WIDTH) // 2, top + rows * line, self._look.line
        draw(self, [((x - thin, top, x, bottom), SHADOW), ((x, top, x + thin, bottom), WHITE)])
        return bottom

    def _draw_buttons(self, top: int) -> int:
        height = self._look.px(23)
        for button in self.buttons:  # The card is too narrow for three of the usual width.
            button.configure(padding=0, width=0)
        self._row.place(x=self._left, y=top, width=self._right - self._left, height=height)
        return top + height

    def _best_position(self, width: int, height: int) -> tuple[int, int]:
        """The card is centred on a block of whole cells. Ties go to the most central block."""
        left, top, right, _bottom = self._board.box((0, 0))
        side, size = right - left, self._board.columns
        across, down = -(-width // side), min(-(-height // side), size)

        def cost(corner: Cell) -> tuple[int, int]:
            x, y = corner
            covered = sum(x <= u < x + across and y <= v < y + down for u, v in self.card.spare)
            return covered, abs(2 * x + across - size) + abs(2 * y + down - size)

        x, y = min(product(range(size - across + 1), range(size - down + 1)), key=cost)
        return (
            left + x * side + (across * side - width) // 2,
            top + y * side + (down * side - height) // 2,
        )

    def _clicked(self, _event: object) -> None:
        self.card.close()


def _wording(card: Card) -> tuple[object, ...]:
    labels = [label for label, _command in card.buttons]
    return card.title, card.figures, card.remarks, card.items, card.spare, labels
