"""The day's hunt and the day's puzzle on the board."""

from collections.abc import Callable
from datetime import date
from functools import partial

from ...locale.message import Message
from ...players.names import shown_name
from ...settings import PLAYER
from ...ui.keyboard.table import WindowAction
from ...ui.widgets.table import date_text
from ..board.status_bars import Button
from ..grid import Cell
from ..hunt.mode import HuntMode
from ..mode import Host
from ..puzzle.mode import PuzzleMode
from ..puzzle.own_mode import open_grade
from ..window_view import Screen, SidePanel
from . import result_view as result_text, saved as days
from .attempt_saved import Claim, DayHunt, DayPuzzle
from .codes import Challenge, PuzzleChallenge
from .panel_view import DayPanel
from .results_saved import days_of


def show_calendar(host: Host, day: date | None = None) -> None:
    from .dialog import TodayDialog

    def play(name: str, day: date, kind: int) -> None:
        if name != host.store.settings[PLAYER].strip():
            host.store.settings[PLAYER] = name
        open_day(host, day, kind)

    host.mode.save()
    host.store.records.refresh()
    TodayDialog(host.open_dialog(), host.store, day or days.today(), play)


def open_day(host: Host, day: date, kind: int, rival: Challenge | None = None) -> None:
    """Begin or go on with the player's first attempt, or else play the game as practice."""
    host.mode.save()  # The game on the screen may be the very one to go on with.
    if kind == days.HUNT:
        host.enter(DayHuntMode(host, DayHunt(host.store, day), rival))
    elif isinstance(host.mode, DayPuzzleMode) and host.mode.is_attempt_at(day):
        host.mode.rival = rival or host.mode.rival
        host.enter(host.mode)
    else:
        host.enter(DayPuzzleMode(host, DayPuzzle(host.store, day), rival))


def _standing(host: Host, claim: Claim, begun: bool) -> str:
    """What the player should know of this attempt now, if anything."""
    _ = host.language
    if claim.owner and claim.typed != claim.owner:
        return _(
            "This attempt stays with {owner}. {key} opens the game for {name}.",
            owner=claim.owner,
            key=host.key_name(WindowAction.NEW_GAME),
            name=_(shown_name(claim.typed)),
        )
    if begun:
        return ""
    if not claim.counts:
        return _("You have had your first attempt at this game, so this one is practice.")
    if claim.late:
        return _("Your first attempt goes into the calendar. An earlier day adds to no streak.")
    return _("This is your first attempt: it goes into the calendar.")


def _verdict(host: Host, claim: Claim, mine: Challenge, rival: Challenge | None) -> list[str]:
    _ = host.language
    if not claim.counts:
        line = _("Practice: your first attempt stands.")
    elif not claim.typed and not claim.owner:
        line = _("Type your name, and the day is yours.")
    elif claim.outcome.late:
        line = _("It is in the calendar, but not in the streak.")
    else:
        run = days.streaks(days_of(host.store.records, claim.owner), days.today()).current
        line = _.plural("Your streak is {n} day!", "Your streak is {n} days!", run)
    return [*result_text.comparison(_, mine, rival), line] if rival else [line]


def _ask_for_name(host: Host, claim: Claim) -> None:
    if claim.outcome.won and not (claim.owner or claim.typed):
        host.screen.panel.ask_for_name()


def _calendar_button(host: Host, claim: Claim) -> Button:
    return host.language("Calendar"), partial(show_calendar, host, claim.day)


def _again(host: Host, claim: Claim, rival: Challenge | None, usual: Callable[[], None]) -> None:
    """With another name in the panel, that player takes a turn at the same game."""
    claim.sign()
    if claim.typed != claim.owner:
        open_day(host, claim.day, claim.kind, rival)
    else:
        usual()


