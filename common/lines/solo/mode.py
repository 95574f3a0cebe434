"""The classic game, which every launch opens."""

from ..events import Event, GameEnded
from ..mode import Host
from .playing_mode import Playing
from .winners_saved import winners

_WINNERS_AFTER_MS = 1500  # time to see the banner, and to stop pressing keys


class Solo(Playing):
    """The player's own game: the one that is saved, and that enters Winners."""

    is_own_game = True

    def __init__(self, host: Host, resumed: bool = False) -> None:
        super().__init__(host, resumed)
        self.records_changed()

    def records_changed(self) -> None:
        table = winners(self.host.store.records, self.game.min_run).entries()
        own_entry = self.host.session.winner if self.game.over else None
        self.to_beat = next((winner.score for winner in table if winner != own_entry), 0)

    def come_back(self) -> None:
        super().come_back()
        self.records_changed()
        self.settings_changed()

    def on_event(self, event: Event) -> None:
        super().on_event(event)
        if isinstance(event, GameEnded) and not event.won and self.host.session.place:
            self.host.announce_winner(_WINNERS_AFTER_MS)

    def end_celebration(self) -> None:
        super().end_celebration()
        if self.game.won and self.host.session.place:
            self.host.announce_winner()
