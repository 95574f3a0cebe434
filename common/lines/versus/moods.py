"""How a side of versus feels about the play."""

from enum import Enum

from ..events import CameToRest, Event
from .rules import AttackArrived, AttackSent, RoundEvent, VersusRound

_REACTION_US = 1_100_000
_BLINK_MS, _BLINK_EVERY_MS = 150, (3700, 4300)  # so the two sides do not blink together
_LITTLE_HEADROOM = 4
_MANY_CHIPS = 2  # A single waiting chip is too usual to worry about.


class Mood(Enum):
    """What a face shows. The values are the columns of the sheet of faces."""

    CALM = 0
    BLINKING = 1
    GLEEFUL = 2
    WORRIED = 3
    HIT = 4
    WON = 5
    LOST = 6


class MoodTracker:
    """The mood of one side through one round. It goes by the round's time."""

    def __init__(self, play: VersusRound, side: int) -> None:
        self._play, self._side = play, side
        self._reaction, self._until_us = Mood.CALM, 0
        self._cramped = False
        play.listen(self._on_event)
        play.games[side].listen(self._on_event)

    def mood(self, may_blink: bool = True) -> Mood:
        play, side = self._play, self._side
        if play.over:
            return {None: Mood.WORRIED, side: Mood.WON}.get(play.winner, Mood.LOST)
        if play.time_us < self._until_us:
            return self._reaction
        own, other = (play.games[n].well.targets for n in (side, 1 - side))
        if self._cramped or play.waiting[side] >= _MANY_CHIPS or (other <= 1 and own > other + 1):
            return Mood.WORRIED
        blinking = -(play.time_us // 1000 + 1) % _BLINK_EVERY_MS[side] < _BLINK_MS
        return Mood.BLINKING if blinking and may_blink else Mood.CALM

    def _on_event(self, event: Event | RoundEvent) -> None:
        if isinstance(event, CameToRest):
            self._cramped = event.headroom <= _LITTLE_HEADROOM
        elif isinstance(event, AttackSent | AttackArrived) and event.side == self._side:
            self._reaction = Mood.GLEEFUL if isinstance(event, AttackSent) else Mood.HIT
            self._until_us = event.time_us + _REACTION_US
