"""Loading a background: a built-in picture by its number, or the player's by its path."""

import tkinter as tk
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from ..locale.message import Message, Refusal
from ..storage.folder import find_path
from ..ui.errand import Errand
from ..ui.look import IMAGES, Look
from .geometry import SCREEN

if TYPE_CHECKING:
    from ..ui.corner import Corner

_PATIENCE_SECONDS = 0.3  # most files take less, and then nothing else flashes on the screen first


class Backgrounds:
    def __init__(self, look: Look, folder: Path) -> None:
        self._look = look
        self._folder = folder
        self.errand = Errand(look.root)

    def load(
        self,
        choice: int | str,
        loaded: Callable[[tk.PhotoImage], None],
        refused: Callable[[Message], None],
    ) -> None:
        """Calls one of the two, at once or, for a slow file, later."""
        self.errand.stop()
        if isinstance(choice, str):
            self._read(find_path(choice, self._folder), loaded, refused)
            return
        try:
            picture = self._look.load(f"backgrounds/{choice:02}")
        except (OSError, tk.TclError):  # the careful reader will name the cause
            self._read(IMAGES / f"backgrounds/{choice:02}.png", loaded, refused)
        else:
            loaded(picture)

    def _read(
        self,
        path: Path,
        loaded: Callable[[tk.PhotoImage], None],
        refused: Callable[[Message], None],
    ) -> None:
        from ..ui.pictures import read_picture, tile_picture

        def done(outcome: Callable[[], "Corner"]) -> None:
            try:
                picture = tile_picture(self._look.root, outcome(), SCREEN)
            except Refusal as refusal:
                name, cause = path.name[:80], refusal.message
                refused(Message("Cannot use the picture {name}: {cause}.", name=name, cause=cause))
            else:
                loaded(picture)

        self.errand.start(lambda: read_picture(path, SCREEN), done, _PATIENCE_SECONDS)
