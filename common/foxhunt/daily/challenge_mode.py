"""Games chosen by number, by a pasted challenge or from a row of Records."""

from collections.abc import Callable
from functools import partial

from ...locale.message import Message
from ...players.saved_games import SavedGame
from ..hunt.mode import HuntMode
from ..hunt.records_saved import Record
from ..hunt.saved import Hunt
from ..mode import Host, Mode
from ..parts_saved import PRACTICE_HUNTS
from ..puzzle.graded_mode import GradedPuzzle
from ..puzzle.mode import PuzzleMode
from ..puzzles import ALL_GRADES
from ..rules import Options
from . import result_view as words, saved as days
from .codes import Challenge, HuntChallenge
from .mode import ChallengeHunt, open_day
from .numbered_dialog import Board, Plan, ask_numbered
from .saved import DailyAttempt
from .shared_saved import SharedResult

_SPOILER = Message(
    "This is the board of a daily game. If you play it now, your first attempt at that game will "
    "be marked “With help”."
)


def ask_game(
    host: Host,
    present: Mode,
    number: int | None,
    foxes: int,
    choose: Callable[[int, int], object],
    paste: bool,
) -> None:
    """Open Numbered game. `choose` starts a classic hunt from a number and a fox count."""

    def plan(game: Challenge | int, board: Board) -> Plan:
        if not isinstance(game, int):
            return _challenge_plan(host, game)
        if isinstance(board, int):
            return _plan(host, game, board, partial(choose, game, board))
        return _plan(host, game, board, partial(_open_puzzle, host, game, board))

    def plan_with_name(game: Challenge | int, board: Board) -> Plan:
        """A game that is saved offers a name first. That may change the player, and so the plan."""
        first = plan(game, board)
        if isinstance(game, int) and isinstance(board, int) and not _attempt_at(host, game, board):
            return first
        return first._replace(start=partial(host.offer_name, lambda: plan(game, board).start()))

    text = _waiting_code(host) or str(number or "")
    board: Board = foxes
    if isinstance(present, PuzzleMode) and present.progress.grade in ALL_GRADES:  # not the trail
        board = present.progress.grade
    ask_numbered(host.open_dialog(), text, board, plan_with_name, paste)


def _waiting_code(host: Host) -> str:
    """The code of the player's latest unfinished challenge hunt, if there is one."""
    latest = PRACTICE_HUNTS.latest(host.players.current)
    try:
        return Hunt.from_bytes(latest.data).rival if latest else ""
    except ValueError:
        return ""


def replay_record(host: Host, record: Record, foxes: int) -> None:
    rival = HuntChallenge(record.number, foxes, record.options, record.moves, record.score)
    _challenge_plan(host, rival).start()


def _challenge_plan(host: Host, rival: Challenge) -> Plan:
    if isinstance(rival, HuntChallenge):
        start = partial(_open_hunt, host, rival)
        return _plan(host, rival.number, rival.foxes, start, rival, rival.options == Options())
    start = partial(_open_puzzle, host, rival.number, rival.grade, rival)
    return _plan(host, rival.number, rival.grade, start, rival)


def unless_it_spoils(host: Host, number: int, foxes: int, action: Callable[[], object]) -> None:
    attempt = _attempt_at(host, number, foxes)
    if not attempt or attempt.result.finished or attempt.result.helped:
        action()
        return
    question = host.language("{warning} Continue?", warning=_SPOILER)
    host.confirm(question, partial(_peek, attempt, action))


def _open_hunt(host: Host, rival: HuntChallenge) -> None:
    """A player keeps one challenge for each board, so one with other options asks first."""

    def start() -> None:
        host.enter(HuntMode(ChallengeHunt(host, rival.number, rival.foxes, rival)))

    saved = SavedGame(host.players.current, PRACTICE_HUNTS, rival.number, rival.foxes)
    old = saved.load(Hunt.from_bytes, host.store.tell)
    if old and old.game.history and not old.has_options(rival.options):
        question = host.language(
            "You have an unfinished hunt on this board with different options. "
            "Give it up and start this one?"
        )
        host.confirm(question, start)
    else:
        start()


def _open_puzzle(host: Host, number: int, grade: str, rival: Challenge | None = None) -> None:
    host.enter(PuzzleMode(GradedPuzzle(host, number, grade, True, rival)))


def _attempt_at(host: Host, number: int, board: Board) -> DailyAttempt | None:
    """The player's first attempt, if this is the board of a daily game."""
    day = days.date_of(number)
    if not day or board not in (days.DAYS_FOXES, days.grade_of(day)):
        return None
    kind = days.HUNT if board == days.DAYS_FOXES else days.PUZZLE
    return DailyAttempt(host.players.current, day, kind)


def _peek(attempt: DailyAttempt, start: Callable[[], object]) -> None:
    attempt.mark_helped()
    start()


def _plan(
    host: Host,
    number: int,
    board: Board,
    practise: Callable[[], object],
    rival: Challenge | None = None,
    usual_options: bool = True,
) -> Plan:
    _, attempt = host.language, _attempt_at(host, number, board)
    practice = Plan(
        _("This is practice, so it won't count for records. Your own game will wait."), practise
    )
    if not attempt:
        return practice
    play_the_day = partial(open_day, host, attempt.day, attempt.kind, rival)
    if attempt.result.finished:
        mine = SharedResult.from_bytes(attempt.saved.result)
        if not (rival and mine and usual_options):
            return practice
        outcome = words.comparison(_, mine.challenge, rival)[0]
        yours = _("Your first attempt: {figures}", figures=words.figures(_, mine.challenge))
        return Plan(f"{yours} {outcome}", play_the_day)
    # A challenge may come from a place where it is tomorrow already.
    if usual_options and attempt.day <= days.today() + days.ONE_DAY * bool(rival):
        first = _("This is a daily game that you have not finished. It will be your first attempt.")
        return Plan(first, play_the_day)
    return Plan(_(_SPOILER), partial(_peek, attempt, practise))
