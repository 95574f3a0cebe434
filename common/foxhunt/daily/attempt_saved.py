"""A name's first attempt at a day's game, and the keepers of the day's hunt and puzzle."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from ...settings import PLAYER
from ...storage.packing import Reader, require
from ...storage.store import Store
from ..grid import Cell
from ..hunt.keeper_saved import Keeper
from ..hunt.saved import Hunt, Mark
from ..names_saved import remember_name
from ..puzzle.saved import PuzzleKeeper, Sitting
from ..puzzles import GRADES
from ..rules import Options
from ..standings_saved import PUZZLES, Credit, Pair, quicker
from . import saved as days
from .codes import HuntChallenge, PuzzleChallenge, code_of
from .results_saved import GAVE_UP, Day, Outcome, change_day, day_of, days_of, hunts_on
from .saved import DAYS_FOXES, HUNT, ONE_DAY, PUZZLE, Attempt, grade_of, number_of

_MOST_PROGRESS = 2**32 - 1


class Claim:
    """One window's hold on a day's game: whose attempt it is, and whether it is their first.

    Until it is begun it goes with the name in the panel. After that it stays with its owner, and
    only an attempt with no name passes to the name typed later.
    """

    def __init__(self, store: Store, day: date, kind: int) -> None:
        self.day, self.number, self.kind = day, number_of(day), kind
        self._records, self._settings = store.records, store.settings
        self._late = days.today() > day
        self._saved: Attempt | None = None  # as this window last read or wrote it
        self._owner: str | None = None
        self._practice = False
        self.outcome = Outcome()  # of this attempt, once it has counted

    @property
    def typed(self) -> str:
        """The name in the panel."""
        return self._settings[PLAYER].strip()

    @property
    def owner(self) -> str:
        return self.typed if self._owner is None else self._owner

    @property
    def recorded(self) -> Outcome:
        """What the calendar has for the owner, from this window or from any other."""
        return day_of(self._records, self.owner, self.number)[self.kind]

    @property
    def counts(self) -> bool:
        return bool(self.outcome.figure) or not (self._practice or self.recorded.figure)

    @property
    def late(self) -> bool:
        """An attempt that was begun on its day has the next day too for its end."""
        return self._late or days.today() > self.day + ONE_DAY

    @property
    def behind(self) -> bool:
        """Whether the owner has a saved game that is not the one in this window."""
        row = self._row(self.owner)
        return bool(row and row != self._saved and not row.finished and self.counts)

    def take_up(self) -> bytes | None:
        """Go on from the saved game that `behind` tells of, and return it, if there is one."""
        if not (self.behind and (row := self._row(self.owner))):
            return None
        self._owner, self._saved, self._late = row.name, row, row.late
        return row.data

    def drop(self) -> None:
        """Remove the owner's saved game."""
        days.drop_attempt(self._records, self.owner, self.number, self.kind)

    def keep(self, game: bytes, progress: int) -> None:
        if self._begin():
            self._write(False, min(progress, _MOST_PROGRESS), game)

    def finish(self, figure: int, helped: bool, code: str) -> None:
        if self._begin():
            self.outcome = Outcome(figure, helped or self.recorded.helped, self.late)
            self._record(self.owner, self.outcome)
            self._write(True, 0, code.encode())

    @property
    def heir(self) -> str:
        """The owner after `sign`: the name now typed, unless that has an attempt of its own."""
        name = self.typed
        if self._owner != "" or not name or not self._saved or not self.counts or self._row(name):
            return self.owner
        return name if day_of(self._records, name, self.number)[self.kind] == Outcome() else ""

    def sign(self) -> None:
        """Give a nameless attempt to the name now typed."""
        name, row = self.heir, self._saved
        if name == self.owner or not row:
            return
        outcome = self.recorded
        self.drop()
        self._owner = name
        remember_name(self._records, name)
        if outcome != Outcome():
            self._record("", Outcome())
            self._record(name, outcome)
        self._write(row.finished, row.progress, row.data)

    def mark_seen(self) -> None:
        """The board is about to be played in another way, which is help for the first attempt."""
        self._record(self.owner, Outcome(helped=True))

    def _begin(self) -> bool:
        """Fix the attempt's owner, and say whether there is anything to save."""
        self._owner = self.owner
        self._practice = not self.counts
        if self._practice or self.outcome.figure:
            return False
        self.sign()
        remember_name(self._records, self.owner)
        return True

    def _row(self, name: str) -> Attempt | None:
        return days.attempts(self._records).get((name, self.number, self.kind))

    def _write(self, finished: bool, progress: int, data: bytes) -> None:
        key = self.owner, self.number, self.kind
        self._saved = Attempt(*key, self._late, finished, progress, data)
        days.keep_attempt(self._records, self._saved)

    def _record(self, name: str, outcome: Outcome) -> None:
        """A result that is there already stands, unless it is being taken away."""
        kind = self.kind

        def edit(day: Day) -> Day:
            if day[kind].figure and outcome != Outcome():
                return day
            return day._replace(hunt=outcome) if kind == HUNT else day._replace(puzzle=outcome)

        change_day(self._records, name, self.number, edit)


