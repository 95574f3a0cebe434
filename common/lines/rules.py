"""The rules of Lines. Time passes only through `Game.advance`."""

from enum import Enum
from math import isqrt
from typing import NamedTuple

from .events import (
    Acted,
    Action,
    CameToRest,
    Dropped,
    Event,
    GameEnded,
    Landed,
    LevelBegan,
    LevelCleared,
    PairAppeared,
    Reporter,
    Restored,
    Stepped,
    Turned,
    WaveBurnt,
)
from .levels import LEVELS, MIN_RUNS, SPEEDS, deal_level, deal_pair, row_ms
from .pair import Pair
from .well import HEIGHT, Cell, Chip, Well

__all__ = ["Action", "Game"]

BURN_MS = 280
FIRST_ROW_FALL_MS = 80
NEXT_PAIR_MS = 200

_ENTRANCE = ((3, 0), (4, 0))  # the cells in which a pair appears
# The attributes that change during play, apart from the well. A `Moment` stores these.
_CHANGING = (
    "level",
    "score",
    "moves",
    "pair",
    "wave",
    "falls",
    "phase",
    "spent_us",
    "time_us",
    "chain",
    "level_moves",
    "level_points",
)


class Phase(Enum):
    """What the game is doing. Saved games hold these numbers."""

    STEERING = 0
    FALLING = 1
    BURNING = 2
    RESTING = 3
    LOST = 4
    WON = 5


class Wave(NamedTuple):
    """The chips that burn together, and what they score."""

    chips: dict[Cell, Chip]
    points: int


class Moment(NamedTuple):
    """A game's state at one time, small enough to keep for every pair. See `Game.restore`."""

    values: tuple[object, ...]
    cells: tuple[Cell, ...]
    chips: tuple[Chip, ...]

    @property
    def has_pair(self) -> bool:
        return self.values[_CHANGING.index("pair")] is not None


def wave_points(burnt: int, min_run: int) -> int:
    return 40 + 20 * (burnt - min_run)


