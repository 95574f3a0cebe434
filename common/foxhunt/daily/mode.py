"""The day's hunt and puzzle, hunts with a result to beat, and the ways to open them."""

from datetime import date
from functools import partial

from ...locale.message import Message
from ...players.player import Player
from ...players.saved_games import SavedGame
from ...storage.packing import require
from ...ui.widgets.button_row import Button
from ...ui.widgets.table import date_text
from ..hunt.mode import HuntMode
from ..hunt.records_saved import best_moves, table
from ..hunt.saved import Hunt
from ..hunt.session_mode import HuntSession
from ..hunt.texts_view import Ranks, record_ranks
from ..keys import Tab
from ..mode import Host
from ..parts_saved import DAILY_GAMES, DAILY_HUNTS, PRACTICE_HUNTS
from ..puzzle.graded_mode import GradedPuzzle
from ..puzzle.mode import PuzzleMode
from ..puzzle.session_mode import PuzzleSession
from ..rules import FOX_COUNTS, Options
from . import result_view as words, saved as days
from .codes import Challenge, HuntChallenge, code_of
from .saved import DAYS_FOXES, HUNT, DailyAttempt
from .shared_saved import SharedResult, Winner, challenge_in, winners


def show_calendar(host: Host, day: date | None = None) -> None:
    from .dialog import TodayDialog

    def add_player() -> None:
        def added(player: Player) -> None:
            host.choose_player(player)
            show_calendar(host, day)

        host.ask_new_player(added)

    host.store.records.refresh()
    play = partial(open_day, host)
    TodayDialog(host.open_dialog(), host.players, day, play, host.choose_player, add_player)


def open_today(host: Host, calendar: bool) -> None:
    """Continue an unfinished game of today's, unless the `calendar` is wanted or there is none."""
    latest = DAILY_GAMES.latest(host.players.current)
    if latest and latest.number == days.number_of(days.today()) and not calendar:
        open_day(host, days.today(), latest.variant)
    else:
        show_calendar(host)


def resume(host: Host, saved: SavedGame) -> bool:
    """Continue a daily game or a challenge. Returns False if its key is damaged."""
    day = days.date_of(saved.number)
    if saved.kind is PRACTICE_HUNTS and saved.variant in FOX_COUNTS:
        host.enter(HuntMode(ChallengeHunt(host, saved.number, saved.variant, None)))
    elif saved.kind is DAILY_GAMES and day and saved.variant in days.KINDS:
        open_day(host, day, saved.variant)
    else:
        return False
    return True


def open_day(host: Host, day: date, kind: int, rival: Challenge | None = None) -> None:
    """Begin or continue the player's first attempt. Once that is over, the game is practice."""
    attempt = DailyAttempt(host.players.current, day, kind)
    first = not attempt.result.finished
    if attempt.saved.data and not first:  # A merge has brought the result.
        attempt.saved.finish()
    if kind == HUNT:
        hunt = DailyHunt(host, attempt, rival) if first else DailyHuntAgain(host, attempt, rival)
        host.enter(HuntMode(hunt))
    else:
        puzzle = DailyPuzzle if first else DailyPuzzleAgain
        host.enter(PuzzleMode(puzzle(host, attempt, rival)))


class _OfADay:
    """What the sessions of a day's hunt and of its puzzle have in common."""

    tab = Tab.TODAY
    help_page = Message("&More games")
    host: Host
    attempt: DailyAttempt

    def note(self) -> str:
        _, attempt = self.host.language, self.attempt
        name = _("Daily hunt") if attempt.kind == HUNT else _("Daily puzzle")
        return f"{name}\n{date_text(_, attempt.number)}"

    def reopen(self) -> None:
        open_day(self.host, self.attempt.day, self.attempt.kind)

    def reload(self) -> None:
        self.reopen()

    def next_button(self) -> Button:
        return self.host.language("Calendar"), partial(show_calendar, self.host, self.attempt.day)

    def _first_attempt_notice(self) -> str:
        _ = self.host.language
        if self.attempt.late:
            return _("Your first attempt goes into the calendar, but won't restore a streak.")
        return _("This is your first attempt, so it goes into the calendar.")

    def _practice_notice(self) -> str:
        return self.host.language("You have already played this game, so now it is practice.")

    def _streak(self) -> str:
        _ = self.host.language
        if self.attempt.result.late:
            return _("Your result is in the calendar, but it is too late for the streak.")
        run = days.streaks(self.attempt.player).current
        return _.plural("Your streak is {n} day!", "Your streak is {n} days!", run)


