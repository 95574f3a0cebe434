"""Which picture is behind the game."""

import tkinter as tk
from collections.abc import Callable

from ...locale.message import Message
from ...storage.store import Store
from ...ui.theme.look import Look
from ..settings import BACKGROUND, BACKGROUNDS, CHANGE_BACKGROUND, SHRINK_BACKGROUND
from .picture_loader import Backgrounds, built_in


class Wallpaper:
    """The background picture: the chosen one, or one that a later level has brought.

    The default picture stands in for a chosen one that is slow or unusable. `show` is given each
    picture after the first, which is in `picture` from the start.
    """

    def __init__(
        self,
        look: Look,
        store: Store,
        show: Callable[[tk.PhotoImage | None], None],
        refused: Callable[[Message], None],
    ) -> None:
        self.settings, self.folder = store.settings, store.folder
        self.picture: tk.PhotoImage | None = None
        self._backgrounds = Backgrounds(look, store.folder)
        self._refused = refused
        self._show: Callable[[tk.PhotoImage | None], None] = lambda _picture: None
        self._present = self.settings[BACKGROUND]
        self._load(self._present)
        self.picture = self.picture or built_in(look, "backgrounds", int(BACKGROUND.default))
        self._show = show

    def show(self, picture: tk.PhotoImage | None = None) -> None:
        """Put a picture on the screen for a trial, or with None the proper one again."""
        self._show(picture or self.picture)

    def keep(self, choice: int | str, picture: tk.PhotoImage) -> None:
        """The player has chosen this picture, which is on the screen already."""
        self._backgrounds.task.stop()
        self.settings[BACKGROUND] = self._present = choice
        self.picture = picture

    def level_began(self) -> None:
        """Go on to the next built-in picture, if the player has asked for that."""
        if self.settings[CHANGE_BACKGROUND]:
            number = self._present if isinstance(self._present, int) else 0
            self._load(BACKGROUNDS[number % len(BACKGROUNDS)])

    def go_back(self) -> None:
        """Return to the chosen picture, if levels have brought others."""
        if self._present != self.settings[BACKGROUND]:
            self._load(self.settings[BACKGROUND])

    def _load(self, choice: int | str) -> None:
        self._present = choice
        shrink = self.settings[SHRINK_BACKGROUND]
        self._backgrounds.load(choice, self._loaded, self._refused, shrink)

    def _loaded(self, picture: tk.PhotoImage) -> None:
        self.picture = picture
        self.show()
