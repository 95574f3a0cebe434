"""The field on the screen: chips, their burning and falling, points and banners."""

import tkinter as tk
from collections.abc import Sequence

from ...ui.theme.look import Look
from ...ui.widgets.canvas_text import Outlined
from ..events import Event, GameEnded, LevelBegan, Restored, WaveBurnt
from ..pair import Pair
from ..rules import Game
from ..well import COLOURS, HEIGHT, WIDTH, Cell, Chip, Well
from .banner import GOLD, Banner
from .layout import CELL, Box

_LANDING, _FIRST_FLAME, _FLAMES = 2, 3, 4  # columns of the sprite sheet
_POINTS_MS = 800
_POINTS_RISE = 24


def chip_sprite(look: Look, chip: Chip, column: int | None = None) -> tk.PhotoImage:
    column = int(chip.target) if column is None else column
    return look.sprite("lines", column, COLOURS.index(chip.colour), len(COLOURS))


def _resting_places(pair: Pair, well: Well) -> dict[Cell, Chip]:
    """Where each chip would come to rest: one with nothing under it falls on alone."""
    landed = pair.dropped(well).chips
    after = Well(well.chips | landed)
    after.let_fall(landed)
    return {cell: chip for cell, chip in after.chips.items() if cell not in well.chips}


class Field:
    """The drawn field. Each cell has a lasting canvas item, which is touched only if it differs."""

    def __init__(self, canvas: tk.Canvas, look: Look, box: Box) -> None:
        self._canvas = canvas
        self._look = look
        self._side = look.px(CELL)
        self._left, self._top, _right, _bottom = look.box(box)
        self._items = {
            (x, y): canvas.create_image(
                self._corner((x, y)), anchor="nw", state="hidden", tags="chip"
            )
            for y in range(HEIGHT)
            for x in range(WIDTH)
        }
        self._drawn: dict[Cell, tuple[tk.PhotoImage, int]] = {}
        self._game: Game | None = None
        self._wave: WaveBurnt | None = None
        self._points = Outlined(canvas, 0, 0, look.px(1.5), fill=GOLD, font=look.font(bold=True))
        self.banner = Banner(canvas, look, box, above=self._points.item)

    def show(self, game: Game, show_landing: bool) -> None:
        """All that moves goes by the game's own time, so it stands still in a pause."""
        self._follow(game)
        wanted = self._sprites(game, show_landing)
        for cell in self._drawn.keys() - wanted.keys():
            self._canvas.itemconfigure(self._items[cell], state="hidden")
        for cell, (sprite, lift) in wanted.items():
            old_sprite, old_lift = self._drawn.get(cell, (None, None))
            if lift != old_lift:
                self._canvas.coords(self._items[cell], *self._corner(cell, lift))
            if sprite is not old_sprite:
                self._canvas.itemconfigure(self._items[cell], image=sprite, state="normal")
        self._drawn = wanted
        self._show_points(game)

    def show_banner(self, game: Game, title: str = "", lines: Sequence[str] = ()) -> None:
        """A translucent band across the field, which stays visible. No title, no banner."""
        self._follow(game)
        self.banner.show(game, title, lines)

    def close(self) -> None:
        """Stop listening to the game, which may outlive the screen."""
        if self._game:
            self._game.unlisten(self._hear)
        self._game = None

    def _follow(self, game: Game) -> None:
        if game is not self._game:
            self.close()
            self._game = game
            game.listen(self._hear)
            self._hear(Restored(game.time_us))
            if game.wave:  # it began before anyone listened
                began = game.time_us - game.spent_us
                self._hear(WaveBurnt(began, game.chain, *game.wave))

    def _hear(self, event: Event) -> None:
        """This only takes notes, since many events may come between two frames."""
        if isinstance(event, WaveBurnt):
            self._wave = event
        elif isinstance(event, LevelBegan | GameEnded | Restored):
            self._wave = None
            self.banner.field_changed()

    def _corner(self, cell: Cell, lift: int = 0) -> tuple[int, int]:
        return self._left + cell[0] * self._side, self._top + cell[1] * self._side - lift

    def _sprites(self, game: Game, show_landing: bool) -> dict[Cell, tuple[tk.PhotoImage, int]]:
        """Each cell's picture, and how many pixels it has yet to fall."""
        look = self._look
        sprites = {cell: (chip_sprite(look, chip), 0) for cell, chip in game.well.chips.items()}
        if game.pair:
            if show_landing:
                for cell, chip in _resting_places(game.pair, game.well).items():
                    sprites[cell] = chip_sprite(look, chip, _LANDING), 0
            for cell, chip in game.pair.chips.items():
                sprites[cell] = chip_sprite(look, chip), 0
        elif game.wave:
            flame = _FIRST_FLAME + int(game.progress * _FLAMES)
            for cell, chip in game.wave.chips.items():
                sprites[cell] = chip_sprite(look, chip, flame), 0
        elif game.falls:
            fallen = max(game.falls.values()) * game.progress**2
            for cell, rows in game.falls.items():
                sprites[cell] = sprites[cell][0], round(max(rows - fallen, 0) * self._side)
        return sprites

    def _show_points(self, game: Game) -> None:
        """A wave's points rise from its middle, and outlast its flames."""
        age = (game.time_us - self._wave.time_us) / 1000 if self._wave else _POINTS_MS
        if not self._wave or age >= _POINTS_MS:
            self._points.set("")
            return
        look, cells = self._look, self._wave.chips
        x, y = (sum(axis) / len(cells) + 0.5 for axis in zip(*cells, strict=True))
        rise = look.px(_POINTS_RISE * age / _POINTS_MS)
        self._points.shift(
            self._left + round(min(max(x, 1), WIDTH - 1) * self._side),
            self._top + round(max(y, 1.5) * self._side) - rise,
        )
        self._points.set(f"+{self._wave.points}", font=look.font(18, bold=True))
