"""Options → Keys, a cleared level, and the way from a lost game to the next."""

from collections.abc import Iterator
from tkinter import ttk

from common.lines import app as lines
from common.lines.pair import Pair
from common.lines.rules import Game
from common.lines.well import Chip, Well

from ..stage import Stage
from .lines import put_on_screen


def _drop_a_red_pair(stage: Stage[lines.App], level: int, rows: str) -> Game:
    game = Game(level, seed=1999, well=Well.parse(rows))
    game.pair = Pair(Chip("r"), Chip("r"))
    put_on_screen(stage, game)
    stage.tap("Return", "space")
    return game


def scenes(stage: Stage[lines.App]) -> Iterator[str]:
    stage.choose("&Options", "&Keys")
    yield "keys"
    stage.click_text("&Right player")
    stage.click(stage.controls(ttk.Button)[1])
    yield "keys-waiting"
    stage.tap("q")
    yield "keys-clash"
    stage.tap("Escape", "Escape")
    game = _drop_a_red_pair(stage, 3, "g......b bRR..gbg")
    stage.wait(lambda: not game.wave and not game.falls)
    stage.tap("Escape")
    yield "cleared"
    _drop_a_red_pair(stage, 7, "...G.... ...B.... " * 7 + "...R....")
    stage.wait(lambda: not stage.app.mode.running)
    yield "blocked"
    stage.tap("Return")
    yield "after-a-loss"
    stage.tap("Escape")
