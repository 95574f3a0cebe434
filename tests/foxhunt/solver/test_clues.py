"""Deduction, counting and the estimate, on clues that need not come from a board."""

from itertools import combinations
from random import Random
from statistics import fmean

import pytest

from common.foxhunt.solver import finish
from common.foxhunt.solver.clues import Clue, clues_of, deducing, members
from common.foxhunt.solver.estimate import estimating
from common.foxhunt.solver.exact_count import counting

from ..positions import aimless


def random_clues(seed):
    """Up to nine true clues about 14 cells, the first of them about all."""
    random = Random(seed)
    foxes = sum(1 << cell for cell in random.sample(range(14), random.randint(1, 13)))
    sets = [(1 << 14) - 1, *(random.getrandbits(14) for _ in range(random.randint(0, 8)))]
    return [Clue(cells, (cells & foxes).bit_count()) for cells in sets]


def plain_count(clues):
    layouts = [
        layout
        for layout in map(sum, combinations([1 << cell for cell in range(14)], clues[0].foxes))
        if all((layout & cells).bit_count() == foxes for cells, foxes in clues)
    ]
    return [fmean(layout >> cell & 1 for layout in layouts) for cell in range(14)]


@pytest.mark.parametrize("seed", range(150))
def test_deduction_and_counting_together_equal_a_plain_count(seed):
    clues = random_clues(seed)
    certain, rest = finish(deducing(clues))
    counted = finish(counting(rest))
    assert [counted.get(cell, certain >> cell & 1) for cell in range(14)] == plain_count(clues)


@pytest.mark.parametrize("seed", range(150))
def test_an_estimate_never_reads_0_or_1_even_where_that_is_the_truth(seed):
    clues = [*random_clues(seed), Clue(0b11 << 14, 1)]
    clues[0] = Clue((1 << 16) - 1, clues[0].foxes + 1)
    _, rest = finish(deducing(clues))
    estimated = finish(estimating(rest))
    assert list(estimated) == members(max(rest).cells)
    assert all(0 < chance < 1 for chance in estimated.values())


@pytest.mark.parametrize(
    ("clues", "certain", "rest"),
    [
        pytest.param([(0b1111, 1), (0b0011, 0)], 0, [(0b1100, 1)], id="a clue with no foxes"),
        pytest.param([(0b1111, 3), (0b0011, 2)], 0b11, [(0b1100, 1)], id="a clue full of foxes"),
        pytest.param([(0b1111, 1), (0b0011, 1)], 0, [(0b0011, 1)], id="all the foxes in sight"),
        pytest.param(
            [(0b001111, 3), (0b111100, 1)], 0b11, [(0b1100, 1)], id="two clues that overlap"
        ),
        pytest.param(
            [(0b1111111, 3), (0b0000111, 1), (0b0111000, 1)],
            0b1000000,
            [(0b000111, 1), (0b111000, 1), (0b111111, 2)],
            id="one cell left over from several clues",
        ),
    ],
)
def test_deduction_settles_cells_without_counting(clues, certain, rest):
    assert finish(deducing([Clue(*clue) for clue in clues])) == (certain, rest)


def test_counting_gives_up_when_its_work_runs_out():
    _, clues = finish(deducing(clues_of(aimless(1, 10, 5).view())))
    assert finish(counting(clues))
    assert finish(counting(clues, work=1000)) is None


@pytest.mark.parametrize("seed", range(8))
def test_the_estimate_is_close_to_the_count_where_layouts_are_many(seed):
    _, clues = finish(deducing(clues_of(aimless(seed, 12, 6).view())))
    counted, estimated = finish(counting(clues)), finish(estimating(clues))
    errors = [abs(estimated[cell] - counted[cell]) for cell in counted]
    assert fmean(errors) < 0.01
    assert max(errors) < 0.05
