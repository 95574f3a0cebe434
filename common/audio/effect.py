"""The sound effects that a game can ask for."""

from enum import Enum, auto


class Effect(Enum):
    """A sound effect. Three of them rise in pitch with a `step`, described beside each."""

    # Fox Hunt
    BEARING = auto()  # the number in the cell, from 0
    CATCH = auto()  # the place in a run of catches, from 1
    MARK = auto()
    REFUSED = auto()
    WIN = auto()
    RECORD = auto()
    # Lines
    STEP = auto()
    TURN = auto()
    LANDING = auto()
    BURN = auto()  # the wave, from 1
    TARGET_BURNT = auto()
    NEARLY_FULL = auto()
    ATTACK_SENT = auto()
    ATTACK_RECEIVED = auto()
    LEVEL_CLEARED = auto()
    LOSS = auto()
    ABSOLUTE_VICTORY = auto()
