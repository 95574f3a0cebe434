"""Reviewing a finished game: each move compared with the solver's, and par for the board."""

from collections.abc import Generator
from typing import NamedTuple

from ..grid import Cell
from ..rules import Game, rewound
from . import Chances, advice, percent, thinking

_MISTAKE_POINTS = 15  # A miss whose percentage was this far below the best is a mistake.


class ReviewedMove(NamedTuple):
    """One move, judged by what the player could know before making it."""

    cell: Cell
    caught: bool
    chances: Chances
    best: Cell

    @property
    def chance(self) -> float:
        """The chance of the cell that was played. It is 0.0 for a rescan of an open cell."""
        return self.chances.by_cell.get(self.cell, 0.0)

    @property
    def best_chance(self) -> float:
        return self.chances.by_cell[self.best]

    @property
    def wasted(self) -> bool:
        """The cell was proven empty, or open already."""
        return self.chance == 0

    @property
    def is_best(self) -> bool:
        """No cell showed a higher percentage. A move that ties for best is the best."""
        return percent(self.chance) == percent(self.best_chance)

    @property
    def mistake(self) -> bool:
        """Judged by the displayed percentages. A catch is never a mistake."""
        gap = percent(self.best_chance) - percent(self.chance)
        return not self.caught and (self.wasted or gap >= _MISTAKE_POINTS)


class Review:
    """The review of an ended game, filled in as `work()` is run.

    `steps` grows to one for each move. Then comes `par`, unless it is known already.
    """

    def __init__(self, game: Game, par: int | None = None) -> None:
        if not game.over:
            raise ValueError("only a game that has ended can be reviewed")
        self._game = game
        self.steps: list[ReviewedMove] = []
        self.par = par

    def work(self) -> Generator[None, None, None]:
        """Work in short slices. If it is interrupted, a new call continues from that move."""
        for move in self._game.history[len(self.steps) :]:
            chances, best = yield from _judging(rewound(self._game, len(self.steps)))
            self.steps.append(ReviewedMove(move.cell, move.caught, chances, best))
            yield
        if self.par is None:
            self.par = yield from finding_par(self._game)


def finding_par(game: Game) -> Generator[None, None, int]:
    """The moves that the solver needs on this game's board, with its options."""
    solved = rewound(game, 0)
    while not solved.won:
        _, best = yield from _judging(solved)
        solved.probe(best)
    return solved.moves


def _judging(game: Game) -> Generator[None, None, tuple[Chances, Cell]]:
    view = game.view()
    chances = yield from thinking(view)
    yield
    return chances, advice(view, chances).cell
