"""The rules that Options → Level chooses for a new game."""

from typing import NamedTuple

from ...dice import any_game_number
from ...storage.settings import Settings
from ..rules import Game
from ..settings import MIN_RUN, SPEED, SPEED_GROWTH
from ..well import COLOURS


class Setup(NamedTuple):
    """The rules that stay the same through a whole game."""

    min_run: int
    speed_growth: bool = True
    speed: int = 1

    @classmethod
    def chosen_in(cls, settings: Settings) -> "Setup":
        return cls(settings[MIN_RUN], settings[SPEED_GROWTH], settings[SPEED])

    @classmethod
    def of(cls, game: Game) -> "Setup":
        return cls(game.min_run, game.speed_growth, game.speed)

    def deal(self, level: int, number: int | None = None) -> Game:
        """Without a number, random ones are tried until the first field has all the colours."""
        while True:
            seed = number or any_game_number()
            game = Game(level, self.min_run, seed, None, self.speed_growth, self.speed)
            if number or {chip.colour for chip in game.well.chips.values()} == set(COLOURS):
                return game
