"""The page of Help on practice, replays, players, backgrounds and music."""

from enum import Enum

from ...locale.language import Language
from ...ui.dialogs.long_text import Heading, Paragraph, Term
from ...ui.keyboard.table import KeyTable, WindowAction
from ...ui.theme.look import Look
from ..keys import Practising, Viewing
from . import pictures


def page(_: Language, look: Look, keys: KeyTable) -> list[Paragraph]:
    def term(meaning: str, *actions: Enum) -> Term:
        return Term(keys.label(_, *actions), meaning)

    return [
        pictures.hint(look),
        Heading(_("Practice")),
        _(
            "In Game → Practice and replays → Practice you can take moves back and ask for hints. "
            "The same game number always gives the same fields and pairs. The score doesn't go to "
            "Winners."
        ),
        term(_("Take back the last pair"), Practising.TAKE_BACK),
        term(_("Show where the computer would put this pair"), Practising.HINT),
        Heading(_("Replays")),
        _(
            "Every solo game is recorded. To watch one, choose it in Winners. In Game → Practice "
            "and replays you can see your last game, open a friend's replay, or let the computer "
            "play."
        ),
        term(_("Play or pause"), Viewing.PLAY_OR_PAUSE),
        term(_("Slower, faster"), Viewing.SLOWER, Viewing.FASTER),
        term(_("Previous or next pair"), Viewing.PREVIOUS_PAIR, Viewing.NEXT_PAIR),
        term(_("Previous or next level"), Viewing.PREVIOUS_LEVEL, Viewing.NEXT_LEVEL),
        term(_("Go to the start or the end"), Viewing.START, Viewing.END),
        term(_("Play on from here, as practice"), Viewing.PLAY_ON),
        term(_("Save a copy to keep or to send"), Viewing.SAVE_COPY),
        term(_("Stop watching"), Viewing.LEAVE),
        Heading(_("Winners and players")),
        _(
            "The Winners table keeps the ten best games for each line length, and ★ marks an "
            "absolute victory. You can exit at any time and continue later. If you share the "
            "computer, add everyone in Game → Players, and each of you will have your own game."
        ),
        Heading(_("Background")),
        _(
            "Choose one of twenty pictures, or your own, in View → Background. The best size is "
            "600×450: a smaller picture is repeated, and a larger one is cropped. View → "
            "Appearance sets how much of the picture shows through the field, the boards and the "
            "dialogs."
        ),
        Heading(_("Music")),
        _(
            "The board at the bottom right controls the music. In Options → Music you can add "
            "your own tunes and set the volume. The music keeps playing while the game is paused."
        ),
        term(_("Play, stop"), WindowAction.PLAY_MUSIC, WindowAction.STOP_MUSIC),
        term(_("Previous or next tune"), WindowAction.PREVIOUS_TUNE, WindowAction.NEXT_TUNE),
    ]