class DayHuntMode(HuntMode):
    """The mode for a `DayHunt`. A `rival` is the result of a challenge on the same board."""

    help_page = Message("&Today")

    def __init__(self, host: Host, keeper: DayHunt, rival: Challenge | None = None) -> None:
        super().__init__(host, keeper)
        self._day, self._claim, self.rival = keeper, keeper.claim, rival

    def play(self, cell: Cell) -> None:
        if self._day.catch_up():
            self.start(lambda: None)
            self.host.say(Message("You had begun this game already, and it goes on from here."))
        else:
            super().play(cell)

    def ended(self) -> None:
        _ask_for_name(self.host, self._claim)

    def again(self) -> None:
        _again(self.host, self._claim, self.rival, super().again)

    def save(self) -> None:
        self._claim.sign()
        super().save()

    def make_panel(self, screen: Screen) -> SidePanel:
        return DayPanel(screen, self._day, self.orders())

    def leave(self) -> None:
        self._claim.sign()
        super().leave()

    def note(self) -> str:
        _ = self.host.language
        return f"{_('Daily hunt')}\n{date_text(_, self._claim.number)}"

    def headline(self) -> str:
        if self._claim.counts or self.finished or self.assistant.note:
            return super().headline()
        return self.host.language("Practice")

    def status(self) -> str:
        _, game = self.host.language, self.keeper.hunt.game
        lines = [_standing(self.host, self._claim, bool(game.history) or game.over)]
        if self.rival and not game.history:
            lines.append(result_text.to_beat(_, self.rival))
        return "\n".join(filter(None, [*lines, super().status()][:2]))

    def buttons(self) -> list[Button]:
        if self.keeper.hunt.game.revealed:
            return [_calendar_button(self.host, self._claim), *super().buttons()]
        return super().buttons()

    def verdict(self) -> list[str]:
        mine = result_text.challenge_of(self.keeper.hunt)
        return _verdict(self.host, self._claim, mine, self.rival)

    def result_text(self) -> str:
        """Only a first attempt is copied as the day's result."""
        hunt, first = self.keeper.hunt, self._claim.counts
        return result_text.hunt_result(self.host.language, hunt, first, self.win.par)

    def help_question(self) -> Message:
        return Message("With Radar or Hint the calendar will mark this attempt as helped. Go on?")

    def reveal(self) -> None:
        """A slip would cost the whole day, so a first attempt always asks."""
        if not self._claim.counts:
            super().reveal()
            return
        from ...ui.dialogs.standard import ask

        question = self.host.language("Reveal the board? This gives up your first attempt.")
        ask(self.host.open_dialog(), self.host.title(), question, self._reveal, careful=True)

    def card_buttons(self) -> list[Button]:
        return [_calendar_button(self.host, self._claim), *super().card_buttons()[1:]]


class DayPuzzleMode(PuzzleMode):
    """The mode for a `DayPuzzle`. A `rival` is the result of a challenge on the same puzzle."""

    def __init__(self, host: Host, keeper: DayPuzzle, rival: Challenge | None = None) -> None:
        super().__init__(host, keeper)
        self._day, self._claim, self.rival = keeper, keeper.claim, rival

    def is_attempt_at(self, day: date) -> bool:
        """Whether this is the player's first attempt at that day, as far as it has gone."""
        claim = self._claim
        own = claim.day == day and claim.owner == claim.typed
        return own and claim.counts and not (claim.behind or self.keeper.sitting.solved)

    def choose_grade(self, grade: str) -> None:
        open_grade(self.host, grade)

    def ended(self) -> None:
        _ask_for_name(self.host, self._claim)

    def again(self) -> None:
        _again(self.host, self._claim, self.rival, super().again)

    def play(self, cell: Cell) -> None:
        if not self._caught_up():
            super().play(cell)

    def mark(self, cell: Cell) -> None:
        if not self._caught_up():
            super().mark(cell)

    def save(self) -> None:
        self._day.sign()
        if not self._claim.behind:
            super().save()

    def title(self) -> str:
        return result_text.game_name(self.host.language, self._day.challenge())

    def note(self) -> str:
        _ = self.host.language
        return f"{_('Daily puzzle')}\n{date_text(_, self._claim.number)}"

    def status(self) -> str:
        begun = self.keeper.begun
        lines = [_standing(self.host, self._claim, (begun and self._claim.counts) or self.finished)]
        if self.rival and not begun:
            lines.append(result_text.to_beat(self.host.language, self.rival))
        return "\n".join(filter(None, [*lines, super().status()][:2]))

    def buttons(self) -> list[Button]:
        if self.keeper.sitting.solved:
            return [super().buttons()[0], _calendar_button(self.host, self._claim)]
        return super().buttons()

    def verdict(self) -> list[str]:
        return _verdict(self.host, self._claim, self.challenge(), self.rival)

    def challenge(self) -> PuzzleChallenge:
        return self._day.challenge()._replace(daily=self._claim.counts)

    def _caught_up(self) -> bool:
        """Whether a saved attempt, of another window or of a name just typed, took the screen."""
        if behind := self._claim.behind:
            open_day(self.host, self._claim.day, days.PUZZLE, self.rival)
            self.host.say(Message("You had begun this game already, and it goes on from here."))
        return behind
