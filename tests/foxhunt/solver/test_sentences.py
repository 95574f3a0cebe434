"""Every sentence of every hint is read back and checked against its board."""

import re
from random import Random

import pytest

from common.foxhunt.grid import CELLS, cell_name
from common.foxhunt.puzzles import ALL_GRADES, Solving, puzzle, trail
from common.foxhunt.rules import Game, deal
from common.foxhunt.solver import finish
from common.foxhunt.solver.proofs import proving
from common.foxhunt.solver.steps import Kind
from common.locale.language import Language

from ..brute_force import blank_cells, layouts, sees
from ..positions import ALL_OPTIONS

NAMED = {cell_name(cell): cell for cell in CELLS}
NAME = r"[A-J]\d+"
BLANKS = {"@": f"({NAME})", "#": r"(\d+)", "~": rf"((?:{NAME}|, | and | or |\d+ more)+)"}
RUSSIAN = Language("ru")


def lists(text, cells):
    """Whether the text names just these cells, or some of them and the count of the others."""
    named = {NAMED[name] for name in re.findall(NAME, text)}
    others = sum(map(int, re.findall(r"(\d+) more", text)))
    return named <= cells and len(named) + others == len(cells)


class Reader:
    """Follows an argument as a sceptical player would.

    `cells` and `needs` are each clue's undecided cells and missing foxes. The count is under None.
    """

    def __init__(self, cells, needs, step):
        self.cells, self.needs, self.step = dict(cells), dict(needs), step
        self.subject = None  # The clue that the argument is about.
        self.places, self.foxes = set(), 0  # The cells and the foxes that "it" or "them" means.
        self.empty = set()  # The cells that the sentences so far have shown to be empty.

    def believes(self, sentence):
        for form, check in FORMS.items():
            pattern = re.sub("[@#~]", lambda blank: BLANKS[blank[0]], form)
            if found := re.fullmatch(pattern + r"\.", sentence):
                return check(
                    self, *(int(v) if v.isdigit() else NAMED.get(v, v) for v in found.groups())
                )
        raise AssertionError(f"no check for {sentence!r}")

    def need(self, clue, n):
        self.subject, self.places, self.foxes = clue, self.cells[clue], n
        self.empty = set() if n else self.places
        return self.needs[clue] == n

    def somewhere(self, clue, n, text):
        return self.need(clue, n) and lists(_text(text), self.places)

    def sees_too(self, other, several):
        self.empty = self.cells[other] - self.places
        enough = self.needs[other] == self.foxes and several == (self.foxes > 1)
        return self.places <= self.cells[other] and enough

    def at_most(self, other, n, again):
        self.places, self.foxes = self.places - self.cells[other], self.foxes - n
        return self.needs[other] == n == again and self.foxes > 0

    def sees_all(self, clue, several):
        return self.leaves(0, clue) and several == (self.needs[None] > 1)

    def leaves(self, n, clue):
        self.places, self.foxes = self.cells[None] - self.cells[clue], n
        self.empty = set() if n else self.places
        return clue == self.subject and self.needs[None] - self.needs[clue] == n

    def filled(self, text, n=None):
        fits = self.foxes == len(self.places) == (n or self.foxes)
        return fits and lists(_text(text), self.places) and self.places == self.step.foxes

    def emptied(self, text):
        return lists(_text(text), self.empty) and self.empty == self.step.empty

    def suppose(self, ghost):
        self.needs = {at: n - (ghost in self.cells[at]) for at, n in self.needs.items()}
        self.cells = {at: cells - {ghost} for at, cells in self.cells.items()}
        return ghost == self.step.ghost

    def complete(self, numbers):
        full = self.step.clues[:-1]
        named = lists(numbers, set(full))
        see_it = all(self.step.ghost in cells for cells in self.step.undecided[:-1])
        return named and see_it and not any(self.needs[at] for at in full)

    def crossed(self, clue, text):
        crosses = self.step.crosses & self.cells[clue]
        follow = not self.needs[clue] and crosses <= self.cells[self.step.clues[-1]]
        self.cells = {at: cells - crosses for at, cells in self.cells.items()}
        return follow and lists(_text(text), crosses)

    def cramped(self, clue, n, text):
        return lists(_text(text), self.cells[clue]) and self.fails(clue, n, len(self.cells[clue]))

    def fails(self, clue, n, room):
        self.empty = {self.step.ghost}
        sizes = self.needs[clue], len(self.cells[clue])
        return self.step.failing == (clue,) and sizes == (n, room) and room < n


def _text(value):
    return value if isinstance(value, str) else cell_name(value)