class Finisher(NamedTuple):
    """One name's win in a day's hunt. Only the latest first attempts keep their score."""

    name: str
    moves: int
    helped: bool
    score: int | None


class DayHunt(Keeper):
    """The keeper of a day's hunt."""

    def __init__(self, store: Store, day: date) -> None:
        super().__init__(store, Hunt(number_of(day), DAYS_FOXES, Options(), True, fixed=True))
        self.claim = Claim(store, day, HUNT)
        self.catch_up()

    @property
    def counts(self) -> bool:
        return self.claim.counts

    @property
    def is_entered(self) -> bool:
        return self.claim.outcome.won and not self.claim.outcome.helped

    @property
    def best_before(self) -> int | None:
        """The owner's fewest moves without help in the hunt of any other day."""
        own = days_of(self.records, self.claim.heir)
        others = (day.hunt for number, day in own.items() if number != self.claim.number)
        return min((hunt.figure for hunt in others if hunt.won and not hunt.helped), default=None)

    def finishers(self) -> list[Finisher]:
        """The names that have won this hunt, the best first. Those who had help come last."""
        claim, saved, found = self.claim, days.attempts(self.records), []
        for name, hunt in hunts_on(self.records, claim.number).items():
            if hunt.won:
                row = saved.get((name, claim.number, HUNT))
                result = row.result if row else None
                score = result.score if isinstance(result, HuntChallenge) else None
                shown = claim.heir if name == claim.owner else name
                found.append(Finisher(shown, hunt.figure, hunt.helped, score))
        return sorted(found, key=lambda one: (one.helped, one.moves, -(one.score or 0), one.name))

    def catch_up(self) -> bool:
        """Load the owner's saved attempt if it differs from this one, and say whether it did."""
        if self.hunt.game.over or (data := self.claim.take_up()) is None:
            return False
        try:
            hunt = Hunt.from_bytes(data)
            require((hunt.number, hunt.foxes) == (self.hunt.number, DAYS_FOXES))
            require(hunt.game.options == Options())
        except ValueError:
            self.claim.drop()
            return False
        hunt.chosen = hunt.fixed = True
        self.hunt = hunt
        return True

    def put_marks(self, marks: Mapping[Cell, Mark]) -> None:
        self.catch_up()
        super().put_marks(marks)

    def assist(self) -> None:
        self.catch_up()
        if not self.hunt.unfinished and self.counts:  # There is no game to save the fact in.
            self.claim.mark_seen()
        super().assist()

    def save(self) -> None:
        hunt, game, claim = self.hunt, self.hunt.game, self.claim
        hunt.assisted = hunt.assisted or (claim.counts and claim.recorded.helped)
        if game.won:
            result = game.moves, game.score, hunt.assisted
            code = code_of(HuntChallenge(hunt.number, hunt.foxes, game.options, *result, True))
            claim.finish(game.moves, hunt.assisted, code)
        elif game.over:
            claim.finish(GAVE_UP, hunt.assisted, "")
        elif hunt.unfinished:
            claim.keep(hunt.to_bytes(), game.moves)
        elif claim.counts:  # The last mark has been taken off.
            claim.drop()


class DayPuzzle(PuzzleKeeper):
    """The keeper of a day's puzzle."""

    def __init__(self, store: Store, day: date) -> None:
        self.claim = Claim(store, day, PUZZLE)
        sitting = Sitting(number_of(day), grade_of(day))
        if (data := self.claim.take_up()) is not None:
            saved = None
            with suppress(ValueError):
                saved = Sitting.read(Reader(data))
            if saved and not saved.solved and (saved.number, saved.grade) == _which(sitting):
                sitting = saved
            else:
                self.claim.drop()
        super().__init__(store, sitting)
        self._credit: Credit | None = None

    def sign(self) -> None:
        self.claim.sign()
        if self._credit:
            self._credit.rename(self.claim.owner)

    def challenge(self) -> PuzzleChallenge:
        sitting = self.sitting
        return PuzzleChallenge(*_which(sitting), sitting.seconds, sitting.hints, daily=True)

    def save(self) -> None:
        sitting = self.sitting
        if sitting.solved:
            self.claim.finish(1, sitting.hints > 0, code_of(self.challenge()))
            if self.claim.counts:
                self._add_to_standings()
        else:
            self.claim.keep(sitting.to_bytes(), sitting.milliseconds)

    def _add_to_standings(self) -> None:
        seconds = 0 if self.claim.outcome.helped else self.sitting.seconds

        def add(before: Pair) -> Pair:
            return before[0] + 1, quicker(before[1], seconds)

        level = GRADES.index(self.sitting.grade)
        self._credit = Credit(self.records, PUZZLES, self.claim.owner, level, add)


def _which(sitting: Sitting) -> tuple[int, str]:
    return sitting.number, sitting.grade
