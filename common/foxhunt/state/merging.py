"""How Fox Hunt's sections of two records.dat become one. A new section needs a rule here."""

from ...locale.message import Message
from ...storage.merging.rules import Counts, Entries, Rules, Unfinished, fuller, greatest
from ...storage.ranking import merge_tables
from ..rules import FOX_COUNTS
from .attempt import Hunt
from .records import Record

_TABLE = Entries(Message("Fox Hunt records"), merge_tables(Record.read))
_TALLY = Counts(fuller("II"))  # by games, then by wins


def _progress(data: bytes) -> tuple[int, int]:
    hunt = Hunt.from_bytes(data)
    return hunt.number, len(hunt.game.history)


RULES: Rules = {
    **{f"FR{foxes:02}": _TABLE for foxes in FOX_COUNTS},
    **{f"FS{foxes:02}": _TALLY for foxes in FOX_COUNTS},
    "FLIF": Counts(greatest("4Q")),
    "FGAM": Unfinished(Message("Fox Hunt"), _progress),
}
