"""A stopwatch that does not run while the computer sleeps."""

import sys
import time


def awake_seconds() -> float:
    """`time.monotonic` stops during sleep on Linux and macOS, but on Windows it goes on."""
    if sys.platform == "win32":
        import ctypes

        ticks = ctypes.c_ulonglong()
        ctypes.windll.kernel32.QueryUnbiasedInterruptTime(ctypes.byref(ticks))
        return ticks.value / 10_000_000
    return time.monotonic()


class Stopwatch:
    """Measures laps. It needs no timer, since it reads the clock only when asked."""

    def __init__(self) -> None:
        self._since: float | None = None

    def start(self) -> None:
        if self._since is None:
            self._since = awake_seconds()

    def stop(self) -> None:
        self._since = None

    def lap(self) -> int:
        """The milliseconds since the start or the last lap. While it is stopped, 0."""
        if (since := self._since) is None:
            return 0
        self._since = awake_seconds()
        return round(1000 * (self._since - since))
