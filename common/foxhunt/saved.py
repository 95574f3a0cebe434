"""How Fox Hunt's sections of two records.dat become one. A new section needs a rule here."""

from ..locale.message import Message
from ..storage.merging.rules import (
    Counts,
    OldEntries,
    Rules,
    Unfinished,
    fuller,
    greatest,
)
from ..storage.merging.table_of_ten import TableOfTen
from .daily.results_saved import DAYS_TAG, PARS_TAG, merge_days, merge_pars
from .daily.saved import ATTEMPTS_TAG, merge_attempts
from .duel.saved import DUEL_TAG, unpack_duel
from .hunt.records_saved import Record, listing as listing
from .hunt.saved import Hunt
from .names_saved import NAMES_TAG, merge_names
from .parts_saved import GAME_KINDS, TABLES
from .puzzle.own_saved import SHELF_TAG, merge_shelves
from .puzzle.saved import TAUGHT_TAG
from .rules import FOX_COUNTS
from .standings_saved import DUELS, PUZZLES

_TABLE = TableOfTen(Message("Fox Hunt records"), Record.read)
_TALLY = Counts(fuller("II"))  # by games, then by wins


def _progress(data: bytes) -> tuple[int, int]:
    hunt = Hunt.from_bytes(data)
    return hunt.number, len(hunt.game.history)


def _duel_progress(data: bytes) -> tuple[int, int]:
    _opponent, duel = unpack_duel(data)
    return duel.number, len(duel.game.history)


RULES: Rules = {
    **{f"FR{foxes:02}": _TABLE for foxes in FOX_COUNTS},
    **{f"FS{foxes:02}": _TALLY for foxes in FOX_COUNTS},
    "FLIF": Counts(greatest("4Q")),
    "FGAM": Unfinished(Message("Fox Hunt"), _progress),
    NAMES_TAG: Counts(merge_names),
    TAUGHT_TAG: Counts(greatest("B")),
    PUZZLES.tag: OldEntries(Message("Puzzle results"), PUZZLES.merge),
    SHELF_TAG: OldEntries(Message("Saved puzzles"), merge_shelves),
    DAYS_TAG: OldEntries(Message("Days in the calendar"), merge_days),
    ATTEMPTS_TAG: OldEntries(Message("Unfinished games of the day"), merge_attempts),
    PARS_TAG: Counts(merge_pars),
    DUELS.tag: OldEntries(Message("Duel results"), DUELS.merge),
    DUEL_TAG: Unfinished(Message("Duel"), _duel_progress),
}
PARTS = (*TABLES, *GAME_KINDS)  # of each player
