"""Everything that a running game keeps in the data folder."""

import atexit
import contextlib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..locale.message import Message
from .container import Sections
from .files.lock import Lock, try_lock
from .notices import Notices
from .records import Records
from .settings import Setting, Settings
from .writer import Writer

if TYPE_CHECKING:
    from .merging.rules import Rules


class Store:
    """The records and settings of one folder, read now and saved in the background.

    File errors never raise: they become notices, and changes stay in memory. `on_change` is called,
    on the caller's own thread, each time the writer is given work.

    The lock on the saved game of `game` is taken before reading, so that the game cannot be stale.
    `claimed` is false if another window holds that lock. With `read_only` nothing is created or
    changed on disk, and no thread is started.

    `rules` loads the games' rules for merging. A section that has none is never merged. `upgrade`
    converts what an earlier release wrote, given the records and the settings in use.
    """

    def __init__(
        self,
        folder: Path,
        declared: Sequence[Setting[Any]],
        *,
        read_only: bool = False,
        game: str = "",
        rules: Callable[[], "Rules"] = dict,
        upgrade: Callable[[Sections, Sections, Settings], Sections] = lambda sections, *_: sections,
    ) -> None:
        self.folder = folder
        self.on_change: Callable[[], None] = lambda: None
        self._claim: Lock | None = None
        self._notices = Notices()
        self._writer = Writer(folder, self._notices, lambda: self.on_change())
        if not read_only:
            # Create it only at launch. If it vanishes later, it is probably on a removable drive
            # that may be plugged in again.
            with contextlib.suppress(OSError):
                folder.mkdir(parents=True, exist_ok=True)
            self._writer.start()
            atexit.register(self.close)
        self.claimed = False
        if game and not read_only:
            self.claim(game)
        self.settings = Settings(folder, declared, self._writer, self._notices, read_only)
        self.records = Records(
            folder,
            self._writer,
            self._notices,
            read_only,
            rules,
            lambda sections, ours: upgrade(sections, ours, self.settings),
        )

    @property
    def busy(self) -> bool:
        """Whether changes are queued or being written. Take the notices once this is false."""
        return self._writer.busy

    def tell(self, notice: Message) -> None:
        self._notices.tell(notice)

    def take_notices(self) -> list[Message]:
        """Remove and return the notices that have not been shown yet."""
        return self._notices.take()

    def close(self) -> None:
        """Wait for the writer, which retries failed saves once, and release the game's lock."""
        atexit.unregister(self.close)
        self._writer.close(self.records.look_again, self.records.side_files.write_waiting)
        self.release_claim()

    def claim(self, name: str) -> bool:
        """Release any lock held and take the one with this name. Returns whether it was free.

        A saved game is resumed only by the window that holds its lock.
        """
        self.release_claim()
        try:
            self._claim = try_lock(self.folder / f"{name}.lock", write=True)
            self.claimed = self._claim is not None
        except OSError:
            self.claimed = True  # In a read-only folder no window can overwrite another's game.
        return self.claimed

    def release_claim(self) -> None:
        if self._claim:
            self._claim.release(remove=True)
            self._claim = None
