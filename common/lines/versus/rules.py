"""Two fields that attack each other. Time passes only through `Round.advance`."""

from collections.abc import Sequence
from itertools import cycle, islice
from typing import NamedTuple

from ...dice import Dice
from ..bot.paced_player import Demo, Pace
from ..events import CameToRest, Event, Reporter, WaveBurnt
from ..key_repeat import Driver, Keys
from ..levels import FIRST_REPEAT_MS, REPEAT_MS
from ..rules import Action, Game
from ..well import WIDTH, Cell, Chip, Well

__all__ = ["Round"]

SIDES = (0, 1)
MOST_CHIPS = 4  # in one attack, and entering before one pair
MATCH_LENGTHS = (1, 2, 3)  # in rounds to win
MOST_DRAWS = 3  # in a row; equal computers would go on drawing for ever
STRENGTHS = {
    1: Pace(reaction_ms=2200, key_ms=650, slips=40),
    2: Pace(reaction_ms=1000, key_ms=350, slips=12),
    3: Pace(reaction_ms=600, key_ms=200, slips=4),
    4: Pace(reaction_ms=300, key_ms=100, slips=0),
}


class AttackSent(NamedTuple):
    """`side` sent chips, one for each letter of `colours`, including any that cancel."""

    time_us: int
    side: int
    colours: str


class AttackCancelled(NamedTuple):
    """`side`'s attack took away these chips that waited for it, at the cost of as many."""

    time_us: int
    side: int
    colours: str


class AttackArrived(NamedTuple):
    """Chips entered the top row of `side`. Another `wasted` found their cells filled."""

    time_us: int
    side: int
    chips: dict[Cell, Chip]
    wasted: int


class RoundEnded(NamedTuple):
    """The round is over. A draw has no `winner`."""

    time_us: int
    winner: int | None


RoundEvent = AttackSent | AttackCancelled | AttackArrived | RoundEnded


class _Side(Game):
    """A solo game of one level, which makes attacks and lets chips in before its pairs."""

    single_level = True

    def __init__(
        self, level: int, min_run: int, seed: int, well: Well | None, speed_growth: bool
    ) -> None:
        super().__init__(level, min_run, seed, well, speed_growth)
        self.waiting = ""
        self.stopped = False
        # The round collects these two within the millisecond.
        self.attack = ""
        self.arrival: tuple[dict[Cell, Chip], int] | None = None
        self._burnt = ""
        self._chips_let_in = False  # since the last pair
        self.listen(self._on_event)

    def act(self, action: Action) -> None:
        if not self.stopped:
            super().act(action)

    def _on_event(self, event: Event) -> None:
        if isinstance(event, WaveBurnt) and not self._chips_let_in:
            self._burnt += "".join(chip.colour for chip in event.chips.values())
        elif isinstance(event, CameToRest):
            count = min(len(self._burnt) - self.min_run, MOST_CHIPS)
            if count > 0:
                self.attack = "".join(islice(cycle(dict.fromkeys(self._burnt)), count))
            self._burnt = ""

    def incoming_chips(self) -> dict[Cell, Chip] | None:
        self._chips_let_in = bool(self.waiting) and not self._chips_let_in
        if not self._chips_let_in:
            return None
        colours, self.waiting = self.waiting[:MOST_CHIPS], self.waiting[MOST_CHIPS:]
        dice = Dice("attack", self.seed, self.moves)
        columns = dice.shuffled(range(dice.below(2), WIDTH, 2))
        chips = {
            (x, 0): Chip(colour)
            for x, colour in zip(columns, colours, strict=False)
            if (x, 0) not in self.well.chips
        }
        self.arrival = chips, len(colours) - len(chips)
        return chips