class FixedHunt(HuntSession):
    """A player's own hunt on a given board, perhaps with a friend's result to beat."""

    def __init__(
        self,
        host: Host,
        saved: SavedGame,
        foxes: int,
        options: Options | None,
        rival: Challenge | None,
    ) -> None:
        """Without `options`, those of the saved hunt are used."""
        super().__init__(host, saved)

        def read(data: bytes) -> Hunt:
            hunt = Hunt.from_bytes(data)
            require((hunt.number, hunt.foxes) == (saved.number, foxes))
            return hunt

        loaded = self.load(read)
        if loaded and options and not loaded.has_options(options):
            loaded = None
        self.hunt = loaded or Hunt(saved.number, foxes, options or Options())
        self.hunt.chosen = self.hunt.fixed = True
        self.rival = rival or challenge_in(self.hunt.rival)
        if rival:
            self.hunt.rival = code_of(rival)
            self.save()

    def note(self) -> str:
        _ = self.host.language
        name = _("Challenge") if self.rival else _("Practice")
        return f"{name}\n{_('Game {number}', number=self.hunt.number)}"

    def reopen(self) -> None:
        """A challenge is one player's own, so the next player gets theirs or the classic hunt."""
        player = self.host.players.current
        latest = PRACTICE_HUNTS.latest(player)
        if not (latest and self.host.resume(SavedGame(player, PRACTICE_HUNTS, *latest[:2]))):
            self.host.back_to_hunt()

    def notices(self) -> list[str]:
        if self.rival and not self.hunt.game.over:
            return [words.to_beat(self.host.language, self.rival)]
        return []

    def verdict(self) -> list[str]:
        mine = SharedResult.of_hunt(self.hunt).challenge
        return words.comparison(self.host.language, mine, self.rival) if self.rival else []

    def ranks(self) -> Ranks:
        return record_ranks(table(self.host.store.records, self.hunt.foxes), self.hunt.foxes)

    def personal_best(self) -> tuple[int | None, bool]:
        return best_moves(self.host.store.records, self.hunt.foxes, self.saved.player.name), False


class ChallengeHunt(FixedHunt):
    """Practice on the board and with the options of another result."""

    help_page = Message("&More games")

    def __init__(self, host: Host, number: int, foxes: int, rival: HuntChallenge | None) -> None:
        saved = SavedGame(host.players.current, PRACTICE_HUNTS, number, foxes)
        super().__init__(host, saved, foxes, rival.options if rival else None, rival)


class _HuntOfADay(_OfADay, FixedHunt):
    """The panel ranks the players who have won this day's hunt."""

    def __init__(
        self, host: Host, attempt: DailyAttempt, saved: SavedGame, rival: Challenge | None
    ) -> None:
        self.attempt = attempt
        self._winners: list[Winner] | None = None
        super().__init__(host, saved, DAYS_FOXES, Options(), rival)

    def ranks(self) -> Ranks:
        number = self.attempt.number
        if self._winners is None:
            self._winners = winners(self.host.store.records, self.attempt.day)
        rows = tuple(
            (player.name, f"{result.moves}{'*' * result.helped}", score)
            for player, result, score in self._winners
        )
        own = (n for n, one in enumerate(self._winners, 1) if one.player == self.attempt.player)
        title = Message("Results of {date}", date=date_text(self.host.language, number))
        return Ranks(title, rows, next(own, None))

    def buttons(self) -> list[Button]:
        return [self.next_button()] if self.hunt.game.over else []

    def leave(self) -> None:
        self._winners = None


