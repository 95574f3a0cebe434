"""The dialog that edits the playlist."""

import tkinter as tk
from pathlib import Path

from ..audio.playlist import BUILT_IN, Track, format_duration, is_built_in, parse_duration, title
from ..audio.settings import VOLUME, load_playlist, save_playlist
from ..audio.tune import check_tune
from ..locale.message import Message, Refusal
from ..storage.folder import find_path, store_path
from .boxes import Box
from .browse import browse
from .dialog import Dialog
from .jukebox import Jukebox
from .sheet import Text
from .text import elide

_NO_TUNE = Track("", None)


class _Row:
    """One tune: a radio button that keeps it, and one that takes the file field instead."""

    def __init__(self, dialog: Dialog, number: int, track: Track, folder: Path) -> None:
        _, look = dialog.language, dialog.look
        self._dialog, self._number, self._track, self._folder = dialog, number, track, folder
        self._changed = tk.BooleanVar(dialog.canvas, False)
        self._source = tk.StringVar(dialog.canvas, track.source)
        self._duration = tk.StringVar(dialog.canvas, format_duration(track.seconds))
        for field in (self._source, self._duration):
            dialog.watch(field, lambda: self._changed.set(True))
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
            dialog.button(_("Browse…"), self._browse, width=0),
            dialog.entry(self._duration, 48),
        ]

    def offer(self, track: Track) -> None:
        self._source.set(track.source)
        self._duration.set(format_duration(track.seconds))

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
        # Explorer's "Copy as path" brings quotes.
        return self._source.get().strip().strip('"') if self._changed.get() else self._track.source

    def _browse(self) -> None:
        source = self._source.get()
        start = self._folder if is_built_in(source) else find_path(source, self._folder)
        kind = self._dialog.language("Tunes")
        if chosen := browse(self._dialog, self._folder, start, kind, "mp3 wav au snd mid midi rmi"):
            self._source.set(chosen)
            self._show_end_of_path()

    def _show_end_of_path(self) -> None:
        self._file.widget.xview_moveto(1)


def edit_playlist(dialog: Dialog, jukebox: Jukebox) -> None:
    _, settings, player = dialog.language, jukebox.store.settings, jukebox.player
    tracks, volume = load_playlist(settings), settings[VOLUME]
    rows = [_Row(dialog, n, track, jukebox.store.folder) for n, track in enumerate(tracks, 1)]

    def try_volume(value: int) -> None:
        nonlocal volume
        volume = value
        player.set_volume(value)

    def bring_back() -> None:
        """Put each built-in tune that the list lacks into an empty row."""
        for track in BUILT_IN:
            if not any(row.holds(track.source) for row in rows):
                if empty := next((row for row in rows if row.holds("")), None):
                    empty.offer(track)
                else:
                    dialog.complain(Message("There is no empty row for a built-in tune."))

    def keep() -> None:
        edited = [row.read() for row in rows]
        settings[VOLUME] = volume
        if edited != tracks:
            save_playlist(settings, edited)
            jukebox.set_tracks(edited)

    heads = [Text(dialog, text, bold=True) for text in (_("Keep"), _("Change to"), _("Duration"))]
    table = [[Box(), *heads[:2], Box(), heads[2]], *(row.boxes for row in rows)]
    hint = _(
        "A duration is minutes.seconds (3.05) or seconds (185); leave it empty to play the whole "
        "tune. An empty file field removes the tune."
    )
    body = dialog.column(
        dialog.grid(table, gap=2, align=["right", "left"]),
        dialog.row(
            dialog.row(*dialog.slider(_("&Volume:"), volume, try_volume)),
            dialog.button(_("&Built-in tunes"), bring_back),
            gap=16,
        ),
        dialog.note(hint, width=450, lines=2),
    )
    dialog.show(_("Music"), body, keep, undo=lambda: player.set_volume(settings[VOLUME]))
