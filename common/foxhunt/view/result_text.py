"""What Copy result puts on the clipboard."""

from ...locale.language import Language
from ..challenge import HuntChallenge, code_of
from ..state.attempt import Hunt


def hunt_result(_: Language, hunt: Hunt, daily: bool, par: int | None) -> str:
    """A won hunt's result and its code, with nothing that gives a fox away."""
    game = hunt.game
    challenge = HuntChallenge(
        hunt.number, hunt.foxes, game.options, game.moves, game.score, hunt.assisted, daily
    )
    foxes = _.plural("{n} fox", "{n} foxes", hunt.foxes)
    figures = [_("Moves: {moves}. Score: {score}.", moves=game.moves, score=game.score)]
    if par:
        figures.append(_.plural("Par is {n} move.", "Par is {n} moves.", par))
    if hunt.assisted:
        figures.append(_("With help."))
    lines = (
        _("Fox Hunt, game {number}, {foxes}", number=hunt.number, foxes=foxes),
        " ".join(figures),
        code_of(challenge),
    )
    return "\n".join(lines)
