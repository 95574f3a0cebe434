"""The base class of the player's own game and of a practice game."""

from enum import Enum

from ...locale.language import Language
from ...ui.keyboard.table import WindowAction
from ..events import Action, Event, LevelBegan, LevelCleared, Restored
from ..key_repeat import Keys
from ..keys import Pausing
from ..mode import Host, Mode
from ..rules import Game
from ..screen.canvas import Screen
from ..screen.layout import FIREWORKS_MS, Click
from ..settings import PAUSE_AT_LEVEL_START
from ..sounds_view import GameSounds
from .view import SoloView

_LEVEL_BANNER_MS = 1200
_CELEBRATION_MS = 2000  # of a cleared level
_STRAY_KEYS_MS = 500  # a player steers on for a moment, and does not mean to skip a celebration


class Playing(Mode):
    """A mode in which one person steers a game, with the pause and the banners.

    A game that is `resumed` has waited, and begins paused. While a cleared level is celebrated,
    the game is given no time, so its own timing stays as it is.
    """

    action_kinds: tuple[type[Enum], ...] = (Pausing, Action)

    def __init__(self, host: Host, game: Game, resumed: bool = False) -> None:
        super().__init__(host)
        self.game = game
        self._keys = Keys(self.game, *self.key_repeat)
        self._sounds = GameSounds(self.game, host.jukebox.effects)
        self._cleared: LevelCleared | None = None  # the level that is being celebrated
        self._celebrated_ms = 0
        self.to_beat: int | None = None  # None in a game that cannot enter Winners
        self.game.listen(self.on_event)
        self._begin_level()
        if resumed:
            self.paused, self._banner_ms = True, 0

    @property
    def running(self) -> bool:
        if self.game.over:
            return self._cleared is not None and self._celebrated_ms < FIREWORKS_MS
        return not self.paused

    def advance(self, ms: int) -> None:
        if self._cleared:
            self._celebrated_ms += ms
            if self._celebrated_ms >= _CELEBRATION_MS and not self.game.won:
                self.end_celebration()
        else:
            self._banner_ms -= ms
            self._keys.advance(ms)

    def draw(self, screen: Screen) -> None:
        view, _ = screen.open(SoloView), self.host.language
        if not screen.dialog:
            view.field.show_banner(self.game, *self.banner(_))
        view.show(self.game, self.note(_), self.to_beat, self.host.shown_player)
        view.show_fireworks(self._celebrated_ms if self.game.won and self.running else None)

    def press(self, action: Enum | None) -> None:
        pauses = action is Pausing.PAUSE or (action is Pausing.TOGGLE and not self.paused)
        if self.game.over and not self._cleared:
            if action is Pausing.RESUME:
                self.continue_after_end()
        elif pauses and not self.game.over:
            self.pause()
        elif isinstance(action, Pausing) and self.paused and not self.game.over:
            self.paused, self._banner_ms, self._cleared = False, 0, None
        elif self._cleared and (self.game.won or not self.paused):
            if not isinstance(action, Action) or self._celebrated_ms >= _STRAY_KEYS_MS:
                self.end_celebration()
        elif isinstance(action, Action) and not self.paused:
            self._keys.press(action)

    def click(self, what: Enum) -> None:
        if what is Click.BANNER:
            self.press(Pausing.RESUME)
        elif what is Click.PLAYER:
            self.host.show_players()

    def supports(self, action: Enum) -> bool:
        return super().supports(action) and not (isinstance(action, Pausing) and self.game.over)

    def hold(self, action: Enum) -> None:
        if isinstance(action, Action) and not self.paused:
            self._keys.hold(action)

    def release(self, action: Enum) -> None:
        if isinstance(action, Action):
            self._keys.release(action)

    def pause(self) -> None:
        self.paused = True
        self._keys.release_all()

    def interrupt(self) -> None:
        if self._cleared and self.game.won:
            self.end_celebration()
        self.pause()

    def keys_changed(self) -> None:
        self._keys.set_repeat(*self.key_repeat)

    def close(self) -> None:
        self.game.unlisten(self.on_event)
        self._keys.close()
        self._sounds.close()

    def on_event(self, event: Event) -> None:
        if isinstance(event, LevelBegan):
            self._begin_level()
            self.host.wallpaper.level_began()
        elif isinstance(event, LevelCleared):
            self._cleared, self._celebrated_ms, self._banner_ms = event, 0, 0
        elif isinstance(event, Restored):
            self._cleared = None

    def end_celebration(self) -> None:
        self._cleared = None

    def banner(self, _: Language) -> tuple[str, list[str]]:
        """Its title, which is empty for no banner, and the lines under that."""
        game, resume = self.game, [_("Press Enter to play")]
        if game.over:
            lines = [_("Score: {score}", score=game.score), _("Game {number}", number=game.seed)]
            title = _("Absolute victory!") if game.won else _("Game over")
            end_prompt = _("Press any key") if self._cleared else self.end_prompt(_)
            reason = [_("No room at the top for a new pair")] if game.lost else []
            return title, [*reason, *lines, end_prompt]
        if cleared := self._cleared:
            lines = [_("Moves: {n}", n=cleared.moves), _("Points: {n}", n=cleared.points)]
            return _("Level {level} cleared", level=cleared.level), lines + resume * self.paused
        if self._banner_ms > 0:
            help_key = self.host.keys.label(_, WindowAction.HELP)
            first = [] if game.moves else [_("{key}: rules and keys", key=help_key)]
            return _("Level {level}", level=game.level), [*resume, *first] if self.paused else []
        return (_("Pause"), resume) if self.paused else ("", [])

    def continue_after_end(self) -> None:
        """Enter has been pressed in a game that is over."""
        self.host.ask_new_game()

    def end_prompt(self, _: Language) -> str:
        """The banner's words for `continue_after_end`."""
        return _("Press Enter for a new game")

    def note(self, _: Language) -> str:
        """What kind of game this is, unless it is an ordinary one."""
        return ""

    def _begin_level(self) -> None:
        self._banner_ms = _LEVEL_BANNER_MS
        self.paused = False
        if self.host.settings[PAUSE_AT_LEVEL_START]:
            self.pause()
