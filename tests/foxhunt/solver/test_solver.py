from random import Random

import pytest

from common.foxhunt.grid import CELLS, cell_name
from common.foxhunt.rules import Game, Options, deal
from common.foxhunt.solver import Chances, advice, best_move, chances, percent, thinking

from ..positions import ALL_OPTIONS, aimless, plain_chances, played

STALE = Options(update_bearings=False)
UNERASED = Options(erase_foxes=False)
BLIND = Options(lines=False, diagonals=False)


def too_hard_to_count():
    return played(deal(1, 30), CELLS[3::7])


def reason(game):
    return str(advice(game.view(), chances(game.view())).reason)


@pytest.mark.parametrize("seed", range(len(ALL_OPTIONS)))
def test_chances_equal_a_plain_count_under_every_set_of_options(seed):
    random = Random(seed)
    cells = random.sample(CELLS, 9)
    misses, caught, hidden = cells[:4], cells[4:7], cells[7:]
    # The second round reads again whatever the catches have left stale.
    moves = random.sample(misses + caught, 7) + misses[:2]
    game = played(caught + hidden, moves, ALL_OPTIONS[seed])
    assert chances(game.view()) == (True, plain_chances(game))


@pytest.mark.parametrize("options", [Options(), STALE, UNERASED, Options(lines=False), BLIND])
def test_chances_equal_a_plain_count_on_a_crowded_board(options):
    cells = Random(1).sample(CELLS, 5)
    game = played(set(CELLS) - set(cells[:3]), cells[2:], options)
    assert chances(game.view()) == (True, plain_chances(game))


@pytest.mark.parametrize("foxes", [1, 5, 50, 99])
def test_before_the_first_move_all_cells_are_alike(foxes):
    assert chances(Game(deal(1, foxes)).view()) == (True, dict.fromkeys(CELLS, foxes / 100))


@pytest.mark.parametrize("seed", range(40))
def test_any_position_gets_chances_that_agree_with_the_board(seed):
    random = Random(seed)
    options = random.choice([Options(), STALE, UNERASED, *random.sample(ALL_OPTIONS, 1)])
    game = aimless(seed, random.randint(1, 99), random.randint(0, 60), options)
    exact, by_cell = chances(game.view())
    assert by_cell.keys() == set(CELLS) - game.numbers.keys()
    assert all(0 < by_cell[cell] <= 1 for cell in game.hidden)
    assert all(0 <= by_cell[cell] < 1 for cell in by_cell.keys() - game.hidden)
    assert sum(by_cell.values()) == pytest.approx(game.left, rel=1e-9 if exact else 0.05)


def test_an_estimate_reads_0_just_where_a_bearing_proves_it():
    corner = (0, 0)
    cleared = Options().sight(corner)
    foxes = Random(1).sample([cell for cell in CELLS[1:] if cell not in cleared], 30)
    game = played(foxes, [corner, *CELLS[3::7]])
    exact, by_cell = chances(game.view())
    assert not exact
    assert {cell for cell in by_cell if not 0 < by_cell[cell] < 1} == cleared & by_cell.keys()
    assert not any(by_cell.get(cell) for cell in cleared)


def test_games_that_look_the_same_get_the_same_answer():
    # The two layouts have as many foxes on every row and column.
    others = {cell for cell in deal(2, 30) if min(cell) > 1}
    moves = [cell for cell in CELLS[::3] if max(cell) > 1]
    one, two = (
        played(others | pair, moves, Options(diagonals=False))
        for pair in ({(0, 0), (1, 1)}, {(0, 1), (1, 0)})
    )
    assert one.hidden != two.hidden
    assert chances(one.view()) == chances(two.view())
    assert best_move(one.view()) == best_move(two.view())


