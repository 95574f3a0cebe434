"""How each cell of the board looks, worked out without Tk."""

from collections.abc import Iterable, Mapping
from enum import Enum, IntEnum, auto
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from ..grid import CLASSIC, Cell, Grid
from ..hunt.saved import Mark
from ..rules import Game

if TYPE_CHECKING:
    from ..puzzles import Solving

FIRST, SECOND = 0, 1  # The two colours of selected numbers.


class Sprite(IntEnum):
    """The columns of the sprite sheet."""

    FOX = 0
    PAW = 1
    SMALL_FOX = 2
    CROSS = 3
    FLAG = 4
    FAINT_CROSS = 5
    GHOST_FOX = 6
    GHOST_CROSS = 7
    WARNING = 8
    FIR = 9
    OAK = 10
    BIRCH = 11
    ROWAN = 12


TREES = (Sprite.FIR, Sprite.OAK, Sprite.FIR, Sprite.BIRCH, Sprite.ROWAN)


class Tally(Enum):
    """How a number compares with the foxes and flags that it sees."""

    SHORT = auto()
    MET = auto()
    BROKEN = auto()  # It sees too many, or has too few cells left for the rest.


class Accent(Enum):
    """A frame that draws attention to a cell."""

    LIT = auto()
    POINTED = auto()
    WRONG = auto()


class Face(NamedTuple):
    """Everything that one cell shows."""

    open: bool = False
    shaded: bool = False
    caught: bool = False
    sprite: Sprite | None = None
    number: int | None = None
    faint: bool = False  # The cell was revealed or crossed out, not played.
    percent: int | None = None  # The chance that Radar shows.
    heat: float = 0  # That chance as a share of the best on the board.
    tally: Tally = Tally.SHORT
    needs: int | None = None  # The small figure beside a puzzle's number.
    player: int | None = None  # Who caught the fox, in a duel.
    accent: Accent | None = None
    colours: tuple[int, ...] = ()  # Those of the selected numbers that see the cell, or its own.
    trial: bool = False  # The mark is provisional.
    supposed: bool = False  # A hint only imagines the mark.

    @property
    def undecided(self) -> bool:
        return not (self.open or self.shaded) and self.sprite is None


Faces = dict[Cell, Face]

# The hottest colour needs at least this percentage, or small equal chances would all be red.
_LEAST_HOT = 15
_MARKS = {Mark.NO_FOX: Sprite.CROSS, Mark.MAYBE: Sprite.FLAG}
_CROSSED_OUT = Face(open=True, faint=True, sprite=Sprite.FAINT_CROSS)


def blank_faces(grid: Grid) -> Faces:
    """A board with nothing on it but its trees. The widget takes its size from the faces."""
    trees = {
        (x, y): Face(open=True, sprite=TREES[(x + 2 * y + x * y) % len(TREES)])
        for x, y in grid.trees
    }
    return dict.fromkeys(grid.cells, Face()) | trees


def ghost(face: Face, fox: bool, trial: bool = False) -> Face:
    """The face with a fox or a cross that a hint or a trial proposes."""
    sprite = Sprite.GHOST_FOX if fox else Sprite.GHOST_CROSS
    return face._replace(sprite=sprite, percent=None, trial=trial)


def supposed(face: Face, fox: bool) -> Face:
    """The face with a "what if" mark, which must not look like one for the player to copy."""
    return face._replace(sprite=Sprite.SMALL_FOX if fox else None, percent=None, supposed=True)


def refuted(face: Face) -> Face:
    """The face with a supposed fox that is struck through, as the cell to cross out."""
    return ghost(face, False)._replace(supposed=True)


