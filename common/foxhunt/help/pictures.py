"""The pictures of Help, drawn with the board's own tiles."""

from collections.abc import Collection, Mapping, Sequence
from itertools import combinations

from ...locale.language import Language
from ...ui.dialogs.base import Dialog
from ...ui.dialogs.layout import Piece
from ...ui.theme.look import BLACK, SELECTION, SUNKEN, draw
from ...ui.widgets.canvas_text import wrap
from ..assistant.argument_view import Selection
from ..board.cell_looks import (
    FIRST,
    SECOND,
    Accent,
    Face,
    Sprite,
    Tally,
    faces,
    ghost,
    puzzle_faces,
    with_accent,
)
from ..board.lettering import letterings
from ..board.tiles import CELL, tile
from ..daily.day_view import SQUARE_HEIGHT, SQUARE_WIDTH, Square, draw_square
from ..grid import Cell, Grid
from ..hunt.saved import Mark
from ..parts_saved import DailyResult
from ..puzzles import Puzzle, Solving
from ..rules import Game, Options

SMALL_BOARD = tuple((x, y) for y in range(5) for x in range(5))
WIDTH = 5 * CELL + 4  # of a small board with its frame, at 100%

_GAP = 26
_LEGEND_COLUMN, _LEGEND_ROW, _LEGEND_ROWS = 280, 47, 6


class Easel:
    """The place for a page's pictures, from the corner of `piece`. Lengths are those at 100%."""

    def __init__(self, dialog: Dialog, piece: Piece) -> None:
        self.language = dialog.language
        self._canvas, self._look, self._piece = dialog.canvas, dialog.look, piece
        self._tags = *dialog.new_tags(), piece.tags[0]

    def clear(self) -> None:
        self._canvas.delete(self._tags[0])

    def board(
        self, shown: Mapping[Cell, Face], caption: str, tinted: Collection[Cell] = (), left: int = 0
    ) -> None:
        """The top left five cells by five, with a caption below."""
        self._cells({cell: shown.get(cell, Face()) for cell in SMALL_BOARD}, tinted, left, 0)
        self.text(caption, left, WIDTH + 8, WIDTH)

    def days(self, squares: Sequence[Square], today: int, caption: str) -> None:
        """The first days of a month in three columns, with a caption below."""
        canvas, look, (x, y) = self._canvas, self._look, self._corner(0, 0)
        width, height, edge = look.px(SQUARE_WIDTH), look.px(SQUARE_HEIGHT), 2 * look.line
        before, rows = set(canvas.find_all()), len(squares) // 3
        for n, square in enumerate(squares):
            left, top = x + edge + n % 3 * width, y + edge + n // 3 * height
            box = left, top, left + width, top + height
            draw_square(canvas, look, box, n + 1, n + 1 - today, square)
        frame = x, y, x + 3 * width + 2 * edge, y + rows * height + 2 * edge
        draw(canvas, look.edges(frame, SUNKEN))
        for item in set(canvas.find_all()) - before:
            canvas.itemconfigure(item, tags=self._tags)
        self.text(caption, 0, rows * SQUARE_HEIGHT + 12, WIDTH)

    def cell(self, face: Face, left: int, top: int, tinted: bool = False) -> None:
        self._cells({(0, 0): face}, [(0, 0)] * tinted, left, top)

    def text(self, text: str, left: int, top: int, width: int, bold: bool = False) -> None:
        font = self._look.font(bold=bold)
        self._canvas.create_text(
            self._corner(left, top),
            text="\n".join(wrap(text, font, self._look.px(width))),
            anchor="nw",
            font=font,
            fill=SELECTION if bold else BLACK,
            tags=self._tags,
        )

    def _corner(self, left: int, top: int) -> tuple[int, int]:
        return self._piece.x + self._look.px(left), self._piece.y + self._look.px(top)

    def _cells(
        self, shown: Mapping[Cell, Face], tinted: Collection[Cell], left: int, top: int
    ) -> None:
        canvas, look, (x, y) = self._canvas, self._look, self._corner(left, top)
        side, edge = look.px(CELL), 2 * look.line
        corners = {(u, v): (x + edge + u * side, y + edge + v * side) for u, v in shown}
        for cell, face in shown.items():
            image = tile(look, face, cell in tinted)
            canvas.create_image(corners[cell], image=image, anchor="nw", tags=self._tags)
        for cell, face in shown.items():
            for text in letterings(face):
                canvas.itemconfigure(text.draw(canvas, look, *corners[cell]), tags=self._tags)
        right, bottom = (n + side + edge for n in max(corners.values()))
        draw(canvas, look.edges((x, y, right, bottom), SUNKEN), self._tags)


