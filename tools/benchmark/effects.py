"""From a key to its sound, and what the sound effects cost while nothing sounds. Linux only.

Each game runs as a process of its own, gets its keys from the X server, and plays into a private
PulseAudio null sink. A time ends when the sound is in the file of a recorder, whose delay counts.
"""

import ctypes
import sys
import time
from array import array
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from itertools import product
from random import Random
from typing import IO

from .. import PROJECT
from ..figures import percentile, row, table
from ..processes import started
from ..speaker import Speaker, recorded_speaker
from .programs import family, megabytes, processor_seconds, window_counts
from .run import Run

assert sys.platform != "win32"

# The key that begins play, those that sound in turn, and the one that brings the game to rest.
_KEYS = {
    "foxhunt": ("Right", ["m"], "Escape"),
    "lines": ("Return", ["Left", "Up", "Right", "Up"], "Escape"),
}
_KEYS_A_LAUNCH = 8  # fewer than the first pair of Lines takes to land
_AUDIBLE = 60
_LOST_SECONDS = 2.0
_SETTLE_SECONDS = 3.0  # longer than pygame's mixer stays open after a sound
_IDLE_SECONDS = 5.0


def report(run: Run) -> None:
    pythons = {"no packages": [sys.executable, "-S"]}
    if find_spec("pygame"):
        pythons["pygame"] = [sys.executable]
    idle_headings = "Processor while nothing sounds", "The sound process and its player, MB"
    table("Sound effects", "A key to its sound: median, 95th percentile, ms", *idle_headings)
    with recorded_speaker() as speaker, _keyboard() as tap:
        for (name, python), game in product(pythons.items(), _KEYS):
            times, (begin, _sounding, rest) = list[float](), _KEYS[game]
            for launches_left in reversed(range(run.count(10))):
                command = [*python, str(PROJECT / f"{game}.pyw"), "--data-dir", str(run.folder())]
                with window_counts() as counts, started(command, speaker.variables) as process:
                    counts.get(timeout=60)
                    time.sleep(_SETTLE_SECONDS)  # So one key in each launch reopens pygame's mixer.
                    tap(begin)
                    times += _times(game, speaker, tap)
                    if not launches_left:
                        tap(rest)
                        idle = _idle(process.pid)
            delay = f"{percentile(times, 50):.0f}, {percentile(times, 95):.0f}"
            row(f"{game}, with {name}", delay, *idle)


def _times(game: str, speaker: Speaker, tap: Callable[[str], None]) -> Iterator[float]:
    """Milliseconds from each key to its sound."""
    keys, random = _KEYS[game][1], Random()
    with speaker.heard.open("rb", buffering=0) as recording:
        for n in range(_KEYS_A_LAUNCH):
            time.sleep(random.uniform(0.3, 0.4))  # the last sound ends, and no rhythm sets in
            recording.seek(speaker.heard.stat().st_size // 2 * 2)
            start = time.perf_counter()
            tap(keys[n % len(keys)])
            while not _has_sound(recording):
                if time.perf_counter() - start > _LOST_SECONDS:
                    raise TimeoutError(f"A key made no sound in {game}")
                time.sleep(0.001)
            yield 1000 * (time.perf_counter() - start)


def _has_sound(recording: IO[bytes]) -> bool:
    return any(abs(sample) > _AUDIBLE for sample in array("h", recording.read()))


@contextmanager
def _keyboard() -> Iterator[Callable[[str], None]]:
    """Yields what taps a key at once. Starting xdotool for it would count towards the time."""
    xlib, xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    xlib.XKeysymToKeycode.restype = ctypes.c_ubyte
    display = ctypes.c_void_p(xlib.XOpenDisplay(None))

    def tap(key: str) -> None:
        code = xlib.XKeysymToKeycode(display, ctypes.c_ulong(xlib.XStringToKeysym(key.encode())))
        for down in (True, False):
            xtest.XTestFakeKeyEvent(display, code, down, ctypes.c_ulong(0))
        xlib.XFlush(display)

    try:
        yield tap
    finally:
        xlib.XCloseDisplay(display)


def _idle(game: int) -> tuple[str, str]:
    time.sleep(_SETTLE_SECONDS)
    pids = family(game)
    before = sum(map(processor_seconds, pids))
    time.sleep(_IDLE_SECONDS)
    share = (sum(map(processor_seconds, pids)) - before) / _IDLE_SECONDS
    sizes = " + ".join(f"{megabytes(pid):.1f}" for pid in pids[1:])
    return f"{share:.2%}", sizes
