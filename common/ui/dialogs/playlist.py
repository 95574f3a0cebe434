"""The dialog that edits the playlist."""

import os
import tkinter as tk
from collections.abc import Callable
from pathlib import Path

from ...audio.formats.identify import check_tune
from ...audio.music_folder import music_folder
from ...audio.playlist import BUILT_IN, Track, format_duration, is_built_in, parse_duration, title
from ...audio.settings import (
    BROWSE_FOLDER,
    EFFECTS_VOLUME,
    VOLUME,
    load_playlist,
    reload_playlist,
    save_playlist,
)
from ...locale.message import Message, Refusal
from ...storage.files.folder import find_path, store_path
from ..jukebox import Jukebox
from ..widgets.canvas_text import elide
from .base import Dialog
from .controls import Text
from .file_chooser import browse_several
from .layout import Box

_NO_TUNE = Track("", None)
_EXTENSIONS = "mp3 wav au snd mid midi rmi"
_HINT = Message(
    "For 3 minutes 5 seconds, type the duration as 3.05 or as 185. Leave it empty to play "
    "the whole tune. To remove a tune, choose “Change to” and leave the file name empty."
)


class _Row:
    """One tune: a radio button that keeps it, and one that takes the file field instead."""

    def __init__(
        self,
        dialog: Dialog,
        number: int,
        track: Track,
        folder: Path,
        *,
        browse: Callable[["_Row"], None],
        edited: Callable[["_Row"], None],
    ) -> None:
        _, look = dialog.language, dialog.look
        self._language, self._number, self._track, self._folder = _, number, track, folder
        self._changed = tk.BooleanVar(dialog.canvas, False)
        self._source = tk.StringVar(dialog.canvas)
        self._duration = tk.StringVar(dialog.canvas, format_duration(track.seconds))
        self._offered: dict[str, str] = {}  # what was put in the file field, and what it stands for
        dialog.watch(self._source, lambda: self._changed.set(True))
        dialog.watch(self._duration, self._duration_typed)
        dialog.watch(self._changed, lambda: edited(self))
        name = _(title(track.source)) if track.source else _("(empty)")
        keep = dialog.radio(
            elide(name, look.font(), look.px(130)), self._changed, False, plain=True
        )
        change = dialog.radio("", self._changed, True)
        self._file = dialog.entry(self._source, 180)
        self._file.widget.bind("<Configure>", lambda _event: self._show_end_of_path())
        self.boxes = [
            Text(dialog, f"{number}."),
            keep,
            dialog.row(change, self._file, gap=4),
            dialog.button(_("Browse…"), lambda: browse(self), width=0),
            dialog.entry(self._duration, 48),
        ]

    def offer(self, source: str) -> None:
        """Put a tune in the file field: a file by its path, a built-in one by its name."""
        shown = self._language(title(source)) if is_built_in(source) else source
        self._offered = {shown: source}
        self._source.set(shown)
        self._show_end_of_path()

    def offer_whole(self, source: str) -> None:
        """Like `offer`, but also clears the duration left by the row's previous tune."""
        self.offer(source)
        self._duration.set("")

    def holds(self, source: str) -> bool:
        return self._chosen_source() == source

    def read(self) -> Track:
        """Raises Refusal, naming the row."""
        if not self._changed.get():
            return self._track
        if not (source := self._chosen_source()):
            return _NO_TUNE
        try:
            seconds = parse_duration(self._duration.get())
            check_tune(source, self._folder)
        except Refusal as refusal:
            named = Message("Row {row}: {cause}.", row=self._number, cause=refusal.message)
            raise Refusal(named) from None
        if not is_built_in(source):
            source = store_path(find_path(source, self._folder), self._folder)
        return Track(source, seconds)

    def _chosen_source(self) -> str:
        if not self._changed.get():
            return self._track.source
        text = self._source.get()
        # Explorer's "Copy as path" brings quotes.
        return self._offered.get(text, text.strip().strip('"'))

    def _duration_typed(self) -> None:
        """Copy the current tune into the file field, since an empty field would remove it."""
        if not self._changed.get() and not self._source.get().strip():
            self.offer(self._track.source)
        self._changed.set(True)

    def _show_end_of_path(self) -> None:
        self._file.widget.xview_moveto(1)


