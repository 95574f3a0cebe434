"""The page of Help on replays and practice."""

from enum import Enum

from ...locale.language import Language
from ...ui.dialogs.long_text import Heading, Paragraph, Term
from ...ui.keyboard.table import KeyTable
from ...ui.theme.look import Look
from ..keys import Practising, Viewing


def page(_: Language, look: Look, keys: KeyTable) -> list[Paragraph]:
    def term(meaning: str, *actions: Enum) -> Term:
        return Term(keys.label(_, *actions), meaning)

    return [
        Heading(_("Replays")),
        _(
            "Every game of your own is recorded. To watch one, choose its entry in Winners, or "
            "Game → Watch the last game. Game → Open replay shows a file from a friend. "
            "Your own game waits meanwhile."
        ),
        term(_("Play or pause"), Viewing.PLAY_OR_PAUSE),
        term(_("Slower, faster"), Viewing.SLOWER, Viewing.FASTER),
        term(_("One pair back or forward"), Viewing.PREVIOUS_PAIR, Viewing.NEXT_PAIR),
        term(
            _("One level back or forward; or click a level's number"),
            Viewing.PREVIOUS_LEVEL,
            Viewing.NEXT_LEVEL,
        ),
        term(_("To the start or the end; or drag along the bar"), Viewing.START, Viewing.END),
        term(_("Play on from here, as practice"), Viewing.PLAY_ON),
        term(_("Save a copy, to keep or to send"), Viewing.SAVE_COPY),
        term(_("Stop watching"), Viewing.LEAVE),
        Heading(_("Practice")),
        _(
            "A game played on from a replay, or chosen by its number, is practice: it does not "
            "enter Winners. These keys work only there."
        ),
        term(
            _("Take back the last pair, as often as you like, after a loss too"),
            Practising.TAKE_BACK,
        ),
        term(_("Show where the computer would put this pair"), Practising.HINT),
    ]
