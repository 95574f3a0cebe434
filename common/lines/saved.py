"""How Lines' sections of two records.dat become one. A new section needs a rule here."""

from ..locale.message import Message
from ..storage.merging.rules import Entries, Rules, Unfinished
from ..storage.ranking import merge_tables
from . import snapshot
from .levels import MIN_RUNS
from .replay.saved import files_of_winners
from .solo.winners_saved import Winner, listing as listing, winners_tag
from .versus import saved as versus

_TABLE = Entries(Message("Lines winners"), merge_tables(Winner.read), files_of_winners)


def _progress(data: bytes) -> tuple[int, int]:
    game = snapshot.from_bytes(data)
    return game.seed, game.moves


RULES: Rules = {
    **{winners_tag(min_run): _TABLE for min_run in MIN_RUNS},
    "LGAM": Unfinished(Message("Lines"), _progress),
    versus.TAG: Entries(Message("Versus results"), versus.merge_standings),
}
