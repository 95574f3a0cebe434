"""The steps of reasoning that a person can follow: one clue, two clues, and a supposition.

Puzzles are made by these steps, so a change in what they settle, or in which supposition comes
first, would change the puzzle that a number gives.
"""

from collections.abc import Iterable, Iterator, Mapping
from enum import IntEnum
from typing import NamedTuple

from ...locale.message import Message
from ..grid import CELLS, Cell
from . import sentences
from .clues import Clue, Source as Source, cells_of

Clues = Mapping[Source, Clue]

_Pair = tuple[int, int]  # A clue as a plain tuple, which is much quicker to make.


class Kind(IntEnum):
    """The kinds of step, simplest first."""

    ONE_CLUE = 1
    TWO_CLUES = 2
    SUPPOSE = 3


class Step(NamedTuple):
    """One deduction, with all that is needed to draw it and to explain it.

    A clue's place in `clues` is its colour, and `undecided` has each clue's cells before the step.
    It settles either `foxes` or `empty` cells. `question` points the player at the clues without
    giving the answer, and `reason` is the whole argument.

    In a supposition, a fox in `ghost` would complete every clue but the last. That would cross out
    `crosses`, and leave the last clue, which is `failing`, with too few cells. Its `question`
    asks about that clue, and takes the supposed fox for granted.
    """

    kind: Kind
    clues: tuple[Source, ...]
    undecided: tuple[frozenset[Cell], ...]
    foxes: frozenset[Cell]
    empty: frozenset[Cell]
    question: Message
    reason: Message
    crosses: frozenset[Cell] = frozenset()

    @property
    def ghost(self) -> Cell | None:
        return min(self.empty) if self.kind is Kind.SUPPOSE else None

    @property
    def failing(self) -> tuple[Source, ...]:
        """The clue that the ghost would break. It is a tuple because None is a clue too."""
        return self.clues[-1:] if self.kind is Kind.SUPPOSE else ()


def next_step(clues: Clues) -> Step | None:
    """The simplest step that settles a cell. The clues must be true, and about unknown cells."""
    clues = {source: clue for source, clue in clues.items() if clue.cells}
    return _one_clue(clues) or _two_clues(clues) or _suppose(clues)


def after(clues: Clues, foxes: int, empty: int) -> dict[Source, Clue]:
    """The clues that remain once these foxes and empty cells are settled."""
    return {
        source: Clue(cells & ~(foxes | empty), lacking - (cells & foxes).bit_count())
        for source, (cells, lacking) in clues.items()
    }


def settling(
    clues: Iterable[_Pair], hardest: Kind, widest: int = len(CELLS)
) -> Iterator[tuple[Kind, int, int]]:
    """Reason as far as steps up to `hardest` go. Yields each kind used, its foxes and empty cells.

    This is the quick way to the cells that `next_step` would reach, by the same suppositions: a
    step stays valid when more is known, so the simpler ones can be taken many at a time. A
    comparison that covers more than `widest` cells is not used.
    """
    rest = [clue for clue in clues if clue[0]]
    while rest:
        kind, foxes, empty = Kind.ONE_CLUE, 0, 0
        for cells, lacking in rest:
            if not lacking:
                empty |= cells
            elif lacking == cells.bit_count():
                foxes |= cells
        if not foxes | empty and hardest >= Kind.TWO_CLUES:
            kind = Kind.TWO_CLUES
            for one, other in _useful_pairs(rest):
                if (one[0] | other[0]).bit_count() <= widest:
                    foxes |= one[0] & ~other[0]
                    empty |= other[0] & ~one[0]
        if not foxes | empty and hardest >= Kind.SUPPOSE:
            kind, empty = Kind.SUPPOSE, _refuted_cell(rest)
        if not foxes | empty:
            return
        yield kind, foxes, empty
        rest = _remaining(rest, foxes, empty)


def needs_comparisons(clues: Iterable[_Pair], count: int) -> bool:
    """Whether it takes at least `count` comparisons to settle every cell.

    One-clue steps come first, and then a comparison of the fewest cells. Where several are equally
    small, the answer holds whichever of them the player takes.
    """
    if not count:
        return True
    rest = _remaining(clues, 0, 0)
    for _, foxes, empty in settling(rest, Kind.ONE_CLUE):
        rest = _remaining(rest, foxes, empty)
    pairs = _useful_pairs(rest)
    fewest = min(map(_covered, pairs), default=0)
    return bool(rest) and all(
        needs_comparisons(_remaining(rest, one[0] & ~other[0], other[0] & ~one[0]), count - 1)
        for one, other in pairs
        if _covered((one, other)) == fewest
    )


def _remaining(clues: Iterable[_Pair], foxes: int, empty: int) -> list[_Pair]:
    unknown = ~(foxes | empty)
    return [(left, n - (own & foxes).bit_count()) for own, n in clues if (left := own & unknown)]


