"""A look back at a game: each move beside the solver's, and par for the board."""

from collections.abc import Generator
from typing import NamedTuple

from ..grid import Cell
from ..rules import Game, rewound
from . import Chances, advice, thinking


class Step(NamedTuple):
    """One move, judged by what the player could know before making it."""

    cell: Cell
    caught: bool
    chances: Chances
    best: Cell

    @property
    def chance(self) -> float:
        """0.0 for a stale number read again."""
        return self.chances.by_cell.get(self.cell, 0.0)

    @property
    def best_chance(self) -> float:
        return self.chances.by_cell[self.best]

    @property
    def wasted(self) -> bool:
        """The cell was proven empty, or open already."""
        return self.chance == 0


class Review:
    """The review of an ended game, filled in as `work()` is run.

    `steps` grows to one for each move. Then comes `par`: the moves that the solver needs on the
    same board with the same options.
    """

    def __init__(self, game: Game) -> None:
        if not game.over:
            raise ValueError("only a game that has ended can be reviewed")
        self._game = game
        self.steps: list[Step] = []
        self.par: int | None = None

    def work(self) -> Generator[None, None, None]:
        """Work in short slices. A new call takes up the steps where the last one was dropped."""
        for move in self._game.history[len(self.steps) :]:
            chances, best = yield from _judging(rewound(self._game, len(self.steps)))
            self.steps.append(Step(move.cell, move.caught, chances, best))
            yield

        solved = rewound(self._game, 0)
        while not solved.won:
            _, best = yield from _judging(solved)
            solved.probe(best)
        self.par = solved.moves


def _judging(game: Game) -> Generator[None, None, tuple[Chances, Cell]]:
    view = game.view()
    chances = yield from thinking(view)
    yield
    return chances, advice(view, chances).cell
