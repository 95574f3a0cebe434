"""The one background thread, which does all the waiting on locks and disks.

It shares no mutex with the window's thread, so it can never block the game.
"""

import threading
import time
from collections.abc import Callable
from pathlib import Path
from queue import Empty, SimpleQueue

from ..locale.message import Message, Refusal, cause_of
from .files.lock import POLL_SECONDS
from .notices import Notices

_Job = Callable[[], None]

_BATCH_SECONDS = 0.01  # lets one move queue all its changes and be drawn before the save
_RETRY_SECONDS = 3.0


class Writer:
    """Runs jobs in order on a background thread. A job that is queued twice runs once.

    All jobs must be submitted from the same thread.
    """

    def __init__(self, folder: Path, notices: Notices, on_job: Callable[[], None]) -> None:
        self._on_job = on_job
        self._folder = folder
        self._notices = notices
        self._requests: SimpleQueue[tuple[_Job, bool] | None] = SimpleQueue()
        self._thread: threading.Thread | None = None
        self._submitted = 0
        # Only the writer's thread changes these.
        self._completed = 0
        self._failed: list[_Job] = []
        self._told_cannot_write = False

    @property
    def busy(self) -> bool:
        """Whether a job waits or runs. Its notices are queued before this turns false."""
        return self._completed != self._submitted

    @property
    def failing(self) -> bool:
        """Whether the player has been told that the disk cannot be written, and it is still so."""
        return self._told_cannot_write

    def start(self) -> None:
        """Start the thread. Jobs submitted before this, or after `close`, are ignored."""
        self._thread = threading.Thread(target=self._work, name="writer", daemon=True)
        self._thread.start()

    def save(self, job: _Job) -> None:
        """Run a job that writes. If it fails, it runs again with every later save.

        After a disk error, it is also retried every few seconds.
        """
        self._submit(job, writes=True)

    def read(self, job: _Job) -> None:
        """Run a job with no retries: one that only reads, or that handles its own errors."""
        self._submit(job, writes=False)

    def close(self, *last: _Job) -> None:
        """Run the `last` jobs, retry the failed ones once, and wait for the thread to finish."""
        thread, self._thread = self._thread, None
        if thread:
            self._submitted += len(last)
            for job in last:
                self._requests.put((job, False))
            self._requests.put(None)
            thread.join()

    def _submit(self, job: _Job, writes: bool) -> None:
        if self._thread:
            self._submitted += 1
            self._requests.put((job, writes))
            self._on_job()

    def _work(self) -> None:
        while True:
            try:
                wait = _RETRY_SECONDS if self._told_cannot_write else None
                batch = [self._requests.get(timeout=wait)]
            except Empty:
                self._run([], retry=True)
                continue
            time.sleep(_BATCH_SECONDS)
            batch += [self._requests.get() for _ in range(self._requests.qsize())]
            requests = [request for request in batch if request]
            closing = batch[-1] is None
            retry = closing or any(writes for _, writes in requests)
            self._run([job for job, _ in requests], retry)
            self._completed += len(requests)
            if closing:
                return
            if not self._requests.empty():
                time.sleep(2 * POLL_SECONDS)  # Give another game its turn at the lock.

    def _run(self, jobs: list[_Job], retry: bool) -> None:
        if retry:
            jobs, self._failed = jobs + self._failed, []
        for job in dict.fromkeys(jobs):
            if not self._attempt(job):
                self._failed.append(job)
        if not self._failed:
            self._told_cannot_write = False

    def _attempt(self, job: _Job) -> bool:
        try:
            job()
        except OSError as error:
            if not self._told_cannot_write:
                self._told_cannot_write = True
                self._notices.tell(self._cannot_write(error))
        except Refusal as refusal:
            self._notices.tell_once(refusal.message)
        except Exception as error:
            from ..startup.error_log import log_error

            log_error(self._folder, error)
            self._notices.tell_once(Message("Saving failed: {error}", error=repr(error)))
        else:
            return True
        return False

    def _cannot_write(self, error: OSError) -> Message:
        return Message(
            "Cannot write to {path}: {cause}. The game will keep trying to save your results and "
            "settings until you close it.",
            path=str(error.filename2 or error.filename or self._folder),
            cause=cause_of(error),
        )
