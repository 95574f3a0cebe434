"""Fox Hunt's calendar, the day's games and a challenge."""

from collections.abc import Iterator
from datetime import date
from unittest.mock import patch

from common.foxhunt import app as foxhunt
from common.foxhunt.daily.codes import HuntChallenge, code_of
from common.foxhunt.daily.result_view import message
from common.foxhunt.daily.saved import number_of
from common.foxhunt.daily.shared_saved import SharedResult
from common.foxhunt.hunt.mode import HuntMode
from common.foxhunt.parts_saved import DAILY_HUNTS, DAILY_PUZZLES, PARS, DailyResult, Par
from common.foxhunt.puzzle.mode import PuzzleMode
from common.foxhunt.rules import Options
from common.players.player import Player
from common.players.table import R, Table

from ..stage import Stage
from .foxhunt import click_cell

_TODAY = number_of(date(2027, 1, 21))


def scenes(stage: Stage[foxhunt.App]) -> Iterator[str]:
    app = stage.app
    app.session.set_name("Охотник")
    _fill_month(stage)
    with patch("common.storage.ranking.today", return_value=_TODAY):
        stage.choose("&Game", "&Go to", "&Today…")
        yield "today-calendar"
        stage.tap("Escape")
        rival = HuntChallenge(_TODAY, 8, Options(), 23, 4210, daily=True)
        stage.root.clipboard_clear()
        stage.root.clipboard_append(message(app.language, SharedResult(rival), "Пеленг"))
        stage.choose("&Game", "&Go to", "&Numbered game…")
        stage.click_text("&Paste")
        yield "today-challenge"
        stage.click_text("Play")
        yield "today-hunt"
        hunt = app.mode
        assert isinstance(hunt, HuntMode)
        for fox in sorted(hunt.session.hunt.game.foxes):
            click_cell(stage, fox)
        stage.wait(lambda: hunt.win.is_open and hunt.win.par)
        yield "today-won"
        stage.choose("&Game", "&Go to", "&Today…")
        stage.click_text("Solve the pu&zzle")
        puzzle = app.mode
        assert isinstance(puzzle, PuzzleMode)
        stage.wait(lambda: puzzle.ready)
        yield "today-puzzle"
        for fox in sorted(puzzle.solving.puzzle.foxes):
            click_cell(stage, fox)
        stage.wait(lambda: not app.board.springing)
        yield "today-solved"
        stage.tap("Control-v")
        yield "today-compared"
        stage.tap("Escape")
        for options in (Options(), Options(diagonals=False)):
            stage.root.clipboard_clear()
            stage.root.clipboard_append(code_of(HuntChallenge(1999, 3, options, 12, 900)))
            stage.tap("Control-v", "Return")
            if options == Options():
                click_cell(stage, (0, 0))
        yield "challenge-replacing"
        stage.click_text("&No")


def _fill_month(stage: Stage[foxhunt.App]) -> None:
    """Every kind of day that the calendar can show."""
    players = stage.app.players
    for day in (*range(2, 10), *range(11, 21)):
        number, won, late = _TODAY // 100 * 100 + day, day != 6, day == 11
        if day != 15:
            hunt = DailyResult(True, won, day == 13, late, won * (17 + day * 7 % 13))
            put(DAILY_HUNTS, players.current, number, hunt)
        if day % 4 != 2:
            put(DAILY_PUZZLES, players.current, number, DailyResult(True, True, day == 17, late))
        put(PARS, players.folder, number, Par(19 + day * 5 % 7))


def put(table: Table[R], player: Player, key: int, row: R) -> None:
    table.change(player, key, lambda _old: row)
