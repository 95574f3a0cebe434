"""The duel: two players take turns on one board. The second may be the computer."""

from collections.abc import Generator
from math import fsum

from ...dice import Dice
from ..grid import CELLS, Cell
from ..rules import Game, Move, View, deal
from ..solver import thinking
from ..solver.clues import clues_of, members

FOXES = 9
CATCHES_TO_WIN = 5
STRENGTHS = (1, 2, 3)

_SHORTLIST = 3  # Strength 2 picks at random among this many of the best cells.


class Duel:
    """One game of a match between the players 0 and 1.

    `game` is the board, to be drawn as in a hunt; its score means nothing here. `turn` is who
    moves next, and `caught_by` says who caught each fox. `wins_before` is the tally of the match's
    earlier games. The number, `first` and the cells played are enough to play a duel again.
    """

    def __init__(self, number: int, first: int = 0, wins_before: tuple[int, int] = (0, 0)) -> None:
        self.number = number
        self.first = self.turn = first
        self.wins_before = wins_before
        self.game = Game(deal(number, FOXES))
        self.caught_by: dict[Cell, int] = {}

    @property
    def catches(self) -> tuple[int, int]:
        by_second = sum(self.caught_by.values())
        return len(self.caught_by) - by_second, by_second

    @property
    def winner(self) -> int | None:
        """None while the game goes on. Nine foxes leave no room for a draw."""
        return self.turn if self.catches[self.turn] == CATCHES_TO_WIN else None

    @property
    def wins(self) -> tuple[int, int]:
        """The tally of the match, with this game once it is won."""
        return self.wins_before[0] + (self.winner == 0), self.wins_before[1] + (self.winner == 1)

    def play(self, cell: Cell) -> Move | None:
        """Move for the player whose turn it is, or return None where a click does nothing."""
        move = self.game.probe(cell) if self.winner is None else None
        if move and move.caught:
            self.caught_by[cell] = self.turn
        elif move:
            self.turn = 1 - self.turn
        return move


def choosing(view: View, strength: int, seed: int) -> Generator[None, None, Cell]:
    """The computer's move, in slices. The same view, strength and seed give the same cell."""
    if strength not in STRENGTHS:
        raise ValueError(f"the strength must be 1, 2 or 3, not {strength!r}")
    dice = Dice("duel", seed, strength, len(view.readings))
    if strength == 3:
        chances = (yield from thinking(view)).by_cell
        return max(dice.shuffled(chances), key=chances.__getitem__)
    scores = _rough_scores(view)
    cells = dice.shuffled(scores)
    if strength == 2:
        cells = sorted(cells, key=scores.__getitem__, reverse=True)[:_SHORTLIST]
    return cells[dice.below(len(cells))]


def _rough_scores(view: View) -> dict[Cell, float]:
    """The unopened cells that no 0 sees, each with a rough score for holding a fox.

    Each number shares its foxes evenly among such cells, and a cell adds up its shares.
    """
    clues = clues_of(view)
    possible = max(clues).cells
    for cells, foxes in clues:
        if not foxes:
            possible &= ~cells
    return {
        CELLS[i]: fsum(n / (cells & possible).bit_count() for cells, n in clues if cells >> i & 1)
        for i in members(possible)
    }
