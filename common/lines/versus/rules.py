"""Two fields that attack each other. Time passes only through `VersusRound.advance`."""

from collections.abc import Sequence
from itertools import cycle, islice
from operator import add
from typing import NamedTuple

from ...dice import Dice
from ..bot.paced_player import Pace, PacedBot
from ..events import CameToRest, Event, PairAppeared, Reporter, WaveBurnt
from ..key_repeat import Driver, Keys
from ..levels import FIRST_REPEAT_MS, REPEAT_MS
from ..rules import Action, Game
from ..well import WIDTH, Cell, Chip, Well
from .ladder import RUNGS, computer

__all__ = ["Round", "VersusRound"]

SIDES = (0, 1)
USUAL_LEVEL = 5
MOST_CHIPS = 4  # that enter before one pair
MATCH_LENGTHS = (1, 2, 3)  # in rounds to win
MOST_DRAWS = 3  # in a row, after which the match is drawn
# The computers of `Round`.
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


class AttackRule(NamedTuple):
    """How many chips a pair sends, and how long they wait."""

    for_a_line: int  # the chips that one shortest line sends; each further chip burnt adds one
    for_a_wave: int  # added for each wave after the first
    most: int
    move_to_answer: bool  # whether chips wait until their receiver has played a new pair

    def chips(self, burnt: int, waves: int, min_run: int) -> int:
        if not waves:
            return 0
        return min(burnt - min_run + self.for_a_line + self.for_a_wave * (waves - 1), self.most)


class Totals(NamedTuple):
    """What has become of the chips that were sent to one side, apart from those that still wait."""

    cancelled: int = 0
    landed: int = 0  # including those that found their cells filled


class _WaitingChip(NamedTuple):
    colour: str
    due_moves: int  # it may enter once its receiver has made this many moves


class _Side(Game):
    """A solo game of one level, which makes attacks and lets chips in before its pairs."""

    single_level = True

    def __init__(
        self,
        rule: AttackRule,
        level: int,
        min_run: int,
        seed: int,
        well: Well | None,
        speed_growth: bool,
        speed: int,
    ) -> None:
        self.waiting: list[_WaitingChip] = []
        self.stopped = False
        # The round collects these two within the millisecond.
        self.attack = ""
        self.arrival: tuple[dict[Cell, Chip], int] | None = None
        self._rule = rule
        self._waves: list[WaveBurnt] = []  # those of the pair that has just landed
        self._chips_let_in = False  # since the last pair
        super().__init__(level, min_run, seed, well, speed_growth, speed)

    @property
    def due(self) -> int:
        """How many of the waiting chips have waited long enough to enter before the next pair."""
        moves = self.moves + (self.pair is not None)
        if self._chips_let_in:
            return 0
        return min(sum(chip.due_moves <= moves for chip in self.waiting), MOST_CHIPS)

    @property
    def earned(self) -> int:
        """How many chips the pair that has landed will send for its waves so far."""
        burnt = sum(len(wave.chips) for wave in self._waves)
        return self._rule.chips(burnt, len(self._waves), self.min_run)

    def receive(self, colours: str) -> None:
        # A pair that is in play already is not the move in which to answer.
        due_moves = self.moves + (self.pair is not None) + 1 if self._rule.move_to_answer else 0
        self.waiting += (_WaitingChip(colour, due_moves) for colour in colours)

    def take_waiting(self, count: int) -> str:
        """Remove the chips that have waited longest, and return their colours."""
        taken, self.waiting = self.waiting[:count], self.waiting[count:]
        return "".join(chip.colour for chip in taken)

    def act(self, action: Action) -> None:
        if not self.stopped:
            super().act(action)

    def copy(self) -> Game:
        """A solo game, which no attack reaches."""
        twin = Game(self.level, self.min_run, self.seed, self.well, self.speed_growth, self.speed)
        twin.restore(self.moment())
        return twin

    def on_event(self, event: Event) -> None:
        if isinstance(event, PairAppeared):
            self._chips_let_in = False
        elif isinstance(event, WaveBurnt) and not self._chips_let_in:
            self._waves.append(event)
        elif isinstance(event, CameToRest) and self._waves:
            burnt = [chip.colour for wave in self._waves for chip in wave.chips.values()]
            self.attack = "".join(islice(cycle(dict.fromkeys(burnt)), self.earned))
            self._waves = []

    def incoming_chips(self) -> dict[Cell, Chip] | None:
        if not (colours := self.take_waiting(self.due)):
            return None
        dice = Dice("attack", self.seed, self.moves)
        columns = dice.shuffled(range(dice.below(2), WIDTH, 2))
        chips = {
            (x, 0): Chip(colour)
            for x, colour in zip(columns, colours, strict=False)
            if (x, 0) not in self.well.chips
        }
        self._chips_let_in, self.arrival = True, (chips, len(colours) - len(chips))
        return chips