def _played(foxes: set[Cell], *moves: Cell, shading: bool = False) -> Game:
    game = Game(foxes, Options(shade_level1=shading))
    for cell in moves:
        game.probe(cell)
    return game


def sight(easel: Easel) -> None:
    _, game = easel.language, _played({(3, 0), (4, 2), (1, 4), (4, 3)}, (1, 2))
    easel.board(
        faces(game, {}, {}) | dict.fromkeys(game.foxes, Face(sprite=Sprite.FOX)),
        _("This cell sees the tinted cells. Three of the four foxes are in them."),
        game.options.sight((1, 2)),
    )


def shading(easel: Easel) -> None:
    _, game = easel.language, _played({(3, 1), (0, 4)}, (1, 2), shading=True)
    easel.board(faces(game, {}, {}), _("Every cell that a 0 sees is empty, so it is shaded."))


def selection(easel: Easel) -> None:
    _, game = easel.language, _played({(3, 1), (0, 3), (4, 2)}, (1, 1), (3, 4))
    easel.board(
        Selection({(1, 1): FIRST, (3, 4): SECOND}).drawn_on(
            faces(game, {}, {}), game.options.sight
        ),
        _("Two numbers are selected. A cell that both of them see shows both colours."),
    )


def radar(easel: Easel) -> None:
    _, moves = easel.language, [(1, 2), (3, 3), (2, 0)]
    game = _played({(1, 1), (4, 3)}, *moves)
    # The two foxes of this small board may be in any two cells that give the same numbers.
    free = [cell for cell in SMALL_BOARD if cell not in game.numbers]
    pairs = [p for p in combinations(free, 2) if _played({*p}, *moves).numbers == game.numbers]
    percents = {cell: 100 * sum(cell in pair for pair in pairs) // len(pairs) for cell in free}
    easel.board(
        faces(game, {}, percents),
        _("Radar on a small board with two foxes: the warmer the cell, the likelier a fox."),
    )


def puzzle(easel: Easel) -> None:
    _, foxes = easel.language, frozenset({(3, 1), (0, 4)})
    grid = Grid(5, frozenset({(1, 3), (3, 2)}))
    numbers = {cell: len(grid.sight(cell) & foxes) for cell in ((1, 1), (2, 4), (4, 2), (0, 3))}
    marks = {(3, 1): True} | dict.fromkeys(grid.sight((1, 1)) - {(3, 1)}, False)
    easel.board(
        puzzle_faces(Solving(Puzzle(numbers, foxes, grid), marks)),
        _("A small figure shows how many foxes a number still needs. Trees stop the signal."),
    )


def duel(easel: Easel) -> None:
    _, caught_by = easel.language, {(3, 1): 0, (1, 3): 1, (4, 4): 1}
    game = _played({*caught_by, (0, 1), (3, 4)}, (2, 2), *caught_by)
    easel.board(
        faces(game, {}, {}, caught_by), _("Each catch has the colour of the player who made it.")
    )


def run(easel: Easel) -> None:
    _, caught = easel.language, [(1, 1), (3, 1), (3, 3)]
    game = _played({*caught, (0, 4)}, (2, 2), *caught)
    easel.board(
        faces(game, {}, {}),
        _("Runs pay best: the second catch in a row earns 500 points more, and the third 750."),
    )


def won(easel: Easel) -> None:
    _, foxes = easel.language, [(0, 1), (3, 0), (4, 3)]
    game = _played({*foxes}, (2, 2), (1, 0), *foxes, shading=True)
    easel.board(faces(game, {}, {}), _("You both get the same board. Who needs fewer moves?"))


def calendar(easel: Easel) -> None:
    _, won = easel.language, DailyResult(finished=True, won=True)
    squares = [
        Square(won._replace(moves=24), won, par=21),
        Square(DailyResult(finished=True)),
        Square(),
        Square(won._replace(moves=19), par=22),
        Square(puzzle=won),
        Square(won._replace(moves=18, helped=True), won, par=20),
        Square(won._replace(moves=23), won, par=23),
        Square(),
        Square(),
    ]
    caption = _("Moves beside par, and a tick for the puzzle. Days 4 to 7 make a streak.")
    easel.days(squares, today=8, caption=caption)


def deduction_steps() -> list[dict[Cell, Face]]:
    """The three positions of the worked example."""
    two, one, found = (3, 4), (3, 3), [(0, 4), (2, 4)]
    game = _played({*found, (0, 2)}, (1, 0), (4, 1), two, one, shading=True)
    plain, flagged = faces(game, {}, {}), faces(game, dict.fromkeys(found, Mark.MAYBE), {})
    empty = [cell for cell in game.options.sight(one) if flagged[cell].undecided]
    return [
        with_accent(plain, Accent.LIT, [(1, 0), (4, 1)]),
        with_accent(plain, Accent.LIT, [two]) | dict.fromkeys(found, ghost(Face(), True)),
        with_accent(flagged, Accent.LIT, [one]) | dict.fromkeys(empty, ghost(Face(), False)),
    ]


def deduction(easel: Easel) -> None:
    _ = easel.language
    captions = (
        _("1. Neither 0 sees a fox. Every cell on their lines is empty, and is shaded."),
        _(
            "2. The 2 sees only two cells that are neither open nor shaded. So both hold foxes: "
            "flag them."
        ),
        _(
            "3. The 1 sees one of those flags, and needs no more foxes. So the other cells "
            "that it sees are empty. Don't waste moves on them."
        ),
    )
    for n, (shown, caption) in enumerate(zip(deduction_steps(), captions, strict=True)):
        easel.board(shown, caption, left=n * (WIDTH + _GAP))


def legend(easel: Easel) -> None:
    for n, (face, name, meaning) in enumerate(_legend(easel.language)):
        left, top = n // _LEGEND_ROWS * _LEGEND_COLUMN, n % _LEGEND_ROWS * (_LEGEND_ROW)
        easel.cell(face or Face(), left, top, tinted=face is None)
        easel.text(name, left + 44, top + 3, _LEGEND_COLUMN - 50, bold=True)
        easel.text(meaning, left + 44, top + 18, _LEGEND_COLUMN - 50)


def _legend(_: Language) -> list[tuple[Face | None, str, str]]:
    """None stands for a tinted cell."""
    two = Face(open=True, number=2)
    return [
        (Face(), _("Unopened"), _("A fox may be hiding here.")),
        (two, _("Open"), _("It sees this many foxes.")),
        (two._replace(caught=True, sprite=Sprite.PAW), _("Caught"), _("A fox was caught here.")),
        (Face(shaded=True), _("Shaded"), _("A number has proved it empty.")),
        (None, _("Tinted"), _("The cell under the pointer sees it.")),
        (Face(sprite=Sprite.CROSS), _("“No fox”"), _("Your mark. A move here is refused.")),
        (Face(sprite=Sprite.FLAG), _("“Maybe”"), _("Your flag. Numbers count it as a fox.")),
        (two._replace(tally=Tally.MET), _("Dimmed"), _("It needs no more foxes.")),
        (two._replace(tally=Tally.BROKEN), _("Error"), _("Your marks don't fit this number.")),
        (two._replace(colours=(FIRST,)), _("Selected"), _("The cells it sees have its colour.")),
        (Face(colours=(FIRST, SECOND)), _("Shared"), _("Both selected numbers see it.")),
        (ghost(Face(), True), _("Ghost fox"), _("A hint puts a fox here.")),
    ]
