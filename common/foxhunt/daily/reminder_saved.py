"""The reminder of today's games. It is all that a launch loads of the calendar."""

from ...locale.message import Message
from ...players.player import Player
from ...storage import ranking
from ..parts_saved import DAILY_HUNTS, DAILY_PUZZLES


def reminder(player: Player) -> Message | None:
    """What the status line says at a launch, if one of today's games is still to play."""
    hunt, puzzle = (
        table.get(player, ranking.today()).finished for table in (DAILY_HUNTS, DAILY_PUZZLES)
    )
    if hunt:
        return None if puzzle else Message("Today's puzzle is waiting for you.")
    if puzzle:
        return Message("Today's hunt is waiting for you.")
    return Message("Today's hunt and puzzle are waiting for you.")
