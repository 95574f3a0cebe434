"""Every screen and dialog of both games. Each tour yields a name when one is on view."""

from collections.abc import Iterator
from pathlib import Path
from tkinter import ttk
from typing import Any
from unittest.mock import patch

from common.foxhunt import app as foxhunt
from common.foxhunt.grid import Cell
from common.foxhunt.rules import Options
from common.foxhunt.scoring import Lifetime
from common.foxhunt.solver import best_move
from common.foxhunt.state import statistics
from common.foxhunt.state.attempt import Hunt
from common.foxhunt.state.records import Record, table
from common.launch import SETTINGS
from common.lines import app as lines
from common.lines.bot.paced_player import Demo
from common.lines.pair import Pair
from common.lines.rules import Action, Game
from common.lines.state.records import Winner, winners
from common.lines.well import Chip, Well
from common.locale.message import Message
from common.storage.store import Store

from .stage import Stage, staged

_PLAYERS = ("Лиса", "Radio 3.5", "", "Пеленг", "Tally-ho", "Лиса", "", "Radio 3.5", "Пеленг", "")
_DATE = 20270131


def tour(game: str, folder: Path, language: str, scale: int) -> Iterator[tuple[str, Stage[Any]]]:
    """`folder` must be empty."""
    _fill(folder)
    if game == "foxhunt":
        with staged(foxhunt.App, folder, lang=language, scale=scale) as hunt:
            yield from ((name, hunt) for name in _foxhunt(hunt))
    else:
        with staged(lines.App, folder, lang=language, scale=scale) as stage:
            yield from ((name, stage) for name in _lines(stage))


def click_cell(stage: Stage[foxhunt.App], cell: Cell, button: int = 1) -> None:
    left, top, right, bottom = stage.app.board.box(cell)
    stage.click(stage.app.board, ((left + right) // 2, (top + bottom) // 2), button)


def put_on_screen(stage: Stage[lines.App], game: Game) -> None:
    """Make this the player's own game, paused."""
    stage.app.session.own = stage.app.session.game = game
    stage.app.play.start(resumed=True)
    stage.app.take_focus()


def _fill(folder: Path) -> None:
    """Sample records, so that no table is empty."""
    store = Store(folder, SETTINGS)
    for n, name in enumerate(_PLAYERS):
        options = Options(shade_level2=n % 3 == 0, diagonals=n != 7)
        table(store.records, 5).enter(
            Record(name, 10 + n, 3100 - 97 * n, options, _DATE - n, n + 1)
        )
        last = 25 - 2 * n
        winner = Winner(
            name, 24000 // (n + 1) // 20 * 20, 1, last, n != 4, n == 0, _DATE - n, n + 1
        )
        winners(store.records, 4).enter(winner)
    recent = tuple(10 + n * 7 % 11 + (24 - n) // 4 for n in range(24))
    tally = statistics.Tally(29, len(recent), min(recent), sum(recent), recent)
    statistics.change_tally(store.records, 5, lambda _old: tally)
    statistics.add_to_lifetime(store.records, Lifetime(640, 170, 29, 11))
    store.close()


def _foxhunt(stage: Stage[foxhunt.App]) -> Iterator[str]:
    app, session = stage.app, stage.app.session

    def play(moves: int) -> None:
        for _move in range(moves):
            if not session.hunt.game.over:
                click_cell(stage, best_move(session.hunt.game.view()))
        stage.wait(lambda: all(f.number is not None for f in app.board.faces.values() if f.caught))

    yield "new"
    session.own = session.hunt = Hunt(1999, 5, Options())
    stage.fill(app.panel.name, "Лиса" if app.language.code == "ru" else "Tally-ho")
    play(7)
    free = [cell for cell, face in app.board.faces.items() if not (face.open or face.shaded)]
    for cell in (free[0], free[-1], free[-1]):
        click_cell(stage, cell, button=3)
    yield "playing"
    stage.tap("Left")
    yield "sight"
    click_cell(stage, free[0])
    yield "refused"
    stage.click(app.panel.reveal)
    yield "reveal-question"
    stage.tap("Escape", "F2")
    yield "dealt-again"
    stage.choose("&Game", "&Back to my game")
    click_cell(stage, free[0], button=3)
    play(99)
    yield "won"
    stage.choose("&Game", "Revie&w")
    stage.tap("Right", "Right", "Right")
    stage.wait(lambda: "…" not in app.status.text)
    yield "review"
    stage.tap("Escape")
    for name in ("Records", "Statistics"):
        stage.choose("&Game", f"&{name}…")
        yield name.lower()
    stage.choose("&Game", "&Records…")
    stage.click_text("&Clear this table")
    yield "clear"
    stage.choose("&Game", "I&mport records…")
    yield "import"
    stage.choose("&Game", "&Numbered game…")
    stage.fill(stage.controls(ttk.Entry)[0], "7")
    stage.fill(stage.controls(ttk.Spinbox)[0], "8")
    yield "numbered"
    stage.tap("Return")
    play(5)
    stage.tap("F4", "F3")
    stage.wait(lambda: app.assistant.hint)
    yield "radar"
    stage.click(app.panel.reveal)
    yield "revealed"
    stage.tap("F2")
    stage.fill(app.panel.count, "60")
    stage.click(app.panel.boxes[2])
    session.own = session.hunt = Hunt(3, session.foxes, session.options)
    click_cell(stage, (0, 0))
    yield "forced"
    for n in range(1, 34):
        click_cell(stage, divmod(n * 37 % 100, 10))
    yield "crowd"
    stage.tap("F3")
    yield "practice"
    stage.tap("Escape", "F2")
    stage.click(app.panel.boxes[2])
    stage.fill(app.panel.name, "")
    stage.fill(app.panel.count, "2")
    play(99)
    yield "nameless"
    stage.choose("&Help", "&Rules…")
    for page in ("&Rules", "O&ptions", "&Score", "&Advice", "Ass&istant", "&Keys"):
        stage.click_text(page)
        yield f"help-{page.replace('&', '').lower()}"
    stage.choose("&Music", "Play&list…")
    yield "music"
    stage.choose("&Help", "&About…")
    yield "about"


def _lines(stage: Stage[lines.App]) -> Iterator[str]:
    app = stage.app
    yield "new"
    demo = Demo(Game(level=9, seed=1999))
    while demo.game.moves < 14 or not demo.game.pair or demo.game.pair.y < 2:
        demo.advance(50)
    put_on_screen(stage, demo.game)
    yield "pause"
    app.screen.field.show_banner(demo.game)
    yield "playing"
    while not demo.game.wave:
        demo.advance(10)
    demo.advance(100)
    app.screen.show(demo.game, "")
    yield "burning"
    for name, *labels in (
        ("new-game", "&Game", "&New game"),
        ("numbered", "&Game", "Nu&mbered game"),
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
    app.tell(Message("The unfinished game could not be read, so a new one is dealt."))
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
        app.session.save()
        yield name
    stage.choose("&Game", "&Winners")
    yield "winners"
    stage.choose("&Game", "&Demo")
    stage.wait(lambda: app.play.game.pair and app.play.game.pair.y)
    yield "demo"
