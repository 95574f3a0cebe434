"""What a field of Lines shows for a moment, held still, and the pages of Help."""

from collections.abc import Iterator
from tkinter import ttk

from common.lines import app as lines
from common.lines.pair import Pair
from common.lines.rules import Action, Game
from common.lines.solo.view import SoloView
from common.lines.well import Chip, Well

from ..stage import Stage
from .lines import put_on_screen


def before_a_chain() -> Game:
    """Dropping this game's pair burns two waves, and leaves targets."""
    well = Well.parse("...G.... B.RR...B B...BB.. .GG.G.RB R.BR.B.G")
    game = Game(level=6, seed=1999, well=well)
    game.pair = Pair(Chip("r"), Chip("r"), x=4)
    return game


def just_won() -> Game:
    game = Game(25, seed=1999, well=Well.parse(".RR....."))
    game.score, game.pair = 24680, Pair(Chip("r"), Chip("r"))
    game.act(Action.DROP)
    game.advance(5000)
    return game


def scenes(stage: Stage[lines.App]) -> Iterator[str]:
    def show(name: str) -> str:
        stage.wait(lambda: not stage.timers())  # A save that ends would draw the screen again.
        view.field.show_banner(game)
        view.show(game, "", to_beat=24000)
        return name

    game = before_a_chain()
    put_on_screen(stage, game)
    view = stage.app.screen.open(SoloView)
    view.field.suggest(game, game.pair and game.pair.dropped(game.well))
    yield show("suggestion")
    game.act(Action.DROP)
    game.advance(40)
    yield show("trail")
    while game.chain < 2:
        game.advance(10)
    game.advance(100)
    yield show("chain")
    put_on_screen(stage, just_won())
    stage.wait(lambda: not stage.timers())  # A save that ends would draw the screen again.
    view.show_fireworks(3000)
    yield "fireworks"
    stage.choose("&Help", "&Rules")
    for number, tab in enumerate(stage.controls(ttk.Radiobutton), 1):
        stage.click(tab)
        yield f"help-{number}"
