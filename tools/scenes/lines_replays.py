"""Watching a replay, and practice."""

from collections.abc import Iterator

from common.lines import app as lines
from common.lines.bot.paced_player import PacedBot
from common.lines.replay.mode import watch_file
from common.lines.rules import Action, Game
from common.lines.settings import MIN_RUN

from ..stage import Stage
from .lines import put_on_screen


def scenes(stage: Stage[lines.App]) -> Iterator[str]:
    app = stage.app
    game = Game(3, app.settings[MIN_RUN], 20270131)
    app.choose_player(app.players.add("Пеленг"))
    put_on_screen(stage, game)
    demo = PacedBot(game)
    while game.level < 7 and not game.over:
        demo.advance(1000)
    while not game.over:
        game.act(Action.DROP)
        game.advance(500)
    stage.choose("&Game", "&Winners")
    yield "winners-replay"
    stage.click_text("&Watch")
    stage.wait(lambda: not app.dialog)
    stage.tap("Next", "Next", "Up", *["Right"] * 6)
    yield "watching"
    stage.tap("End")
    yield "watched"
    stage.tap("Control-p")
    yield "practice-lost"
    stage.tap("Escape", *["Control-z"] * 12, "F3")
    yield "practice-hint"
    stage.tap("F1")
    stage.tap("End")
    yield "replays-help"
    watch_file(app, app.store.folder / "records.dat")
    stage.wait(lambda: app.dialog and app.dialog.title == app.title())
    yield "not-a-replay"
