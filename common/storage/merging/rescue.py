"""Other copies of the records: keeping those that a save would overwrite, and finding the rest.

All of this runs on the writer's thread.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from .. import container
from ..container import Sections
from ..copies import MAIN, Copies
from ..files import disk
from . import history

if TYPE_CHECKING:
    from .rules import Rules


class OtherCopies:
    """Makes sure that no result in another copy is overwritten or overlooked."""

    def __init__(
        self, folder: Path, rules: Callable[[], "Rules"], upgraded: Callable[[Sections], Sections]
    ) -> None:
        self.replaced: list[Sections] = []  # earlier contents of a swapped records.dat
        # The fingerprints of the files that are worth merging, by name. The window's thread reads
        # this, so it is replaced and never mutated.
        self.offers: dict[str, bytes] = {}
        self._folder, self._rules, self._upgraded = folder, rules, upgraded
        self._nothing_new: set[bytes] = set()

    def before_saving(
        self,
        copies: Copies,
        found: Sections,
        sections: Sections,
        is_retry: Callable[[Sections], bool],
    ) -> bool:
        """Call before writing `sections` over `found`. Returns whether a copy was set aside.

        `is_retry` tells whether a copy was left by a failed attempt at this same save.
        """
        if self._nothing_new:
            seen = sections.get(history.SEEN, b"")
            sections[history.SEEN] = history.with_seen(seen, self._nothing_new)
        others = list(self.replaced)
        if (backup := copies.differing_backup) and not history.descends(found, backup):
            others.append(backup)
        if not others:
            return False
        from .rules import lacks, merged_entries

        rules, kept, before = self._rules(), False, self._upgraded(found)
        for other in others:
            theirs = self._upgraded(other)
            if history.one_save_ahead(other, found):
                if not is_retry(other):  # The process was killed during that save, so finish it.
                    sections.update(merged_entries(rules, sections, theirs))
            # A result that is in `before` is being removed on purpose, and one that is in
            # `sections` is being saved. Only one that is in neither would be lost.
            elif lacks(rules, before, theirs) and lacks(rules, sections, theirs):
                copies.keep_unmerged(other)
                kept = True
        return kept

    def find_offers(self, ours: Sections) -> None:
        """Look through the other records*.dat files, such as a sync tool's conflicted copies."""
        offers, seen = {}, history.seen(ours) | self._nothing_new
        for name in self._other_files():
            with suppress(OSError, disk.TooLarge, container.Damaged, container.Newer):
                data = disk.read(self._folder / name, container.MAX_SIZE) or b""
                if (fingerprint := container.fingerprint(data)) not in seen:
                    from .rules import merged_entries

                    if merged_entries(self._rules(), ours, self._upgraded(container.unpack(data))):
                        offers[name] = fingerprint
                    else:  # Remember it, or clearing a table would make it look new.
                        self._nothing_new.add(fingerprint)
        self.offers = offers

    def _other_files(self) -> list[str]:
        try:
            names = os.listdir(self._folder)
        except OSError:
            return []
        return sorted(
            name
            for name in names
            if (lower := name.lower()) != MAIN
            and lower.startswith("records")
            and lower.endswith(".dat")
        )
