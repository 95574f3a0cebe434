"""The dialog that asks for a puzzle's number and grade."""

import tkinter as tk
from collections.abc import Callable

from ...dice import GAME_NUMBERS
from ...ui.dialogs.base import Dialog
from ...ui.dialogs.standard import NumberField, play_answers
from ..daily.result_view import GRADE_LABELS


def ask_puzzle_number(dialog: Dialog, grade: str, play: Callable[[int, str], object]) -> None:
    _ = dialog.language
    field = NumberField(dialog, _("Puzzle &number:"), None, GAME_NUMBERS)
    chosen = tk.StringVar(dialog.canvas, grade)
    grades = [dialog.radio(_(label), chosen, value) for value, label in GRADE_LABELS.items()]
    note = _("A puzzle chosen by number is practice: it adds to no count and sets no best time.")
    body = dialog.column(
        dialog.row(*field.row),
        dialog.row(*grades, gap=14),
        dialog.note(note, width=260, lines=3),
        gap=10,
    )
    dialog.show(
        _("Puzzle by number"),
        body,
        keep=lambda: play(field.read(), chosen.get()),
        answers=play_answers(dialog),
    )
