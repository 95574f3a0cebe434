"""The pictures in Help. They are drawn with the game's sprites, from moves that the rules play."""

import tkinter as tk
from collections.abc import Sequence

from ...ui.dialogs.long_text import Picture
from ...ui.theme.look import SELECTION, SUNKEN, Look, copy, paint
from ..pair import Pair
from ..rules import Action, Game, Phase
from ..screen.layout import CELL
from ..screen.sprites import Sprite, chip_sprite, clasp_sprite
from ..well import COLOURS, HEIGHT, WIDTH, Cell, Chip, Well

_GROUND = "#182040"
_GUIDE = "#283050"
_GAP = 20  # between two frames, with an arrow in it
_ARROW = 7


def legend(look: Look) -> Picture:
    """The three chips, and the three targets."""
    chips, targets = (
        _frame(look, {(x, 0): Chip(colour, target) for x, colour in enumerate(COLOURS)}, (3, 1))
        for target in (False, True)
    )
    return in_a_row(look, [chips, targets], arrows=False)


def rotation(look: Look) -> Picture:
    """A pair as it is rotated right four times."""
    pair, frames = Pair(Chip("r"), Chip("b"), 0, 1), []
    for _turn in range(5):
        frames.append(_frame(look, {}, (2, 2)))
        _stamp_pair(look, frames[-1], pair, top=0)
        pair = pair.turned(Well({}), False) or pair
    return in_a_row(look, frames, arrows=True)


def hint(look: Look) -> Picture:
    """A pair, and the outline of its best place."""
    image = _frame(look, {(x, 1): Chip("g", target=True) for x in (0, 1)}, (WIDTH, 2))
    _stamp_pair(look, image, Pair(Chip("g"), Chip("g"), 5, 0), top=0)
    for x in (2, 3):
        _stamp(look, image, chip_sprite(look, Chip("g"), Sprite.SUGGESTED), x, 1)
    return Picture(image)


def move(look: Look, rows: str, pair: str, x: int, standing: bool = False) -> Picture:
    """A move frame by frame: the pair in the air, each wave of four as it burns, and the end.

    `rows` are the bottom left corner of a field, as for `Well.parse` but of any width. The pair,
    such as "rg", begins in column `x` of their top row.
    """
    lines = rows.split()
    size, top = (len(lines[0]), len(lines)), HEIGHT - len(lines)
    game = Game(well=Well.parse(" ".join(line.ljust(WIDTH, ".") for line in lines)))
    game.pair = Pair(Chip(pair[0]), Chip(pair[1]), x, top, standing)

    def frame() -> tk.PhotoImage:
        chips = {(x, y - top): chip for (x, y), chip in game.well.chips.items()}
        image = _frame(look, chips, size)
        for (x, y), chip in game.wave.chips.items() if game.wave else ():
            _stamp(look, image, chip_sprite(look, chip, Sprite.BURST), x, y - top)
        if game.pair:
            _stamp_pair(look, image, game.pair, top)
        return image

    frames = [frame()]
    game.act(Action.DROP)
    while game.phase in (Phase.FALLING, Phase.BURNING):
        if game.wave:
            frames.append(frame())
        game.advance((game.phase_us - game.spent_us) / 1000)
    return in_a_row(look, [*frames, frame()], arrows=True)


def _frame(look: Look, chips: dict[Cell, Chip], size: tuple[int, int]) -> tk.PhotoImage:
    side, edge = look.px(CELL), 2 * look.line
    width, height = (cells * side + 2 * edge for cells in size)
    image = look.plate(width, height, _GROUND, SUNKEN)
    guides = range(edge + side, width - edge, side)
    paint(image, [((x, edge, x + look.line, height - edge), _GUIDE) for x in guides])
    for cell, chip in chips.items():
        _stamp(look, image, chip_sprite(look, chip), *cell)
    return image


def _stamp_pair(look: Look, frame: tk.PhotoImage, pair: Pair, top: int) -> None:
    """`top` is the row of the field at which the frame starts."""
    for (x, y), chip in pair.chips.items():
        _stamp(look, frame, chip_sprite(look, chip), x, y - top)
    seam = pair.x + (not pair.standing) / 2, pair.y - top + pair.standing / 2
    _stamp(look, frame, clasp_sprite(look, pair.standing), *seam)


def _stamp(look: Look, frame: tk.PhotoImage, sprite: tk.PhotoImage, x: float, y: float) -> None:
    copy(sprite, frame, "-to", *(2 * look.line + round(n * look.px(CELL)) for n in (x, y)))


def in_a_row(look: Look, frames: Sequence[tk.PhotoImage], arrows: bool) -> Picture:
    """Pictures of one size side by side, perhaps with an arrow from each to the next."""
    gap, height, arrow = look.px(_GAP), frames[0].height(), look.px(_ARROW)
    pitch = frames[0].width() + gap
    image = look.blank(len(frames) * pitch - gap, height)
    for n, frame in enumerate(frames):
        copy(frame, image, "-to", n * pitch, 0)
        for step in range(arrow if arrows and n else 0):
            x, reach = n * pitch - (gap + arrow) // 2 + step, arrow - step
            paint(image, [((x, height // 2 - reach + 1, x + 1, height // 2 + reach), SELECTION)])
    return Picture(image)
