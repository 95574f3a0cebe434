"""Game → Today: a name's calendar and streaks, and the two games of the chosen day."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial

from ...locale.message import Message, Refusal
from ...settings import PLAYER
from ...storage.store import Store
from ...ui.dialogs.base import Dialog
from ...ui.dialogs.controls import Control, Group, Text
from ...ui.timer import Slices
from ...ui.widgets.name_field import NameField, Naming
from ...ui.widgets.table import date_text
from ..board.cell_looks import Sprite
from ..names_saved import used_names
from ..rules import Game, Options, deal
from ..solver.review import finding_par
from . import result_view as result_text, results_saved as ledger, saved as days
from .codes import Challenge, HuntChallenge
from .day_view import Square
from .month_view import Month
from .result_view import grade_name
from .saved import DAYS_FOXES, HUNT, KINDS, PUZZLE, number_of

_SIDE = 170


class TodayDialog:
    """The dialog's contents. Once it has closed, `play` gets a name, a day and a kind of game."""

    def __init__(
        self, dialog: Dialog, store: Store, day: date, play: Callable[[str, date, int], object]
    ) -> None:
        _, look = dialog.language, dialog.look
        self._dialog, self._records, self._play = dialog, store.records, play
        self._name = store.settings[PLAYER].strip()
        self._days: dict[int, ledger.Day] = {}
        self._attempts = days.attempts(store.records)
        self._asked: int | None = None  # the kind of game whose own button was pressed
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
        naming = Naming(self._names, dialog.complain, self.month.focus_set)
        self.name = NameField(dialog.canvas, look, naming, self._rename, dialog.new_name())
        self.name.show(self._name)
        name = Control(dialog, self.name, look.px(150))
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
                dialog.row(dialog.label(_("&Player's name:"), name), name),
                dialog.row(fox, dialog.column(*self._streaks, gap=1)),
            ],
            [month, side],
        ]
        self._legend = _(
            "A day shows your moves / par, and a tick for the puzzle; orange means help. "
            "A yellow day, with either game done on time, keeps up the streak."
        )
        self._note = dialog.note(width=560, lines=2)
        columns = [dialog.column(*boxes) for boxes in zip(*rows, strict=True)]
        body = dialog.column(dialog.row(*columns, gap=10, top=True), self._note)
        dialog.cleanups.append(self._slices.stop)
        dialog.refresh, self.month.on_choice = self._show, self._chosen
        self.month.on_double_click = dialog.done
        self.month.choose(day)
        dialog.show(_("Today"), body, self._start_next, answers=(_("Play"), _("Close")))

    def _chosen(self) -> None:
        self._copies = 0
        self._note.set(self._legend)
        self._show()

    def _show(self) -> None:
        _, month = self._dialog.language, self.month
        self._days = ledger.days_of(self._records, self._name)
        self._attempts = days.attempts(self._records)
        month.today = days.today()
        month.show()
        current, longest = days.streaks(self._days, month.today)
        self._streaks[0].set(_.plural("Streak: {n} day", "Streak: {n} days", current))
        self._streaks[1].set(_.plural("Longest: {n} day", "Longest: {n} days", longest))
        shown = date_text(_, number_of(month.chosen))
        self._date.set(_("Today, {date}", date=shown) if month.chosen == month.today else shown)
        for kind in KINDS:
            self._states[kind].set(self._state(kind))
            self._buttons[kind].widget.state(["!disabled" if self._is_open() else "disabled"])
        self._copy.widget.state(["!disabled" if self._results() else "disabled"])
        if not self._finding and self._lacking_par():
            self._finding = True
            self._slices.start(self._finding_pars())

    def _squares(self, month: date) -> dict[int, Square]:
        squares, first = {}, number_of(month.replace(day=1))
        for number in range(first, first + 31):
            day = self._days.get(number, ledger.Day())
            begun = tuple((self._name, number, kind) in self._attempts for kind in KINDS)
            par = ledger.par_of(self._records, number) if day.hunt.won else 0
            squares[number % 100] = Square(day, par, begun)
        return squares

    def _lacking_par(self) -> int | None:
        """The latest won hunt of the month on view whose par has yet to be worked out."""
        month = number_of(self.month.chosen) // 100
        won = (n for n, day in self._days.items() if n // 100 == month and day.hunt.won)
        return max((n for n in won if not ledger.par_of(self._records, n)), default=None)

    def _finding_pars(self) -> Iterator[None]:
        while number := self._lacking_par():
            par = yield from finding_par(Game(deal(number, DAYS_FOXES), Options()))
            ledger.keep_par(self._records, number, par)
            self._show()
        self._finding = False

    def _state(self, kind: int) -> str:
        _, day = self._dialog.language, self.month.chosen
        number, outcome = number_of(day), self._outcome(kind)
        hidden = _.plural("{n} fox", "{n} foxes", DAYS_FOXES)
        what = hidden if kind == HUNT else grade_name(_, days.grade_of(day))
        if outcome.won and kind == HUNT:
            par = ledger.par_of(self._records, number) or "…"
            state = _("Moves: {moves}. Par: {par}.", moves=outcome.figure, par=par)
        elif outcome.figure:
            state = _("Solved!") if kind == PUZZLE else _("The board is revealed.")
        elif (self._name, number, kind) in self._attempts:
            state = _("Begun, and not finished.")
        else:
            state = _("Not played yet.") if self._is_open() else _("This day is still to come.")
        remarks = [_("With help.")] * outcome.helped + [_("Played late.")] * outcome.late
        return " ".join([f"{what}. {state}", *remarks])

    def _outcome(self, kind: int) -> ledger.Outcome:
        return self._days.get(number_of(self.month.chosen), ledger.Day())[kind]

    def _is_open(self) -> bool:
        """A day that was played before the clock went back stays open."""
        number = number_of(self.month.chosen)
        begun = any((self._name, number, kind) in self._attempts for kind in KINDS)
        return self.month.chosen <= self.month.today or begun

    def _results(self) -> list[Challenge]:
        """Only the latest first attempts keep all that a code needs."""
        number = number_of(self.month.chosen)
        rows = [self._attempts.get((self._name, number, kind)) for kind in KINDS]
        return [result for row in rows if row and (result := row.result)]

    def _copy_results(self) -> None:
        """A message holds one code, so each press copies the next of the day's results."""
        _, root, results = self._dialog.language, self._dialog.look.root, self._results()
        result = results[self._copies % len(results)]
        self._copies += 1
        par = ledger.par_of(self._records, result.number) * isinstance(result, HuntChallenge)
        root.clipboard_clear()
        root.clipboard_append(result_text.message(_, result, par))
        said = _("Copied: {game}.", game=result_text.game_name(_, result))
        self._note.set(f"{said} {_('Press again for the other game.') * (len(results) > 1)}")

    def _names(self) -> list[str]:
        names = dict.fromkeys([*used_names(self._records), *ledger.day_names(self._records)])
        return [name for name in names if name]

    def _rename(self, name: str) -> None:
        self._name = name.strip()
        self._chosen()

    def _start(self, kind: int) -> None:
        self._asked = kind
        self._dialog.done()

    def _start_next(self) -> None:
        """Play and Enter open the hunt, or the puzzle if that alone is left."""
        if not self._is_open():
            raise Refusal(Message("This day is still to come."))
        left = [kind for kind in KINDS if not self._outcome(kind).figure]
        kind = (left or [HUNT])[0] if self._asked is None else self._asked
        self._dialog.then = partial(self._play, self._name, self.month.chosen, kind)
