"""Each player's matches."""

from ...locale.message import Message
from ...players.table import WinsTable

LADDER = WinsTable("LLAD", Message("Ladder results"))  # by rung, from 1
# Matches against the computer outside the ladder, by creature, from 1.
FREE_MATCHES = WinsTable("LVRS", Message("Versus results"))
MATCHES_WITH_PEOPLE = WinsTable("LVRP", Message("Versus results"))
