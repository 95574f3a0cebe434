"""What each cell shows, and the cells that a drag passes."""

from itertools import pairwise
from random import Random

import pytest

from common.foxhunt.assistant.argument_view import Selection
from common.foxhunt.board.cell_looks import TREES, Sprite, Tally, faces, puzzle_faces
from common.foxhunt.board.stroke import Stroke
from common.foxhunt.grid import CELLS, Grid
from common.foxhunt.hunt.saved import Mark
from common.foxhunt.puzzles import Puzzle, Solving
from common.foxhunt.rules import Game, Options

FOXES = {(0, 5), (5, 0), (8, 7)}


def played(*cells, **options):
    game = Game(FOXES, Options(**options))
    for cell in cells:
        game.probe(cell)
    return game


def flags(count):
    return {(n + 1, n + 1): Mark.MAYBE for n in range(count)} | {(0, 9): Mark.NO_FOX}


@pytest.mark.parametrize(
    ("moves", "options", "tallies"),
    [
        ([], {}, "SHORT SHORT MET BROKEN"),
        ([(0, 5)], {}, "SHORT MET BROKEN BROKEN"),
        ([(0, 5)], {"erase_foxes": False}, "SHORT MET BROKEN BROKEN"),
        ([(0, 5), (5, 0)], {}, "SHORT BROKEN BROKEN BROKEN"),
        ([], {"update_bearings": False}, "SHORT SHORT SHORT SHORT"),
    ],
)
def test_a_number_answers_to_flags_unless_it_can_go_stale(moves, options, tallies):
    game = played((0, 0), *moves, **options)
    assert [faces(game, flags(n), {})[0, 0].tally.name for n in range(4)] == tallies.split()


def test_every_fox_is_shown_again_after_a_win():
    assert faces(played((0, 5)), {}, {})[0, 5].sprite is Sprite.PAW
    shown = faces(played(*FOXES), {}, {})
    assert {cell for cell in CELLS if shown[cell].sprite is Sprite.FOX} == FOXES


def test_a_duels_catches_belong_to_their_players():
    shown = faces(played((0, 5), (5, 0)), {}, {}, caught_by={(0, 5): 0, (5, 0): 1})
    assert [shown[cell].player for cell in ((0, 5), (5, 0), (0, 0))] == [0, 1, None]


def test_a_0_dims_only_when_every_cell_that_it_sees_is_decided():
    game, seen = played((1, 2), shade_level1=False), sorted(Options().sight((1, 2)))
    crossed = (dict.fromkeys(cells, Mark.NO_FOX) for cells in (seen[1:], seen))
    assert [faces(game, marks, {})[1, 2].tally for marks in crossed] == [Tally.SHORT, Tally.MET]


@pytest.fixture
def solving():
    """The 1 sees four cells, and the 0 sees the bottom row and the right column."""
    grid = Grid(5, frozenset({(1, 1), (3, 0), (0, 3), (3, 3)}))
    return Solving(Puzzle({(0, 0): 1, (4, 4): 0}, frozenset({(1, 0)}), grid))


@pytest.mark.parametrize(
    ("marks", "needs", "tally"),
    [
        ("....", 1, Tally.SHORT),
        ("F...", 0, Tally.MET),
        ("Fxxx", None, Tally.MET),
        ("FF..", -1, Tally.BROKEN),
        ("xxxx", 1, Tally.BROKEN),
    ],
)
def test_a_puzzles_number_shows_what_it_still_needs(solving, marks, needs, tally):
    for cell, mark in zip([(1, 0), (2, 0), (0, 1), (0, 2)], marks, strict=True):
        solving.mark(cell, {"F": True, "x": False}.get(mark))
    face = puzzle_faces(solving)[0, 0]
    assert (face.needs, face.tally) == (needs, tally)


def test_a_puzzle_shows_its_trees_a_used_0_and_a_trial(solving):
    solving.mark((2, 2), False)
    solving.start_trial()
    solving.mark((1, 0), True)
    shown = puzzle_faces(solving)
    assert {cell for cell in shown if shown[cell].sprite in TREES} == solving.puzzle.trees
    assert (len(shown), shown[4, 4].tally, shown[4, 0].sprite) == (
        25,
        Tally.MET,
        Sprite.FAINT_CROSS,
    )
    assert {cell for cell in shown if shown[cell].trial} == {(1, 0)}


def test_a_selected_number_keeps_its_colour_and_a_third_replaces_the_older():
    selection = Selection()
    for cell in "abc":
        selection.toggle(cell)
    assert selection == {"b": 1, "c": 0}
    for cell in "bd":
        selection.toggle(cell)
    assert selection == {"c": 0, "d": 1}


def test_a_selection_colours_only_undecided_cells():
    game, marks = played((0, 0), (5, 2)), {(3, 3): Mark.NO_FOX, (3, 0): Mark.MAYBE}
    shown = Selection({(0, 0): 0, (5, 2): 1}).drawn_on(faces(game, marks, {}), game.options.sight)
    cells = (1, 1), (6, 2), (2, 2), (3, 3), (3, 0), (9, 1)
    assert [shown[cell].colours for cell in cells] == [(0,), (1,), (0, 1), (), (), ()]


def test_a_diagonal_drag_that_is_not_quite_true_takes_the_diagonal_alone():
    assert Stroke((0.7, 0.4), 10).reach((5.4, 5.7)) == [(n, n) for n in range(6)]


def test_a_click_that_slips_over_an_edge_is_no_drag():
    stroke = Stroke((0.95, 0.5), 10)
    assert (stroke.reach((1.15, 0.5)), stroke.origin) == ([], (0, 0))


def test_no_drag_skips_or_repeats_a_cell():
    random = Random(1)
    for _drag in range(500):
        start, end = [(random.uniform(0, 10), random.uniform(0, 10)) for _end in range(2)]
        cells = Stroke(start, 10).reach(end)
        assert len(set(cells)) == len(cells)
        assert all(max(abs(x - u), abs(y - v)) == 1 for (x, y), (u, v) in pairwise(cells))
