"""What versus keeps: the terms of the last match, and each name's matches against the computer."""

from collections.abc import Iterable
from typing import NamedTuple

from ...settings import PLAYER
from ...storage.merging.rules import OldMerged as Merged
from ...storage.packing import Reader, pack, pack_text, read_rows
from ...storage.records import Records
from ...storage.settings import Settings
from ..settings import VERSUS_LEVELS, VERSUS_NAMES, VERSUS_PLAYERS, VERSUS_ROUNDS

TAG = "LVRS"
MOST_NAMES = 100

_PERSON = "person"
_COUNTS = "8I"  # won and lost against each strength, the weakest first
_NO_MATCHES = (0,) * 8
_MOST_MATCHES = 2**32 - 1


class Contestant(NamedTuple):
    """One side of a match. The name is kept even while a computer has the side."""

    strength: int | None  # None for a person
    name: str
    level: int


class Terms(NamedTuple):
    """Who plays a match, left and right, and how many rounds win it."""

    sides: tuple[Contestant, ...]
    rounds_to_win: int

    @classmethod
    def remembered(cls, settings: Settings) -> "Terms":
        """With no name on either side, the first person has the solo player's."""
        players = [settings[player] for player in VERSUS_PLAYERS]
        names = [settings[name] for name in VERSUS_NAMES]
        if _PERSON in players and not any(names):
            names[players.index(_PERSON)] = settings[PLAYER]
        sides = (
            Contestant(None if player == _PERSON else int(player), name, settings[level])
            for player, name, level in zip(players, names, VERSUS_LEVELS, strict=True)
        )
        return cls(tuple(sides), settings[VERSUS_ROUNDS])

    def remember(self, settings: Settings) -> None:
        for n, side in enumerate(self.sides):
            settings[VERSUS_PLAYERS[n]] = str(side.strength or _PERSON)
            settings[VERSUS_NAMES[n]] = side.name
            settings[VERSUS_LEVELS[n]] = side.level
        settings[VERSUS_ROUNDS] = self.rounds_to_win

    @property
    def people(self) -> list[int]:
        """The sides that people play."""
        return [n for n, side in enumerate(self.sides) if side.strength is None]


class Standing(NamedTuple):
    """One name's matches against the computer."""

    name: str
    counts: tuple[int, ...] = _NO_MATCHES

    def against(self, strength: int) -> tuple[int, int]:
        """Won and lost."""
        return self.counts[2 * strength - 2], self.counts[2 * strength - 1]


def standings(records: Records) -> list[Standing]:
    """The name that played last comes first."""
    return list(_read(records.get(TAG)).values())


def standing_of(records: Records, name: str) -> Standing:
    return _read(records.get(TAG)).get(name_key(name), Standing(name))


def count_match(records: Records, name: str, strength: int, won: bool) -> None:
    def counted(data: bytes) -> bytes:
        others = _read(data)
        counts = list(others.pop(name_key(name), Standing(name)).counts)
        place = 2 * strength - 1 - won
        counts[place] = min(counts[place] + 1, _MOST_MATCHES)
        return _packed([Standing(name.strip(), tuple(counts)), *others.values()])

    records.change(TAG, counted)


def merge_standings(ours: bytes, theirs: bytes) -> Merged:
    """Keeps the greater of each count. Names that only they have come after ours."""
    merged = _read(ours)
    before = dict(merged)
    for key, other in _read(theirs).items():
        own = merged.get(key, other)
        merged[key] = own._replace(counts=tuple(map(max, own.counts, other.counts)))
    kept = list(merged.items())[:MOST_NAMES]
    added = sum(before.get(key) != standing for key, standing in kept)
    return Merged(_packed(merged.values()) if added else ours, added, len(merged) - len(kept))


def name_key(name: str) -> str:
    """A name is the same however its capitals were typed."""
    return name.strip().casefold()


def _read(data: bytes) -> dict[str, Standing]:
    def row(reader: Reader) -> Standing:
        return Standing(reader.take_text(), reader.take(_COUNTS))

    return {name_key(standing.name): standing for standing in read_rows(data, row, MOST_NAMES)}


def _packed(rows: Iterable[Standing]) -> bytes:
    return b"".join([pack_text(row.name) + pack(_COUNTS, *row.counts) for row in rows][:MOST_NAMES])
