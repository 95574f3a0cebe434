"""Fox Hunt's assistant: where the foxes may be, and where to look next."""

from collections.abc import Generator
from math import fsum
from typing import NamedTuple, TypeVar

from ...locale.message import Message
from ..grid import CELLS, Cell, cell_name
from ..rules import View
from .clues import clues_of, deducing, unopened
from .estimate import estimating
from .exact_count import BUDGET, LONG_BUDGET, counting

__all__ = ["best_move", "chances"]

_T = TypeVar("_T")


class Chances(NamedTuple):
    """Each unopened cell's chance of holding a fox. Even in an estimate, 0 and 1 are proven."""

    exact: bool
    by_cell: dict[Cell, float]


class Advice(NamedTuple):
    """The cell to play next, and a sentence that says why."""

    cell: Cell
    reason: Message


def chances(view: View, thorough: bool = False) -> Chances:
    """Each unopened cell's chance of holding a fox, exact if the count fits a budget of work.

    `thorough` allows a count of some seconds, where the usual one gives up within a moment. Views
    that hold the same information get the same answer, on every machine.
    """
    return finish(thinking(view, thorough))


def best_move(view: View) -> Cell:
    """The unopened cell to play next. Raises ValueError if the game is won."""
    return advice(view, chances(view)).cell


def thinking(view: View, thorough: bool = False) -> Generator[None, None, Chances]:
    """Work out `chances(view, thorough)` in slices. Most are very short, so run many at a time."""
    certain, clues = yield from deducing(clues_of(view))
    counted = yield from counting(clues, LONG_BUDGET if thorough else BUDGET)
    doubtful = (yield from estimating(clues)) if counted is None else counted
    places = {cell: CELLS.index(cell) for cell in unopened(view)}
    by_cell = {cell: doubtful.get(i, float(certain >> i & 1)) for cell, i in places.items()}
    return Chances(counted is not None, by_cell)


def advice(view: View, chances: Chances) -> Advice:
    """The best move by this view's chances, and why. Raises ValueError if the game is won.

    That is the likeliest cell, and among equals the one whose lines cross the most uncertain cells.
    """
    if not view.left:
        raise ValueError("the game is won: there is no move to make")
    top = max(chances.by_cell.values())
    doubt = {cell: chance * (1 - chance) for cell, chance in chances.by_cell.items()}
    sees = {
        cell: fsum(doubt.get(seen, 0) for seen in view.options.sight(cell))
        for cell, chance in chances.by_cell.items()
        if chance == top
    }
    best = max(sees, key=sees.__getitem__)

    name = cell_name(best)
    if top == 1:
        return Advice(best, Message("There is certainly a fox in {cell}.", cell=name))
    if chances.exact:
        chance = Message("{percent}%", percent=percent(top))
    else:
        chance = Message("about {percent}%", percent=percent(top))
    if len(sees) == 1:
        reason = Message(
            "{cell} is the likeliest cell to hold a fox: {chance}.", cell=name, chance=chance
        )
    elif sees[best] > min(sees.values()):
        reason = Message(
            "No cell has a better chance than {cell} ({chance}), and its number will tell you the "
            "most.",
            cell=name,
            chance=chance,
        )
    else:
        reason = Message(
            "No cell is likelier to hold a fox than {cell}: {chance}.", cell=name, chance=chance
        )
    return Advice(best, reason)


def percent(chance: float) -> int:
    """A chance as a displayed percentage. 0 and 100 are shown only for proven cells."""
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)


def finish(work: Generator[None, None, _T]) -> _T:
    """Run all the slices of some work without a pause, and return its result."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: _T = done.value
            return result
