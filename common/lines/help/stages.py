"""The page of Help about stages."""

from ...locale.language import Language
from ...ui.dialogs.long_text import Paragraph, Term
from ...ui.keyboard.table import KeyTable, WindowAction
from ...ui.theme.look import Look
from ..keys import Choosing, Practising
from ..stages.map_view import medal_sprite
from ..stages.rules import Medal
from . import pictures as figures


def page(_: Language, look: Look, keys: KeyTable) -> list[Paragraph]:
    return [
        figures.move(look, ".... .... B..B", "bb", x=1),
        _(
            "Choose Game → Stages to open a map of puzzles. In each stage, burn all the targets "
            "in as few moves as you can. A pair waits until you drop it, and you can see the next "
            "three."
        ),
        _(
            "Par is the number of moves in the shortest known solution. Clear a stage to earn "
            "bronze. Stay within one and a half times par for silver, or match par for gold."
        ),
        figures.in_a_row(look, [medal_sprite(look, m) for m in list(Medal)[1:]], arrows=True),
        Term(keys.label(_, Practising.TAKE_BACK), _("Take back the last pair")),
        Term(keys.label(_, WindowAction.NEW_GAME), _("Start again")),
        Term(keys.label(_, Practising.HINT), _("Show the first move, after three failed tries")),
        Term(keys.label(_, Choosing.LEAVE), _("Back to the map")),
    ]
