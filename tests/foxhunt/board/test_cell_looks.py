"""What each cell shows, and the cells that a drag passes."""

from itertools import pairwise
from random import Random

import pytest

from common.foxhunt.board.cell_looks import (
    Accent,
    Pins,
    Ray,
    Sprite,
    Tally,
    faces,
    puzzle_faces,
    with_hint,
    with_pins,
)
from common.foxhunt.board.stroke import Stroke
from common.foxhunt.grid import CELLS
from common.foxhunt.hunt.saved import Mark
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
        ([], {}, "SHORT SHORT MET EXCEEDED"),
        ([(0, 5)], {}, "SHORT MET EXCEEDED EXCEEDED"),
        ([(0, 5)], {"erase_foxes": False}, "SHORT MET EXCEEDED EXCEEDED"),
        ([(0, 5), (5, 0)], {}, "SHORT EXCEEDED EXCEEDED EXCEEDED"),  # a 0 never dims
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


def test_a_puzzle_shows_its_marks_and_a_hint_its_cells():
    marks = {(1, 1): True, (2, 2): False}
    plain = puzzle_faces({(0, 0): 1}, marks, {(0, 0): 0, None: 4})
    shown = with_hint(plain, [(0, 0), None], [(3, 3)], [(1, 1)], [(0, 0), (2, 2), (4, 4)])
    assert shown[0, 0].tally is Tally.MET
    assert [(shown[n, n].sprite, shown[n, n].accent) for n in range(5)] == [
        (None, Accent.LIT),
        (Sprite.FOX, Accent.WRONG),
        (Sprite.CROSS, None),
        (None, Accent.POINTED),
        (Sprite.HINT_CROSS, None),
    ]


def test_a_pin_keeps_its_colour_and_a_fourth_replaces_the_oldest():
    pins = Pins()
    for cell in "abcd":
        pins.toggle(cell)
    assert pins == {"b": 1, "c": 2, "d": 0}
    for cell in "de":
        pins.toggle(cell)
    assert pins == {"b": 1, "c": 2, "e": 0}


def test_pinned_lines_cross_and_a_pin_needs_a_number():
    game = played((0, 0), (4, 2))
    shown = with_pins(faces(game, {}, {}), {(0, 0): 0, (4, 2): 1, (9, 9): 2}, game.options.sight)
    assert shown[2, 2].rays == (Ray(0, 1, 1), Ray(1, -1, 0))
    assert [shown[cell].pin for cell in ((0, 0), (4, 2), (9, 9))] == [0, 1, None]


def test_a_diagonal_drag_that_is_not_quite_true_takes_the_diagonal_alone():
    assert Stroke((0.7, 0.4)).reach((5.4, 5.7)) == [(n, n) for n in range(6)]


def test_a_click_that_slips_over_an_edge_is_no_drag():
    stroke = Stroke((0.95, 0.5))
    assert (stroke.reach((1.15, 0.5)), stroke.origin) == ([], (0, 0))


def test_no_drag_skips_or_repeats_a_cell():
    random = Random(1)
    for _drag in range(500):
        start, end = [(random.uniform(0, 10), random.uniform(0, 10)) for _end in range(2)]
        cells = Stroke(start).reach(end)
        assert len(set(cells)) == len(cells)
        assert all(max(abs(x - u), abs(y - v)) == 1 for (x, y), (u, v) in pairwise(cells))
