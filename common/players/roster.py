"""The list of players, and the one who is playing in this window."""

from functools import partial
from typing import TYPE_CHECKING

from ..locale.message import Message, Refusal
from ..settings import PLAYER, PlayerSetting
from ..storage.store import Store
from . import rows
from .names import stored_name
from .player import FOLDER, MOST_PLAYERS, TAG, Player, identities, new_identity

if TYPE_CHECKING:
    from .merging import PlayersRule


class Players:
    """`current` plays in this window, and `folder` owns whatever all the players share.

    `name` chooses the player for this launch only, in place of the one in the settings.
    """

    def __init__(self, store: Store, name: str | None = None) -> None:
        self._records, self._settings = store.records, store.settings
        self.folder = Player(store.records, FOLDER)
        self._next_launch = Player(store.records, new_identity(store.settings[PLAYER]))
        self.current = self._next_launch
        if name is not None:
            self.current = self.named(name)
        self._next_name = self._next_launch.name
        self.current.refresh()

    def listed(self) -> list[Player]:
        """Everyone under whose name something is saved, in alphabetical order."""
        section = self._records.get(TAG)
        found = {one.key: one for one in identities(section) if one.key is not None}
        return [Player(self._records, found[key], section) for key in sorted(found)]

    def choices(self) -> list[Player]:
        """The listed players, preceded by the current one if they are not listed yet."""
        return [self.current] * (not self.current.is_listed) + self.listed()

    def named(self, name: str) -> Player:
        """The player with this name, however it is spelt. They need not be in the list."""
        if self.current.is_called(name) and self.current.is_listed:
            return self.current
        return Player(self._records, new_identity(name))

    def choose(self, player: Player) -> None:
        """Make this the current player, now and at the next launch."""
        self.current = self._next_launch = player
        self._settings[PLAYER] = self._next_name = player.name

    def follow_renames(self) -> None:
        """Update settings.ini if the player that it names has been renamed."""
        if (name := self._next_launch.name) != self._next_name:
            self._settings[PLAYER] = self._next_name = name

    def add(self, name: str) -> Player:
        """Put a name in the list, unless it is there already. Raises Refusal."""
        player = self.named(name)
        if not player.is_listed and len(self.listed()) >= MOST_PLAYERS:
            raise Refusal(Message("There are 1,000 players already. Remove one first."))
        player.change()
        return player

    def rename(self, player: Player, name: str) -> None:
        """If another player has this name, the two become one."""
        player.change()
        for known in (self.current, self._next_launch):
            known.refresh()
        settings = self._settings
        # A blank key is left alone, because it usually means that nobody has been chosen.
        filled = [key for key in settings if isinstance(key, PlayerSetting) and settings[key]]
        outdated = [key for key in filled if player.is_called(settings[key])]
        renamed = partial(self._rule().renamed, player.identity, stored_name(name))
        self._records.change(TAG, renamed)
        for key in outdated:
            settings[key] = player.name
        self.follow_renames()

    def remove(self, player: Player) -> None:
        """Remove a player and all their data. If they were playing, switch to Anonymous."""
        before, gone = self._records.get(TAG), player.identity
        was_current, was_next = player == self.current, player == self._next_launch

        def edit(section: bytes) -> bytes:
            for identity in list(identities(section)):
                if gone.ids[0] in identity.ids:
                    section = rows.without(section, identity.to_bytes())
            return section

        self._records.change(TAG, edit)
        after = self._records.get(TAG)
        self._records.side_files.remove_unlisted(TAG, self._rule().files, before, after)
        if was_current:
            self.current = Player(self._records, new_identity(""))
        if was_current or was_next:
            self.choose(self.current)

    def _rule(self) -> "PlayersRule":
        from .merging import PlayersRule

        rule = self._records.rules()[TAG]
        assert isinstance(rule, PlayersRule)
        return rule
