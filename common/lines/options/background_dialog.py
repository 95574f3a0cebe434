"""The Background dialog: twenty thumbnails, or a file of one's own."""

import tkinter as tk
from functools import partial

from ...locale.message import Message, Refusal
from ...storage.files.folder import find_path
from ...ui.background_task import in_thread
from ...ui.dialogs.base import Dialog
from ...ui.dialogs.file_chooser import browse
from ...ui.dialogs.layout import Box, Piece
from ...ui.pictures.load import can_shrink
from ...ui.theme.look import SELECTION, SHADOW, SUNKEN, WHITE, draw
from ..screen.wallpaper import HANG_SECONDS, Backgrounds, Wallpaper, built_in, file_name
from ..settings import BACKGROUND, BACKGROUNDS, CHANGE_BACKGROUND, SHRINK_BACKGROUND

_COLUMNS = 5
_THUMBNAIL_SHRINK = 3  # the files have the size for 300%
_THUMBNAIL_FILE = (176, 132)
_RING = 4
_OPENING = Message("The picture is still opening…")


class Gallery:
    """The Background dialog: a grid of thumbnails, and a button for a file of one's own.

    Each choice shows on the screen at once. Done keeps it.
    """

    def __init__(self, dialog: Dialog, wallpaper: Wallpaper) -> None:
        _, settings = dialog.language, wallpaper.settings
        self._dialog, self._wallpaper, self._folder = dialog, wallpaper, wallpaper.folder
        self._choice = self._wanted = settings[BACKGROUND]  # the wanted one may still be opening
        self._picture: tk.PhotoImage | None = None
        self._change = tk.BooleanVar(dialog.canvas, settings[CHANGE_BACKGROUND])
        self._shrink = tk.BooleanVar(dialog.canvas, settings[SHRINK_BACKGROUND])
        self._backgrounds = Backgrounds(dialog.look, self._folder)
        dialog.cleanups.append(self._backgrounds.task.stop)
        self._thumbnails = [self._thumbnail(number) for number in BACKGROUNDS]
        for key, step in (("Left", -1), ("Right", 1), ("Up", -_COLUMNS), ("Down", _COLUMNS)):
            dialog.shortcuts.add(key, partial(self._step, step))
        rows = [self._thumbnails[n : n + _COLUMNS] for n in range(0, len(BACKGROUNDS), _COLUMNS)]
        button = dialog.button(_("Your own &file…"), self._browse)
        self._note = dialog.note(width=330, lines=3)
        body = dialog.column(
            dialog.column(*(dialog.row(*row, gap=0) for row in rows), gap=0),
            dialog.row(button, self._options(), gap=14),
            self._note,
        )
        dialog.show(_("Background"), body, self._done, undo=wallpaper.show)
        self._mark()

    def _options(self) -> Box:
        dialog, _ = self._dialog, self._dialog.language
        options = [dialog.check(_("A new picture for each &level"), self._change)]
        if can_shrink():
            options.append(dialog.check(_("&Shrink a large picture"), self._shrink))
            dialog.watch(self._shrink, self._shrink_changed)
        return dialog.column(*options, gap=4, align="left")

    def _shrink_changed(self) -> None:
        if isinstance(self._wanted, str):
            self._choose(self._wanted)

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
            search = in_thread(partial(find_path, self._choice, self._folder), HANG_SECONDS)
            start = search.result() if search.done() else start
        kind = self._dialog.language("Pictures")
        if chosen := browse(self._dialog, self._folder, start, kind, "png gif jpg jpeg bmp webp"):
            self._choose(chosen)

    def _choose(self, choice: int | str) -> None:
        def loaded(picture: tk.PhotoImage) -> None:
            self._choice, self._picture = choice, picture
            self._wallpaper.show(picture)
            self._mark()

        def refused(message: Message) -> None:
            self._wanted = self._choice
            self._dialog.complain(message)

        self._wanted = choice
        self._note.set(self._dialog.language(_OPENING))
        self._backgrounds.load(choice, loaded, refused, self._shrink.get())

    def _done(self) -> None:
        if self._backgrounds.task.under_way:
            raise Refusal(_OPENING)
        settings = self._wallpaper.settings
        settings[CHANGE_BACKGROUND] = self._change.get()
        settings[SHRINK_BACKGROUND] = self._shrink.get()
        if self._picture:
            self._wallpaper.keep(self._choice, self._picture)
        elif not self._change.get():
            self._wallpaper.go_back()

    def _mark(self) -> None:
        dialog, _ = self._dialog, self._dialog.language
        dialog.canvas.delete("chosen")
        if isinstance(self._choice, str):
            self._note.set(_("Your picture: {name}", name=file_name(self._choice)))
            return
        self._note.set(
            _(
                "A picture of 600×450 fits exactly. A smaller one is tiled, "
                "and a larger one is cropped."
            )
        )
        piece = self._thumbnails[BACKGROUNDS.index(self._choice)]
        box = piece.x, piece.y, piece.x + piece.width, piece.y + piece.height
        ring = [(SELECTION, SELECTION)] * (_RING - 1) + [(WHITE, WHITE)]
        draw(dialog.canvas, dialog.look.edges(box, ring), (*piece.tags, "chosen"))
