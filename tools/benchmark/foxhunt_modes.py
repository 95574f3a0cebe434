"""How fast puzzles are made, how far the longer count gets, and how strong the duel's computer is.

Run `python -m tools.bench_foxhunt_modes`. It takes a few minutes. Nothing was tuned on these game
numbers. Memory is measured on Linux only.
"""

import argparse
import sys
import time
from collections.abc import Callable, Generator
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean, median, quantiles
from typing import Generic, NamedTuple, TypeVar

from common.foxhunt.duel.rules import STRENGTHS, Duel, choosing
from common.foxhunt.puzzles import ALL_GRADES, making
from common.foxhunt.rules import Game, View, deal
from common.foxhunt.solver import advice, chances, finish, thinking

_FIRST_GAME = 6_000_000
_PUZZLES = 1000
_PUZZLE_MS = 200
_HUNTS = {10: 100, 15: 40, 20: 20}
_EXACT_SHARES = {10: 1.0, 15: 0.95, 20: 0.65}
_COUNT_MS, _COUNT_MB = 5000, 300
_DUELS, _WINNING_SHARE = 200, 0.75

_Clock = Callable[[], float]
_T = TypeVar("_T")


class _Timing(Generic[_T]):
    """Runs some work in slices as the window does, and times each."""

    def __init__(self, work: Generator[None, None, _T], clock: _Clock) -> None:
        self.slices_ms: list[float] = []
        self._work, self._clock = work, clock

    def run(self) -> _T:
        while True:
            start = self._clock()
            try:
                next(self._work)
            except StopIteration as done:
                result: _T = done.value
                return result
            finally:
                self.slices_ms.append(1000 * (self._clock() - start))


class _Count(NamedTuple):
    view: View
    exact: bool
    ms: float


def _verdict(met: bool) -> str:
    return "met" if met else "MISSED"


def _make_puzzle(clock: _Clock, grade: str, number: int) -> tuple[float, float, int]:
    timing = _Timing(making(number, grade), clock)
    shown = len(timing.run().numbers)
    return sum(timing.slices_ms), max(timing.slices_ms), shown


def _print_puzzles(pool: Executor, clock: _Clock, grade: str, numbers: range) -> bool:
    made = pool.map(partial(_make_puzzle, clock, grade), numbers, chunksize=10)
    ms, slices, shown = zip(*made, strict=True)
    slow = quantiles(ms, n=100, method="inclusive")[98]
    print(
        f"{len(ms)} {grade} puzzles: median {median(ms):.0f} ms, 99th percentile {slow:.0f} ms "
        f"({_verdict(slow <= _PUZZLE_MS)}), longest {max(ms):.0f} ms, "
        f"longest slice {max(slices):.1f} ms, {fmean(shown):.1f} numbers on average"
    )
    return bool(slow <= _PUZZLE_MS)


def _count_through_hunt(clock: _Clock, foxes: int, number: int) -> list[_Count]:
    """The longer count in each position of a hunt that is played by the first answer's hints."""
    game, counts = Game(deal(number, foxes)), []
    while not game.won:
        view = game.view()
        timing = _Timing(thinking(view, thorough=True), clock)
        counts.append(_Count(view, timing.run().exact, sum(timing.slices_ms)))
        game.probe(advice(view, chances(view)).cell)
    return counts


def _megabytes(field: str) -> float:
    return int(Path("/proc/self/status").read_text().partition(field)[2].split()[0]) / 1024


def _memory(view: View) -> float:
    """The peak of a new process that makes this count, as the game's child process does."""
    chances(view, thorough=True)
    return _megabytes("VmHWM:")


def _print_counts(pool: Executor, clock: _Clock, foxes: int, numbers: range) -> bool:
    games = pool.map(partial(_count_through_hunt, clock, foxes), numbers)
    counts = sorted((count for game in games for count in game), key=lambda count: count.ms)
    share, longest = fmean(count.exact for count in counts), counts[-1]
    often, soon = share >= _EXACT_SHARES[foxes], longest.ms <= _COUNT_MS
    print(
        f"The longer count with {foxes} foxes, {len(numbers)} games, {len(counts)} positions\n"
        f"  exact: {share:.1%} ({_verdict(often)})\n"
        f"  longest: {longest.ms / 1000:.1f} s ({_verdict(soon)})"
    )
    small = True
    if sys.platform == "linux":
        # Hopeless counts end early and yet are large, so the slowest of each outcome are tried.
        tried = [[c.view for c in counts if c.exact == exact][-3:] for exact in (True, False)]
        sizes = []
        for view in tried[0] + tried[1]:
            with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
                sizes.append(fresh.submit(_memory, view).result())
        peak = max(sizes)
        small = peak <= _COUNT_MB
        print(f"  the slowest few: up to {peak:.0f} MB ({_verdict(small)})")
    return often and soon and small


def _stronger_wins(strength: int, number: int) -> bool:
    """Player 0 has this strength and player 1 the one below. They take turns to begin."""
    duel = Duel(number, first=number % 2)
    while duel.winner is None:
        duel.play(finish(choosing(duel.game.view(), strength - duel.turn, number)))
    return duel.winner == 0


def _print_duels(pool: Executor, strength: int, numbers: range) -> bool:
    wins = sum(pool.map(partial(_stronger_wins, strength), numbers, chunksize=10))
    met = wins >= _WINNING_SHARE * len(numbers)
    print(f"Strength {strength} beat {strength - 1} in {wins} of {len(numbers)} ({_verdict(met)})")
    return met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["puzzles", "count", "duel"], help="measure just this")
    parser.add_argument("--foxes", type=int, choices=_HUNTS, help="count with just this many")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of games")
    parser.add_argument("--jobs", type=int, default=2, help="processes, each needing a free core")
    parser.add_argument("--first", type=int, default=_FIRST_GAME, help="the first game number")
    parser.add_argument("--cpu", action="store_true", help="use CPU time, as on a busy machine")
    args = parser.parse_args()
    if args.scale <= 0 or args.jobs < 1:
        parser.error("--scale and --jobs must be above 0")
    clock = time.process_time if args.cpu else time.perf_counter

    def numbers(count: int) -> range:
        return range(args.first, args.first + max(round(count * args.scale), 2))

    met = []
    with ProcessPoolExecutor(args.jobs) as pool:
        if args.only in (None, "puzzles"):
            met += [_print_puzzles(pool, clock, g, numbers(_PUZZLES)) for g in ALL_GRADES]
        if args.only in (None, "count"):
            hunts = [args.foxes] if args.foxes else _HUNTS
            met += [_print_counts(pool, clock, foxes, numbers(_HUNTS[foxes])) for foxes in hunts]
        if args.only in (None, "duel"):
            met += [_print_duels(pool, strength, numbers(_DUELS)) for strength in STRENGTHS[1:]]
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
