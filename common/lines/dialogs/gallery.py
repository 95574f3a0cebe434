"""The Background dialog: twenty thumbnails, or a file of one's own."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from pathlib import Path

from ...locale.message import Message, Refusal
from ...storage.files.folder import find_path
from ...ui.background_task import in_thread
from ...ui.dialogs.base import Dialog
from ...ui.dialogs.file_chooser import browse
from ...ui.dialogs.layout import Piece
from ...ui.theme.look import SELECTION, SHADOW, SUNKEN, WHITE, draw
from ..settings import BACKGROUNDS
from ..view.picture_loader import PATIENCE_SECONDS, Backgrounds, built_in, file_name

_COLUMNS = 5
_THUMBNAIL_SHRINK = 3  # the files have the size for 300%
_THUMBNAIL_FILE = (176, 132)
_RING = 4
_OPENING = Message("The picture is still opening…")


class Gallery:
    """The Background dialog: a grid of thumbnails, and a button for a file of one's own.

    `preview` shows a picture at once, or with None the old one. Done calls `keep`.
    """

    def __init__(
        self,
        dialog: Dialog,
        folder: Path,
        current: int | str,
        preview: Callable[[tk.PhotoImage | None], None],
        keep: Callable[[int | str, tk.PhotoImage], None],
    ) -> None:
        _ = dialog.language
        self._dialog, self._folder, self._preview = dialog, folder, preview
        self._choice, self._keep = current, keep
        self._picture: tk.PhotoImage | None = None
        self._backgrounds = Backgrounds(dialog.look, folder)
        dialog.cleanups.append(self._backgrounds.task.stop)
        self._thumbnails = [self._thumbnail(number) for number in BACKGROUNDS]
        for key, step in (("Left", -1), ("Right", 1), ("Up", -_COLUMNS), ("Down", _COLUMNS)):
            dialog.shortcuts.add(key, partial(self._step, step))
        rows = [self._thumbnails[n : n + _COLUMNS] for n in range(0, len(BACKGROUNDS), _COLUMNS)]
        button = dialog.button(_("Your own &file…"), self._browse)
        self._note = dialog.note(width=330, lines=3)
        body = dialog.column(
            dialog.column(*(dialog.row(*row, gap=0) for row in rows), gap=0),
            dialog.row(button),
            self._note,
        )
        dialog.show(_("Background"), body, self._done, undo=lambda: preview(None))
        self._mark()

    def _thumbnail(self, number: int) -> Piece:
        dialog, look = self._dialog, self._dialog.look
        found = built_in(look, "thumbnails", number)
        image = look.zoomed(found or look.plate(*_THUMBNAIL_FILE, SHADOW), _THUMBNAIL_SHRINK)
        ring, line = look.px(_RING), look.line
        piece = dialog.piece(image.width() + 2 * ring, image.height() + 2 * ring)
        dialog.held.append(image)
        dialog.canvas.create_image(ring, ring, image=image, anchor="nw", tags=piece.tags)
        if not found:
            middle, font = (piece.width // 2, piece.height // 2), look.font(bold=True)
            dialog.canvas.create_text(middle, text=number, font=font, fill=WHITE, tags=piece.tags)
        frame = ring - line, ring - line, piece.width - ring + line, piece.height - ring + line
        draw(dialog.canvas, look.edges(frame, SUNKEN[:1]), piece.tags)
        dialog.clickable.append((piece, partial(self._choose, number)))
        return piece

    def _step(self, step: int) -> None:
        number = self._choice + step if isinstance(self._choice, int) else BACKGROUNDS[0]
        if number in BACKGROUNDS:
            self._choose(number)

    def _browse(self) -> None:
        start = self._folder
        if isinstance(self._choice, str):  # the chooser opens there, unless that path hangs
            search = in_thread(partial(find_path, self._choice, self._folder), PATIENCE_SECONDS)
            start = search.result() if search.done() else start
        kind = self._dialog.language("Pictures")
        if chosen := browse(self._dialog, self._folder, start, kind, "png gif jpg jpeg bmp webp"):
            self._choose(chosen)

    def _choose(self, choice: int | str) -> None:
        def loaded(picture: tk.PhotoImage) -> None:
            self._choice, self._picture = choice, picture
            self._preview(picture)
            self._mark()

        self._note.set(self._dialog.language(_OPENING))
        self._backgrounds.load(choice, loaded, self._dialog.complain)

    def _done(self) -> None:
        if self._backgrounds.task.under_way:
            raise Refusal(_OPENING)
        if self._picture:
            self._keep(self._choice, self._picture)

    def _mark(self) -> None:
        dialog, _ = self._dialog, self._dialog.language
        dialog.canvas.delete("chosen")
        if isinstance(self._choice, str):
            self._note.set(_("Your picture: {name}", name=file_name(self._choice)))
            return
        self._note.set(
            _("A picture of your own is repeated if it is small, and cut if it is large.")
        )
        piece = self._thumbnails[BACKGROUNDS.index(self._choice)]
        box = piece.x, piece.y, piece.x + piece.width, piece.y + piece.height
        ring = [(SELECTION, SELECTION)] * (_RING - 1) + [(WHITE, WHITE)]
        draw(dialog.canvas, dialog.look.edges(box, ring), (*piece.tags, "chosen"))
