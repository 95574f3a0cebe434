"""The rules of Lines. Time passes only through `Game.advance`."""

from enum import Enum
from math import isqrt
from typing import NamedTuple

from .levels import LEVELS, MIN_RUNS, deal_level, deal_pair, row_ms
from .pair import Pair
from .well import Cell, Chip, Well

__all__ = ["Action", "Game"]

BURN_MS = 280
FIRST_ROW_FALL_MS = 80
NEXT_PAIR_MS = 200


class Action(Enum):
    LEFT = "left"
    RIGHT = "right"
    ROTATE = "rotate"
    DOWN = "down"
    DROP = "drop"


class Phase(Enum):
    """What the game is doing. Saved games hold these numbers."""

    STEERING = 0
    FALLING = 1
    BURNING = 2
    RESTING = 3
    LOST = 4
    WON = 5


class Wave(NamedTuple):
    chips: dict[Cell, Chip]
    points: int


def wave_points(burnt: int, min_run: int) -> int:
    return 40 + 20 * (burnt - min_run)


class Game:
    """One game. The same seed and the same calls always give the same game.

    The well changes as a phase begins. `wave` and `falls` then say what is burning and what is
    on its way down, and `progress` how far that has come, for those who draw it.
    """

    def __init__(
        self,
        level: int = 1,
        min_run: int = 4,
        seed: int = 0,
        well: Well | None = None,
        speed_growth: bool = True,
    ) -> None:
        if level not in LEVELS:
            raise ValueError(f"the level is 1 to 25, not {level!r}")
        if min_run not in MIN_RUNS:
            raise ValueError(f"the minimum run is 3 to 6, not {min_run!r}")
        self.first_level = self.level = level
        self.min_run = min_run
        self.seed = seed
        self.speed_growth = speed_growth
        self.well = deal_level(seed, level, min_run) if well is None else Well(well.chips)
        self.score = 0
        self.moves = 0
        self.pair: Pair | None = None
        self.wave: Wave | None = None
        self.falls: dict[Cell, int] = {}
        self.phase = Phase.RESTING
        # Whole microseconds add up exactly, so one long advance equals many short ones.
        self.spent_us = 0
        self._bring_pair()

    @property
    def lost(self) -> bool:
        return self.phase is Phase.LOST

    @property
    def won(self) -> bool:
        return self.phase is Phase.WON

    @property
    def over(self) -> bool:
        return self.lost or self.won

    @property
    def next_pair(self) -> Pair:
        return deal_pair(self.seed, self.moves + (self.pair is not None))

    @property
    def phase_us(self) -> int:
        """How long this phase lasts; while steering, how long a row does."""
        if self.phase is Phase.STEERING:
            return round(1000 * row_ms(self.level, self.speed_growth))
        if self.phase is Phase.FALLING:
            # Chips gather speed, so the time grows as the root of the height.
            return isqrt((1000 * FIRST_ROW_FALL_MS) ** 2 * max(self.falls.values()))
        return 1000 * (BURN_MS if self.phase is Phase.BURNING else NEXT_PAIR_MS)

    @property
    def progress(self) -> float:
        return self.spent_us / self.phase_us

    def act(self, action: Action) -> None:
        """Steer the pair. Ignored when none is in play."""
        pair = self.pair
        if pair is None:
            return
        if action is Action.DROP:
            self._land(pair.dropped(self.well))
        elif action is Action.DOWN:
            self._step_down(pair)
        elif action is Action.ROTATE:
            self.pair = pair.turned(self.well) or pair
        else:
            self.pair = pair.moved(self.well, {Action.LEFT: -1, Action.RIGHT: 1}[action], 0) or pair

    def advance(self, ms: float) -> None:
        """Let time pass: falling, waves, the next pair, the next level."""
        if ms < 0:
            raise ValueError(f"time cannot go back by {-ms} ms")
        left = round(ms * 1000)
        while not self.over and left >= (due := self.phase_us - self.spent_us):
            left -= due
            self._end_phase()
        if not self.over:
            self.spent_us += left

    def _begin(self, phase: Phase) -> None:
        self.phase = phase
        self.spent_us = 0

    def _end_phase(self) -> None:
        if self.pair:
            self._step_down(self.pair)
        elif self.wave:
            burnt, self.wave = self.wave.chips, None
            self._let_fall(self.well.stacks_on(burnt))
        elif self.falls:
            self.falls = {}
            self._burn()
        else:
            if not self.well.targets:
                self.level += 1
                self.well = deal_level(self.seed, self.level, self.min_run)
            self._bring_pair()

    def _bring_pair(self) -> None:
        if self._blocked():
            self._begin(Phase.LOST)
        else:
            self.pair = self.next_pair
            self._begin(Phase.STEERING)

    def _step_down(self, pair: Pair) -> None:
        if lower := pair.moved(self.well, 0, 1):
            self.pair = lower
            self._begin(Phase.STEERING)
        else:
            self._land(pair)

    def _land(self, pair: Pair) -> None:
        self.pair = None
        self.moves += 1
        self.well.chips.update(pair.chips)
        self._let_fall(list(pair.chips))

    def _let_fall(self, cells: list[Cell]) -> None:
        self.falls = self.well.let_fall(cells)
        if self.falls:
            self._begin(Phase.FALLING)
        else:
            self._burn()

    def _burn(self) -> None:
        """Burn all the runs as one wave. With none, the field is at rest."""
        if cells := self.well.runs(self.min_run):
            points = wave_points(len(cells), self.min_run)
            self.wave = Wave({cell: self.well.chips.pop(cell) for cell in sorted(cells)}, points)
            self.score += points
            self._begin(Phase.BURNING)
        elif not self.well.targets:
            self._begin(Phase.WON if self.level == LEVELS[-1] else Phase.RESTING)
        else:
            self._begin(Phase.LOST if self._blocked() else Phase.RESTING)

    def _blocked(self) -> bool:
        return not self.well.has_room(self.next_pair.chips)
