"""The screens of the solo game."""

from collections.abc import Iterator
from tkinter import ttk
from unittest.mock import patch

from common.lines import app as lines
from common.lines.bot.paced_player import PacedBot
from common.lines.pair import Pair
from common.lines.rules import Action, Game
from common.lines.settings import SPEED
from common.lines.solo.mode import Solo
from common.lines.solo.view import SoloView
from common.lines.well import Chip, Well
from common.locale.message import Message

from ..stage import Stage


def put_on_screen(stage: Stage[lines.App], game: Game) -> None:
    """Make this the player's own game, paused."""
    stage.app.solo.adopt(game)
    stage.app.switch(Solo(stage.app, resumed=True))
    stage.app.take_focus()


def scenes(stage: Stage[lines.App]) -> Iterator[str]:
    app = stage.app
    yield "new"
    demo = PacedBot(Game(level=9, seed=1999))
    while demo.game.moves < 14 or not demo.game.pair or demo.game.pair.y < 2:
        demo.advance(50)
    put_on_screen(stage, demo.game)
    yield "pause"
    app.screen.open(SoloView).field.show_banner(demo.game)
    yield "playing"
    while not demo.game.wave:
        demo.advance(10)
    demo.advance(100)
    app.screen.open(SoloView).show(demo.game, "")
    yield "burning"
    for name, *labels in (
        ("new-game", "&Game", "&New game"),
        ("numbered", "&Game", "P&ractice and replays", "P&ractice"),
        ("level", "&Options", "&Level"),
        ("rules", "&Help", "&Rules"),
        ("about", "&Help", "&About"),
        ("background", "&View", "&Background"),
        ("music", "&Options", "&Music"),
    ):
        stage.choose(*labels)
        yield name
    stage.fill(stage.controls(ttk.Entry)[1], "3.75")
    stage.tap("Return")
    yield "music-refused"
    stage.choose("&View", "&Appearance")
    yield "appearance"
    for slider in stage.controls(ttk.Scale):
        slider.set(100)
    stage.click_text("Show the &landing place")
    stage.wait(lambda: app.screen.appearance.show_landing)
    yield "transparent"
    with patch("webbrowser.open", return_value=False):
        stage.choose("&Help", "Author's &site")
        stage.wait(lambda: app.dialog)
    yield "address"
    stage.tap("Escape")
    app.tell(Message("The unfinished game could not be read, so a new one has been started."))
    stage.wait(lambda: app.dialog)
    yield "notice"
    stage.tap("Escape")
    for name, level, rows in (
        ("victory", 25, ".RR....."),
        ("lost", 7, "...G.... ...B.... " * 7 + "...R...."),
    ):
        game = Game(level, seed=1999, well=Well.parse(rows))
        game.score, game.pair = 600 * level, Pair(Chip("r"), Chip("r"))
        game.act(Action.DROP)
        game.advance(5000)
        put_on_screen(stage, game)
        app.solo.save()
        yield name
    stage.choose("&Game", "&Winners")
    yield "winners"
    stage.tap("Escape")
    app.settings[SPEED] = 4
    app.players.add("Peter")
    app.choose_player(app.players.add("Маргарита Александровна"))
    yield "second-player"
    stage.tap("Return", "space", "F2")
    yield "new-game-with-players"
    stage.click_text("&Change…")
    yield "players"
    stage.tap("Escape", "Control-g", "Return", "Return", "space", "Control-q")
    yield "leaving-practice"
    stage.tap("Escape")
    app.settings[SPEED] = 1
    app.go_back()
    stage.choose("&Game", "P&ractice and replays", "&Demo")
    stage.wait(lambda: app.mode.game.pair and app.mode.game.pair.y)
    yield "demo"
