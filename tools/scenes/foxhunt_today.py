"""Fox Hunt's calendar, the day's games and a challenge."""

from collections.abc import Iterator
from datetime import date
from unittest.mock import patch

from common.foxhunt import app as foxhunt
from common.foxhunt.daily import results_saved as ledger
from common.foxhunt.daily.codes import HuntChallenge
from common.foxhunt.daily.result_view import message
from common.foxhunt.daily.results_saved import GAVE_UP, Day, Outcome
from common.foxhunt.daily.saved import number_of
from common.foxhunt.hunt.mode import HuntMode
from common.foxhunt.puzzle.mode import PuzzleMode
from common.foxhunt.rules import Options
from common.settings import PLAYER

from ..stage import Stage
from .foxhunt import click_cell

_TODAY = number_of(date(2027, 1, 21))


def scenes(stage: Stage[foxhunt.App]) -> Iterator[str]:
    app = stage.app
    app.settings[PLAYER] = name = "Охотник"
    _fill_month(stage, name)
    with patch("common.storage.ranking.today", return_value=_TODAY):
        stage.choose("&Game", "&Today…")
        yield "today-calendar"
        stage.tap("Escape")
        rival = HuntChallenge(_TODAY, 8, Options(), 23, 4210, daily=True)
        stage.root.clipboard_clear()
        stage.root.clipboard_append(message(app.language, rival))
        stage.choose("&Game", "&Numbered game…")
        stage.click_text("&Paste")
        yield "today-challenge"
        stage.click_text("Play")
        yield "today-hunt"
        hunt = app.mode
        assert isinstance(hunt, HuntMode)
        for fox in sorted(hunt.keeper.hunt.game.foxes):
            click_cell(stage, fox)
        stage.wait(lambda: hunt.win.is_open and hunt.win.par)
        yield "today-won"
        stage.choose("&Game", "&Today…")
        stage.click_text("Solve the pu&zzle")
        puzzle = app.mode
        assert isinstance(puzzle, PuzzleMode)
        stage.wait(lambda: puzzle.ready)
        for fox in sorted(puzzle.solving.puzzle.foxes):
            click_cell(stage, fox)
        stage.wait(lambda: not app.board.springing)
        yield "today-solved"


def _fill_month(stage: Stage[foxhunt.App], name: str) -> None:
    """Every kind of day that the calendar can show."""
    records, days = stage.app.store.records, {}
    for day in (*range(2, 10), *range(11, 21)):
        number, moves = _TODAY // 100 * 100 + day, GAVE_UP if day == 6 else 17 + day * 7 % 13
        hunt = Outcome(moves * (day != 15), helped=day == 13, late=day == 11)
        days[number] = Day(hunt, Outcome(day % 4 != 2, helped=day == 17, late=day == 11))
        ledger.keep_par(records, number, 19 + day * 5 % 7)
    records.put(ledger.DAYS_TAG, ledger.pack_days({name: days}))
