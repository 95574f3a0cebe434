"""The pictures of Help, drawn with the board's own tiles."""

from collections.abc import Collection, Mapping, Sequence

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
HEIGHT = 320
_LEGEND_TOP, _LEGEND_ROW = 231, 43


class Easel:
    """The place for a page's pictures, from the corner of `piece`. Lengths are those at 100%."""

    def __init__(self, dialog: Dialog, piece: Piece) -> None:
        self.language = dialog.language
        self._canvas, self._look, self._piece = dialog.canvas, dialog.look, piece
        self._tags = *dialog.new_tags(), piece.tags[0]

    def clear(self) -> None:
        self._canvas.delete(self._tags[0])

    def board(
        self, shown: Mapping[Cell, Face], caption: str, tinted: Collection[Cell] = ()
    ) -> None:
        """The top left five cells by five, with a caption below."""
        self._cells({cell: shown.get(cell, Face()) for cell in SMALL_BOARD}, tinted, 0)
        self._text(caption, 0, WIDTH + 6)

    def legend(self, *rows: tuple[Face, str, str]) -> None:
        """One or two cells under the caption, each with its name and its meaning."""
        for n, (face, name, meaning) in enumerate(rows):
            top = _LEGEND_TOP + n * _LEGEND_ROW
            self._cells({(0, 0): face}, (), top)
            self._text(name, 42, top - 2, bold=True)
            self._text(meaning, 42, top + 11)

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
        self._text(caption, 0, rows * SQUARE_HEIGHT + 10)

    def _text(self, text: str, left: int, top: int, bold: bool = False) -> None:
        font = self._look.font(bold=bold)
        self._canvas.create_text(
            self._corner(left, top),
            text="\n".join(wrap(text, font, self._look.px(WIDTH - left))),
            anchor="nw",
            font=font,
            fill=SELECTION if bold else BLACK,
            tags=self._tags,
        )

    def _corner(self, left: int, top: int) -> tuple[int, int]:
        return self._piece.x + self._look.px(left), self._piece.y + self._look.px(top)

    def _cells(self, shown: Mapping[Cell, Face], tinted: Collection[Cell], top: int) -> None:
        canvas, look, (x, y) = self._canvas, self._look, self._corner(0, top)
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
    caught = Face(open=True, number=2, caught=True, sprite=Sprite.PAW)
    easel.legend(
        (caught, _("Caught"), _("A fox was caught here.")),
        (Face(shaded=True), _("Shaded"), _("This cell is certainly empty.")),
    )


def selection(easel: Easel) -> None:
    _, game = easel.language, _played({(3, 1), (0, 3), (4, 2)}, (1, 1), (3, 4))
    easel.board(
        Selection({(1, 1): FIRST, (3, 4): SECOND}).drawn_on(
            faces(game, {}, {}), game.options.sight
        ),
        _("Two numbers are selected. A cell that both of them see shows both colours."),
    )
    two = Face(open=True, number=2)
    easel.legend(
        (two._replace(tally=Tally.MET), _("Dimmed"), _("It needs no more foxes.")),
        (two._replace(tally=Tally.BROKEN), _("Error"), _("Your marks don't fit this number.")),
    )


def puzzle(easel: Easel) -> None:
    _, foxes = easel.language, frozenset({(3, 1), (0, 4)})
    grid = Grid(5, frozenset({(1, 3), (3, 2)}))
    numbers = {cell: len(grid.sight(cell) & foxes) for cell in ((1, 1), (2, 4), (4, 2), (0, 3))}
    marks = {(3, 1): True} | dict.fromkeys(grid.sight((1, 1)) - {(3, 1)}, False)
    easel.board(
        puzzle_faces(Solving(Puzzle(numbers, foxes, grid), marks)),
        _("The small digit shows how many foxes a number still needs. Trees stop the signal."),
    )
    easel.legend(
        (ghost(Face(), True), _("Pale fox"), _("A hint puts a fox here.")),
        (ghost(Face(), True, trial=True), _("Trial"), _("You are only testing this fox.")),
    )


def run(easel: Easel) -> None:
    _, caught = easel.language, [(1, 1), (3, 1), (3, 3)]
    game = _played({*caught, (0, 4)}, (2, 2), *caught)
    easel.board(
        faces(game, {}, {}),
        _("Catches in a row score the most: the second earns 500 extra points, and the third 750."),
    )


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
    caption = _(
        "24/21 means 24 moves against a par of 21. A tick is a solved puzzle. "
        "Yellow days are a streak. A * means that you had help, and a × that you gave up."
    )
    easel.days(squares, today=8, caption=caption)


def example() -> dict[Cell, Face]:
    """A position in which a 2 sees only two undecided cells."""
    two, found = (3, 4), [(0, 4), (2, 4)]
    game = _played({*found, (0, 2)}, (1, 0), (4, 1), two, (3, 3), shading=True)
    return with_accent(faces(game, dict.fromkeys(found, Mark.MAYBE), {}), Accent.LIT, [two])


def deduction(easel: Easel) -> None:
    _ = easel.language
    easel.board(
        example(), _("The 2 sees only two cells that could hold a fox, so both of them do.")
    )
    easel.legend(
        (Face(sprite=Sprite.CROSS), _("“No fox”"), _("It can't be clicked by accident.")),
        (Face(sprite=Sprite.FLAG), _("“Maybe”"), _("You think a fox is here.")),
    )
