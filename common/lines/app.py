"""Lines as it is launched: the window with its menus, New game and Winners."""

from functools import partial

from ..flags import Flags
from ..storage.store import Store
from ..ui.menus import Menu
from ..ui.theme.look import Look
from ..ui.timer import Slices
from .menus import Menus
from .settings import START_LEVEL
from .solo.mode import Solo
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
        if mending := self.session.recording.mending:
            Slices(self.root).start(mending)
        if self._replay_to_open:
            from .replay.mode import watch_file

            watch_file(self, self._replay_to_open)

    def menus(self) -> list[Menu]:
        return self._menus.bar()

    def ask_new_game(self) -> None:
        from .solo.dialog import new_game

        def deal(level: int) -> None:
            given_up = self.session.in_progress
            self.session.deal(level)
            self.switch(Solo(self))
            if given_up and self.session.place:
                dialog.then = self._show_new_winner

        dialog = self.open_dialog()
        new_game(dialog, self.settings[START_LEVEL], self.session, not self.mode.is_own_game, deal)

    def announce_winner(self, after_ms: int = 0) -> None:
        self.waiting_dialogs.add(self._show_new_winner, after_ms)

    def _show_winners(self, min_run: int | None = None, chosen: Winner | None = None) -> None:
        from .solo.winners_dialog import show_winners

        def watch(winner: Winner, min_run: int) -> None:
            from .replay.mode import watch_winner

            watch_winner(self, winner, partial(self._show_winners, min_run, winner))

        def play(winner: Winner, min_run: int) -> None:
            from .solo.practice_mode import play_again

            play_again(self, winner, min_run)

        self.store.records.refresh()
        dialog = self.open_dialog()
        self.waiting_dialogs.drop(self._show_new_winner)  # The player may have got there first.
        show_winners(dialog, self.session, min_run or self.mode.game.min_run, watch, play, chosen)

    def _show_new_winner(self) -> None:
        self._show_winners(self.session.winner_min_run)
