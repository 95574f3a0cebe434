"""records.dat and records.bak: which one to trust, and in what order to write them."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..locale.message import Message, Refusal, cause_of
from . import container
from .container import Sections
from .files import disk
from .files.lock import lock_beside, try_lock, wait_for_lock
from .notices import Notices, cannot_read, kept_as, too_large

MAIN = "records.dat"
BACKUP = "records.bak"
_TRIES = 5


class _Copy(NamedTuple):
    """The result of reading one of the two files."""

    path: Path
    data: bytes | None = None  # None if it is absent or was not read
    sections: Sections | None = None  # None unless it is valid
    error: Exception | None = None  # why it must not be overwritten

    @property
    def damaged(self) -> bool:
        return self.data is not None and self.sections is None

    @property
    def absent(self) -> bool:
        return self.data is None and self.error is None


class Copies:
    """A snapshot of both files."""

    def __init__(self, folder: Path, *, made_main: bool = False) -> None:
        """Read both. `made_main` means that locking may have created an empty records.dat."""
        self._main = _read(folder / MAIN)
        self._backup = _read(folder / BACKUP, other=self._main)
        self._is_stable = True
        if self._main.data == b"" and (made_main or self._backup.absent):
            self._main = _Copy(self._main.path)

    @classmethod
    def peek(cls, folder: Path) -> "Copies":
        """Read without writing anything, and without waiting for another game's save."""
        main = folder / MAIN
        try:
            lock = try_lock(main, write=False)
        except FileNotFoundError:
            copies = cls(folder)
            # Another game's first launch may have begun in the meantime.
            return cls.peek(folder) if os.path.exists(main) else copies
        except OSError:
            return cls(folder)
        if lock:
            try:
                return cls(folder)
            finally:
                lock.release()
        # A save is in progress. One copy is valid at any instant, but both can change between our
        # two reads, so try a few times.
        for _ in range(_TRIES):
            copies = cls(folder)
            if copies.sections is not None:
                break
        copies._is_stable = False
        return copies

    @classmethod
    @contextlib.contextmanager
    def locked(cls, folder: Path, notices: Notices) -> Iterator["Copies"]:
        """Read both files and hold the lock for `write`. Raises OSError or Refusal."""
        main = folder / MAIN
        for path in (main, folder / BACKUP):
            _move_if_too_large(path, notices)
        made_main = not os.path.exists(main)
        lock = wait_for_lock(main)
        try:
            copies = cls(folder, made_main=made_main)
            for copy in (copies._main, copies._backup):
                if copy.error:
                    raise copy.error
            yield copies
        finally:
            # An empty file left by a failed save would later be mistaken for a damaged one.
            lock.release(remove=made_main and _size(main) == 0)

    @property
    def sections(self) -> Sections | None:
        """What the good copy holds, or None if there is no good copy."""
        return self._backup.sections if self._main.sections is None else self._main.sections

    @property
    def differing_backup(self) -> Sections | None:
        """The sections of records.bak, if both files are valid but differ."""
        return None if self._main.sections is None or self.are_identical else self._backup.sections

    @property
    def only_backup(self) -> bool:
        return self._main.absent and self._backup.sections is not None

    @property
    def are_identical(self) -> bool:
        """Whether both files are valid and identical."""
        return self._main.sections is not None and self._main.data == self._backup.data

    def problems(self) -> list[Message]:
        """What is wrong with the files. A copy that another game is writing is not damaged."""
        problems = []
        for copy in (self._main, self._backup):
            if isinstance(copy.error, Refusal):
                problems.append(copy.error.message)
            elif isinstance(copy.error, OSError):
                problems.append(cannot_read(copy.path.name, cause_of(copy.error)))
            elif copy.damaged and self._is_stable:
                problems.append(self._damage(copy))
        return problems

    def keep_backup(self) -> str:
        """Copy records.bak to a spare name, and return that name."""
        return disk.keep_copy(self._backup.path, self._backup.data or b"", "declined")

    def keep_unmerged(self, sections: Sections) -> str:
        """Keep records that the next write would lose, and return the name of their file."""
        return disk.keep_copy(self._main.path, container.pack(sections), "unmerged")

    def write(self, sections: Sections, notices: Notices) -> None:
        """Write both files, the one in use last, so that one of them is valid at all times."""
        data = container.pack(sections)
        # records.dat carries the lock, so a failed write must leave it empty and not delete it.
        copies = [self._main._replace(data=self._main.data or b""), self._backup]
        for copy in (self._main, self._backup):
            if copy.damaged:
                name = disk.keep_copy(copy.path, copy.data or b"", "damaged")
                notices.tell_once(kept_as(self._damage(copy), name))
        if self._main.sections is not None:
            copies.reverse()
        for copy in copies:
            disk.rewrite(copy.path, data, copy.data)

    def _damage(self, copy: _Copy) -> Message:
        if self.sections is None:
            return Message("{file} is damaged, and there is no good copy.", file=copy.path.name)
        return Message(
            "{file} is damaged, so your records were restored from {other}.",
            file=copy.path.name,
            other=BACKUP if copy is self._main else MAIN,
        )


def _read(path: Path, other: _Copy | None = None) -> _Copy:
    data = None
    try:
        data = disk.read(path, container.MAX_SIZE)
        if data is None:
            return _Copy(path)
        if other and other.data == data:
            return other._replace(path=path)
        return _Copy(path, data, container.unpack(data))
    except container.Damaged:
        return _Copy(path, data)
    except container.Newer:
        message = Message(
            "The records were saved by a newer version of the games. This version will not change "
            "them, so it cannot save new results."
        )
        return _Copy(path, error=Refusal(message))
    except disk.TooLarge:
        return _Copy(path, error=Refusal(too_large(path.name, container.MAX_MEGABYTES)))
    except OSError as error:
        return _Copy(path, error=error)


def _move_if_too_large(path: Path, notices: Notices) -> None:
    """Rename an oversized file. Copying it, as with other damage, might fill the disk."""
    if _size(path) > container.MAX_SIZE:
        with lock_beside(path):
            if _size(path) > container.MAX_SIZE:
                name = disk.move_aside(path, "damaged")
                notices.tell(kept_as(too_large(path.name, container.MAX_MEGABYTES), name))


def _size(path: Path) -> int:
    """The file's size, or -1 if that is unknown."""
    try:
        return path.stat().st_size
    except OSError:
        return -1
