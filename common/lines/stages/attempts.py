"""The tries at a stage: taking pairs back, starting again, and the offer of help."""

from ..events import CameToRest, Event, PairAppeared
from ..key_repeat import Keys
from ..pair import Pair
from ..rules import Action
from .rules import Stage, StageGame

FAILURES_BEFORE_HINT = 3


class Attempts:
    """All the tries at one stage. They share one `game`, which is put back for each.

    A try fails when it uses up par without clearing the field, or is abandoned before that.
    """

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.game = StageGame(stage)
        self.failures = 0
        self._hint_wanted = False
        self._history = [self.game.moment()]  # the game as each pair appeared
        self.game.listen(self._on_event)

    @property
    def can_take_back(self) -> bool:
        return bool(self.game.moves) or self._is_lowered()

    @property
    def offers_hint(self) -> bool:
        return self.failures >= FAILURES_BEFORE_HINT

    @property
    def hint(self) -> Pair | None:
        """Where the first pair should land, once the player has asked and while it is in play."""
        if not self._hint_wanted or self.game.moves:
            return None
        game = StageGame(self.stage)
        for action in self.stage.solution[: self.stage.solution.index(Action.DROP)]:
            game.act(action)
        return game.pair and game.pair.dropped(game.well)

    def take_back(self) -> None:
        """No key lifts a pair, so one that has been lowered goes back to the top first."""
        if self.can_take_back:
            self._go_to(self.game.moves - (not self._is_lowered()))

    def restart(self) -> None:
        self.failures += 0 < self.game.moves < self.stage.par and not self.game.won
        self._go_to(0)

    def show_hint(self) -> None:
        if self.offers_hint:
            self._hint_wanted = bool(self.game.moves) or not self._hint_wanted
            if self.game.moves:
                self._go_to(0)

    def _is_lowered(self) -> bool:
        """Turning alone can bring a pair down to row 1."""
        return self.game.pair is not None and self.game.pair.y > 1

    def _go_to(self, moves: int) -> None:
        del self._history[moves + 1 :]
        self.game.restore(self._history[moves])

    def _on_event(self, event: Event) -> None:
        if isinstance(event, PairAppeared):
            self._history.append(self.game.moment())
        elif isinstance(event, CameToRest) and not self.game.won:
            self.failures += self.game.moves == self.stage.par


class StageKeys(Keys):
    """Keys with which a pair can be lowered exactly, to slide it under an overhang.

    A tap of Down lowers it one row. Held Down stops where it rests, and a fresh press lands it.
    """

    first_down_ms = 250

    def tick(self, ms: int) -> None:
        pair = self.game.pair
        if pair and not pair.moved(self.game.well, 0, 1):
            self.release(Action.DOWN)
        super().tick(ms)
