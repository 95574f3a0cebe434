"""The picture behind the game: a built-in one by its number, or the player's by its path.

A path may lead to a share that no longer answers, so only a thread ever follows one.
"""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import TYPE_CHECKING

from ...locale.message import Message, Refusal
from ...storage.files.folder import find_path
from ...storage.store import Store
from ...ui.background_task import BackgroundTask
from ...ui.theme.look import IMAGES, Look
from ..settings import BACKGROUND, BACKGROUNDS, CHANGE_BACKGROUND, SHRINK_BACKGROUND
from .layout import SCREEN

if TYPE_CHECKING:
    from concurrent.futures import Future

    from ...ui.pictures.crop import Corner

HANG_SECONDS = 0.3  # most files take less, and then nothing else flashes on the screen first


def built_in(look: Look, kind: str, number: int) -> tk.PhotoImage | None:
    """One of the "backgrounds" or "thumbnails", or None if its file is missing or damaged."""
    try:
        image = look.load(f"{kind}/{number:02}")
    except (OSError, tk.TclError):
        return None
    return image if image.width() else None  # Tk takes an empty file for an empty picture


def file_name(path: str) -> str:
    """The last part of a path with either kind of slash, short enough for a message."""
    return (PureWindowsPath(path).name or path)[:80]


class Backgrounds:
    """A loader of backgrounds, one at a time."""

    def __init__(self, look: Look, folder: Path) -> None:
        self._look = look
        self._folder = folder
        self.task = BackgroundTask(look.root)

    def load(
        self,
        choice: int | str,
        loaded: Callable[[tk.PhotoImage], None],
        refused: Callable[[Message], None],
        shrink: bool = False,
    ) -> None:
        """Calls one of the two, at once or, for a slow file, later."""
        self.task.stop()
        if isinstance(choice, str):
            self._read(choice, loaded, refused, shrink)
        elif picture := built_in(self._look, "backgrounds", choice):
            loaded(picture)
        else:  # the careful reader will name the cause
            self._read(str(IMAGES.absolute() / f"backgrounds/{choice:02}.png"), loaded, refused)

    def _read(
        self,
        path: str,
        loaded: Callable[[tk.PhotoImage], None],
        refused: Callable[[Message], None],
        shrink: bool = False,
    ) -> None:
        from ...ui.pictures.load import tile_picture

        def done(reading: "Future[Corner]") -> None:
            try:
                picture = tile_picture(self._look.root, reading.result(), SCREEN)
            except Refusal as refusal:
                name, cause = file_name(path), refusal.message
                refused(Message("Cannot use the picture {name}: {cause}.", name=name, cause=cause))
            else:
                loaded(picture)

        self.task.start(partial(_find_and_read, path, self._folder, shrink), done, HANG_SECONDS)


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


def _find_and_read(path: str, folder: Path, shrink: bool) -> "Corner":
    from ...ui.pictures.load import read_picture

    return read_picture(find_path(path, folder), SCREEN, shrink)
