"""The page of Help about versus."""

from ...locale.language import Language
from ...ui.dialogs.long_text import Heading, Paragraph
from ...ui.keyboard.table import KeyTable
from ...ui.theme.look import Look
from ..versus.faces_view import creature, portrait
from ..versus.moods import Mood
from ..versus.rules import STRENGTHS
from . import pictures as figures


def page(_: Language, look: Look, _table: KeyTable) -> list[Paragraph]:
    faces = [portrait(look, 0, strength, Mood.CALM) for strength in STRENGTHS]
    return [
        _(
            "Game → Versus puts two fields side by side, each for a person or the computer. You "
            "win a round by burning your targets first, or when the other field fills up. Both "
            "sides get the same pairs. The keys are shown between the fields, and Options → Keys "
            "changes them."
        ),
        Heading(_("Attacks")),
        _(
            "Every chip that one pair burns beyond the shortest line is sent to the other side, "
            "four at most. A line of five sends one; these two lines of four send four."
        ),
        figures.move(look, ".... .... .rb. .RbG grBg", "rb", x=1),
        _(
            "Sent chips wait above the field, and up to four fall in before its next pair. Answer "
            "in time: chips that you send first cancel those that wait for you."
        ),
        Heading(_("The computer")),
        figures.in_a_row(look, faces, arrows=True),
        _(
            "From the weakest to the strongest: {names}. Each sees only what you see. The Versus "
            "dialog shows your matches won and lost against each.",
            names=", ".join(creature(_, strength) for strength in STRENGTHS),
        ),
        Heading(_("The match")),
        _(
            "A match goes to the first side that wins three rounds, or one or two if you choose. "
            "Each side has a level of its own, so the stronger can be given more targets."
        ),
        _(
            "Your own game waits while you play, and Game → Back to my game returns to it. An "
            "unfinished match is not saved."
        ),
    ]
