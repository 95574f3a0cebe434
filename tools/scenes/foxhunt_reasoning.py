"""The tools for reasoning in a hunt, a proof, and a review with mistakes in it."""

from collections.abc import Iterator

from common.foxhunt import app as foxhunt
from common.foxhunt.solver import best_move, finish
from common.foxhunt.solver.proofs import proving

from ..stage import Stage
from .foxhunt import click_cell, drag, wait_for_card


def scenes(stage: Stage[foxhunt.App]) -> Iterator[str]:
    app = stage.app
    app.session.choose(7, 8)
    game = app.session.hunt.game
    for cell in ((4, 4), (2, 6), (7, 3)):
        click_cell(stage, cell)
        click_cell(stage, cell, button=3)
    drag(stage, (0, 9), (5, 9))
    yield "tools"
    stage.tap("Control-z", "Escape")
    while not finish(proving(game.view())):
        click_cell(stage, best_move(game.view()))
    stage.tap("F3")
    stage.wait(lambda: app.classic.assistant.hint)
    yield "proof"
    stage.tap("F3")
    yield "proof-explained"
    for cell in (min(game.shaded), max(game.shaded), *sorted(game.hidden)):
        click_cell(stage, cell)
    wait_for_card(stage)
    yield "practice-won"
    stage.tap("F9")
    wait_for_card(stage)
    yield "summary"
    stage.tap("Down")
    yield "mistake"
