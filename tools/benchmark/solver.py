"""How well, how exactly and how fast Fox Hunt's solver answers."""

import tracemalloc
from collections.abc import Sequence
from functools import partial
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from common.dice import Dice
from common.foxhunt.grid import CELLS
from common.foxhunt.rules import FOX_COUNTS, Game, Options, View, deal
from common.foxhunt.solver import Advice, advice, chances, finish, thinking
from common.foxhunt.solver.clues import clues_of, deducing
from common.foxhunt.solver.exact_count import counting

from ..figures import percentile, row, table, tail
from .run import Clock, Run, in_slices

_FIRST_GAME = 5_000_000
_GAMES = {5: 3000, 10: 600, 20: 400}
_ODD_POSITIONS = 2000
_ESTIMATES_TRIED = 100  # For each fox count.
_LONG_BUDGET = 10_000_000


class _Answer(NamedTuple):
    view: View
    exact: bool
    advice: Advice
    chance: float
    ms: float
    slice_ms: float


def _ask(view: View, clock: Clock) -> _Answer:
    """Get the chances and the advice in slices, as the window does."""
    result, slices_ms = in_slices(thinking(view), clock)
    start = clock()
    hint = advice(view, result)
    slices_ms.append(1000 * (clock() - start))
    chance = result.by_cell[hint.cell]
    return _Answer(view, result.exact, hint, chance, sum(slices_ms), max(slices_ms))


def _play(clock: Clock, foxes: int, number: int) -> list[_Answer]:
    game, answers = Game(deal(number, foxes)), []
    while not game.won:
        answers.append(_ask(game.view(), clock))
        game.probe(answers[-1].advice.cell)
    return answers


def _ask_oddly(clock: Clock, number: int) -> _Answer:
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


def _costs(run: Run, answers: list[_Answer]) -> dict[str, str]:
    slowest = [answer.view for answer in sorted(answers, key=lambda answer: answer.ms)[-10:]]
    # Asking again tells the solver's own work from a hiccup of the machine.
    again = max(min(_ask(view, run.clock).ms for _time in range(3)) for view in slowest)
    return {
        "Positions": f"{len(answers):,}",
        "Answered exactly": f"{fmean(answer.exact for answer in answers):.1%}",
        "… within 100 ms": f"{fmean(a.exact and a.ms <= 100 for a in answers):.1%}",
        "An answer: median, 99th percentile, longest, ms": tail([a.ms for a in answers]),
        "Its longest slice, likewise": tail([answer.slice_ms for answer in answers]),
        "The ten slowest again, best of three, ms": f"{again:.0f}",
        "Their memory, MB": f"{max(run.map(_peak_mb, slowest)):.1f}",
    }


def _estimates(run: Run, games: list[list[_Answer]]) -> dict[str, str]:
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
        return {}
    tried = Dice("estimates").shuffled(views)[: run.count(_ESTIMATES_TRIED)]
    checked = [errors for errors in run.map(_errors, tried) if errors]
    errors = [error for position in checked for error in position]
    sizes = [fmean(errors), percentile(errors, 95), max(errors)] if errors else []
    return {
        "Moves by estimate: promised and caught, %": f"{fmean(promised):.2f}, {_mean(caught)}",
        "Estimates that a long count could check": f"{len(checked)} of {len(tried)}",
        "A cell's error: mean, 95th percentile, worst": ", ".join(f"{n:.3f}" for n in sizes),
    }


def report(run: Run) -> None:
    columns = {}
    for foxes, count in _GAMES.items():
        games = run.map(partial(_play, run.clock, foxes), run.numbers(_FIRST_GAME, count))
        moves = _mean([len(game) for game in games])
        columns[f"{foxes} foxes"] = (
            {"Games": f"{len(games):,}", "Mean moves, ± one standard error": moves}
            | _costs(run, [answer for game in games for answer in game])
            | _estimates(run, games)
        )
    odd = run.map(partial(_ask_oddly, run.clock), run.numbers(_FIRST_GAME, _ODD_POSITIONS))
    columns["Aimless play, with 1 to 99 foxes and any options"] = _costs(run, odd)
    table("The solver", *columns)
    for what in max(columns.values(), key=len):
        row(what, *(column.get(what, "") for column in columns.values()))
