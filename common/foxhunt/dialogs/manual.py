"""Help: the rules with a picture, the options, the score table, advice and the assistant."""

import tkinter as tk

from ...locale.language import Language
from ...ui.dialogs.base import Dialog
from ...ui.dialogs.controls import Text
from ...ui.dialogs.layout import Piece
from ...ui.dialogs.long_text import Heading, LongText, Paragraph, Term
from ...ui.theme.look import SUNKEN, draw
from ..rules import Game
from ..scoring import POINTS, Bonus
from ..view.cell_looks import Face, Sprite
from ..view.overprint import number_colour
from ..view.texts import BONUS_WORDS, OPTION_LABELS, signed
from ..view.tiles import CELL, tile

_PICTURE_SIDE = 5
_PICTURE_CELL = (1, 2)
_PICTURE_FOXES = {(3, 0), (4, 2), (1, 4), (4, 3)}


def show_manual(dialog: Dialog) -> None:
    _ = dialog.language
    pages = {
        _("&Rules"): _rules,
        _("O&ptions"): _options,
        _("&Score"): _score,
        _("&Advice"): _advice,
        _("Ass&istant"): _assistant,
        _("&Keys"): _keys,
    }
    page = tk.StringVar(dialog.canvas)
    tabs = dialog.row(*(dialog.tab(title, page, title) for title in pages), gap=2)
    reader = LongText(dialog, width=380, lines=19)
    dialog.watch(page, lambda: reader.show(pages[page.get()](_)))
    page.set(next(iter(pages)))
    legend = _("This cell sees the tinted cells, and in them three foxes. It misses the fourth.")
    picture = dialog.column(_picture(dialog), Text(dialog, legend, width=160))
    body = dialog.column(tabs, dialog.row(picture, reader.box, gap=14, top=True), gap=10)
    dialog.show(_("Rules"), body)


def _picture(dialog: Dialog) -> Piece:
    canvas, look = dialog.canvas, dialog.look
    side, edge = look.px(CELL), 2 * look.line
    size = _PICTURE_SIDE * side + 2 * edge
    piece, game = dialog.piece(size, size), Game(_PICTURE_FOXES)
    game.probe(_PICTURE_CELL)
    draw(canvas, look.edges((0, 0, size, size), SUNKEN), piece.tags)
    for cell in ((x, y) for x in range(_PICTURE_SIDE) for y in range(_PICTURE_SIDE)):
        middle = [edge + n * side + side // 2 for n in cell]
        face, in_sight = Face(open=cell in game.numbers), cell in game.options.sight(_PICTURE_CELL)
        canvas.create_image(middle, image=tile(look, face, in_sight), tags=piece.tags)
        if cell in game.foxes:
            canvas.create_image(middle, image=look.sprite("foxhunt", Sprite.FOX), tags=piece.tags)
        if number := game.numbers.get(cell):
            font, colour = look.font(18, bold=True), number_colour(number)
            canvas.create_text(middle, text=number, font=font, fill=colour, tags=piece.tags)
    return piece


def _rules(_: Language) -> list[Paragraph]:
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
        Heading(_("Records")),
        _(
            "Each number of foxes has its own table of ten: the fewest moves first, then the most "
            "points. A record keeps the name that it was won under. One won with no name takes "
            "what you type before the next deal."
        ),
        _(
            "“Again!” deals a new game; until its first move, “Back to my game” returns to the old "
            "one. “Reveal the board” opens every cell and ends the game with no record. An "
            "unfinished game waits for your next launch."
        ),
    ]


def _options(_: Language) -> list[Paragraph]:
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


def _score(_: Language) -> list[Paragraph]:
    runs = (Bonus.RUN, Bonus.RUN_FROM_START)
    return [
        Term(signed(POINTS[bonus]) + "×k" * (bonus in runs), _(BONUS_WORDS[bonus].long))
        for bonus in Bonus
    ]


def _advice(_: Language) -> list[Paragraph]:
    return [
        Heading(_("Play where high numbers cross")),
        _("A cell on the lines of two or three high numbers is the likeliest to hold a fox."),
        Heading(_("Stay off the lines of a 0")),
        _("A zero proves all that it sees empty. Shading shows those cells, for a point each."),
        Heading(_("Begin near the centre")),
        _("A cell in the centre sees 35 others, and one on the edge only 27."),
        Heading(_("Keep notes")),
        _(
            "A right click marks a cell with “no fox” or “maybe”. Marks are free, and a cell "
            "marked “no fox” cannot be played by a slip."
        ),
        Heading(_("Do not take on too many")),
        _("With more than 40 foxes the game is mostly luck."),
    ]


def _assistant(_: Language) -> list[Paragraph]:
    return [
        Heading(_("Radar and Hint")),
        _(
            "Radar shows each cell's chance of holding a fox, and Hint rings the best move. Both "
            "know only what you have seen. Where exact chances would take too long, they are "
            "estimated, and the window says so."
        ),
        Heading(_("Review")),
        _(
            "After a game, step through it: your move has a blue ring and the best one a green "
            "ring. Par is the number of moves that the assistant needs on the same board."
        ),
        Heading(_("Numbered games and Today's hunt")),
        _(
            "A game's number shows when it ends. With the same number of foxes it gives the same "
            "board on any computer. Today's hunt is numbered by the date, and has 8 foxes and the "
            "default options."
        ),
        Heading(_("Practice and Statistics")),
        _(
            "A game with Radar or Hint, or one chosen by number or date, is practice. All other "
            "games count in Records and in Statistics, which also shows the way to the lifetime "
            "bonuses."
        ),
    ]


def _keys(_: Language) -> list[Paragraph]:
    return [
        Term(_("Arrows"), _("Move the cursor; in a review, step through the moves")),
        Term(_("Space, Enter"), _("Make a move")),
        Term("M", _("Mark the cell: “no fox”, “maybe”, none")),
        Term("Tab", _("Go to the next control")),
        Term("F1", _("Rules")),
        Term("F2", _("Deal again")),
        Term("F3", _("Hint")),
        Term("F4", _("Radar")),
        Term("F5 – F8", _("Music: play, stop, previous, next")),
        Term("F9", _("Review; Esc leaves it")),
    ]
