"""From a key to its sound, and what the sound effects cost while nothing sounds. Linux only.

Each game runs as a process of its own, gets its keys from the X server, and plays into a private
PulseAudio null sink. A time ends when the sound is in the file of a recorder, whose delay counts.
"""

import ctypes
import os
import re
import sys
import time
from array import array
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import mkdtemp
from typing import IO

from tests import desktop
from tools.speaker import Speaker, recorded_speaker

from .. import PROJECT

assert sys.platform != "win32"

# The keys that begin play, those that sound in turn, and those that bring the game to rest.
_KEYS = {
    "foxhunt": (["Right"], ["m"], []),
    "lines": (["Return"], ["Left", "Up", "Right", "Up"], ["Escape"]),
}
_KEYS_A_LAUNCH = 8  # fewer than the first pair of Lines takes to land
_AUDIBLE = 60
_LOST_SECONDS = 2.0
_SETTLE_SECONDS = 3.0  # longer than pygame's mixer stays open after a sound
_IDLE_SECONDS = 5.0


def report(scratch: Path, rounds: int) -> None:
    pythons = {"stock": [sys.executable, "-S"]}
    if find_spec("pygame"):
        pythons["pygame"] = [sys.executable]
    print("Sound effects: a key to its sound, and all of a game's processes while nothing sounds")
    with recorded_speaker() as speaker, _keyboard() as tap:
        for name, python in pythons.items():
            for game in _KEYS:
                command = [*python, str(PROJECT / f"{game}.pyw"), "--data-dir"]
                times: list[float] = []
                for launches_left in reversed(range(max(rounds // 3, 1))):
                    with _playing([*command, mkdtemp(dir=scratch)], game, speaker) as pid:
                        times += _times(game, speaker, tap)
                        if not launches_left:
                            desktop.tap(*_KEYS[game][2])
                            idle = _idle(pid)
                p95 = quantiles(times, n=20, method="inclusive")[-1]
                print(
                    f"  {game}, {name}: median {median(times):.0f}, p95 {p95:.0f}, "
                    f"worst {max(times):.0f} ms of {len(times)}; {idle}"
                )


@contextmanager
def _playing(command: list[str], game: str, speaker: Speaker) -> Iterator[int]:
    """A game that is ready for keys that sound. Yields its process's id."""
    with desktop.launch(command, env={**os.environ, **speaker.variables}) as (process, _window):
        time.sleep(_SETTLE_SECONDS)  # so one key in each launch has to open pygame's mixer again
        for key in _KEYS[game][0]:
            desktop.tap(key)
        yield process.pid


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


def _idle(game: int) -> str:
    time.sleep(_SETTLE_SECONDS)
    family = _family(game)
    before = sum(map(_processor_seconds, family))
    time.sleep(_IDLE_SECONDS)
    share = (sum(map(_processor_seconds, family)) - before) / _IDLE_SECONDS
    sizes = " + ".join(f"{_resident_megabytes(pid):.1f}" for pid in family[1:])
    return f"idle {share:.2%} of a core; the sound process and its players hold {sizes} MB"


def _family(pid: int) -> list[int]:
    """The process, and then all that descend from it."""
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [
        pid,
        *(n for file in lists for child in file.read_text().split() for n in _family(int(child))),
    ]


def _processor_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def _resident_megabytes(pid: int) -> float:
    return int(re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) / 1024
