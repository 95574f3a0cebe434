"""Reading and writing whole files so that a failure part way loses nothing."""

import contextlib
import io
import itertools
import os
import stat
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

_T = TypeVar("_T")

# Seconds between tries while another program, such as a virus scanner, holds a file open.
_RETRY_DELAYS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)


class TooLarge(Exception):
    """The file is past its limit, and was not read."""


def open_file(path: Path, *, write: bool = False) -> io.FileIO:
    """Open `path` unbuffered. With `write` it is created if absent, and never truncated."""
    extra = os.O_CREAT if write else 0
    if sys.platform != "win32":
        extra |= os.O_NONBLOCK  # Opening a named pipe would otherwise block for ever.

    def attempt() -> io.FileIO:
        mode = "r+" if write else "r"
        return io.FileIO(path, mode, opener=lambda name, flags: os.open(name, flags | extra, 0o666))

    return _with_retries(attempt) if sys.platform == "win32" else attempt()


def read(path: Path, limit: int) -> bytes | None:
    """The bytes of a file, or None if there is none. Raises TooLarge past `limit` bytes."""
    try:
        with open_file(path) as file:
            size = os.fstat(file.fileno()).st_size
            if size > limit:
                raise TooLarge
            return file.readall() if size else b""
    except (FileNotFoundError, NotADirectoryError):
        return None


def rewrite(path: Path, data: bytes, old: bytes | None) -> None:
    """Write and sync `data` in place. On failure, restore `old`, or delete the file if None."""
    try:
        with open_file(path, write=True) as file:
            try:
                _write_and_sync(file, data)
            except OSError:
                with contextlib.suppress(OSError):
                    _write_and_sync(file, old or b"")
                raise
    except OSError:
        if old is None:
            remove(path)
        raise
    if not old:
        _sync_folder(path.parent)


def replace(path: Path, data: bytes) -> None:
    """Replace a file's contents atomically. The caller holds a lock."""
    path = Path(os.path.realpath(path))
    temporary = path.with_name(f"{path.name}.tmp")
    try:
        remove_leftover(temporary)
        with open_file(temporary, write=True) as file:
            _write_and_sync(file, data)
        with contextlib.suppress(OSError):
            temporary.chmod(stat.S_IMODE(path.stat().st_mode) | stat.S_IWUSR)
        _with_retries(lambda: os.replace(temporary, path))
    except OSError:
        remove_leftover(temporary)
        raise
    _sync_folder(path.parent)


def keep_copy(path: Path, data: bytes, label: str) -> str:
    """Save a copy of `path`, whose bytes are `data`, under an unused name, and return it.

    An identical copy is reused, so a save that keeps failing does not fill the folder.
    """
    for spare in _spare_names(path, label):
        with contextlib.suppress(TooLarge, IsADirectoryError, PermissionError):
            if read(spare, len(data)) == data:
                break
        if not os.path.lexists(spare):
            rewrite(spare, data, None)
            break
    return spare.name


def move_aside(path: Path, label: str) -> str:
    """Rename a file to an unused name, and return that name. The caller holds a lock."""
    spare = next(name for name in _spare_names(path, label) if not os.path.lexists(name))
    _with_retries(lambda: os.rename(path, spare))
    return spare.name


def remove(path: Path) -> None:
    """Delete a file, ignoring errors."""
    with contextlib.suppress(OSError):
        path.unlink()


def remove_leftover(path: Path) -> None:
    """Delete one of the games' temporary files, even if a copy has made it read-only."""
    if sys.platform == "win32":  # Elsewhere only the folder's permissions matter.
        with contextlib.suppress(OSError):
            path.chmod(stat.S_IWRITE)
    remove(path)


def _spare_names(path: Path, label: str) -> Iterator[Path]:
    return (path.with_stem(f"{path.stem}.{label}-{number}") for number in itertools.count(1))


def _write_and_sync(file: io.FileIO, data: bytes) -> None:
    # Truncating last keeps the file's blocks allocated, which matters on a full disk.
    file.seek(0)
    rest = memoryview(data)
    while rest:
        rest = rest[os.write(file.fileno(), rest) :]
    file.truncate()
    os.fsync(file.fileno())
    if sys.platform == "darwin":
        import fcntl

        # On macOS fsync does not flush the drive's cache. Not every file system supports this call.
        with contextlib.suppress(OSError):
            fcntl.fcntl(file, fcntl.F_FULLFSYNC)


def _sync_folder(folder: Path) -> None:
    """Make a new directory entry durable. Windows and some file systems cannot do this."""
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _with_retries(action: Callable[[], _T]) -> _T:
    for pause in _RETRY_DELAYS:
        with contextlib.suppress(PermissionError):
            return action()
        time.sleep(pause)
    return action()
