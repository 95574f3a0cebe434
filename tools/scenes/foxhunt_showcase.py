"""The hunt that the README and the project page show."""

from collections.abc import Iterator

from common.foxhunt import app as foxhunt
from common.foxhunt.hunt.saved import Hunt
from common.foxhunt.rules import Options
from common.foxhunt.solver import best_move

from ..stage import Stage
from .foxhunt import click_cell

_NUMBER = 25


def scenes(stage: Stage[foxhunt.App]) -> Iterator[str]:
    app, session = stage.app, stage.app.session
    session.own = session.hunt = Hunt(_NUMBER, 5, Options())
    session.set_name("Лиса" if app.language.code == "ru" else "Tally-ho")
    game = session.hunt.game
    while game.left > 2:
        click_cell(stage, best_move(game.view()))
    yield "showcase"  # The third fox is still in the air.
