"""Random play in each game's real window, with a report of what it reached.

Any error in a callback, a dialog that Esc will not close, or a timer that runs while the game waits
ends the run. At each checkpoint the window is brought to one state and what it holds is counted.
The exit status is 1 if that has grown, or if a long run has missed anything or gained memory.
"""

import argparse
import ctypes
import math
import mmap
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from ..sample import copy_sample
from ..stage import staged
from . import GAMES, Monkey

_CHECKPOINTS = 10
_LONG_RUN = 10_000  # events; a shorter run may miss a dialog, and goes on loading fonts and modules
# Xft's cache of fonts and Tcl's pools waver by so much, and Tk loses a little for made-up keys.
_SLACK_MEGABYTES = 1.5
_BYTES_A_BLOCK = 95  # about the mean in Python's own pools, which it counts but does not weigh


class _Heap(ctypes.Structure):
    """glibc's mallinfo2."""

    _fields_ = (("figures", ctypes.c_size_t * 10),)


def _megabytes() -> tuple[float, float]:
    """In use, and resident. The second also counts what was freed and not given back."""
    libc = ctypes.CDLL(None) if sys.platform == "linux" else None
    if libc is None or not hasattr(libc, "mallinfo2"):
        return math.nan, math.nan
    libc.malloc_trim(0)
    libc.mallinfo2.restype = _Heap
    heap = libc.mallinfo2().figures
    mapped, allotted, pooled = heap[4], heap[7], sys.getallocatedblocks() * _BYTES_A_BLOCK
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return (mapped + allotted + pooled) / 2**20, pages * mmap.PAGESIZE / 2**20


def _faults(name: str, events: int, seed: int) -> list[str]:
    """The first checkpoint is the mark: by then the modules and most fonts have been loaded."""
    counts, memory = [], []
    with TemporaryDirectory() as folder, staged(GAMES[name], copy_sample(Path(folder))) as stage:
        monkey = Monkey(stage, seed)
        monkey.warm_up()
        if events >= _LONG_RUN:
            monkey.fill_caches()
        began, spent = time.monotonic(), time.process_time()
        for checkpoint in range(1, _CHECKPOINTS + 1):
            monkey.play(events // _CHECKPOINTS)
            counts.append(monkey.holdings())
            in_use, resident = _megabytes()
            memory.append(in_use)
            figures = ", ".join(f"{n} {what}" for what, n in counts[-1]._asdict().items())
            done = checkpoint * (events // _CHECKPOINTS)
            print(f"{name} after {done}: {in_use:.2f} MB in use, {resident:.1f} resident")
            print(f"  {figures}", flush=True)
        began, spent = time.monotonic() - began, time.process_time() - spent
    print(f"{name} took {began:.0f} s, of which {spent:.0f} s of processor time, and reached:")
    for place in sorted(monkey.missed() | monkey.reached.keys()):
        print(f"{monkey.reached[place] or 'never':>7}  {place}")
    print(f"At rest its canvases had at most {monkey.most_items} items.")
    is_long = events >= _LONG_RUN
    faults = [f"missed {place}" for place in sorted(monkey.missed()) if is_long]
    if len(set(counts)) > 1:
        faults.append("what the window holds has changed")
    if is_long and memory[-1] > memory[0] + _SLACK_MEGABYTES:
        faults.append("its memory has grown")
    return [f"{name}: {fault}" for fault in faults]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", default=list(GAMES), choices=list(GAMES))
    parser.add_argument("--events", type=int, default=30_000)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    faults = [fault for name in given.games for fault in _faults(name, given.events, given.seed)]
    print("\n".join(faults) or "Nothing grew.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
