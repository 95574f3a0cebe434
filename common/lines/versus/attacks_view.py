"""Attacks on the screen: chips that fly from a burn to the tray above a field, and wait there."""

import tkinter as tk
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ...locale.language import Language
from ...ui.theme.look import Look
from ..events import Event, WaveBurnt
from ..screen.layout import CELL, LIT, Box
from ..screen.side_boards import caption
from ..screen.sprites import FLAMES, Sprite, chip_sprite
from ..well import Chip
from .rules import (
    MOST_CHIPS,
    SIDES,
    AttackArrived,
    AttackCancelled,
    AttackSent,
    RoundEvent,
    VersusRound,
)

WAITING_COLOUR = "#ff9878"

_FLIGHT_US = 550_000
_STAGGER_US = 45_000  # between the chips of one attack
_BURST_US = 280_000
_TAIL = ((Sprite.EMBERS, 100_000), (Sprite.SPARKS, 50_000), (None, 0))  # and how far behind
_NOTE_US = 1_500_000  # how long "Cancelled 3" stays
# The fill and the edge of a tray whose chips can wait, and of one whose chips are about to fall.
_PATIENT, _URGENT = ("#584010", "#ffc040"), ("#801018", "#ff5038")
_REST_WIDTH = 28  # of the "+3" for chips that the tray has no room for

_Point = tuple[float, float]


class _Missile(NamedTuple):
    """One chip of an attack, on its way to a place in the tray of `side`."""

    start_us: int
    colour: str
    origin: _Point
    side: int
    place: int
    cancels: str = ""  # the colour of the waiting chip that it destroys


class Tray:
    """The chips that wait for one side. It fills from the end that is nearer the other side."""

    def __init__(self, canvas: tk.Canvas, look: Look, box: Box, side: int) -> None:
        self._canvas, self._look = canvas, look
        left, self._top, right, self._bottom = box
        self._start, self._way = (left + 2, 1) if side else (right - 2, -1)
        self._plate = canvas.create_rectangle(
            0, 0, 0, 0, width=look.line, state="hidden", tags=f"tray{side}"
        )
        self._items = [
            canvas.create_image(*map(look.px, self.centre(place)), tags=f"waiting{side}")
            for place in range(MOST_CHIPS)
        ]
        x, y = self._across(MOST_CHIPS * CELL + _REST_WIDTH / 2), self.centre(0)[1]
        font, tags = look.font(13, bold=True), (f"rest{side}",)
        self._rest = caption(canvas, look, look.px(x), look.px(y), font=font, tags=tags)
        x, y, anchor = self._across(4), self._bottom + 6, "nw" if side else "ne"
        font, tags = look.font(14, bold=True), (f"note{side}",)
        self.note = caption(
            canvas, look, look.px(x), look.px(y), LIT, font=font, anchor=anchor, tags=tags
        )
        self._drawn: object = None
        self.width = 0  # of what it shows now

    def centre(self, place: int) -> _Point:
        """Chips that have no room of their own share the place of the number that counts them."""
        return self._across((min(place, MOST_CHIPS) + 0.5) * CELL), (self._top + self._bottom) / 2

    def show(self, sprites: Sequence[tk.PhotoImage | str], urgent: bool) -> None:
        if (sprites, urgent) == self._drawn:
            return
        self._drawn, canvas, px = (sprites, urgent), self._canvas, self._look.px
        for place, item in enumerate(self._items):
            canvas.itemconfigure(item, image=sprites[place] if place < len(sprites) else "")
        rest = len(sprites) - MOST_CHIPS
        self._rest.set(f"+{rest}" if rest > 0 else "")
        self.width = min(len(sprites), MOST_CHIPS) * CELL + _REST_WIDTH * (rest > 0)
        ends = self._across(-1), self._top, self._across(self.width + 1), self._bottom - 1
        canvas.coords(self._plate, *map(px, ends))
        fill, edge = _URGENT if urgent else _PATIENT
        state = "normal" if sprites else "hidden"
        canvas.itemconfigure(self._plate, state=state, fill=fill, outline=edge)

    def _across(self, distance: float) -> float:
        return self._start + self._way * distance


