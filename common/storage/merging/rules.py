"""The kinds of merge rule for a section, and comparisons of two files by those rules.

Every rule is pure, and merging the same bytes a second time changes nothing.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import NamedTuple

from ...locale.message import Message
from ..container import Sections
from ..packing import pack, read_rows
from ..side_files import SideFile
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


class Counts(NamedTuple):
    """The rule for totals. Two copies may count the same games, so they cannot be added."""

    merge: Merge  # ours, theirs


Rules = Mapping[str, Entries | Counts]


def fuller(layout: str) -> Merge:
    """Keeps the whole of whichever section begins with the greater numbers."""
    return lambda ours, theirs: max(ours, theirs, key=lambda data: _numbers(data, layout))


def greatest(layout: str) -> Merge:
    """Keeps the greater of each number."""

    def merge(ours: bytes, theirs: bytes) -> bytes:
        rows = _numbers(ours, layout) + _numbers(theirs, layout)
        return pack(layout, *map(max, zip(*rows, strict=True))) if rows else ours

    return merge


def lacks(rules: Rules, ours: Sections, theirs: Sections) -> bool:
    """Whether `theirs` has a result or an unfinished game that `ours` lacks.

    A differing section that has no rule counts too, since it might hold one.
    """
    for tag, payload in theirs.items():
        if payload != ours.get(tag, b"") and tag not in BOOKKEEPING:
            rule = rules.get(tag)
            if rule is None:
                return True
            if isinstance(rule, Entries):
                merged = rule.merge(ours.get(tag, b""), payload)
                if merged.added or merged.left_out:
                    return True
    return False


def merged_entries(rules: Rules, ours: Sections, theirs: Sections) -> Sections:
    """Merge, and return only those of our sections that gained an entry."""
    return {
        tag: merged.payload
        for tag, payload in theirs.items()
        if isinstance(rule := rules.get(tag), Entries)
        and (merged := rule.merge(ours.get(tag, b""), payload)).added
    }


def _numbers(data: bytes, layout: str) -> list[tuple[int, ...]]:
    return read_rows(data, lambda reader: reader.take(layout), 1)
