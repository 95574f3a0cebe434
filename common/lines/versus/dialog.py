"""The dialog of a free match: who plays whom, at what levels and at what speed."""

import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Protocol

from ...locale.language import Language
from ...locale.message import Refusal
from ...players.choice_view import PlayerChoice
from ...players.player import Player
from ...players.roster import Players
from ...storage.settings import Settings
from ...ui.dialogs.base import Dialog
from ...ui.dialogs.controls import Control, Group, Text
from ...ui.dialogs.layout import Box
from ...ui.dialogs.standard import NumberField
from ...ui.theme.look import BLACK, SHADOW
from ...ui.widgets.canvas_text import elide
from ...ui.widgets.drop_down import DropDown
from ..levels import LEVELS, SPEED_NAMES
from .faces_view import creature_name, portrait, rung_name, side_name
from .ladder import CREATURES, RUNGS
from .rules import MATCH_LENGTHS, SIDES
from .saved import Contestant, Terms, creature_total, is_champion

_LIST_WIDTH = 160
_NOTE_WIDTH = 500
_NAME_WIDTH, _COUNT_WIDTH = 180, 72


class DialogHost(Protocol):
    """As much of the window as the dialogs of versus use."""

    settings: Settings
    players: Players
    language: Language

    def open_dialog(self) -> Dialog: ...
    def choose_player(self, player: Player) -> None: ...
    def ask_new_player(
        self, added: Callable[[Player], object], cancelled: Callable[[], object]
    ) -> None: ...


class _SideChoice:
    """The controls for one side, in a group of their own."""

    def __init__(
        self,
        host: DialogHost,
        dialog: Dialog,
        side: int,
        before: Contestant,
        add: Callable[[], object],
    ) -> None:
        _, canvas, look = dialog.language, dialog.canvas, dialog.look
        self._dialog, self._side, self._before = dialog, side, before
        self.player, self._rung = before.player, before.rung or RUNGS[0]
        self.is_computer = tk.BooleanVar(canvas, before.rung is not None)
        radios = [
            dialog.radio(label, self.is_computer, value)
            for value, label in enumerate((_("Human"), _("Computer")))
        ]
        _as_one_control(dialog, len(radios))
        self._people = PlayerChoice(
            canvas, look, _, host.players.choices, self._choose_player, add, dialog.new_name()
        )
        self._names = [f"{rung}. {rung_name(_, rung)}" for rung in RUNGS]
        self._computers = DropDown(canvas, look, dialog.new_name(), lambda: self._names)
        self._computers.state(["readonly"])
        self._computers.bind("<<ComboboxSelected>>", self._rung_chosen)
        lists = [Control(dialog, w, look.px(_LIST_WIDTH)) for w in (self._people, self._computers)]
        self.level = NumberField(dialog, _("Level:"), before.level, LEVELS)
        self._picture = dialog.image(portrait(look, before.rung))
        controls = dialog.column(
            radios[0], lists[0], radios[1], lists[1], dialog.row(*self.level.row), align="left"
        )
        content = dialog.row(self._picture, controls, gap=10, top=True)
        self.box = Group(dialog, _("On the right") if side else _("On the left"), content)

    def chosen(self, strict: bool) -> Contestant:
        """A level that is half typed raises Refusal if `strict`, and is ignored otherwise."""
        level = self._before.level
        with suppress(*[] if strict else [Refusal]):
            level = self.level.read()
        return Contestant(self._rung if self.is_computer.get() else None, self.player, level)

    def show(self) -> None:
        rung, player, _level = self.chosen(strict=False)
        self._people.show(player)
        self._computers.set(self._names[self._rung - 1])
        self._people.configure(foreground=SHADOW if rung else BLACK)
        self._computers.configure(foreground=BLACK if rung else SHADOW)
        face = portrait(self._dialog.look, rung, side=self._side, crowned=is_champion(player))
        self._dialog.canvas.itemconfigure(self._picture.tags[0], image=face)

    def _choose_player(self, player: Player) -> None:
        self.player = player
        self.is_computer.set(False)

    def _rung_chosen(self, _event: object) -> None:
        self._rung = RUNGS[self._computers.current()]
        self._computers.selection_clear()
        self.is_computer.set(True)


