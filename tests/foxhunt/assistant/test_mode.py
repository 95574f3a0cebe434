"""When Radar and Hint ask the solver, and how long its answer stays."""

import pytest

from common.foxhunt.assistant.mode import Assistant
from common.foxhunt.rules import Game
from common.foxhunt.solver import best_move, finish
from common.ui.timer import Timer


@pytest.fixture
def game():
    return Game({(0, 0), (3, 4)})


@pytest.fixture
def work():
    return []


@pytest.fixture
def assistant(work, root):
    return Assistant(
        work.append, answered=lambda: None, new_timer=lambda action: Timer(root, action)
    )


def test_nothing_is_worked_out_until_it_is_asked_for(assistant, game, work):
    assistant.follow(game)
    assert (work, assistant.percents, assistant.hint, assistant.note) == ([], {}, None, None)


def test_a_hint_lasts_for_one_position(assistant, game, work):
    assistant.hinting = True
    assistant.follow(game)
    finish(work.pop())
    assert (assistant.hint[0], assistant.percents) == (best_move(game.view()), {})
    game.probe((5, 5))
    assistant.follow(game)
    assert (assistant.hint, work) == (None, [])


def test_radar_and_hint_share_one_answer(assistant, game, work):
    assistant.radar = True
    assistant.follow(game)
    finish(work.pop())
    assistant.hinting = True
    assistant.follow(game)
    assert assistant.hint and assistant.percents[9, 9] == 2 and not work


def test_an_answer_that_comes_after_the_next_move_is_not_shown(assistant, game, work):
    assistant.radar = True
    assistant.follow(game)
    game.probe((5, 5))
    assistant.follow(game)
    late, current = work
    finish(late)
    assert assistant.percents == {}
    finish(current)
    assert len(assistant.percents) == 99


def test_the_games_end_switches_radar_off(assistant, game, work):
    assistant.radar = True
    game.reveal()
    assistant.follow(game)
    assert (assistant.radar, work) == (False, [])
