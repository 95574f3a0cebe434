import json
from pathlib import Path
from random import Random

import pytest

from common.lines.rules import Action, Game, Phase
from common.lines.well import Well

from .play import game_with, letters, settle, state

CASES = json.loads((Path(__file__).parents[1] / "cases/lines.json").read_text("utf-8"))
ONE_TARGET = ".......B"


def tower(x, top):
    """A column with no run in it, from row `top` to the floor."""
    return "\n".join("." * x + "RGB"[y % 3] + "." * (7 - x) for y in range(top, 16))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_worked_landing(case):
    (x, y, first), (other_x, _, second) = case["pair_lands"]
    rows = "\n".join(case["before"])
    game = game_with(rows, first + second, x, y, x == other_x, min_run=case["min_run"])
    game.act(Action.DOWN)
    assert settle(game) == case["wave_points"]
    assert game.score == sum(case["wave_points"])
    assert str(game.well) == str(Well.parse("\n".join(case["after"])))


def test_a_new_game_has_its_pair_at_the_top_centre():
    assert list(Game(seed=7).pair.chips) == [(3, 0), (4, 0)]


def test_four_turns_go_round_clockwise():
    game = game_with(ONE_TARGET, y=5)
    seen = []
    for _ in range(4):
        game.act(Action.ROTATE)
        seen.append(letters(game))
    assert seen == [
        {(3, 4): "r", (3, 5): "g"},
        {(3, 5): "g", (4, 5): "r"},
        {(3, 4): "g", (3, 5): "r"},
        {(3, 5): "r", (4, 5): "g"},
    ]


def test_on_the_top_row_a_pair_stands_one_row_lower():
    game = game_with(ONE_TARGET)
    game.act(Action.ROTATE)
    assert letters(game) == {(3, 0): "r", (3, 1): "g"}


def test_at_the_wall_a_pair_lies_down_to_the_left():
    game = game_with(ONE_TARGET, x=7, y=4, standing=True)
    game.act(Action.ROTATE)
    assert letters(game) == {(6, 5): "g", (7, 5): "r"}


@pytest.mark.parametrize("action", [Action.LEFT, Action.RIGHT, Action.ROTATE])
def test_with_no_room_nothing_happens(action):
    game = game_with(tower(6, 3), x=7, y=8, standing=True)
    before = state(game)
    game.act(action)
    assert state(game) == before


@pytest.mark.parametrize(
    ("level", "growth", "ms"), [(1, True, 800), (25, True, 400), (25, False, 800)]
)
def test_steering_never_delays_the_fall(level, growth, ms):
    game = game_with(ONE_TARGET, level=level, speed_growth=growth)
    game.advance(ms - 1)
    game.act(Action.LEFT)
    assert game.pair.y == 0
    game.advance(1)
    assert game.pair.y == 1


def test_a_step_down_by_key_restarts_the_row():
    game = game_with(ONE_TARGET)
    game.advance(700)
    game.act(Action.DOWN)
    game.advance(799)
    assert game.pair.y == 1


def test_the_next_pair_comes_200_ms_after_rest_and_is_the_one_shown():
    game = game_with(ONE_TARGET)
    shown = game.next_pair
    game.act(Action.DROP)
    game.act(Action.DROP)
    game.advance(199)
    assert (game.pair, game.moves, game.next_pair) == (None, 1, shown)
    game.advance(1)
    assert game.pair == shown


def test_burning_the_last_target_deals_the_next_level_and_keeps_the_score():
    game = game_with("g..RR...", "rr", x=5, level=3)
    game.act(Action.DROP)
    settle(game)
    game.advance(200)
    assert (game.level, game.score, game.well.targets, len(game.well.chips)) == (4, 40, 13, 13)


def test_clearing_level_25_is_the_absolute_victory():
    game = game_with(".RR.....", "rr", level=25)
    game.act(Action.DROP)
    game.advance(10_000)
    assert (game.won, game.lost, game.level, game.pair) == (True, False, 25, None)


