"""Fox Hunt's assistant: where the foxes may be, and where to look next."""

from collections.abc import Generator
from math import fsum
from typing import NamedTuple

from ..locale.message import Message
from .clues import clues_of, deducing, unopened
from .counting import counting
from .estimate import estimating
from .grid import CELLS, Cell, cell_name
from .rules import View

__all__ = ["best_move", "chances"]


class Chances(NamedTuple):
    """Each unopened cell's chance of holding a fox. Exact or not, 0.0 and 1.0 are proven."""

    exact: bool
    by_cell: dict[Cell, float]


class Advice(NamedTuple):
    cell: Cell
    reason: Message


def chances(view: View) -> Chances:
    """The same on every machine, for all views that hold the same information."""
    work = thinking(view)
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: Chances = done.value
            return result


def best_move(view: View) -> Cell:
    """The unopened cell to play next. Raises ValueError if the game is won."""
    return advice(view, chances(view)).cell


def thinking(view: View) -> Generator[None, None, Chances]:
    """Work out `chances(view)` in slices of a millisecond or two."""
    certain, clues = yield from deducing(clues_of(view))
    counted = yield from counting(clues)
    doubtful = (yield from estimating(clues)) if counted is None else counted
    places = {cell: CELLS.index(cell) for cell in unopened(view)}
    by_cell = {cell: doubtful.get(i, float(certain >> i & 1)) for cell, i in places.items()}
    return Chances(counted is not None, by_cell)


def advice(view: View, chances: Chances) -> Advice:
    """The best move, given this view's chances, and why. Raises ValueError if the game is won."""
    if not view.left:
        raise ValueError("the game is won: there is no move to make")
    by_cell = chances.by_cell

    def merit(cell: Cell) -> tuple[float, float]:
        seen = (by_cell.get(other, 0.0) for other in view.options.sight(cell))
        return by_cell[cell], fsum(p * (1 - p) for p in seen)

    cell = max(by_cell, key=merit)
    return Advice(cell, Message("{cell} is the likeliest cell.", cell=cell_name(cell)))


def percent(chance: float) -> int:
    """A chance as the player reads it: 0 and 100 are kept for what is proven."""
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)
