"""The page of Help about versus."""

from ...locale.language import Language
from ...ui.dialogs.long_text import Heading, Paragraph
from ...ui.keyboard.table import KeyTable
from ...ui.theme.look import Look
from ..versus.faces_view import playing_style, portrait
from ..versus.ladder import CREATURES, RANKS, rung_of
from . import pictures


def page(_: Language, look: Look, _table: KeyTable) -> list[Paragraph]:
    rungs = [rung_of(creature, RANKS) for creature in CREATURES]
    return [
        pictures.in_a_row(look, [portrait(look, rung) for rung in rungs], arrows=True),
        _(
            "In Game → Versus, two sides get the same pairs. You win a round by burning your "
            "targets first, or when the other side has no room for a new pair."
        ),
        Heading(_("Attacks")),
        pictures.move(look, ".... .... .rb. .RbG grBg", "rb", x=1),
        _(
            "Every line you burn sends chips to your opponent. A line of four sends 1, a line of "
            "five 2, two lines at once 5, a chain of two lines 7, and a chain of three 12."
        ),
        _(
            "Chips sent to you wait in a tray above your field, and you always get one new pair "
            "to answer with. Your own attack cancels waiting chips first. When the tray turns "
            "red, up to four will fall before your next pair."
        ),
        Heading(_("Ladder")),
        _(
            "The ladder has twelve opponents, each stronger than the one before. Win two rounds "
            "to go up a rung. You can try any rung. Giving up counts as a loss."
        ),
        " ".join(playing_style(_, rung) for rung in rungs),
        Heading(_("Free match")),
        _(
            "Play a friend on one keyboard, play any computer opponent, or watch two of them. "
            "Choose the speed, and a level for each side. A free match doesn't count for the "
            "ladder."
        ),
    ]
