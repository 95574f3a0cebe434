"""The page of Help about versus."""

from ...locale.language import Language
from ...ui.dialogs.long_text import Heading, Paragraph, Term
from ...ui.keyboard.table import KeyTable
from ...ui.theme.look import Look
from ..versus.faces_view import portrait
from ..versus.ladder import CREATURES, RANKS, rung_of
from . import pictures


def page(_: Language, look: Look, _table: KeyTable) -> list[Paragraph]:
    rungs = [rung_of(creature, RANKS) for creature in CREATURES]
    return [
        pictures.in_a_row(look, [portrait(look, rung) for rung in rungs], arrows=True),
        _(
            "In Game → Versus, two sides get the same pairs. Burn all your targets before your "
            "opponent does, and don't run out of room. Climb a ladder of twelve computer "
            "opponents, or play a friend in a free match."
        ),
        Heading(_("How many chips you send to your opponent")),
        Term("1", _("for a line of four")),
        Term("2", _("for a line of five")),
        Term("5", _("for two lines at once")),
        Term("7", _("for a chain of two lines")),
        Term("12", _("for a chain of three lines")),
        _(
            "Chips sent to you wait in a box above your field. Burn a line, and your chips cancel "
            "them one for one. The box turns red when you have one move left to do that. After "
            "that move, up to four chips fall into your field."
        ),
    ]
