"""The results of the day's games, two bytes for each day and name.

A day is its number, such as 20270131. A launch reads this section, so a look-up unpacks one month
of one name and no more.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from ...locale.message import Message
from ...storage import ranking
from ...storage.packing import Reader, pack, pack_text, read_rows, require
from ...storage.records import Records
from ..names_saved import read_name

if TYPE_CHECKING:
    from ...storage.merging.rules import OldMerged as Merged

DAYS_TAG, PARS_TAG = "FDAY", "FPAR"
GAVE_UP = 127  # The figure of a hunt whose board was revealed.

_SLOTS = 31
_MONTH = f"I{_SLOTS}H"  # The month, such as 202701, and a word for each of its days.
_MONTH_BYTES = 4 + 2 * _SLOTS
_MOST_MONTHS, _MOST_NAMES, _MOST_BYTES = 1200, 1000, 1_000_000
_HELPED, _LATE, _PUZZLE_SHIFT = 1, 2, 9


class Outcome(NamedTuple):
    """How a first attempt ended. `helped` with no figure means that the board has been seen."""

    figure: int = 0  # A hunt's moves or GAVE_UP, 1 for a solved puzzle, and 0 until the end.
    helped: bool = False
    late: bool = False  # It was played on a later day, and adds to no streak.

    @property
    def won(self) -> bool:
        return 0 < self.figure < GAVE_UP


class Day(NamedTuple):
    """What one name has done on one day."""

    hunt: Outcome = Outcome()
    puzzle: Outcome = Outcome()

    @property
    def in_streak(self) -> bool:
        return any(outcome.won and not outcome.late for outcome in self)


def day_of(records: Records, name: str, number: int) -> Day:
    return _day(_word(_rows(records.get(DAYS_TAG)).get(name, b""), number))


def reminder(records: Records, name: str) -> Message | None:
    """What the status line says at a launch, if a game of today's is still to play."""
    hunt, puzzle = day_of(records, name.strip(), ranking.today())
    if hunt.figure:
        return None if puzzle.figure else Message("Today's puzzle is waiting: Game → Today.")
    if puzzle.figure:
        return Message("Today's hunt is waiting: Game → Today.")
    return Message("Today's hunt and puzzle are waiting: Game → Today.")


def days_of(records: Records, name: str) -> dict[int, Day]:
    words = _words(_rows(records.get(DAYS_TAG)).get(name, b""))
    return {number: _day(word) for number, word in words.items()}


def hunts_on(records: Records, number: int) -> dict[str, Outcome]:
    """How each name's hunt of this day went."""
    rows = _rows(records.get(DAYS_TAG))
    return {name: _day(_word(months, number)).hunt for name, months in rows.items()}


def day_names(records: Records) -> list[str]:
    """The latest to play comes first."""
    return list(_rows(records.get(DAYS_TAG)))


def change_day(records: Records, name: str, number: int, edit: Callable[[Day], Day]) -> None:
    """The edit is made on the file as it is when saved, so two windows lose nothing."""
    _change(records, DAYS_TAG, name, number, lambda word: _day_word(edit(_day(word))))


def pack_days(days: dict[str, dict[int, Day]]) -> bytes:
    """A whole section."""
    words = {name: {n: _day_word(day) for n, day in own.items()} for name, own in days.items()}
    return _section({name: _months(own) for name, own in words.items()})


def par_of(records: Records, number: int) -> int:
    """0 if it has not been worked out."""
    return _word(_rows(records.get(PARS_TAG)).get("", b""), number)


def keep_par(records: Records, number: int, par: int) -> None:
    _change(records, PARS_TAG, "", number, lambda _old: par)


def merge_days(ours: bytes, theirs: bytes) -> "Merged":
    """Of two first attempts ours stands, unless only theirs would keep up the streak."""
    from ...storage.merging.rules import OldMerged as Merged

    def one(mine: Outcome, other: Outcome) -> Outcome:
        return max(
            mine, other, key=lambda o: (o.won and not o.late, bool(o.figure), o != Outcome())
        )

    def word(mine: int, other: int) -> int:
        return _day_word(Day(*map(one, _day(mine), _day(other))))

    return Merged(*_merge(ours, theirs, word))


def merge_pars(ours: bytes, theirs: bytes) -> bytes:
    return _merge(ours, theirs, lambda mine, other: mine or other)[0]


def _merge(ours: bytes, theirs: bytes, choose: Callable[[int, int], int]) -> tuple[bytes, int]:
    """The section, and the number of days that have gained."""
    before = _rows(ours)
    rows = dict(before)
    for name, months in _rows(theirs).items():
        if months != rows.get(name):
            mine = _words(rows.get(name, b""))
            both = {n: choose(mine.get(n, 0), word) for n, word in _words(months).items()}
            rows[name] = _months(mine | both)
    payload = _section(rows)
    gained = sum(
        len(_words(months).items() - _words(before.get(name, b"")).items())
        for name, months in _rows(payload).items()
        if months != before.get(name)
    )
    return payload if gained else ours, gained


def _change(records: Records, tag: str, name: str, number: int, edit: Callable[[int], int]) -> None:
    def edit_section(data: bytes) -> bytes:
        rows = _rows(data)
        words = _words(rows.pop(name, b""))
        words[number] = edit(words.get(number, 0))
        return _section({name: _months(words)} | rows)

    records.change(tag, edit_section)


def _day(word: int) -> Day:
    def outcome(bits: int) -> Outcome:
        return Outcome(bits >> 2, bool(bits & _HELPED), bool(bits & _LATE))

    puzzle, hunt = divmod(word, 1 << _PUZZLE_SHIFT)
    return Day(outcome(hunt), outcome(puzzle & 7))


def _day_word(day: Day) -> int:
    hunt, puzzle = (figure << 2 | _HELPED * helped | _LATE * late for figure, helped, late in day)
    return hunt | puzzle << _PUZZLE_SHIFT


def _rows(data: bytes) -> dict[str, bytes]:
    """Each name's months, still packed."""

    def read(reader: Reader) -> tuple[str, bytes]:
        name, (count,) = read_name(reader), reader.take("H")
        require(count <= _MOST_MONTHS)
        return name, reader.take(f"{count * _MONTH_BYTES}s")[0]

    return dict(read_rows(data, read, _MOST_NAMES))


def _section(rows: dict[str, bytes]) -> bytes:
    section = b""
    for name, months in list(rows.items())[:_MOST_NAMES]:
        row = pack_text(name) + pack("H", len(months) // _MONTH_BYTES) + months
        if months and len(section) + len(row) <= _MOST_BYTES:
            section += row
    return section


def _word(months: bytes, number: int) -> int:
    month, day = divmod(number, 100)
    wanted = pack("I", month)
    for at in range(0, len(months), _MONTH_BYTES):
        if months.startswith(wanted, at):
            return int(Reader(months[at : at + _MONTH_BYTES]).take(_MONTH)[day])
    return 0


def _words(months: bytes) -> dict[int, int]:
    rows = read_rows(months, lambda reader: reader.take(_MONTH), _MOST_MONTHS)
    return {
        100 * month + day: word
        for month, *words in rows
        for day, word in enumerate(words, 1)
        if word
    }


def _months(words: dict[int, int]) -> bytes:
    """The latest month comes first, since that is the one most looked for."""
    months: dict[int, list[int]] = {}
    for number, word in words.items():
        if word:
            months.setdefault(number // 100, [0] * _SLOTS)[number % 100 - 1] = word
    latest = sorted(months, reverse=True)[:_MOST_MONTHS]
    return b"".join(pack(_MONTH, month, *months[month]) for month in latest)
