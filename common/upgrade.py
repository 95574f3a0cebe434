"""Converts the records of releases 1.0 and 1.1, which kept names as plain text, into players.

Nothing else knows the old layouts. They are listed in docs/developing/formats.md. The conversion is
pure, and reaches the disk as one ordinary save, so a kill leaves either the old file or the new.
"""

import zlib
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import Any

from .foxhunt import parts_saved as foxhunt
from .foxhunt.hunt.records_saved import Record
from .lines.solo.games_saved import SOLO_GAMES
from .lines.solo.winners_saved import Winner
from .lines.versus.results_saved import FREE_MATCHES
from .players import rows
from .players.merging import Everyone, PlayersRule, id_of_name, pack_players, unpack_players
from .players.names import name_key, stored_name
from .players.player import FOLDER, MOST_PLAYERS, Identity
from .players.saved_games import GameKind, GameState, numbers_in
from .players.table import Table, WinsAndLosses
from .storage.container import Sections
from .storage.packing import Reader, read_rows

_MOST_ROWS = 1200
_GAVE_UP = 127  # in place of a daily hunt's moves
_DAY_MS = 86_400_000
# Where the count of moves lies in each kind of game that had no owner.
_OWNERLESS = {
    "FGAM": (foxhunt.CLASSIC_HUNTS, slice(107, 109)),
    "FDGM": (foxhunt.DUELS, slice(10, 12)),
    "LGAM": (SOLO_GAMES, slice(12, 16)),
}


def converted(old: Sections, players: bytes, known: bytes, owner: str, rule: PlayersRule) -> bytes:
    """Add everything in the `old` sections to `players`, the packed players' section.

    A game with no owner goes to whoever has it in the section `known`, or else to `owner`.
    """
    old_data = _OldData(old)
    old_data.read_days()
    old_data.read_counts()
    old_data.read_daily_games()
    old_data.read_puzzles()
    old_data.read_ownerless_games(unpack_players(known), owner)
    old_data.read_names()
    return rule.merge(players, pack_players(old_data.everyone(rule)), joining=True).payload