class _Results:
    """Each person's totals against the creatures, and the tally of matches like the chosen one."""

    def __init__(self, dialog: Dialog) -> None:
        _ = self._language = dialog.language
        self._look = dialog.look
        widths = _NAME_WIDTH, *[_COUNT_WIDTH] * len(CREATURES)
        self._rows = [[Text(dialog, "", width=w, lines=1) for w in widths] for _side in range(2)]
        heads = [Box(), *(Text(dialog, creature_name(_, c), bold=True) for c in CREATURES)]
        self._tally = Text(dialog, "", width=_NOTE_WIDTH, lines=1, bold=True)
        table = dialog.column(dialog.grid([heads, *self._rows], gap=1), self._tally, gap=3)
        self.box = Group(dialog, _("Wins and losses"), table)

    def show(self, terms: Terms) -> None:
        _, people = self._language, terms.people[: 1 if terms.has_one_player_twice else 2]
        players = iter(terms.sides[side].player for side in people or [0])
        for name, *cells in self._rows:
            player = next(players, None)
            name.set(_(player.shown_name) if player else "")
            for creature, cell in zip(CREATURES, cells, strict=True):
                cell.set("{} : {}".format(*creature_total(player, creature)) if player else "")
        self._tally.set(self._tally_of(terms))

    def _tally_of(self, terms: Terms) -> str:
        _ = self._language
        if terms.has_one_player_twice:
            return _("Choose two different players to keep score between them.")
        if len(terms.people) > 1:
            font, room = self._look.font(bold=True), self._look.px(_NAME_WIDTH)
            left, right = (elide(side_name(_, terms, side), font, room) for side in SIDES)
            return "{2}  {0} : {1}  {3}".format(*terms.results(0), left, right)
        if not terms.people:
            return _("A match between two computers is not counted.")
        if not terms.is_even:
            won, lost = terms.results(terms.people[0])
            return _("Unequal levels are counted separately: {won} : {lost}", won=won, lost=lost)
        return ""


def _as_one_control(dialog: Dialog, count: int) -> None:
    """Of the radio buttons just made, Tab stops only at the chosen one, and any arrow chooses."""
    for radio in dialog.widgets[-count:]:
        radio["takefocus"] = "apply {radio {$radio instate selected}}"
        radio.bind("<<PrevLine>>", "event generate %W <<PrevChar>>")
        radio.bind("<<NextLine>>", "event generate %W <<NextChar>>")


def ask_for_match(
    host: DialogHost,
    play: Callable[[Terms], object],
    show_ladder: Callable[[], object],
    before: Terms | None = None,
) -> None:
    """It opens with the terms `before`, or else with those of the last free match."""
    dialog, _ = host.open_dialog(), host.language
    before = before or Terms.remembered(host.settings, host.players)

    def chosen(strict: bool = False) -> Terms:
        return Terms(tuple(side.chosen(strict) for side in sides), rounds.get(), speed.get())

    def add_player(side: int) -> None:
        terms = chosen()

        def added(player: Player) -> None:
            contestants = list(terms.sides)
            contestants[side] = Contestant(None, player, contestants[side].level)
            ask_for_match(host, play, show_ladder, terms._replace(sides=tuple(contestants)))

        host.ask_new_player(added, partial(ask_for_match, host, play, show_ladder, terms))

    def refresh() -> None:
        for side in sides:
            side.show()
        results.show(chosen())

    def keep() -> None:
        terms = chosen(strict=True)
        terms.remember(host.settings)
        dialog.then = lambda: play(terms)

    def radio_row(title: str, variable: tk.IntVar, labels: dict[int, str]) -> list[Box]:
        radios = [dialog.radio(label, variable, value) for value, label in labels.items()]
        _as_one_control(dialog, len(radios))
        return [Text(dialog, title), *(dialog.row(Box(), radio) for radio in radios)]

    sides = [
        _SideChoice(host, dialog, side, contestant, partial(add_player, side))
        for side, contestant in enumerate(before.sides)
    ]
    rounds, speed = (tk.IntVar(dialog.canvas, n) for n in (before.rounds_to_win, before.speed))
    rules = dialog.grid(
        [
            radio_row(_("Rounds to win:"), rounds, {n: str(n) for n in MATCH_LENGTHS}),
            radio_row(_("Speed:"), speed, {n: _(name) for n, name in SPEED_NAMES.items()}),
        ]
    )
    results = _Results(dialog)
    for side in sides:
        dialog.watch(side.is_computer, refresh)
        dialog.watch(side.level.variable, refresh)
    note = _("A higher level has more targets. Use it to handicap the stronger side.")
    ladder = dialog.button(_("&Ladder…"), show_ladder)
    body = dialog.column(
        dialog.row(*(side.box for side in sides), gap=8),
        dialog.grid([[rules, ladder]], align=("left", "right")),
        results.box,
        dialog.note(note, width=_NOTE_WIDTH),
        gap=8,
    )
    dialog.refresh = refresh
    refresh()
    dialog.show(_("Free match"), body, keep, answers=(_("Play"), ""))
