"""The dialogs about players, which both games have."""

from collections.abc import Iterator
from tkinter import ttk
from typing import Any

from common.foxhunt import parts_saved as foxhunt
from common.lines.stages.saved import STAGE_RESULTS, StageResult
from common.lines.versus.results_saved import LADDER

from ..stage import Stage


def scenes(stage: Stage[Any]) -> Iterator[str]:
    app = stage.app
    app.may_offer_name = True
    app.offer_name(lambda: None)
    stage.settle()
    yield "players-offer"
    stage.fill(stage.controls(ttk.Entry)[0], "Алёна")
    stage.tap("Return")
    won = foxhunt.DailyResult(True, True, moves=20)
    app.players.add("Лиса").change(
        *(foxhunt.DAILY_HUNTS.edit(20270101 + day, lambda _old: won) for day in range(25)),
        foxhunt.PUZZLE_RESULTS.edit(1, lambda _old: foxhunt.PuzzleResults(1234, 95)),
        *(foxhunt.TRAIL.edit(n, lambda _old: foxhunt.TrailResult(True)) for n in range(42)),
        *(foxhunt.DUELS_WITH_COMPUTER.game(1, n % 2 == 0) for n in range(12)),
        *(LADDER.game(rung, True) for rung in range(1, 12)),
        *(STAGE_RESULTS.edit(n, lambda _old: StageResult(3)) for n in range(1, 23)),
    )
    app.show_players()
    stage.settle()
    yield "players"
    stage.click_text("&Add…")
    yield "players-add"
    stage.tap("Escape")
    stage.click_text("Re&name…")
    yield "players-rename"
    stage.fill(stage.controls(ttk.Entry)[0], "лиса")
    stage.tap("Return")
    yield "players-join"
    stage.tap("Escape", "Escape")
    for n in range(12):
        app.players.add(f"Игрок {n + 1}")
    app.show_players()
    stage.settle()
    yield "players-many"
    stage.click_text("&Remove…")
    yield "players-remove"
    stage.tap("Escape", "Escape")
