"""The bot at the keyboard, held to a person's pace."""

from .bot import Bot
from .keys import Keys
from .routes import KEY_MS
from .rules import Game

REACTION_MS = 600


class Demo:
    """Plays a game: the first key REACTION_MS after a pair appears, then one every KEY_MS."""

    def __init__(self, game: Game, bot: Bot | None = None) -> None:
        self.game = game
        self._bot = bot or Bot()
        self._keys = Keys(game)
        self._key_due = REACTION_MS

    def advance(self, ms: int) -> None:
        """Let time pass. One long advance equals many short ones."""
        game = self.game
        while ms > 0 and not game.over:
            # Stop wherever a phase ends, to see each pair from the moment that it appears.
            phase_left = -((game.spent_us - game.phase_us) // 1000)
            step = min(ms, phase_left, self._key_due)
            ms -= step
            had_pair = game.pair is not None
            self._keys.advance(step)
            self._key_due = self._key_due - step if had_pair else REACTION_MS
            if self._key_due == 0:
                self._key_due = KEY_MS
                if action := self._bot.next_action(game):
                    self._keys.press(action)
                    self._keys.release(action)