def _covered(pair: tuple[_Pair, _Pair]) -> int:
    return (pair[0][0] | pair[1][0]).bit_count()


def _useful_pairs(clues: list[_Pair]) -> list[tuple[_Pair, _Pair]]:
    """The pairs in which the first clue needs a fox in every cell that the second does not see."""
    pairs = []
    earlier: list[tuple[int, int, int]] = []
    for cells, lacking in clues:
        spare = cells.bit_count() - lacking
        for other, other_lacking, other_spare in earlier:
            # The shared cells then hold all the first's empty cells and all the second's foxes.
            shared = (cells & other).bit_count()
            if shared == spare + other_lacking and cells != other:
                pairs.append(((cells, lacking), (other, other_lacking)))
            if shared == other_spare + lacking and cells != other:
                pairs.append(((other, other_lacking), (cells, lacking)))
        earlier.append((cells, lacking, spare))
    return pairs


def _refuted_cell(clues: list[_Pair]) -> int:
    """The bit of a cell in which a fox would leave some clue too little room, or 0.

    No one-clue step applies here, so a supposed fox can only complete the clues that need one more
    fox. Cells that complete the fewest clues are the easiest to follow, and are tried first.
    """
    filled: dict[int, list[int]] = {}
    for cells, lacking in clues:
        waiting = cells if lacking == 1 else 0
        while waiting:
            fox = waiting & -waiting
            waiting ^= fox
            filled.setdefault(fox, []).append(cells)
    for _, fox in sorted((len(full), fox) for fox, full in filled.items() if len(full) > 1):
        room = _room(fox, filled[fox])
        for cells, lacking in clues:
            if (cells & room).bit_count() < lacking:
                return fox
    return 0


def _room(fox: int, filled: Iterable[int]) -> int:
    """Where foxes can be, the supposed one included, once it has filled clues with these cells."""
    empty = 0
    for cells in filled:
        empty |= cells
    return ~empty | fox


def _one_clue(clues: Clues) -> Step | None:
    ready = [source for source, clue in clues.items() if clue.foxes in (0, clue.cells.bit_count())]
    if not ready:
        return None
    # A number is easier to see than the count. A fox is worth more to the player than empty
    # cells, and many empty cells more than a few.
    source = max(ready, key=lambda at: (bool(at), clues[at].foxes > 0, clues[at].cells.bit_count()))
    cells = cells_of(clues[source].cells)
    foxes = cells if clues[source].foxes else frozenset()
    texts = sentences.one_clue(source, clues[source])
    return Step(Kind.ONE_CLUE, (source,), (cells,), foxes, cells - foxes, *texts)


def _two_clues(clues: Clues) -> Step | None:
    pairs = _useful_pairs(list(clues.values()))
    if not pairs:
        return None
    # The fewest cells are the easiest to take in, and then a clue that lies inside the other.
    easiest = min(pairs, key=lambda pair: (_covered(pair), pair[0][1] - pair[1][1]))
    a, b = (next(at for at in clues if clues[at] == clue) for clue in easiest)
    one, other = cells_of(clues[a].cells), cells_of(clues[b].cells)
    texts = sentences.two_clues(a, clues[a], b, clues[b])
    # Two conclusions are too much for one hint. The empty cells follow once the foxes are placed.
    empty = other - one if one <= other else frozenset()
    return Step(Kind.TWO_CLUES, (a, b), (one, other), one - other, empty, *texts)


def _suppose(clues: Clues) -> Step | None:
    fox = _refuted_cell(list(clues.values()))
    if not fox:
        return None

    def cramped(clue: Clue, filled: Iterable[Source]) -> bool:
        room = _room(fox, (clues[at].cells for at in filled))
        return (clue.cells & room).bit_count() < clue.foxes

    def needed(clue: Clue) -> list[Source]:
        """The filled clues that it takes to leave this one without room."""
        kept = full
        for source in full:
            if cramped(clue, fewer := [at for at in kept if at != source]):
                kept = fewer
        return kept

    full = [source for source, clue in clues.items() if clue.foxes == 1 and clue.cells & fox]
    ways = {source: needed(clue) for source, clue in clues.items() if cramped(clue, full)}
    short = min(ways, key=lambda at: (len(ways[at]), at is None, clues[at].cells.bit_count()))
    used = (*ways[short], short)
    crosses = clues[short].cells & ~_room(fox, (clues[at].cells for at in ways[short]))
    left = after(clues, fox, crosses)[short]
    complete = {at: clues[at] for at in ways[short]}
    texts = sentences.supposition(fox, complete, crosses, short, left)
    undecided = tuple(cells_of(clues[at].cells) for at in used)
    return Step(
        Kind.SUPPOSE, used, undecided, frozenset(), cells_of(fox), *texts, cells_of(crosses)
    )