class DailyHunt(_HuntOfADay):
    """The first attempt at a day's hunt."""

    help_question = Message(
        "If you use Radar or Hint, the calendar will show that you had help. Continue?"
    )
    reveal_question = Message("Reveal the board? You will give up your first attempt.")

    def __init__(self, host: Host, attempt: DailyAttempt, rival: Challenge | None) -> None:
        super().__init__(host, attempt, attempt.saved, rival)
        self.hunt.assisted |= attempt.result.helped

    @property
    def counts(self) -> bool:
        return True

    def notices(self) -> list[str]:
        game = self.hunt.game
        begun = game.history or game.over
        return super().notices() if begun else [self._first_attempt_notice(), *super().notices()]

    def verdict(self) -> list[str]:
        return [*super().verdict(), self._streak()]

    def personal_best(self) -> tuple[int | None, bool]:
        """The fewest moves without help on any other day."""
        results = DAILY_HUNTS.all(self.attempt.player)
        results.pop(self.attempt.number, None)
        unaided = (result.moves for result in results.values() if result.won and not result.helped)
        return min(unaided, default=None), not self.hunt.assisted

    def result_text(self, par: int | None) -> str:
        result = SharedResult.of_hunt(self.hunt, daily=True)
        return words.message(self.host.language, result, self.attempt.player.name, par)

    def assist(self) -> None:
        if not self.hunt.assisted:
            self.attempt.mark_helped()
        super().assist()

    def save(self) -> None:
        self.attempt.note_start()
        super().save()

    def finish(self) -> None:
        hunt, game = self.hunt, self.hunt.game
        hunt.assisted |= self.attempt.result.helped
        summary = SharedResult.of_hunt(hunt, daily=True).to_bytes() if game.won else b""
        self.attempt.finish(game.won, hunt.assisted, game.moves, summary)
        self._winners = None


class DailyHuntAgain(_HuntOfADay):
    """A later attempt at a day's hunt, which is practice."""

    def __init__(self, host: Host, attempt: DailyAttempt, rival: Challenge | None) -> None:
        saved = SavedGame(attempt.player, PRACTICE_HUNTS, attempt.number, DAYS_FOXES)
        super().__init__(host, attempt, saved, rival)

    def notices(self) -> list[str]:
        begun = self.hunt.game.history or self.hunt.game.over
        return super().notices() or ([] if begun else [self._practice_notice()])

    def verdict(self) -> list[str]:
        return [
            *super().verdict(),
            self.host.language("This was practice. Your first result stays."),
        ]


class DailyPuzzle(_OfADay, PuzzleSession):
    """The first attempt at a day's puzzle."""

    daily = True

    def __init__(self, host: Host, attempt: DailyAttempt, rival: Challenge | None) -> None:
        self.attempt = attempt
        super().__init__(host, attempt.saved, days.grade_of(attempt.day), rival)

    def notices(self) -> list[str]:
        begun = self.progress.changes
        return super().notices() if begun else [self._first_attempt_notice(), *super().notices()]

    def verdict(self) -> list[str]:
        return [*super().verdict(), self._streak()]

    def save(self) -> None:
        self.attempt.note_start()
        super().save()

    def finish(self) -> None:
        helped = bool(self.progress.hints) or self.attempt.result.helped
        summary = SharedResult(self.challenge()).to_bytes()
        self.attempt.finish(True, helped, 0, summary, self.count_solved(helped))


class DailyPuzzleAgain(_OfADay, GradedPuzzle):
    """A later attempt at a day's puzzle, which is practice."""

    def __init__(self, host: Host, attempt: DailyAttempt, rival: Challenge | None) -> None:
        self.attempt = attempt
        super().__init__(host, attempt.number, days.grade_of(attempt.day), True, rival)

    def notices(self) -> list[str]:
        return super().notices() or ([] if self.progress.changes else [self._practice_notice()])
