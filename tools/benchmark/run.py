"""What the parts of the benchmark share: the options, the targets, and the ways to time work."""

import time
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import mkdtemp
from typing import Any, NamedTuple, TypeVar

from ..figures import percentile, row, table, tail
from ..stage import Stage

Clock = Callable[[], float]
T = TypeVar("T")
U = TypeVar("U")

FRAME_MS = 16


class Timing(NamedTuple):
    """How long an action took until the display had drawn its result."""

    ms: float
    processor_ms: float  # of the window's own thread


@dataclass
class Run:
    """One run of the benchmark. Its options are described by `--help`."""

    scratch: Path
    share: float = 1
    cpu: bool = False
    jobs: int = 1
    offset: int = 0
    beside: Sequence[Path] = ()
    missed: int = field(default=0, init=False)

    @property
    def clock(self) -> Clock:
        return time.process_time if self.cpu else time.perf_counter

    def count(self, full: int, least: int = 1) -> int:
        """How many times to do what a full run does `full` times."""
        return max(round(full * self.share), least)

    def numbers(self, first: int, full: int) -> range:
        """Game numbers on which nothing was tuned."""
        return range(first + self.offset, first + self.offset + self.count(full, 2))

    def folder(self) -> Path:
        return Path(mkdtemp(dir=self.scratch))

    def map(self, work: Callable[[T], U], items: Iterable[T]) -> list[U]:
        """Do the work in other processes."""
        with ProcessPoolExecutor(self.jobs) as pool:
            return list(pool.map(work, items))

    def target(self, text: str, met: bool) -> str:
        """The cell for a target. A miss makes the exit status 1."""
        self.missed += not met
        return f"{text}: {'met' if met else '**missed**'}"

    def judged(self, timing: Timing) -> float:
        return timing.processor_ms if self.cpu else timing.ms

    def timing_row(self, what: str, timings: Sequence[Timing], most_ms: int = 0) -> None:
        """A row of `timing_table`. `most_ms` is the target for the 99th percentile."""
        met = bool(timings) and percentile([*map(self.judged, timings)], 99) <= most_ms
        figures = [tail(column) for column in zip(*timings, strict=True)] or ["never seen", ""]
        row(
            what,
            f"{len(timings):,}",
            *figures,
            self.target(f"{most_ms} ms", met) if most_ms else "",
        )


def timing_table(title: str) -> None:
    table(title, "Count", "Median, 99th percentile, longest, ms", "In processor time", "Target")


def timed(stage: Stage[Any], action: Callable[[], object]) -> Timing:
    start, worked = time.perf_counter(), time.thread_time()
    action()
    stage.root.update_idletasks()
    stage.root.winfo_pointerx()  # Its answer comes only after all the drawing has been done.
    return Timing(1000 * (time.perf_counter() - start), 1000 * (time.thread_time() - worked))


def run_for(stage: Stage[Any], seconds: float) -> None:
    stage.root.after(round(1000 * seconds), stage.root.quit)
    stage.root.mainloop()
    stage.update()


def run_until(stage: Stage[Any], done: Callable[[], object]) -> None:
    """Handle events with no pauses between them, as the game does."""
    while not done():
        stage.root.tk.dooneevent()


def in_slices(work: Generator[None, None, T], clock: Clock) -> tuple[T, list[float]]:
    """Do the work as the window does. Returns its result, and the milliseconds of each slice."""
    slices_ms: list[float] = []
    while True:
        start = clock()
        try:
            next(work)
        except StopIteration as done:
            return done.value, slices_ms
        finally:
            slices_ms.append(1000 * (clock() - start))
