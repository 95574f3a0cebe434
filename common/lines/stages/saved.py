"""Each player's best in each stage."""

from typing import NamedTuple

from ...locale.message import Message
from ...players.table import Table, least


class StageResult(NamedTuple):
    """The fewest moves in which a stage was cleared, or 0 if it has not been."""

    moves: int = 0


def better(one: StageResult, other: StageResult) -> StageResult:
    return StageResult(least(one.moves, other.moves))


STAGE_RESULTS = Table("LSTG", Message("Stage results"), StageResult, "I", better)
