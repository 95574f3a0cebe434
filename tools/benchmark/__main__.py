"""Measures both games' real windows, and prints the figures. Linux only; it needs xprop."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from . import launches, windows


def main() -> None:
    parts = {"launches": launches.report, "windows": windows.report}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=list(parts))
    parser.add_argument("--rounds", type=int, default=30)
    given = parser.parse_args()
    for name, report in parts.items():
        if given.only in (None, name):
            with TemporaryDirectory() as scratch:
                report(Path(scratch), given.rounds)


if __name__ == "__main__":
    main()
