"""The field on the screen: its chips, their burning and falling, and what is drawn over them."""

import tkinter as tk
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from ...locale.language import Language
from ...ui.theme.look import Look
from ..events import (
    Dropped,
    Event,
    GameEnded,
    Landed,
    LevelBegan,
    LevelCleared,
    Restored,
    WaveBurnt,
)
from ..pair import Pair
from ..rules import Game
from ..well import HEIGHT, WIDTH, Cell, Chip, Well
from .banner import Banner, Tone
from .layout import CELL, Box
from .sprites import FLAMES, Mark, Sprite, chip_sprite, clasp_sprite, mark_sprite

if TYPE_CHECKING:
    from .flourishes import DropTrail, WaveLabel

_BLINK_EVERY_MS = 700
_BLINK_MS = 150
_FEWEST_TURNS = 6  # so that the last target does not blink all the time

_Placed = tuple[tk.PhotoImage, int, int]  # a picture and its top left corner


class Field:
    """A game's field, drawn in a box of the screen. It listens to the game that it last showed.

    Each cell and each mark has a lasting canvas item, which is touched only if it differs.
    `wave_label` gives the large text over a wave. `animated` is the View → Animations setting.
    """

    def __init__(self, canvas: tk.Canvas, look: Look, _: Language, box: Box) -> None:
        self.wave_label: Callable[[WaveBurnt], str] = lambda wave: f"+{wave.points}"
        self.animated = True
        self._canvas = canvas
        self._look = look
        self._side = look.px(CELL)
        self._language = _
        self._left, self._top, _right, _bottom = self._place = look.box(box)
        self._cells = {(x, y): self._new_item("chip") for y in range(HEIGHT) for x in range(WIDTH)}
        self._clasp = self._new_item("clasp")
        self._crosses = [self._new_item("blocked") for _chip in range(2)]
        self.banner = Banner(canvas, look, box)
        self._drawn: dict[int, _Placed] = {}
        self._game: Game | None = None
        self._suggestion: dict[Cell, Chip] = {}
        self._last_drop: Dropped | None = None
        self._last_wave: WaveBurnt | None = None
        self._trail: DropTrail | None = None
        self._label: WaveLabel | None = None

    def show(self, game: Game, show_landing: bool) -> None:
        """Animations run on the game's own time, so they stand still in a pause."""
        self._follow(game)
        wanted = self._chips(game, show_landing) | self._marks(game)
        for item in self._drawn.keys() - wanted.keys():
            self._canvas.itemconfigure(item, state="hidden")
        for item, (sprite, *corner) in wanted.items():
            old_sprite, *old_corner = self._drawn.get(item, (None,))
            if corner != old_corner:
                self._canvas.coords(item, corner)
            if sprite is not old_sprite:
                self._canvas.itemconfigure(item, image=sprite, state="normal")
        self._drawn = wanted
        self._show_flourishes(game.time_us)

    def show_banner(
        self,
        game: Game,
        title: str = "",
        lines: Sequence[str] = (),
        tone: Tone | None = None,
    ) -> None:
        """A band across the field, or with no title none. The tone is by default the game's own."""
        self._follow(game)
        if not title:
            self.banner.hide()
            return
        pair = game.pair
        landing = pair.dropped(game.well).chips if pair else {}
        others = game.well.chips | landing | self._suggestion
        tone = tone or (Tone.WON if game.won else Tone.LOST if game.lost else Tone.PLAIN)
        self.banner.show(title, lines, tone, pair.chips if pair else (), others)

    def suggest(self, game: Game, place: Pair | None) -> None:
        """Mark where the chips of a pair in this place come to rest, until the pair has landed."""
        self._follow(game)
        self._suggestion = _resting_places(place, game.well) if place else {}
        self.banner.field_changed()

    def close(self) -> None:
        """Stop listening to the game, which may outlive the screen."""
        if self._game:
            self._game.unlisten(self._hear)
        self._game = None

    def _show_flourishes(self, time_us: int) -> None:
        """They are made when first needed, since a launch has none."""
        if not self._trail and (self._last_drop or self._last_wave):
            from .flourishes import DropTrail, WaveLabel

            canvas, look, place = self._canvas, self._look, self._place
            self._trail = DropTrail(canvas, look, place, under=self._cells[0, 0])
            self._label = WaveLabel(canvas, look, self._language, place, over=self._crosses[-1])
        if self._trail and self._label:
            wave = self._last_wave
            self._trail.show(self._last_drop if self.animated else None, time_us)
            self._label.show(wave, self.wave_label(wave) if wave else "", time_us, self.animated)

    def _new_item(self, tag: str) -> int:
        return self._canvas.create_image(0, 0, anchor="nw", state="hidden", tags=tag)

    def _follow(self, game: Game) -> None:
        if game is not self._game:
            self.close()
            self._game = game
            game.listen(self._hear)
            self._hear(Restored(game.time_us))
            if game.wave:  # it began before the field listened
                self._hear(WaveBurnt(game.time_us - game.spent_us, game.chain, *game.wave))

    def _hear(self, event: Event) -> None:
        """This only takes notes, since many events may come between two frames."""
        if isinstance(event, Dropped):
            self._last_drop = event
        elif isinstance(event, Landed):
            self._suggestion = {}
        elif isinstance(event, WaveBurnt):
            self._last_wave = event
        elif isinstance(event, LevelCleared | LevelBegan | GameEnded | Restored):
            self._last_wave, self._last_drop, self._suggestion = None, None, {}
            self.banner.field_changed()

    def _at(self, sprite: tk.PhotoImage, x: float, y: float) -> _Placed:
        return sprite, self._left + round(x * self._side), self._top + round(y * self._side)

    def _chips(self, game: Game, show_landing: bool) -> dict[int, _Placed]:
        look, fallen = self._look, max(game.falls.values(), default=0) * game.progress**2
        placed = {}
        for (x, y), (chip, sprite) in self._contents(game, show_landing).items():
            lift = max(game.falls.get((x, y), 0) - fallen, 0)
            placed[self._cells[x, y]] = self._at(chip_sprite(look, chip, sprite), x, y - lift)
        return placed

    def _contents(self, game: Game, show_landing: bool) -> dict[Cell, tuple[Chip, Sprite | None]]:
        """Each cell's chip, with the picture that it has for now instead of its own."""
        layers: list[tuple[dict[Cell, Chip], Sprite | None]] = [(game.well.chips, None)]
        if game.pair:
            if self.animated:
                layers.append((_blinking(game), Sprite.BLINK))
            if show_landing:
                layers.append((_resting_places(game.pair, game.well), Sprite.LANDING))
            layers.append((self._suggestion, Sprite.SUGGESTED))
            layers.append((game.pair.chips, None))
        elif game.wave:
            flame = FLAMES[int(game.progress * len(FLAMES))] if self.animated else Sprite.BURST
            layers.append((game.wave.chips, flame))
        return {cell: (chip, sprite) for chips, sprite in layers for cell, chip in chips.items()}

    def _marks(self, game: Game) -> dict[int, _Placed]:
        if pair := game.pair:
            x, y = (pair.x, pair.y + 0.5) if pair.standing else (pair.x + 0.5, pair.y)
            return {self._clasp: self._at(clasp_sprite(self._look, pair.standing), x, y)}
        return {
            item: self._at(mark_sprite(self._look, Mark.BLOCKED), *cell)
            for item, cell in zip(self._crosses, _blocked(game), strict=False)
        }


def _resting_places(pair: Pair, well: Well) -> dict[Cell, Chip]:
    """Where each chip would come to rest: one with nothing under it keeps falling."""
    landed = pair.dropped(well).chips
    after = Well(well.chips | landed)
    after.let_fall(landed)
    return {cell: chip for cell, chip in after.chips.items() if cell not in well.chips}


def _blocked(game: Game) -> list[Cell]:
    """The cells that lost the game. A screen that is built later must find them too."""
    return [cell for cell in game.next_pair.chips if cell in game.well.chips] if game.lost else []


def _blinking(game: Game) -> dict[Cell, Chip]:
    """The target whose eyes are shut just now, if any. They take turns, in a shuffled order."""
    turn, into_turn = divmod(game.time_us // 1000, _BLINK_EVERY_MS)
    if into_turn < _BLINK_EVERY_MS - _BLINK_MS:
        return {}
    targets = [(cell, chip) for cell, chip in game.well.chips.items() if chip.target]
    chosen = hash((turn, game.seed)) % max(len(targets), _FEWEST_TURNS)
    return dict(targets[chosen : chosen + 1])
