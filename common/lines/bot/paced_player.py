"""Playing a game with the bot, at a person's speed and with a person's mistakes."""

from collections.abc import Iterator
from typing import NamedTuple

from ...dice import Dice
from ..events import Event, PairAppeared
from ..key_repeat import Driver
from ..rules import Action, Game
from . import Bot
from .steering import KEY_MS

REACTION_MS = 600

_PONDER_MS = 40  # between slices of thinking, so that each falls in a frame of its own
_WRONG_KEYS = (Action.LEFT, Action.RIGHT, Action.ROTATE)


class Pace(NamedTuple):
    """How quick and how careful a player is."""

    reaction_ms: int  # from a pair's appearing to its first key
    key_ms: int  # from one key to the next
    slips: int = 0  # of 100 pairs, how many get a wrong key just before the drop
    drop_delay_ms: int = 0  # a further wait before the drop


STEADY = Pace(REACTION_MS, KEY_MS)


class PacedBot(Driver):
    """A game played by the bot at a given pace.

    Its wrong keys are seeded by the game number and `salt`, so that two bots in one game differ.
    """

    def __init__(
        self, game: Game, bot: Bot | None = None, pace: Pace = STEADY, salt: int | None = None
    ) -> None:
        super().__init__(game)
        self._bot = bot or Bot()
        self._pace = pace
        self._salt = pace.slips if salt is None else salt
        self._begin_pair()  # the first pair has no PairAppeared event
        game.listen(self._on_event)

    def _begin_pair(self) -> None:
        self._new_pair = self._steered = False
        self._key_due = self._pace.reaction_ms
        self._pondering: Iterator[None] | None = self._bot.ponder(self.game)

    @property
    def due_ms(self) -> int:
        if not self.game.pair:
            return super().due_ms
        if not self._pondering:
            return min(super().due_ms, self._key_due)
        return min(super().due_ms, self._key_due % _PONDER_MS or _PONDER_MS)

    def tick(self, ms: int) -> None:
        if self._new_pair:
            self._begin_pair()
        elif self.game.pair:
            self._key_due -= ms
            if self._key_due <= 0:
                self._key_due = self._pace.key_ms
                if action := self._next_key():
                    self.game.act(action)
            elif self._pondering and self._key_due % _PONDER_MS == 0:
                try:
                    next(self._pondering)
                except StopIteration:
                    self._pondering = None

    def _next_key(self) -> Action | None:
        if self._steered:
            return Action.DROP
        action = self._bot.next_action(self.game)
        if action is not Action.DROP:
            return action
        self._steered, pace = True, self._pace
        dice = Dice("slip", self.game.seed, self.game.moves, self._salt)
        if dice.below(100) < pace.slips:
            self._key_due += pace.drop_delay_ms
            return _WRONG_KEYS[dice.below(len(_WRONG_KEYS))]
        if pace.drop_delay_ms:
            self._key_due = pace.drop_delay_ms
            return None
        return action

    def _on_event(self, event: Event) -> None:
        if isinstance(event, PairAppeared):
            self._new_pair = True
