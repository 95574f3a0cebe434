"""How well, how exactly and how fast Fox Hunt's solver answers. Takes a few minutes.

Run `python -m tools.bench_solver`. The solver was not tuned on these game numbers.
"""

import argparse
import time
import tracemalloc
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from itertools import pairwise
from math import sqrt
from statistics import fmean, quantiles, stdev
from typing import NamedTuple

from common.dice import Dice
from common.foxhunt.grid import CELLS
from common.foxhunt.rules import FOX_COUNTS, Game, Options, View, deal
from common.foxhunt.solver import Advice, advice, chances, finish, thinking
from common.foxhunt.solver.clues import clues_of, deducing
from common.foxhunt.solver.exact_count import counting

_FIRST_GAME = 5_000_000
_GAMES = {5: 3000, 10: 600, 20: 400}
_ODD_POSITIONS = 2000
_ESTIMATES_TRIED = 100  # For each fox count.
_LONG_BUDGET = 10_000_000

_Clock = Callable[[], float]


class _Answer(NamedTuple):
    view: View
    exact: bool
    advice: Advice
    chance: float
    ms: float
    slice_ms: float


def _ask(view: View, clock: _Clock) -> _Answer:
    """Get the chances and the advice in slices, as the window does."""
    work, ticks = thinking(view), [clock()]
    try:
        while True:
            next(work)
            ticks.append(clock())
    except StopIteration as done:
        result = done.value
    hint = advice(view, result)
    ticks.append(clock())
    longest = max(end - start for start, end in pairwise(ticks))
    ms = 1000 * (ticks[-1] - ticks[0])
    return _Answer(view, result.exact, hint, result.by_cell[hint.cell], ms, 1000 * longest)


def _play(clock: _Clock, foxes: int, number: int) -> list[_Answer]:
    game, answers = Game(deal(number, foxes)), []
    while not game.won:
        answers.append(_ask(game.view(), clock))
        game.probe(answers[-1].advice.cell)
    return answers


def _ask_oddly(clock: _Clock, number: int) -> _Answer:
    """Any fox count and options, after moves at random or, in every other game, only misses."""
    dice = Dice("odd position", number)
    foxes = 1 + dice.below(len(FOX_COUNTS) if dice.below(2) else 30)
    options = Options(*(dice.below(4) > 0 for _ in Options._fields))
    game = Game(deal(number, foxes), options)
    spared = game.foxes if number % 2 else {min(game.foxes)}
    cells = [cell for cell in dice.shuffled(CELLS) if cell not in spared]
    for cell in cells[: dice.below(len(cells) + 1 if dice.below(2) else 50)]:
        game.probe(cell)
    return _ask(game.view(), clock)


def _errors(view: View) -> list[float]:
    """How far each doubtful cell's estimate is out; nothing if even a long count fails."""
    counted = finish(counting(finish(deducing(clues_of(view))).clues, _LONG_BUDGET)) or {}
    estimated = chances(view).by_cell
    return [abs(estimated[CELLS[i]] - chance) for i, chance in counted.items()]


def _peak_mb(view: View) -> float:
    tracemalloc.start()
    chances(view)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def _mean(values: Sequence[float]) -> str:
    return f"{fmean(values):.2f} ± {stdev(values) / sqrt(len(values)):.2f}"


def _percentile(values: Sequence[float], rank: int) -> float:
    return quantiles(values, n=1000, method="inclusive")[rank - 1]


def _print_costs(pool: Executor, clock: _Clock, answers: list[_Answer]) -> None:
    ms, slices = [a.ms for a in answers], [a.slice_ms for a in answers]
    slowest = sorted(answers, key=lambda answer: answer.ms)[-10:]
    # Asking again tells the solver's own work from a hiccup of the machine.
    again = max(min(_ask(a.view, clock).ms for _ in range(3)) for a in slowest)
    print(
        f"  an answer: mean {fmean(ms):.1f} ms, 99th percentile {_percentile(ms, 990):.0f} ms, "
        f"longest {max(ms):.0f} ms\n"
        f"  its longest slice: 99th percentile {_percentile(slices, 990):.1f} ms, "
        f"longest {max(slices):.1f} ms\n"
        f"  the ten slowest again, best of three: up to {again:.0f} ms and "
        f"{max(pool.map(_peak_mb, [a.view for a in slowest])):.1f} MB"
    )


def _print_estimates(pool: Executor, games: list[list[_Answer]], tries: int) -> None:
    promised, caught, views = [], [], []
    for answers in games:
        # The last move of a game is a catch; each earlier one shows in the view after it.
        catches = [reading.caught for reading in answers[-1].view.readings] + [True]
        for answer, catch in zip(answers, catches, strict=True):
            if not answer.exact:
                promised.append(100 * answer.chance)
                caught.append(100 * catch)
                views.append(answer.view)
    if len(views) < 2:
        return
    print(f"  moves by estimate: promised {fmean(promised):.2f}%, caught {_mean(caught)}%")
    tried = Dice("estimates").shuffled(views)[:tries]
    checked = [errors for errors in pool.map(_errors, tried) if errors]
    if errors := [error for position in checked for error in position]:
        print(
            f"  a cell's error, in the {len(checked)} of {len(tried)} estimates that a long count "
            f"could check: mean {fmean(errors):.3f}, "
            f"95th percentile {_percentile(errors, 950):.3f}, worst {max(errors):.3f}"
        )


def _print_games(pool: Executor, clock: _Clock, foxes: int, numbers: range, tries: int) -> None:
    games = list(pool.map(partial(_play, clock, foxes), numbers, chunksize=10))
    answers = [answer for game in games for answer in game]
    quick = [sum(a.exact and a.ms <= 100 for a in game) for game in games]
    share = sum(quick) / len(answers)
    # A game's positions are alike, so the error is taken over games.
    misfits = [n - share * len(game) for n, game in zip(quick, games, strict=True)]
    error = stdev(misfits) * sqrt(len(games)) / len(answers)
    print(
        f"{foxes} foxes, {len(games)} games, {len(answers)} positions\n"
        f"  moves: {_mean([len(game) for game in games])}\n"
        f"  exact within 100 ms: {100 * share:.2f} ± {100 * error:.2f}% "
        f"(exact at all: {fmean(a.exact for a in answers):.2%})"
    )
    _print_costs(pool, clock, answers)
    _print_estimates(pool, games, tries)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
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

    print("± is one standard error.")
    with ProcessPoolExecutor(args.jobs) as pool:
        for foxes, count in _GAMES.items():
            _print_games(pool, clock, foxes, numbers(count), len(numbers(_ESTIMATES_TRIED)))
        odd = list(pool.map(partial(_ask_oddly, clock), numbers(_ODD_POSITIONS), chunksize=10))
        print(f"1 to 99 foxes, any options, aimless play: {len(odd)} positions")
        print(f"  exact: {fmean(answer.exact for answer in odd):.2%}")
        _print_costs(pool, clock, odd)


if __name__ == "__main__":
    main()
