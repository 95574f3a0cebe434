"""The screens of the classic hunt."""

from collections.abc import Iterator
from tkinter import ttk

from common.foxhunt import app as foxhunt
from common.foxhunt.grid import Cell
from common.foxhunt.hunt.saved import Hunt
from common.foxhunt.hunt.view import HuntPanel
from common.foxhunt.keys import Tab
from common.foxhunt.rules import Options
from common.foxhunt.solver import best_move

from ..stage import Stage


def click_cell(stage: Stage[foxhunt.App], cell: Cell, button: int = 1) -> None:
    left, top, right, bottom = stage.app.board.box(cell)
    stage.click(stage.app.board, ((left + right) // 2, (top + bottom) // 2), button)


def click_tab(stage: Stage[foxhunt.App], tab: Tab) -> None:
    tabs = stage.app.screen.tabs
    assert tabs, "the tabs are hidden"
    left, top, right, bottom = tabs.boxes[tab]
    stage.click(tabs, ((left + right) // 2, (top + bottom) // 2))


def drag(stage: Stage[foxhunt.App], start: Cell, end: Cell) -> None:
    """With the right button."""
    board = stage.app.board
    for event, cell in (("ButtonPress-3", start), ("Motion", end), ("ButtonRelease-3", end)):
        left, top, right, bottom = board.box(cell)
        board.event_generate(f"<{event}>", x=(left + right) // 2, y=(top + bottom) // 2)
    stage.update()


def wait_for_card(stage: Stage[foxhunt.App]) -> None:
    """Until a card lies on the board with all its figures worked out."""
    screen = stage.app.screen
    stage.wait(lambda: screen.card and all(f.value != "…" for f in screen.card.card.figures))


def scenes(stage: Stage[foxhunt.App]) -> Iterator[str]:
    app, session = stage.app, stage.app.session
    panel = app.screen.panel
    assert isinstance(panel, HuntPanel)

    def play(moves: int) -> None:
        for _move in range(moves):
            if not session.hunt.game.over:
                click_cell(stage, best_move(session.hunt.game.view()))
        stage.wait(lambda: not app.board.springing)

    yield "new"
    session.own = session.hunt = Hunt(1999, 5, Options())
    stage.fill(panel.name, "Лиса" if app.language.code == "ru" else "Tally-ho")
    play(7)
    free = [cell for cell, face in app.board.faces.items() if not (face.open or face.shaded)]
    for cell in (free[0], free[-1], free[-1]):
        click_cell(stage, cell, button=3)
    yield "playing"
    stage.tap("Left")
    yield "sight"
    click_cell(stage, free[0])
    yield "refused"
    stage.click(panel.reveal)
    yield "reveal-question"
    stage.tap("Escape", "F2")
    yield "dealt-again"
    stage.choose("&Game", "&Go to", "&Back to my game")
    click_cell(stage, free[0], button=3)
    play(99)
    yield "won"
    wait_for_card(stage)
    yield "win-card"
    stage.choose("&Game", "&Tools", "Revie&w")
    stage.tap("Right", "Right", "Right", "Right")
    stage.wait(lambda: "…" not in app.screen.status.text)
    yield "review"
    stage.tap("Escape")
    for name in ("Records", "Statistics"):
        stage.choose("&Game", f"&{name}…")
        yield name.lower()
    stage.choose("&Game", "&Records…")
    stage.click_text("&Clear this table")
    yield "clear"
    stage.choose("&Game", "&Records…")
    stage.click_text("&Import…")
    yield "import"
    stage.choose("&Game", "&Go to", "&Numbered game…")
    stage.fill(stage.controls(ttk.Entry)[0], "7")
    stage.fill(stage.controls(ttk.Spinbox)[0], "8")
    yield "numbered"
    stage.tap("Return")
    play(5)
    stage.tap("F4", "F3")
    stage.wait(lambda: app.classic.assistant.hint)
    yield "radar"
    stage.click(panel.reveal)
    yield "revealed"
    stage.tap("F2")
    stage.fill(panel.count, "60")
    stage.click(panel.boxes[2])
    session.own = session.hunt = Hunt(3, session.foxes, session.options)
    click_cell(stage, (0, 0))
    yield "forced"
    for n in range(1, 34):
        click_cell(stage, divmod(n * 37 % 100, 10))
    yield "crowd"
    stage.tap("F3")
    yield "practice"
    stage.tap("Escape", "F2")
    stage.click(panel.boxes[2])
    stage.fill(panel.name, "")
    stage.fill(panel.count, "2")
    play(99)
    wait_for_card(stage)
    yield "nameless"
    stage.choose("&Music", "Play&list…")
    yield "music"
    stage.choose("&Help", "&About…")
    yield "about"
