"""The days of the calendar, their results and streaks, and a player's first attempt at a day."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from ...players import rows
from ...players.player import Player
from ...players.saved_games import SavedGame
from ...storage import ranking
from ..parts_saved import DAILY_GAMES, DAILY_HUNTS, DAILY_PUZZLES, DailyResult

DAYS_FOXES = 8
HUNT, PUZZLE = KINDS = range(2)
RESULTS = DAILY_HUNTS, DAILY_PUZZLES  # by kind
ONE_DAY = timedelta(1)
YEARS = range(1970, 2200)

_GRADE_BY_WEEKDAY = ("easy",) * 2 + ("medium",) * 3 + ("hard",) * 2


def today() -> date:
    return date_of(ranking.today()) or date(YEARS[0], 1, 1)


def number_of(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def date_of(number: int) -> date | None:
    """The day whose games have this number, if there is one."""
    try:
        day = date(number // 10_000, number // 100 % 100, number % 100)
    except ValueError:
        return None
    return day if day.year in YEARS else None


def grade_of(day: date) -> str:
    return _GRADE_BY_WEEKDAY[day.weekday()]


def winning_days(player: Player) -> set[int]:
    return {number for number, result in _all_results(player) if result.won}


class Streaks(NamedTuple):
    """Runs of days on each of which the hunt was won or the puzzle was solved on time."""

    current: int
    longest: int


def streaks(player: Player) -> Streaks:
    """A streak lasts until today is over. If the clock was set back, the later days still count."""
    numbers = (number for number, result in _all_results(player) if result.keeps_streak)
    kept, now = set(filter(None, map(date_of, numbers))), today()
    current = longest = 0
    for first in kept - {day + ONE_DAY for day in kept}:
        after = first
        while after in kept:
            after += ONE_DAY
        longest = max(longest, (after - first).days)
        if first <= now + ONE_DAY and now <= after:
            current = max(current, (after - first).days)
    return Streaks(current, longest)


def _all_results(player: Player) -> Iterable[tuple[int, DailyResult]]:
    return (row for table in RESULTS for row in table.all(player).items())


class DailyAttempt:
    """One player's first attempt at the hunt or the puzzle of one day."""

    def __init__(self, player: Player, day: date, kind: int) -> None:
        self.player, self.day, self.kind = player, day, kind
        self.number = number_of(day)
        self.saved = SavedGame(player, DAILY_GAMES, self.number, kind)
        self._table = RESULTS[kind]
        self._begun_late = self.result.late if self.saved.data else today() > day

    @property
    def result(self) -> DailyResult:
        """What the calendar has now, from this window or from any other."""
        return self._table.get(self.player, self.number)

    @property
    def late(self) -> bool:
        """An attempt that was begun on its own day may be finished on the next."""
        return self._begun_late or today() > self.day + ONE_DAY

    def mark_helped(self) -> None:
        """Use this too when the player is about to see the board in some other game."""
        self._amend(helped=True)

    def note_start(self) -> None:
        """Call this before saving, so that the next launch knows if the attempt was begun late."""
        if self._begun_late and not self.saved.data:
            self._amend(late=True)

    def finish(
        self, won: bool, helped: bool, moves: int, summary: bytes, *counted: rows.Edit
    ) -> None:
        """`summary` is kept for Copy result. If another window has finished first, that stands."""
        late = self.late

        def edit(old: DailyResult) -> DailyResult:
            return (
                old if old.finished else DailyResult(True, won, helped or old.helped, late, moves)
            )

        self.saved.finish(self._table.edit(self.number, edit), *counted, result=summary)

    def _amend(self, **fields: bool) -> None:
        def edit(old: DailyResult) -> DailyResult:
            return old if old.finished else old._replace(**fields)

        self._table.change(self.player, self.number, edit)
