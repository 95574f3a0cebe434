"""The bot's evaluation function: an estimate of the work that is left in a field.

Each cell has a cost for each colour: nothing if such a chip is there, a little if one can be
dropped in, and a lot if another is in the way. A line of `min_run` cells costs the sum of its
cells. A chip's *promise* is a score that is higher when the cheapest line through it is cheaper.
Promise lowers the estimate, and chips that are in the way raise it.
"""

from typing import NamedTuple

from ..levels import MIN_RUNS
from ..well import COLOURS, HEIGHT
from .bitboard import DIRECTIONS, DOWN, FIELD, PLANE, Sketch, area, in_any_colour, in_every_colour

CLEARED = -(10**9)
LOST = 10**9


class _Weights(NamedTuple):
    """How much each feature of a field counts in its rating."""

    # What a cell costs. A line's sum must fit in a byte, so no cell may cost more than _WALL.
    gap: int  # added for each empty cell under it that must be filled first
    covered: int  # empty, but under a chip
    top_chip: int  # holds another colour, at the top of its column
    deep_chip: int  # holds another colour, lower down
    # What counts against a field, each time that it occurs.
    target: int
    chip: int
    burden: int  # an ordinary chip somewhere above a target
    seam: int  # a chip that stands on another colour
    burden_seam: int  # the same, somewhere above a target
    hole: int  # an empty cell under a chip
    high: int  # a chip in each of _HIGH_AREAS
    in_the_way: int  # a chip in each of _WAY_AREAS
    # What counts for it, for each step of promise.
    target_promise: int
    chip_promise: int
    burden_promise: int
    target_choice: int  # counted in every direction, not only in the best one
    chip_choice: int


# Each minimum run has its own weights: those that cleared many trial games in the fewest moves.
_WEIGHTS = {
    3: _Weights(
        gap=3,
        covered=11,
        top_chip=19,
        deep_chip=25,
        target=1874,
        chip=14,
        burden=30,
        seam=23,
        burden_seam=19,
        hole=15,
        high=28,
        in_the_way=81,
        target_promise=106,
        chip_promise=3,
        burden_promise=2,
        target_choice=5,
        chip_choice=1,
    ),
    4: _Weights(
        gap=3,
        covered=10,
        top_chip=35,
        deep_chip=22,
        target=783,
        chip=119,
        burden=21,
        seam=11,
        burden_seam=118,
        hole=55,
        high=16,
        in_the_way=74,
        target_promise=49,
        chip_promise=2,
        burden_promise=15,
        target_choice=1,
        chip_choice=3,
    ),
    5: _Weights(
        gap=2,
        covered=10,
        top_chip=31,
        deep_chip=22,
        target=707,
        chip=119,
        burden=14,
        seam=14,
        burden_seam=415,
        hole=21,
        high=32,
        in_the_way=137,
        target_promise=34,
        chip_promise=1,
        burden_promise=22,
        target_choice=4,
        chip_choice=2,
    ),
    6: _Weights(
        gap=2,
        covered=7,
        top_chip=33,
        deep_chip=15,
        target=732,
        chip=228,
        burden=12,
        seam=7,
        burden_seam=822,
        hole=14,
        high=112,
        in_the_way=45,
        target_promise=30,
        chip_promise=2,
        burden_promise=38,
        target_choice=0,
        chip_choice=2,
    ),
}

_OPEN = 4  # the cost of a cell that a chip can be dropped into
_WALL = 255 // MIN_RUNS[-1]
_DEEPEST_GAP = 4

# A line's promise has a bit for each of these that its cost is within. The OR of two promises is
# then the greater, and counting bits adds up a whole field.
_PROMISE_STEPS = (4, 6, 8, 10, 13, 16, 20, 26)
_PROMISE = bytes((1 << sum(cost <= step for step in _PROMISE_STEPS)) - 1 for cost in range(256))

_BYTES = len(COLOURS) * PLANE // 8
_WALLS = (int.from_bytes(b"\1" * _BYTES, "little") ^ in_every_colour(FIELD)) * _WALL
_ENTRANCE = area([0], (3, 4))
_HIGH_AREAS = tuple(area(range(rows)) for rows in (3, 5, 7))
_WAY_AREAS = (area(range(2), range(1, 7)), area(range(3), range(2, 6)), area(range(5), (3, 4)))
_LEAPS = tuple((rows * DOWN, area(range(HEIGHT - rows))) for rows in (1, 2, 4, 8))


def work_left(sketch: Sketch, min_run: int) -> int:
    """A field's rating, from CLEARED to LOST. The bot chooses the field with the lowest."""
    colours, targets, filled = sketch
    if not targets:
        return CLEARED
    if filled & _ENTRANCE:
        return LOST
    weights = _WEIGHTS[min_run]
    chips = filled ^ targets
    over_targets = _above(targets)
    burden = chips & over_targets
    seams = filled & filled >> DOWN ^ in_any_colour(colours & colours >> DOWN)
    work = (
        weights.target * targets.bit_count()
        + weights.chip * chips.bit_count()
        + weights.burden * burden.bit_count()
        + weights.seam * seams.bit_count()
        + weights.burden_seam * (seams & over_targets).bit_count()
        + weights.hole * sketch.covered.bit_count()
    )
    for high, way in zip(_HIGH_AREAS, _WAY_AREAS, strict=True):
        work += weights.high * (filled & high).bit_count()
        work += weights.in_the_way * (filled & way).bit_count()

    best = 0
    own_colour = colours * 0xFF
    target_bytes, chip_bytes = targets * 0xFF, chips * 0xFF
    upright, across = _costs(sketch, weights)
    for step in DIRECTIONS:
        promise = _promise(upright if step == DOWN else across, step, min_run) & own_colour
        promise |= promise >> PLANE | promise >> 2 * PLANE
        best |= promise
        work -= weights.target_choice * (promise & target_bytes).bit_count()
        work -= weights.chip_choice * (promise & chip_bytes).bit_count()
    return (
        work
        - weights.target_promise * (best & target_bytes).bit_count()
        - weights.chip_promise * (best & chip_bytes).bit_count()
        - weights.burden_promise * (best & burden * 0xFF).bit_count()
    )


def _above(cells: int) -> int:
    """Every cell that has one of these somewhere below it."""
    cells = cells >> DOWN & FIELD
    for leap, within in _LEAPS:
        cells |= cells >> leap & within
    return cells


def _costs(sketch: Sketch, weights: _Weights) -> tuple[int, int]:
    """Each cell's cost for each colour, first in an upright line and then in any other.

    An upright line is built from below, so the empty cells under it cost nothing more.
    """
    colours, _, filled = sketch
    sky = sketch.sky
    tops = filled & sky << DOWN
    costs = (
        _OPEN * sky
        + weights.covered * sketch.covered
        + weights.top_chip * tops
        + weights.deep_chip * (filled ^ tops)
    )
    upright = in_every_colour(costs) & ~(colours * 0xFF) | _WALLS
    gaps = 0
    for _ in range(_DEEPEST_GAP):
        sky &= sky >> DOWN
        gaps += sky
    return upright, upright + in_every_colour(weights.gap * gaps)


def _promise(costs: int, step: int, min_run: int) -> int:
    """For each cell and colour, the promise of the cheapest line through it in one direction."""
    sums = costs
    for _ in range(min_run - 1):
        sums = costs + (sums >> step)
    lines = int.from_bytes(sums.to_bytes(_BYTES, "little").translate(_PROMISE), "little")
    for _ in range(min_run - 1):
        lines |= lines << step
    return lines
