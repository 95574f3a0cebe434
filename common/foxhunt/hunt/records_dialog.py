"""The dialog that browses the 99 tables of records."""

from collections.abc import Callable
from functools import partial

from ...players.names import shown_name
from ...storage.records import Records
from ...ui.dialogs.base import Dialog
from ...ui.dialogs.controls import Control, Text
from ...ui.dialogs.standard import NumberField, ask
from ...ui.widgets.table import ChoiceTable, Column, date_column, date_text
from ..rules import FOX_COUNTS
from .count_dialog import follow_count
from .records_saved import Record, table


def browse_records(
    open_dialog: Callable[[], Dialog],
    records: Records,
    newest: Record | None,
    foxes: int,
    replay: Callable[[Record, int], object],
    import_records: Callable[[], object],
) -> None:
    """Play again calls `replay` with the chosen row and its fox count."""
    dialog = open_dialog()
    _ = dialog.language
    letters = _("L D E U 1 2").split()
    field = NumberField(dialog, _("&Foxes:"), foxes, FOX_COUNTS)
    columns = [
        Column(_("Player"), "W" * 16, "w"),
        Column(_("Moves"), "000"),
        Column(_("Score"), "000000"),
        Column(_("Options"), " ".join(letters), "center"),
        date_column(_),
    ]
    view = ChoiceTable(dialog.canvas, dialog.look, columns, dialog.new_name())

    def play_again() -> None:
        entries = table(records, foxes).entries()
        if view.chosen and view.chosen <= len(entries):
            dialog.then = partial(replay, entries[view.chosen - 1], foxes)
            dialog.done()

    def show(count: int) -> None:
        nonlocal foxes
        if count != foxes:
            view.chosen = None
        foxes, ranking = count, table(records, count)
        rows = [
            (
                _(shown_name(record.name)),
                record.moves,
                record.score,
                " ".join(a if on else "·" for a, on in zip(letters, record.options, strict=True)),
                date_text(_, record.date),
            )
            for record in ranking.entries()
        ]
        view.show(rows, ranking.place(newest))

    def clear(everything: bool) -> None:
        come_back = partial(
            browse_records, open_dialog, records, newest, foxes, replay, import_records
        )

        def yes() -> None:
            for count in FOX_COUNTS if everything else [foxes]:
                table(records, count).clear()
            come_back()

        if everything:
            question = _("Clear all 99 Records tables?")
        else:
            question = _.plural(
                "Clear the table for {n} fox?", "Clear the table for {n} foxes?", foxes
            )
        ask(open_dialog(), _("Records"), question, yes, come_back, careful=True)

    legend = _("L: lines, D: diagonals, E: erase foxes, U: update bearings, 1 and 2: shading.")
    listed = Control(dialog, view)
    again = dialog.button(_("&Play again"), play_again)
    view.on_double_click = play_again
    view.on_choice = lambda: again.widget.state(["!disabled" if view.chosen else "disabled"])
    clearing = dialog.row(
        again,
        dialog.button(_("&Clear this table"), partial(clear, everything=False)),
        dialog.button(_("Clear &all tables"), partial(clear, everything=True)),
    )
    top = dialog.row(dialog.row(*field.row), dialog.button(_("&Import…"), import_records), gap=24)
    follow_count(dialog, field, show)
    body = dialog.column(top, listed, Text(dialog, legend, width=380), clearing)
    dialog.show(_("Records"), body)