class _OldData:
    """The old data, grouped by the spelling of its owner's name. Shared data is under None."""

    def __init__(self, old: Sections) -> None:
        self._old = old
        self._spellings: dict[str | None, None] = {None: None}  # the earliest used first
        self._results: defaultdict[tuple[str | None, Table[Any]], dict[int, Any]]
        self._results = defaultdict(dict)
        self._games: defaultdict[tuple[str | None, GameKind], list[GameState]] = defaultdict(list)

    def read_days(self) -> None:
        calendars = self._named_rows("FDAY", _read_months)
        for name, days in sorted(calendars, key=lambda row: min(row[1], default=0)):
            for number, bits in days.items():
                self._add(name, foxhunt.DAILY_HUNTS, number, _daily_result(bits & 511, True))
                self._add(name, foxhunt.DAILY_PUZZLES, number, _daily_result(bits >> 9 & 7, False))
        for _name, days in self._named_rows("FPAR", _read_months):
            for number, par in days.items():
                self._add(None, foxhunt.PARS, number, foxhunt.Par(par))

    def read_counts(self) -> None:
        """Each of these sections has a pair of counts for each grade or strength."""
        for tag, table, row, keys in (
            ("FPZL", foxhunt.PUZZLE_RESULTS, foxhunt.PuzzleResults, range(3)),
            ("FDUL", foxhunt.DUELS_WITH_COMPUTER, WinsAndLosses, range(1, 4)),
            ("LVRS", FREE_MATCHES, WinsAndLosses, range(1, 5)),
        ):
            for name, counts in self._named_rows(tag, _taking(f"{2 * len(keys)}I")):
                for n, key in enumerate(keys):
                    self._add(name, table, key, row(*counts[2 * n : 2 * n + 2]))

    def read_daily_games(self) -> None:
        def read(reader: Reader) -> tuple[Any, ...]:
            *head, length = reader.take("IB??IH")
            return *head, *reader.take(f"{length}s")

        for name, (number, kind, late, ended, progress, data) in self._named_rows("FDAT", read):
            table = foxhunt.DAILY_PUZZLES if kind else foxhunt.DAILY_HUNTS
            if late and not ended:
                result = self._results[name, table].get(number, foxhunt.DailyResult())
                self._add(name, table, number, result._replace(late=True))
            progress = 0 if ended else _marks_in(data) if kind else progress
            state = GameState(number, kind, _start_of_day(number), 0, ended, progress, 0, data)
            self._add_game(name, foxhunt.DAILY_GAMES, state)

    def read_puzzles(self) -> None:
        def read(reader: Reader) -> tuple[bool, bytes]:
            by_number, head = reader.take("?13s")
            return by_number, head + reader.take(f"{_marks_in(head)}s")[0]

        for order, (name, (by_number, data)) in enumerate(self._named_rows("FPZG", read), 1):
            number, grade, _milliseconds, _hints, solved = Reader(data).take("IBIH?")
            state = GameState(number, grade | foxhunt.BY_NUMBER * by_number, order, finished=solved)
            if not solved:
                state = state._replace(progress=_marks_in(data), data=data)
            self._add_game(name, foxhunt.PUZZLES, state)

    def read_ownerless_games(self, known: Everyone, owner: str) -> None:
        def read(reader: Reader) -> tuple[str, bytes]:
            tag, length = reader.take("4sI")
            return tag.decode("ascii"), reader.take(f"{length}s")[0]

        games = [*self._old.items(), *read_rows(self._old.get("WAIT", b""), read, _MOST_ROWS)]
        for order, (tag, data) in enumerate(reversed(games), 1):
            if tag in _OWNERLESS:
                kind, place = _OWNERLESS[tag]
                number, moves = (int.from_bytes(part, "little") for part in (data[:4], data[place]))
                holders = (
                    identity.name
                    for identity, parts in known.items()
                    if number in numbers_in(rows.find(parts, kind.tag.encode()))
                )
                name = None if kind is foxhunt.CLASSIC_HUNTS else next(holders, stored_name(owner))
                self._add_game(name, kind, GameState(number, 0, order, progress=moves, data=data))

    def read_names(self) -> None:
        """Add the players who appear only in the classic games' tables."""
        names = [name for name, _nothing in self._named_rows("FNAM", _taking(""))]
        entries: list[Record | Winner] = []
        for tag, data in self._old.items():
            if tag.startswith("FR"):
                entries += read_rows(data, Record.read, _MOST_ROWS)
            elif tag.startswith("LW"):
                entries += read_rows(data, Winner.read, _MOST_ROWS)
        names += [entry.name for entry in sorted(entries, key=lambda entry: entry.date)]
        for name in filter(None, map(stored_name, names)):
            if len(self._spellings) <= MOST_PLAYERS:
                self._spellings.setdefault(name)

    def everyone(self, rule: PlayersRule) -> Everyone:
        """Combine the spellings of each name into one player, under the earliest spelling."""
        parts: defaultdict[str | None, list[tuple[bytes, bytes]]] = defaultdict(list)
        for (name, table), results in self._results.items():
            parts[name].append((table.tag.encode(), table.pack(results)))
        for (name, kind), states in self._games.items():
            parts[name].append((kind.tag.encode(), kind.pack(states)))
        namesakes: defaultdict[str | None, list[str | None]] = defaultdict(list)
        for name in self._spellings:
            namesakes[name and name_key(name)].append(name)
        return {
            self._identity(names[0]): rule.joined(rows.pack(parts[name]) for name in names)
            for names in namesakes.values()
        }

    def _identity(self, name: str | None) -> Identity:
        """Derive the id from the name, so that it is the same in every copy of the folder.

        Anonymous gets an id from the data, since another folder's Anonymous may be someone else.
        """
        if name is None:
            return FOLDER
        salt = () if name else (zlib.crc32(b"".join(self._old.values())),)
        return Identity(name, 0, (id_of_name(name, *salt),))

    def _named_rows(self, tag: str, read: Callable[[Reader], Any]) -> list[tuple[str, Any]]:
        """The oldest row first. The sections have the latest first."""

        def read_row(reader: Reader) -> tuple[str, Any]:
            return stored_name(reader.take_text()), read(reader)

        return read_rows(self._old.get(tag, b""), read_row, _MOST_ROWS)[::-1]

    def _add(self, name: str | None, table: Table[Any], key: int, row: Any) -> None:
        self._spellings.setdefault(name)
        if any(row):
            self._results[name, table][key] = row

    def _add_game(self, name: str | None, kind: GameKind, state: GameState) -> None:
        self._spellings.setdefault(name)
        self._games[name, kind].append(state)


def _taking(layout: str) -> Callable[[Reader], tuple[Any, ...]]:
    return lambda reader: reader.take(layout)


def _read_months(reader: Reader) -> dict[int, int]:
    """The bits of each day that has any, by its number."""
    return {
        100 * month + day: bits
        for month, *days in reader.take_list("H", "I31H")
        for day, bits in enumerate(days, 1)
        if bits and month < 10**6
    }


def _daily_result(bits: int, is_hunt: bool) -> foxhunt.DailyResult:
    moves, helped, late = bits >> 2, bool(bits & 1), bool(bits & 2)
    won = 0 < moves < _GAVE_UP
    return foxhunt.DailyResult(moves > 0, won, helped, late, moves if won and is_hunt else 0)


def _marks_in(puzzle: bytes) -> int:
    return int.from_bytes(puzzle[12:13], "little")


def _start_of_day(number: int) -> int:
    """Used as the time at which a daily game was last played, which old files lack."""
    with suppress(ValueError):
        day = date(number // 10_000, number // 100 % 100, number % 100)
        return max((day - date(1970, 1, 1)).days, 0) * _DAY_MS
    return 0
