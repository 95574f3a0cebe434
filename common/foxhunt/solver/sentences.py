"""The words of a hint: for each kind of step, a question to think about and then the argument."""

from collections.abc import Mapping
from functools import reduce

from ...locale.message import Message, Plural
from ..grid import CELLS, cell_name
from .clues import Clue, Source, members

_MOST_NAMES = 8  # A longer list of cells names only the first few, and counts the others.
_FIRST_NAMES = 3


def one_clue(source: Source, clue: Clue) -> tuple[Message, Message]:
    if source is None:
        question = Message("How many foxes are left to find, and where can they be?")
    elif not clue.foxes:
        question = Message(
            "Look at {a}. It needs no more foxes. What does that mean for the cells it sees?",
            a=_name(source),
        )
    else:
        question = Message(
            "Look at {a}. How many more foxes does it need, and where can they be?", a=_name(source)
        )
    result = _fill(clue.cells) if clue.foxes else _empty(clue.cells)
    return question, joined(_needs(source, clue.foxes), result)


def two_clues(a: Source, first: Clue, b: Source, second: Clue) -> tuple[Message, Message]:
    """The cells that only the first clue has are foxes. With none, the second's own are empty."""
    foxes, empty = first.cells & ~second.cells, second.cells & ~first.cells
    if a is None or b is None:
        name = _name(a or b)
        question = Message("Compare what {a} needs with the number of foxes left to find.", a=name)
        if b is None:
            why, result = _sees_all(name, first.foxes), _unseen(empty)
        else:
            why, result = _out_of_sight(name, foxes.bit_count()), _fill(foxes)
        needs = _needs(None, max(first.foxes, second.foxes)), _needs(a or b, second.foxes)
        return question, joined(*needs, why, result)

    question = Message(
        "Compare {a} and {b}. How many foxes can be in the cells they share?",
        a=_name(a),
        b=_name(b),
    )
    if not foxes:
        where = Plural(
            "{a} needs {n} more fox, somewhere in {cells}.",
            "{a} needs {n} more foxes, somewhere in {cells}.",
            first.foxes,
            a=_name(a),
            cells=cell_list(first.cells, either=True),
        )
        why = _same_foxes(_name(b), second.foxes)
        return question, joined(where, why, _empty(empty))
    why = Plural(
        "{b} needs only {n}, so at most {n} fox can be in the cells they share.",
        "{b} needs only {n}, so at most {n} foxes can be in the cells they share.",
        second.foxes,
        b=_name(b),
    )
    if foxes.bit_count() == 1:
        result = Message("So one fox must be in {cell}.", cell=cell_list(foxes))
    else:
        result = Plural(
            "So {n} fox must be in {cells}.",
            "So {n} foxes must be in {cells}.",
            foxes.bit_count(),
            cells=cell_list(foxes),
        )
    return question, joined(_needs(a, first.foxes), why, result)


def supposition(
    ghost: int, complete: Mapping[Source, Clue], crosses: int, failing: Source, left: Clue
) -> tuple[Message, Message]:
    """`left` is what would remain of the failing clue.

    There are at least two complete numbers, and each sees one of the `crosses` that no other sees.
    """
    suppose = Message("Suppose {cell} had a fox.", cell=cell_list(ghost))
    numbers = _listed([_name(source) for source in complete])
    seen = Message("{numbers} would see it, and would need no more foxes.", numbers=numbers)
    follows = []
    for source, clue in complete.items():
        ruled_out, crosses = crosses & clue.cells, crosses & ~clue.cells
        follows.append(
            Message("{a} would rule out {cells}.", a=_name(source), cells=cell_list(ruled_out))
        )
    if failing is None:
        question = Message("Is there still room for all the foxes left to find?")
    elif left.foxes == 1:
        question = Message("Can {a} still get its fox?", a=_name(failing))
    else:
        question = Message("Can {a} still get all its foxes?", a=_name(failing))
    if failing is None:
        fails = Message("But there would be too few cells for the foxes left to find.")
    elif left.cells:
        fails = Plural(
            "But {a} would need {n} more fox, with only {cells} left.",
            "But {a} would need {n} more foxes, with only {cells} left.",
            left.foxes,
            a=_name(failing),
            cells=cell_list(left.cells),
        )
    elif left.foxes == 1:
        fails = Message("But {a} would have no cell left for the fox it needs.", a=_name(failing))
    else:
        fails = Plural(
            "But {a} would have no cell left for the {n} fox it needs.",
            "But {a} would have no cell left for the {n} foxes it needs.",
            left.foxes,
            a=_name(failing),
        )
    return question, joined(suppose, seen, *follows, fails, _empty(ghost))


def joined(*sentences: Message) -> Message:
    return reduce(lambda text, more: Message("{text} {more}", text=text, more=more), sentences)


def cell_list(cells: int, either: bool = False) -> Message | str:
    """The names of these cells in reading order, such as "C2, G6 and I8"."""
    names = [cell_name(CELLS[i]) for i in members(cells)]
    if len(names) <= _MOST_NAMES:
        return _listed(names, either)
    first, others = ", ".join(names[:_FIRST_NAMES]), len(names) - _FIRST_NAMES
    return Message("{first} and {n} more", first=first, n=others)


def _listed(names: list[str], either: bool = False) -> Message | str:
    first, last = ", ".join(names[:-1]), names[-1]
    if not first:
        return last
    if either:
        return Message("{first} or {last}", first=first, last=last)
    return Message("{first} and {last}", first=first, last=last)


def _name(source: Source) -> str:
    assert source, "the count of foxes has sentences of its own"
    return cell_name(source)


def _needs(source: Source, foxes: int) -> Message:
    if source is None and foxes:
        return Plural("There is {n} fox left to find.", "There are {n} foxes left to find.", foxes)
    if source is None:
        return Message("All the foxes have been found.")
    if foxes:
        return Plural(
            "{a} needs {n} more fox.", "{a} needs {n} more foxes.", foxes, a=_name(source)
        )
    return Message("{a} needs no more foxes.", a=_name(source))


def _sees_all(a: str, foxes: int) -> Message:
    if foxes == 1:
        return Message("So {a} sees the last fox.", a=a)
    return Message("So {a} sees them all.", a=a)


def _unseen(cells: int) -> Message:
    if cells.bit_count() == 1:
        return Message("It doesn't see {cell}, so that cell is empty.", cell=cell_list(cells))
    return Message("The cells that it doesn't see are empty: {cells}.", cells=cell_list(cells))


def _out_of_sight(a: str, foxes: int) -> Message:
    if foxes == 1:
        return Message("So the other fox is where {a} can't see it.", a=a)
    return Plural(
        "So the other {n} fox is where {a} can't see it.",
        "So the other {n} foxes are where {a} can't see them.",
        foxes,
        a=a,
    )


def _same_foxes(b: str, foxes: int) -> Message:
    if foxes == 1:
        return Message("{b} sees that same fox, and needs no other.", b=b)
    return Message("{b} sees those same foxes, and needs no others.", b=b)


def _fill(cells: int) -> Message:
    if cells.bit_count() == 1:
        return Message("The only place for it is {cell}.", cell=cell_list(cells))
    return Message("The only places for them are {cells}.", cells=cell_list(cells))


def _empty(cells: int) -> Message:
    if cells.bit_count() == 1:
        return Message("So {cell} is empty.", cell=cell_list(cells))
    return Message("So {cells} are empty.", cells=cell_list(cells))
