"""Opening a replay and saving a copy. Neither a slow disk nor a long file stops the window."""

import os
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import TypeVar

from ...locale.message import Message, Refusal, cause_of
from ...storage.files import disk
from ...storage.files.folder import find_path
from ...storage.files.regular_file import open_regular_file
from ...ui.background_task import BackgroundTask
from ...ui.dialogs.base import Dialog
from ...ui.dialogs.controls import Text
from ...ui.dialogs.file_chooser import browse, browse_to_save
from ...ui.timer import Slices
from ..rules import Game
from .file_format import MAX_SIZE, SUFFIX
from .playback import Replay
from .saved import FOLDER, is_own_name

T = TypeVar("T")

_PATIENCE_SECONDS = 0.1  # after so long, a dialog says what the window is waiting for


def choose_replay(dialog: Dialog, data_folder: Path) -> Path | None:
    folder = data_folder / FOLDER if os.path.isdir(data_folder / FOLDER) else data_folder
    chosen = browse(dialog, folder, folder, dialog.language("Replays of Lines"), SUFFIX[1:])
    dialog.discard()
    return find_path(chosen, folder) if chosen else None


def read_replay(path: Path) -> bytes:
    """Enough of the file to tell that it is too large. Raises Refusal."""
    try:
        with open_regular_file(path, Message("it is not an ordinary file")) as file:
            return file.read(MAX_SIZE + 1)
    except OSError as error:
        cause = cause_of(error)
    except Refusal as refusal:
        cause = refusal.message
    raise Refusal(Message("The file cannot be read: {cause}.", cause=cause))


def open_replay(
    dialog: Dialog,
    read: Callable[[], bytes],
    opened: Callable[[Replay, bytes], object],
    refused: Callable[[Message], object],
) -> None:
    """Read in a thread, and check in slices. If the player cancels, neither answer comes."""
    slices = Slices(dialog.canvas)
    dialog.cleanups.append(slices.stop)

    def check(reading: Future[bytes]) -> Iterator[None]:
        try:
            replay = Replay(reading.result(), in_slices=True)
            yield from replay.opening
        except Refusal as refusal:
            dialog.discard()
            refused(refusal.message)
        else:
            dialog.discard()
            opened(replay, reading.result())

    def was_read(reading: Future[bytes]) -> None:
        checking, deadline = check(reading), time.perf_counter() + _PATIENCE_SECONDS
        for _step in checking:
            if time.perf_counter() > deadline:
                slices.start(checking)
                break

    _wait_for(dialog, dialog.language("Opening the replay…"), read, was_read)


def save_copy(
    dialog: Dialog,
    data_folder: Path,
    final: Game,
    data: bytes,
    saved: Callable[[Path], object],
    tell: Callable[[Message], object],
) -> None:
    _ = dialog.language
    offered = Path(os.path.expanduser("~"), f"lines-{final.seed}-{final.score}{SUFFIX}")
    path = browse_to_save(dialog, offered, _("Replays of Lines"))
    if path is None:
        dialog.discard()
        return

    def written(writing: Future[Message | None]) -> None:
        dialog.discard()
        if cause := writing.result():
            tell(Message("Cannot save {path}: {cause}.", path=str(path), cause=cause))
        else:
            saved(path)

    write = partial(_write, path, data, data_folder / FOLDER)
    _wait_for(dialog, _("Saving the replay…"), write, written)


def confirm_copy(dialog: Dialog, path: Path) -> None:
    _ = dialog.language
    text = _(
        "The replay has been saved as {name} in {folder}", name=path.name, folder=str(path.parent)
    )
    dialog.show(_("Replay"), dialog.column(Text(dialog, text, width=320)))


def _write(path: Path, data: bytes, own_folder: Path) -> Message | None:
    """Returns the cause of a failure."""
    if is_own_name(path.name) and os.path.realpath(path.parent) == os.path.realpath(own_folder):
        return Message("that name is reserved for the game's own files")
    if os.path.exists(path) and not os.path.isfile(path):
        return Message("it is not an ordinary file")
    try:
        disk.replace(path, data)
    except OSError as error:
        return cause_of(error)
    return None


def _wait_for(
    dialog: Dialog, text: str, work: Callable[[], T], done: Callable[[Future[T]], None]
) -> None:
    """The dialog shows only if `done` has not closed it within a moment."""
    _, task = dialog.language, BackgroundTask(dialog.canvas)
    dialog.cleanups.append(task.stop)
    task.start(work, done, _PATIENCE_SECONDS)
    if dialog.is_open:
        body = dialog.column(Text(dialog, text, width=200, lines=1))
        dialog.show(_("Replay"), body, answers=(_("Cancel"), ""))
