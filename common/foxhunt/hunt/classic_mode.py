"""The classic hunt, which a launch opens and to which every other mode returns."""

from collections.abc import Callable
from functools import partial

from ..board.status_bars import Button
from ..grid import Cell
from ..keys import Command
from ..mode import Commands, Host
from . import texts_view as texts
from .classic_saved import Session
from .mode import HuntMode


class ClassicMode(HuntMode):
    """The mode for a `Session`'s hunts: the scored ones, and those chosen by number."""

    def __init__(self, host: Host, session: Session) -> None:
        super().__init__(host, session)
        self._session = session

    def choose(self, number: int, foxes: int) -> None:
        self.start(partial(self._session.choose, number, foxes))

    def again(self) -> None:
        self.start(self._session.deal)

    def go_back(self) -> None:
        self.start(self._session.go_back)

    def play(self, cell: Cell) -> None:
        self._unless_it_spoils(partial(super().play, cell))

    def reveal(self) -> None:
        self._unless_it_spoils(super().reveal)

    def ended(self) -> None:
        if self._session.wants_name:
            self.host.screen.panel.ask_for_name()

    def commands(self) -> Commands:
        commands = super().commands() | {Command.BACK: self.go_back}
        if not self._session.set_aside:
            del commands[Command.BACK]
        return commands

    def status(self) -> str:
        session = self._session
        return texts.status(self.host.language, session.hunt, session.wants_name, session.set_aside)

    def buttons(self) -> list[Button]:
        hunt = self._session.hunt
        if self._session.set_aside and not (hunt.chosen or hunt.game.over or self.assistant.note):
            return [(self.host.language("&Back to my game").replace("&", ""), self.go_back)]
        return super().buttons()

    def _unless_it_spoils(self, action: Callable[[], object]) -> None:
        """The panel and --game can make a numbered game the same as a day's hunt."""
        hunt = self._session.hunt
        if hunt.chosen and not (hunt.game.history or hunt.game.over):
            from ..daily.challenge_mode import unless_it_spoils

            unless_it_spoils(self.host, hunt, action)
        else:
            action()
