"""One day's square of the calendar, with its results."""

import tkinter as tk
from typing import NamedTuple

from ...ui.theme.look import ALARM, BLACK, FACE, SELECTION, SHADOW, WHITE, Look, Rectangle, draw
from ..parts_saved import DailyResult

SQUARE_WIDTH, SQUARE_HEIGHT = 52, 40

_PLAIN = "#606060"
_STREAK, _AHEAD, _GOOD, _HELPED = "#fff0b0", "#f0f0f0", "#006818", "#b05800"


class Square(NamedTuple):
    """What is drawn of one day."""

    hunt: DailyResult = DailyResult()
    puzzle: DailyResult = DailyResult()
    par: int = 0
    begun: tuple[bool, ...] = (False, False)  # the hunt and the puzzle


def draw_square(
    canvas: tk.Canvas, look: Look, box: Rectangle, day: int, ahead: int, square: Square
) -> None:
    """Draw a day of the month, which lies `ahead` days after today."""
    px = look.px
    left, top, right, bottom = box
    hunt, puzzle = square.hunt, square.puzzle
    in_streak = hunt.keeps_streak or puzzle.keeps_streak
    fill = _STREAK if in_streak else _AHEAD if ahead > 0 else WHITE
    draw(canvas, [(box, FACE), ((left, top, right - look.line, bottom - look.line), fill)])
    colour = SHADOW if ahead > 0 else BLACK
    if ahead == 0:
        draw(canvas, [((left, top, left + px(21), top + px(17)), ALARM)])
        colour = WHITE
    font = look.font(bold=ahead == 0)
    canvas.create_text(left + px(11), top + px(9), text=day, font=font, fill=colour)
    if puzzle.won or square.begun[1]:
        _draw_puzzle(canvas, look, right - px(18), top + px(4), puzzle)
    moves = f"{hunt.moves}{'*' * hunt.helped}" if hunt.won else "×" * hunt.finished
    par = f"/{square.par}" if hunt.won and square.par else ""
    large, small = look.font(14, bold=True), look.font()
    colour = _HELPED if hunt.helped else _GOOD if hunt.moves <= square.par else SELECTION
    moves = moves or "…" * square.begun[0]
    x = (left + right + large.measure(moves) - small.measure(par)) // 2
    low, lower = (bottom - px(7) + font.metrics("descent") for font in (small, large))
    colour = colour if hunt.won else _PLAIN
    canvas.create_text(x, lower, text=moves, anchor="se", font=large, fill=colour)
    canvas.create_text(x, low, text=par, anchor="sw", font=small, fill=_PLAIN)


def _draw_puzzle(canvas: tk.Canvas, look: Look, x: int, y: int, puzzle: DailyResult) -> None:
    """A small box, which is ticked once the puzzle is solved."""
    px = look.px
    box = x, y, x + px(13), y + px(13)
    if not puzzle.won:
        draw(canvas, look.edges(box, ((SHADOW, SHADOW),)))
        return
    draw(canvas, [(box, _HELPED if puzzle.helped else _GOOD)])
    for step, drop in enumerate((5, 6, 7, 6, 5, 4, 3)):
        stroke = x + px(3 + step), y + px(drop), x + px(4 + step), y + px(drop + 3)
        draw(canvas, [(stroke, WHITE)])
