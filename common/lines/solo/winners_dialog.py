"""The Winners dialog."""

import tkinter as tk
from collections.abc import Callable
from functools import partial

from ...dice import GAME_NUMBERS
from ...players.names import plain_name, shown_name
from ...ui.dialogs.base import Dialog
from ...ui.dialogs.controls import Control, Text
from ...ui.dialogs.layout import Box
from ...ui.widgets.table import ChoiceTable, Column, date_column, date_text
from ...ui.widgets.validation import guard_name
from ..levels import LEVELS
from ..replay.saved import file_of_winner
from .dialog import min_run_choice
from .saved import Session
from .winners_saved import Winner, winners

Command = Callable[[Winner, int], object]  # of an entry, and the minimum run of its table


def show_winners(
    dialog: Dialog,
    session: Session,
    opens_on: int,
    watch: Command,
    play_again: Command,
    chosen: Winner | None = None,
) -> None:
    """While the latest entry is in the table, its name can be corrected."""
    _, boxes = dialog.language, list[Box]()
    name = tk.StringVar(dialog.canvas, session.name)
    correcting = session.place is not None
    if correcting:
        entry = dialog.entry(name, 200)
        guard_name(entry.widget, dialog.complain)
        congratulation = _("Your last game is No. {n} in the table.", n=session.place)
        boxes += [
            dialog.note(congratulation, width=400),
            dialog.row(dialog.label(_("&Player's name:"), entry), entry),
        ]
    min_run = tk.IntVar(dialog.canvas, opens_on)
    choice = dialog.row(Text(dialog, _("Shortest line:")), min_run_choice(dialog, min_run), gap=10)
    columns = [
        Column(_("Player"), "W" * 13, "w"),
        Column(_("Score"), "000000"),
        Column(_("Levels"), "25–25 ★", "center"),
        Column(_("Speed growth"), "", "center"),
        date_column(_),
        Column(_("Game No."), "0" * len(str(GAME_NUMBERS[-1]))),
    ]
    table = ChoiceTable(dialog.canvas, dialog.look, columns, dialog.new_name())
    table.chosen = winners(session.records, opens_on).place(chosen)
    shown: list[Winner] = []

    def close_and(command: Command) -> None:
        """As after Done, a corrected name is kept."""
        if table.chosen:
            winner, run = shown[table.chosen - 1], min_run.get()
            if winner == session.winner:
                winner = winner._replace(name=plain_name(name.get()).strip())
            dialog.then = partial(command, winner, run)
            dialog.done()

    table_box = Control(dialog, table)
    watch_button = dialog.button(_("&Watch"), partial(close_and, watch))
    again_button = dialog.button(_("Play this &number"), partial(close_and, play_again))
    remark = Text(dialog, "", width=220, lines=1)

    def show_choice() -> None:
        winner = shown[table.chosen - 1] if table.chosen else None
        has_replay = winner and session.records.side_files.has(file_of_winner(winner).name)
        can_deal = winner and winner.first_level in LEVELS and winner.number in GAME_NUMBERS
        watch_button.widget.state(["!disabled" if has_replay else "disabled"])
        again_button.widget.state(["!disabled" if can_deal else "disabled"])
        remark.set(_("This game has no replay.") if winner and not has_replay else "")

    def show() -> None:
        ranking = winners(session.records, min_run.get())
        shown[:] = ranking.entries()
        rows = [
            (
                _(shown_name(plain_name(name.get()) if winner == session.winner else winner.name)),
                winner.score,
                "–".join(map(str, sorted({winner.first_level, winner.last_level})))
                + " ★" * winner.won,
                _("yes") if winner.speed_growth else _("no"),
                date_text(_, winner.date),
                winner.number,
            )
            for winner in shown
        ]
        table.show(rows, ranking.place(session.winner))

    def show_another() -> None:
        table.chosen = None
        show()

    table.on_choice = show_choice
    table.on_double_click = watch_button.widget.invoke
    dialog.refresh = show
    dialog.watch(min_run, show_another)
    dialog.watch(name, show)
    show()
    commands = dialog.row(watch_button, again_button, remark)
    dialog.show(
        _("Winners"),
        dialog.column(*boxes, choice, table_box, commands, gap=8),
        keep=(lambda: session.correct_name(plain_name(name.get()))) if correcting else None,
    )
    if chosen:
        table.focus_set()
