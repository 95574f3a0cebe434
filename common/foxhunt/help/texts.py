"""The texts of Help's pages, apart from the one on keys."""

from ...locale.language import Language
from ...ui.dialogs.long_text import Heading, Paragraph, Term
from ...ui.keyboard.table import KeyTable
from ..hunt.texts_view import BONUS_WORDS, OPTION_LABELS, signed
from ..keys import Command
from ..scoring import POINTS, Bonus


def rules_page(_: Language, _keys: KeyTable) -> list[Paragraph]:
    meanings = (
        _("Cells see along rows and columns."),
        _("Cells see along diagonals."),
        _(
            "A caught fox leaves a paw print and is no longer counted in bearings. If you turn "
            "this off, caught foxes still count. The game then always uses lines and diagonals, "
            "and the three options below don't work."
        ),
        _(
            "When you catch a fox, every number that saw it goes down by 1. If you turn this off, "
            "old numbers stay as they were. Click one to rescan it, which costs a move."
        ),
        _(
            "If the new number is 0, all the cells that it sees are shaded. If it equals the "
            "number of foxes left, all the other cells are shaded."
        ),
        _("After each catch, older numbers shade cells too. This needs “update bearings”."),
    )
    paragraphs: list[Paragraph] = [
        Heading(_("The hunt")),
        _(
            "From 1 to 99 foxes hide on the board, at most one in a cell. "
            "Catch them all in as few moves as you can."
        ),
        _(
            "Click a cell to make a move. If a fox is there, you catch it. The cell then shows a "
            "number, called its bearing: how many foxes are in its row, its column and its two "
            "diagonals. One fox doesn't hide another."
        ),
        _(
            "“Reveal the board” gives up the game and shows the foxes. If you close the window, "
            "your game will be there next time."
        ),
        _("Choose the number of foxes and the options below before your first move."),
    ]
    for label, meaning in zip(OPTION_LABELS, meanings, strict=True):
        paragraphs += [Heading(_(label).replace("&", "").capitalize()), meaning]
    return paragraphs


def score_page(_: Language, _keys: KeyTable) -> list[Paragraph]:
    runs = (Bonus.RUN, Bonus.RUN_FROM_START)
    return [
        *(
            Term(signed(POINTS[bonus]) + "×k" * (bonus in runs), _(BONUS_WORDS[bonus].long))
            for bonus in Bonus
        ),
        Heading(_("Records")),
        _(
            "Each number of foxes has its own top ten. Fewer moves rank higher, and points break a "
            "tie. A game with Radar or Hint, or one chosen by number, is practice and won't count."
        ),
    ]


def advice_page(_: Language, keys: KeyTable) -> list[Paragraph]:
    return [
        Heading(_("Play where high numbers cross")),
        _("A cell on the lines of two or three high numbers is the likeliest to hold a fox."),
        Heading(_("Stay off the lines of a 0")),
        _("Every cell that a 0 sees is empty. Shading shows those cells, and costs a point each."),
        Heading(_("Begin near the centre")),
        _("A cell in the centre sees 35 others, and one on the edge only 27."),
        Heading(_("Don't choose too many foxes")),
        _("With more than 40 foxes the game is mostly luck."),
        Heading(_("Use marks")),
        _("Right-click a cell to mark it “no fox” or “maybe”. Marks cost nothing."),
        Heading(_("Ask for help")),
        _(
            "Hint ({hint}) outlines the best move. Radar ({radar}) shows the chance of a fox in "
            "each cell. After a game, Review ({review}) shows your mistakes and the par: how many "
            "moves the computer needs on the same board.",
            hint=keys.label(_, Command.HINT),
            radar=keys.label(_, Command.RADAR),
            review=keys.label(_, Command.REVIEW),
        ),
    ]


def puzzles_page(_: Language, keys: KeyTable) -> list[Paragraph]:
    return [
        Heading(_("Find the foxes by logic")),
        _(
            "A puzzle shows a few numbers, and how many foxes there are. A number counts the foxes "
            "in its row, its column and its diagonals. Click a cell to put a fox in it, and "
            "right-click to cross it out. You never need to guess."
        ),
        Heading(_("Start with the trail")),
        _(
            "Each chapter opens with a lesson. A puzzle solved without hints earns a star. For "
            "more puzzles, choose a difficulty on the panel. Each has its own best time."
        ),
        Heading(_("Test an idea")),
        _("Press Try and make some marks. Then keep them all, or discard them all."),
        Heading(_("If you are stuck")),
        _(
            "Hint ({key}) shows a wrong mark, or else where to look. Press it again to see the "
            "reasoning, and a third time to have the marks made for you.",
            key=keys.label(_, Command.HINT),
        ),
    ]


def more_page(_: Language, _keys: KeyTable) -> list[Paragraph]:
    return [
        Heading(_("Duel")),
        _(
            "Take turns with a friend or the computer on one board with 9 foxes. Both players see "
            "every number. If you catch a fox, you move again. Whoever catches five foxes first "
            "is the winner."
        ),
        Heading(_("Today")),
        _(
            "Every day has a hunt and a puzzle, the same for everyone. Your first attempt goes "
            "into the calendar. Win either of them each day to keep your streak going. You can "
            "play earlier days too, but that won't restore a streak."
        ),
        Heading(_("Challenges")),
        _(
            "After a win, press “Copy result” and send the text to a friend. They copy your "
            "message and press Ctrl+V in the game. They get the same board, and at the end your "
            "results are compared."
        ),
        Heading(_("Players")),
        _("Each player has their own progress. To add one, choose Game → Players."),
    ]
