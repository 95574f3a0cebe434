"""Connects the sound effects to a window."""

import time
import tkinter as tk
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from ..audio.effect import Effect
from ..audio.settings import EFFECTS, EFFECTS_VOLUME
from ..locale.language import Language
from ..locale.message import Message
from ..storage.settings import Settings
from .keyboard.table import KeyTable, WindowAction
from .menus import Item
from .timer import Timer

if TYPE_CHECKING:
    from ..audio.process.effects_client import EffectsLink

_START_MS = 150  # after the window has shown and its waiting events have been handled
_ANSWER_POLL_MS = 50
_RESTART_SECONDS = 10.0  # the shortest time between starts of a process that keeps dying


class SoundEffects:
    """A window's sound effects, and the menu item that switches them. No call waits."""

    def __init__(self, root: tk.Tk, settings: Settings) -> None:
        self._root = root
        self._settings = settings
        self._link: EffectsLink | None = None
        self._next_start = 0.0
        self._closed = False
        self._tell: Callable[[Message], None] | None = None  # given by the menu item
        self._starting = Timer(root, self._connect)
        self._drawing = Timer(root, partial(self._starting.start, _START_MS))
        self._asking = Timer(root, self._report_answer)

    def start_when_shown(self) -> None:
        """Start the process in time for the first key, but late enough not to slow the launch."""

        def mapped(event: "tk.Event[tk.Misc]") -> None:
            if event.widget is self._root and not self._link:
                self._drawing.start()

        self._root.bind("<Map>", mapped, add=True)
        if self._root.winfo_ismapped():
            self._drawing.start()

    def play(self, effect: Effect, step: int = 0) -> None:
        """Play an effect over any other sound, unless effects are off."""
        self._send(effect, step, self._settings[EFFECTS_VOLUME])

    def try_volume(self, volume: int) -> None:
        """Let the player hear what this volume would be like."""
        self._send(Effect.CATCH, 1, volume)

    def menu_item(self, _: Language, keys: KeyTable, tell: Callable[[Message], None]) -> Item:
        """The on/off item. `tell` is called with the reason if sound cannot be played."""
        return Item(
            _("Sound &effects"),
            partial(self._switch, tell),
            keys[WindowAction.SOUND_EFFECTS],
            checked=lambda: self._settings[EFFECTS],
            beside_dialogs=True,
        )

    def close(self) -> None:
        """Stop all sound permanently. The display may be gone, so this does not touch Tk."""
        self._closed = True
        self._disconnect()

    def _switch(self, tell: Callable[[Message], None]) -> None:
        self._settings[EFFECTS] = not self._settings[EFFECTS]
        self._disconnect()
        self._tell = tell
        self.play(Effect.MARK)
        self._report_answer()

    def _send(self, effect: Effect, step: int, volume: int) -> None:
        if (link := self._connect()) and volume:
            link.play(effect, step, volume)

    def _connect(self) -> "EffectsLink | None":
        """The link to the process, which is started if effects are on and it is not running."""
        if self._closed or not self._settings[EFFECTS]:
            return None
        if not self._link or (self._link.ended and time.monotonic() >= self._next_start):
            from ..audio.process.effects_client import EffectsLink

            self._link = EffectsLink()
            self._next_start = time.monotonic() + _RESTART_SECONDS
        return self._link

    def _disconnect(self) -> None:
        if self._link:
            self._link.close()
            self._link = None

    def _report_answer(self) -> None:
        """The link's threads may not touch Tk, so it is polled, but only after a switch."""
        if not self._link or not self._tell:
            return
        if not self._link.answered:
            self._asking.start(_ANSWER_POLL_MS)
        elif cause := self._link.trouble:
            self._tell(Message("Sound effects cannot be played: {cause}.", cause=cause))
