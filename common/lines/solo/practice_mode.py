"""A practice game: one chosen by its number, or played on from a replay."""

from enum import Enum

from ...locale.language import Language
from ..events import Event, Landed, Restored
from ..keys import Practising
from ..mode import Host
from ..pair import Pair
from ..replay.recorder import Recorder
from ..rules import Game
from ..screen.canvas import Screen
from .playing_mode import Playing
from .view import SoloView
from .winners_saved import Winner


class Practice(Playing):
    """A game that is neither saved nor entered in Winners. The player's own waits meanwhile.

    Pairs can be taken back, as far as the start of `recorder`'s record if one is given.
    """

    action_kinds = (*Playing.action_kinds, Practising)

    def __init__(self, host: Host, resumed: bool = False, recorder: Recorder | None = None) -> None:
        super().__init__(host, resumed)
        self._recorder = recorder or Recorder(self.game)
        self.hint: Pair | None = None
        self._hint_drawn = False

    def supports(self, action: Enum) -> bool:
        if action is Practising.TAKE_BACK:
            return self._recorder.can_take_back
        if action is Practising.HINT:
            return self.game.pair is not None
        return super().supports(action)

    def press(self, action: Enum | None) -> None:
        if action is Practising.TAKE_BACK:
            self._recorder.take_back()
        elif action is Practising.HINT:
            from ..bot import best_place

            self.hint = None if self.hint else best_place(self.game)
        else:
            super().press(action)

    def draw(self, screen: Screen) -> None:
        if self.hint or self._hint_drawn:
            screen.open(SoloView).field.suggest(self.game, self.hint)
            self._hint_drawn = self.hint is not None
        super().draw(screen)

    def on_event(self, event: Event) -> None:
        super().on_event(event)
        if isinstance(event, Landed | Restored):
            self.hint = None

    def close(self) -> None:
        super().close()
        self._recorder.close()

    def banner(self, _: Language) -> tuple[str, list[str]]:
        title, lines = super().banner(_)
        if self.game.lost and self._recorder.can_take_back:
            lines = [*lines, self._take_back_line(_)]
        return title, lines

    def go_on_after_the_end(self) -> None:
        """New game would end the player's own game, which a second Enter must not do."""
        self.host.leave()

    def way_on(self, _: Language) -> str:
        return _("Enter: back to my game")

    def note(self, _: Language) -> str:
        lines = (
            _("Practice"),
            _("Game {number}", number=self.game.seed),
            self._take_back_line(_),
            _("{key}: hint", key=self.host.keys.label(_, Practising.HINT)),
        )
        return "\n".join(lines)

    def _take_back_line(self, _: Language) -> str:
        return _("{key}: take back", key=self.host.keys.label(_, Practising.TAKE_BACK))


def practise(host: Host, recorder: Recorder, resumed: bool = False) -> None:
    """Play the recorder's game, while the player's own waits."""

    def begin() -> None:
        host.session.set_aside_for(recorder.game)
        host.switch(Practice(host, resumed, recorder))

    host.before_leaving(begin)


def play_again(host: Host, winner: Winner, min_run: int) -> None:
    """An entry's number, with the level and the rules that it was played by."""
    game = Game(winner.first_level, min_run, winner.number, speed_growth=winner.speed_growth)
    practise(host, Recorder(game))
