"""The seventeen scoring rules of a hunt."""

from enum import IntEnum
from typing import NamedTuple


class Bonus(IntEnum):
    """A bonus or a penalty. Its value is its number in the manual."""

    START = 0
    CATCH = 1
    MOVE = 2
    FIRST_MOVE_CATCH = 3
    ALL_IN_SIGHT = 4
    RUN = 5
    RUN_FROM_START = 6
    NO_LINES = 7
    NO_DIAGONALS = 8
    RESCAN = 9
    NOT_ERASED = 10
    SHADED_CELL = 11
    NO_HELP = 12
    THOUSANDTH_MOVE = 13
    FOX_250 = 14
    HUNDREDTH_GAME = 15
    HUNDREDTH_LAUNCH = 16


POINTS = {
    Bonus.START: 250,
    Bonus.CATCH: 500,
    Bonus.MOVE: -10,
    Bonus.FIRST_MOVE_CATCH: 250,
    Bonus.ALL_IN_SIGHT: 100,
    Bonus.RUN: 250,
    Bonus.RUN_FROM_START: 250,
    Bonus.NO_LINES: -5,
    Bonus.NO_DIAGONALS: -10,
    Bonus.RESCAN: -25,
    Bonus.NOT_ERASED: -100,
    Bonus.SHADED_CELL: -1,
    Bonus.NO_HELP: 500,
    Bonus.THOUSANDTH_MOVE: 500,
    Bonus.FOX_250: 500,
    Bonus.HUNDREDTH_GAME: 500,
    Bonus.HUNDREDTH_LAUNCH: 500,
}

# How often each lifetime bonus comes, in the order of Lifetime's fields.
MILESTONES = {
    Bonus.THOUSANDTH_MOVE: 1000,
    Bonus.FOX_250: 250,
    Bonus.HUNDREDTH_GAME: 100,
    Bonus.HUNDREDTH_LAUNCH: 100,
}


class Lifetime(NamedTuple):
    """Counts over all games."""

    moves: int = 0
    foxes: int = 0
    games: int = 0
    launches: int = 0

    @classmethod
    def of_move(cls, caught: bool, first: bool) -> "Lifetime":
        """What one move adds. A game counts at its first move."""
        return cls(moves=1, foxes=caught, games=first)

    def plus(self, more: "Lifetime") -> "Lifetime":
        return Lifetime(*(a + b for a, b in zip(self, more, strict=True)))

    def milestones(self, more: "Lifetime") -> set[Bonus]:
        """The bonuses that counting `more` on top of these counts reaches."""
        counts = zip(MILESTONES.items(), self, self.plus(more), strict=True)
        return {bonus for (bonus, step), old, new in counts if new // step > old // step}
