"""The one background thread, which does all the waiting on locks and disks.

It shares no mutex with the window's thread, so it can never hold up play.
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

_GATHER_SECONDS = 0.01  # for one move to hand over all its changes, and to be drawn undisturbed
_RETRY_SECONDS = 3.0


class Writer:
    """The background thread that runs jobs in order, and merges those that wait.

    One thread gives it all its jobs.
    """

    def __init__(self, folder: Path, notices: Notices, on_job: Callable[[], None]) -> None:
        self._on_job = on_job
        self._folder = folder
        self._notices = notices
        self._requests: SimpleQueue[tuple[_Job, bool] | None] = SimpleQueue()
        self._thread: threading.Thread | None = None
        self._asked = 0
        # Only the writer's thread changes these.
        self._answered = 0
        self._failed: list[_Job] = []
        self._told_cannot_write = False

    @property
    def busy(self) -> bool:
        """Whether a job waits or runs. Its notices are queued before this turns false."""
        return self._answered != self._asked

    @property
    def failing(self) -> bool:
        """Whether the player has been told that the disk cannot be written, and it is still so."""
        return self._told_cannot_write

    def start(self) -> None:
        """Begin to take jobs. Before this, and after `close`, they are ignored."""
        self._thread = threading.Thread(target=self._work, name="writer", daemon=True)
        self._thread.start()

    def save(self, job: _Job) -> None:
        """Run a job that writes. If it fails, it runs again with every later save.

        If the fault lay with the disk, it also runs again every few seconds.
        """
        self._ask(job, writes=True)

    def read(self, job: _Job) -> None:
        """Run a job once: one that only reads, or that sees to its own failures."""
        self._ask(job, writes=False)

    def close(self, *last: _Job) -> None:
        """Wait for all jobs, these too, and for one more try of those that failed."""
        thread, self._thread = self._thread, None
        if thread:
            self._asked += len(last)
            for job in last:
                self._requests.put((job, False))
            self._requests.put(None)
            thread.join()

    def _ask(self, job: _Job, writes: bool) -> None:
        if self._thread:
            self._asked += 1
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
            time.sleep(_GATHER_SECONDS)
            batch += [self._requests.get() for _ in range(self._requests.qsize())]
            requests = [request for request in batch if request]
            closing = batch[-1] is None
            retry = closing or any(writes for _, writes in requests)
            self._run([job for job, _ in requests], retry)
            self._answered += len(requests)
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
            "Cannot write to {path}: {cause}. "
            "Results and settings stay in memory until they can be saved.",
            path=str(error.filename2 or error.filename or self._folder),
            cause=cause_of(error),
        )
