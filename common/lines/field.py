"""The field on the screen: chips, their burning and falling, points and banners."""

import tkinter as tk
from collections.abc import Sequence

from ..ui.look import WHITE, Look, draw
from ..ui.text import Outlined, wrap
from ..ui.veil import veil
from .geometry import CELL, FIELD
from .rules import Game, Wave
from .well import COLOURS, HEIGHT, WIDTH, Cell, Chip, Well

GOLD = "#ffd850"

_LANDING, _FIRST_FLAME, _FLAMES = 2, 3, 4  # columns of the sprite sheet
_BANNER_ROWS = 3
_POINTS_MS = 800
_POINTS_RISE = 24


def chip_sprite(look: Look, chip: Chip, column: int | None = None) -> tk.PhotoImage:
    column = int(chip.target) if column is None else column
    return look.sprite("lines", column, COLOURS.index(chip.colour), len(COLOURS))


def _clearest_row(game: Game) -> int:
    """Where a banner hides the fewest chips, and never the pair."""

    def hidden(top: int) -> tuple[bool, int]:
        rows = range(top, top + _BANNER_ROWS)
        pair = game.pair.chips if game.pair else ()
        return any(y in rows for _x, y in pair), sum(y in rows for _x, y in game.well.chips)

    return min([*range(2, HEIGHT - 2 * _BANNER_ROWS), 1, 0], key=hidden)


class Field:
    """One lasting canvas item for each cell; a frame touches only those that differ."""

    def __init__(self, canvas: tk.Canvas, look: Look) -> None:
        self._canvas = canvas
        self._look = look
        self._side = look.px(CELL)
        self._left, self._top, self._right, _bottom = look.box(FIELD)
        self._items = {
            (x, y): canvas.create_image(
                self._corner((x, y)), anchor="nw", state="hidden", tags="chip"
            )
            for y in range(HEIGHT)
            for x in range(WIDTH)
        }
        self._drawn: dict[Cell, tuple[tk.PhotoImage, int]] = {}
        self._wave: Wave | None = None
        self._wave_well: Well | None = None
        self._points_age = 0
        self._points = Outlined(canvas, 0, 0, look.px(1.5), fill=GOLD, font=look.font(bold=True))
        self._banner: tuple[str, Sequence[str]] = ("", ())
        self._banner_panel: tk.PhotoImage | None = None

    def show(self, game: Game, show_landing: bool, elapsed_ms: int = 0) -> None:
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
        self._show_points(game, elapsed_ms)

    def show_banner(self, game: Game, title: str = "", lines: Sequence[str] = ()) -> None:
        """A translucent band across the field, which stays visible. No title, no banner."""
        if (title, lines) == self._banner:
            return
        self._banner = title, lines
        canvas, look, tags = self._canvas, self._look, ("banner",)
        canvas.delete("banner")
        if not title:
            return
        width, pad = self._right - self._left, look.px(8)
        top = self._top + _clearest_row(game) * self._side + look.px(2)
        y = top + pad
        large, small = look.font(22, bold=True), look.font()
        for texts, font, colour in (([title], large, GOLD), (lines, small, WHITE)):
            for line in (line for text in texts for line in wrap(text, font, width - pad)):
                style = {"fill": colour, "font": font, "anchor": "n", "tags": tags}
                Outlined(canvas, self._left + width // 2, y, look.line, text=line, **style)
                y += font.metrics("linespace") + look.px(2)
        height = y + pad - top
        self._banner_panel = veil(canvas, "#102060", 35, width, height)
        panel = canvas.create_image(
            self._left, top, image=self._banner_panel, anchor="nw", tags=tags
        )
        canvas.tag_lower(panel, "banner")
        rules = [((self._left, y, self._right, y + look.line), GOLD) for y in (top, top + height)]
        draw(canvas, rules, tags)
        canvas.tag_raise("banner", self._points.item)  # and so under any dialog

    def _corner(self, cell: Cell, lift: int = 0) -> tuple[int, int]:
        return self._left + cell[0] * self._side, self._top + cell[1] * self._side - lift

    def _sprites(self, game: Game, show_landing: bool) -> dict[Cell, tuple[tk.PhotoImage, int]]:
        """Each cell's picture, and how many pixels it has yet to fall."""
        look = self._look
        sprites = {cell: (chip_sprite(look, chip), 0) for cell, chip in game.well.chips.items()}
        if game.pair:
            if show_landing:
                for cell, chip in game.pair.dropped(game.well).chips.items():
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

    def _show_points(self, game: Game, elapsed_ms: int) -> None:
        """A wave's points rise from its middle, and outlast its flames."""
        self._points_age += elapsed_ms
        if game.wave and game.wave is not self._wave:
            self._wave, self._wave_well, self._points_age = game.wave, game.well, 0
        stale = self._points_age >= _POINTS_MS or game.well is not self._wave_well
        if not self._wave or stale or game.over:
            self._points.set("")
            return
        look, cells = self._look, self._wave.chips
        x, y = (sum(axis) / len(cells) + 0.5 for axis in zip(*cells, strict=True))
        rise = look.px(_POINTS_RISE * self._points_age / _POINTS_MS)
        self._points.shift(
            self._left + round(min(max(x, 1), WIDTH - 1) * self._side),
            self._top + round(max(y, 1.5) * self._side) - rise,
        )
        self._points.set(f"+{self._wave.points}", font=look.font(18, bold=True))
