"""The screens of the duel."""

from collections.abc import Iterator

from common.foxhunt import app as foxhunt
from common.foxhunt.duel.mode import DuelMode
from common.foxhunt.duel.rules import STRENGTHS
from common.foxhunt.duel.saved import HUMAN
from common.foxhunt.grid import CELLS
from common.foxhunt.keys import Tab
from common.foxhunt.parts_saved import DUELS_WITH_COMPUTER, DUELS_WITH_PEOPLE
from common.foxhunt.settings import OPPONENT, SECOND_PLAYER
from common.foxhunt.solver import best_move
from common.players.table import WinsAndLosses

from ..stage import Stage
from .foxhunt import click_cell, click_tab
from .foxhunt_today import put


def scenes(stage: Stage[foxhunt.App]) -> Iterator[str]:
    app = stage.app
    names = ("Лиса", "Пеленг") if app.language.code == "ru" else ("Tally-ho", "Radio 3.5")
    first, second = map(app.players.add, names)
    app.choose_player(first)
    put(DUELS_WITH_COMPUTER, first, 1, WinsAndLosses(14, 2))
    put(DUELS_WITH_COMPUTER, first, 2, WinsAndLosses(5, 7))
    first.change(*(DUELS_WITH_PEOPLE.game(second, won) for won in (True, True, False)))

    def start(opponent: int, number: int) -> DuelMode:
        app.settings[OPPONENT], app.settings[SECOND_PLAYER] = opponent, second.name
        app.open_duel(number)
        assert isinstance(app.mode, DuelMode)
        return app.mode

    click_tab(stage, Tab.DUEL)
    yield "duel-new"
    duel = start(HUMAN, 2027).duel
    while max(duel.catches) < 3:
        click_cell(stage, best_move(duel.game.view()))
    stage.tap("Shift_L")
    yield "duel-playing"
    stage.tap("F2")
    yield "duel-give-up"
    stage.tap("Escape")
    while duel.winner is None:
        click_cell(stage, best_move(duel.game.view()))
    stage.tap("Shift_L")
    yield "duel-won"
    duel = start(STRENGTHS[-1], 2028).duel
    click_cell(stage, min(set(CELLS) - duel.game.foxes))
    stage.wait(lambda: any(face.accent for face in app.board.faces.values()))
    yield "duel-computer"
