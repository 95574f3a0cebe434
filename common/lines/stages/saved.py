"""Each player's best in each stage."""

from functools import partial
from typing import NamedTuple

from ...locale.message import Message
from ...players.player import Player
from ...players.table import Table, least


class StageResult(NamedTuple):
    """The fewest moves in which a stage was cleared, or 0 if it has not been."""

    moves: int = 0


def better(one: StageResult, other: StageResult) -> StageResult:
    return StageResult(least(one.moves, other.moves))


STAGE_RESULTS = Table("LSTG", Message("Stage results"), StageResult, "I", better)


def best_moves(player: Player) -> dict[int, int]:
    """The player's fewest moves, by the number of the stage."""
    return {number: result.moves for number, result in STAGE_RESULTS.all(player).items()}


def save_result(player: Player, number: int, moves: int) -> None:
    STAGE_RESULTS.change(player, number, partial(better, StageResult(moves)))
