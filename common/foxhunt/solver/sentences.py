"""The words of a hint: for each kind of step, a question to think about and then the argument."""

from collections.abc import Sequence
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
    """The cells that only the first clue has are foxes, and those of only the second are empty."""
    foxes, empty = first.cells & ~second.cells, second.cells & ~first.cells
    if a is None or b is None:
        name = _name(a or b)
        question = Message("Compare what {a} needs with the number of foxes left to find.", a=name)
        if b is None:
            why = Message("That leaves none for the cells that {a} doesn't see.", a=name)
            result = _empty(empty)
        else:
            why = Plural(
                "That leaves {n} fox for the cells that {a} doesn't see.",
                "That leaves {n} foxes for the cells that {a} doesn't see.",
                foxes.bit_count(),
                a=name,
            )
            result = _fill(foxes)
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
        why = Message("{b} sees those cells too, and needs only {n}.", b=_name(b), n=second.foxes)
        return question, joined(where, why, _empty(empty))
    why = Plural(
        "{b} needs only {n}, so at most {n} fox can be in the cells they share.",
        "{b} needs only {n}, so at most {n} foxes can be in the cells they share.",
        second.foxes,
        b=_name(b),
    )
    if foxes.bit_count() == 1:
        result = Message("The other fox must be in {cell}.", cell=cell_list(foxes))
    else:
        result = Plural(
            "The other {n} fox must be in {cells}.",
            "The other {n} foxes must be in {cells}.",
            foxes.bit_count(),
            cells=cell_list(foxes),
        )
    reason = joined(_needs(a, first.foxes), why, result)
    if empty:
        rest = Message(
            "That leaves exactly {n} for the shared cells. That gives {b} all it needs.",
            b=_name(b),
            n=second.foxes,
        )
        reason = joined(reason, rest, _empty(empty))
    return question, reason


def supposition(
    ghost: int, complete: Sequence[Source], crosses: int, failing: Source, left: Clue
) -> tuple[Message, Message]:
    """`left` is what would remain of the failing clue. There are at least two complete numbers."""
    suppose = Message("Suppose {cell} had a fox.", cell=cell_list(ghost))
    numbers = _listed([_name(source) for source in complete])
    question = Message("What would that mean for {numbers}, and for the rest?", numbers=numbers)
    follows = Message(
        "{numbers} would be complete, so {cells} would be empty.",
        numbers=numbers,
        cells=cell_list(crosses),
    )
    room = left.cells.bit_count()
    if failing is None:
        fails = Message("Then there would be too few cells for the foxes left to find.")
    elif room:
        fails = Plural(
            "Then {a} would need {n} more fox but have room for only {room}.",
            "Then {a} would need {n} more foxes but have room for only {room}.",
            left.foxes,
            a=_name(failing),
            room=room,
        )
    elif left.foxes == 1:
        fails = Message("Then {a} would have no cell left for its last fox.", a=_name(failing))
    else:
        fails = Plural(
            "Then {a} would have no cell left for the {n} fox it needs.",
            "Then {a} would have no cell left for the {n} foxes it needs.",
            left.foxes,
            a=_name(failing),
        )
    return joined(suppose, question), joined(suppose, follows, fails, _empty(ghost))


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


def _fill(cells: int) -> Message:
    if cells.bit_count() == 1:
        return Message("The only place for it is {cell}.", cell=cell_list(cells))
    return Message("The only places for them are {cells}.", cells=cell_list(cells))


def _empty(cells: int) -> Message:
    if cells.bit_count() == 1:
        return Message("So {cell} is empty.", cell=cell_list(cells))
    return Message("So {cells} are empty.", cells=cell_list(cells))
