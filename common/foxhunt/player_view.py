"""The line of a panel that shows who is playing, outside the classic hunt."""

from collections.abc import Callable, Sequence
from tkinter import ttk
from typing import Protocol

from ..players.choice_view import PlayerChoice
from ..players.player import Player
from ..players.roster import Players
from ..ui.keyboard.mnemonics import labelled
from .window_view import SidePanel


class PlayerSwitch(Protocol):
    """As much of the window as a list of players needs."""

    players: Players

    def choose_player(self, player: Player) -> None: ...
    def ask_new_player(self, added: Callable[[Player], object] | None = None) -> None: ...
    def take_focus(self) -> None: ...


def player_choice(
    parent: ttk.Frame,
    panel: SidePanel,
    window: PlayerSwitch,
    offered: Callable[[], Sequence[Player]] | None = None,
    choose: Callable[[Player], object] | None = None,
) -> PlayerChoice:
    """A list that chooses the current player, unless `offered` and `choose` say otherwise."""

    def chosen(player: Player) -> None:
        window.take_focus()
        (choose or window.choose_player)(player)

    return PlayerChoice(
        parent,
        panel.look,
        panel.language,
        offered or window.players.choices,
        chosen,
        lambda: window.ask_new_player(chosen),
    )


class PlayerRow(ttk.Frame):
    """A caption, and the list from which the current player is chosen."""

    def __init__(self, panel: SidePanel, window: PlayerSwitch) -> None:
        super().__init__(panel, name="who")
        self._players, caption = window.players, panel.language("&Player's name:")
        label = ttk.Label(self, name="label", **labelled(caption))
        label.pack(side="left", padx=(0, panel.look.px(6)))
        self.choice = player_choice(self, panel, window)
        self.choice.pack(fill="x", expand=True)
        panel.shortcuts.add_control(caption, self.choice)

    def show(self) -> None:
        self.choice.show(self._players.current)
