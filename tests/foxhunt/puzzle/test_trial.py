"""Try, in the real window."""

import pytest

from tools.scenes.foxhunt import click_cell
from tools.scenes.foxhunt_puzzle import deal

from .. import window as w


@pytest.fixture
def stage(open_game):
    return open_game("foxhunt", ini=w.ANNA)


def marked_in_a_trial(stage):
    """Place a fox. Then in a trial remove it, and make two other marks. Returns the three cells."""
    cells = sorted(deal(stage, 1999, "forest").solving.markable)[:3]
    click_cell(stage, cells[0])
    w.press(stage, "Tr&y")
    click_cell(stage, cells[0])
    click_cell(stage, cells[1])
    click_cell(stage, cells[2], button=3)
    assert w.shown(stage, trial=True) == set(cells[1:])
    return cells


def test_a_trial_is_discarded_or_kept_and_undo_retraces_every_step(stage):
    old, new, _crossed = marked_in_a_trial(stage)
    during = dict(stage.app.board.faces)
    w.press(stage, "Di&scard trial")
    assert w.placed(stage) == {old} and not w.shown(stage, trial=True)
    before = dict(stage.app.board.faces)
    stage.tap("Control-z")
    assert stage.app.board.faces == during
    stage.tap("k")
    assert w.placed(stage) == {new} and not w.shown(stage, trial=True)
    stage.tap(*["Control-z"] * 5)
    assert stage.app.board.faces == before and w.button(stage, "Tr&y")
    stage.tap(*["Control-y"] * 4)
    assert stage.app.board.faces == during


def test_a_trial_is_saved_with_its_puzzle(stage, open_game):
    old, *provisional = marked_in_a_trial(stage)
    stage.quit()
    later = open_game("foxhunt")
    w.ready(later)
    assert w.shown(later, trial=True) == set(provisional)
    later.tap("d")
    assert w.placed(later) == {old}


def test_a_puzzle_can_be_solved_in_a_trial(stage):
    foxes = deal(stage, 1999, "forest").solving.puzzle.foxes
    stage.tap("t")
    assert "Solved in" in w.solve(stage) and w.shown(stage, caught=True) == foxes
    assert str(w.panel(stage).grades.figures[-1][0]["text"]) == "1"


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_buttons_never_change_the_size_of_the_window(open_game, language):
    stage = open_game("foxhunt", ini=w.ANNA, lang=language)
    width = stage.app.screen.winfo_reqwidth()
    deal(stage, 1999, "forest")
    for key in ("k", "t"):
        stage.tap(key)
        assert stage.app.screen.winfo_reqwidth() == width
