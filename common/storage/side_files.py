"""Files that go with the records but lie outside records.dat, such as Lines' replays."""

import contextlib
import os
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ..locale.message import Message, cause_of
from .container import Sections
from .copies import Copies
from .files import disk
from .files.lock import lock_beside
from .notices import Notices
from .writer import Writer


class SideFile(NamedTuple):
    """A file in a subfolder of the data folder. `accepts` checks that its contents are ours."""

    name: str  # with its subfolder and a forward slash
    limit: int  # of its size
    accepts: Callable[[bytes], bool]

    def read(self, folder: Path) -> bytes:
        """The contents, or b"" if the file is missing, unreadable or not accepted."""
        with contextlib.suppress(OSError, disk.TooLarge):
            if (data := disk.read(folder / self.name, self.limit)) and self.accepts(data):
                return data
        return b""


class _Write(NamedTuple):
    data: bytes
    overwrite: bool


class _Removal(NamedTuple):
    file: SideFile
    listed_in: Callable[[Sections], bool]


class SideFiles:
    """The side files of one data folder, which are written and removed in the background.

    An error with one of them never stops a save. A file is deleted only when it is passed to
    `remove`, so unknown files in the folder are safe.
    """

    def __init__(self, folder: Path, writer: Writer, notices: Notices) -> None:
        self.folder = folder
        self._writer = writer
        self._notices = notices
        self._told = False
        # The window's thread alone changes the first, and the writer's thread the second.
        self._tasks: dict[str, _Write | _Removal] = {}
        self._done: dict[str, _Write | _Removal] = {}

    def unwritten(self, name: str) -> bytes:
        """The data queued under this name that has not reached the disk yet, or b""."""
        task = self._tasks.get(name)
        return task.data if isinstance(task, _Write) and self._done.get(name) is not task else b""

    def has(self, name: str) -> bool:
        return bool(self.unwritten(name)) or os.path.isfile(self.folder / name)

    def put(self, name: str, data: bytes, *, overwrite: bool) -> None:
        """Queue a write. It reaches the disk before any later change to the records does."""
        self._queue(name, _Write(data, overwrite))
        self._writer.read(self.write_waiting)

    def remove(self, file: SideFile, listed_in: Callable[[Sections], bool]) -> None:
        """Delete a file once the saved records no longer list it, provided that it is ours."""
        self._queue(file.name, _Removal(file, listed_in))
        self._writer.read(self.remove_waiting)

    def remove_unlisted(
        self, tag: str, files: Callable[[bytes], list[SideFile]], before: bytes, after: bytes
    ) -> None:
        """Remove the files of those entries that a change of this section has pushed out."""

        def names(section: bytes) -> set[str]:
            return {file.name for file in files(section)}

        def listed_in(name: str, sections: Sections) -> bool:
            return name in names(sections.get(tag, b""))

        kept = names(after)
        for file in files(before):
            if file.name not in kept:
                self.remove(file, partial(listed_in, file.name))

    def _queue(self, name: str, task: _Write | _Removal) -> None:
        """Finished tasks are forgotten, since each may hold the record of a whole game."""
        waiting = {n: old for n, old in self._tasks.items() if self._done.get(n) is not old}
        self._tasks = waiting | {name: task}

    # The rest runs on the writer's thread.

    def write_waiting(self) -> None:
        """What cannot be written stays in memory, and is tried again with every later save."""
        for name, task in self._waiting():
            if isinstance(task, _Write):
                try:
                    self._write(self.folder / name, task)
                except OSError as error:
                    self._complain(self.folder / name, error)
                else:
                    self._done[name] = task

    def remove_waiting(self) -> None:
        removals = [task for _name, task in self._waiting() if isinstance(task, _Removal)]
        if not removals or (sections := Copies.peek(self.folder).sections) is None:
            return
        for task in removals:
            if not task.listed_in(sections):
                if task.file.read(self.folder):
                    disk.remove(self.folder / task.file.name)
                self._done[task.file.name] = task

    def _waiting(self) -> Iterator[tuple[str, _Write | _Removal]]:
        tasks = self._tasks  # It is replaced and never mutated, so this thread may read it.
        self._done = {name: task for name, task in self._done.items() if tasks.get(name) is task}
        return ((name, task) for name, task in tasks.items() if name not in self._done)

    def _write(self, path: Path, task: _Write) -> None:
        if task.overwrite or not os.path.lexists(path):
            path.parent.mkdir(exist_ok=True)
            with lock_beside(path):
                disk.replace(path, task.data)

    def _complain(self, path: Path, error: OSError) -> None:
        """Report the error once, unless the records cannot be written either and say so already."""
        if not (self._told or self._writer.failing) and os.access(self.folder, os.W_OK):
            self._told = True
            self._notices.tell(
                Message(
                    "Cannot write to {path}: {cause}. Your scores will be saved, but not their "
                    "replays.",
                    path=str(path.parent),
                    cause=cause_of(error),
                )
            )
