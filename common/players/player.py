"""One player, and their row in the section of records.dat that holds all the players."""

import os
import struct
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ..locale.message import Message
from ..storage.packing import Reader, pack, pack_text
from ..storage.records import Records
from . import rows
from .names import name_key, shown_name, stored_name

TAG = "PLRS"
MOST_PLAYERS = 1000
MOST_IDS = 64
FOLDER_ID = 0  # The owner of what the whole folder shares. It is not listed as a player.


class Identity(NamedTuple):
    """The key of a player's row.

    A random id lets another window, or another copy of the folder, recognise a player who has been
    renamed. A player has several ids once two rows have been joined or merged.
    """

    name: str
    renames: int  # When two rows share an id, the one with more renames has the newer name.
    ids: tuple[int, ...]

    @property
    def key(self) -> str | None:
        """The key of the name. The folder has none, so no name can lead to its row."""
        return None if FOLDER_ID in self.ids else name_key(self.name)

    def with_ids(self, more: tuple[int, ...]) -> "Identity":
        return self._replace(ids=tuple(dict.fromkeys(self.ids + more))[:MOST_IDS])

    def to_bytes(self) -> bytes:
        renames = min(self.renames, 2**16 - 1)
        return pack_text(self.name) + pack(f"HB{len(self.ids)}I", renames, len(self.ids), *self.ids)


FOLDER = Identity("", 0, (FOLDER_ID,))


@lru_cache(2 * MOST_PLAYERS)
def read_identity(key: bytes) -> Identity | None:
    """None if the bytes are not a valid key."""
    reader = Reader(key)
    try:
        name, (renames,) = reader.take_text(), reader.take("H")
        ids = tuple(number for (number,) in reader.take_list("B", "I"))
    except ValueError:
        return None
    return (
        Identity(name, renames, ids)
        if ids and name == stored_name(name) and reader.at_end
        else None
    )


def identities(section: bytes) -> Iterator[Identity]:
    """Everyone in the section, the latest to play first."""
    return filter(None, (read_identity(key) for key, _value, _row in rows.spans(section)))


def new_identity(name: str) -> Identity:
    return Identity(stored_name(name), 0, (struct.unpack("I", os.urandom(4))[0] or 1,))


def find_identity(section: bytes, wanted: Identity) -> Identity | None:
    """The row with the same id, or else the one with the same name."""
    namesake = None
    for identity in identities(section):
        if wanted.ids[0] in identity.ids:
            return identity
        if namesake is None and identity.key == wanted.key:
            namesake = identity
    return namesake


class Player:
    """A reference to a player. They are added to the list when something is first saved.

    Their data is kept in parts: one for each `Table`, and one for each `GameKind`. The object stays
    valid when the player is renamed, in this window or in any other.
    """

    def __init__(self, records: Records, identity: Identity, found_in: bytes | None = None) -> None:
        self.records = records
        self._known_as = identity
        # The section at the last search. The result is cached until the section changes.
        self._searched, self._listed = found_in, found_in is not None

    @property
    def identity(self) -> Identity:
        self.refresh()
        return self._known_as

    def refresh(self) -> None:
        """Look up the player's row: by name the first time, and by id after that."""
        if (section := self.records.get(TAG)) is not self._searched:
            found = find_identity(section, self._known_as)
            self._searched, self._listed = section, found is not None
            self._known_as = found or self._known_as

    @property
    def name(self) -> str:
        """The spelling that was used first. It is blank for Anonymous."""
        return self.identity.name

    @property
    def shown_name(self) -> Message:
        return shown_name(self.name)

    @property
    def is_listed(self) -> bool:
        self.refresh()
        return self._listed

    def is_called(self, name: str) -> bool:
        """Whether an entry of Records or Winners with this name is theirs."""
        return name_key(name) == self.identity.key

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Player) and self.identity.key == other.identity.key

    def __repr__(self) -> str:
        return f"<Player {self.name!r}>"

    def part(self, tag: str) -> bytes:
        return rows.find(self.records.get(TAG), self.identity.to_bytes(), tag.encode())

    def change(self, *edits: rows.Edit) -> None:
        """Apply pure edits to the player's parts in one save. With none, just add the player."""
        wanted = self.identity

        def edit_section(section: bytes) -> bytes:
            found = find_identity(section, wanted)
            key = found.to_bytes() if found else b""
            parts = rows.find(section, key)
            for edit in edits:
                parts = edit(parts)
            # Two windows that add one name at the same moment each give it an id.
            identity = found.with_ids(wanted.ids[:1]) if found else wanted
            return rows.without(section, key, first=[(identity.to_bytes(), parts)])

        if edits or not self.is_listed:
            self.records.change(TAG, edit_section)
