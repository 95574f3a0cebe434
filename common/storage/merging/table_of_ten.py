"""Merging two copies of a top-ten table."""

from collections.abc import Callable

from ...locale.message import Message
from ..packing import Reader, read_rows
from ..ranking import PLACES, Entry
from ..side_files import SideFile
from .rules import Entries, Merged


class TableOfTen(Entries):
    """The rule for a `Ranking`. Of two entries for one game, the better is kept."""

    def __init__(
        self,
        title: Message,
        read_entry: Callable[[Reader], Entry],
        files: Callable[[bytes], list[SideFile]] = lambda _section: [],
    ) -> None:
        self._title, self._read_entry, self._files = title, read_entry, files

    def merge(self, ours: bytes, theirs: bytes) -> Merged:
        entries, others = (read_rows(data, self._read_entry, PLACES) for data in (ours, theirs))
        new = [
            other
            for other in dict.fromkeys(others)
            if not any(own.game == other.game and own.rank <= other.rank for own in entries)
        ]
        kept = [own for own in entries if all(own.game != other.game for other in new)]
        best = sorted(kept + new, key=lambda entry: (entry.rank, entry.date))[:PLACES]
        if not (added := sum(entry in new for entry in best)):
            return Merged(ours, {}, len(new))
        payload = b"".join(entry.to_bytes() for entry in best)
        return Merged(payload, {self._title: added}, len(new) - added)

    def files(self, section: bytes) -> list[SideFile]:
        return self._files(section)
