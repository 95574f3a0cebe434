"""How each cell of the board looks, worked out without Tk."""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum, IntEnum, auto
from types import MappingProxyType
from typing import NamedTuple

from ..grid import CELLS, Cell
from ..hunt.saved import Mark
from ..rules import Game

MOST_PINS = 3


class Sprite(IntEnum):
    """The columns of the sprite sheet."""

    FOX = 0
    PAW = 1
    SMALL_FOX = 2
    CROSS = 3
    FLAG = 4
    HINT_CROSS = 5


class Tally(Enum):
    """How a number stands to the foxes and flags that it counts."""

    SHORT = auto()
    MET = auto()
    EXCEEDED = auto()


class Accent(Enum):
    """What a hint says of a cell."""

    LIT = auto()
    POINTED = auto()
    WRONG = auto()


class Ray(NamedTuple):
    """A pinned line of sight on its way through a cell."""

    pin: int
    across: int  # -1, 0 or 1, away from the pin
    down: int


class Face(NamedTuple):
    """All that one cell shows."""

    open: bool = False
    shaded: bool = False
    caught: bool = False
    sprite: Sprite | None = None
    number: int | None = None
    faint: bool = False  # the number was revealed, not played
    percent: int | None = None  # The chance that Radar shows.
    heat: float = 0  # That chance as a share of the best on the board.
    tally: Tally = Tally.SHORT
    player: int | None = None  # who caught it, in a duel
    accent: Accent | None = None
    pin: int | None = None
    rays: tuple[Ray, ...] = ()


Faces = dict[Cell, Face]

# The hottest colour needs at least this percentage, or small equal chances would all be red.
_LEAST_HOT = 15
_MARKS = {Mark.NO_FOX: Sprite.CROSS, Mark.MAYBE: Sprite.FLAG}


class Pins(dict[Cell, int]):
    """The numbers whose lines of sight stay on the board, oldest first, each with its colour."""

    def toggle(self, cell: Cell) -> None:
        """One too many takes the place of the oldest."""
        if self.pop(cell, None) is None:
            if len(self) == MOST_PINS:
                del self[next(iter(self))]
            self[cell] = min(set(range(MOST_PINS)).difference(self.values()))


def faces(
    game: Game,
    marks: Mapping[Cell, Mark],
    percents: Mapping[Cell, int],
    caught_by: Mapping[Cell, int] = MappingProxyType({}),
) -> Faces:
    """A hunt's board."""
    hottest, lacking = max([_LEAST_HOT, *percents.values()]), _lacking(game, marks)
    # Most cells are plain, and share two faces: this runs at every click.
    shown = dict.fromkeys(CELLS, Face()) | dict.fromkeys(game.shaded, Face(shaded=True))
    for cell in marks.keys() | percents.keys():
        mark, percent = _MARKS.get(marks.get(cell, Mark.NONE)), percents.get(cell)
        heat = (percent or 0) / hottest
        shown[cell] = Face(shaded=cell in game.shaded, sprite=mark, percent=percent, heat=heat)
    for cell in CELLS if game.revealed else ():
        fox = Sprite.SMALL_FOX if cell in game.hidden else None
        shown[cell] = Face(open=True, sprite=fox, number=game.bearing(cell), faint=True)
    trace = _trace(game)
    for cell, number in game.numbers.items():
        caught = cell in game.foxes
        shown[cell] = Face(
            open=True,
            caught=caught,
            sprite=trace if caught else None,
            number=number,
            tally=_tally(number, lacking.get(cell)),
            player=caught_by.get(cell),
        )
    return shown


def puzzle_faces(
    numbers: Mapping[Cell, int],
    marks: Mapping[Cell, bool],
    lacking: Mapping[Cell | None, int],
    solved: bool = False,
) -> Faces:
    """A puzzle's board. A mark is True for a fox and False for "no fox"."""

    def face(cell: Cell) -> Face:
        if cell in numbers:
            tally = _tally(numbers[cell], None if solved else lacking[cell])
            return Face(open=True, number=numbers[cell], tally=tally)
        if marks.get(cell):
            return Face(open=solved, caught=solved, sprite=Sprite.FOX)
        if cell in marks and not solved:
            # Crossed cells lie flat, so that those still in question stand out.
            return Face(open=True, faint=True, sprite=Sprite.CROSS)
        return Face()

    return {cell: face(cell) for cell in CELLS}


def with_hint(
    plain: Mapping[Cell, Face],
    lit: Iterable[Cell | None] = (),
    pointed: Iterable[Cell] = (),
    wrong: Iterable[Cell] = (),
    empty: Iterable[Cell] = (),
) -> Faces:
    """The clues `lit`, the cells that follow from them, `wrong` marks, and cells proved `empty`."""
    shown = dict(plain)
    for accent, cells in ((Accent.LIT, lit), (Accent.POINTED, pointed), (Accent.WRONG, wrong)):
        shown |= {cell: shown[cell]._replace(accent=accent) for cell in cells if cell}
    for cell in empty:
        if not shown[cell].open and shown[cell].sprite is None:
            shown[cell] = shown[cell]._replace(sprite=Sprite.HINT_CROSS, percent=None)
    return shown


def with_pins(
    plain: Mapping[Cell, Face], pins: Mapping[Cell, int], sight: Callable[[Cell], Iterable[Cell]]
) -> Faces:
    shown = dict(plain)
    for origin, pin in pins.items():
        if shown[origin].number is not None:
            shown[origin] = shown[origin]._replace(pin=pin)
            for cell in sight(origin):
                ray = Ray(pin, *((a > b) - (a < b) for a, b in zip(cell, origin, strict=True)))
                shown[cell] = shown[cell]._replace(rays=(*shown[cell].rays, ray))
    return shown


def _trace(game: Game) -> Sprite:
    """What shows where a fox was caught. At the game's end even the erased ones come back."""
    if not game.options.erase_foxes or game.revealed:
        return Sprite.SMALL_FOX
    return Sprite.FOX if game.won else Sprite.PAW


def _lacking(game: Game, marks: Mapping[Cell, Mark]) -> dict[Cell, int]:
    """The foxes that each number has yet to account for. One that may be stale tells nothing."""
    options = game.options.in_force()
    if game.over or (options.erase_foxes and not options.update_bearings):
        return {}
    counted = {cell for cell, mark in marks.items() if mark is Mark.MAYBE} - game.numbers.keys()
    if not options.erase_foxes:
        counted |= game.foxes - game.hidden
    return {cell: n - len(options.sight(cell) & counted) for cell, n in game.numbers.items()}


def _tally(number: int, lacking: int | None) -> Tally:
    """A 0 is never dimmed, or it would look used up before the player had made use of it."""
    if lacking is None or lacking > 0:
        return Tally.SHORT
    return Tally.EXCEEDED if lacking else Tally.MET if number else Tally.SHORT
