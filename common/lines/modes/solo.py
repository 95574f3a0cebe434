"""A game as it runs: the pause, the keys, the demo, and what its banner says. No Tk, no clock."""

from typing import TYPE_CHECKING

from ...locale.language import Language
from ...storage.settings import Settings
from ..key_repeat import Keys
from ..rules import Action, Game
from ..settings import MIN_RUN, PAUSE_AT_LEVEL_START
from ..state.session import Session, random_game

if TYPE_CHECKING:
    from ..bot.paced_player import Demo

ACTIONS = {
    "Left": Action.LEFT,
    "Right": Action.RIGHT,
    "Up": Action.ROTATE,
    "Down": Action.DOWN,
    "space": Action.DROP,
}
_LEVEL_BANNER_MS = 1200
_DEMO_LEVEL = 5


class Play:
    def __init__(self, session: Session, settings: Settings) -> None:
        self._session = session
        self._settings = settings
        self.demo: Demo | None = None
        self.start(resumed=session.resumed and not session.practice)

    @property
    def game(self) -> Game:
        """The one on the screen."""
        return self.demo.game if self.demo else self._session.game

    @property
    def running(self) -> bool:
        return self.demo is not None or not (self.paused or self.game.over)

    def start(self, resumed: bool = False) -> None:
        """Take up the session's game: a new one, or one that has waited."""
        self.demo = None
        self._keys = Keys(self._session.game)
        self._moves = self.game.moves
        self._begin_level()
        if resumed:
            self.paused, self._banner_ms = True, 0

    def pause(self) -> None:
        self.paused = True
        self._keys.release_all()

    def start_demo(self) -> None:
        from ..bot.paced_player import Demo

        self.pause()
        self.demo = Demo(random_game(_DEMO_LEVEL, self._settings[MIN_RUN]))

    def press(self, key: str) -> None:
        if self.demo:
            self.demo = None
        elif key == "Escape" or (key in ("Pause", "P") and not self.paused):
            self.pause()
        elif key in ("Return", "Pause", "P") and self.paused:
            self.paused, self._banner_ms = False, 0
        elif key in ACTIONS and not self.paused:
            self._keys.press(ACTIONS[key])
            self._keep_up()

    def hold(self, key: str) -> None:
        """The system repeats this key, so it is down, even if its release was believed."""
        if key in ACTIONS and not self.paused:
            self._keys.hold(ACTIONS[key])

    def release(self, key: str) -> None:
        if key in ACTIONS:
            self._keys.release(ACTIONS[key])

    def advance(self, ms: int) -> None:
        if self.demo:
            self.demo.advance(ms)
            if self.game.over:
                self.start_demo()
        elif self.running:
            self._banner_ms -= ms
            self._keys.advance(ms)
            self._keep_up()

    def banner(self, _: Language) -> tuple[str, list[str]]:
        """Its title, which is empty for no banner, and the lines under that."""
        game, resume = self.game, [_("Press Enter to play")]
        if self.demo:
            return "", []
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
        if self.demo:
            return f"{_('Demo')}\n{_('Press any key')}"
        if self._session.practice:
            return f"{_('Practice')}\n{_('Game {number}', number=self.game.seed)}"
        return ""

    def _begin_level(self) -> None:
        self._level = self.game.level
        self._banner_ms = _LEVEL_BANNER_MS
        self.paused = False
        if self._settings[PAUSE_AT_LEVEL_START]:
            self.pause()

    def _keep_up(self) -> None:
        """Notice a landed pair, the game's end and a new level."""
        game = self.game
        if game.moves != self._moves or game.over:
            self._moves = game.moves
            self._session.save()
        if game.level != self._level:
            self._begin_level()
