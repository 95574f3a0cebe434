"""Operating-system file locks, which are released when their process exits."""

import contextlib
import errno
import io
import os
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from . import disk

POLL_SECONDS = 0.004

_WAIT_SECONDS = 15.0
_SUFFIX = ".lock"  # of a file that holds no data, and exists only to be locked

if sys.platform == "win32":
    import msvcrt

    # Windows bars others from reading a locked byte, so it lies far past the data.
    _LOCKED_BYTE = 1 << 30

    def _acquire(file: io.FileIO, path: Path, exclusive: bool) -> bool:
        file.seek(_LOCKED_BYTE)
        try:
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        except OSError as error:
            # A held lock gives EACCES, and a share with no locking gives EINVAL. Wine sets no
            # errno, so for any other error we test whether locking works. If it does not, saving
            # without a lock is better than never saving.
            return error.errno != errno.EACCES and not _has_locks(file)
        return True

    def _has_locks(file: io.FileIO) -> bool:
        """Test whether locking works, on a byte that no other process uses."""
        file.seek(_LOCKED_BYTE + 1 + os.getpid() % _LOCKED_BYTE)
        try:
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
            msvcrt.locking(file.fileno(), msvcrt.LK_UNLCK, 1)
        except OSError:
            return False
        return True

    def _release(file: io.FileIO, path: Path, remove: bool) -> None:
        with contextlib.suppress(OSError), file:
            file.seek(_LOCKED_BYTE)
            msvcrt.locking(file.fileno(), msvcrt.LK_UNLCK, 1)
        if remove:
            disk.remove_leftover(path)  # This fails if the next holder has it open already.

else:
    import fcntl

    def _acquire(file: io.FileIO, path: Path, exclusive: bool) -> bool:
        try:
            fcntl.flock(file, (fcntl.LOCK_EX if exclusive else fcntl.LOCK_SH) | fcntl.LOCK_NB)
            # The last holder may have removed the file since it was opened.
            return os.path.samestat(os.fstat(file.fileno()), os.stat(path))
        except OSError as error:
            # Where the file system has no locks, saving without one is better than never saving.
            return error.errno in (errno.ENOLCK, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP)

    def _release(file: io.FileIO, path: Path, remove: bool) -> None:
        if remove:
            disk.remove_leftover(path)
        with contextlib.suppress(OSError):
            file.close()


class Lock:
    """A held lock on a file."""

    def __init__(self, file: io.FileIO, path: Path) -> None:
        self._file = file
        self._path = path

    def release(self, *, remove: bool = False) -> None:
        """Release the lock, and with `remove` delete the file too."""
        _release(self._file, self._path, remove)


def try_lock(path: Path, *, write: bool) -> Lock | None:
    """Lock a file, or return None if it is held. Only `write` makes a file that is absent."""
    try:
        file = disk.open_file(path, write=write)
    except PermissionError:
        # A lock file left by a crash may be read-only, or another user's. It can still be locked.
        if path.suffix != _SUFFIX or not path.exists():
            raise
        file = disk.open_file(path)
    if _acquire(file, path, exclusive=write):
        return Lock(file, path)
    file.close()
    return None


def wait_for_lock(path: Path) -> Lock:
    """Lock a file for writing. Raises OSError if its holder seems to have hung."""
    deadline = time.monotonic() + _WAIT_SECONDS
    while (lock := try_lock(path, write=True)) is None:
        if time.monotonic() > deadline:
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
        time.sleep(POLL_SECONDS)
    return lock


@contextlib.contextmanager
def lock_beside(path: Path) -> Iterator[None]:
    """Lock a separate .lock file, for a file that is about to be renamed or replaced."""
    lock = wait_for_lock(path.with_suffix(_SUFFIX))
    try:
        yield
    finally:
        lock.release(remove=True)
