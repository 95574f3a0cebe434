"""Measures both games' real windows, and prints the figures. Linux only; it needs xprop."""

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from . import effects, fireworks, hints, launches, replays, versus, windows

assert sys.platform != "win32"


def main() -> None:
    parts = {
        "effects": effects.report,
        "fireworks": fireworks.report,
        "hints": hints.report,
        "launches": launches.report,
        "replays": replays.report,
        "versus": versus.report,
        "windows": windows.report,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=list(parts), default=list(parts))
    parser.add_argument("--rounds", type=int, default=30)
    given = parser.parse_args()
    for name, report in parts.items():
        if name in given.only:
            before = _ticks()
            with TemporaryDirectory() as scratch:
                report(Path(scratch), given.rounds)
            worked, stolen = (now - then for now, then in zip(_ticks(), before, strict=True))
            print(f"Time stolen by a virtual machine's host: {stolen / (worked + stolen):.0%}")


def _ticks() -> tuple[int, int]:
    """Worked and stolen. With more than a few percent stolen, the slowest times are the host's."""
    ticks = [int(n) for n in Path("/proc/stat").read_text().split()[1:9]]
    return sum(ticks[:3]), ticks[7]


if __name__ == "__main__":
    main()
