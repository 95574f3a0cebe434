"""The sounds of a round of versus."""

from ...audio.effect import Effect
from ...ui.sound_effects import SoundEffects
from ..sounds_view import GameSounds
from .rules import SIDES, AttackArrived, AttackSent, RoundEvent, VersusRound

_COUNT_PITCH, _GO_PITCH = 3, 8  # as steps of Effect.BEARING, which is a plain pip


class VersusSounds:
    """People's fields sound as in the solo game. The computer is heard only when it attacks."""

    def __init__(self, play: VersusRound, effects: SoundEffects) -> None:
        self._play, self._effects = play, effects
        self._heard = [side for side in SIDES if play.computers[side] is None] or list(SIDES)
        for side in self._heard:
            GameSounds(play.games[side], effects, endings=False)
        play.listen(self._on_event)

    def count(self, go: bool) -> None:
        self._effects.play(Effect.BEARING, _GO_PITCH if go else _COUNT_PITCH)

    def verdict(self, ends_match: bool) -> None:
        """The fanfare plays only when a person wins the match."""
        winner = self._play.winner
        if winner not in self._heard:
            self._effects.play(Effect.LOSS)
        elif ends_match and winner is not None and self._play.computers[winner] is None:
            self._effects.play(Effect.ABSOLUTE_VICTORY)
        else:
            self._effects.play(Effect.LEVEL_CLEARED)

    def _on_event(self, event: RoundEvent) -> None:
        if isinstance(event, AttackSent):
            self._effects.play(Effect.ATTACK_SENT)
        elif isinstance(event, AttackArrived) and event.side in self._heard:
            self._effects.play(Effect.ATTACK_RECEIVED)
