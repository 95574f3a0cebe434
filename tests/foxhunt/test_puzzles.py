from collections import Counter
from functools import cache
from hashlib import sha256
from random import Random

import pytest

from common.foxhunt.grid import CELLS, cell_name, sight
from common.foxhunt.puzzles import GRADES, Solving, WrongMark, making, puzzle
from common.foxhunt.rules import Options, Reading, View
from common.foxhunt.solver import chances
from common.foxhunt.solver.steps import Kind

FOXES = {"easy": 5, "medium": 7, "hard": 8}
HARDEST = dict(zip(GRADES, Kind, strict=True))
SEEDED = [(number, grade) for grade in GRADES for number in range(1, 9)]
made = cache(puzzle)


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
        ("easy", "A1 C3 E3 F3 D9", "3d8b54f7190c"),
        ("medium", "E2 G3 F4 E5 I5 I7 F8", "93d0f2d89ce7"),
        ("hard", "F2 D3 I3 G4 I9 J9 E10 I10", "7f546e31aa9e"),
    ],
)
def test_a_number_keeps_its_puzzle(grade, foxes, digest):
    assert names(puzzle(20270131, grade).foxes) == foxes
    first = [
        (found.numbers, sorted(found.foxes)) for found in (made(n, grade) for n in range(1, 9))
    ]
    assert sha256(repr(first).encode()).hexdigest()[:12] == digest


def test_a_puzzle_is_made_in_many_slices():
    assert sum(1 for _ in making(1, "hard")) >= 40


def test_an_unknown_grade_is_refused():
    with pytest.raises(ValueError, match="easy, medium, hard"):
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
    assert str(hint.reason) == f"The “no fox” mark in {cell_name(fox)} is a mistake."


def test_only_cells_of_the_board_without_a_bearing_take_marks():
    solving = Solving(made(1, "easy"))
    assert not solving.mark(min(solving.puzzle.numbers), True) and not solving.marks
    with pytest.raises(ValueError, match="not a cell"):
        solving.mark((10, 0), True)
