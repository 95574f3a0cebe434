"""Game → Practice and replays → Demo."""

from enum import Enum

from ..bot.paced_player import PacedBot
from ..mode import Host, Mode
from ..screen.canvas import Screen
from ..settings import MIN_RUN
from .setup_saved import Setup
from .view import SoloView

_LEVEL = 5


class Demonstration(Mode):
    """The mode in which the bot plays game after game, until a key is pressed or a menu opens."""

    allows_dialogs = False

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._deal()

    @property
    def running(self) -> bool:
        return True

    def advance(self, ms: int) -> None:
        self._player.advance(ms)
        if self.game.over:
            self._deal()

    def draw(self, screen: Screen) -> None:
        view, _ = screen.open(SoloView), self.host.language
        view.hide_banners()
        view.show(self.game, f"{_('Demo')}\n{_('Press any key')}")

    def press(self, action: Enum | None) -> None:
        self.host.leave()

    def interrupt(self) -> None:
        self.host.leave()

    def _deal(self) -> None:
        self.game = Setup(self.host.settings[MIN_RUN]).deal(_LEVEL)
        self._player = PacedBot(self.game)