FORMS = {
    "@ needs # more fox(?:es)?": Reader.need,
    "@ needs no more foxes": lambda r, clue: r.need(clue, 0),
    "There (?:is|are) # fox(?:es)? left to find": lambda r, n: r.need(None, n),
    "@ needs # more fox(?:es)?, somewhere in ~": Reader.somewhere,
    "@ sees that same fox, and needs no other": lambda r, clue: r.sees_too(clue, False),
    "@ sees those same foxes, and needs no others": lambda r, clue: r.sees_too(clue, True),
    "@ needs only #, so at most # fox(?:es)? can be in the cells they share": Reader.at_most,
    "So the other fox is where @ can't see it": lambda r, clue: r.leaves(1, clue),
    "So the other # foxes are where @ can't see them": Reader.leaves,
    "So @ sees the last fox": lambda r, clue: r.sees_all(clue, False),
    "So @ sees them all": lambda r, clue: r.sees_all(clue, True),
    "It doesn't see @, so that cell is empty": Reader.emptied,
    "The cells that it doesn't see are empty: ~": Reader.emptied,
    "The only place for it is @": lambda r, cell: r.filled(cell, 1),
    "The only places for them are ~": Reader.filled,
    "So one fox must be in @": lambda r, cell: r.filled(cell, 1),
    "So # foxes must be in ~": lambda r, n, text: r.filled(text, n),
    "So @ is empty": Reader.emptied,
    "So ~ are empty": Reader.emptied,
    "Suppose @ had a fox": Reader.suppose,
    "~ would see it, and would need no more foxes": Reader.complete,
    "@ would rule out ~": Reader.crossed,
    "But @ would need # more foxes, with only ~ left": Reader.cramped,
    "But @ would have no cell left for the fox it needs": lambda r, clue: r.fails(clue, 1, 0),
    "But @ would have no cell left for the # foxes it needs": lambda r, at, n: r.fails(at, n, 0),
    "But there would be too few cells for the foxes left to find": lambda r: r.fails(
        None, r.needs[None], len(r.cells[None])
    ),
}


def sentences(message):
    return re.split(r"(?<=\.)\s", str(message))


def check_hints(found, marks=()):
    solving = Solving(found, {cell: cell in found.foxes for cell in marks})
    blank = blank_cells(found)
    sights = {at: {c for c in blank if sees(found, at, c)} for at in found.numbers} | {None: blank}
    totals = found.numbers | {None: len(found.foxes)}
    given = set().union(*(sights[at] for at in found.numbers if not totals[at]))
    while step := solving.hint():
        cells = {at: sight - given - solving.marks.keys() for at, sight in sights.items()}
        needs = {at: n - len(sights[at] & solving.foxes) for at, n in totals.items()}
        assert list(step.undecided) == [cells[at] for at in step.clues]
        reader = Reader(cells, needs, step)
        assert [s for s in sentences(step.reason) if not reader.believes(s)] == [], step.reason
        if len(frozenset().union(*step.undecided)) <= 10:  # The clues alone force the result.
            possible = list(layouts([(cells[at], needs[at]) for at in step.clues]))
            assert possible and all(step.foxes <= f and not step.empty & f for f in possible)
        if step.kind is Kind.ONE_CLUE and step.clues[0]:
            assert ("needs no more" in str(step.question)) == (not needs[step.clues[0]])
        check_both_languages(step)
        solving.follow(step)
    assert solving.solved


def check_both_languages(step):
    """Russian names the same cells and numbers, and the argument names every clue."""
    for message in (step.question, step.reason):
        english, russian = str(message), RUSSIAN(message)
        assert not re.search("[a-z{}]", russian), russian
        assert set(re.findall(NAME, english)) == set(re.findall(NAME, russian))
        assert set(re.findall(r"\b\d+", english)) == set(re.findall(r"\b\d+", russian))
    for text, count in ((str(step.reason), "left to find"), (russian, RUSSIAN("left to find"))):
        assert {NAMED[name] for name in re.findall(NAME, text)} >= set(step.clues) - {None}
        assert (count in text.lower()) == (None in step.clues)
    assert (step.ghost is None) == (not step.crosses) == (step.kind is not Kind.SUPPOSE)


@pytest.mark.parametrize("grade", ALL_GRADES)
def test_every_sentence_is_true_in_dealt_puzzles(grade):
    for number in range(1, 21):
        found = puzzle(number, grade)
        check_hints(found)
        check_hints(found, Random(number).sample(sorted(blank_cells(found)), number))


def test_every_sentence_is_true_on_the_trail():
    for found in trail():
        check_hints(found)


@pytest.mark.parametrize("options", ALL_OPTIONS)
def test_every_sentence_is_true_in_a_hunt(options):
    random = Random(str(options))
    game = Game(deal(random.randrange(1, 9999), random.randint(3, 9)), options)
    for cell in random.sample([cell for cell in CELLS if cell != min(game.foxes)], 99):
        game.probe(cell)
        if proof := finish(proving(game.view())):
            break
    step = proof.step._replace(reason=proof.argument(bool(proof.empty)))
    cells = dict(zip(step.clues, step.undecided, strict=True))
    for at, undecided in cells.items():
        seen = (game.options.sight(at) if at else set(CELLS)) - game.numbers.keys()
        assert undecided <= seen and not (seen - undecided) & game.hidden
    reader = Reader(cells, {at: len(cells[at] & game.hidden) for at in cells}, step)
    for sentence in sentences(step.reason):
        if "white cross" in sentence:
            framed = proof.numbers - set(step.clues)
            assert framed and not proof.empty & game.hidden
            zeros_see = all(game.numbers[at] == 0 for at in framed) and all(
                any(cell in game.options.sight(at) for at in framed) for cell in proof.empty
            )
            assert ("a zero" in sentence) == (zeros_see and not proof.counts_caught_foxes)
        elif "subtract" in sentence:
            assert game.left < len(game.foxes)
        else:
            assert reader.believes(sentence), step.reason
    check_both_languages(step)