def faces(
    game: Game,
    marks: Mapping[Cell, Mark],
    percents: Mapping[Cell, int],
    caught_by: Mapping[Cell, int] = MappingProxyType({}),
) -> Faces:
    """A hunt's board."""
    hottest = max([_LEAST_HOT, *percents.values()])
    # Most cells are plain, and share two faces: this runs at every click.
    shown = blank_faces(CLASSIC) | dict.fromkeys(game.shaded, Face(shaded=True))
    for cell in marks.keys() | percents.keys():
        mark, percent = _MARKS.get(marks.get(cell, Mark.NONE)), percents.get(cell)
        heat = (percent or 0) / hottest
        shown[cell] = Face(shaded=cell in game.shaded, sprite=mark, percent=percent, heat=heat)
    for cell in CLASSIC.cells if game.revealed else ():
        fox = Sprite.SMALL_FOX if cell in game.hidden else None
        shown[cell] = Face(open=True, sprite=fox, number=game.bearing(cell), faint=True)
    trace, tallies = _trace(game), _tallies(game, marks)
    for cell, number in game.numbers.items():
        caught = cell in game.foxes
        shown[cell] = Face(
            open=True,
            caught=caught,
            sprite=trace if caught else None,
            number=number,
            tally=tallies.get(cell, Tally.SHORT),
            player=caught_by.get(cell),
        )
    return shown


def puzzle_faces(solving: "Solving", solved: bool = False) -> Faces:
    """A puzzle's board."""
    shown, lacking = blank_faces(solving.puzzle.grid), solving.lacking()
    for cell, fox in solving.shown.items():
        shown[cell] = Face(open=solved, caught=solved, sprite=Sprite.FOX) if fox else _CROSSED_OUT
    if solved:
        shown |= {cell: _CROSSED_OUT for cell, face in shown.items() if face.undecided}
    else:
        shown |= {c: ghost(Face(), solving.marks[c], True) for c in solving.provisional}
    for cell, number in solving.puzzle.numbers.items():
        shown[cell] = Face(open=True, number=number)
        if not solved:
            needs, room = lacking[cell], len(solving.unmarked(cell))
            tally = Tally.BROKEN if needs > room else _tally(needs, used=bool(number) or not room)
            shown[cell] = shown[cell]._replace(tally=tally, needs=needs if needs or room else None)
    return shown


def with_accent(plain: Mapping[Cell, Face], accent: Accent, cells: Iterable[Cell | None]) -> Faces:
    return {**plain, **{cell: plain[cell]._replace(accent=accent) for cell in cells if cell}}


def with_colour(plain: Mapping[Cell, Face], colour: int, cells: Iterable[Cell]) -> Faces:
    """Add a selection's colour to these cells."""
    shown = dict(plain)
    for cell in cells:
        shown[cell] = plain[cell]._replace(colours=tuple(sorted({*plain[cell].colours, colour})))
    return shown


def _trace(game: Game) -> Sprite:
    """What shows where a fox was caught. At the game's end even the erased ones come back."""
    if not game.options.erase_foxes or game.revealed:
        return Sprite.SMALL_FOX
    return Sprite.FOX if game.won else Sprite.PAW


def _tallies(game: Game, marks: Mapping[Cell, Mark]) -> dict[Cell, Tally]:
    """There are none if the numbers may be out of date."""
    options = game.options.in_force()
    if game.over or (options.erase_foxes and not options.update_bearings):
        return {}
    counted = {cell for cell, mark in marks.items() if mark is Mark.MAYBE} - game.numbers.keys()
    if not options.erase_foxes:
        counted |= game.foxes - game.hidden
    decided = {*marks, *game.shaded, *game.numbers}
    return {
        cell: _tally(n - len(seen & counted), used=bool(n) or seen <= decided)
        for cell, n in game.numbers.items()
        for seen in [options.sight(cell)]
    }


def _tally(needs: int, used: bool) -> Tally:
    """A 0 is `used` only when every cell that it sees is decided, and stays bright until then."""
    if needs < 0:
        return Tally.BROKEN
    return Tally.MET if used and not needs else Tally.SHORT
