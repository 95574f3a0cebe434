"""How a side of versus feels about the play."""

from enum import Enum

from ..events import CameToRest, Event
from .rules import AttackArrived, AttackSent, Round, RoundEvent

_REACTION_US = 1_100_000
_BLINK_MS, _BLINK_EVERY_MS = 150, (3700, 4300)  # the two sides never keep time with each other
_LITTLE_HEADROOM = 4


class Mood(Enum):
    """What a face shows. The values are the columns of the sheet of faces."""

    CALM = 0
    BLINKING = 1
    GLEEFUL = 2
    WORRIED = 3
    HIT = 4
    WON = 5
    LOST = 6


class Temper:
    """The mood of one side through one round. It goes by the round's time."""

    def __init__(self, play: Round, side: int) -> None:
        self._play, self._side = play, side
        self._reaction, self._until_us = Mood.CALM, 0
        self._cramped = False
        play.listen(self._hear)
        play.games[side].listen(self._hear)

    @property
    def mood(self) -> Mood:
        play, side = self._play, self._side
        if play.over:
            return {None: Mood.WORRIED, side: Mood.WON}.get(play.winner, Mood.LOST)
        if play.time_us < self._until_us:
            return self._reaction
        own, other = (play.games[n].well.targets for n in (side, 1 - side))
        if self._cramped or play.waiting[side] or (other <= 1 and own > other + 1):
            return Mood.WORRIED
        blinking = -(play.time_us // 1000 + 1) % _BLINK_EVERY_MS[side] < _BLINK_MS
        return Mood.BLINKING if blinking else Mood.CALM

    def _hear(self, event: Event | RoundEvent) -> None:
        if isinstance(event, CameToRest):
            self._cramped = event.headroom <= _LITTLE_HEADROOM
        elif isinstance(event, AttackSent | AttackArrived) and event.side == self._side:
            self._reaction = Mood.GLEEFUL if isinstance(event, AttackSent) else Mood.HIT
            self._until_us = event.time_us + _REACTION_US
