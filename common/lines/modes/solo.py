"""The classic game, which every launch opens."""

from ..events import Event, GameEnded
from .playing import Playing

_WINNERS_AFTER_MS = 1500  # time to see the banner, and to stop pressing keys


class Solo(Playing):
    """The player's own game: the one that is saved, and that enters Winners."""

    is_own_game = True

    def on_event(self, event: Event) -> None:
        super().on_event(event)
        if isinstance(event, GameEnded) and self.host.session.place:
            self.host.announce_winner(_WINNERS_AFTER_MS)
