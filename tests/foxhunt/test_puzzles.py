import pickle
from collections import Counter
from functools import cache
from hashlib import sha256
from random import Random

import pytest

from common.foxhunt.grid import CELLS, CLASSIC, Grid, cell_name, sight
from common.foxhunt.puzzles import GRADES, Puzzle, Solving, WrongMark, making, parse, puzzle
from common.foxhunt.rules import Options, Reading, View
from common.foxhunt.solver import chances
from common.foxhunt.solver.steps import Kind

from .brute_force import solutions

FOXES = {"easy": 5, "medium": 7, "hard": 8}
HARDEST = dict(zip(GRADES, Kind, strict=True))
SEEDED = [(number, grade) for grade in GRADES for number in range(1, 9)]
made = cache(puzzle)
SMALL = """
0 . T F
. . . .
. 2 . 2
. . F .
"""


def names(cells):
    return " ".join(cell_name(cell) for cell in CELLS if cell in cells)


def hints(solving):
    while hint := solving.hint():
        yield hint
        solving.follow(hint)


@pytest.mark.parametrize(("number", "grade"), SEEDED)
def test_the_exact_count_finds_a_single_solution(number, grade):
    numbers, foxes = made(number, grade)
    assert len(foxes) == FOXES[grade] and len(numbers) <= 24 and not foxes & numbers.keys()
    assert numbers == {cell: len(sight(cell, True, True) & foxes) for cell in numbers}
    readings = tuple(Reading(cell, False, bearing) for cell, bearing in numbers.items())
    exact, by_cell = chances(View(Options(), len(foxes), readings), thorough=True)
    assert exact and by_cell == {cell: cell in foxes for cell in CELLS if cell not in numbers}


@pytest.mark.parametrize(("number", "grade"), SEEDED)
def test_hint_alone_solves_it_with_the_steps_of_its_grade(number, grade):
    solving, kinds = Solving(made(number, grade)), Counter()
    for step in hints(solving):
        kinds[step.kind] += 1
        assert step.foxes <= solving.puzzle.foxes and not step.empty & solving.puzzle.foxes
        assert step.foxes | step.empty and not (step.foxes | step.empty) & solving.marks.keys()
        for cell in filter(None, step.clues):
            assert cell in solving.puzzle.numbers and cell_name(cell) in str(step.reason)
    assert solving.solved and set(solving.lacking().values()) == {0}
    assert max(kinds) == HARDEST[grade] and kinds[Kind.SUPPOSE] <= 6


@pytest.mark.parametrize(("number", "grade"), SEEDED)
def test_hint_goes_on_from_any_marks(number, grade):
    random, found = Random(number), made(number, grade)
    marks = {cell: (cell in found.foxes) ^ (random.random() < 0.1) for cell in CELLS}
    solving = Solving(found, dict(random.sample(list(marks.items()), 5 * number)))
    wrong = [cell for cell, fox in solving.marks.items() if fox != (cell in found.foxes)]
    given = list(hints(solving))
    assert [hint.cell for hint in given[: len(wrong)]] == wrong
    assert all(step.kind <= HARDEST[grade] for step in given[len(wrong) :])
    assert solving.solved


@pytest.mark.parametrize(
    ("grade", "foxes", "digest"),
    [
        ("easy", "A1 C3 E3 F3 D9", "a16ab40f44a6"),
        ("medium", "E2 G3 F4 E5 I5 I7 F8", "b98aa3790eeb"),
        ("hard", "F2 D3 I3 G4 I9 J9 E10 I10", "640bbdae7555"),
        ("forest", "A2 A3 B3 F3 E5 G5 G6 C8 F8", "b96ffc30afa0"),
    ],
)
def test_a_number_keeps_its_puzzle(grade, foxes, digest):
    """The digests of the first three grades were computed by release 1.1."""
    assert names(puzzle(20270131, grade).foxes) == foxes
    dealt = [made(number, grade) for number in [*range(1, 41), 20270131, 999_999_999]]
    boards = [(found.numbers, sorted(found.foxes), *sorted(found.trees)) for found in dealt]
    assert sha256(repr(boards).encode()).hexdigest()[:12] == digest


