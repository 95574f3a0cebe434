"""What a player can do in Lines, and what the rules report in return.

Every event begins with `time_us`: the microseconds of game time at which it happened.
"""

from collections.abc import Callable
from enum import Enum
from typing import Generic, NamedTuple, TypeVar

from .pair import Pair
from .well import Cell, Chip

T = TypeVar("T")


class Action(Enum):
    """What a key can do to the pair."""

    LEFT = "left"
    RIGHT = "right"
    ROTATE = "rotate"
    DOWN = "down"
    DROP = "drop"
    ROTATE_BACK = "rotate_back"


class Acted(NamedTuple):
    """An action took effect. Its effects follow as further events; a blocked one has none."""

    time_us: int
    action: Action


class Stepped(NamedTuple):
    """The pair moved one cell sideways, or else one down, by a key or by time."""

    time_us: int
    pair: Pair
    sideways: bool


class Turned(NamedTuple):
    """The pair turned: clockwise, or else `back`."""

    time_us: int
    pair: Pair
    back: bool


class Dropped(NamedTuple):
    """The pair was dropped at once. `Landed` follows."""

    time_us: int
    start: Pair
    end: Pair


class Landed(NamedTuple):
    """The pair landed, which makes a move. One of its chips may still fall on alone."""

    time_us: int
    pair: Pair


class WaveBurnt(NamedTuple):
    """A wave began to burn. The first wave of a chain has the number 1."""

    time_us: int
    number: int
    chips: dict[Cell, Chip]
    points: int

    @property
    def centre(self) -> tuple[float, float]:
        """The middle of the burning chips, in cells from the field's top left corner."""
        x, y = (sum(axis) / len(self.chips) + 0.5 for axis in zip(*self.chips, strict=True))
        return x, y


class CameToRest(NamedTuple):
    """Nothing more falls or burns. `headroom` counts the empty rows where pairs come in."""

    time_us: int
    headroom: int


class LevelCleared(NamedTuple):
    """The field is at rest with no target. The moves and points are those of this level alone."""

    time_us: int
    level: int
    moves: int
    points: int


class LevelBegan(NamedTuple):
    """The next level has been dealt. `PairAppeared` follows."""

    time_us: int
    level: int


class PairAppeared(NamedTuple):
    """A new pair is in play."""

    time_us: int
    pair: Pair


class GameEnded(NamedTuple):
    """The game is won, or else lost to the chips in the `blocked` cells."""

    time_us: int
    won: bool
    blocked: tuple[Cell, ...]


class Restored(NamedTuple):
    """The game was put back, or forward, to another moment: anything about it may differ."""

    time_us: int


Event = (
    Acted
    | Stepped
    | Turned
    | Dropped
    | Landed
    | WaveBurnt
    | CameToRest
    | LevelCleared
    | LevelBegan
    | PairAppeared
    | GameEnded
    | Restored
)


class Reporter(Generic[T]):
    """A source of events. They are not stored: each goes to the listeners of that moment."""

    def __init__(self) -> None:
        self._listeners: tuple[Callable[[T], object], ...] = ()
        self._unreported: tuple[T, ...] = ()

    def listen(self, listener: Callable[[T], object]) -> None:
        """Call `listener` with every event from now on, in order.

        It is called once the change is complete, so it may read or save the game. It must not
        steer, advance or restore it.
        """
        self._listeners += (listener,)

    def unlisten(self, listener: Callable[[T], object]) -> None:
        self._listeners = tuple(other for other in self._listeners if other != listener)

    def on_event(self, event: T) -> None:
        """A subclass gets each event here, just before the listeners do."""

    def __getstate__(self) -> dict[str, object]:
        """A copy of a game must not report to the original's listeners."""
        return vars(self) | {"_listeners": (), "_unreported": ()}

    def _note(self, event: T) -> None:
        self._unreported += (event,)

    def _report(self) -> None:
        events, self._unreported = self._unreported, ()
        for event in events:
            self.on_event(event)
            for listener in self._listeners:
                listener(event)