@pytest.mark.parametrize(("foxes", "exact"), [(8, True), (30, False)])
@pytest.mark.parametrize("options", [Options(shade_level2=True), STALE, UNERASED])
def test_the_same_information_gets_the_same_answer_however_it_came(foxes, exact, options):
    moves = [*CELLS[3::7], *sorted(deal(1, foxes))[:2]]
    one = played(deal(1, foxes), moves).view()
    other = played(deal(1, foxes), moves[::-1] + moves, options).view()
    assert chances(one).exact == exact
    assert chances(one) == chances(other)
    assert best_move(one) == best_move(other)


def test_an_estimate_is_the_same_to_the_last_bit_on_every_system():
    assert chances(too_hard_to_count().view()).by_cell[0, 0] == 0.3236757553315225


def test_thinking_can_be_interleaved_and_ends_with_the_chances():
    views = [too_hard_to_count().view(), played(deal(1, 8), CELLS[3::11]).view()]
    work, results, slices = dict(enumerate(map(thinking, views))), {}, 0
    while work:
        for index in list(work):
            slices += 1
            try:
                next(work[index])
            except StopIteration as done:
                results[index] = done.value
                del work[index]
    assert slices > 100
    assert results == dict(enumerate(map(chances, views)))


@pytest.mark.parametrize("options", [Options(), STALE, UNERASED, Options(lines=False), BLIND])
def test_the_solver_wins_by_always_playing_a_likeliest_cell(options):
    game = Game(deal(3, 6), options)
    while not game.won:
        by_cell = chances(game.view()).by_cell
        cell = best_move(game.view())
        assert by_cell[cell] == max(by_cell.values())
        assert game.probe(cell)


def test_a_won_game_has_no_chances_and_no_best_move():
    view = played({(0, 0)}, [(0, 0)]).view()
    assert chances(view) == (True, dict.fromkeys(CELLS[1:], 0.0))
    with pytest.raises(ValueError, match="won"):
        best_move(view)


def test_advice_names_a_certain_fox():
    game = played({(2, 6)}, [(2, 0), (0, 6), (2, 9), (9, 6)])
    assert reason(game) == "There is certainly a fox in C7."


def test_advice_names_the_one_likeliest_cell():
    by_cell = dict.fromkeys(CELLS, 0.04) | {(9, 0): 0.372}
    cell, why = advice(Game(deal(1, 5)).view(), Chances(True, by_cell))
    assert (cell, str(why)) == ((9, 0), "J1 is the likeliest cell to hold a fox: 37%.")


def test_advice_among_equals_takes_the_cell_that_sees_the_most():
    assert reason(Game(deal(1, 5))) == (
        "No cell has a better chance than E5 (5%), and its number will tell you the most."
    )


def test_advice_claims_no_advantage_where_there_is_none():
    assert reason(Game(deal(1, 5), BLIND)) == "No cell is likelier to hold a fox than A1: 5%."


def test_advice_from_an_estimate_says_about():
    game = too_hard_to_count()
    assert cell_name(best_move(game.view())) in reason(game)
    assert f"about {percent(max(chances(game.view()).by_cell.values()))}%" in reason(game)


def test_only_what_is_proven_reads_0_or_100_percent():
    assert list(map(percent, [0.0, 1e-9, 0.256, 1 - 1e-9, 1.0])) == [0, 1, 26, 99, 100]


def test_a_thorough_count_is_exact_where_the_first_answer_is_an_estimate():
    game = played(deal(1, 12), CELLS[3::9])
    first, longer = chances(game.view()), chances(game.view(), thorough=True)
    assert longer.exact and not first.exact
    assert sum(longer.by_cell.values()) == pytest.approx(game.left, rel=1e-9)
    assert all(longer.by_cell[cell] > 0 for cell in game.hidden)


def test_a_count_that_stores_few_steps_to_save_memory_gives_the_same_chances(monkeypatch):
    views = [played(deal(number, 9), CELLS[number::13]).view() for number in range(1, 7)]
    expected = [chances(view) for view in views]
    monkeypatch.setattr("common.foxhunt.solver.exact_count._STORE_ALL_UP_TO", 0)
    assert [chances(view) for view in views] == expected
    assert any(exact for exact, _ in expected)
