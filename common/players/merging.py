"""Merging players: between two copies of the folder, or after a rename."""

import zlib
from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

from ..locale.message import Message
from ..storage.merging.rules import Entries, Merged
from ..storage.side_files import SideFile
from . import rows
from .names import name_key
from .player import Identity, find_identity, read_identity
from .saved_games import GameKind, waiting_in
from .table import Table

Part = Table[Any] | GameKind
Everyone = dict[Identity, bytes]  # each player's parts


def unpack_players(section: bytes) -> Everyone:
    found = ((read_identity(key), parts) for key, parts in rows.unpack(section).items())
    return {identity: parts for identity, parts in found if identity}


def pack_players(everyone: Everyone) -> bytes:
    return rows.pack((identity.to_bytes(), parts) for identity, parts in everyone.items())


class _Person(NamedTuple):
    """The rows, in our file and in theirs, that turn out to be one player."""

    identity: Identity
    ours: tuple[Identity, ...] = ()
    theirs: tuple[Identity, ...] = ()


class PlayersRule(Entries):
    """The rule for the players' section, given every table and kind of game that it may hold."""

    def __init__(self, parts: Iterable[Part]) -> None:
        self._parts = {part.tag.encode(): part for part in parts}

    def merge(self, ours: bytes, theirs: bytes, joining: bool = False) -> Merged:
        """With `joining`, the two sections have no history in common, so counts are added."""
        mine, other = unpack_players(ours), unpack_players(theirs)
        added: Counter[Message] = Counter()
        everyone: Everyone = {}
        for person in _people(mine, other):
            own = self.joined(mine[row] for row in person.ours)
            more = self.joined(other[row] for row in person.theirs)
            everyone[person.identity] = self._combined(own, more, joining, added)
            if not person.ours and person.identity.key is not None:
                added[Message("Players")] += 1
        return Merged(pack_players(everyone), +added)

    def files(self, section: bytes) -> list[SideFile]:
        return [
            kind.side_file(game.number)
            for parts in unpack_players(section).values()
            for tag, kind in self._parts.items()
            if isinstance(kind, GameKind) and kind.side_file
            for game in waiting_in(rows.find(parts, tag))
        ]

    def renamed(self, player: Identity, name: str, section: bytes) -> bytes:
        """Rename a player. If another has that name, the two merge under the other's spelling."""
        everyone, old = unpack_players(section), find_identity(section, player)
        if old is None:
            return section
        new, parts = old._replace(name=name, renames=old.renames + 1), everyone.pop(old)
        if other := next((one for one in everyone if one.key == name_key(name)), None):
            new = other.with_ids(old.ids)._replace(renames=max(other.renames, old.renames) + 1)
            parts = self.joined([everyone.pop(other), parts])
        return pack_players({new: parts} | everyone)

    def joined(self, several: Iterable[bytes]) -> bytes:
        """Combine the parts of several players into one, adding their counts."""
        whole = b""
        for parts in several:
            whole = self._combined(whole, parts, True, Counter()) if whole else parts
        return whole

    def _combined(
        self, ours: bytes, theirs: bytes, joining: bool, added: Counter[Message]
    ) -> bytes:
        parts = rows.unpack(ours)
        for tag, other in rows.unpack(theirs).items():
            own, part = parts.get(tag, b""), self._parts.get(tag)
            if part is None:  # It comes from a later release, so we cannot merge it.
                parts[tag] = own or other
            elif joining or own != other:
                parts[tag], count = part.combine(own, other, joining)
                if part.title:
                    added[part.title] += count
        return rows.pack((tag, part) for tag, part in parts.items() if part)


def _people(ours: Everyone, theirs: Everyone) -> list[_Person]:
    """Rows are matched by their ids first, since a name may have passed to someone else."""
    people = [_Person(row, (row,)) for row in ours]
    by_name = []
    for row in theirs:
        same = [n for n, person in enumerate(people) if _same_person(person.identity, row)]
        if not same:
            by_name.append(row)
            continue
        identity, own, other = people[same[0]]
        for extra in [people.pop(n) for n in reversed(same[1:])]:  # Their file has merged these.
            identity = identity.with_ids(extra.identity.ids)
            own, other = own + extra.ours, other + extra.theirs
        taken = (person.identity.key for n, person in enumerate(people) if n != same[0])
        if row.renames > identity.renames and row.key not in taken:
            identity = row._replace(ids=identity.ids)
        people[same[0]] = _Person(identity.with_ids(row.ids), own, (*other, row))

    places = {person.identity.key: n for n, person in enumerate(people)}
    used = {number for person in people for number in person.identity.ids}
    for row in by_name:
        ids = tuple(number for number in row.ids if number not in used)
        if (n := places.setdefault(row.key, len(people))) == len(people):
            people.append(_Person(row._replace(ids=ids or (id_of_name(row.name, *row.ids),))))
        identity, own, other = people[n]
        # With fewer renames than theirs, a later merge would mistake their name for a newer one.
        identity = identity._replace(renames=max(identity.renames, row.renames))
        people[n] = _Person(identity.with_ids(ids), own, (*other, row))
    return people


def _same_person(one: Identity, other: Identity) -> bool:
    """Rows with the same id are different people if each copy gave the row its own name."""
    return not set(one.ids).isdisjoint(other.ids) and (
        one.key == other.key or one.renames != other.renames
    )


def id_of_name(name: str, *salt: int) -> int:
    """A deterministic id, for edits that must be pure."""
    return zlib.crc32(f"{name_key(name)} {salt}".encode()) or 1
