"""The sections of records.dat as a game sees them: the file, and its own changes on top."""

import os
import struct
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ..locale.message import Message, Refusal
from .container import Sections
from .copies import Copies
from .notices import Notices
from .writer import Writer

# A save that fails half way may or may not have reached the good copy. So each save leaves a
# receipt in the file, saying how many of this run's changes it holds, and none is applied twice.
_RECEIPTS = "RCPT"
_RECEIPT = struct.Struct("<8sQ")  # the run, the number of its last change
_MAX_RECEIPTS = 32


class _Change(NamedTuple):
    number: int
    tag: str
    edit: Callable[[bytes], bytes]


class _Stored(NamedTuple):
    """The file as last seen. It is replaced, never changed, so both threads may read it."""

    sections: Sections
    synced: int  # the number of the last change known to be in both copies


class Records:
    """Opaque sections under four-character ASCII tags. Use it from one thread."""

    def __init__(self, folder: Path, writer: Writer, notices: Notices, read_only: bool) -> None:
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
            self._tell_troubles(copies)
            if copies.only_backup:
                notices.tell(Message("records.dat is missing. The records come from records.bak."))
        writer.save(self._save)

    def get(self, tag: str) -> bytes:
        """A section, or b"" if there is none."""
        return self._current().get(tag, b"")

    def change(self, tag: str, edit: Callable[[bytes], bytes]) -> None:
        """Edit a section now, and again when the file is read afresh for saving.

        `edit` must be pure. A result of b"" removes the section. If it raises now, the error is
        the caller's and nothing changes; if it raises on saving, that one change is dropped.
        """
        self._add(tag, edit, replaces=False)

    def put(self, tag: str, payload: bytes) -> None:
        """Replace a section. Changes to it that still wait are forgotten."""
        self._add(tag, lambda _: payload, replaces=True)

    def refresh(self) -> None:
        """Have the writer read the file again, to see other programs' changes."""
        self._writer.read(self._reread)

    def answer_backup(self, restore: bool) -> None:
        """Restore from records.bak, or keep it under another name. Saving waits for this."""
        if self.backup_offered:
            if restore:
                self._stored = _Stored(self._offer, 0)
            self._declined = not restore
            self.backup_offered = False
            self._writer.save(self._save)

    def _add(self, tag: str, edit: Callable[[bytes], bytes], replaces: bool) -> None:
        if len(tag) != 4 or not tag.isascii() or tag == _RECEIPTS:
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
        sections = dict(stored.sections)
        done = max(stored.synced, _receipts(sections).get(self._run, 0))
        for change in changes:
            if change.number > done:
                try:
                    _apply(change, sections)
                except Exception as error:
                    from ..error_log import log_error

                    log_error(self._folder, error)
                    self._notices.tell_once(
                        Message("A result could not be saved: {error}", error=repr(error))
                    )
        return sections

    def _tell_troubles(self, copies: Copies) -> None:
        for trouble in copies.troubles():
            self._notices.tell_once(trouble)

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

    def _write(self, copies: Copies) -> None:
        if self._declined and copies.only_backup:
            name = copies.keep_backup()
            self._notices.tell_once(Message("The backup is kept as {name}.", name=name))
        self._adopt(copies)
        stored, changes = self._stored, self._changes
        last = max(stored.synced, changes[-1].number if changes else 0)
        if last > stored.synced or not copies.in_order:
            sections = self._with_changes(stored, changes)
            if last:
                _add_receipt(sections, self._run, last)
            copies.write(sections, self._notices)
            self._stored = _Stored(sections, last)
        self._declined = False

    def _reread(self) -> None:
        if not self.backup_offered:
            copies = Copies.peek(self._folder)
            self._tell_troubles(copies)
            self._adopt(copies)

    def _adopt(self, copies: Copies) -> None:
        """Believe the good copy. If there is none, what was last seen is the best there is."""
        found = None if self._declined and copies.only_backup else copies.sections
        if found is not None and found != self._stored.sections:
            self._stored = _Stored(found, self._stored.synced)


def _apply(change: _Change, sections: Sections) -> None:
    if payload := bytes(memoryview(change.edit(sections.get(change.tag, b"")))):
        sections[change.tag] = payload
    else:
        sections.pop(change.tag, None)


def _receipts(sections: Sections) -> dict[bytes, int]:
    data = sections.get(_RECEIPTS, b"")[-_MAX_RECEIPTS * _RECEIPT.size :]
    return {} if len(data) % _RECEIPT.size else dict(_RECEIPT.iter_unpack(data))


def _add_receipt(sections: Sections, run: bytes, number: int) -> None:
    others = [receipt for receipt in _receipts(sections).items() if receipt[0] != run]
    latest = [*others, (run, number)][-_MAX_RECEIPTS:]
    sections[_RECEIPTS] = b"".join([_RECEIPT.pack(*receipt) for receipt in latest])
