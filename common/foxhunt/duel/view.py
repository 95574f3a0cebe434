"""The panel beside a duel: both players with their catches, the opponent, and the buttons."""

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk
from typing import NamedTuple

from ...locale.message import Message
from ...players.player import Player
from ...players.table import WinsAndLosses
from ...ui.keyboard.mnemonics import labelled
from ...ui.theme.look import FACE, SUNKEN, WHITE, draw
from ...ui.widgets.button_row import ButtonRow
from ...ui.widgets.message_pane import MessagePane, Page
from ...ui.widgets.radio_table import RadioTable
from ..board.cell_looks import Face, Sprite
from ..board.tiles import CELL, PLAYER_COLOURS, tile
from ..player_view import PlayerSwitch, player_choice
from ..window_view import Screen, SidePanel
from .rules import CATCHES_TO_WIN, Duel

OPPONENT_LABELS = (
    Message("Huma&n"),
    Message("Computer: n&ovice"),
    Message("Computer: h&unter"),
    Message("Computer: m&aster"),
)


class DuelPanelState(NamedTuple):
    """What the panel shows."""

    duel: Duel
    names: tuple[str, str]
    opponent: int
    tallies: Sequence[WinsAndLosses]  # the first player's, against each opponent
    page: Page


class DuelPanelCallbacks(NamedTuple):
    """What the panel's controls call."""

    choose_opponent: Callable[[int], object]
    choose_second: Callable[[Player], object]
    new_game: Callable[[], object]
    window: PlayerSwitch


class DuelPanel(SidePanel):
    """The duel's panel. A player's card is framed in that player's colour for their turn."""

    def __init__(
        self, screen: Screen, state: Callable[[], DuelPanelState], callbacks: DuelPanelCallbacks
    ) -> None:
        super().__init__(screen)
        _, look = self.language, self.look
        self._state = state
        self.cards = [
            PlayerCard(self, side, caption, callbacks)
            for side, caption in enumerate((_("&First player"), _("Secon&d player")))
        ]
        for card in self.cards:
            card.pack(fill="x", pady=(look.px(4), 0))
        self.opponents = RadioTable(
            self,
            look,
            self.shortcuts,
            (_("Opponent"), _("Won"), _("Lost")),
            [_(label) for label in OPPONENT_LABELS],
            callbacks.choose_opponent,
        )
        self.opponents.pack(fill="x", pady=look.px(6))
        self.pane = MessagePane(self, look)
        self.pane.pack(fill="both", expand=True)
        self.row = ButtonRow(self, look, self.shortcuts, callbacks.window.take_focus)
        self.row.show([(_("Ne&w duel"), callbacks.new_game)])
        self.row.pack(fill="x", pady=(look.px(6), 0))

    def show(self) -> None:
        state = self._state()
        for card, name in zip(self.cards, state.names, strict=True):
            card.show(state.duel, name)
        self.opponents.show(state.opponent, state.tallies)
        self.pane.show(state.page)


class PlayerCard(tk.Frame):
    """One player's name, catches and games won."""

    def __init__(
        self, panel: SidePanel, player: int, caption: str, callbacks: DuelPanelCallbacks
    ) -> None:
        look, px, window = panel.look, panel.look.px, callbacks.window
        super().__init__(panel, name=f"card{player}", background=FACE, highlightthickness=0)
        self._look, self._language, self._player = look, panel.language, player
        self._shown: object = None

        def others() -> list[Player]:
            return [one for one in window.players.listed() if one != window.players.current]

        self.caption = ttk.Label(self, name="caption", font=look.font(bold=True))
        self.caption.configure(**labelled(caption))
        self.turn = ttk.Label(self, name="turn", font=look.font(bold=True), foreground=WHITE)
        inside = ttk.Frame(self, name="inside", padding=px(3))
        self.caption.grid(row=0, column=0, sticky="w", padx=px(5), pady=px(1))
        self.turn.grid(row=0, column=1, sticky="e", padx=px(5))
        inside.grid(row=1, column=0, columnspan=2, sticky="ew", padx=px(2), pady=(0, px(2)))
        self.columnconfigure(0, weight=1)
        if player == 0:
            self.name = player_choice(inside, panel, window)
        else:
            self.name = player_choice(inside, panel, window, others, callbacks.choose_second)
        panel.shortcuts.add_control(caption, self.name)
        side, edge = px(CELL), look.line
        width, height = CATCHES_TO_WIN * side + 2 * edge, side + 2 * edge
        self._bag = tk.Canvas(inside, name="bag", width=width, height=height, highlightthickness=0)
        draw(self._bag, look.edges((0, 0, width, height), SUNKEN[:1]))
        self._places = [
            self._bag.create_image(edge + n * side, edge, anchor="nw")
            for n in range(CATCHES_TO_WIN)
        ]
        self.wins = ttk.Label(inside, name="wins", font=look.font(26, bold=True))
        self.wins.configure(foreground=PLAYER_COLOURS[player])
        self.name.grid(row=0, column=0, sticky="ew", pady=(0, px(3)))
        ttk.Label(inside, name="label", text=panel.language("Wins")).grid(row=0, column=1)
        self._bag.grid(row=1, column=0)
        self.wins.grid(row=1, column=1)
        inside.columnconfigure(1, weight=1)

    def show(self, duel: Duel, name: str) -> None:
        _, player = self._language, self._player
        self.name.show_name(name)
        caught, wins, active = duel.catches[player], duel.wins[player], duel.turn == player
        if self._shown == (wanted := (caught, wins, active, duel.winner)):
            return
        self._shown = wanted
        ground = PLAYER_COLOURS[player] if active else FACE
        self.configure(background=ground)
        self.caption.configure(
            background=ground, foreground=WHITE if active else PLAYER_COLOURS[player]
        )
        word = _("to move") if duel.winner is None else _("wins!")
        self.turn.configure(background=ground, text=word if active else "")
        self.wins.configure(text=str(wins))
        fox = Face(open=True, caught=True, sprite=Sprite.FOX, player=player)
        for n, place in enumerate(self._places):
            face = fox if n < caught else Face(open=True, faint=True)
            self._bag.itemconfigure(place, image=tile(self._look, face))
