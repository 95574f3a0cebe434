"""All that the two games' windows have in common.

Here and in the games' apps, a dialog's module is imported when it opens: a launch needs none.
"""

import gc
import tkinter as tk
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from ..flags import Flags
from ..locale.language import LANGUAGES, Language
from ..locale.message import Message
from ..settings import LANGUAGE, SCALE, SCALES
from ..storage.settings import Setting
from ..storage.store import Store
from .display import fits, move_on_screen, scales_to_try
from .jukebox import Jukebox
from .keyboard import Event, edit_on_any_layout
from .look import FACE, Look
from .menus import Item, Menu, MenuBar
from .timer import Timer

if TYPE_CHECKING:
    from .dialog import Dialog

_SAVE_POLL_MS = 50


class Shell(ABC):
    """A main window with its language, scale, menu bar, one dialog at a time, notices and music.

    A game keeps its state outside its widgets, so a new language or scale just builds them again.
    """

    name: str  # of the icons
    music_setting: Setting[bool]
    menu_bar: MenuBar

    def __init__(self, root: tk.Tk, store: Store, flags: Flags) -> None:
        self.root = root
        self.store = store
        self.settings = store.settings
        self.flags = flags
        self.dialog: Dialog | None = None
        self.jukebox = Jukebox(root, store, self.music_setting, self.music_changed)
        self._for_this_launch = {LANGUAGE: flags.lang, SCALE: flags.scale and str(flags.scale)}
        self.looks: dict[int, Look] = {}
        self._notices: list[Message] = []
        self._notice_timer = Timer(root, self._show_notices)
        self._rebuilding = Timer(root, self._build)
        # Left to chance, another thread could be the one to free a dialog's Tk objects.
        self._sweeping = Timer(root, gc.collect)
        self._content: tk.Widget | None = None
        self._dress(scales_to_try(root, self._in_force(SCALE))[0])

        store.on_change = self._watch_store
        root.report_callback_exception = lambda _kind, error, _trace: self._report(error)
        root.tk.createcommand("bgerror", lambda text: self._report(tk.TclError(text)))
        root.bind_class("TEntry", "<Control-KeyPress>", edit_on_any_layout)
        # Tk's own binding sleeps, and lets the key go on to a dialog that the button has closed.
        root.bind_class("TButton", "<space>", "%W invoke; break")
        root.resizable(False, False)
        root.configure(background=FACE)
        root.iconphoto(True, *(self.look.file(f"icons/{self.name}-{n}") for n in (48, 32, 16)))
        if store.records.backup_offered:
            self._offer_backup()
        else:
            self._open()

    # What each game fills in.

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def begin(self) -> None:
        """Deal or resume. Called once, before the first `build`."""

    @abstractmethod
    def build(self) -> tk.Widget:
        """Make the window's content anew, and return it."""

    @abstractmethod
    def menus(self) -> list[Menu]: ...

    @abstractmethod
    def press(self, event: Event) -> str | None:
        """Take a key pressed anywhere in the main window."""

    @abstractmethod
    def music_changed(self) -> None: ...

    @abstractmethod
    def records_changed(self) -> None:
        """A save has ended, and may have brought another window's records."""

    @abstractmethod
    def new_dialog(self, closed: Callable[[], None]) -> "Dialog": ...

    @abstractmethod
    def interrupt(self) -> None:
        """A menu or a dialog is opening, or the window is closing."""

    @abstractmethod
    def take_focus(self) -> None: ...

    # What the games use.

    @property
    def is_built(self) -> bool:
        return self._content is not None

    def run(self) -> None:
        try:
            self.root.mainloop()
        except KeyboardInterrupt:
            if self.is_built:
                self.close()
            raise

    def close(self) -> None:
        self._discard_dialog()
        self.jukebox.player.close()
        gc.collect()
        for timer in self.root.tk.splitlist(self.root.tk.call("after", "info")):
            self.root.tk.call("after", "cancel", timer)
        self.root.destroy()

    def open_dialog(self) -> "Dialog":
        """An empty dialog, in place of any that is open."""
        self._discard_dialog()
        self.interrupt()
        self.dialog = self.new_dialog(self._dialog_closed)
        return self.dialog

    def tell(self, message: Message) -> None:
        """Show a notice, as soon as no dialog is in the way."""
        if message not in self._notices:
            self._notices.append(message)
        self._notice_timer.start(0)

    def view_menus(self) -> list[Menu]:
        _ = self.language

        def choices(setting: Setting[str], labels: dict[str, str]) -> list[Item]:
            return [
                Item(
                    label,
                    partial(self._choose, setting, value),
                    checked=partial(lambda v: self._in_force(setting) == v, value),
                    radio=True,
                )
                for value, label in ({"auto": _("&Automatic")} | labels).items()
            ]

        return [
            Menu(_("&Language"), choices(LANGUAGE, LANGUAGES)),
            Menu(_("&Scale"), choices(SCALE, {str(scale): f"{scale}%" for scale in SCALES})),
        ]

    def show_about(self) -> None:
        from .notices import about

        about(self.open_dialog(), self.name, self.title())

    def edit_playlist(self) -> None:
        from .playlist_dialog import edit_playlist

        edit_playlist(self.open_dialog(), self.jukebox)

    def _in_force(self, setting: Setting[str]) -> str:
        return self._for_this_launch[setting] or self.settings[setting]

    def _choose(self, setting: Setting[str], value: str) -> None:
        self._for_this_launch[setting] = None
        self.settings[setting] = value
        self._rebuilding.start(0)  # not from inside the menu that it destroys

    def _dress(self, scale: int) -> None:
        self.language = Language(self._in_force(LANGUAGE))
        self.look = self.looks[scale] = self.looks.get(scale) or Look(self.root, scale)

    def _offer_backup(self) -> None:
        """Asked before the game opens, since the backup may hold the game to resume."""
        from . import notices
        from .dialog import WindowDialog

        def answer(restore: bool) -> None:
            self.dialog = None
            self.store.records.answer_backup(restore)
            self._open()

        question = self.language(
            "records.dat is missing, but its second copy, records.bak, is here. "
            "Restore the records from it?"
        )
        self.dialog = WindowDialog(self.look, self.language, closed=lambda: None)
        notices.ask(
            self.dialog, self.title(), question, partial(answer, True), partial(answer, False)
        )

    def _open(self) -> None:
        self.begin()
        self._build()
        self.root.bind("<KeyPress>", self.press)
        self.root.protocol("WM_DELETE_WINDOW", self.close)
        self.root.tk.createcommand("::tk::mac::Quit", self.close)
        self.root.deiconify()
        self.jukebox.resume()
        self._watch_store()

    def _build(self) -> None:
        root = self.root
        self._discard_dialog()
        for scale in scales_to_try(root, self._in_force(SCALE)):
            if self._content:
                self._content.destroy()
                self.menu_bar.widget.destroy()
                self._sweeping.start(0)
            self._dress(scale)
            self._content = self.build()
            self.menu_bar = MenuBar(self.look, self.menus(), self.interrupt, self._run_command)
            self._content.pack()
            root.update_idletasks()
            if fits(root, root.winfo_reqwidth(), root.winfo_reqheight()):
                break
        if root.winfo_viewable():  # it may have grown past the edge
            x, y = map(int, root.geometry().split("+")[1:]) if "+" in root.geometry() else (0, 0)
            move_on_screen(root, x, y, root.winfo_reqwidth(), root.winfo_reqheight())
        root.title(self.title())
        self.take_focus()

    def _run_command(self, command: Callable[[], object]) -> None:
        self._discard_dialog()
        command()

    def _discard_dialog(self) -> None:
        while self.dialog:  # closing one may bring back the one that it stood in for
            self.dialog.discard()

    def _dialog_closed(self) -> None:
        self.dialog = None
        self._sweeping.start(0)
        self.take_focus()
        if self._notices:
            self._notice_timer.start(0)

    def _watch_store(self) -> None:
        """The writer's thread may not touch Tk, so it is polled, but only while it works."""
        if not self._notice_timer.waiting:
            self._notice_timer.start(_SAVE_POLL_MS)

    def _show_notices(self) -> None:
        if not self.is_built:
            return
        if self.store.busy:
            self._watch_store()
        else:
            self.records_changed()
            if self.dialog:
                self.dialog.refresh()
        self._notices += self.store.take_notices()
        if self._notices and not self.dialog:
            from . import notices

            waiting, self._notices = self._notices, []
            notices.tell(self.open_dialog(), self.title(), waiting)

    def _report(self, error: BaseException) -> None:
        from ..error_log import log_error

        if self.dialog and not self.dialog.title:  # it failed while it was being made
            self.dialog.discard()
        self.tell(log_error(self.store.folder, error))
