"""records.dat and records.bak: which one to believe, and in what order to write them."""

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
    """One of the two files, as found."""

    path: Path
    data: bytes | None = None  # None if it is absent or was not read
    sections: Sections | None = None  # None unless it is sound
    obstacle: Exception | None = None  # why it must not be overwritten

    @property
    def damaged(self) -> bool:
        return self.data is not None and self.sections is None

    @property
    def absent(self) -> bool:
        return self.data is None and self.obstacle is None


class Copies:
    """Both files as they were at one moment."""

    def __init__(self, folder: Path, *, made_main: bool = False) -> None:
        """Read them. `made_main` says that taking the lock may have made an empty records.dat."""
        self._main = _read(folder / MAIN)
        self._backup = _read(folder / BACKUP, twin=self._main)
        self._settled = True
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
        # A save is under way. One copy is whole at any instant, but two reads take longer.
        for _ in range(_TRIES):
            copies = cls(folder)
            if copies.sections is not None:
                break
        copies._settled = False
        return copies

    @classmethod
    @contextlib.contextmanager
    def locked(cls, folder: Path, notices: Notices) -> Iterator["Copies"]:
        """Read, and hold the lock for `write`. Raises OSError or Refusal if that cannot be."""
        main = folder / MAIN
        for path in (main, folder / BACKUP):
            _move_if_too_large(path, notices)
        made_main = not os.path.exists(main)
        lock = wait_for_lock(main)
        try:
            copies = cls(folder, made_main=made_main)
            for copy in (copies._main, copies._backup):
                if copy.obstacle:
                    raise copy.obstacle
            yield copies
        finally:
            # An empty file left by a failed save would later pass for damage.
            lock.release(remove=made_main and _size(main) == 0)

    @property
    def sections(self) -> Sections | None:
        """What the good copy holds, or None if there is no good copy."""
        return self._backup.sections if self._main.sections is None else self._main.sections

    @property
    def passed_over(self) -> Sections | None:
        """What records.bak holds, if both are sound but differ."""
        return None if self._main.sections is None or self.in_order else self._backup.sections

    @property
    def only_backup(self) -> bool:
        return self._main.absent and self._backup.sections is not None

    @property
    def in_order(self) -> bool:
        """Whether both are sound and alike."""
        return self._main.sections is not None and self._main.data == self._backup.data

    def troubles(self) -> list[Message]:
        """What is wrong with the files. A copy that another game is writing is not damaged."""
        troubles = []
        for copy in (self._main, self._backup):
            if isinstance(copy.obstacle, Refusal):
                troubles.append(copy.obstacle.message)
            elif isinstance(copy.obstacle, OSError):
                troubles.append(cannot_read(copy.path.name, cause_of(copy.obstacle)))
            elif copy.damaged and self._settled:
                troubles.append(self._damage(copy))
        return troubles

    def keep_backup(self) -> str:
        """Copy records.bak to a spare name, and return that name."""
        return disk.keep_copy(self._backup.path, self._backup.data or b"", "declined")

    def keep_unmerged(self, sections: Sections) -> str:
        """Keep records that the next write would lose, and return the name of their file."""
        return disk.keep_copy(self._main.path, container.pack(sections), "unmerged")

    def write(self, sections: Sections, notices: Notices) -> None:
        """Write and sync the copy that was not read, then the other, so one is always good."""
        data = container.pack(sections)
        # The locked file must outlast a failed write, so it is never put back as absent.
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
            "{file} is damaged. The records come from the good copy, {other}.",
            file=copy.path.name,
            other=BACKUP if copy is self._main else MAIN,
        )


def _read(path: Path, twin: _Copy | None = None) -> _Copy:
    data = None
    try:
        data = disk.read(path, container.MAX_SIZE)
        if data is None:
            return _Copy(path)
        if twin and twin.data == data:
            return twin._replace(path=path)
        return _Copy(path, data, container.unpack(data))
    except container.Damaged:
        return _Copy(path, data)
    except container.Newer:
        message = Message(
            "The records were saved by a newer version of the games. "
            "This version leaves them alone, and cannot save new results."
        )
        return _Copy(path, obstacle=Refusal(message))
    except disk.TooLarge:
        return _Copy(path, obstacle=Refusal(too_large(path.name, container.MAX_MEGABYTES)))
    except OSError as error:
        return _Copy(path, obstacle=error)


def _move_if_too_large(path: Path, notices: Notices) -> None:
    """Such a file is renamed, as a copy of it might fill the disk."""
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
