"""The days of the calendar: their games, the streaks, and the attempts kept in records.dat."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date, timedelta
from typing import TYPE_CHECKING, NamedTuple

from ...locale.message import Refusal
from ...storage import ranking
from ...storage.packing import Reader, pack, pack_text, read_rows, require
from ...storage.records import Records
from ..names_saved import read_name
from .codes import Challenge, read_game
from .results_saved import Day

if TYPE_CHECKING:
    from ...storage.merging.rules import OldMerged as Merged

ATTEMPTS_TAG = "FDAT"
DAYS_FOXES = 8
HUNT, PUZZLE = KINDS = range(2)  # These index a `Day` too.
ONE_DAY = timedelta(1)
YEARS = range(1970, 2200)

_GRADE_BY_WEEKDAY = ("easy",) * 2 + ("medium",) * 3 + ("hard",) * 2
_MOST_UNFINISHED, _MOST_FINISHED = 60, 40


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


class Streaks(NamedTuple):
    """The runs of days on each of which a hunt was won or a puzzle solved."""

    current: int
    longest: int


def streaks(days: Mapping[int, Day], now: date) -> Streaks:
    """A streak lives until today is over. It takes in the days ahead of a clock set back."""
    kept = {day for number, done in days.items() if done.in_streak and (day := date_of(number))}
    current = longest = 0
    for first in kept - {day + ONE_DAY for day in kept}:
        after = first
        while after in kept:
            after += ONE_DAY
        longest = max(longest, (after - first).days)
        if first <= now + ONE_DAY and now <= after:
            current = max(current, (after - first).days)
    return Streaks(current, longest)


class Attempt(NamedTuple):
    """A first attempt. `data` is the saved game, or after the end the code of its result."""

    name: str
    number: int
    kind: int
    late: bool
    finished: bool
    progress: int  # Of two states of one attempt, the one with more is the later.
    data: bytes

    @property
    def result(self) -> Challenge | None:
        """What the code holds. A hunt that was given up has none."""
        with suppress(Refusal, ValueError):
            if self.finished and not isinstance(game := read_game(self.data.decode()), int):
                return game
        return None


def attempts(records: Records) -> dict[tuple[str, int, int], Attempt]:
    """By name, day and kind."""
    return {row[:3]: row for row in _unpack(records.get(ATTEMPTS_TAG))}


def keep_attempt(records: Records, attempt: Attempt) -> None:
    """What another window has played further is left as it is."""

    def edit(data: bytes) -> bytes:
        rows = _unpack(data)
        if any(row[:3] == attempt[:3] and row.finished for row in rows):
            return data
        return _pack([attempt, *rows])

    records.change(ATTEMPTS_TAG, edit)


def drop_attempt(records: Records, name: str, number: int, kind: int) -> None:
    records.change(
        ATTEMPTS_TAG,
        lambda data: _pack(row for row in _unpack(data) if row[:3] != (name, number, kind)),
    )


def merge_attempts(ours: bytes, theirs: bytes) -> "Merged":
    from ...storage.merging.rules import OldMerged as Merged

    before = _unpack(ours)
    payload = _pack([*before, *_unpack(theirs)])
    new = [row for row in _unpack(payload) if row not in before]
    # The finished ones are counted among the days' results.
    added = sum(not row.finished for row in new)
    return Merged(payload if new else ours, added)


def _unpack(data: bytes) -> list[Attempt]:
    def read(reader: Reader) -> Attempt:
        name = read_name(reader)
        number, kind, late, finished, progress, length = reader.take("IB??IH")
        require(date_of(number) and kind in KINDS)
        return Attempt(name, number, kind, late, finished, progress, *reader.take(f"{length}s"))

    return read_rows(data, read, _MOST_UNFINISHED + _MOST_FINISHED)


def _pack(rows: Iterable[Attempt]) -> bytes:
    """Each attempt is kept once, as far as it has gone. On a tie the earlier row stands."""
    furthest: dict[tuple[str, int, int], Attempt] = {}
    for row in rows:
        known = furthest.setdefault(row[:3], row)
        if not known.finished and (row.finished or row.progress > known.progress):
            furthest[row[:3]] = row
    unfinished = [row for row in furthest.values() if not row.finished][:_MOST_UNFINISHED]
    finished = [row for row in furthest.values() if row.finished][:_MOST_FINISHED]
    return b"".join(
        pack_text(row.name) + pack("IB??IH", *row[1:-1], len(row.data)) + row.data
        for row in unfinished + finished
    )
