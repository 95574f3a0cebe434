"""Lines as it is launched: the window with its menus, New game and Winners."""

from functools import partial

from ..startup.flags import Flags
from ..storage.store import Store
from ..ui.menus import Menu
from ..ui.theme.look import Look
from .menus import Menus
from .settings import START_LEVEL
from .solo.mode import Solo
from .solo.saved import NewEntry
from .solo.winners_saved import Winner
from .window import Window


class App(Window):
    """The whole of Lines: the window, and the dialogs that lead from one game to the next."""

    def __init__(self, look: Look, store: Store, flags: Flags) -> None:
        super().__init__(look, store, flags)
        self._replay_to_open = flags.replay
        self._menus = Menus(self, self._show_winners)

    def open(self) -> None:
        super().open()
        if self._replay_to_open:
            from .replay.mode import watch_file

            watch_file(self, self._replay_to_open)

    def menus(self) -> list[Menu]:
        return self._menus.bar()

    def ask_new_game(self) -> None:
        from .solo.dialog import new_game

        def deal(level: int) -> None:
            self.solo.deal(level)
            self.switch(Solo(self))
            if self.solo.new_entry:
                self._show_winners()

        level, change = self.settings[START_LEVEL], self.show_players if self.shown_player else None
        new_game(self.open_dialog(), level, self.solo, self.mode.is_own_game, deal, change)

    def announce_winner(self, after_ms: int = 0) -> None:
        self.waiting_dialogs.drop(self._show_new_winner)
        self.waiting_dialogs.add(self._show_new_winner, after_ms)

    def _show_new_winner(self) -> None:
        """The player may have opened Winners first, or another player may have taken over."""
        if self.solo.new_entry:
            self._show_winners(unasked=True)

    def _show_winners(
        self, min_run: int | None = None, chosen: Winner | None = None, unasked: bool = False
    ) -> None:
        from .solo.winners_dialog import Naming, show_winners

        def watch(winner: Winner, min_run: int) -> None:
            from .replay.mode import watch_winner

            watch_winner(self, winner, partial(self._show_winners, min_run, winner))

        def play(winner: Winner, min_run: int) -> None:
            from .solo.practice_mode import play_again

            play_again(self, winner, min_run)

        self.store.records.refresh()
        dialog, naming = self.open_dialog(), None
        entry, self.solo.new_entry = self.solo.new_entry, None  # The name is asked for only once.
        if entry and entry.place:
            if not self.players.current.is_called(entry.winner.name):
                entry.rename(self.players.current.name)  # They were renamed after the game ended.
            is_stray = self.is_stray if unasked else lambda key: False
            naming = Naming(entry, partial(self._give_name, entry), is_stray)
            min_run = entry.min_run
        min_run = min_run or self.mode.game.min_run
        show_winners(dialog, self.store.records, min_run, watch, play, chosen, naming)

    def _give_name(self, entry: NewEntry, name: str) -> None:
        """Only the entry changes its owner. Both players' unfinished games stay their own."""
        player = self.players.named(name)
        if player == self.players.current:
            return
        entry.rename(player.name)
        player = self.players.add(name)
        if self.mode.is_own_game and self.solo.hand_over(player):
            self.players.choose(player)
            self.records_changed()
        else:
            self.choose_player(player)
