"""Today: a player's calendar and streaks, and the two games of the chosen day."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial
from tkinter import ttk

from ...locale.message import Message
from ...players.choice_view import PlayerChoice
from ...players.player import Player
from ...players.roster import Players
from ...ui.dialogs.base import Dialog
from ...ui.dialogs.controls import Control, Group, Text
from ...ui.timer import Slices
from ...ui.widgets.table import date_text
from ..board.cell_looks import Sprite
from ..parts_saved import DAILY_GAMES, DAILY_HUNTS, PARS, DailyResult, Par
from ..rules import Game, Options, deal
from ..solver.review import finding_par
from . import result_view as words, saved as days
from .codes import HuntChallenge
from .day_view import Square
from .month_view import Month
from .saved import DAYS_FOXES, HUNT, KINDS, PUZZLE, RESULTS, DailyAttempt, number_of
from .shared_saved import SharedResult

_SIDE = 170


class TodayDialog:
    """The dialog's contents. Once it has closed, `play` gets a day and a kind of game."""

    def __init__(
        self,
        dialog: Dialog,
        players: Players,
        day: date | None,
        play: Callable[[date, int], object],
        choose_player: Callable[[Player], object],
        add_player: Callable[[], object],
    ) -> None:
        _, look = dialog.language, dialog.look
        self._dialog, self._players = dialog, players
        self._play, self._choose_player = play, choose_player
        self._begun: set[tuple[int, int]] = set()  # each unfinished game's number and kind
        self._copies = 0
        self._slices = Slices(look.root)
        self._finding = False
        self.month = Month(dialog.canvas, dialog.new_name(), look, _, self._squares)
        month = Control(dialog, self.month)
        self._date = Text(dialog, "", width=_SIDE, lines=1, size=14, bold=True)
        self._states = [Text(dialog, "", width=_SIDE, lines=3) for _kind in KINDS]
        self._buttons = [
            dialog.button(label, partial(self._start, kind), _SIDE)
            for kind, label in enumerate((_("Play the &hunt"), _("Solve the pu&zzle")))
        ]
        self._copy = dialog.button(_("&Copy result"), self._copy_results, _SIDE)
        self.player = PlayerChoice(
            dialog.canvas, look, _, players.choices, self._switch, add_player, dialog.new_name()
        )
        name = Control(dialog, self.player, look.px(150))
        self._streaks = [Text(dialog, "", width=_SIDE - 20, lines=1, bold=not n) for n in range(2)]
        fox = dialog.image(look.sprite("foxhunt", Sprite.FOX))
        games = [
            Group(dialog, title, dialog.column(state, button, gap=2))
            for title, state, button in zip(
                (_("Daily hunt"), _("Daily puzzle")), self._states, self._buttons, strict=True
            )
        ]
        side = dialog.column(self._date, *games, dialog.column(self._copy, align="centre"), gap=10)
        rows = [
            [
                dialog.row(dialog.label(_("&Player:"), name), name),
                dialog.row(fox, dialog.column(*self._streaks, gap=1)),
            ],
            [month, side],
        ]
        self._legend = _(
            "Each day shows your moves / par, and a tick for a solved puzzle. Orange means "
            "that you had help. To continue your streak, finish the hunt or the puzzle on its "
            "own day."
        )
        self._note = dialog.note(width=560, lines=2)
        columns = [dialog.column(*boxes) for boxes in zip(*rows, strict=True)]
        body = dialog.column(dialog.row(*columns, gap=10, top=True), self._note)
        dialog.cleanups.append(self._slices.stop)
        dialog.refresh, self.month.on_choice = self._show, self._chosen
        self.month.on_double_click = self._start_next
        for event in ("<Enter>", "<FocusIn>"):
            dialog.canvas.bind(event, lambda _event: self._follow_the_clock())
        self.month.today = days.today()
        self.month.choose(day or self.month.today)
        dialog.show(_("Today"), body, answers=(_("Close"), ""))
        dialog.shortcuts["Return"] = self._enter_pressed

    def _enter_pressed(self) -> None:
        focused = str(self.month.tk.call("focus", "-lastfor", self.month))
        button = next((w for w in self._dialog.widgets if str(w) == focused), None)
        if isinstance(button, ttk.Button):
            button.invoke()
        else:
            self._start_next()

    def _switch(self, player: Player) -> None:
        self._choose_player(player)
        self.month.focus_set()
        self._chosen()

    def _chosen(self) -> None:
        self._copies = 0
        self._note.set(self._legend)
        self._show()

    def _follow_the_clock(self) -> None:
        """After midnight, a calendar that was showing today moves on to the new day."""
        month, today = self.month, days.today()
        if today != month.today:
            was_on_today, month.today = month.chosen == month.today, today
            month.choose(today if was_on_today else month.chosen)

    def _show(self) -> None:
        self._follow_the_clock()
        _, month, player = self._dialog.language, self.month, self._players.current
        self._begun = {state[:2] for state in DAILY_GAMES.waiting(player)}
        self.player.show(player)
        month.show()
        current, longest = days.streaks(player)
        self._streaks[0].set(_.plural("Streak: {n} day", "Streak: {n} days", current))
        self._streaks[1].set(_.plural("Longest: {n} day", "Longest: {n} days", longest))
        shown = date_text(_, number_of(month.chosen))
        self._date.set(_("Today, {date}", date=shown) if month.chosen == month.today else shown)
        for kind in KINDS:
            self._states[kind].set(self._state(kind))
            self._buttons[kind].widget.state(["!disabled" if self._is_open() else "disabled"])
        self._copy.widget.state(["!disabled" if self._shareable() else "disabled"])
        if not self._finding and self._lacking_par():
            self._finding = True
            self._slices.start(self._finding_pars())

    def _numbers_on_view(self) -> range:
        first = number_of(self.month.chosen.replace(day=1))
        return range(first, first + 31)

    def _squares(self, _month: date) -> dict[int, Square]:
        squares = {}
        for number in self._numbers_on_view():
            hunt, puzzle = (table.get(self._players.current, number) for table in RESULTS)
            begun = tuple((number, kind) in self._begun for kind in KINDS)
            squares[number % 100] = Square(hunt, puzzle, self._par(number) * hunt.won, begun)
        return squares

    def _par(self, number: int) -> int:
        return PARS.get(self._players.folder, number).moves

    def _lacking_par(self) -> int | None:
        """The latest won hunt of the month on view whose par has yet to be worked out."""
        won = (n for n in self._numbers_on_view() if DAILY_HUNTS.get(self._players.current, n).won)
        return max((number for number in won if not self._par(number)), default=None)

    def _finding_pars(self) -> Iterator[None]:
        while number := self._lacking_par():
            par = yield from finding_par(Game(deal(number, DAYS_FOXES), Options()))
            PARS.change(self._players.folder, number, partial(max, Par(par)))
            self._show()
        self._finding = False

    def _state(self, kind: int) -> str:
        _, day = self._dialog.language, self.month.chosen
        number, result = number_of(day), self._result(kind)
        hidden = _.plural("{n} fox", "{n} foxes", DAYS_FOXES)
        what = hidden if kind == HUNT else words.grade_name(_, days.grade_of(day))
        if result.won and kind == HUNT:
            par = self._par(number) or "…"
            state = _("Moves: {moves}. Par: {par}.", moves=result.moves, par=par)
        elif result.finished:
            state = _("You solved it.") if kind == PUZZLE else _("The board was revealed.")
        elif (number, kind) in self._begun:
            state = _("Started, but not finished.")
        else:
            state = _("Not played yet.") if self._is_open() else _("This day is still to come.")
        remarks = [_("You used help.")] * result.helped + [_("Played late.")] * result.late
        return " ".join([f"{what}. {state}", *remarks])

    def _result(self, kind: int) -> DailyResult:
        return RESULTS[kind].get(self._players.current, number_of(self.month.chosen))

    def _is_open(self) -> bool:
        """A day that was played before the clock went back stays open."""
        number = number_of(self.month.chosen)
        played = any((number, k) in self._begun or self._result(k).finished for k in KINDS)
        return self.month.chosen <= self.month.today or played

    def _shareable(self) -> list[SharedResult]:
        """Only the latest first attempts keep all that a code needs."""
        attempts = (DailyAttempt(self._players.current, self.month.chosen, kind) for kind in KINDS)
        return list(filter(None, (SharedResult.from_bytes(one.saved.result) for one in attempts)))

    def _copy_results(self) -> None:
        """A message holds one code, so each press copies the next of the day's results."""
        _, root, results = self._dialog.language, self._dialog.look.root, self._shareable()
        result = results[self._copies % len(results)]
        self._copies += 1
        game = result.challenge
        par = self._par(game.number) * isinstance(game, HuntChallenge)
        root.clipboard_clear()
        root.clipboard_append(words.message(_, result, self._players.current.name, par))
        said = _("Copied: {game}.", game=words.game_name(_, game))
        if len(results) > 1:
            said += " " + _("Press again to copy the other game's result.")
        self._note.set(said)

    def _start(self, kind: int) -> None:
        self._follow_the_clock()
        if self._is_open():
            self._dialog.then = partial(self._play, self.month.chosen, kind)
            self._dialog.done()
        else:
            self._dialog.complain(Message("This day is still to come."))

    def _start_next(self) -> None:
        """Enter or a double click on a day opens the hunt, or the puzzle if only that is left."""
        self._follow_the_clock()
        self._start(next((kind for kind in KINDS if not self._result(kind).finished), HUNT))
