"""Hint's proofs and Radar's longer count in the real window, with the real child process."""

import pytest

from common.foxhunt.board.cell_looks import Accent
from common.foxhunt.grid import CELLS
from common.foxhunt.solver import best_move, chances, finish, percent
from common.foxhunt.solver.proofs import proving
from tools.scenes.foxhunt import click_cell


@pytest.fixture
def stage(open_game):
    """Radar has just shown an estimate, and counts on."""
    stage = open_game("foxhunt", "[foxhunt]\nfoxes = 12", game=1)
    for cell in CELLS[3::9]:
        stage.app.session.probe(cell)
    stage.tap("F4")
    stage.wait(lambda: headline(stage) == "Estimated; counting…")
    return stage


def headline(stage):
    return stage.app.screen.strip.headline["text"]


def child_of(stage):
    count = stage.app.classic.assistant.count
    stage.wait(lambda: count.child.process)
    return count.child.process


def test_the_longer_count_replaces_the_estimate_and_leaves_nothing(stage):
    child = child_of(stage)
    stage.wait(lambda: headline(stage) == "Exact chances")
    exact = chances(stage.app.session.hunt.game.view(), thorough=True).by_cell
    shown = {cell: stage.app.board.faces[cell].percent for cell in exact}
    assert shown == {cell: percent(chance) for cell, chance in exact.items()}
    stage.wait(lambda: stage.timers() == 0)
    assert child.returncode is not None


@pytest.mark.parametrize("how", ["move", "F4", "F2", "quit"])
def test_a_count_that_is_no_longer_wanted_is_killed(stage, how):
    child, count = child_of(stage), stage.app.classic.assistant.count
    if how == "move":
        click_cell(stage, (0, 0))
    elif how == "quit":
        stage.app.close()
    else:
        stage.tap(how)
    child.wait(10)
    assert count.exact is None


def test_a_count_that_dies_leaves_the_estimate(stage):
    child_of(stage).kill()
    stage.wait(lambda: headline(stage) == "Estimated chances" and stage.timers() == 0)


def test_hint_lights_the_numbers_that_prove_a_fox(open_game):
    stage = open_game("foxhunt", game=7)
    game = stage.app.session.hunt.game
    while not (proof := finish(proving(game.view()))):
        click_cell(stage, best_move(game.view()))
    stage.tap("F3")
    stage.wait(lambda: stage.app.screen.status.text == str(proof.reason))
    board = stage.app.board
    assert {cell for cell, f in board.faces.items() if f.accent is Accent.LIT} == proof.numbers
    assert proof.numbers and tuple(board.coords("best")) == board.box(proof.cell, 1)
    assert proof.cell in game.hidden
