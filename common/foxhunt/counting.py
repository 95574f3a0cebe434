"""Exact chances, by counting every layout of foxes that fits the clues.

Cells that are in the same clues form a group. The groups stand in a line, and two fronts work
inwards from its ends. A front knows in how many ways the groups behind it lead to each state: the
foxes that every clue still lacks. Where the fronts meet, the states that complete each other are
traced back, which gives each group's share of the foxes.
"""

from collections import deque
from collections.abc import Generator, Iterator
from itertools import accumulate, islice
from math import comb
from typing import NamedTuple

from .clues import Clue, members

# Both are in states visited, so that every machine stops at the same point.
_BUDGET = 320_000
_SLICE = 2_000

_Ways = dict[int, int]


class _OverBudgetError(Exception):
    pass


def counting(
    clues: list[Clue], budget: int = _BUDGET
) -> Generator[None, None, dict[int, float] | None]:
    """The chance of each cell of these clues, by its bit's position; None if over the budget.

    One of the clues must cover the cells of all the others, as the count of foxes left does.
    """
    if not clues:
        return {}
    line: deque[int] = deque()
    for group in _in_order(clues):
        line.append(group)
        yield
    packing, meter = _Packing(clues), _Meter(budget)
    fronts = head, tail = _Front(packing, meter), _Front(packing, meter)
    chances: dict[int, float] = {}
    try:
        while line:
            narrow = head if len(head.ways) <= len(tail.ways) else tail
            # Fronts mostly widen, so a hopeless count shows long before the budget is spent.
            meter.expect(2 * len(narrow.ways) * len(line))
            yield from narrow.take(line.popleft() if narrow is head else line.pop())
        ends = (yield from head.meet(tail)), (yield from tail.meet(head))
        for front, end in zip(fronts, ends, strict=True):
            chances |= yield from front.trace_back(end)
    except _OverBudgetError:
        # Freeing all the states at once would make one long slice.
        for front in fronts:
            while front.trail:
                front.trail.pop()
                yield
        return None
    return chances


def _in_order(clues: list[Clue]) -> Iterator[int]:
    """The groups, so that the clue with the fewest ways to be met is always finished first."""
    groups = [max(clues).cells]
    for clue in clues:
        parts = ((group & clue.cells, group & ~clue.cells) for group in groups)
        groups = [part for pair in parts for part in pair if part]
    by_first_cell = {group & -group: group for group in groups}
    waiting = sum(by_first_cell)
    while waiting:
        choice = waiting
        for _, cells in sorted(((cells & waiting).bit_count() * n, cells) for cells, n in clues):
            choice = choice & cells or choice
        waiting ^= choice
        yield by_first_cell[choice]


class _Packing:
    """Packs a number for each clue into one integer, to subtract and compare all at once.

    Above each number is a guard bit, which is lost if that number goes below zero.
    """

    def __init__(self, clues: list[Clue]) -> None:
        whole = max(clues)
        # What lies outside a clue tells nothing new, but it shows dead ends much sooner.
        outsides = [Clue(whole.cells ^ cells, whole.foxes - foxes) for cells, foxes in clues]
        clues = clues + [clue for clue in outsides if clue.cells]
        shifts = list(accumulate((clue.foxes.bit_length() + 1 for clue in clues), initial=0))
        self._fields = list(zip(clues, shifts, strict=False))
        self.cells = whole.cells
        self.guards = sum(1 << shift - 1 for shift in shifts[1:])
        self.wanted = self.room(whole.cells)

    def room(self, cells: int) -> int:
        """The most foxes that these cells could give to each clue."""
        return sum(min((own & cells).bit_count(), n) << shift for (own, n), shift in self._fields)

    def most(self, group: int) -> int:
        """The most foxes that a group could hold."""
        return min(group.bit_count(), *(n for (own, n), _ in self._fields if own & group))


class _Meter:
    """Deals out states in slices, and keeps count of them against the budget."""

    def __init__(self, budget: int) -> None:
        self._left = budget

    def expect(self, states: int) -> None:
        if states > self._left:
            raise _OverBudgetError

    def slices(self, ways: _Ways) -> Iterator[Iterator[tuple[int, int]]]:
        self.expect(len(ways))
        self._left -= len(ways)
        items = iter(ways.items())
        return (islice(items, _SLICE) for _ in range(0, len(ways), _SLICE))


class _Stage(NamedTuple):
    """A group that a front has taken, and the front as it was before."""

    group: int
    before: _Ways


class _Front:
    """The layouts of the groups taken so far from one end of the line."""

    def __init__(self, packing: _Packing, meter: _Meter) -> None:
        self._packing = packing
        self._meter = meter
        self._ahead = packing.cells
        self._room = packing.wanted
        self.ways = {packing.guards + packing.wanted: 1}
        self.trail: list[_Stage] = []

    def take(self, group: int) -> Generator[None, None, None]:
        """Put every possible number of foxes in the group, and drop the dead ends."""
        before, guards = self.ways, self._packing.guards
        self._ahead ^= group
        room = self._packing.room(self._ahead)
        # A clue cannot lack more foxes than the cells ahead have room for.
        limit = 2 * guards + room
        after: _Ways = {}
        if room == self._room:
            after = before.copy()
            yield
        else:
            for part in self._meter.slices(before):
                after |= {state: n for state, n in part if limit - state & guards == guards}
                yield
        for _, drop, choices in self._fillings(group):
            for part in self._meter.slices(before):
                for state, n in part:
                    state -= drop
                    if state & guards == guards and limit - state & guards == guards:
                        after[state] = after.get(state, 0) + n * choices
                yield
        self.trail.append(_Stage(group, before))
        self.ways, self._room = after, room

    def meet(self, other: "_Front") -> Generator[None, None, _Ways]:
        """This front's states that the other one completes, and in how many ways it does."""
        both = 2 * self._packing.guards + self._packing.wanted
        onward: _Ways = {}
        for part in self._meter.slices(other.ways):
            onward |= {both - state: n for state, n in part if both - state in self.ways}
            yield
        return onward

    def trace_back(self, onward: _Ways) -> Generator[None, None, dict[int, float]]:
        """The chances of this front's cells, given the ways to go on from its last states."""
        foxes: dict[int, int] = {}  # In each group, summed over all the layouts.
        while self.trail:
            group, before = self.trail.pop()
            earlier: _Ways = {}
            found = 0
            for part in self._meter.slices(onward):
                earlier |= {state: n for state, n in part if state in before}
                yield
            for count, drop, choices in self._fillings(group):
                for part in self._meter.slices(onward):
                    for state, n in part:
                        state += drop
                        if state in before:
                            n *= choices
                            earlier[state] = earlier.get(state, 0) + n
                            found += count * n * before[state]
                    yield
            foxes[group], onward = found, earlier
        [layouts] = onward.values()
        return {i: n / (layouts * g.bit_count()) for g, n in foxes.items() for i in members(g)}

    def _fillings(self, group: int) -> Iterator[tuple[int, int, int]]:
        """Each number of foxes from 1 up, what it takes off a state, and its ways to be placed."""
        one_fox = self._packing.room(group & -group)
        for count in range(1, self._packing.most(group) + 1):
            yield count, count * one_fox, comb(group.bit_count(), count)
