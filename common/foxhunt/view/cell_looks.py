"""How each cell of the board looks, worked out without Tk."""

from collections.abc import Collection, Mapping
from enum import IntEnum
from typing import NamedTuple

from ..grid import CELLS, Cell
from ..rules import Game
from ..state.attempt import Mark


class Sprite(IntEnum):
    """The columns of the sprite sheet."""

    FOX = 0
    PAW = 1
    SMALL_FOX = 2
    CROSS = 3
    FLAG = 4


_LEAST_HOT = 15  # percent; or a board of equal, small chances would all be red
_MARKS = {Mark.NO_FOX: Sprite.CROSS, Mark.MAYBE: Sprite.FLAG}


class Face(NamedTuple):
    open: bool = False
    shaded: bool = False
    caught: bool = False
    sprite: Sprite | None = None
    number: int | None = None
    faint: bool = False  # the number was revealed, not played
    percent: int | None = None  # the radar's
    heat: float = 0  # that chance beside the board's best, up to 1

    @property
    def contents(self) -> tuple[object, ...]:
        """What is drawn over the tile."""
        return self.sprite, self.number, self.faint, self.percent, self.shaded and self.percent == 0


def faces(
    game: Game,
    marks: Mapping[Cell, Mark],
    percents: Mapping[Cell, int],
    just_caught: Collection[Cell] = (),
) -> dict[Cell, Face]:
    hottest = max([_LEAST_HOT, *percents.values()])

    def face(cell: Cell) -> Face:
        if game.revealed and cell not in game.numbers:
            fox = Sprite.SMALL_FOX if cell in game.hidden else None
            return Face(open=True, sprite=fox, number=game.bearing(cell), faint=True)
        if cell in just_caught:
            return Face(open=True, caught=True, sprite=Sprite.FOX)
        if cell not in game.numbers:
            mark = _MARKS.get(marks.get(cell, Mark.NONE))
            percent = percents.get(cell)
            heat = (percent or 0) / hottest
            return Face(shaded=cell in game.shaded, sprite=mark, percent=percent, heat=heat)
        if cell not in game.foxes:
            return Face(open=True, number=game.numbers[cell])
        trace = Sprite.PAW if game.options.erase_foxes else Sprite.SMALL_FOX
        return Face(open=True, caught=True, sprite=trace, number=game.numbers[cell])

    return {cell: face(cell) for cell in CELLS}