class _Editor:
    """The ten rows, the two volumes, and the note under them."""

    def __init__(self, dialog: Dialog, jukebox: Jukebox) -> None:
        self._dialog, self._jukebox = dialog, jukebox
        self._settings, self._folder = jukebox.store.settings, jukebox.store.folder
        self._volume = self._settings[VOLUME]
        self._effects_volume = self._settings[EFFECTS_VOLUME]
        known = load_playlist(self._settings)
        self._tracks = reload_playlist(self._settings)
        if self._tracks != known:
            jukebox.set_tracks(self._tracks)
        self._rows = [
            _Row(dialog, number, track, self._folder, browse=self._browse, edited=self._edited)
            for number, track in enumerate(self._tracks, 1)
        ]
        self._faulty: _Row | None = None  # the row that the complaint is about
        self._note = dialog.note(dialog.language(_HINT), width=450, lines=3)

    def show(self) -> None:
        dialog, _ = self._dialog, self._dialog.language
        heads = [
            Text(dialog, text, bold=True) for text in (_("Keep"), _("Change to"), _("Duration"))
        ]
        table = [[Box(), *heads[:2], Box(), heads[2]], *(row.boxes for row in self._rows)]
        volumes = [
            dialog.slider(_("&Music volume:"), self._volume, self._try_volume),
            dialog.slider(_("&Effects volume:"), self._effects_volume, self._try_effects_volume),
        ]
        body = dialog.column(
            dialog.grid(table, gap=2, align=["right", "left"]),
            dialog.row(
                dialog.grid(volumes, gap=2),
                dialog.button(_("&Built-in tunes"), self._restore_built_in),
                gap=16,
            ),
            self._note,
        )
        dialog.show(_("Music"), body, self._keep, lambda: self._try_volume(self._settings[VOLUME]))

    def _try_volume(self, volume: int) -> None:
        self._volume = volume
        self._jukebox.player.set_volume(volume)

    def _try_effects_volume(self, volume: int) -> None:
        if volume != self._effects_volume:
            self._effects_volume = volume
            self._jukebox.effects.try_volume(volume)

    def _edited(self, row: _Row) -> None:
        if self._faulty in (row, None):
            self._faulty = None
            self._note.set(self._dialog.language(_HINT))

    def _complain(self, message: Message) -> None:
        """Show a complaint that is about no particular row. Editing any row clears it."""
        self._faulty = None
        self._dialog.complain(message)

    def _browse(self, row: _Row) -> None:
        """The files go into this row and the empty ones after it."""
        kind = self._dialog.language("Tunes")
        if not (files := browse_several(self._dialog, self._last_folder(), kind, _EXTENSIONS)):
            return
        self._settings[BROWSE_FOLDER] = store_path(files[0].parent, self._folder)
        first, *others = (store_path(file, self._folder) for file in files)
        row.offer(first)
        empty = [later for later in self._rows[self._rows.index(row) + 1 :] if later.holds("")]
        for later, source in zip(empty, others, strict=False):
            later.offer_whole(source)
        if len(others) > len(empty):
            self._complain(
                Message(
                    "There are not enough empty rows below. Added {added} of {count} files.",
                    added=1 + len(empty),
                    count=len(files),
                )
            )

    def _last_folder(self) -> Path:
        last = self._settings[BROWSE_FOLDER]
        if last and os.path.isdir(found := find_path(last, self._folder)):
            return found
        return music_folder()

    def _restore_built_in(self) -> None:
        """Put each built-in tune that the list lacks into an empty row."""
        for track in BUILT_IN:
            if not any(row.holds(track.source) for row in self._rows):
                if empty := next((row for row in self._rows if row.holds("")), None):
                    empty.offer_whole(track.source)
                else:
                    self._complain(Message("There is no empty row for a built-in tune."))

    def _keep(self) -> None:
        edited = []
        for row in self._rows:
            try:
                edited.append(row.read())
            except Refusal:
                self._faulty = row
                raise
        self._settings[VOLUME] = self._volume
        self._settings[EFFECTS_VOLUME] = self._effects_volume
        if edited != self._tracks:
            save_playlist(self._settings, edited)
            self._jukebox.set_tracks(edited)


def edit_playlist(dialog: Dialog, jukebox: Jukebox) -> None:
    _Editor(dialog, jukebox).show()
