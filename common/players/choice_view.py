"""A drop-down list of the players, for a panel or a dialog."""

import tkinter as tk
from collections.abc import Callable, Sequence

from ..locale.language import Language
from ..ui.theme.look import Look
from ..ui.widgets.drop_down import DropDown
from .player import Player


class PlayerChoice(DropDown):
    """Shows one player. The list ends with "New player…" if `new_player` is given.

    `offered` is called each time the list drops down. The field does not change until `show` is
    called, so the owner can still reject a choice.
    """

    def __init__(
        self,
        parent: tk.Misc,
        look: Look,
        _: Language,
        offered: Callable[[], Sequence[Player]],
        chosen: Callable[[Player], object],
        new_player: Callable[[], object] | None = None,
        name: str = "player",
    ) -> None:
        super().__init__(parent, look, name, self._names)
        self.state(["readonly"])
        self._language, self._offered = _, offered
        self._chosen, self._new_player = chosen, new_player
        self._players: Sequence[Player] = ()
        self._shown = ""
        self.bind("<<ComboboxSelected>>", self._selected)

    def show(self, player: Player) -> None:
        self.show_name(self._language(player.shown_name))

    def show_name(self, name: str) -> None:
        if name != self._shown:
            self._shown = name
            self.set(name)

    def _names(self) -> list[str]:
        _, self._players = self._language, self._offered()
        names = [_(player.shown_name) for player in self._players]
        return names + [_("New player…")] * (self._new_player is not None)

    def _selected(self, _event: object) -> None:
        place = self.current()
        self.set(self._shown)
        self.selection_clear()
        if place < len(self._players):
            self._chosen(self._players[place])
        elif self._new_player:
            self._new_player()
