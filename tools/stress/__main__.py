"""Kills saves, damages files and goes past the limits, and prints a table for each part.

The exit status is 1 if anything was lost, or if an answer was the wrong one.
"""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from ..figures import row, table
from ..sample import copy_sample
from . import files, limits, modes
from .files import Trial


def _costs(scratch: Path, _share: float) -> Iterator[Trial]:
    yield files.costs(scratch / "full", 1)
    yield files.costs(scratch / "tenfold", 10)


def _kills(scratch: Path, share: float) -> Iterator[Trial]:
    times = max(round(250 * share), 1)
    yield files.kills(scratch / "saves", 4 * times, seed=1)
    yield files.crowd(scratch / "crowd", saves=2 * times)
    yield modes.kills_in_play(scratch / "play", times, seed=1)
    yield modes.kills_in_upgrade(scratch / "upgrade", times, seed=1)
    yield modes.kills_in_import(scratch / "import", times, seed=1)


def _damage(scratch: Path, share: float) -> Iterator[Trial]:
    tables = max(round(files.TABLES * share), 1)
    yield files.damage(scratch / "full", tables, files.TABLE_SIZE, repair_every=100)
    yield files.damage_records(copy_sample(scratch / "sample"), repair_every=10)
    yield modes.bad_sections(rounds=max(round(100 * share), 1), seed=1)
    yield modes.bad_replays(scratch / "replays", launch_every=max(round(1 / share), 1), seed=1)


def _limits(scratch: Path, share: float) -> Iterator[Trial]:
    yield limits.trial(limits.past_the_limits(), scratch)
    if share >= 1:
        yield limits.trial(limits.within_the_limits(), scratch)


_PARTS = {"costs": _costs, "kills": _kills, "damage": _damage, "limits": _limits}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=list(_PARTS), default=list(_PARTS))
    parser.add_argument("--share", type=float, default=1, help="0.1 runs a tenth of the trials")
    given = parser.parse_args()
    if not given.share > 0:
        parser.error("--share must be above 0")
    faults = 0
    for name in given.only:
        table(name.capitalize(), "Result")
        with TemporaryDirectory() as scratch:
            for trial in _PARTS[name](Path(scratch), given.share):
                for label, result in trial.rows:
                    row(label.replace("  ", "… ", 1), result)
                faults += trial.faults
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
