"""The panel beside a duel: both players with their catches, the opponent, and the buttons."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk
from typing import Protocol

from ...locale.message import Message
from ...ui.keyboard.mnemonics import labelled
from ...ui.theme.look import BLACK, FACE, SHADOW, SUNKEN, WHITE, draw
from ...ui.widgets.message_pane import MessagePane, Page
from ...ui.widgets.name_field import NameField, Naming
from ...ui.widgets.radio_table import RadioTable
from ..board.cell_looks import Face, Sprite
from ..board.tiles import CELL, PLAYER_COLOURS, tile
from ..standings_saved import DUELS
from ..window_view import Screen, SidePanel
from .rules import CATCHES_TO_WIN
from .saved import PERSON, Match

OPPONENT_LABELS = (
    Message("A per&son"),
    Message("Computer: n&ovice"),
    Message("Computer: h&unter"),
    Message("Computer: m&aster"),
)


class Referee(Protocol):
    """The mode, as its panel sees it."""

    match: Match

    def page(self) -> Page: ...
    def set_name(self, player: int, name: str) -> None: ...
    def choose_opponent(self, opponent: int) -> None: ...
    def again(self) -> None: ...


class DuelPanel(SidePanel):
    """The duel's panel. A player's card is framed in that player's colour for their turn."""

    def __init__(
        self, screen: Screen, mode: Referee, naming: Naming, back: Callable[[], None]
    ) -> None:
        super().__init__(screen)
        _, look = self.language, self.look
        self._mode = mode
        captions = _("&First player"), _("Secon&d player")
        self.cards = [
            PlayerCard(self, player, caption, naming, partial(mode.set_name, player))
            for player, caption in enumerate(captions)
        ]
        for card in self.cards:
            card.pack(fill="x", pady=(look.px(4), 0))
        self.opponents = RadioTable(
            self,
            look,
            self.shortcuts,
            (_("Opponent"), _("Won"), _("Lost")),
            [_(label) for label in OPPONENT_LABELS],
            mode.choose_opponent,
        )
        self.opponents.pack(fill="x", pady=look.px(6))
        self.pane = MessagePane(self, look)
        self.pane.pack(fill="both", expand=True)
        box = ttk.Frame(self, name="buttons")
        box.columnconfigure((0, 1), weight=1, uniform="buttons")
        box.pack(fill="x", pady=(look.px(6), 0))
        self.again = ttk.Button(box, name="again", command=mode.again)
        self.back = ttk.Button(box, name="back", command=back)
        for button, label in ((self.again, _("&New game")), (self.back, _("Back to m&y game"))):
            button.configure(**labelled(label))
            self.shortcuts.add_control(label, button)
        self.again.grid(row=0, column=0, sticky="ew", padx=(0, look.px(2)))
        self.back.grid(row=0, column=1, sticky="ew", padx=(look.px(2), 0))

    def show(self) -> None:
        match = self._mode.match
        for card in self.cards:
            card.show(match)
        self.opponents.show(match.opponent, [("", ""), *DUELS.of(match.records, match.name(0))])
        self.pane.show(self._mode.page())


class PlayerCard(tk.Frame):
    """One player's name, catches and games won."""

    def __init__(
        self,
        panel: SidePanel,
        player: int,
        caption: str,
        naming: Naming,
        typed: Callable[[str], None],
    ) -> None:
        look, px = panel.look, panel.look.px
        super().__init__(panel, name=f"card{player}", background=FACE, highlightthickness=0)
        self._look, self._language, self._player = look, panel.language, player
        self._shown: object = None
        self.caption = ttk.Label(self, name="caption", font=look.font(bold=True))
        self.caption.configure(**labelled(caption))
        self.turn = ttk.Label(self, name="turn", font=look.font(bold=True), foreground=WHITE)
        inside = ttk.Frame(self, name="inside", padding=px(3))
        self.caption.grid(row=0, column=0, sticky="w", padx=px(5), pady=px(1))
        self.turn.grid(row=0, column=1, sticky="e", padx=px(5))
        inside.grid(row=1, column=0, columnspan=2, sticky="ew", padx=px(2), pady=(0, px(2)))
        self.columnconfigure(0, weight=1)
        self.name = NameField(inside, look, naming, typed)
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

    def show(self, match: Match) -> None:
        _, duel, player = self._language, match.duel, self._player
        is_computer = player == 1 and match.opponent != PERSON
        self.name.show(_("Computer") if is_computer else match.name(player))
        caught, wins, active = duel.catches[player], duel.wins[player], duel.turn == player
        if self._shown == (wanted := (caught, wins, active, duel.winner, is_computer)):
            return
        self._shown = wanted
        self.name.state(["disabled" if is_computer else "!disabled"])
        self.name.configure(foreground=SHADOW if is_computer else BLACK)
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
