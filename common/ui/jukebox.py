"""Connects the music player to a window: its four controls, and the polling that it needs."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial

from ..audio.player import POLL_MS, MusicPlayer
from ..audio.playlist import Track, title
from ..audio.settings import VOLUME, load_playlist
from ..locale.language import Language
from ..locale.message import Message
from ..storage.settings import Setting
from ..storage.store import Store
from .keyboard.table import KeyTable, WindowAction
from .menus import Item
from .sound_effects import SoundEffects
from .timer import Timer


class Jukebox:
    """A window's music player, with its four controls and its timer, and its sound effects.

    The setting `playing` remembers if it is on. `changed` is called when its state changes.
    """

    def __init__(
        self, root: tk.Tk, store: Store, playing: Setting[bool], changed: Callable[[], None]
    ) -> None:
        self.store = store
        self.player = MusicPlayer(
            load_playlist(store.settings), store.folder, store.settings[VOLUME]
        )
        self.effects = SoundEffects(root, store.settings)
        self._playing = playing
        self._changed = changed
        self._shown = self._state()
        self._poll = Timer(root, partial(self._do, self.player.poll))

    def controls(self, _: Language, keys: KeyTable) -> list[Item]:
        return [
            Item(_("&Play"), self.play, keys[WindowAction.PLAY_MUSIC]),
            Item(_("&Stop"), self.stop, keys[WindowAction.STOP_MUSIC]),
            Item(
                _("P&revious tune"),
                partial(self._do, self.player.previous),
                keys[WindowAction.PREVIOUS_TUNE],
            ),
            Item(
                _("&Next tune"), partial(self._do, self.player.next), keys[WindowAction.NEXT_TUNE]
            ),
        ]

    def play(self) -> None:
        self.store.settings[self._playing] = True
        self._do(self.player.play)

    def stop(self) -> None:
        self.store.settings[self._playing] = False
        self._do(self.player.stop)

    def resume(self) -> None:
        """Play if the game was playing when it last closed, and make the effects ready."""
        self.effects.start_when_shown()
        if self.store.settings[self._playing]:
            self.play()

    def close(self) -> None:
        """End all sound. The display may be gone, so this does not touch Tk."""
        self.player.stop()
        self.effects.close()

    def set_tracks(self, tracks: Sequence[Track]) -> None:
        self._do(partial(self.player.set_tracks, tracks))

    def tune(self) -> Message:
        return title(self.player.track.source) if self.player.track else Message("No tunes")

    def _state(self) -> tuple[object, ...]:
        player = self.player
        return player.playing, player.track, player.number, player.count, player.trouble

    def _do(self, action: Callable[[], None]) -> None:
        action()
        if self.player.playing:
            self._poll.start(POLL_MS)
        else:
            self._poll.stop()
        if self._shown != (state := self._state()):
            self._shown = state
            self._changed()
