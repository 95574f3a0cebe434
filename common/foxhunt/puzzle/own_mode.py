"""The puzzles of the Game menu: those of a grade, and those chosen by number."""

from functools import partial

from ...dice import any_game_number
from ...settings import PLAYER
from ..board.status_bars import Button
from ..daily.result_view import duration
from ..mode import Host
from .mode import PuzzleMode
from .own_saved import OwnPuzzle, Shelved, unfinished
from .saved import Sitting


def open_grade(host: Host, grade: str) -> None:
    """Go on with the player's latest unfinished puzzle of this grade, or else deal one."""
    _open(host, Sitting(any_game_number(), grade), practice=False)


def open_number(host: Host, number: int, grade: str) -> None:
    _open(host, Sitting(number, grade), practice=True)


def _open(host: Host, fresh: Sitting, practice: bool) -> None:
    host.mode.save()  # The puzzle on the screen may be the very one to go on with.
    name = host.store.settings[PLAYER].strip()
    rows = unfinished(host.store.records, name, fresh.grade)
    rows = [row for row in rows if not practice or row.sitting.number == fresh.number]
    row = rows[0] if rows else Shelved(name, practice, fresh)
    host.enter(OwnPuzzleMode(host, OwnPuzzle(host.store, row)))


class OwnPuzzleMode(PuzzleMode):
    """The mode for an `OwnPuzzle`."""

    def __init__(self, host: Host, keeper: OwnPuzzle) -> None:
        super().__init__(host, keeper)
        self._own = keeper

    def choose_grade(self, grade: str) -> None:
        open_grade(self.host, grade)

    def again(self) -> None:
        self.save()
        own = self._own
        waiting = own.row if own.begun and not own.sitting.solved else own.waiting
        row = Shelved(own.name.strip(), False, Sitting(any_game_number(), own.sitting.grade))
        self.host.enter(OwnPuzzleMode(self.host, OwnPuzzle(self.host.store, row, waiting)))

    def ended(self) -> None:
        if self._own.credit and not self._own.credit.name:
            self.host.screen.panel.ask_for_name()

    def note(self) -> str:
        if not self._own.practice:
            return super().note()
        return f"{self.host.language('Practice')}\n{self._own.sitting.number}"

    def is_record(self) -> bool:
        credit = self._own.credit
        return bool(credit and credit.after[1] < credit.before[1])

    def verdict(self) -> list[str]:
        _, credit = self.host.language, self._own.credit
        if self._own.practice:
            return [_("It was chosen by number, so it is practice.")]
        if not credit:
            return [_("It was already solved in another window.")]
        lines, before, best = [], credit.before[1], credit.after[1]
        if self.is_record():
            lines.append(_("A new best time! The old one was {time}.", time=duration(before)))
        elif best != before:
            lines.append(_("This is your first best time at this grade."))
        elif best:
            lines.append(_("Your best time without hints is {time}.", time=duration(best)))
        if not credit.name:
            lines.append(_("Type your name above, and the result is yours."))
        return lines

    def status(self) -> str:
        _, waiting = self.host.language, self._own.waiting
        if waiting and waiting.name == self._own.name.strip():
            return _("Your unfinished puzzle waits until you make a mark in this one.")
        return super().status()

    def buttons(self) -> list[Button]:
        if waiting := self._own.waiting:
            return [(self.host.language("Previous puzzle"), partial(self._go_back, waiting))]
        return super().buttons()

    def _go_back(self, row: Shelved) -> None:
        self.host.enter(OwnPuzzleMode(self.host, OwnPuzzle(self.host.store, row)))
