"""Exact chances, by counting every layout of foxes that fits the clues.

Cells that are in the same clues form a group, and the groups are put in order. A state says how
many foxes each clue still lacks. Two fronts work through the groups, one from each end, and each
counts the layouts of its own groups that lead to each state. When no group is left between them,
the pairs of states that together fill every clue are traced back. That gives each group's share
of the foxes.
"""

from collections import deque
from collections.abc import Generator, Iterable, Iterator
from itertools import accumulate, islice
from math import comb
from typing import NamedTuple

from .clues import Clue, members

# Work is counted and never timed, so that every machine stops at the same point. These are the
# costs of reading one state, of testing it and of storing it.
_READ, _TEST, _STORE = 1, 3, 6
BUDGET = 1_000_000
LONG_BUDGET = 17_000_000
_MANY_CLUES = 15
_SLICE = 1_500  # The states that are worked on between two yields.
# Once a front has stored this many states, it stores those of only one step in every few.
_STORE_ALL_UP_TO, _STORED_EVERY = 1_000_000, 4

_Ways = dict[int, int]  # For each state, the number of layouts.


class _Group(NamedTuple):
    """Cells that are in the same clues, so that only the number of foxes among them matters."""

    cells: int
    fox: int  # What one fox here adds to a state.
    flags: int  # The bits of a state that show one of the group's clues to be full.
    placings: dict[int, int]  # The number of ways to place one fox here, two, and so on.


class _Recounted(NamedTuple):
    """The ways after a group, worked out on demand from those before it, to save memory."""

    group: _Group
    before: "_Ways | _Recounted"

    def get(self, state: int) -> int:
        (_, fox, _, placings), known = self.group, self.before.get
        ways = known(state) or 0
        for count, choices in placings.items():
            ways += choices * (known(state - count * fox) or 0)
        return ways


class _OverBudgetError(Exception):
    """The count has used up the work that it was allowed."""


def counting(
    clues: list[Clue], work: int = BUDGET
) -> Generator[None, None, dict[int, float] | None]:
    """The chance of each cell of these clues, by its bit's position; None if `work` runs out.

    One of the clues must cover the cells of all the others, as the count of foxes left does.
    """
    if not clues:
        return {}
    line: deque[int] = deque()
    for group in _in_order(clues, by_size=work > BUDGET and len(clues) >= _MANY_CLUES):
        line.append(group)
        yield
    packing, budget = _Packing(clues), _Budget(work)
    head, tail = _Front(packing, budget), _Front(packing, budget)
    try:
        while line:
            narrow = head if len(head.ways) <= len(tail.ways) else tail
            # The number of states seldom falls, so give up now if this many exceed the budget.
            budget.expect(_STORE * len(narrow.ways) * len(line))
            yield from narrow.take(line.popleft() if narrow is head else line.pop())
        ends = (yield from head.meet(tail)), (yield from tail.meet(head))
        return (yield from head.trace_back(ends[0])) | (yield from tail.trace_back(ends[1]))
    except _OverBudgetError:
        return None


def _in_order(clues: list[Clue], by_size: bool) -> Iterator[int]:
    """The groups, so that the clue with the fewest ways to be met is always finished first.

    A long count of many clues does better `by_size`, which gives a clue's size more weight. The
    first answer keeps its order, on which a numbered game's hints and par depend.
    """
    groups = [max(clues).cells]
    for clue in clues:
        parts = ((group & clue.cells, group & ~clue.cells) for group in groups)
        groups = [part for pair in parts for part in pair if part]
    by_first_cell = {group & -group: group for group in groups}
    waiting = sum(by_first_cell)
    while waiting:
        choice = waiting
        sized = (((cells & waiting).bit_count(), n, cells) for cells, n in clues)
        for _, cells in sorted((size ** (1 + by_size) * n, cells) for size, n, cells in sized):
            choice = choice & cells or choice
        waiting ^= choice
        yield by_first_cell[choice]


class _Packing:
    """Packs a state into one integer, so that all the clues are counted and tested at once.

    Each clue has a counter that starts as many below zero as it lacks foxes. The carry sets the
    flag bit above it just when the clue is full.
    """

    def __init__(self, clues: list[Clue]) -> None:
        whole = max(clues)
        # The cells outside a clue hold the other foxes. That adds no fact, but as a clue of its
        # own it lets hopeless states be dropped much sooner.
        outsides = [Clue(whole.cells ^ cells, whole.foxes - foxes) for cells, foxes in clues]
        clues = clues + [clue for clue in outsides if clue.cells]
        shifts = list(accumulate((clue.foxes.bit_length() + 1 for clue in clues), initial=0))
        self._counters = list(zip(clues, shifts, strict=False))
        self.cells = whole.cells
        self.full = sum(1 << shift - 1 for shift in shifts[1:])
        self.start = self.full - self.room(whole.cells)

    def room(self, cells: int) -> int:
        """The most foxes that these cells could add to each clue."""
        return sum(min((own & cells).bit_count(), n) << shift for (own, n), shift in self._counters)

    def group(self, cells: int) -> _Group:
        own = [(clue.foxes, shift) for clue, shift in self._counters if clue.cells & cells]
        size = cells.bit_count()
        most = min(size, *(foxes for foxes, _ in own))
        return _Group(
            cells,
            fox=sum(1 << shift for _, shift in own),
            flags=sum(1 << shift + foxes.bit_length() for foxes, shift in own),
            placings={count: comb(size, count) for count in range(1, most + 1)},
        )


