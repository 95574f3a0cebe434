"""How fast puzzles are made, how far the longer count gets, and how well the computer duels."""

import os
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from statistics import fmean
from typing import NamedTuple

from common.foxhunt.duel.rules import STRENGTHS, Duel, choosing
from common.foxhunt.puzzles import ALL_GRADES, making
from common.foxhunt.rules import Game, View, deal
from common.foxhunt.solver import advice, chances, finish, thinking

from ..figures import percentile, row, table, tail
from .programs import megabytes
from .run import Clock, Run, in_slices

_FIRST_GAME = 6_000_000
_PUZZLE_MS = 200
_HUNTS = {10: (100, 1.0), 15: (40, 0.95), 20: (20, 0.65)}  # By foxes: games, and the exact share.
_COUNT_MS, _COUNT_MB = 5000, 300
_WINNING_SHARE = 0.75


class _Count(NamedTuple):
    view: View
    exact: bool
    ms: float


def puzzles(run: Run) -> None:
    numbers = run.numbers(_FIRST_GAME, 1000)
    headings = "Median, 99th percentile, longest, ms", "Longest slice, ms", "Numbers shown"
    table(f"Making {len(numbers):,} puzzles", *headings, "Target")
    for grade in ALL_GRADES:
        made = run.map(partial(_make_puzzle, run.clock, grade), numbers)
        ms, slices, shown = zip(*made, strict=True)
        target = run.target(f"{_PUZZLE_MS} ms", percentile(ms, 99) <= _PUZZLE_MS)
        row(grade.capitalize(), tail(ms), f"{max(slices):.1f}", f"{fmean(shown):.1f}", target)


def longer_count(run: Run) -> None:
    table("Radar's longer count", "Games, positions", "Exact", "Longest, s", "Most MB", "Target")
    for foxes, (hunts, least_share) in _HUNTS.items():
        numbers = run.numbers(_FIRST_GAME, hunts)
        games = run.map(partial(_count_through_hunt, run.clock, foxes), numbers)
        counts = sorted((count for game in games for count in game), key=lambda count: count.ms)
        share, longest = fmean(count.exact for count in counts), counts[-1].ms
        # Hopeless counts end early and yet are large, so the slowest of each outcome are tried.
        tried = [[c.view for c in counts if c.exact == exact][-3:] for exact in (True, False)]
        peak = max(map(_memory, tried[0] + tried[1]))
        met = share >= least_share and longest <= _COUNT_MS and peak <= _COUNT_MB
        target = run.target(f"{least_share:.0%}, {_COUNT_MS // 1000} s, {_COUNT_MB} MB", met)
        figures = f"{len(games)}, {len(counts):,}", f"{share:.1%}", f"{longest / 1000:.1f}"
        row(f"{foxes} foxes", *figures, f"{peak:.0f}", target)


def duels(run: Run) -> None:
    numbers = run.numbers(_FIRST_GAME, 200)
    table("The duel's strengths", f"Won by the stronger, of {len(numbers)}", "Target")
    for strength in STRENGTHS[1:]:
        wins = sum(run.map(partial(_stronger_wins, strength), numbers))
        target = run.target(f"{_WINNING_SHARE:.0%}", wins >= _WINNING_SHARE * len(numbers))
        row(f"{strength} against {strength - 1}", wins, target)


def _make_puzzle(clock: Clock, grade: str, number: int) -> tuple[float, float, int]:
    puzzle, slices_ms = in_slices(making(number, grade), clock)
    return sum(slices_ms), max(slices_ms), len(puzzle.numbers)


def _count_through_hunt(clock: Clock, foxes: int, number: int) -> list[_Count]:
    """The longer count in each position of a hunt that is played by the first answer's hints."""
    game, counts = Game(deal(number, foxes)), []
    while not game.won:
        view = game.view()
        result, slices_ms = in_slices(thinking(view, thorough=True), clock)
        counts.append(_Count(view, result.exact, sum(slices_ms)))
        game.probe(advice(view, chances(view)).cell)
    return counts


def _memory(view: View) -> float:
    """The peak of a new process that makes this count, as the game's child process does."""
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        return fresh.submit(_count_and_weigh, view).result()


def _count_and_weigh(view: View) -> float:
    chances(view, thorough=True)
    return megabytes(os.getpid(), "VmHWM")


def _stronger_wins(strength: int, number: int) -> bool:
    """Player 0 has this strength and player 1 the one below. They take turns to begin."""
    duel = Duel(number, first=number % 2)
    while duel.winner is None:
        duel.play(finish(choosing(duel.game.view(), strength - duel.turn, number)))
    return duel.winner == 0
