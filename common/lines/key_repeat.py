"""Held keys, repeated by the game's own time and not by the system."""

from .events import Event, Landed, PairAppeared, Restored
from .levels import FIRST_REPEAT_MS, REPEAT_MS
from .rules import Action, Game

DOWN_MS = 33
EARLY_TAP_MS = 200

_SIDEWAYS = (Action.LEFT, Action.RIGHT)
_KEPT_IF_EARLY = (*_SIDEWAYS, Action.ROTATE, Action.ROTATE_BACK)


class Driver:
    """Base class for a source of input that acts on a game at whole milliseconds.

    `advance` runs a single game. To run several games in step, advance each by no more than
    `due_ms`, and then call `tick`.
    """

    def __init__(self, game: Game) -> None:
        self.game = game

    @property
    def due_ms(self) -> int:
        """How far the game may advance before the next `tick`."""
        return self.game.phase_left_ms

    def tick(self, ms: int) -> None:
        """The game has advanced by `ms`: do whatever is due now."""

    def advance(self, ms: int) -> None:
        """Let time pass in the game. One long advance equals many short ones."""
        while ms > 0 and not self.game.over:
            step = min(ms, self.due_ms)
            ms -= step
            self.game.advance(step)
            self.tick(step)


class Keys(Driver):
    """A person's keys for one game. Tell it of each press and release, and of time.

    A held Left or Right repeats after `delay_ms` and then every `period_ms`. A turn or a sideways
    tap in the last EARLY_TAP_MS before a pair appears applies to that pair.
    """

    first_down_ms = DOWN_MS  # before a held Down first repeats

    def __init__(
        self, game: Game, delay_ms: int = FIRST_REPEAT_MS, period_ms: int = REPEAT_MS
    ) -> None:
        super().__init__(game)
        self.set_repeat(delay_ms, period_ms)
        self._sideways: list[Action] = []  # held directions; the last one wins
        self._due: dict[Action, int] = {}  # ms until each repeating key acts again
        self._early: list[tuple[int, Action]] = []  # taps that wait for a pair, with their times
        self._down_pressed = False  # whether Down has been pressed since the last pair landed
        game.listen(self._on_event)

    def set_repeat(self, delay_ms: int, period_ms: int) -> None:
        if min(delay_ms, period_ms) < 1:
            raise ValueError(f"a repeat takes at least 1 ms, not {min(delay_ms, period_ms)}")
        self._delay_ms = delay_ms
        self._period_ms = period_ms

    def press(self, action: Action) -> None:
        """Acts at once, so that the shortest tap counts."""
        if action in _SIDEWAYS:
            self._steer(action, self._delay_ms)
        elif action is Action.DOWN:
            self._down_pressed = True
            self._due[action] = self.first_down_ms
        if self.game.pair:
            self.game.act(action)
        elif action in _KEPT_IF_EARLY and not self.game.over:
            self._early.append((self.game.time_us, action))

    def hold(self, action: Action) -> None:
        """Undo a false release: the key is still down. It repeats, but does not act at once."""
        if action in _SIDEWAYS and action not in self._sideways:
            self._steer(action, self._period_ms)
        elif action is Action.DOWN and self._down_pressed:
            self._due.setdefault(action, DOWN_MS)

    def release(self, action: Action) -> None:
        self._due.pop(action, None)
        if action in self._sideways:
            self._sideways.remove(action)
            if self._sideways:
                self._due.setdefault(self._sideways[-1], self._period_ms)

    def release_all(self) -> None:
        self._sideways.clear()
        self._due.clear()
        self._early.clear()

    def close(self) -> None:
        """Stop listening to the game, which other keys may go on to steer."""
        self.game.unlisten(self._on_event)

    @property
    def due_ms(self) -> int:
        return min([super().due_ms, *self._due.values()])

    def tick(self, ms: int) -> None:
        while self._early and self.game.pair:
            self.game.act(self._early.pop(0)[1])
        for action in list(self._due):
            self._due[action] -= ms
            if self._due[action] <= 0:
                self._due[action] = DOWN_MS if action is Action.DOWN else self._period_ms
                self.game.act(action)

    def _steer(self, direction: Action, first_repeat_ms: int) -> None:
        self.release(direction)
        for other in self._sideways:
            self._due.pop(other, None)
        self._sideways.append(direction)
        self._due[direction] = first_repeat_ms

    def _on_event(self, event: Event) -> None:
        if isinstance(event, Landed):
            self._down_pressed = False
            self._due.pop(Action.DOWN, None)  # each pair needs a fresh press
        elif isinstance(event, PairAppeared):
            earliest_us = event.time_us - 1000 * EARLY_TAP_MS
            self._early = [tap for tap in self._early if tap[0] >= earliest_us]
        elif isinstance(event, Restored):
            self.release_all()
