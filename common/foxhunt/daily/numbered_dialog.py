"""The dialog that takes a game's number, a challenge's code or a whole pasted message."""

import tkinter as tk
from collections.abc import Callable

from ...locale.message import Message, Refusal
from ...ui.dialogs.base import Dialog
from ...ui.dialogs.controls import Group, Text
from ...ui.dialogs.standard import NumberField, play_answers
from ..rules import FOX_COUNTS
from .codes import Challenge, code_of, read_game
from .result_view import game_name, to_beat

# For a game and a fox count: what playing it would mean, and the way to start it.
Planner = Callable[[Challenge | int, int], tuple[Message, Callable[[], object]]]

_WIDTH = 380
_MENDABLE = 40  # A bad paste no longer than this is left in the field, to be put right.


def ask_numbered(dialog: Dialog, number: int | None, foxes: int, plan: Planner) -> None:
    _ = dialog.language
    text = tk.StringVar(dialog.canvas, "" if number is None else str(number))

    blank = tk.StringVar(dialog.canvas)

    def read() -> tuple[Challenge | int, int]:
        game = read_game(text.get())
        offer_count(isinstance(game, int))
        return game, count.read() if isinstance(game, int) else foxes

    def offer_count(offered: bool) -> None:
        """A code brings its own count, so the field is then greyed and blank."""
        spinbox = count.control.widget
        if spinbox.instate(["disabled"]) == offered:
            spinbox.state(["!disabled" if offered else "disabled"])
            spinbox.configure(textvariable=count.variable if offered else blank)

    def explain() -> None:
        """Describe the game in the fields. A half-typed one draws no complaint until Play."""
        try:
            game, chosen = read()
        except Refusal:
            offer_count(True)
            lines = "", "", _("Type a game's number, or paste a code or the whole message with it.")
        else:
            meaning = _(plan(game, chosen)[0])
            if isinstance(game, int):
                hidden = _.plural("{n} fox", "{n} foxes", chosen)
                lines = f"{_('Game {number}', number=game)}, {hidden}", "", meaning
            else:
                lines = game_name(_, game), to_beat(_, game), meaning
        for place, line in zip((name, result, note), lines, strict=True):
            place.set(line)

    def clipboard() -> str:
        try:
            return dialog.canvas.clipboard_get()
        except tk.TclError:  # It holds no text.
            return ""

    def paste_by_key(_event: object) -> str | None:
        """A few digits go in at the cursor, as in any field."""
        if clipboard().isdigit() and len(clipboard()) <= _MENDABLE:
            return None
        paste()
        return "break"

    def paste() -> None:
        """The field has one line, so of a message it keeps the code alone."""
        pasted = clipboard()
        try:
            game = read_game(pasted)
        except Refusal as refusal:
            text.set(" ".join(pasted.split()) if len(pasted) <= _MENDABLE else "")
            dialog.complain(refusal.message)
        else:
            text.set(str(game) if isinstance(game, int) else code_of(game))
        entry.widget.focus_set()
        entry.widget.icursor("end")

    def keep() -> None:
        dialog.then = plan(*read())[1]

    entry = dialog.entry(text, 210)
    entry.widget.bind("<<Paste>>", paste_by_key)
    count = NumberField(dialog, _("&Foxes:"), foxes, FOX_COUNTS)
    typed = dialog.row(entry, dialog.button(_("&Paste"), paste))
    fields = dialog.grid([[dialog.label(_("&Number or code:"), entry), typed], count.row])
    name = Text(dialog, "", width=_WIDTH, lines=1, bold=True)
    result = Text(dialog, "", width=_WIDTH, lines=1)
    note = dialog.note(width=_WIDTH, lines=3)
    for variable in (text, count.variable):
        dialog.watch(variable, explain)
    explain()
    understood = Group(dialog, _("What will be played"), dialog.column(name, result, note, gap=3))
    body = dialog.column(fields, understood, gap=8)
    dialog.show(_("Numbered game"), body, keep, answers=play_answers(dialog))
