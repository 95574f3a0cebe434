"""Fox Hunt's saved data: the rules for merging it, and a summary of each player's progress."""

from ..locale.language import Language
from ..locale.message import Message
from ..players.player import Player
from ..storage.merging.rules import Counts, Rules, fuller, greatest
from ..storage.merging.table_of_ten import TableOfTen
from .daily.saved import streaks, winning_days
from .hunt.records_saved import Record, listing as listing
from .parts_saved import (
    DUELS_WITH_COMPUTER,
    DUELS_WITH_PEOPLE,
    GAME_KINDS,
    PUZZLE_RESULTS,
    TABLES,
    TRAIL,
)
from .rules import FOX_COUNTS

_TABLE = TableOfTen(Message("Fox Hunt records"), Record.read)
_TALLY = Counts(fuller("II"))  # by games, then by wins

RULES: Rules = {
    **{f"FR{foxes:02}": _TABLE for foxes in FOX_COUNTS},
    **{f"FS{foxes:02}": _TALLY for foxes in FOX_COUNTS},
    "FLIF": Counts(greatest("4Q")),
}
PARTS = (*TABLES, *GAME_KINDS)  # of each player


def describe_progress(player: Player, _: Language) -> str:
    """Their line in the Players dialog. It leaves out what they have not played."""
    counts = progress(player)
    parts = {
        "trail": _("trail: {n} of 60", n=counts["trail"]),
        "puzzles": _("puzzles: {n}", n=counts["puzzles"]),
        "longest_streak": _.plural(
            "best streak: {n} day", "best streak: {n} days", counts["longest_streak"]
        ),
        "duels": _("duels: {n}", n=counts["duels"]),
    }
    return ", ".join(text for field, text in parts.items() if counts[field])


def progress(player: Player) -> dict[str, int]:
    """The fields that --players prints."""
    return {
        "days": len(winning_days(player)),
        "longest_streak": streaks(player).longest,
        "puzzles": sum(row.solved for row in PUZZLE_RESULTS.all(player).values()),
        "trail": sum(row.solved for row in TRAIL.all(player).values()),
        "duels": DUELS_WITH_COMPUTER.played(player) + DUELS_WITH_PEOPLE.played(player),
        "unfinished": sum(len(kind.waiting(player)) for kind in GAME_KINDS),
    }