def test_a_chip_at_the_top_centre_loses():
    game = game_with(tower(4, 1), "rr")
    game.act(Action.DOWN)
    game.advance(10_000)
    assert (game.lost, game.won, game.pair) == (True, False, None)


def test_a_chip_at_the_top_centre_that_burns_does_not_lose():
    game = game_with("...rr...\n" * 2 + "...GB...\n" + "........\n" * 12, "rr", min_run=3)
    game.act(Action.DOWN)
    assert settle(game) == [100]
    assert not game.lost


@pytest.mark.parametrize("seed", range(24))
def test_no_run_rests_and_no_chip_is_lost_or_made(seed):
    random = Random(seed)
    game = Game(level=random.randint(1, 25), min_run=3 + seed % 4, seed=seed)
    while not game.over:
        chips, before = len(game.well.chips), game.moves
        for action in random.choices([Action.LEFT, Action.RIGHT, Action.ROTATE], k=9):
            game.act(action)
        game.act(Action.DROP)
        burnt = sum((points - 40) // 20 + game.min_run for points in settle(game))
        assert len(game.well.chips) == chips + 2 - burnt
        assert game.moves == before + 1
        rows = str(game.well).lower().replace("\n", "|")
        for step in (1, 8, 9, 10):  # along a row, up and down the diagonals, and down a column
            lines = "|".join(rows[start::step] for start in range(step))
            assert not any(colour * game.min_run in lines for colour in "rgb")
        game.advance(200)


@pytest.mark.parametrize("seed", range(12))
def test_one_long_advance_equals_many_short_ones(seed):
    random = Random(seed)
    long, short = (Game(level=2 * seed + 1, min_run=3, seed=seed) for _ in range(2))
    while not long.over:
        action, steps = random.choice(list(Action)), random.choices(range(200), k=12)
        long.act(action)
        short.act(action)
        long.advance(sum(steps))
        for ms in steps:
            short.advance(ms)
        assert state(long) == state(short)


def test_the_pairs_do_not_depend_on_how_the_player_moves():
    def pairs(steer):
        game, seen = Game(seed=5, min_run=3), []
        while len(seen) < 5:
            seen.append(game.pair)
            game.act(steer)
            game.act(Action.DROP)
            while game.phase is not Phase.STEERING:
                game.advance(50)
        return seen

    assert pairs(Action.LEFT) == pairs(Action.RIGHT)


@pytest.mark.parametrize("wrong", [{"level": 0}, {"level": 26}, {"min_run": 2}, {"min_run": 7}])
def test_impossible_games_are_refused(wrong):
    with pytest.raises(ValueError, match=f"not {next(iter(wrong.values()))}"):
        Game(**wrong)


@pytest.mark.parametrize(("speed", "row_ms"), [(1, 800), (2, 400), (4, 200)])
def test_the_speed_divides_the_time_of_a_row(speed, row_ms):
    game = Game(speed=speed).copy()
    game.advance(row_ms - 1)
    assert game.pair.y == 0
    game.advance(1)
    assert game.pair.y == 1


def test_an_unknown_speed_is_refused():
    with pytest.raises(ValueError, match="1, 2 or 4"):
        Game(speed=3)


def test_a_variant_can_hold_its_pairs_and_end_with_its_first_field():
    class Puzzle(Game):
        single_level = True
        pair_falls = False

    game = Puzzle(seed=5, well=Well.parse("RRR....."))
    ahead = game.next_pairs(3)
    game.advance(60_000)
    assert game.pair.y == 0
    twin = game.copy()
    for pair in ahead:
        twin.act(Action.RIGHT)
        twin.act(Action.DROP)
        twin.advance(60_000)
        assert twin.pair == pair
    game.pair = game.pair._replace(first=game.pair.first._replace(colour="r"))
    game.act(Action.DROP)
    game.advance(60_000)
    assert (game.won, game.level, game.moves) == (True, 1, 1)