class Game(Reporter[Event]):
    """One game. The same seed and the same calls always give the same game.

    The well changes as a phase begins. `wave` and `falls` then say what is burning and what is
    on its way down, and `progress` how far that has come, for those who draw it.

    `listen` gives every event from then on. A new game's first pair is in play already.

    A variant of the game is a subclass. It may set `single_level` and `pair_falls`, and override
    `row_ms`, `incoming_chips` and `on_event`.
    """

    single_level = False  # whether clearing the first field wins the game
    pair_falls = True  # if not, a pair waits where it is until a key moves it

    def __init__(
        self,
        level: int = 1,
        min_run: int = 4,
        seed: int = 0,
        well: Well | None = None,
        speed_growth: bool = True,
        speed: int = 1,
    ) -> None:
        if level not in LEVELS:
            raise ValueError(f"the level is 1 to 25, not {level!r}")
        if min_run not in MIN_RUNS:
            raise ValueError(f"the minimum run is 3 to 6, not {min_run!r}")
        if speed not in SPEEDS:
            raise ValueError(f"the speed is 1, 2 or 4, not {speed!r}")
        super().__init__()
        self.first_level = self.level = level
        self.min_run = min_run
        self.seed = seed
        self.speed_growth = speed_growth
        self.speed = speed
        self.well = deal_level(seed, level, min_run) if well is None else Well(well.chips)
        self.score = 0
        self.moves = 0
        self.pair: Pair | None = None
        self.wave: Wave | None = None
        self.falls: dict[Cell, int] = {}
        self.phase = Phase.RESTING
        # Whole microseconds add up exactly, so one long advance equals many short ones.
        self.spent_us = 0  # in this phase
        # A snapshot holds none of these four, so a resumed game counts them from where it resumes.
        self.time_us = 0
        self.chain = 0  # waves since the field was last at rest
        self.level_moves = 0
        self.level_points = 0
        self._bring_pair()
        self._report()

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
        return self.next_pairs(1)[0]

    def next_pairs(self, count: int) -> list[Pair]:
        """The pairs that will follow the one in play, in order."""
        first = self.moves + (self.pair is not None)
        return [deal_pair(self.seed, first + ahead) for ahead in range(count)]

    @property
    def row_ms(self) -> float:
        """How long a pair takes to fall one row."""
        return row_ms(self.level, self.speed_growth) / self.speed

    def incoming_chips(self) -> dict[Cell, Chip] | None:
        """Chips to put into empty cells before the next pair, or None to bring the pair.

        They fall and burn like any others. This is asked again once the field is at rest.
        """
        return None

    @property
    def phase_us(self) -> int:
        """How long this phase lasts; while steering, how long a row does."""
        if self.phase is Phase.STEERING:
            return round(1000 * self.row_ms)
        if self.phase is Phase.FALLING:
            # Chips gather speed, so the time grows as the root of the height.
            return isqrt((1000 * FIRST_ROW_FALL_MS) ** 2 * max(self.falls.values()))
        return 1000 * (BURN_MS if self.phase is Phase.BURNING else NEXT_PAIR_MS)

    @property
    def progress(self) -> float:
        return self.spent_us / self.phase_us

    @property
    def phase_left_ms(self) -> int:
        """The time until this phase ends, rounded up to whole milliseconds."""
        return -((self.spent_us - self.phase_us) // 1000)

    def act(self, action: Action) -> None:
        """Steer the pair. Ignored when none is in play."""
        pair, now = self.pair, self.time_us
        if pair is None:
            return
        if action is Action.DOWN:
            self._note(Acted(now, action))
            self._step_down(pair)
        elif action is Action.DROP:
            end = pair.dropped(self.well)
            self._note(Acted(now, action))
            self._note(Dropped(now, pair, end))
            self._land(end)
        elif action is Action.ROTATE or action is Action.ROTATE_BACK:
            back = action is Action.ROTATE_BACK
            if turned := pair.turned(self.well, back):
                self.pair = turned
                self._note(Acted(now, action))
                self._note(Turned(now, turned, back))
        elif moved := pair.moved(self.well, {Action.LEFT: -1, Action.RIGHT: 1}[action], 0):
            self.pair = moved
            self._note(Acted(now, action))
            self._note(Stepped(now, moved, sideways=True))
        self._report()

    def advance(self, ms: float) -> None:
        """Let time pass: falling, waves, the next pair, the next level."""
        if ms < 0:
            raise ValueError(f"time cannot go back by {-ms} ms")
        left = round(ms * 1000)
        while not self.over:
            if self.pair and not self.pair_falls:
                self.time_us += left
                return
            due = self.phase_us - self.spent_us
            if left < due:
                self.spent_us += left
                self.time_us += left
                return
            left -= due
            self.time_us += due
            self._end_phase()
            self._report()

    def moment(self) -> Moment:
        chips = self.well.chips
        values = tuple(getattr(self, name) for name in _CHANGING)
        return Moment(values, tuple(chips), tuple(chips.values()))

    def restore(self, moment: Moment) -> None:
        """Go to a moment of this game, or of one with the same number and settings."""
        for name, value in zip(_CHANGING, moment.values, strict=True):
            setattr(self, name, value)
        self.well = Well(dict(zip(moment.cells, moment.chips, strict=True)))
        self._note(Restored(self.time_us))
        self._report()

    def copy(self) -> "Game":
        """An independent copy of the game, with no listeners."""
        from copy import copy  # A launch does not need it.

        twin = copy(self)
        twin.well = Well(self.well.chips)
        return twin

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
        elif (chips := self.incoming_chips()) is not None:
            self.well.chips.update(chips)
            self._let_fall(list(chips))
        else:
            self._end_rest()

    def _end_rest(self) -> None:
        if not self.well.targets:
            self.level += 1
            self.level_moves = self.level_points = 0
            self.well = deal_level(self.seed, self.level, self.min_run)
            self._note(LevelBegan(self.time_us, self.level))
        self._bring_pair()

    def _bring_pair(self) -> None:
        if self._blocked():
            self._end(Phase.LOST)
        else:
            self.pair = self.next_pair
            self._begin(Phase.STEERING)
            self._note(PairAppeared(self.time_us, self.pair))

    def _step_down(self, pair: Pair) -> None:
        if lower := pair.moved(self.well, 0, 1):
            self.pair = lower
            self._begin(Phase.STEERING)
            self._note(Stepped(self.time_us, lower, sideways=False))
        else:
            self._land(pair)

    def _land(self, pair: Pair) -> None:
        self.pair = None
        self.moves += 1
        self.level_moves += 1
        self.well.chips.update(pair.chips)
        self._note(Landed(self.time_us, pair))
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
            self.level_points += points
            self.chain += 1
            self._begin(Phase.BURNING)
            self._note(WaveBurnt(self.time_us, self.chain, *self.wave))
        else:
            self._come_to_rest()

    def _come_to_rest(self) -> None:
        self.chain = 0
        self._begin(Phase.RESTING)
        self._note(CameToRest(self.time_us, self._headroom()))
        if not self.well.targets:
            self._note(LevelCleared(self.time_us, self.level, self.level_moves, self.level_points))
            if self.single_level or self.level == LEVELS[-1]:
                self._end(Phase.WON)
        elif self._blocked():
            self._end(Phase.LOST)

    def _end(self, phase: Phase) -> None:
        self._begin(phase)
        self._note(GameEnded(self.time_us, self.won, () if self.won else self._blocked()))

    def _blocked(self) -> tuple[Cell, ...]:
        return tuple(cell for cell in _ENTRANCE if cell in self.well.chips)

    def _headroom(self) -> int:
        chips = self.well.chips
        return next((y for y in range(HEIGHT) for x, _top in _ENTRANCE if (x, y) in chips), HEIGHT)