def test_a_forest_puzzle_has_one_solution_and_keeps_its_limits():
    for number in range(1, 101):
        found = made(number, "forest")
        assert (found.size, len(found.trees), len(found.foxes)) == (8, 10, 9)
        assert len(found.numbers) <= 24 and not found.trees & {*found.numbers, *found.foxes}
        assert solutions(found) == [found.foxes]
        solving = Solving(found)
        harder = [step for step in hints(solving) if step.kind is not Kind.ONE_CLUE]
        assert solving.solved and len(harder) >= 3
        for step in harder:
            assert step.kind is Kind.TWO_CLUES and len(frozenset.union(*step.undecided)) <= 8


def test_the_brute_force_search_notices_a_second_solution():
    assert len(solutions(parse("1 F\n. T"))) == 2


def test_a_puzzle_is_still_a_pair_of_numbers_and_foxes():
    numbers, foxes = found = made(1, "forest")
    assert found == (numbers, foxes) == (found[0], found[1]) == Puzzle(numbers=numbers, foxes=foxes)
    assert Puzzle(numbers, foxes).grid == made(1, "easy").grid == CLASSIC
    assert pickle.loads(pickle.dumps(found)).grid == found._replace(numbers={}).grid == found.grid
    with pytest.raises(ValueError, match="at most 10"):
        Puzzle({}, frozenset(), Grid(11))


def test_the_cells_that_a_zero_sees_start_crossed_out_as_far_as_a_tree():
    solving = Solving(parse(SMALL), {(1, 0): True, (2, 0): True})
    assert names(solving.given) == "B1 A2 B2 A3 C3 A4 D4" and not solving.marks
    assert solving.shown == dict.fromkeys(solving.given, False)
    assert names(solving.unmarked((3, 2))) == "D1 C2 D2 C4"


def test_a_number_is_broken_by_too_many_foxes_or_too_little_room():
    solving = Solving(parse(SMALL))
    assert solving.lacking() == {(0, 0): 0, (1, 2): 2, (3, 2): 2, None: 2} and not solving.broken()
    for cell in solving.unmarked((3, 2)):
        solving.mark(cell, False)
    assert solving.broken() == [(1, 2), (3, 2), None]
    assert Solving(parse(SMALL), {(3, 0): True, (3, 1): True, (2, 3): True}).broken() == [
        (3, 2),
        None,
    ]


@pytest.mark.parametrize("keep", [True, False])
def test_a_trial_is_kept_or_discarded_whole_even_after_a_relaunch(keep):
    found = made(1, "forest")
    a, b, c, d = sorted(Solving(found).markable)[:4]
    before, tried = {a: True, b: False, c: False}, {a: True, c: True, d: False}
    solving = Solving(found, before)
    assert not solving.trying and not solving.provisional
    solving.start_trial()
    for cell in (b, c, d):
        solving.mark(cell, tried.get(cell))
        solving.start_trial()
    solving = Solving(found, solving.marks, solving.before_trial)
    assert solving.trying and solving.provisional == {c, d}
    (solving.keep_trial if keep else solving.discard_trial)()
    assert list(solving.marks.items()) == list((tried if keep else before).items())
    assert not solving.trying and not solving.provisional


def test_a_puzzle_is_made_in_many_slices():
    assert sum(1 for _ in making(1, "hard")) >= 40


def test_an_unknown_grade_is_refused():
    with pytest.raises(ValueError, match="easy, medium, hard, forest"):
        puzzle(1, "Hard")


def test_it_is_solved_by_exactly_the_right_foxes():
    found = made(1, "easy")
    solving = Solving(found, dict.fromkeys(found.foxes, True))
    assert solving.solved and solving.hint() is None
    extra = min(solving.markable - found.foxes)
    assert solving.mark(extra, True) and not solving.mark(extra, True)
    assert not solving.solved and solving.lacking()[None] == -1
    assert str(solving.hint().reason) == f"The fox in {cell_name(extra)} is a mistake."
    assert solving.mark(extra, None) and solving.solved


def test_a_crossed_out_fox_is_a_wrong_mark():
    fox = min(made(1, "easy").foxes)
    hint = Solving(made(1, "easy"), {fox: False}).hint()
    assert isinstance(hint, WrongMark)
    assert str(hint.reason) == f"The cross in {cell_name(fox)} is a mistake."


def test_only_cells_of_the_board_without_a_bearing_take_marks():
    solving = Solving(made(1, "easy"))
    assert not solving.mark(min(solving.puzzle.numbers), True) and not solving.marks
    with pytest.raises(ValueError, match="not a cell"):
        solving.mark((10, 0), True)
