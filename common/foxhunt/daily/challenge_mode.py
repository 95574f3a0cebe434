"""Games with a result to beat: a pasted challenge, or a row of Records played again."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ...locale.message import Message
from ..hunt.keeper_saved import Keeper
from ..hunt.mode import HuntMode
from ..hunt.records_saved import Record
from ..hunt.saved import Hunt
from ..mode import Host
from ..puzzle.mode import PuzzleMode
from ..puzzle.own_mode import open_grade, open_number
from ..puzzle.saved import PuzzleKeeper, Sitting
from ..puzzles import GRADES
from ..rules import Options
from . import result_view as result_text, saved as days
from .attempt_saved import Claim
from .codes import Challenge, HuntChallenge, PuzzleChallenge
from .mode import open_day

_SPOILER = Message(
    "This is the board of a daily game. If you play it now, your first attempt at that game "
    "will be marked as helped."
)


class Plan(NamedTuple):
    """What playing a game would mean for the player, and the way to start it."""

    warning: Message
    start: Callable[[], object]


def ask_game(
    host: Host, known: int | None, foxes: int, choose: Callable[[int, int], object]
) -> None:
    """Numbered game. `choose` deals a plain number and fox count."""
    from .numbered_dialog import ask_numbered

    def plan(game: Challenge | int, foxes: int) -> Plan:
        if not isinstance(game, int):
            return _challenge_plan(host, game)
        claim = _unplayed(host, game, foxes)
        return _plan(host, claim, partial(choose, game, foxes))

    ask_numbered(host.open_dialog(), known, foxes, plan)


def ask_puzzle(host: Host) -> None:
    """Puzzle by number. The day's own puzzle opens as the first attempt, and says so."""
    from ..puzzle.number_dialog import ask_puzzle_number

    def play(number: int, grade: str) -> None:
        claim = _unplayed(host, number, grade)
        _plan(host, claim, partial(open_number, host, number, grade)).start()

    present = host.mode
    grade = present.keeper.sitting.grade if isinstance(present, PuzzleMode) else GRADES[0]
    ask_puzzle_number(host.open_dialog(), grade, play)


def replay_record(host: Host, record: Record, foxes: int) -> None:
    rival = HuntChallenge(record.number, foxes, record.options, record.moves, record.score)
    _challenge_plan(host, rival).start()


def unless_it_spoils(host: Host, hunt: Hunt, action: Callable[[], object]) -> None:
    """Begin a numbered hunt, but ask first if its count has made it a day's board."""
    claim = _unplayed(host, hunt.number, hunt.foxes)
    if not claim or claim.recorded.helped:
        action()
        return
    from ...ui.dialogs.standard import ask

    question = host.language("{warning} Go on?", warning=host.language(_SPOILER))
    go_on = _plan(host, claim, action, as_set=False).start
    ask(host.open_dialog(), host.title(), question, go_on, careful=True)


def _challenge_plan(host: Host, rival: Challenge) -> Plan:
    if isinstance(rival, PuzzleChallenge):
        claim = _unplayed(host, rival.number, rival.grade)
        return _plan(host, claim, lambda: host.enter(PuzzleChallengeMode(host, rival)), rival)
    claim = _unplayed(host, rival.number, rival.foxes)
    as_set = rival.options == Options()
    return _plan(host, claim, lambda: host.enter(HuntChallengeMode(host, rival)), rival, as_set)


def _unplayed(host: Host, number: int, board: int | str) -> Claim | None:
    """The player's first attempt, if this number and fox count or grade would spoil it."""
    day = days.date_of(number)
    if not day or board not in (days.DAYS_FOXES, days.grade_of(day)):
        return None
    claim = Claim(host.store, day, days.HUNT if board == days.DAYS_FOXES else days.PUZZLE)
    return claim if claim.counts else None


def _plan(
    host: Host,
    claim: Claim | None,
    practise: Callable[[], object],
    rival: Challenge | None = None,
    as_set: bool = True,
) -> Plan:
    """`as_set` says that the game has the day's options."""
    if not claim:
        return Plan(
            Message("This is practice: it makes no record. Your own game will wait."), practise
        )
    # A challenge may come from where it is tomorrow already.
    if as_set and claim.day <= days.today() + days.ONE_DAY * bool(rival):
        return Plan(
            Message(
                "This is a daily game that you have not finished. It will be your first attempt."
            ),
            partial(open_day, host, claim.day, claim.kind, rival),
        )

    def peek() -> None:
        claim.mark_seen()
        practise()

    return Plan(_SPOILER, peek)


class HuntChallengeMode(HuntMode):
    """The mode for a practice hunt on the board and with the options of another result."""

    help_page = Message("&Challenge")

    def __init__(self, host: Host, rival: HuntChallenge) -> None:
        hunt = Hunt(rival.number, rival.foxes, rival.options, chosen=True, fixed=True)
        super().__init__(host, Keeper(host.store, hunt))
        self._rival = rival

    def note(self) -> str:
        _ = self.host.language
        return f"{_('Challenge')}\n{_('Game {number}', number=self._rival.number)}"

    def status(self) -> str:
        if self.keeper.hunt.game.revealed:
            return super().status()
        return f"{super().status()}\n{result_text.to_beat(self.host.language, self._rival)}"

    def verdict(self) -> list[str]:
        mine = result_text.challenge_of(self.keeper.hunt)
        return result_text.comparison(self.host.language, mine, self._rival)


class PuzzleChallengeMode(PuzzleMode):
    """The mode for a practice puzzle with another player's result to beat."""

    def __init__(self, host: Host, rival: PuzzleChallenge) -> None:
        super().__init__(host, PuzzleKeeper(host.store, Sitting(rival.number, rival.grade)))
        self._rival = rival

    def choose_grade(self, grade: str) -> None:
        open_grade(self.host, grade)

    def note(self) -> str:
        return f"{self.host.language('Challenge')}\n{self._rival.number}"

    def status(self) -> str:
        if self.keeper.begun:
            return super().status()
        return f"{result_text.to_beat(self.host.language, self._rival)}\n{super().status()}"

    def verdict(self) -> list[str]:
        return result_text.comparison(self.host.language, self.challenge(), self._rival)
