"""The screens of the duel."""

from collections.abc import Iterator

from common.foxhunt import app as foxhunt
from common.foxhunt.duel.mode import DuelMode
from common.foxhunt.duel.rules import STRENGTHS, Duel
from common.foxhunt.duel.saved import PERSON
from common.foxhunt.grid import CELLS
from common.foxhunt.solver import best_move
from common.foxhunt.standings_saved import DUELS

from ..stage import Stage
from .foxhunt import click_cell


def scenes(stage: Stage[foxhunt.App]) -> Iterator[str]:
    app = stage.app
    names = ("Лиса", "Пеленг") if app.language.code == "ru" else ("Tally-ho", "Radio 3.5")
    DUELS.change(app.store.records, names[0], 0, lambda _old: (14, 2))
    DUELS.change(app.store.records, names[0], 1, lambda _old: (5, 7))
    stage.choose("&Game", "&Duel")
    mode = app.mode
    assert isinstance(mode, DuelMode)
    yield "duel-new"
    for player, name in enumerate(names):
        mode.set_name(player, name)
    mode.choose_opponent(PERSON)
    duel = mode.match.duel = Duel(2027, wins_before=(2, 1))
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
    mode.choose_opponent(STRENGTHS[-1])
    mode.match.duel = Duel(2027)
    click_cell(stage, min(set(CELLS) - mode.match.duel.game.foxes))
    stage.wait(lambda: any(face.accent for face in app.board.faces.values()))
    yield "duel-computer"
