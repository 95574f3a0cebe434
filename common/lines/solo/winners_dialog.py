"""The Winners dialog."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ...dice import GAME_NUMBERS
from ...players.names import plain_name, shown_name
from ...storage.records import Records
from ...ui.dialogs.base import Dialog
from ...ui.dialogs.controls import Control, Text
from ...ui.dialogs.layout import Box
from ...ui.keyboard.events import Key, bind_key
from ...ui.widgets.table import ChoiceTable, Column, date_column, date_text
from ...ui.widgets.validation import guard_name
from ..levels import LEVELS, SPEED_NAMES
from ..replay.saved import file_of_winner
from .dialog import min_run_choice
from .saved import NewEntry
from .winners_saved import Winner, winners

Command = Callable[[Winner, int], object]  # of an entry, and the minimum run of its table


class Naming(NamedTuple):
    """The offer to put a name on the entry of the game that has just ended."""

    entry: NewEntry
    give_name: Callable[[str], object]  # called after the dialog has closed
    is_stray: Callable[[Key], bool]  # whether a key was meant for the game and not for the field


def show_winners(
    dialog: Dialog,
    records: Records,
    opens_on: int,
    watch: Command,
    play_again: Command,
    chosen: Winner | None = None,
    naming: Naming | None = None,
) -> None:
    _, boxes = dialog.language, list[Box]()
    new = naming.entry.winner if naming else None
    name = tk.StringVar(dialog.canvas, new.name if new else "")
    if naming:
        entry = dialog.entry(name, 200)
        guard_name(entry.widget, dialog.complain)
        bind_key(entry.widget, str(entry.widget), "<KeyPress>", naming.is_stray)
        congratulation = _("Your game is No. {n} in the table!", n=naming.entry.place)
        boxes += [
            dialog.note(congratulation, width=400),
            dialog.row(dialog.label(_("&Player's name:"), entry), entry),
        ]
    min_run = tk.IntVar(dialog.canvas, opens_on)
    choice = dialog.row(Text(dialog, _("Line length:")), min_run_choice(dialog, min_run), gap=10)
    columns = [
        Column(_("Player"), "W" * 13, "w"),
        Column(_("Score"), "000000"),
        Column(_("Levels"), "25–25 ★", "center"),
        Column(_("Speed"), max(map(_, SPEED_NAMES.values()), key=len), "center"),
        Column(_("Speed-up"), "", "center"),
        date_column(_),
        Column(_("Game No."), "0" * len(str(GAME_NUMBERS[-1]))),
    ]
    table = ChoiceTable(dialog.canvas, dialog.look, columns, dialog.new_name())
    table.chosen = winners(records, opens_on).place(chosen)
    shown: list[Winner] = []

    def give_name() -> None:
        if naming:
            naming.give_name(name.get())

    def close_and(command: Command) -> None:
        """As after Done, the name is kept."""

        def then(winner: Winner, run: int) -> None:
            give_name()
            command(naming.entry.winner if naming and winner == new else winner, run)

        if table.chosen:
            dialog.then = partial(then, shown[table.chosen - 1], min_run.get())
            dialog.done()

    table_box = Control(dialog, table)
    watch_button = dialog.button(_("&Watch"), partial(close_and, watch))
    again_button = dialog.button(_("&Practise this game"), partial(close_and, play_again))
    remark = Text(dialog, "", width=220, lines=1)

    def show_choice() -> None:
        winner = shown[table.chosen - 1] if table.chosen else None
        has_replay = winner and records.side_files.has(file_of_winner(winner).name)
        can_deal = winner and winner.first_level in LEVELS and winner.number in GAME_NUMBERS
        watch_button.widget.state(["!disabled" if has_replay else "disabled"])
        again_button.widget.state(["!disabled" if can_deal else "disabled"])
        remark.set(_("This game has no replay.") if winner and not has_replay else "")

    def show() -> None:
        ranking = winners(records, min_run.get())
        shown[:] = ranking.entries()
        rows = [
            (
                _(shown_name(plain_name(name.get()) if winner == new else winner.name)),
                winner.score,
                "–".join(map(str, sorted({winner.first_level, winner.last_level})))
                + " ★" * winner.won,
                _(SPEED_NAMES[winner.speed]),
                _("yes") if winner.speed_growth else _("no"),
                date_text(_, winner.date),
                winner.number,
            )
            for winner in shown
        ]
        table.show(rows, ranking.place(new))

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
    dialog.then = give_name
    dialog.show(_("Winners"), dialog.column(*boxes, choice, table_box, commands, gap=8))
    if chosen:
        dialog.start_at(table)
