"""A stage, the game that is played on it, and the medals that it gives."""

from collections.abc import Mapping
from enum import IntEnum
from typing import NamedTuple

from ..rules import Action, Game
from ..well import Well

MIN_RUN = 4
GROUP_SIZE = 8
NUMBERS = range(1, 201)


class Medal(IntEnum):
    """What a result earns. The values are the columns of the sheet of medals."""

    NONE = 0
    BRONZE = 1
    SILVER = 2
    GOLD = 3


class Stage(NamedTuple):
    """A field and the game number that deals its pairs, with the shortest known solution."""

    number: int
    names: Mapping[str, str]  # by language code
    seed: int
    well: Well
    solution: tuple[Action, ...]  # the actions for each pair end with DROP

    @property
    def par(self) -> int:
        return self.solution.count(Action.DROP)

    @property
    def group(self) -> int:
        """Counted from 0."""
        return (self.number - 1) // GROUP_SIZE

    @property
    def place(self) -> int:
        """Its place in its group, counted from 0."""
        return (self.number - 1) % GROUP_SIZE

    @property
    def silver_moves(self) -> int:
        """The most moves that earn silver: one and a half times par, rounded up."""
        return (3 * self.par + 1) // 2

    def name(self, language_code: str) -> str:
        return self.names.get(language_code) or self.names.get("en", "")

    def medal(self, moves: int | None) -> Medal:
        """What clearing the stage in so many moves earns. None means that it is not cleared."""
        if moves is None:
            return Medal.NONE
        if moves <= self.par:
            return Medal.GOLD
        return Medal.SILVER if moves <= self.silver_moves else Medal.BRONZE


class StageGame(Game):
    """A game on one stage's field, in which a pair waits for the player."""

    single_level = True
    pair_falls = False

    def __init__(self, stage: Stage) -> None:
        super().__init__(min_run=MIN_RUN, seed=stage.seed, well=stage.well)

    def settle(self) -> None:
        """Skip the falling and burning, up to the next pair or the end."""
        while not self.pair and not self.over:
            self.advance(self.phase_left_ms)
