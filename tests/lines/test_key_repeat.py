import pytest

from common.lines.key_repeat import Keys
from common.lines.rules import Action

from .play import game_with


@pytest.fixture
def keys():
    return Keys(game_with("B.......", x=1))


def test_the_shortest_tap_counts_once(keys):
    keys.press(Action.RIGHT)
    keys.release(Action.RIGHT)
    keys.advance(500)
    assert keys.game.pair.x == 2


def test_a_held_key_repeats_after_170_ms_and_then_every_60(keys):
    keys.press(Action.RIGHT)
    places = []
    for ms in (169, 1, 59, 1, 60):
        keys.advance(ms)
        places.append(keys.game.pair.x)
    assert places == [2, 3, 3, 4, 5]


def test_the_last_direction_wins_and_gives_way_when_released(keys):
    keys.press(Action.LEFT)
    keys.press(Action.RIGHT)
    keys.advance(230)
    assert keys.game.pair.x == 3
    keys.release(Action.RIGHT)
    keys.advance(120)
    assert keys.game.pair.x == 1


def test_releasing_the_older_direction_changes_nothing(keys):
    keys.press(Action.LEFT)
    keys.press(Action.RIGHT)
    keys.release(Action.LEFT)
    keys.advance(169)
    assert keys.game.pair.x == 1


def test_up_turns_once_and_leaves_a_held_direction_repeating(keys):
    keys.press(Action.RIGHT)
    keys.press(Action.ROTATE)
    keys.advance(290)
    assert (keys.game.pair.x, keys.game.pair.standing) == (5, True)


def test_held_down_takes_33_ms_a_row_and_stops_with_its_pair(keys):
    keys.press(Action.DOWN)
    keys.advance(33 * 4)
    assert keys.game.pair.y == 5
    keys.advance(33 * 11 + 200 + 700)
    assert (keys.game.moves, keys.game.pair.y) == (1, 0)


def test_releasing_all_leaves_no_key_stuck(keys):
    keys.press(Action.RIGHT)
    keys.press(Action.DOWN)
    keys.release_all()
    keys.advance(700)
    assert (keys.game.pair.x, keys.game.pair.y) == (2, 1)


def test_the_delay_and_the_period_can_be_chosen():
    keys = Keys(game_with("B.......", x=1), delay_ms=100, period_ms=20)
    keys.press(Action.RIGHT)
    places = []
    for ms in (99, 1, 19, 1):
        keys.advance(ms)
        places.append(keys.game.pair.x)
    assert places == [2, 3, 3, 4]
    with pytest.raises(ValueError, match="at least 1 ms"):
        Keys(keys.game, period_ms=0)


def tap_before_the_next_pair(ms, *actions):
    keys = Keys(game_with("Brrr....", pair="rg", x=4))
    keys.press(Action.DROP)
    keys.advance(280 + 200 - ms)  # the wave, and then the rest
    for action in actions:
        keys.press(action)
        keys.release(action)
    return keys


@pytest.mark.parametrize(("ms", "place"), [(1, (1, True)), (200, (1, True)), (201, (3, False))])
@pytest.mark.parametrize("turn", [Action.ROTATE, Action.ROTATE_BACK])
def test_taps_in_the_last_200_ms_apply_to_the_next_pair(ms, place, turn):
    keys = tap_before_the_next_pair(ms, Action.LEFT, turn, Action.LEFT)
    keys.advance(ms)
    assert (keys.game.pair.x, keys.game.pair.standing) == place


def test_an_early_drop_or_step_down_is_not_kept():
    keys = tap_before_the_next_pair(50, Action.DROP, Action.DOWN)
    keys.advance(100)
    assert (keys.game.moves, keys.game.pair.y) == (1, 0)


def test_releasing_all_forgets_early_taps():
    keys = tap_before_the_next_pair(50, Action.LEFT)
    keys.release_all()
    keys.advance(100)
    assert keys.game.pair.x == 3


def test_a_key_taken_back_repeats_without_acting_at_once(keys):
    for action in (Action.RIGHT, Action.DOWN):
        keys.press(action)
        keys.release(action)
        keys.hold(action)
    assert keys.game.pair[2:4] == (2, 1)
    keys.advance(60)
    assert keys.game.pair[2:4] == (3, 2)
    keys.press(Action.DROP)
    keys.hold(Action.DOWN)
    keys.advance(600)
    assert keys.game.pair.y == 0
