"""A game chosen by its number."""

from ...locale.language import Language
from .playing import Playing


class Practice(Playing):
    """A game that is neither saved nor entered in Winners. The player's own waits meanwhile."""

    def note(self, _: Language) -> str:
        return f"{_('Practice')}\n{_('Game {number}', number=self.game.seed)}"
