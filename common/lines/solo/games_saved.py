"""The store of unfinished solo games. Each is saved as a snapshot, under its number."""

from ...locale.message import Message
from ...players.saved_games import GameKind
from ..replay.saved import file_of_unfinished

SOLO_GAMES = GameKind("LGAM", Message("Unfinished Lines games"), side_file=file_of_unfinished)
