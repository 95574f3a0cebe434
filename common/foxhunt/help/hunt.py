"""The pages of Help on the classic hunt and its assistant."""

from ...locale.language import Language
from ...ui.dialogs.long_text import Heading, Paragraph, Term
from ...ui.keyboard.table import KeyTable
from ..hunt.texts_view import BONUS_WORDS, OPTION_LABELS, signed
from ..scoring import POINTS, Bonus


def rules_page(_: Language, _keys: KeyTable) -> list[Paragraph]:
    return [
        Heading(_("The hunt")),
        _(
            "From 1 to 99 foxes hide on the board, at most one in a cell. "
            "Catch them all in as few moves as you can."
        ),
        _(
            "A move is a click on a cell. A fox in that cell is caught. The cell then shows its "
            "bearing: how many foxes it sees along its row, its column and both diagonals, all "
            "the way to the edge. Foxes do not hide one another."
        ),
        _(
            "“Again!” deals a new game; until its first move, “Back to my game” returns to the old "
            "one. “Reveal the board” opens every cell and ends the game with no record. An "
            "unfinished game waits for your next launch."
        ),
        Heading(_("Records")),
        _(
            "Each number of foxes has its own table of ten: the fewest moves first, then the most "
            "points. A record keeps the name that it was won under. One won with no name takes "
            "what you type before the next deal."
        ),
        _("Game → Import records adds the results from another copy of the games' folder."),
    ]


def options_page(_: Language, _keys: KeyTable) -> list[Paragraph]:
    meanings = (
        _("Cells see along rows and columns."),
        _("Cells see along diagonals."),
        _(
            "A caught fox leaves only a paw print and no longer counts in bearings. With this off "
            "it goes on counting, and the first move turns lines and diagonals on and all help off."
            " Tick it again, and your own choices come back."
        ),
        _(
            "A catch lowers every number that saw that fox. With this off such numbers go stale; "
            "a click on one reads it again, and is a move."
        ),
        _(
            "If the new number is 0, all the cells that it sees are shaded. If it equals the foxes "
            "left, all the cells that it does not see are."
        ),
        _("The same for the older numbers, after each catch. It needs bearings to be updated."),
    )
    paragraphs: list[Paragraph] = [
        _("The number of foxes and the options lock at the first move, until the game ends.")
    ]
    for label, meaning in zip(OPTION_LABELS, meanings, strict=True):
        paragraphs += [Heading(_(label).replace("&", "").capitalize()), meaning]
    return paragraphs


def score_page(_: Language, _keys: KeyTable) -> list[Paragraph]:
    runs = (Bonus.RUN, Bonus.RUN_FROM_START)
    return [
        Term(signed(POINTS[bonus]) + "×k" * (bonus in runs), _(BONUS_WORDS[bonus].long))
        for bonus in Bonus
    ]


def advice_page(_: Language, _keys: KeyTable) -> list[Paragraph]:
    return [
        Heading(_("Play where high numbers cross")),
        _("A cell on the lines of two or three high numbers is the likeliest to hold a fox."),
        Heading(_("Stay off the lines of a 0")),
        _("A zero proves all that it sees empty. Shading shows those cells, for a point each."),
        Heading(_("Begin near the centre")),
        _("A cell in the centre sees 35 others, and one on the edge only 27."),
        Heading(_("Use marks")),
        _(
            "A right click marks a cell with “no fox” or “maybe”. Marks cost no moves or "
            "points, and a cell marked “no fox” cannot be played by a slip."
        ),
        Heading(_("Do not take on too many")),
        _("With more than 40 foxes the game is mostly luck."),
    ]


def assistant_page(_: Language, _keys: KeyTable) -> list[Paragraph]:
    return [
        Heading(_("Radar and Hint")),
        _(
            "Radar shows each cell's chance of holding a fox. Where exact chances take long, it "
            "shows an estimate first, says so, and goes on counting. Hint outlines the best "
            "move. If a fox can be proved, a second press shows how. Both know only what you have "
            "seen."
        ),
        Heading(_("Review")),
        _(
            "After a game, see its mistakes and step through it: your move has a blue ring and "
            "the best one a green ring. Par is the number of moves that the assistant needs on "
            "the same board."
        ),
        _(
            "A mistake is a move on a cell proven empty, or a miss whose chance was at least "
            "15 points below the best."
        ),
        Heading(_("Numbered games")),
        _(
            "A game's number shows when it ends. With the same number of foxes it gives the same "
            "board on any computer."
        ),
        Heading(_("Practice and Statistics")),
        _(
            "A game with Radar or Hint, or one chosen by number, is practice. All other classic "
            "hunts count in Records and in Statistics, which also shows the way to the lifetime "
            "bonuses."
        ),
    ]
