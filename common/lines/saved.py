"""How Lines' sections of two records.dat become one. A new section needs a rule here."""

from ..locale.message import Message
from ..players.player import Player
from ..storage.merging.rules import Rules, Unfinished
from ..storage.merging.table_of_ten import TableOfTen
from . import snapshot
from .levels import MIN_RUNS
from .replay.saved import files_of_winners
from .solo.games_saved import SOLO_GAMES
from .solo.winners_saved import Winner, listing as listing, winners_tag
from .stages.saved import STAGE_RESULTS
from .versus.results_saved import FREE_MATCHES, LADDER, MATCHES_WITH_PEOPLE, highest_beaten

_TABLE = TableOfTen(Message("Lines winners"), Winner.read, files_of_winners)


def _progress(data: bytes) -> tuple[int, int]:
    game = snapshot.from_bytes(data)
    return game.seed, game.moves


RULES: Rules = {
    **{winners_tag(min_run): _TABLE for min_run in MIN_RUNS},
    "LGAM": Unfinished(Message("Lines"), _progress),
}
PARTS = (SOLO_GAMES, LADDER, FREE_MATCHES, MATCHES_WITH_PEOPLE, STAGE_RESULTS)  # of each player


def progress(player: Player) -> dict[str, int]:
    """What --players prints."""
    return {
        "matches": sum(t.played(player) for t in (LADDER, FREE_MATCHES, MATCHES_WITH_PEOPLE)),
        "rung": highest_beaten(player),
        "stages": len(STAGE_RESULTS.all(player)),
        "unfinished": len(SOLO_GAMES.waiting(player)),
    }