class Round(Reporter[RoundEvent]):
    """One round of versus. The same seed and the same calls always give the same round.

    Each of `computers` is None for a person, or a strength from 1 to 4. `listen` gives the
    attacks and the end, and each of `games` reports its own play as in the solo game.
    """

    def __init__(
        self,
        levels: Sequence[int] = (1, 1),
        min_run: int = 4,
        seed: int = 0,
        computers: Sequence[int | None] = (None, None),
        wells: Sequence[Well | None] = (None, None),
        speed_growth: bool = True,
    ) -> None:
        if not len(levels) == len(computers) == len(wells) == len(SIDES):
            raise ValueError("a round takes two levels, two computers and two wells")
        for strength in computers:
            if strength is not None and strength not in STRENGTHS:
                raise ValueError(f"a computer's strength is 1 to 4, not {strength!r}")
        super().__init__()
        self._sides = [_Side(levels[s], min_run, seed, wells[s], speed_growth) for s in SIDES]
        self.games: tuple[Game, Game] = self._sides[0], self._sides[1]
        self.computers = tuple(computers)
        self.time_us = 0
        self._spare_us = 0
        self._drivers = [
            Demo(game, pace=STRENGTHS[strength]) if strength else Driver(game)
            for game, strength in zip(self.games, computers, strict=True)
        ]

    @property
    def waiting(self) -> tuple[int, ...]:
        """How many chips wait for each side."""
        return tuple(map(len, self.waiting_colours))

    @property
    def waiting_colours(self) -> tuple[str, ...]:
        """For each side, a letter for each chip that waits, with the next to enter first."""
        return tuple(side.waiting for side in self._sides)

    @property
    def over(self) -> bool:
        return any(game.over for game in self.games)

    @property
    def winner(self) -> int | None:
        """0 or 1. None while the round lasts, and for a draw."""
        left, right = (game.won - game.lost for game in self.games)
        return None if left == right else int(right > left)

    def keyboard(
        self, side: int, delay_ms: int = FIRST_REPEAT_MS, period_ms: int = REPEAT_MS
    ) -> Keys:
        """Give a side to a person's keys. Press and release them, but advance only the round."""
        keys = self._drivers[side] = Keys(self.games[side], delay_ms, period_ms)
        return keys

    def advance(self, ms: float) -> None:
        """Let time pass for both fields, the attacks, the computers and held keys.

        When an action between two calls ends the round, the next call reports `RoundEnded`:
        until then the other side can still end in the same millisecond.
        """
        if ms < 0:
            raise ValueError(f"time cannot go back by {-ms} ms")
        # Both fields move in whole milliseconds, so that neither is ever ahead of the other.
        left, self._spare_us = divmod(self._spare_us + round(ms * 1000), 1000)
        while left and not self.over:
            step = min(left, *(driver.due_ms for driver in self._drivers))
            left -= step
            self.time_us += 1000 * step
            for driver in self._drivers:
                driver.game.advance(step)
                driver.tick(step)
            self._exchange_attacks()
            self._report()
        if self.over and not self._sides[0].stopped:
            for side in self._sides:
                side.stopped = True
            self._note(RoundEnded(self.time_us, self.winner))
            self._report()

    def _exchange_attacks(self) -> None:
        """Both sides cancel before either receives, so attacks made together treat them alike."""
        passed_on = []
        for number, side in enumerate(self._sides):
            if side.arrival:
                self._note(AttackArrived(self.time_us, number, *side.arrival))
            if side.attack:
                self._note(AttackSent(self.time_us, number, side.attack))
            if cancelled := side.waiting[: len(side.attack)]:
                self._note(AttackCancelled(self.time_us, number, cancelled))
            passed_on.append(side.attack[len(cancelled) :])
            side.waiting, side.attack, side.arrival = side.waiting[len(cancelled) :], "", None
        for side, colours in zip(self._sides, reversed(passed_on), strict=True):
            side.waiting += colours


class Match:
    """The tally of rounds. A drawn round counts for neither side, but MOST_DRAWS draw the match."""

    def __init__(self, rounds_to_win: int = 3) -> None:
        if rounds_to_win not in MATCH_LENGTHS:
            raise ValueError(f"a match is won with 1 to 3 rounds, not {rounds_to_win!r}")
        self.rounds_to_win = rounds_to_win
        self.rounds = 0
        self.wins = [0, 0]
        self._draws = 0  # since a round was last won

    @property
    def over(self) -> bool:
        return self.winner is not None or self._draws == MOST_DRAWS

    @property
    def winner(self) -> int | None:
        return next((side for side in SIDES if self.wins[side] == self.rounds_to_win), None)

    def add(self, winner: int | None) -> None:
        """Count a round that has ended, unless the match is over already."""
        if not self.over:
            self.rounds += 1
            self._draws = self._draws + 1 if winner is None else 0
            if winner is not None:
                self.wins[winner] += 1
