"""The Winners dialog."""

import tkinter as tk

from ...settings import plain_name, shown_name
from ...ui.dialogs.base import Dialog
from ...ui.dialogs.controls import Control, Text
from ...ui.dialogs.layout import Box
from ...ui.widgets.table import Column, Table, date_column, date_text
from ...ui.widgets.validation import guard_name
from ..state.records import winners
from ..state.session import Session
from .forms import min_run_choice


def show_winners(dialog: Dialog, session: Session, opens_on: int) -> None:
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
    choice = dialog.row(
        Text(dialog, _("Chips in a line:")), min_run_choice(dialog, min_run), gap=10
    )
    columns = [
        Column(_("Player"), "W" * 14, "w"),
        Column(_("Score"), "000000"),
        Column(_("Levels"), "25–25 ★", "center"),
        Column(_("Speed growth"), "", "center"),
        date_column(_),
    ]
    view = Table(dialog.canvas, dialog.look, columns, dialog.new_name())

    def show() -> None:
        ranking = winners(session.records, min_run.get())
        rows = [
            (
                _(shown_name(plain_name(name.get()) if winner == session.winner else winner.name)),
                winner.score,
                "–".join(map(str, sorted({winner.first_level, winner.last_level})))
                + " ★" * winner.won,
                _("yes") if winner.speed_growth else _("no"),
                date_text(_, winner.date),
            )
            for winner in ranking.entries()
        ]
        view.show(rows, ranking.place(session.winner))

    dialog.refresh = show
    dialog.watch(min_run, show)
    dialog.watch(name, show)
    show()
    dialog.show(
        _("Winners"),
        dialog.column(*boxes, choice, Control(dialog, view), gap=8),
        keep=(lambda: session.correct_name(plain_name(name.get()))) if correcting else None,
    )
