"""Help's pages on the keys and on the tools for reasoning. Both read the table of keys."""

from enum import Enum

from ...locale.language import Language
from ...ui.dialogs.long_text import Heading, Paragraph, Term
from ...ui.keyboard.table import KeyTable, WindowAction
from ..board_keys import BoardAction
from ..keys import Command, ReviewAction, Tab

_MOVES = BoardAction.LEFT, BoardAction.UP, BoardAction.RIGHT, BoardAction.DOWN
_SWEEPS = tuple(BoardAction[f"SWEEP_{action.name}"] for action in _MOVES)


def keys_page(_: Language, keys: KeyTable) -> list[Paragraph]:
    def term(meaning: str, *actions: Enum) -> Term:
        return Term(keys.all_labels(_, *actions), meaning)

    return [
        term(_("Move the cursor"), *_MOVES),
        term(_("Make a move"), BoardAction.PLAY),
        term(_("Mark the cell, or select its number"), BoardAction.MARK),
        term(_("Cross out the cells on the way"), *_SWEEPS),
        term(_("Cross out all that the number sees"), BoardAction.CROSS_SIGHT),
        term(_("Clear the selection"), Command.DESELECT),
        term(_("Undo"), Command.UNDO),
        term(_("Redo"), Command.REDO),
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
        term(_("The move before"), ReviewAction.PREVIOUS),
        term(_("The move after"), ReviewAction.NEXT),
        term(
            _("The mistake before, the mistake after"),
            ReviewAction.PREVIOUS_MISTAKE,
            ReviewAction.NEXT_MISTAKE,
        ),
        term(_("To the start, to the end"), ReviewAction.FIRST, ReviewAction.LAST),
        term(_("Leave the review"), ReviewAction.LEAVE),
    ]


def tools_page(_: Language, keys: KeyTable) -> list[Paragraph]:
    return [
        Heading(_("Select a number")),
        _(
            "Right-click a number, or press {key}, to colour the undecided cells that it sees. "
            "Select a second number to compare the two.",
            key=keys.all_labels(_, BoardAction.MARK),
        ),
        Heading(_("Cross cells out")),
        _(
            "Drag with the right button, or use {sweep}, to mark each cell on the way “no fox”. "
            "A middle click or Shift+click on a number, or {key}, crosses out all that it sees.",
            sweep=keys.all_labels(_, *_SWEEPS),
            key=keys.all_labels(_, BoardAction.CROSS_SIGHT),
        ),
        Heading(_("Let the numbers count")),
        _(
            "A number dims when your flags match it, and shows a warning if there are too many. "
            "Numbers that can go out of date do neither."
        ),
        Heading(_("Change your mind")),
        _(
            "{undo} undoes a mark, and in practice a move too. {redo} brings it back.",
            undo=keys.all_labels(_, Command.UNDO),
            redo=keys.all_labels(_, Command.REDO),
        ),
    ]
