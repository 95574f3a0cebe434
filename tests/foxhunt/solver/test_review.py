import pytest

from common.foxhunt.rules import Game, Options, deal
from common.foxhunt.solver import Chances, best_move, chances, finish
from common.foxhunt.solver.review import Review, ReviewedMove

from ..positions import played


def reviewed(game):
    review = Review(game)
    finish(review.work())
    return review


def solved(foxes, options=Options()):
    game = Game(foxes, options)
    while not game.won:
        game.probe(best_move(game.view()))
    return game


def test_each_move_is_judged_by_what_was_known_before_it():
    # A1 sees the fox, so it is in one of 27 cells, and C2 is not among them. C2 does not see it,
    # and 7 of the 27 are in its sight.
    moves = [(0, 0), (2, 1), (9, 9)]
    steps = reviewed(played({(9, 9)}, moves)).steps
    assert [(s.cell, s.caught, s.chance, s.best_chance, s.wasted) for s in steps] == [
        ((0, 0), False, 1 / 100, 1 / 100, False),
        ((2, 1), False, 0.0, 1 / 27, True),
        ((9, 9), True, 1 / 20, 1 / 20, False),
    ]
    for index, step in enumerate(steps):
        view = played({(9, 9)}, moves[:index]).view()
        assert (step.chances, step.best) == (chances(view), best_move(view))


@pytest.mark.parametrize(
    ("chance", "best", "caught", "mistake"),
    [
        (0.04, 0.08, False, False),
        (0.0, 0.01, False, True),
        (0.20, 0.34, False, False),
        (0.20, 0.35, False, True),
        (0.204, 0.346, False, True),  # The player reads 20% and 35%.
        (0.01, 1.0, True, False),
    ],
)
def test_what_counts_as_a_mistake(chance, best, caught, mistake):
    move = ReviewedMove((0, 0), caught, Chances(True, {(0, 0): chance, (1, 1): best}), (1, 1))
    assert move.mistake == mistake


def test_reading_a_stale_number_again_is_a_wasted_move():
    moves = [(0, 0), (0, 5), (0, 0), (7, 3)]
    step = reviewed(played({(0, 5), (7, 3)}, moves, Options(update_bearings=False))).steps[2]
    assert (step.cell, step.caught, step.chance, step.wasted) == ((0, 0), False, 0.0, True)


@pytest.mark.parametrize(
    "options", [Options(), Options(diagonals=False), Options(lines=False, erase_foxes=False)]
)
def test_par_is_the_solvers_own_game_with_the_same_options(options):
    foxes = deal(1, 5)
    assert reviewed(played(foxes, foxes, options)).par == solved(foxes, options).moves


def test_the_solvers_own_game_has_only_best_moves():
    review = reviewed(solved(deal(2, 5)))
    assert review.par == len(review.steps)
    assert all(step.cell == step.best and not step.wasted for step in review.steps)


@pytest.mark.parametrize("moves", [[], [(0, 0), (4, 4)]])
def test_a_revealed_game_is_reviewed_as_far_as_it_went_and_left_as_it_was(moves):
    game = played(deal(1, 5), moves)
    game.reveal()
    view = game.view()
    review = reviewed(game)
    assert [step.cell for step in review.steps] == moves
    assert review.par == solved(game.foxes).moves
    assert (game.view(), game.moves, game.revealed) == (view, 0, True)


def test_steps_come_one_by_one_and_par_comes_last():
    review = Review(played(deal(1, 3), deal(1, 3)))
    seen = {(len(review.steps), review.par) for _ in review.work()}
    assert seen == {(0, None), (1, None), (2, None), (3, None)}
    assert review.par >= 3


def test_work_that_was_dropped_can_be_taken_up_again():
    game = played(deal(1, 3), deal(1, 3))
    review = Review(game)
    next(None for _ in review.work() if len(review.steps) == 2)
    finish(review.work())
    assert (review.steps, review.par) == (reviewed(game).steps, reviewed(game).par)


def test_a_game_that_goes_on_cannot_be_reviewed():
    with pytest.raises(ValueError, match="ended"):
        Review(Game(deal(1, 5)))
