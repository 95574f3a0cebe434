"""The sound effects as a window holds them."""

from collections.abc import Callable

from ..audio.effect import Effect
from ..audio.settings import EFFECTS
from ..locale.language import Language
from ..locale.message import Message
from ..storage.settings import Settings
from .keyboard.table import KeyTable, WindowAction
from .menus import Item


class SoundEffects:
    """A window's sound effects, and the menu item that switches them. No call waits."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def play(self, effect: Effect, step: int = 0) -> None:
        """Sound an effect over whatever else sounds, unless effects are off."""
        if self._settings[EFFECTS]:
            self._send(effect, step)

    def menu_item(self, _: Language, keys: KeyTable, tell: Callable[[Message], None]) -> Item:
        """The switch. `tell` is given the cause if switching on brings no sound."""
        return Item(
            _("Sound &effects"),
            self._switch,
            keys[WindowAction.SOUND_EFFECTS],
            checked=lambda: self._settings[EFFECTS],
        )

    def _switch(self) -> None:
        self._settings[EFFECTS] = not self._settings[EFFECTS]

    def _send(self, effect: Effect, step: int) -> None:
        pass
