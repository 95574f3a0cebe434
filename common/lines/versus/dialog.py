"""Game → Versus: who plays whom, and how each name has fared against the computer."""

import tkinter as tk
from collections.abc import Callable

from ...players.names import plain_name, shown_name
from ...storage.records import Records
from ...storage.store import Store
from ...ui.dialogs.base import Dialog
from ...ui.dialogs.controls import Group, Text
from ...ui.dialogs.layout import Box
from ...ui.dialogs.standard import NumberField
from ...ui.widgets.validation import guard_name
from ..levels import LEVELS
from .faces_view import creature, portrait
from .moods import Mood
from .rules import MATCH_LENGTHS, STRENGTHS
from .saved import Contestant, Terms, name_key, standing_of, standings

_PERSON = 0
_SIDE_WIDTH = 220  # two sides then fill the width of the table, in either language
_NAMES_SHOWN = 3
_NAME_WIDTH, _COUNT_WIDTH = 154, 72


class _SideChoice:
    """The controls for one side, in a group of their own."""

    def __init__(self, dialog: Dialog, side: int, before: Contestant) -> None:
        _, canvas = dialog.language, dialog.canvas
        self._dialog, self._side = dialog, side
        self.who = tk.IntVar(canvas, before.strength or _PERSON)
        self.name = tk.StringVar(canvas, before.name)
        radios = [dialog.radio(_("Person"), self.who, _PERSON)]
        radios += (
            dialog.radio(f"{creature(_, strength)}  {'★' * strength}", self.who, strength)
            for strength in STRENGTHS
        )
        _as_one_control(dialog, len(radios))
        self._entry = dialog.entry(self.name, 158)
        guard_name(self._entry.widget, dialog.complain)
        self._level = NumberField(dialog, _("Level:"), before.level, LEVELS)
        self._picture = dialog.image(portrait(dialog.look, side, before.strength, Mood.CALM))
        content = dialog.column(
            dialog.row(self._picture, dialog.column(*radios, gap=3), gap=12),
            dialog.grid([[dialog.label(_("Name:"), self._entry), self._entry], self._level.row], 4),
            gap=8,
            align="left",
        )
        content.width = max(content.width, dialog.look.px(_SIDE_WIDTH))
        self.box = Group(dialog, _("On the right") if side else _("On the left"), content)
        dialog.watch(self.who, self._show_choice)
        self._show_choice()

    @property
    def typed_name(self) -> str:
        return plain_name(self.name.get()).strip()

    def read(self) -> Contestant:
        """Raises Refusal."""
        return Contestant(self.who.get() or None, self.typed_name, self._level.read())

    def _show_choice(self) -> None:
        dialog, strength = self._dialog, self.who.get() or None
        face = portrait(dialog.look, self._side, strength, Mood.CALM)
        dialog.canvas.itemconfigure(self._picture.tags[0], image=face)
        self._entry.widget.state(["disabled" if strength else "!disabled"])


class _StandingsTable:
    """The table of matches won and lost. Those who are about to play come first in it."""

    def __init__(self, dialog: Dialog, records: Records, sides: list[_SideChoice]) -> None:
        _ = self._language = dialog.language
        self._records, self._sides = records, sides
        widths = _NAME_WIDTH, *[_COUNT_WIDTH] * len(STRENGTHS)
        self._rows = [
            [Text(dialog, "", width=width, lines=1) for width in widths]
            for _row in range(_NAMES_SHOWN)
        ]
        heads = [Box(), *(Text(dialog, creature(_, strength), bold=True) for strength in STRENGTHS)]
        table = dialog.grid([heads, *self._rows], gap=1)
        self.box = Group(dialog, _("Matches won : lost"), table)
        for side in sides:
            dialog.watch(side.who, self.show)
            dialog.watch(side.name, self.show)
        self.show()

    def show(self) -> None:
        names = [side.typed_name for side in self._sides if side.who.get() == _PERSON]
        wanted = [standing_of(self._records, name) for name in names] + standings(self._records)
        listed = iter({name_key(standing.name): standing for standing in wanted}.values())
        for name, *cells in self._rows:
            standing = next(listed, None)
            name.set(self._language(shown_name(plain_name(standing.name))) if standing else "")
            for strength, cell in zip(STRENGTHS, cells, strict=True):
                cell.set("{} : {}".format(*standing.against(strength)) if standing else "")


def _as_one_control(dialog: Dialog, count: int) -> None:
    """Of the radio buttons just made, Tab stops only at the chosen one, and any arrow chooses."""
    for radio in dialog.widgets[-count:]:
        radio["takefocus"] = "apply {radio {$radio instate selected}}"
        radio.bind("<<PrevLine>>", "event generate %W <<PrevChar>>")
        radio.bind("<<NextLine>>", "event generate %W <<NextChar>>")


def ask_for_match(dialog: Dialog, store: Store, play: Callable[[Terms], object]) -> None:
    """The choices are remembered for the next time."""
    _, before = dialog.language, Terms.remembered(store.settings)
    sides = [_SideChoice(dialog, n, side) for n, side in enumerate(before.sides)]
    rounds = tk.IntVar(dialog.canvas, before.rounds_to_win)
    lengths = (dialog.radio(str(n), rounds, n) for n in MATCH_LENGTHS)
    length = dialog.row(Text(dialog, _("Rounds to win the match:")), *lengths, gap=14)
    _as_one_control(dialog, len(MATCH_LENGTHS))
    table = _StandingsTable(dialog, store.records, sides)

    def keep() -> None:
        terms = Terms(tuple(side.read() for side in sides), rounds.get())
        terms.remember(store.settings)
        dialog.then = lambda: play(terms)

    note = _("A higher level has more targets: give it to the stronger side.")
    body = dialog.column(
        dialog.row(*(side.box for side in sides), gap=8),
        length,
        table.box,
        dialog.note(note, width=440),
        gap=8,
    )
    dialog.refresh = table.show
    dialog.show(_("Versus"), body, keep, answers=(_("Play"), ""))
