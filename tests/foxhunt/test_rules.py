import json
from itertools import product
from pathlib import Path
from random import Random

import pytest

from common.foxhunt.grid import CELLS
from common.foxhunt.rules import Game, Options, deal, replayed, rewound
from common.foxhunt.scoring import Bonus, Lifetime

CASES = json.loads((Path(__file__).parents[1] / "cases/foxhunt.json").read_text("utf-8"))
ALL_OPTIONS = [Options(*flags) for flags in product((True, False), repeat=6)]


def sees(a, b, options):
    dx, dy = abs(a[0] - b[0]), abs(a[1] - b[1])
    return a != b and ((options.lines and 0 in (dx, dy)) or (options.diagonals and dx == dy))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_worked_game(case):
    game = Game(foxes=map(tuple, case["foxes"]), options=Options(**case["options"]))
    for step in case["steps"]:
        cell = tuple(step["click"])
        move = game.probe(cell)
        points = {str(int(bonus)): n for bonus, n in move.points.items()} if move else {}
        assert points == step["points_by_bonus"]
        assert game.numbers[cell] == step["shows"]
        assert (game.moves, game.score) == (step["moves"], step["score"])
        assert len(game.shaded) == step["shaded"]
    assert game.won == case["won"]


@pytest.mark.parametrize("seed", range(len(ALL_OPTIONS)))
def test_bearings_match_the_foxes_and_shading_never_covers_one(seed):
    random = Random(seed)
    foxes = set(random.sample(CELLS, random.choice([1, 2, 5, 5, 10, 20, 60, 99])))
    game = Game(foxes, ALL_OPTIONS[seed])
    options = ALL_OPTIONS[seed].in_force()
    hidden, shown, ever_shaded = set(foxes), {}, set()
    while not game.won:
        cell = random.choice(CELLS)
        hidden.discard(cell)
        counted = hidden if options.erase_foxes else foxes
        before = dict(shown)
        for read in [*shown, cell] if options.update_bearings and cell not in shown else [cell]:
            shown[read] = sum(sees(read, fox, options) for fox in counted)
        assert (game.probe(cell) is None) == (shown == before)
        assert game.numbers == shown
        assert not game.shaded & (foxes | shown.keys())
        ever_shaded |= game.shaded
    assert not hidden
    assert game.score == sum(sum(move.points.values()) for move in game.history)
    assert -sum(move.points.get(Bonus.SHADED_CELL, 0) for move in game.history) == len(ever_shaded)


def test_the_first_move_forces_the_options_of_a_game_without_erasing():
    chosen = Options(False, False, False, True, True, True)
    game = Game({(5, 5)}, chosen)
    assert game.options == chosen
    game.probe((0, 0))
    assert game.options == Options(True, True, False, False, False, False)


def test_level_2_needs_updated_bearings():
    game = Game({(0, 5), (7, 3)}, Options(True, True, True, False, False, True))
    game.probe((0, 0))
    game.probe((0, 5))
    assert game.shaded == set()


def test_level_2_leaves_an_old_zero_alone():
    game = Game({(1, 2), (7, 4)}, Options(shade_level1=False, shade_level2=True))
    game.probe((0, 0))
    game.probe((1, 2))
    assert game.numbers[0, 0] == 0
    assert game.shaded == set()


def test_a_shaded_cell_can_be_played_and_is_then_open():
    game = Game({(1, 2)})
    game.probe((0, 0))
    assert (0, 1) in game.shaded
    game.probe((0, 1))
    assert game.moves == 2
    assert (0, 1) not in game.shaded


@pytest.mark.parametrize(
    ("count", "paid"),
    [(9, {3, 5, 6}), (10, {5, 6}), (19, {5, 6}), (20, set())],
)
def test_luck_pays_only_among_few_foxes(count, paid):
    game = Game(CELLS[:count])
    earned = {*game.probe(CELLS[0]).points, *game.probe(CELLS[1]).points}
    assert earned & {3, 5, 6} == paid


def test_revealing_ends_the_game_with_nothing():
    game = Game({(1, 2)})
    game.probe((0, 0))
    game.reveal()
    assert game.probe((1, 2)) is None
    assert (game.moves, game.score, game.won, game.over) == (0, 0, False, True)


def test_revealing_takes_nothing_from_a_won_game():
    game = Game({(4, 4)})
    game.probe((4, 4))
    game.reveal()
    assert (game.moves, game.score) == (1, 965)


@pytest.mark.parametrize(
    ("lifetime", "paid"),
    [
        (None, []),
        (Lifetime(), []),
        (Lifetime(moves=998, foxes=248, games=98), []),
        (Lifetime(moves=1000, foxes=250, games=100), []),
        (Lifetime(moves=1999), [13]),
        (Lifetime(foxes=249), [14]),
        (Lifetime(games=299), [15]),
        (Lifetime(moves=999, foxes=499, games=99), [13, 14, 15]),
    ],
)
def test_lifetime_bonuses_fall_on_round_counts(lifetime, paid):
    game = Game({(4, 4)}, lifetime=lifetime)
    assert [bonus for bonus in game.probe((4, 4)).points if bonus >= 13] == paid
    assert game.score == 965 + 500 * len(paid)


@pytest.mark.parametrize("foxes", [[], CELLS, [(10, 0)], [(0, -1)]])
def test_impossible_foxes_are_refused(foxes):
    with pytest.raises(ValueError, match="1 to 99 foxes"):
        Game(foxes)


def test_a_move_off_the_board_is_refused():
    with pytest.raises(ValueError, match="not a cell"):
        Game({(0, 0)}).probe((10, 3))


def test_the_view_does_not_tell_boards_apart_that_read_the_same():
    a, b = Game({(0, 5)}), Game({(7, 7)})
    a.probe((0, 0))
    b.probe((0, 0))
    assert a.view() == b.view()


def test_a_number_always_means_the_same_board():
    assert sorted(deal(1, 5)) == [(1, 0), (5, 3), (6, 9), (7, 2), (7, 8)]
    assert sorted(deal(20270131, 8)) == [
        (0, 9),
        (1, 0),
        (2, 5),
        (6, 8),
        (6, 9),
        (7, 5),
        (7, 7),
        (8, 7),
    ]
    assert all(len(deal(7, count)) == count for count in range(1, 100))


@pytest.mark.parametrize("seed", range(10))
def test_a_rewound_game_stands_as_it_stood(seed):
    random = Random(seed)
    options = Options(*(random.random() < 0.6 for _ in range(6))).in_force()
    game = Game(random.sample(CELLS, 30), options, Lifetime(moves=990, foxes=248, games=99))
    stood = {}
    for cell in random.choices(CELLS, k=40):
        stood[game.moves] = game.score, dict(game.numbers), set(game.shaded), game.left
        game.probe(cell)
    game.reveal()
    for moves, state in stood.items():
        then = rewound(game, moves)
        assert (then.score, then.numbers, then.shaded, then.left) == state


def test_a_move_that_cannot_be_made_is_not_replayed():
    with pytest.raises(ValueError, match="cannot be played"):
        replayed({(0, 0)}, Options(), [((5, 6), ()), ((5, 6), ())])
