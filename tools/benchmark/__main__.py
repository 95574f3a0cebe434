"""Measures both games, and prints the tables of docs/developing/figures.md. For Linux only.

The exit status is 1 if a target is missed.
"""

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from . import bot, effects, foxhunt_modes, frames, launches, moves, music, replays, solver, windows
from .run import Run

assert sys.platform != "win32"

PARTS = {
    "launches": launches.report,
    "clicks": windows.clicks,
    "hints": windows.hints,
    "moves": moves.report,
    "timers": windows.timers,
    "slow-disk": windows.slow_disk,
    "pictures": windows.pictures,
    "cascade": frames.cascade,
    "fireworks": frames.fireworks,
    "versus": frames.versus,
    "replays": replays.report,
    "effects": effects.report,
    "music": music.report,
    "solver": solver.report,
    "puzzles": foxhunt_modes.puzzles,
    "count": foxhunt_modes.longer_count,
    "duel": foxhunt_modes.duels,
    "bot": bot.solo,
    "ladder": bot.ladder,
    "alone": bot.alone,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--only", nargs="+", choices=list(PARTS), default=list(PARTS))
    add("--share", type=float, default=1, help="0.1 runs a tenth of the rounds and games")
    add("--cpu", action="store_true", help="judge by processor time, as on a busy machine")
    add("--jobs", type=int, default=2, help="processes that play games; each needs a free core")
    add("--offset", type=int, default=0, help="added to the game numbers, for tuning on others")
    add("--beside", type=Path, nargs="+", default=[], help="other checkouts to launch as well")
    options = vars(parser.parse_args())
    if not options["share"] > 0 or options["jobs"] < 1:
        parser.error("--share and --jobs must be above 0")
    for checkout in options["beside"]:
        if not (checkout / "foxhunt.pyw").is_file():
            parser.error(f"{checkout} has no foxhunt.pyw")
    missed = 0
    for name in options.pop("only"):
        before = _ticks()
        with TemporaryDirectory() as scratch:
            PARTS[name](run := Run(Path(scratch), **options))
        missed += run.missed
        worked, stolen = (now - then for now, then in zip(_ticks(), before, strict=True))
        print(f"\nDuring `{name}` the machine's host stole {stolen / (worked + stolen):.0%}.")
    return 1 if missed else 0


def _ticks() -> tuple[int, int]:
    """Worked and stolen. With more than a few percent stolen, the slowest times are the host's."""
    ticks = [int(n) for n in Path("/proc/stat").read_text().split()[1:9]]
    return sum(ticks[:3]), ticks[7]


if __name__ == "__main__":
    sys.exit(main())
