"""Searches for the fewest moves that burn every target, on the bot's quick copy of the field."""

from collections.abc import Iterator, Sequence
from enum import IntFlag
from itertools import count
from typing import NamedTuple

from common.lines.bot.bitboard import (
    DIRECTIONS,
    DOWN,
    FIELD,
    RIGHT,
    Sketch,
    area,
    cell_set,
    in_any_colour,
)
from common.lines.bot.evaluation import work_left
from common.lines.events import Action
from common.lines.levels import deal_pair
from common.lines.pair import Pair
from common.lines.stages.rules import MIN_RUN
from common.lines.well import Well

_TOP_ROW, _TOP_ROWS = area([0]), area(range(3))


class Idea(IntFlag):
    """What can happen in a move."""

    NONE = 0
    DIAGONAL = 1
    SPLIT = 2
    FALL = 4  # a target falls
    CHAIN = 8


class Solution(NamedTuple):
    """Where each pair lands, and all that happens on the way."""

    landings: tuple[Pair, ...] = ()
    ideas: Idea = Idea.NONE


class Outcome(NamedTuple):
    """The field at rest after a move, and how it came about."""

    field: Sketch
    ideas: int
    waves: int


def landings(field: Sketch, pair: Pair) -> Iterator[Pair]:
    """Every place where keys can land the pair, slides and turns under overhangs included.

    Above a field that reaches the top three rows a pair cannot turn freely. It is a dead end.
    """
    if field.filled & _TOP_ROWS:
        return
    empty = FIELD ^ field.filled
    fits_lying, fits_standing = empty & empty >> RIGHT, empty & empty >> DOWN
    lying, standing, before = cell_set([(3, 0)]), 0, (0, 0)
    while (lying, standing) != before:
        before = lying, standing
        lying |= (lying << DOWN | lying << RIGHT | lying >> RIGHT) & fits_lying
        standing |= (standing << DOWN | standing << RIGHT | standing >> RIGHT) & fits_standing
        standing |= (lying >> DOWN | lying & _TOP_ROW) & fits_standing
        lain = standing << DOWN
        lying |= (lain | (lain & ~fits_lying) >> RIGHT) & fits_lying
    orders = dict.fromkeys([(pair.first, pair.second), (pair.second, pair.first)])
    for upright, places, fits in ((False, lying, fits_lying), (True, standing, fits_standing)):
        places &= ~(fits >> DOWN)
        while places:
            bit = places.bit_length() - 1
            places ^= 1 << bit
            for first, second in orders:
                yield Pair(first, second, bit // RIGHT, bit % RIGHT // DOWN, upright)


def play(field: Sketch, landed: Pair) -> Outcome:
    chips = landed.chips
    after = field.with_pair(chips)
    ideas = 0 if after.filled ^ field.filled == cell_set(chips) else Idea.SPLIT.value
    for waves in count():
        burnt = 0
        for step in DIRECTIONS:
            starts = after.colours & after.colours >> step
            if starts := starts & starts >> 2 * step:
                burnt |= starts | starts << step
                burnt |= starts << 2 * step | starts << 3 * step
                ideas |= Idea.DIAGONAL.value * (step not in (DOWN, RIGHT))
        if not burnt:
            break
        burnt = in_any_colour(burnt)
        left, after = after.targets & ~burnt, after.without(burnt)
        ideas |= Idea.FALL.value * (after.targets != left) | Idea.CHAIN.value * (waves > 0)
    return Outcome(after, ideas, waves)


def solutions(field: Sketch, pairs: Sequence[Pair]) -> Iterator[Solution]:
    """Every way to clear the field with these pairs or with fewer, by a full search.

    Landings that leave the same field by the same ideas count as one.
    """
    if not field.targets:
        yield Solution()
    elif pairs:
        moves = {play(field, landed): landed for landed in landings(field, pairs[0])}
        for outcome, landed in moves.items():
            if pairs[1:] or not outcome.field.targets:
                for rest in solutions(outcome.field, pairs[1:]):
                    yield Solution((landed, *rest.landings), rest.ideas | outcome.ideas)


def best_found(field: Sketch, seed: int, width: int, most_moves: int = 60) -> tuple[Pair, ...]:
    """A short solution of a large field, or none. Each move keeps the `width` best fields."""
    beam: dict[Sketch, tuple[Pair, ...]] = {field: ()}
    for index in range(most_moves):
        pair, reached = deal_pair(seed, index), {}
        for here, path in beam.items():
            for landed in landings(here, pair):
                there = here.with_pair(landed.chips).burn(MIN_RUN)[0]
                if not there.targets:
                    return (*path, landed)
                reached[there] = (*path, landed)
        best = sorted(reached, key=lambda there: work_left(there, MIN_RUN))[:width]
        beam = {there: reached[there] for there in best}
    return ()


def keys_to(well: Well, pair: Pair, landed: Pair) -> tuple[Action, ...]:
    """The fewest keys that land the pair in this place. The last is DROP."""
    routes: dict[Pair, tuple[Action, ...]] = {pair: ()}
    queue = [pair]
    for here in queue:
        if here.dropped(well) == landed:
            return (*routes[here], Action.DROP)
        for action, there in (
            (Action.ROTATE, here.turned(well)),
            (Action.ROTATE_BACK, here.turned(well, back=True)),
            (Action.LEFT, here.moved(well, -1, 0)),
            (Action.RIGHT, here.moved(well, 1, 0)),
            (Action.DOWN, here.moved(well, 0, 1)),
        ):
            if there and there not in routes:
                routes[there] = (*routes[here], action)
                queue.append(there)
    raise ValueError(f"no keys lead to {landed}")
