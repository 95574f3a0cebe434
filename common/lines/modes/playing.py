"""All that the player's own game and a practice game have in common."""

from enum import Enum

from ...locale.language import Language
from ..events import Action, Event, LevelBegan
from ..key_repeat import Keys
from ..keys import Pausing
from ..settings import PAUSE_AT_LEVEL_START, REPEAT_DELAY, REPEAT_PERIOD
from ..view.screen import Screen
from ..view.solo import SoloView
from .base import Host, Mode
from .sounds import GameSounds

_LEVEL_BANNER_MS = 1200


class Playing(Mode):
    """One person steering the session's game, with the pause and the banners.

    A game that is `resumed` has waited, and begins paused.
    """

    action_kinds: tuple[type[Enum], ...] = (Pausing, Action)

    def __init__(self, host: Host, resumed: bool = False) -> None:
        super().__init__(host)
        self.game = host.session.game
        self._keys = Keys(self.game, host.settings[REPEAT_DELAY], host.settings[REPEAT_PERIOD])
        self._sounds = GameSounds(self.game, host.jukebox.effects)
        self.game.listen(self.on_event)
        self._begin_level()
        if resumed:
            self.paused, self._banner_ms = True, 0

    @property
    def running(self) -> bool:
        return not (self.paused or self.game.over)

    def advance(self, ms: int) -> None:
        self._banner_ms -= ms
        self._keys.advance(ms)

    def draw(self, screen: Screen, elapsed_ms: int) -> None:
        view, _ = screen.open(SoloView), self.host.language
        if not screen.dialog:
            view.field.show_banner(self.game, *self.banner(_))
        view.show(self.game, self.note(_))

    def press(self, action: Enum | None) -> None:
        if action is Pausing.PAUSE or (action is Pausing.TOGGLE and not self.paused):
            self.pause()
        elif isinstance(action, Pausing) and self.paused:
            self.paused, self._banner_ms = False, 0
        elif isinstance(action, Action) and not self.paused:
            self._keys.press(action)

    def hold(self, action: Enum) -> None:
        if isinstance(action, Action) and not self.paused:
            self._keys.hold(action)

    def release(self, action: Enum) -> None:
        if isinstance(action, Action):
            self._keys.release(action)

    def pause(self) -> None:
        self.paused = True
        self._keys.release_all()

    def settings_changed(self) -> None:
        if self.host.session.apply_settings():
            dealt_again = type(self)(self.host)
            dealt_again.pause()
            self.host.switch(dealt_again)

    def close(self) -> None:
        self.game.unlisten(self.on_event)
        self._keys.close()
        self._sounds.close()

    def on_event(self, event: Event) -> None:
        if isinstance(event, LevelBegan):
            self._begin_level()

    def banner(self, _: Language) -> tuple[str, list[str]]:
        """Its title, which is empty for no banner, and the lines under that."""
        game, resume = self.game, [_("Press Enter to play")]
        if game.over:
            lines = [_("Score: {score}", score=game.score), _("Game {number}", number=game.seed)]
            title = _("Absolute victory!") if game.won else _("Game over")
            return title, [*lines, _("Press F2 for a new game")]
        if self._banner_ms > 0:
            first = [] if game.moves else [_("F1: rules and keys")]
            return _("Level {level}", level=game.level), [*resume, *first] if self.paused else []
        return (_("Pause"), resume) if self.paused else ("", [])

    def note(self, _: Language) -> str:
        """What kind of game this is, unless it is an ordinary one."""
        return ""

    def _begin_level(self) -> None:
        self._banner_ms = _LEVEL_BANNER_MS
        self.paused = False
        if self.host.settings[PAUSE_AT_LEVEL_START]:
            self.pause()
