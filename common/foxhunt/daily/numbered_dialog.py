"""The dialog that takes a game's number, a challenge's code or a whole pasted message."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk
from typing import NamedTuple

from ...locale.message import Refusal
from ...ui.dialogs.base import Dialog
from ...ui.dialogs.controls import Group, Text
from ...ui.dialogs.standard import NumberField, play_answers
from ..rules import FOX_COUNTS
from ..settings import FOXES
from .codes import Challenge, PuzzleChallenge, code_of, read_game
from .result_view import GRADE_LABELS, game_name, to_beat

Board = int | str  # What a number is played as: a hunt's fox count, or a puzzle's grade.

_WIDTH = 400
_HUNT = "hunt"
_LONGEST_KEPT = 40  # A bad paste no longer than this is left in the field, to be corrected.


class Plan(NamedTuple):
    """What playing a game would mean for the player, and the way to start it."""

    meaning: str
    start: Callable[[], object]


def ask_numbered(
    dialog: Dialog,
    offered_text: str,
    board: Board,
    plan: Callable[[Challenge | int, Board], Plan],
    paste_now: bool,
) -> None:
    _ = dialog.language
    text = tk.StringVar(dialog.canvas, offered_text)
    kind = tk.StringVar(dialog.canvas, board if isinstance(board, str) else _HUNT)
    blank = tk.StringVar(dialog.canvas)

    def read() -> tuple[Challenge | int, Board]:
        game = read_game(text.get())
        if not isinstance(game, int):
            kind.set(game.grade if isinstance(game, PuzzleChallenge) else _HUNT)
        offer_choices(isinstance(game, int))
        return game, count.read() if isinstance(game, int) and kind.get() == _HUNT else kind.get()

    def offer_choices(offered: bool) -> None:
        """A code brings its own count or grade, so those controls are then greyed."""
        spinbox, counted = count.control.widget, offered and kind.get() == _HUNT
        if spinbox.instate(["disabled"]) == counted:
            spinbox.state(["!disabled" if counted else "disabled"])
            spinbox.configure(textvariable=count.variable if counted else blank)
        for widget in dialog.widgets:
            if isinstance(widget, ttk.Radiobutton):
                widget.state(["!disabled" if offered else "disabled"])

    def explain() -> None:
        """Describe the game in the fields. A half-typed one is not complained of until Play."""
        try:
            game, chosen = read()
        except Refusal:
            offer_choices(True)
            lines = "", "", _("Type a game's number, or paste a friend's code or whole message.")
        else:
            meaning = plan(game, chosen).meaning
            if not isinstance(game, int):
                lines = game_name(_, game), to_beat(_, game), meaning
            elif isinstance(chosen, int):
                hidden = _.plural("{n} fox", "{n} foxes", chosen)
                lines = f"{_('Game {number}', number=game)}, {hidden}", "", meaning
            else:
                lines = game_name(_, PuzzleChallenge(game, chosen, 0)), "", meaning
        for place, line in zip((name, result, note), lines, strict=True):
            place.set(line)

    def clipboard() -> str:
        try:
            return dialog.canvas.clipboard_get()
        except tk.TclError:  # It holds no text.
            return ""

    def paste_by_key(_event: object) -> str | None:
        """A few digits go in at the cursor, as in any field."""
        if clipboard().isdigit() and len(clipboard()) <= _LONGEST_KEPT:
            return None
        paste()
        return "break"

    def paste() -> None:
        """The field has one line, so it keeps only the code of a message."""
        pasted = clipboard()
        try:
            game = read_game(pasted)
        except Refusal as refusal:
            text.set(" ".join(pasted.split()) if len(pasted) <= _LONGEST_KEPT else "")
            dialog.complain(refusal.message)
        else:
            text.set(str(game) if isinstance(game, int) else code_of(game))
        entry.widget.focus_set()
        entry.widget.icursor("end")

    def keep() -> None:
        dialog.then = plan(*read()).start

    entry = dialog.entry(text, 210)
    entry.widget.bind("<<Paste>>", paste_by_key)
    typed = dialog.row(entry, dialog.button(_("&Paste"), paste))
    hunt = dialog.radio(_("&Hunt"), kind, _HUNT)
    foxes = board if isinstance(board, int) else FOXES.default
    count = NumberField(dialog, _("Fo&xes:"), foxes, FOX_COUNTS)
    grades = [dialog.radio(_(label), kind, grade) for grade, label in GRADE_LABELS.items()]
    fields = dialog.grid(
        [
            [dialog.label(_("&Number or code:"), entry), typed],
            [Text(dialog, _("Play it as:")), dialog.row(hunt, dialog.row(*count.row), gap=14)],
            [Text(dialog, _("Or as a puzzle:")), dialog.row(*grades, gap=10)],
        ]
    )
    name = Text(dialog, "", width=_WIDTH, lines=1, bold=True)
    result = Text(dialog, "", width=_WIDTH, lines=1)
    note = dialog.note(width=_WIDTH, lines=3)
    for variable in (text, kind, count.variable):
        dialog.watch(variable, explain)
    explain()
    understood = Group(dialog, _("What will be played"), dialog.column(name, result, note, gap=3))
    body = dialog.column(fields, understood, gap=8)
    dialog.show(_("Numbered game"), body, keep, answers=play_answers(dialog))
    if paste_now:
        paste()
