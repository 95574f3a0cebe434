"""The sections of records.dat as a game sees them: the file plus its unsaved changes."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..locale.message import Message, Refusal
from .container import Sections
from .copies import Copies
from .merging import history
from .merging.rescue import OtherCopies
from .notices import Notices
from .side_files import SideFiles
from .writer import Writer

if TYPE_CHECKING:
    from .merging.rules import Rules


class _Change(NamedTuple):
    number: int
    tag: str
    edit: Callable[[bytes], bytes]


class _Stored(NamedTuple):
    """The file as last read. It is replaced and never mutated, so both threads may read it."""

    sections: Sections
    synced: int  # the number of the last change known to be in both copies


class Records:
    """Opaque sections under four-character ASCII tags. Use it from one thread."""

    def __init__(
        self,
        folder: Path,
        writer: Writer,
        notices: Notices,
        read_only: bool,
        rules: Callable[[], "Rules"],
        upgrade: Callable[[Sections, Sections], Sections],
    ) -> None:
        self.rules = rules
        self._upgrade = upgrade
        self._other_copies = OtherCopies(folder, rules, self.upgraded)
        self.side_files = SideFiles(folder, writer, notices)
        self._folder = folder
        self._writer = writer
        self._notices = notices
        self._run = os.urandom(8)
        self._count = 0
        self._changes: tuple[_Change, ...] = ()
        self._declined = False

        copies = Copies.peek(folder)
        found = copies.sections or {}
        self.backup_offered = copies.only_backup and not read_only
        self._offer = found if self.backup_offered else {}
        self._stored = _Stored({} if self.backup_offered else found, 0)
        self._view: Sections = {}
        self._view_of: _Stored | None = None
        if read_only:
            self._report_problems(copies)
            if copies.only_backup:
                notices.tell(
                    Message(
                        "records.dat is missing, so your records were restored from records.bak."
                    )
                )
        writer.save(self._save)
        writer.read(self._find_offers)

    @property
    def unsaved(self) -> bool:
        """Whether a change has yet to reach both copies."""
        return self._count > self._stored.synced

    @property
    def unmerged(self) -> list[str]:
        """The other records*.dat files that have new results and have not been offered yet."""
        seen = history.seen(self._current())
        return [name for name, mark in self._other_copies.offers.items() if mark not in seen]

    def mark_offered(self, name: str) -> None:
        """Remove a file from `unmerged`. The file itself is not deleted."""
        if fingerprint := self._other_copies.offers.get(name):
            self.change(history.SEEN, lambda seen: history.with_seen(seen, [fingerprint]))
            self._writer.read(self._find_offers)  # The next one may have nothing new any more.

    def upgraded(self, sections: Sections) -> Sections:
        """Convert sections to the current format. Returns the same object if nothing is old."""
        return self._upgrade(sections, self._view)

    def get(self, tag: str) -> bytes:
        """A section, or b"" if there is none."""
        return self._current().get(tag, b"")

    def change(self, tag: str, edit: Callable[[bytes], bytes]) -> None:
        """Edit a section now, and again when the file is read afresh for saving.

        `edit` must be pure. A result of b"" removes the section. If it raises now, the error
        propagates and nothing changes. If it raises during saving, only that change is dropped.
        """
        self._add(tag, edit, replaces=False)

    def put(self, tag: str, payload: bytes) -> None:
        """Replace a section, and drop any unsaved changes to it."""
        self._add(tag, lambda _: payload, replaces=True)

    def refresh(self) -> None:
        """Have the writer read the file again, to see other programs' changes."""
        self._writer.read(self._refresh)

    def answer_backup(self, restore: bool) -> None:
        """Restore from records.bak, or keep it under another name. Saving waits for this."""
        if self.backup_offered:
            if restore:
                self._stored = _Stored(self._offer, 0)
            self._declined = not restore
            self.backup_offered = False
            self._writer.save(self._save)
            self._writer.read(self._find_offers)

    def _add(self, tag: str, edit: Callable[[bytes], bytes], replaces: bool) -> None:
        if len(tag) != 4 or not tag.isascii() or tag in (history.RECEIPTS, history.BASE):
            raise ValueError(f"not a tag for a game's section: {tag!r}")
        change = _Change(self._count + 1, tag, edit)
        _apply(change, self._current())
        self._count += 1
        kept = self._changes
        if replaces:
            kept = tuple(old for old in kept if old.tag != tag)
        self._changes = (*kept, change)
        self._writer.save(self._save)

    def _current(self) -> Sections:
        stored = self._stored
        if stored is not self._view_of:
            self._changes = tuple(c for c in self._changes if c.number > stored.synced)
            self._view = self._with_changes(stored, self._changes)
            self._view_of = stored
        return self._view

    def _with_changes(self, stored: _Stored, changes: tuple[_Change, ...]) -> Sections:
        sections = dict(self.upgraded(stored.sections))
        done = max(stored.synced, history.receipts(sections).get(self._run, 0))
        for change in changes:
            if change.number > done:
                try:
                    _apply(change, sections)
                except Exception as error:
                    from ..startup.error_log import log_error

                    log_error(self._folder, error)
                    self._notices.tell_once(
                        Message("A result could not be saved: {error}", error=repr(error))
                    )
        return sections

    def _report_problems(self, copies: Copies) -> None:
        for problem in copies.problems():
            self._notices.tell_once(problem)

    # The rest runs on the writer's thread.

    def _save(self) -> None:
        if self.backup_offered:
            return
        try:
            with Copies.locked(self._folder, self._notices) as copies:
                self._write(copies)
        except (OSError, Refusal):
            self._reread()
            raise
        self.side_files.remove_waiting()

    def _write(self, copies: Copies) -> None:
        if self._declined and copies.only_backup:
            name = copies.keep_backup()
            self._notices.tell_once(Message("The backup is kept as {name}.", name=name))
        self._adopt(copies)
        stored, changes = self._stored, self._changes
        last = max(stored.synced, changes[-1].number if changes else 0)
        is_old = self.upgraded(stored.sections) is not stored.sections
        if (
            last > stored.synced
            or is_old
            or self._other_copies.replaced
            or not copies.are_identical
        ):
            sections = self._with_changes(stored, changes)
            kept = self._other_copies.before_saving(
                copies, stored.sections, sections, self._is_retry
            )
            if last:
                history.note_save(sections, stored.sections, self._run, last)
            self.side_files.write_waiting()  # first, so that the records never list a missing file
            copies.write(sections, self._notices)
            self._stored = _Stored(sections, last)
            self._other_copies.replaced.clear()
            if kept:
                self._find_offers()
        self._declined = False

    def _is_retry(self, copy: Sections) -> bool:
        return history.receipts(copy).get(self._run, 0) > self._stored.synced

    def _find_offers(self) -> None:
        if not self.backup_offered:
            self._other_copies.find_offers(self._with_changes(self._stored, self._changes))

    def look_again(self) -> None:
        """Read the file again. If it was swapped for another, rescue the results that it lacks."""
        if not self.backup_offered:
            self._adopt(Copies.peek(self._folder))
            if self._other_copies.replaced:
                self._save()

    def _refresh(self) -> None:
        self._reread()
        if self._other_copies.replaced:
            self._save()
        self._find_offers()

    def _reread(self) -> None:
        if not self.backup_offered:
            copies = Copies.peek(self._folder)
            self._report_problems(copies)
            self._adopt(copies)

    def _adopt(self, copies: Copies) -> None:
        """Use the valid copy. If there is none, keep the sections that were last read."""
        found = None if self._declined and copies.only_backup else copies.sections
        seen = self._stored.sections
        if found is not None and found != seen:
            if seen and not history.descends(found, seen):
                self._other_copies.replaced.append(seen)
            self._stored = _Stored(found, self._stored.synced)


def _apply(change: _Change, sections: Sections) -> None:
    # Joining refuses anything but bytes and their like, and does not copy plain bytes.
    if payload := b"".join([change.edit(sections.get(change.tag, b""))]):
        sections[change.tag] = payload
    else:
        sections.pop(change.tag, None)