class _Budget:
    """The work that a count may still do."""

    def __init__(self, work: int) -> None:
        self._left = work

    def expect(self, work: int) -> None:
        if work > self._left:
            raise _OverBudgetError

    def spend(self, work: int) -> None:
        self.expect(work)
        self._left -= work

    def slices(self, ways: _Ways, cost: int) -> Iterator[Iterable[tuple[int, int]]]:
        """Charge `cost` for each of these states, and yield them a slice at a time."""
        self.spend(cost * len(ways))
        items = iter(ways.items())
        for _ in range(0, len(ways), _SLICE):
            yield islice(items, _SLICE)


class _Front:
    """The layouts of the groups taken so far from one end of the line."""

    def __init__(self, packing: _Packing, budget: _Budget) -> None:
        self._packing = packing
        self._budget = budget
        self._ahead = packing.cells
        self._room = packing.room(packing.cells)
        self.ways = {packing.start: 1}
        self.trail: list[tuple[_Group, _Ways | _Recounted]] = []  # With the ways before each.
        self._stored = 0

    def take(self, cells: int) -> Generator[None, None, None]:
        """Put every possible number of foxes in the next group, and drop the hopeless states."""
        group, before, full = self._packing.group(cells), self.ways, self._packing.full
        if self._stored > _STORE_ALL_UP_TO and len(self.trail) % _STORED_EVERY:
            self.trail.append((group, _Recounted(*self.trail[-1])))
        else:
            self.trail.append((group, before))
            self._stored += len(before)
        self._ahead ^= cells
        # A state is kept only if the cells still ahead have room for all that its clues lack.
        room = self._packing.room(self._ahead)
        self.ways = after = before.copy()
        # Adding foxes never makes a state hopeless, so only less room calls for a test.
        if room != self._room:
            self._room = room
            for part in self._budget.slices(before, _TEST):
                for state in [state for state, _ in part if state + room & full != full]:
                    del after[state]
                yield
        for part in self._budget.slices(before, _READ):
            yield
            if cells.bit_count() == 1 and group.placings:
                self._fill_cell(group, part)
            else:
                yield from self._fill_group(group, part)

    def _fill_cell(self, group: _Group, part: Iterable[tuple[int, int]]) -> None:
        """The usual case. A fox makes up for the room that its cell takes, so no test is needed."""
        (_, fox, flags, _), after, stored = group, self.ways, 0
        known = after.get
        for state, n in part:
            if not state & flags:
                state += fox
                after[state] = known(state, 0) + n
                stored += 1
        self._budget.spend(_STORE * stored)

    def _fill_group(self, group: _Group, part: Iterable[tuple[int, int]]) -> Iterator[None]:
        (_, fox, flags, placings), after = group, self.ways
        room, full, known = self._room, self._packing.full, after.get
        for choices in placings.values():
            part = [(state + fox, n) for state, n in part if not state & flags]
            self._budget.spend(_STORE * len(part))
            for state, n in part:
                if state + room & full == full:
                    after[state] = known(state, 0) + n * choices
            yield

    def meet(self, other: "_Front") -> Generator[None, None, _Ways]:
        """This front's states that the other one completes, and in how many ways it does."""
        both = self._packing.start + self._packing.full
        onward: _Ways = {}
        for part in self._budget.slices(other.ways, _TEST):
            yield
            onward |= {both - state: n for state, n in part if both - state in self.ways}
        return onward

    def trace_back(self, onward: _Ways) -> Generator[None, None, dict[int, float]]:
        """The chances of this front's cells, given the ways to go on from its last states."""
        foxes: dict[int, int] = {}  # In each group, summed over all the layouts.
        for group, before in reversed(self.trail):
            earlier, found, ways_to = onward.copy(), 0, before.get
            for part in self._budget.slices(onward, _TEST):
                yield
                for state in [state for state, _ in part if not ways_to(state)]:
                    del earlier[state]
            for count, choices in group.placings.items():
                added = count * group.fox
                for part in self._budget.slices(onward, _TEST):
                    yield
                    for state, n in part:
                        state -= added
                        if ways := ways_to(state):
                            n *= choices
                            earlier[state] = earlier.get(state, 0) + n
                            found += count * n * ways
            foxes[group.cells], onward = found, earlier
        [layouts] = onward.values()
        return {
            cell: found / (layouts * cells.bit_count())
            for cells, found in foxes.items()
            for cell in members(cells)
        }
