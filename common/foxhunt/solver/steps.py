"""The steps of reasoning that a person can follow: one clue, two clues, and a supposition.

Puzzles are made by these steps, so a change in what they settle, or in which supposition comes
first, would change the puzzle that a number gives.
"""

from collections.abc import Iterable, Iterator, Mapping
from enum import IntEnum
from typing import NamedTuple

from ...locale.message import Message
from ..grid import CELLS, Cell, cell_name
from .clues import Clue, cells_of

# Where a clue is shown: in a bearing's cell, or None for the count of foxes on the whole board.
Source = Cell | None
Clues = Mapping[Source, Clue]

_Pair = tuple[int, int]  # A clue as a plain tuple, which is much quicker to make.


class Kind(IntEnum):
    """The kinds of step, simplest first."""

    ONE_CLUE = 1
    TWO_CLUES = 2
    SUPPOSE = 3


class Step(NamedTuple):
    """One deduction: the clues to light, the cells that they settle, and why.

    Of two clues, the first has the foxes and the second the empty cells. In a supposition the last
    clue is the one left without room.
    """

    kind: Kind
    clues: tuple[Source, ...]
    foxes: frozenset[Cell]
    empty: frozenset[Cell]
    reason: Message


def next_step(clues: Clues) -> Step | None:
    """The simplest step that settles a cell. The clues must be true, and about unknown cells."""
    clues = {source: clue for source, clue in clues.items() if clue.cells}
    return _one_clue(clues) or _two_clues(clues) or _suppose(clues)


def after(clues: Clues, foxes: int, empty: int) -> dict[Source, Clue]:
    """What the clues say of the other cells, once these are settled."""
    return {
        source: Clue(cells & ~(foxes | empty), lacking - (cells & foxes).bit_count())
        for source, (cells, lacking) in clues.items()
    }


def settling(clues: Iterable[_Pair], hardest: Kind) -> Iterator[tuple[Kind, int, int]]:
    """Reason as far as steps up to `hardest` go. Yields each kind used, its foxes and empty cells.

    This is the quick way to the cells that `next_step` would reach, by the same suppositions: a
    step stays valid when more is known, so the simpler ones can be taken many at a time.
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
            for one, other in _telling_pairs(rest):
                foxes |= one[0] & ~other[0]
                empty |= other[0] & ~one[0]
        if not foxes | empty and hardest >= Kind.SUPPOSE:
            kind, empty = Kind.SUPPOSE, _refuted_cell(rest)
        if not foxes | empty:
            return
        yield kind, foxes, empty
        unknown = ~(foxes | empty)
        rest = [(left, n - (own & foxes).bit_count()) for own, n in rest if (left := own & unknown)]


def _telling_pairs(clues: list[_Pair]) -> list[tuple[_Pair, _Pair]]:
    """The pairs in which the first clue needs every cell that the second does not have."""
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

    No one-clue step is open here, so all that a supposed fox can do in one round is to fill the
    clues that lack one fox. Cells that fill the fewest are the easiest to follow, and come first.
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
    # A fox is worth more to the player than empty cells, and many empty cells more than a few.
    source = max(ready, key=lambda at: (clues[at].foxes > 0, clues[at].cells.bit_count()))
    cells, lacking = clues[source]
    if source is None and lacking:
        reason = Message("There are as many foxes left as unmarked cells, so each holds a fox.")
    elif source is None:
        reason = Message("All the foxes are found, so the other cells are empty.")
    elif lacking:
        reason = Message(
            "The bearing in {a} lacks as many foxes as it sees unmarked cells ({n}), so each "
            "holds a fox.",
            a=cell_name(source),
            n=lacking,
        )
    else:
        reason = Message(
            "The bearing in {a} has all its foxes, so all the unmarked cells that it sees are "
            "empty.",
            a=cell_name(source),
        )
    foxes = cells if lacking else 0
    return Step(Kind.ONE_CLUE, (source,), cells_of(foxes), cells_of(cells ^ foxes), reason)


def _two_clues(clues: Clues) -> Step | None:
    pairs = _telling_pairs(list(clues.values()))
    if not pairs:
        return None
    # A clue that lies wholly inside another is the easiest to see, and then the smallest pair.
    one, other = min(
        pairs, key=lambda pair: (pair[0][1] - pair[1][1], (pair[0][0] | pair[1][0]).bit_count())
    )
    a, b = (next(at for at in clues if clues[at] == clue) for clue in (one, other))
    foxes, empty = one[0] & ~other[0], other[0] & ~one[0]
    reason = _two_clues_reason(a, b, foxes.bit_count(), bool(empty))
    return Step(Kind.TWO_CLUES, (a, b), cells_of(foxes), cells_of(empty), reason)


def _two_clues_reason(a: Source, b: Source, more: int, any_empty: bool) -> Message:
    if b is None:
        return Message(
            "The bearing in {a} sees all the foxes left, so the cells off its lines are empty.",
            a=name_of(a),
        )
    if a is None:
        return Message(
            "Off the lines of {b} there are as many foxes left as unmarked cells ({n}), so each "
            "holds a fox.",
            b=name_of(b),
            n=more,
        )
    if not more:
        return Message(
            "{a} and {b} lack equally many foxes, and {b} sees all the unmarked cells of {a}, so "
            "the other cells of {b} are empty.",
            a=name_of(a),
            b=name_of(b),
        )
    if not any_empty:
        return Message(
            "{a} lacks {n} more than {b} and has just that many unmarked cells that {b} does not "
            "see, so each holds a fox.",
            a=name_of(a),
            b=name_of(b),
            n=more,
        )
    return Message(
        "{a} lacks {n} more than {b} and has just that many unmarked cells that {b} does not see: "
        "each holds a fox, and what only {b} sees is empty.",
        a=name_of(a),
        b=name_of(b),
        n=more,
    )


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
    cell = CELLS[fox.bit_length() - 1]
    names = ", ".join(map(name_of, ways[short]))
    if short is None:
        reason = Message(
            "A fox in {cell} would fill the bearings in {full} and leave too little room for the "
            "other foxes, so {cell} is empty.",
            cell=cell_name(cell),
            full=names,
        )
    else:
        reason = Message(
            "A fox in {cell} would fill the bearings in {full} and leave too little room for the "
            "foxes of {a}, so {cell} is empty.",
            cell=cell_name(cell),
            full=names,
            a=cell_name(short),
        )
    return Step(Kind.SUPPOSE, (*ways[short], short), frozenset(), frozenset({cell}), reason)


def name_of(source: Source) -> str:
    """The name of a bearing's cell. Sentences about the count of foxes are worded apart."""
    if source is None:
        raise ValueError("the count of foxes has no cell")
    return cell_name(source)
