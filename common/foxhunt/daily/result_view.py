"""Results in words: what Copy result puts on the clipboard, and how two results compare."""

from ...locale.language import Language
from ...locale.message import Message
from ...players.saved_games import SavedGame
from ...ui.widgets.table import date_text
from ..puzzle.saved import TRAIL_GRADE, PuzzleProgress
from ..puzzles import ALL_GRADES
from ..rules import Options
from .codes import Challenge, HuntChallenge, code_of
from .shared_saved import SharedResult

_GRADE_LABELS = Message("&Easy"), Message("Me&dium"), Message("H&ard"), Message("&Forest")
GRADE_LABELS = dict(zip(ALL_GRADES, _GRADE_LABELS, strict=False))
_STRIP_WIDTH, _LONGEST_STRIP = 10, 100


def grade_name(_: Language, grade: str) -> str:
    return _(GRADE_LABELS[grade]).replace("&", "")


def duration(seconds: int) -> str:
    """As a stopwatch shows it: 2:05, or 1:02:05."""
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def message(_: Language, result: SharedResult, name: str, par: int | None = None) -> str:
    """What Copy result puts on the clipboard. Nothing in it gives a fox away."""
    challenge = result.challenge
    outcome = figures(_, challenge)
    if par:
        outcome += " " + _.plural("Par is {n} move.", "Par is {n} moves.", par)
    lines = [
        f"{_('Fox Hunt')}. {game_name(_, challenge)}",
        f"{name}: {outcome}" if name else outcome,
        *_strip(result.catches),
        _("Can you do better? Copy this message and press Ctrl+V in the game."),
        code_of(challenge),
    ]
    return "\n".join(lines)


def _strip(catches: tuple[bool, ...]) -> list[str]:
    """A square for each miss and a fox for each catch, in rows that fit a phone's screen."""
    if len(catches) > _LONGEST_STRIP:
        return []
    signs = "".join("\N{FOX FACE}" if caught else "\N{WHITE LARGE SQUARE}" for caught in catches)
    return [signs[start : start + _STRIP_WIDTH] for start in range(0, len(signs), _STRIP_WIDTH)]


def waiting_puzzle(_: Language, saved: SavedGame) -> str:
    """A line for the list of unfinished puzzles."""
    try:
        progress = PuzzleProgress.from_bytes(saved.data)
    except ValueError:
        return str(saved.number)
    spent = duration(progress.seconds)
    name = _("Trail") if progress.grade == TRAIL_GRADE else grade_name(_, progress.grade)
    return f"{name} {progress.number} ({spent})"


def game_name(_: Language, challenge: Challenge) -> str:
    number, date = challenge.number, date_text(_, challenge.number)
    if not isinstance(challenge, HuntChallenge):
        grade = grade_name(_, challenge.grade).lower()
        if challenge.daily:
            return _("Daily puzzle of {date}, {grade}", date=date, grade=grade)
        return _("Puzzle {number}, {grade}", number=number, grade=grade)
    name = _("Game {number}", number=number)
    parts = [
        _("Daily hunt of {date}", date=date) if challenge.daily else name,
        _.plural("{n} fox", "{n} foxes", challenge.foxes),
    ]
    return ", ".join(parts if challenge.options == Options() else [*parts, _("changed options")])


def figures(_: Language, challenge: Challenge) -> str:
    if isinstance(challenge, HuntChallenge):
        result = _.plural(
            "{n} move, score {score}.",
            "{n} moves, score {score}.",
            challenge.moves,
            score=challenge.score,
        )
        return f"{result} {_('With help.')}" if challenge.helped else result
    spent = duration(challenge.seconds)
    if not challenge.hints:
        return _("Solved in {time}, with no hints.", time=spent)
    return _.plural(
        "Solved in {time}, with {n} hint.",
        "Solved in {time}, with {n} hints.",
        challenge.hints,
        time=spent,
    )


def to_beat(_: Language, rival: Challenge) -> str:
    return _("To beat: {figures}", figures=figures(_, rival))


def comparison(_: Language, mine: Challenge, rival: Challenge) -> list[str]:
    if mine.rank == rival.rank:
        outcome = _("It's a tie!")
    elif mine.rank > rival.rank:
        outcome = _("Your opponent's result is better.")
    elif isinstance(mine, HuntChallenge) and mine.helped and not rival.helped:
        outcome = _("Your result is better, but you had help.")
    else:
        outcome = _("Your result is better!")
    return [outcome, _("Your opponent: {figures}", figures=figures(_, rival))]
