"""The steps of reasoning, on small clues about the top row, and the proofs that a hunt gets."""

from random import Random

import pytest

from common.foxhunt.grid import CELLS, cell_name
from common.foxhunt.rules import Game, Options, deal
from common.foxhunt.solver import finish
from common.foxhunt.solver.clues import Clue, bits_of, clues_by_cell, deducing
from common.foxhunt.solver.exact_count import counting
from common.foxhunt.solver.proofs import proving
from common.foxhunt.solver.steps import Kind, after, next_step, settling

from ..positions import ALL_OPTIONS, aimless, played

A, B, C = (0, 9), (1, 9), (2, 9)


def letters(cells):
    return "".join(sorted(cell_name(cell)[0] for cell in cells))


def clue(columns, foxes):
    return Clue(sum(1 << "ABCDEFGHIJ".index(column) for column in columns), foxes)


@pytest.mark.parametrize(
    ("clues", "lit", "foxes", "empty", "words"),
    [
        ({A: ("AB", 0)}, (A,), "", "AB", "A10 needs no more foxes. So A1 and B1 are empty."),
        ({A: ("ABC", 0), B: ("DE", 2)}, (B,), "DE", "", "The only places for them are D1 and E1."),
        ({None: ("AB", 2)}, (None,), "AB", "", "There are 2 foxes left to find."),
        ({None: ("AB", 0)}, (None,), "", "AB", "All the foxes have been found"),
        (
            {A: ("AB", 1), None: ("ABC", 1)},
            (A, None),
            "",
            "C",
            "A10 sees the last fox. It doesn't see C1",
        ),
        (
            {A: ("AB", 1), None: ("ABC", 2)},
            (None, A),
            "C",
            "",
            "the other fox is where A10 can't see it",
        ),
        ({A: ("ABC", 1), B: ("AB", 1)}, (B, A), "", "C", "B10 needs 1 more fox, somewhere in"),
        ({A: ("ABCD", 3), B: ("AB", 1)}, (A, B), "CD", "", "So 2 foxes must be in C1 and D1"),
        ({A: ("ABC", 2), B: ("BCD", 1)}, (A, B), "A", "", "So one fox must be in A1"),
        (
            {A: ("ABD", 1), B: ("ACE", 1), C: ("BC", 1)},
            (A, B, C),
            "",
            "A",
            "Suppose A1 had a fox. A10 and B10 would see it, and would need no more foxes. "
            "A10 would rule out B1. B10 would rule out C1. "
            "But C10 would have no cell left for the fox it needs. So A1 is empty.",
        ),
        (
            {A: ("ABD", 1), B: ("ACE", 1), None: ("ABCDEF", 3)},
            (A, B, None),
            "",
            "A",
            "too few cells for the foxes left to find",
        ),
    ],
)
def test_each_step_settles_its_cells_and_says_why(clues, lit, foxes, empty, words):
    step = next_step({source: clue(*given) for source, given in clues.items()})
    assert (step.clues, letters(step.foxes), letters(step.empty)) == (lit, foxes, empty)
    assert step.kind == len(lit) and words in str(step.reason)


def test_there_is_no_step_where_a_guess_is_needed():
    assert next_step({A: clue("AB", 1), B: clue("CD", 1), None: clue("ABCD", 2)}) is None


@pytest.mark.parametrize("seed", range(40))
def test_single_steps_are_true_and_reach_the_same_cells_as_the_quick_way(seed):
    game = aimless(seed, 4 + seed % 6, 10 + seed // 2)
    clues = clues_by_cell(game.view())
    quick = list(settling(clues.values(), Kind.SUPPOSE))
    settled, supposed = 0, []
    while step := next_step(clues):
        assert step.foxes <= game.hidden and not step.empty & game.hidden
        assert bool(step.foxes) != bool(step.empty)
        foxes, empty = bits_of(step.foxes), bits_of(step.empty)
        supposed += [empty] * (step.kind is Kind.SUPPOSE)
        settled |= foxes | empty
        clues = after(clues, foxes, empty)
    assert settled == sum(foxes | empty for _, foxes, empty in quick)
    assert supposed == [empty for kind, _, empty in quick if kind is Kind.SUPPOSE]


@pytest.mark.parametrize("seed", range(len(ALL_OPTIONS)))
def test_the_lit_numbers_alone_prove_the_fox_under_every_set_of_options(seed):
    random = Random(seed)
    game = Game(deal(seed + 1, random.randint(2, 9)), ALL_OPTIONS[seed])
    for cell in random.sample([cell for cell in CELLS if cell != min(game.foxes)], 99):
        game.probe(cell)
        game.probe(random.choice(list(game.numbers)))
        if proof := finish(proving(game.view())):
            break
    assert proof.cell in game.hidden and not proof.empty & game.hidden
    assert proof.cell in proof.step.foxes and cell_name(proof.cell) in str(proof.step.reason)
    clues = clues_by_cell(game.view())
    certain, rest = finish(deducing([clues[source] for source in {None, *proof.numbers}]))
    index = CELLS.index(proof.cell)
    assert certain >> index & 1 or finish(counting(rest))[index] == 1


def test_a_proof_lights_only_the_numbers_that_it_needs():
    game = played({(2, 6)}, [(9, 0), (7, 7), (2, 0), (0, 6)], Options(diagonals=False))
    proof = finish(proving(game.view()))
    assert (proof.cell, proof.numbers) == ((2, 6), {(9, 0), (2, 0), (0, 6)})
    assert len(proof.empty) == 17
    assert str(proof.argument(with_crosses=True)) == (
        "The numbers in black frames show that the cells with a white cross are empty. "
        "A7 needs 1 more fox. The only place for it is C7."
    )


@pytest.mark.parametrize("update", [True, False])
def test_a_proof_says_when_a_number_still_counts_a_caught_fox(update):
    options = Options(diagonals=False, update_bearings=update)
    game = played({(2, 6), (2, 3)}, [(2, 0), (0, 6), (2, 3)], options)
    proof = finish(proving(game.view()))
    stale = any(game.can_probe(cell) for cell in proof.numbers)
    assert ("subtract the foxes" in str(proof.argument(False))) == stale == (not update)


def test_nothing_is_proven_before_the_first_move_or_after_the_win():
    assert finish(proving(Game(deal(1, 5)).view())) is None
    assert finish(proving(played({(0, 0)}, [(0, 0)]).view())) is None
