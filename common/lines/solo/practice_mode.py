"""A practice game: one chosen by its number, or played on from a replay."""

from collections.abc import Callable
from enum import Enum

from ...locale.language import Language
from ..events import Event, Landed, Restored
from ..keys import Practising
from ..mode import Host
from ..pair import Pair
from ..replay.recorder import Recorder
from ..screen.canvas import Screen
from .playing_mode import Playing
from .setup_saved import Setup
from .view import SoloView
from .winners_saved import Winner


class Practice(Playing):
    """A game that is neither saved nor entered in Winners. The player's own waits meanwhile.

    Pairs can be taken back as far as the start of the recording. A game that `follows_settings`
    is dealt again if the rules are changed before its first move.
    """

    action_kinds = (*Playing.action_kinds, Practising)
    help_topic = "more"

    def __init__(
        self, host: Host, recorder: Recorder, resumed: bool = False, follows_settings: bool = False
    ) -> None:
        super().__init__(host, recorder.game, resumed)
        self._recorder, self._follows_settings = recorder, follows_settings
        self._has_played = False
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
            if self._recorder.take_back():
                self.pause()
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
        self._has_played |= isinstance(event, Landed)

    def before_leaving(self, go_on: Callable[[], object]) -> None:
        if self._has_played and self.game.moves and not self.game.over:
            _ = self.host.language
            self.host.confirm(_("This practice game is not saved. Leave it?"), go_on, _("Practice"))
        else:
            go_on()

    def settings_changed(self) -> None:
        host, game = self.host, self.game
        is_outdated = Setup.of(game) != Setup.chosen_in(host.settings)
        if is_outdated and self._follows_settings and not game.moves:
            dealt_again = numbered_practice(host, game.seed, game.level)
            dealt_again.pause()
            host.switch(dealt_again)

    def close(self) -> None:
        super().close()
        self._recorder.close()

    def banner(self, _: Language) -> tuple[str, list[str]]:
        title, lines = super().banner(_)
        if self.game.lost and self._recorder.can_take_back:
            lines = [*lines, self._take_back_line(_)]
        elif self.paused and not self.game.over:
            lines = [*lines, _("To leave, choose Game → Back to my game")]
        return title, lines

    def continue_after_end(self) -> None:
        """New game would end the player's own game, which a second Enter must not do."""
        self.host.leave()

    def end_prompt(self, _: Language) -> str:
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


def numbered_practice(host: Host, number: int, level: int) -> Practice:
    game = Setup.chosen_in(host.settings).deal(level, number)
    return Practice(host, Recorder(game), follows_settings=True)


def practise(host: Host, recorder: Recorder, resumed: bool = False) -> None:
    """Play the recorder's game, while the player's own waits."""
    host.before_leaving(lambda: host.switch(Practice(host, recorder, resumed)))


def play_again(host: Host, winner: Winner, min_run: int) -> None:
    """Practise an entry's game, with the level and the rules that it was played by."""
    setup = Setup(min_run, winner.speed_growth, winner.speed)
    practise(host, Recorder(setup.deal(winner.first_level, winner.number)))
