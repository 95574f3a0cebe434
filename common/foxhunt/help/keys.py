"""Help's page on the mouse and the keys. It reads the table of keys."""

from enum import Enum

from ...locale.language import Language
from ...ui.dialogs.long_text import Heading, Paragraph, Term
from ...ui.keyboard.table import KeyTable, WindowAction
from ..board_keys import BoardAction
from ..keys import Command, ReviewAction, Tab

_MOVES = BoardAction.LEFT, BoardAction.UP, BoardAction.RIGHT, BoardAction.DOWN
_TRIAL = Command.START_TRIAL, Command.KEEP_TRIAL, Command.DISCARD_TRIAL
_SWEEPS = tuple(BoardAction[f"SWEEP_{action.name}"] for action in _MOVES)


def keys_page(_: Language, keys: KeyTable) -> list[Paragraph]:
    def term(meaning: str, *actions: Enum) -> Term:
        return Term(keys.all_labels(_, *actions), meaning)

    return [
        Heading(_("Mouse")),
        _(
            "Right-click a number to select it, or two numbers to compare them. Drag with the "
            "right button to cross out cells. Shift+click a number to cross out all that it sees."
        ),
        Heading(_("Keyboard")),
        term(_("Move the cursor"), *_MOVES),
        term(_("Make a move, or place a fox"), BoardAction.PLAY),
        term(_("Mark the cell, or select its number"), BoardAction.MARK),
        term(_("Cross out cells as you move"), *_SWEEPS),
        term(_("Cross out all that the number sees"), BoardAction.CROSS_SIGHT),
        term(_("Clear the selection"), Command.DESELECT),
        term(_("Undo"), Command.UNDO),
        term(_("Redo"), Command.REDO),
        term(_("Trial: start, keep, discard"), *_TRIAL),
        Term("Tab", _("Go to the next control")),
        term(_("Rules"), WindowAction.HELP),
        term(_("New game"), WindowAction.NEW_GAME),
        term(_("Hint"), Command.HINT),
        term(_("Radar"), Command.RADAR),
        term(_("Review"), Command.REVIEW),
        term(_("Numbered game"), WindowAction.NUMBERED_GAME),
        term(_("Paste a challenge"), Command.PASTE_CHALLENGE),
        term(_("Hunt, Today, Puzzles, Duel"), *Tab),
        term(_("Records"), WindowAction.RECORDS),
        term(_("Music: play, stop"), WindowAction.PLAY_MUSIC, WindowAction.STOP_MUSIC),
        term(_("Music: previous, next"), WindowAction.PREVIOUS_TUNE, WindowAction.NEXT_TUNE),
        term(_("Sound effects on and off"), WindowAction.SOUND_EFFECTS),
        term(_("Full screen on and off"), WindowAction.FULL_SCREEN),
        term(_("Close the game"), WindowAction.EXIT),
        Heading(_("In a review")),
        term(_("Previous move"), ReviewAction.PREVIOUS),
        term(_("Next move"), ReviewAction.NEXT),
        term(
            _("Previous mistake, next mistake"),
            ReviewAction.PREVIOUS_MISTAKE,
            ReviewAction.NEXT_MISTAKE,
        ),
        term(_("To the start, to the end"), ReviewAction.FIRST, ReviewAction.LAST),
        term(_("Leave the review"), ReviewAction.LEAVE),
    ]
