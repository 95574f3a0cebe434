"""Which sound each event of a game makes."""

from ..audio.effect import Effect
from ..ui.sound_effects import SoundEffects
from .events import (
    CameToRest,
    Event,
    GameEnded,
    Landed,
    LevelBegan,
    LevelCleared,
    Restored,
    Stepped,
    Turned,
    WaveBurnt,
)
from .rules import Game

_NEARLY_FULL_ROWS = 3  # the most empty rows under the entrance at which the warning sounds


class GameSounds:
    """Plays a game's sounds until `close`. `endings` includes the ends of levels and games."""

    def __init__(self, game: Game, effects: SoundEffects, endings: bool = True) -> None:
        self._game = game
        self._play = effects.play
        self._endings = endings
        self._warned = False
        game.listen(self._on_event)

    def close(self) -> None:
        self._game.unlisten(self._on_event)

    def _on_event(self, event: Event) -> None:
        match event:
            case Stepped(sideways=True):
                self._play(Effect.STEP)
            case Turned():
                self._play(Effect.TURN)
            case Landed():
                self._play(Effect.LANDING)
            case WaveBurnt(number=number, chips=chips):
                self._play(Effect.BURN, number)
                if any(chip.target for chip in chips.values()):
                    self._play(Effect.TARGET_BURNT)
            case CameToRest(headroom=headroom):
                self._warn(headroom)
            case LevelBegan() | Restored():
                self._warned = False
            case LevelCleared() if self._endings and not self._game.won:
                self._play(Effect.LEVEL_CLEARED)
            case GameEnded(won=won) if self._endings:
                self._play(Effect.ABSOLUTE_VICTORY if won else Effect.LOSS)

    def _warn(self, headroom: int) -> None:
        """The warning sounds once, and again only after the player has made room."""
        nearly_full = headroom <= _NEARLY_FULL_ROWS
        if nearly_full and not self._warned and self._game.well.targets and not self._game.over:
            self._play(Effect.NEARLY_FULL)
        self._warned = nearly_full