class Attacks:
    """Both trays, and all that flies to them. It listens to the round that it last showed.

    A chip waits from the moment that it is sent, but its tray shows it only after its flight.
    The counts keep in step with the trays.
    """

    def __init__(
        self,
        canvas: tk.Canvas,
        look: Look,
        _: Language,
        fields: Sequence[Box],
        strips: Sequence[Box],
    ) -> None:
        self._canvas, self._look, self._language, self._fields = canvas, look, _, fields
        self.trays = [Tray(canvas, look, strips[side], side) for side in SIDES]
        self._layer = canvas.create_line(0, 0, 0, 0, state="hidden")  # chips fly just under it
        # For each side: the chips sent to it, and how many of them are cancelled, landed, waiting.
        self.counts = [(0, 0, 0, 0) for _side in SIDES]
        self._burn_listeners = [partial(self._on_game_event, side) for side in SIDES]
        self._burnt_at: list[_Point] = [(left, top) for left, top, _right, _bottom in fields]
        self._missiles: list[_Missile] = []
        self._items: dict[_Missile, list[int]] = {}
        self._cancels: dict[int, AttackCancelled] = {}  # each side's latest
        self._play: VersusRound | None = None

    def show(self, play: VersusRound, animated: bool) -> None:
        """Animations run on the round's own time, so they stand still in a pause."""
        if play is not self._play:
            self.close()
            self._play = play
            play.listen(self._on_round_event)
            for game, listener in zip(play.games, self._burn_listeners, strict=True):
                game.listen(listener)
        _, now = self._language, play.time_us
        self._missiles = [
            missile
            for missile in self._missiles
            if now - missile.start_us < _FLIGHT_US + _BURST_US * bool(missile.cancels)
            and animated
            and not play.over
        ]
        for missile in self._items.keys() - self._missiles:
            self._canvas.delete(*self._items.pop(missile))
        for side, tray in enumerate(self.trays):
            sprites = self._waiting(side, play.waiting_colours[side], now)
            tray.show(sprites, play.due[side] > 0)
            cancelled, landed = play.totals[side]
            cancelled -= sum(m.side == side and bool(m.cancels) for m in self._missiles)
            waiting = sum(map(bool, sprites))
            self.counts[side] = cancelled + landed + waiting, cancelled, landed, waiting
            cancel, note = self._cancels.get(side), ""
            hit_us = now - _FLIGHT_US * animated  # The note waits until the first chip has hit.
            if cancel and 0 <= hit_us - cancel.time_us < _NOTE_US and not play.over:
                note = _("Cancelled {n}", n=len(cancel.colours))
            tray.note.set(note)
        for missile in self._missiles:
            self._fly(missile, now - missile.start_us)

    def close(self) -> None:
        if play := self._play:
            play.unlisten(self._on_round_event)
            for game, listener in zip(play.games, self._burn_listeners, strict=True):
                game.unlisten(listener)
        self._play, self._missiles, self._cancels = None, [], {}

    def _on_game_event(self, side: int, event: Event) -> None:
        if isinstance(event, WaveBurnt):
            x, y = event.centre
            left, top, _right, _bottom = self._fields[side]
            self._burnt_at[side] = left + x * CELL, top + y * CELL

    def _on_round_event(self, event: RoundEvent) -> None:
        assert self._play
        missiles, waiting = self._missiles, self._play.waiting
        if isinstance(event, AttackSent):
            origin, other = self._burnt_at[event.side], 1 - event.side
            first = waiting[other] - len(event.colours)
            missiles += (
                _Missile(event.time_us + n * _STAGGER_US, colour, origin, other, first + n)
                for n, colour in enumerate(event.colours)
            )
        elif isinstance(event, AttackCancelled):
            self._cancels[event.side] = event
            # The first chips of the attack that has just been sent go to the sender's own tray.
            sent = [n for n, m in enumerate(missiles) if m.start_us >= event.time_us]
            own = [n for n in sent if missiles[n].side != event.side and not missiles[n].cancels]
            for place, (n, colour) in enumerate(zip(own, event.colours, strict=False)):
                missiles[n] = missiles[n]._replace(side=event.side, place=place, cancels=colour)
        elif isinstance(event, AttackArrived) and not waiting[event.side]:
            self._missiles = [m for m in missiles if m.side != event.side or m.cancels]

    def _waiting(self, side: int, colours: str, now: int) -> list[tk.PhotoImage | str]:
        """Cancelled chips stay until they have been hit and have burst."""
        sprites: list[tk.PhotoImage | str] = []
        for missile in self._missiles:
            if missile.side == side and missile.cancels:
                burnt = (now - missile.start_us - _FLIGHT_US) / _BURST_US
                flame = FLAMES[int(burnt * len(FLAMES))] if burnt >= 0 else None
                sprites += [""] * (missile.place - len(sprites))
                sprites.append(chip_sprite(self._look, Chip(missile.cancels), flame))
            elif missile.side == side:
                colours = colours[:-1]
        return sprites + [chip_sprite(self._look, Chip(colour)) for colour in colours]

    def _fly(self, missile: _Missile, age_us: int) -> None:
        """The chip, with a tail of sparks, rises first and then swings into its tray."""
        canvas, look = self._canvas, self._look
        if missile not in self._items:
            sprites = (chip_sprite(look, Chip(missile.colour), kind) for kind, _lag in _TAIL)
            self._items[missile] = [
                canvas.create_image(0, 0, image=sprite, state="hidden", tags="missile")
                for sprite in sprites
            ]
            canvas.tag_lower("missile", self._layer)
            canvas.tag_raise("wave || note0 || note1", self._layer)
        (x, y), (end_x, end_y) = missile.origin, self.trays[missile.side].centre(missile.place)
        for item, (_kind, lag_us) in zip(self._items[missile], _TAIL, strict=True):
            share = (age_us - lag_us) / _FLIGHT_US
            if 0 <= share < 1:
                across, up = share**1.6, 1 - (1 - share) ** 1.6
                canvas.coords(
                    item, look.px(x + (end_x - x) * across), look.px(y + (end_y - y) * up)
                )
            canvas.itemconfigure(item, state="normal" if 0 <= share < 1 else "hidden")
