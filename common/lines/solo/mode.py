"""The classic game, which every launch opens."""

from enum import Enum

from ...locale.language import Language
from ..events import Event, GameEnded
from ..mode import Host
from .playing_mode import Playing
from .winners_saved import Winner, winners

_WINNERS_AFTER_MS = 3500  # time to read why the game is lost, and to stop pressing keys


class Solo(Playing):
    """The player's own game: the one that is saved, and that enters Winners."""

    is_own_game = True

    def __init__(self, host: Host, resumed: bool = False) -> None:
        super().__init__(host, host.solo.game, resumed)
        self._read_records()

    def press(self, action: Enum | None) -> None:
        was_paused = self.paused
        super().press(action)
        if was_paused and not self.paused:
            self.host.store.records.refresh()  # A later state may have arrived during the pause.

    def records_changed(self) -> None:
        if self.game is self.host.solo.game:
            self._read_records()
        else:
            self.host.go_back()

    def settings_changed(self) -> None:
        self.host.solo.apply_settings()
        self.records_changed()

    def come_back(self) -> None:
        super().come_back()
        self.settings_changed()

    def on_event(self, event: Event) -> None:
        super().on_event(event)
        if isinstance(event, GameEnded) and not event.won and self.host.solo.new_entry:
            self.host.announce_winner(_WINNERS_AFTER_MS)

    def end_celebration(self) -> None:
        super().end_celebration()
        if self.game.won and self.host.solo.new_entry:
            self.host.announce_winner()

    def banner(self, _: Language) -> tuple[str, list[str]]:
        title, lines = super().banner(_)
        if self._has_other_game and (self.paused or self.game.over):
            lines = [*lines, _("You have another unfinished game. Choose Game → My other game.")]
        return title, lines

    def _read_records(self) -> None:
        table = winners(self.host.store.records, self.game.min_run).entries()
        own = Winner.of(self.game, "", 0).game
        self.to_beat = next((winner.score for winner in table if winner.game != own), 0)
        self._has_other_game = bool(self.host.solo.other_games())
