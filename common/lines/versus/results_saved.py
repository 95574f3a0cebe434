"""Each player's matches."""

from ...locale.message import Message
from ...players.player import Player
from ...players.table import WinsTable

LADDER = WinsTable("LLAD", Message("Ladder results"))  # by rung, from 1
# Matches against the computer outside the ladder, by creature, from 1.
FREE_MATCHES = WinsTable("LVRS", Message("Versus results"))
UNEQUAL_LEVELS = 100  # added to the creature there, so that a handicap does not pass for a fair win
MATCHES_WITH_PEOPLE = WinsTable("LVRP", Message("Versus results"))


def highest_beaten(player: Player) -> int:
    """The player's place on the ladder, or 0."""
    return max((rung for rung, row in LADDER.all(player).items() if row.won), default=0)
