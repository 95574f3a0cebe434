"""Estimated chances, for clues with too many layouts to count: expectation propagation.

Each cell's 0 or 1 is replaced by a bell curve, since sums of those can be solved exactly. In every
round each curve is then refitted to the chance that the clues and all the other curves give it.

Only arithmetic and `fsum` are used. `exp`, `**` and `sum` differ in the last bit between systems
or Python versions, and that could change the best move.
"""

from collections.abc import Generator, Iterable
from math import fsum
from operator import mul
from typing import NamedTuple

from .clues import Clue, members

_MOST_ROUNDS = 12
_FEWEST_ROUNDS = 4
_WORK = 10_000  # A round costs the square of the number of clues, so many clues get few rounds.
_DAMPING = 0.7  # The fraction by which a curve moves to its new fit. A full step would oscillate.
# A clue may be missed by a little, and a curve's variance stays within limits. That keeps the
# estimate from being too sure, and the matrix invertible when one clue follows from the others.
_CLUE_SLACK = 0.02
_NARROWEST = 0.01
_WIDEST = 1.0

_Matrix = list[list[float]]


class _Curve(NamedTuple):
    """The bell curve that stands in for one cell's 0 or 1."""

    mean: float
    variance: float


def estimating(clues: list[Clue]) -> Generator[None, None, dict[int, float]]:
    """The chance of each cell of these clues, by its bit's position: never 0 or 1.

    One of the clues must cover the cells of all the others, and no clue may be empty or full.
    """
    whole = max(clues)
    seen_by = {
        cell: [j for j, clue in enumerate(clues) if clue.cells >> cell & 1]
        for cell in members(whole.cells)
    }
    even = whole.foxes / len(seen_by)
    chances = dict.fromkeys(seen_by, even)
    curves = dict.fromkeys(seen_by, _Curve(even, even * (1 - even)))
    for _ in range(min(max(_WORK // len(clues) ** 2, _FEWEST_ROUNDS), _MOST_ROUNDS)):
        lacking = [float(clue.foxes) for clue in clues]
        covariance = [[0.0] * j + [_CLUE_SLACK] for j in range(len(clues))]
        for cell, (mean, variance) in curves.items():
            yield
            for place, j in enumerate(seen_by[cell], 1):
                lacking[j] -= mean
                for k in seen_by[cell][:place]:
                    covariance[j][k] += variance
        inverse = yield from _inverting(covariance)
        pulls = [_dot(row, lacking) for row in inverse]
        for cell, own in seen_by.items():
            yield
            grip = fsum([inverse[j][k] for j in own for k in own])
            chances[cell], curves[cell] = _refit(curves[cell], fsum(pulls[j] for j in own), grip)
    return chances


def _refit(curve: _Curve, pull: float, grip: float) -> tuple[float, _Curve]:
    """A cell's chance and its next curve, given the effect of its clues.

    `pull` is positive if they lack foxes and negative if they have too many. `grip` is how
    tightly they fix this cell's value.
    """
    # First find the value that the clues and the other cells suggest, without this cell's curve.
    centre = curve.mean + pull / grip
    precision = grip / (1 - curve.variance * grip)
    chance = _logistic(precision * (centre - 0.5))
    # Then choose the curve that, with that suggestion, has this chance's mean and variance.
    variance = 1 / max(1 / max(chance * (1 - chance), _NARROWEST) - precision, 1 / _WIDEST)
    mean = chance + variance * precision * (chance - centre)
    return chance, _Curve(
        curve.mean + _DAMPING * (mean - curve.mean),
        curve.variance + _DAMPING * (variance - curve.variance),
    )


def _logistic(log_odds: float) -> float:
    """Close to 1 / (1 + exp(-log_odds)), and strictly between 0 and 1."""
    odds = 1 + min(abs(log_odds), 30) / 256
    for _ in range(8):
        odds *= odds
    return (odds if log_odds > 0 else 1) / (1 + odds)


def _inverting(triangle: _Matrix) -> Generator[None, None, _Matrix]:
    """Invert a positive definite matrix, given by its lower triangle, one row at a time."""
    inverse: _Matrix = []
    for size, border in enumerate(triangle):
        yield
        weights = [*(_dot(row, border) for row in inverse), -1.0]
        unexplained = -_dot(weights, border)
        scaled = [weight / unexplained for weight in weights]
        inverse = [
            [old + weight * new for old, new in zip([*row, 0.0], scaled, strict=True)]
            for row, weight in zip([*inverse, [0.0] * size], weights, strict=True)
        ]
    return inverse


def _dot(one: Iterable[float], other: Iterable[float]) -> float:
    """The sum of products, as far as the shorter of the two goes."""
    return fsum(map(mul, one, other))
