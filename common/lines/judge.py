"""How much work a field still holds, in the bot's opinion.

Each cell has a cost for each colour: nothing if such a chip is there, little if one can be dropped
in, much if another is in the way. A line of `min_run` cells costs their sum, and a chip's promise
grows as the cheapest line through it gets cheaper. Promise counts for a field, and clutter against.
"""

from typing import NamedTuple

from .levels import MIN_RUNS
from .sketch import (
    DIRECTIONS,
    DOWN,
    FIELD,
    PLANE,
    Sketch,
    area,
    in_any_colour,
    in_every_colour,
)
from .well import COLOURS, HEIGHT

CLEARED = -(10**9)
LOST = 10**9


class _Weights(NamedTuple):
    # What a cell costs. A line's sum must fit in a byte, so no cell may cost more than _WALL.
    gap: int  # more, for each empty cell that must be filled under it first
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


# By minimum run. Found by playing many games and keeping what cleared them in the fewest moves.
_WEIGHTS = {
    3: _Weights(3, 11, 19, 25, 1874, 14, 30, 23, 19, 15, 28, 81, 106, 3, 2, 5, 1),
    4: _Weights(3, 10, 35, 22, 783, 119, 21, 11, 118, 55, 16, 74, 49, 2, 15, 1, 3),
    5: _Weights(2, 10, 31, 22, 707, 119, 14, 14, 415, 21, 32, 137, 34, 1, 22, 4, 2),
    6: _Weights(2, 7, 33, 15, 732, 228, 12, 7, 822, 14, 112, 45, 30, 2, 38, 0, 2),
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
    """The less, the better: from CLEARED to LOST."""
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
    """Each cell's cost for each colour: upright, where a line fills its own gaps, and across."""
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
