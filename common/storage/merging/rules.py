"""The kinds of rule by which a game has its sections merged, and what one file has over another.

Every rule is pure, and merging the same bytes a second time changes nothing.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import NamedTuple

from ...locale.message import Message
from ..container import Sections
from ..packing import pack, read_rows
from ..side_files import SideFile
from . import waiting_games
from .history import BOOKKEEPING

Merge = Callable[[bytes, bytes], bytes]


class Merged(NamedTuple):
    """A section of entries after a merge."""

    payload: bytes
    added: Mapping[Message, int]  # how many entries it has gained, by their kind; never 0
    left_out: int = 0  # new entries that were not good enough for a place


class Entries(ABC):
    """The rule for a section of results, each of which a player would miss."""

    @abstractmethod
    def merge(self, ours: bytes, theirs: bytes) -> Merged: ...

    @abstractmethod
    def files(self, section: bytes) -> list[SideFile]:
        """The files that go with its entries."""


class OldMerged(NamedTuple):
    payload: bytes
    added: int
    left_out: int = 0


class OldEntries(Entries):
    def __init__(self, title: Message, merge: Callable[[bytes, bytes], OldMerged]) -> None:
        self._title, self._merge = title, merge

    def merge(self, ours: bytes, theirs: bytes) -> Merged:
        payload, added, left_out = self._merge(ours, theirs)
        return Merged(payload, {self._title: added} if added else {}, left_out)

    def files(self, section: bytes) -> list[SideFile]:
        return []


class Counts(NamedTuple):
    """The rule for totals. Two copies share a past of unknown length, so they cannot be added."""

    merge: Merge  # ours, theirs


class Unfinished(NamedTuple):
    """The rule for the place of an unfinished game."""

    title: Message
    progress: Callable[[bytes], tuple[int, int]]  # its number and moves; ValueError if it is bad


Rules = Mapping[str, Entries | Counts | Unfinished]


def fuller(layout: str) -> Merge:
    """Keeps whole the section that begins with the greater numbers."""
    return lambda ours, theirs: max(ours, theirs, key=lambda data: _numbers(data, layout))


def greatest(layout: str) -> Merge:
    """Keeps the greater of each number."""

    def merge(ours: bytes, theirs: bytes) -> bytes:
        rows = _numbers(ours, layout) + _numbers(theirs, layout)
        return pack(layout, *map(max, zip(*rows, strict=True))) if rows else ours

    return merge


def new_games(rules: Rules, ours: Sections, theirs: Sections) -> list[waiting_games.Game]:
    """Their unfinished games, but for those that we have played at least as far."""
    have, new = _games(rules, ours), []
    for game, (number, moves) in _games(rules, theirs).items():
        if not any(g.tag == game.tag and n == number and m >= moves for g, (n, m) in have.items()):
            new.append(game)
    return new


def lacks(rules: Rules, ours: Sections, theirs: Sections) -> bool:
    """Whether they hold an entry or an unfinished game that we do not, or may do so."""
    for tag, payload in theirs.items():
        if payload != ours.get(tag, b"") and tag not in (*BOOKKEEPING, waiting_games.TAG):
            rule = rules.get(tag)
            if rule is None:
                return True
            if isinstance(rule, Entries):
                merged = rule.merge(ours.get(tag, b""), payload)
                if merged.added or merged.left_out:
                    return True
    return bool(new_games(rules, ours, theirs))


def merged_entries(rules: Rules, ours: Sections, theirs: Sections) -> Sections:
    """Those of our sections that gain by their entries."""
    return {
        tag: merged.payload
        for tag, payload in theirs.items()
        if isinstance(rule := rules.get(tag), Entries)
        and (merged := rule.merge(ours.get(tag, b""), payload)).added
    }


def _games(rules: Rules, sections: Sections) -> dict[waiting_games.Game, tuple[int, int]]:
    games, queue = {}, waiting_games.games(sections.get(waiting_games.TAG, b""))
    for game in (*map(waiting_games.Game._make, sections.items()), *queue):
        if isinstance(rule := rules.get(game.tag), Unfinished):
            try:
                games[game] = rule.progress(game.data)
            except ValueError:
                continue  # No window could resume it.
    return games


def _numbers(data: bytes, layout: str) -> list[tuple[int, ...]]:
    return read_rows(data, lambda reader: reader.take(layout), 1)
