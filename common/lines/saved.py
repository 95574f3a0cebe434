"""Lines' saved data: the rules for merging it, and a summary of each player's progress."""

from contextlib import suppress

from ..locale.language import Language
from ..locale.message import Message
from ..players.player import Player
from ..storage.merging.rules import Rules
from ..storage.merging.table_of_ten import TableOfTen
from . import snapshot
from .levels import MIN_RUNS
from .replay.saved import files_of_winners
from .solo.games_saved import SOLO_GAMES
from .solo.winners_saved import Winner, listing as listing, winners, winners_tag
from .stages.saved import STAGE_RESULTS
from .versus.results_saved import FREE_MATCHES, LADDER, MATCHES_WITH_PEOPLE, highest_beaten

_TABLE = TableOfTen(Message("Lines winners"), Winner.read, files_of_winners)

RULES: Rules = {winners_tag(min_run): _TABLE for min_run in MIN_RUNS}
PARTS = (SOLO_GAMES, LADDER, FREE_MATCHES, MATCHES_WITH_PEOPLE, STAGE_RESULTS)  # of each player


def progress(player: Player) -> dict[str, int]:
    """What --players prints."""
    return {
        "matches": sum(t.played(player) for t in (LADDER, FREE_MATCHES, MATCHES_WITH_PEOPLE)),
        "rung": highest_beaten(player),
        "stages": len(STAGE_RESULTS.all(player)),
        "unfinished": len(SOLO_GAMES.waiting(player)),
    }


def describe_progress(player: Player, _: Language) -> str:
    """Their line in the Players dialog."""
    counts, parts = progress(player), []
    for saved in SOLO_GAMES.waiting(player)[:1]:
        with suppress(ValueError):
            parts.append(_("playing level {n}", n=snapshot.summary(saved.data).level))
    entries = (entry for run in MIN_RUNS for entry in winners(player.records, run).entries())
    if best := max((entry.score for entry in entries if player.is_called(entry.name)), default=0):
        parts.append(_("best score {n}", n=best))
    if counts["rung"]:
        parts.append(_("rung {n}", n=counts["rung"]))
    if counts["stages"]:
        parts.append(_.plural("{n} stage", "{n} stages", counts["stages"]))
    return ", ".join(parts)
