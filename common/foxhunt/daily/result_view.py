"""Results in words: what Copy result puts on the clipboard, and how two results compare."""

from ...locale.language import Language
from ...locale.message import Message
from ...ui.widgets.table import date_text
from ..hunt.saved import Hunt
from ..puzzles import GRADES
from ..rules import Options
from .codes import Challenge, HuntChallenge, code_of

GRADE_LABELS = dict(
    zip(GRADES, (Message("&Easy"), Message("Me&dium"), Message("H&ard")), strict=True)
)


def grade_name(_: Language, grade: str) -> str:
    return _(GRADE_LABELS[grade]).replace("&", "")


def duration(seconds: int) -> str:
    """As a stopwatch shows it: 2:05, or 1:02:05."""
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def challenge_of(hunt: Hunt, daily: bool = False) -> HuntChallenge:
    game = hunt.game
    return HuntChallenge(
        hunt.number, hunt.foxes, game.options, game.moves, game.score, hunt.assisted, daily
    )


def hunt_result(_: Language, hunt: Hunt, daily: bool, par: int | None) -> str:
    return message(_, challenge_of(hunt, daily), par)


def message(_: Language, challenge: Challenge, par: int | None = None) -> str:
    """A result and its code, with nothing that gives a fox away."""
    result = figures(_, challenge)
    if par:
        result += " " + _.plural("Par is {n} move.", "Par is {n} moves.", par)
    return "\n".join([f"{_('Fox Hunt')}. {game_name(_, challenge)}", result, code_of(challenge)])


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
        result = _("Moves: {moves}. Score: {score}.", moves=challenge.moves, score=challenge.score)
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
    return _("The result to beat. {figures}", figures=figures(_, rival))


def comparison(_: Language, mine: Challenge, rival: Challenge) -> list[str]:
    if mine.rank == rival.rank:
        outcome = _("A dead heat!")
    elif mine.rank > rival.rank:
        outcome = _("The other result is better.")
    elif isinstance(mine, HuntChallenge) and mine.helped and not rival.helped:
        outcome = _("Your result is better, but you had help.")
    else:
        outcome = _("Your result is better!")
    return [outcome, to_beat(_, rival)]
