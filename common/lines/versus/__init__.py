"""Versus: two fields that attack each other."""

from .rules import (
    MATCH_LENGTHS as MATCH_LENGTHS,
    MOST_CHIPS as MOST_CHIPS,
    MOST_DRAWS as MOST_DRAWS,
    SIDES as SIDES,
    STRENGTHS as STRENGTHS,
    AttackArrived as AttackArrived,
    AttackCancelled as AttackCancelled,
    AttackSent as AttackSent,
    Match as Match,
    Round,
    RoundEnded as RoundEnded,
    RoundEvent as RoundEvent,
    VersusRound,
)

__all__ = ["Round", "VersusRound"]
