"""The trail's 60 puzzles, and the tool that finds them."""

from hashlib import sha256

import pytest

from common.foxhunt.puzzles import Solving, parse, trail
from common.foxhunt.solver.steps import Kind
from common.foxhunt.trail.chapters import CHAPTER_LENGTH, CHAPTERS
from common.locale.message import Refusal
from tools.find_trail import PLANS, covered, diagram, effort, faults, find, hints, solvable

from ..brute_force import sees, solutions

TRAIL = trail()
SIZES = [{5, 6}, {5, 6}, {6, 7}, {6, 7, 8}, {6, 7, 8}, {8, 9, 10}]
each_chapter = pytest.mark.parametrize("chapter", range(len(CHAPTERS)))


def puzzles_of(chapter):
    return TRAIL[chapter * CHAPTER_LENGTH :][:CHAPTER_LENGTH]


def test_there_are_60_different_puzzles_and_they_keep_their_places():
    """A player's progress is saved by a puzzle's place, so the order must not change."""
    diagrams = [diagram(found) for found in TRAIL]
    assert len(set(diagrams)) == len(TRAIL) == len(CHAPTERS) * CHAPTER_LENGTH == 60
    assert sha256(repr(diagrams).encode()).hexdigest()[:12] == "2c7e1f0e1e8b"


@each_chapter
def test_each_puzzle_has_exactly_one_solution(chapter):
    for found in puzzles_of(chapter):
        assert solutions(found) == [found.foxes]


@each_chapter
def test_each_puzzle_needs_its_chapters_idea_and_no_later_one(chapter):
    for place, found in enumerate(puzzles_of(chapter)):
        assert faults(found, hints(found), PLANS[chapter], lesson=not place) == []
        assert bool(found.trees) == (chapter >= 3) or chapter == 4
        if chapter == 0:
            assert solvable(found, Kind.ONE_CLUE, with_count=False)
        if chapter == 2:
            assert not solvable(found, Kind.ONE_CLUE)
        if chapter == 3:
            bare = found._replace(grid=found.grid._replace(trees=frozenset()))
            assert any(
                sum(sees(bare, at, f) for f in bare.foxes) > n for at, n in bare.numbers.items()
            )
        assert solvable(found, Kind.TWO_CLUES) == (chapter < 4)


@each_chapter
def test_hint_solves_each_puzzle_with_small_comparisons(chapter):
    for found in puzzles_of(chapter):
        solving = Solving(found)
        while step := solving.hint():
            assert step.kind is not Kind.TWO_CLUES or covered(step) <= 8
            solving.follow(step)
        assert solving.solved


@each_chapter
def test_the_effort_and_the_boards_grow_through_a_chapter(chapter):
    efforts = [effort(hints(found)) for found in puzzles_of(chapter)]
    sizes = [found.size for found in puzzles_of(chapter)]
    assert efforts == sorted(efforts) and efforts[-1] >= 1.5 * efforts[0]
    assert sizes == sorted(sizes) and set(sizes) == SIZES[chapter]


def test_the_finder_finds_a_puzzle_that_fits_its_place():
    found = find(chapter=3, place=2, seed=1, tries=600)
    assert faults(found, hints(found), PLANS[2], lesson=False) == []
    assert solutions(found) == [found.foxes]
    assert parse(diagram(found)) == found and parse(diagram(found)).grid == found.grid


@pytest.mark.parametrize("data", [b"", b"\xff", b"1 F\n. ?", b"1 F\n. ."])
def test_a_damaged_file_is_refused_by_name(monkeypatch, data):
    monkeypatch.setattr("common.foxhunt.puzzles.get_data", lambda *_: data)
    with pytest.raises(Refusal, match=r"trail/puzzles\.txt is missing or damaged"):
        trail()


def test_a_board_that_is_not_square_is_refused():
    with pytest.raises(ValueError, match="not square"):
        parse("1 F\n. . .")