class VersusRound(Reporter[RoundEvent]):
    """One round of versus. The same seed and the same calls always give the same round.

    Each of `rungs` is None for a person, or a computer from 1 to 12. A level sets only the
    targets. `listen` gives the attacks and the end, and each of `games` reports its own play as
    in the solo game.
    """

    _rule = AttackRule(for_a_line=1, for_a_wave=2, most=12, move_to_answer=True)
    _speed_growth = False

    def __init__(
        self,
        levels: Sequence[int] = (USUAL_LEVEL, USUAL_LEVEL),
        min_run: int = 4,
        seed: int = 0,
        rungs: Sequence[int | None] = (None, None),
        speed: int = 1,
        wells: Sequence[Well | None] = (None, None),
    ) -> None:
        if not len(levels) == len(rungs) == len(wells) == len(SIDES):
            raise ValueError("a round takes two levels, two players and two wells")
        super().__init__()
        self._sides = [
            _Side(self._rule, level, min_run, seed, well, self._speed_growth, speed)
            for level, well in zip(levels, wells, strict=True)
        ]
        self.games: tuple[Game, Game] = self._sides[0], self._sides[1]
        self.computers = tuple(rungs)
        self.totals = [Totals(), Totals()]
        self.time_us = 0
        self._spare_us = 0
        self._drivers = [
            Driver(self.games[side]) if rung is None else self._computer(side, rung)
            for side, rung in enumerate(rungs)
        ]

    @property
    def waiting(self) -> tuple[int, ...]:
        """How many chips wait for each side."""
        return tuple(len(side.waiting) for side in self._sides)

    @property
    def waiting_colours(self) -> tuple[str, ...]:
        """For each side, a letter for each chip that waits, with the next to enter first."""
        return tuple("".join(chip.colour for chip in side.waiting) for side in self._sides)

    @property
    def due(self) -> tuple[int, ...]:
        """How many chips will enter each field before its next pair, unless they are cancelled."""
        return tuple(side.due for side in self._sides)

    @property
    def earned(self) -> tuple[int, ...]:
        """How many chips each side will send if the wave that is burning is its last."""
        return tuple(side.earned for side in self._sides)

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

    def _computer(self, side: int, number: int) -> Driver:
        if number not in RUNGS:
            raise ValueError(f"a rung is 1 to 12, not {number!r}")
        return computer(self.games[side], number, side)

    def _exchange_attacks(self) -> None:
        """Both sides cancel before either receives, so attacks made together treat them alike."""
        passed_on = []
        for number, side in enumerate(self._sides):
            cancelled = ""
            if side.arrival:
                self._note(AttackArrived(self.time_us, number, *side.arrival))
                chips, wasted = side.arrival
                self._add_to_totals(number, Totals(landed=len(chips) + wasted))
            if side.attack:
                self._note(AttackSent(self.time_us, number, side.attack))
                if cancelled := side.take_waiting(len(side.attack)):
                    self._note(AttackCancelled(self.time_us, number, cancelled))
                self._add_to_totals(number, Totals(cancelled=len(cancelled)))
            passed_on.append(side.attack[len(cancelled) :])
            side.attack, side.arrival = "", None
        for side, colours in zip(self._sides, reversed(passed_on), strict=True):
            if colours:
                side.receive(colours)

    def _add_to_totals(self, side: int, more: Totals) -> None:
        self.totals[side] = Totals(*map(add, self.totals[side], more))


class Round(VersusRound):
    """A round by the numbers of release 1.1, for the programs that were written for it.

    Each of `computers` is None for a person, or a strength from 1 to 4.
    """

    _rule = AttackRule(for_a_line=0, for_a_wave=0, most=MOST_CHIPS, move_to_answer=False)

    def __init__(
        self,
        levels: Sequence[int] = (1, 1),
        min_run: int = 4,
        seed: int = 0,
        computers: Sequence[int | None] = (None, None),
        wells: Sequence[Well | None] = (None, None),
        speed_growth: bool = True,
    ) -> None:
        self._speed_growth = speed_growth
        super().__init__(levels, min_run, seed, computers, wells=wells)

    def _computer(self, side: int, number: int) -> Driver:
        if number not in STRENGTHS:
            raise ValueError(f"a computer's strength is 1 to 4, not {number!r}")
        return PacedBot(self.games[side], pace=STRENGTHS[number])


class Match:
    """The tally of rounds. A drawn round counts for neither side, but MOST_DRAWS draw the match."""

    def __init__(self, rounds_to_win: int = 3) -> None:
        if rounds_to_win not in MATCH_LENGTHS:
            raise ValueError(f"a match is won with 1 to 3 rounds, not {rounds_to_win!r}")
        self.rounds_to_win = rounds_to_win
        self.rounds = 0
        self.wins = [0, 0]
        self.given_up = False
        self._draws = 0  # since a round was last won

    @property
    def over(self) -> bool:
        return self.given_up or self.winner is not None or self._draws == MOST_DRAWS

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
