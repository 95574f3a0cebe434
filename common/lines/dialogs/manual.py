"""The Rules dialog."""

from ...locale.language import Language
from ...ui.dialogs.base import Dialog
from ...ui.dialogs.controls import Text
from ...ui.dialogs.long_text import Heading, LongText, Paragraph, Term
from ..view.field import chip_sprite
from ..well import COLOURS, Chip


def show_manual(dialog: Dialog, min_run: int) -> None:
    _ = dialog.language
    legend = [
        dialog.row(
            Text(dialog, name, bold=True),
            *(dialog.image(chip_sprite(dialog.look, Chip(colour, target))) for colour in COLOURS),
        )
        for name, target in ((_("Chips"), False), (_("Targets"), True))
    ]
    reader = LongText(dialog, width=440, lines=19)
    reader.show(_rules(_, min_run))
    body = dialog.column(dialog.row(*legend, gap=40), reader.box, gap=10, align="centre")
    dialog.show(_("Rules"), body)


def _rules(_: Language, min_run: int) -> list[Paragraph]:
    return [
        Heading(_("The game")),
        _(
            "Steer the falling pairs so that {n} or more chips of one colour lie in a row, a "
            "column or a diagonal. Such a line burns, and the chips that stood on it fall.",
            n=min_run,
        ),
        _(
            "Burn all the targets, the chips with faces, to reach the next level. Clearing level "
            "25 is the absolute victory. The game is lost when the top centre is filled."
        ),
        Heading(_("Keys")),
        Term("← →", _("Move the pair")),
        Term("↑", _("Turn it")),
        Term("↓", _("Speed it up")),
        Term(_("Space"), _("Drop it at once")),
        Term("Pause, P", _("Pause or resume; Esc always pauses, and Enter always resumes")),
        Term("F2", _("New game")),
        Term("F5 – F8", _("Music: play, stop, previous, next")),
        Heading(_("Score")),
        _(
            "A burn scores 40 for the shortest line and 20 for each chip beyond it. Lines that "
            "burn together count as one. Options → Level sets the shortest line, from 3 to 6 "
            "chips, and each length has its own table of Winners."
        ),
        Heading(_("Dialogs")),
        _("“Done” or Enter keeps the changes. A click outside the dialog, or Esc, discards them."),
        Heading(_("Unfinished games")),
        _("Leave whenever you like: your game will be there, paused, at the next launch."),
        Heading(_("Numbered games")),
        _(
            "A game's number shows when it ends. With the same shortest line it gives the same "
            "fields and pairs on any computer. A game chosen by number is practice and does not "
            "enter Winners; your own game waits under Game → Back to my game."
        ),
        Heading(_("Demo")),
        _(
            "Game → Demo lets the computer play, at a person's pace, until you press a key. "
            "Your own game and Winners stay as they are."
        ),
    ]
