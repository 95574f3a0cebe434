"""How each cell of the board looks, worked out without Tk."""

from collections.abc import Collection, Mapping
from enum import IntEnum
from typing import NamedTuple

from .grid import CELLS, Cell
from .hunt import Mark
from .rules import Game


class Sprite(IntEnum):
    """The columns of the sprite sheet."""

    FOX = 0
    PAW = 1
    SMALL_FOX = 2
    CROSS = 3
    FLAG = 4


_MARKS = {Mark.NO_FOX: Sprite.CROSS, Mark.MAYBE: Sprite.FLAG}


class Face(NamedTuple):
    open: bool = False
    shaded: bool = False
    caught: bool = False
    sprite: Sprite | None = None
    number: int | None = None
    percent: int | None = None  # the radar's

    @property
    def contents(self) -> tuple[object, ...]:
        """What is drawn over the tile."""
        return self.sprite, self.number, self.percent


def faces(
    game: Game,
    marks: Mapping[Cell, Mark],
    percents: Mapping[Cell, int],
    just_caught: Collection[Cell] = (),
) -> dict[Cell, Face]:
    def face(cell: Cell) -> Face:
        if cell in game.hidden and game.revealed:
            return Face(open=True, sprite=Sprite.FOX)
        if cell in just_caught:
            return Face(open=True, caught=True, sprite=Sprite.FOX)
        if cell not in game.numbers:
            mark = _MARKS.get(marks.get(cell, Mark.NONE))
            if cell in game.shaded:  # a 0% would say nothing more
                return Face(shaded=True, sprite=mark)
            return Face(sprite=mark, percent=percents.get(cell))
        if cell not in game.foxes:
            return Face(open=True, number=game.numbers[cell])
        trace = Sprite.PAW if game.options.erase_foxes else Sprite.SMALL_FOX
        return Face(open=True, caught=True, sprite=trace, number=game.numbers[cell])

    return {cell: face(cell) for cell in CELLS}
