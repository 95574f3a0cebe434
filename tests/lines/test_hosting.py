"""How the window passes from one mode to another."""

import pytest

from common.lines.versus.mode import Versus


@pytest.fixture
def in_a_match(open_game):
    stage = open_game("lines")
    stage.choose("&Game", "&Versus")
    stage.tap("Return", "Return")
    stage.app.mode.match.add(0)
    return stage


def test_a_match_waits_while_the_demo_plays(in_a_match):
    stage, match = in_a_match, in_a_match.app.mode
    stage.choose("&Game", "P&ractice and replays", "&Demo")
    assert stage.app.mode is not match
    stage.tap("x")
    assert stage.app.mode is match and not match.running


def test_a_slip_of_two_keys_does_not_end_a_match(in_a_match):
    in_a_match.tap("F2")
    assert "Give up the match?" in in_a_match.words()
    in_a_match.tap("Return")
    assert isinstance(in_a_match.app.mode, Versus) and in_a_match.app.dialog is None


def test_a_second_match_takes_the_place_of_the_first(in_a_match):
    stage = in_a_match
    stage.choose("&Game", "&Versus")
    stage.click_text("&Yes")
    stage.tap("Return")
    assert stage.app.mode.match.wins[0] == 0
    stage.app.leave()
    assert stage.app.mode.is_own_game
