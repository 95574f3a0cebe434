"""All that the two games' windows have in common.

Here and in the games' apps, a dialog's module is imported when it opens: a launch needs none.
"""

import gc
import tkinter as tk
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from ..locale.language import LANGUAGES, Language
from ..locale.message import Message, Refusal
from ..players.player import Player
from ..players.roster import Players
from ..settings import ANIMATIONS, ASK_FOR_NAME, LANGUAGE, SCALE, SCALES
from ..startup.flags import Flags
from ..storage.settings import Setting
from ..storage.store import Store
from ..window_place import PLACES, Place
from .display import close_display
from .jukebox import Jukebox
from .keyboard.events import Event, HeldKeys, Key, bind_key, fix_tk_bindings
from .keyboard.table import KeyTable, WindowAction
from .menus import Item, Menu, MenuBar
from .shutdown import run_until_closed
from .theme.look import FACE, Look
from .timer import Timer
from .window_size import WindowSize, first_scale

if TYPE_CHECKING:
    from .dialogs.base import Dialog

_SAVE_POLL_MS = 50
_FOCUS_RETURNS_MS = 100
_TICKS = ("TCheckbutton", "TRadiobutton")  # Esc and Enter go from these back to the game


def prepare_window(root: tk.Tk, game: str, store: Store, flags: Flags) -> Look:
    """Set up the window before a game's app is created. Returns the look to pass to it."""
    wanted = str(flags.scale or store.settings[SCALE])
    look = Look(root, first_scale(root, wanted, store.settings[PLACES[game]]))
    fix_tk_bindings(root)
    if icons := [icon for n in (48, 32, 16) if (icon := look.ornament(f"icons/{game}-{n}"))]:
        root.iconphoto(True, *icons)
    if store.records.backup_offered:
        from .dialogs.backup_question import ask_about_backup

        ask_about_backup(look, Language(flags.lang or store.settings[LANGUAGE]), store.records)
    return look


class Shell(ABC):
    """A main window with its language, scale, menu bar, one dialog at a time, notices and music.

    A game's app derives from it, and makes its state and its widgets in its own `__init__`. Nothing
    shows or runs until `open`. The state lives outside the widgets, so that a new language or scale
    only has to build them again.
    """

    name: str  # The game's name, as its icons and its keys in [window] have it.
    music_setting: Setting[bool]
    ground = FACE  # What surrounds the game in a larger window.

    def __init__(self, look: Look, store: Store, flags: Flags, keys: KeyTable) -> None:
        self.root = root = look.root
        self.store = store
        self.settings = store.settings
        self.players = Players(store, flags.player)
        self.may_offer_name = store.settings[ASK_FOR_NAME]
        self.keys = keys
        self.dialog: Dialog | None = None
        self.jukebox = Jukebox(root, store, self.music_setting, self.music_changed)
        self._from_flags = {LANGUAGE: flags.lang, SCALE: flags.scale and str(flags.scale)}
        self._looks = {look.scale: look}
        self._notices: list[Message] = []
        self._errors_shown: set[Message] = set()
        self._notice_timer = Timer(root, self._show_notices)
        self._gc_timer = Timer(root, gc.collect)  # `open_display` says why this is done by hand.
        self._held = HeldKeys(root, self.release)
        self._final_save_done = False
        self.language = Language(self._current_value(LANGUAGE))
        self.look = look
        place = self.settings[PLACES[self.name]]
        self.size = WindowSize(root, self, Place(corner=place.corner) if flags.scale else place)
        self._focus_check = Timer(root, self._check_focus)
        self.menu_bar = MenuBar(self.look, self._menu_opening, self._run_command)

    # Methods that each game must implement.

    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def content(self) -> tk.Widget:
        """The widget that fills the window."""

    @abstractmethod
    def rebuild(self) -> None:
        """Build `content` again in the current look and language. The old one is destroyed."""

    @abstractmethod
    def menus(self) -> list[Menu]: ...

    @abstractmethod
    def press(self, key: Key, fresh: bool) -> bool:
        """Handle a key that no menu or dialog took. Return True to keep it from Tk's bindings.

        `fresh` is false for the system's repeats of a held key.
        """

    @abstractmethod
    def new_dialog(self, closed: Callable[[], None]) -> "Dialog": ...

    @abstractmethod
    def take_focus(self) -> None: ...

    # Hooks that a game may override.

    def release(self, key: str) -> None:
        """A held key has been let go."""

    def music_changed(self) -> None:
        """The tune has changed, or has started or stopped."""

    def redraw(self) -> None:
        """Show the game again, because a setting has changed how it looks."""

    def records_changed(self) -> None:
        """A save has ended, and may have brought another window's records."""

    def before_leaving(self, go_on: Callable[[], object]) -> None:
        """Call `go_on`, after asking if the game on the screen would be lost."""
        go_on()

    def change_players(self, change: Callable[[], object]) -> None:
        """Close the game on the screen, call `change`, and show the current player's game."""
        change()

    def progress_of(self, player: Player) -> str:
        """The summary shown beside this player in the Players dialog."""
        return ""

    def focus_lost(self) -> None:
        """The keyboard has gone to a menu or to another program."""

    def interrupt(self) -> None:
        """A menu or a dialog is opening."""

    def save_game(self) -> None:
        """Queue the game's final save. The display may be gone, so do not touch Tk."""

    # What the games use.

    def open(self) -> None:
        """Show the window, and begin to take the player's keys."""
        root = self.root
        self.store.on_change = self._watch_store
        root.report_callback_exception = lambda _kind, error, _trace: self._report(error)
        root.tk.createcommand("bgerror", lambda text: self._report(tk.TclError(text)))
        root.configure(background=self.ground)
        self._attach_content()
        self._listen_to(root)
        root.bind("<FocusIn>", self._on_focus_in)
        root.bind("<FocusOut>", self._on_focus_out)
        root.protocol("WM_DELETE_WINDOW", self.ask_to_close)
        self.size.open()
        self.jukebox.resume()
        self._watch_store()

    def run(self) -> int:
        """Play until the window closes. Returns the exit status."""
        return run_until_closed(self.root, self._final_save, self.close)

    def ask_to_close(self) -> None:
        """The player wants to exit. A signal or a logout calls `close` instead."""
        self.before_leaving(self.close)

    def close(self) -> None:
        """The window stays until all is saved, so that a launch after it finds the game."""
        self._discard_dialog()
        self.size.note_place()
        self._final_save()
        close_display(self.root)

    def open_dialog(self) -> "Dialog":
        """An empty dialog, in place of any that is open."""
        self._discard_dialog()
        self.interrupt()
        self.dialog = self.new_dialog(self._dialog_closed)
        if (window := self.dialog.canvas.winfo_toplevel()) is not self.root:
            self._listen_to(window)
        return self.dialog

    def confirm(self, question: str, yes: Callable[[], object], title: str = "") -> None:
        """Ask before something that cannot be undone. No has the focus, in case of a slip."""
        from .dialogs.standard import ask

        ask(self.open_dialog(), title or self.title(), question, yes, careful=True)

    def tell(self, message: Message) -> None:
        """Show a notice, as soon as no dialog is in the way."""
        if message not in self._notices:
            self._notices.append(message)
        self._notice_timer.start(0)

    def show_menus(self) -> None:
        """Rebuild the menus from `menus`, as after a change of mode or of keys."""
        self.menu_bar.show(self.look, self.menus())

    def view_menus(self) -> "list[Item | Menu]":
        _, size = self.language, self.size

        def choices(setting: Setting[str], labels: dict[str, str]) -> list[Item]:
            return [
                Item(
                    label,
                    partial(self._choose, setting, value),
                    checked=partial(lambda v: self._current_value(setting) == v, value),
                    enabled=partial(lambda v: not v.isdecimal() or size.can_fit(int(v)), value),
                    radio=True,
                )
                for value, label in ({"auto": _("&Automatic")} | labels).items()
            ]

        return [
            Menu(_("&Language"), choices(LANGUAGE, LANGUAGES)),
            Menu(_("&Scale"), choices(SCALE, {str(scale): f"{scale}%" for scale in SCALES})),
            Item(
                _("&Full screen"),
                size.switch_full_screen,
                self.keys[WindowAction.FULL_SCREEN],
                checked=lambda: size.is_full_screen,
                beside_dialogs=True,
            ),
            self.setting_item(_("A&nimations"), ANIMATIONS),
        ]

    def setting_item(self, label: str, setting: Setting[bool]) -> Item:
        """A menu item that switches a setting on and off."""

        def switch() -> None:
            self.settings[setting] = not self.settings[setting]
            self.redraw()

        return Item(label, switch, checked=lambda: self.settings[setting])

    @property
    def wanted_scale(self) -> str:
        return self._current_value(SCALE)

    @property
    def can_rescale(self) -> bool:
        """An open dialog would lose what has been typed into it."""
        return self.dialog is None

    def rescale(self, scale: int) -> None:
        """Build the content again, in the current language and at this scale."""
        self.content.destroy()
        self.look.images.clear()  # At another scale they would only take up memory.
        self._gc_timer.start(0)
        self.language = Language(self._current_value(LANGUAGE))
        self.look = self._looks[scale] = self._looks.get(scale) or Look(self.root, scale)
        self.rebuild()
        self._attach_content()

    def choose_player(self, player: Player) -> None:
        if player != self.players.current:
            choose = partial(self.players.choose, player)
            self.before_leaving(partial(self.change_players, choose))

    def show_players(self) -> None:
        from ..players.dialog import show_players

        self.store.records.refresh()
        show_players(self)

    def ask_new_player(
        self,
        added: Callable[[Player], object] | None = None,
        cancelled: Callable[[], object] = lambda: None,
    ) -> None:
        """Add a player, who becomes the current one unless `added` is given."""
        from ..players.dialog import ask_new_player

        ask_new_player(self, added or self.choose_player, cancelled)

    def offer_name(self, go_on: Callable[[], object]) -> None:
        """Call `go_on`, which opens a mode that saves progress. First ask Anonymous for a name.

        The question is only ever asked once.
        """
        if self.players.current.name or not self.may_offer_name:
            go_on()
            return
        from ..players.dialog import offer_name

        self.may_offer_name = self.settings[ASK_FOR_NAME] = False
        offer_name(self, go_on)

    def show_about(self) -> None:
        from .dialogs.standard import about

        about(self.open_dialog(), self.name, self.title())

    def edit_playlist(self) -> None:
        from .dialogs.playlist import edit_playlist

        edit_playlist(self.open_dialog(), self.jukebox)

    def import_records(self) -> None:
        from .dialogs.import_records import choose_and_import

        choose_and_import(self)

    def _final_save(self) -> None:
        """Save everything before exit. This does not use Tk, since the display may be gone."""
        if not self._final_save_done:
            self._final_save_done = True
            self.store.on_change = lambda: None
            try:
                self.save_game()
                if self.size.has_moved:
                    self.settings[PLACES[self.name]] = self.size.place
            finally:
                self.jukebox.close()
                self.store.close()

    def _current_value(self, setting: Setting[str]) -> str:
        return self._from_flags[setting] or self.settings[setting]

    def _choose(self, setting: Setting[str], value: str) -> None:
        if setting is LANGUAGE and value != "auto" and (trouble := Language(value).trouble):
            self.tell(trouble)
            return
        self._from_flags[setting] = None
        self.settings[setting] = value
        if setting is SCALE:
            self.size.reset_to_chosen_scale()
        else:
            self.rescale(self.look.scale)
            self.size.show_content()

    def _attach_content(self) -> None:
        """Set the title, the menus and the focus after the content has been built."""
        self.root.title(self.title())
        self.show_menus()
        self.take_focus()

    def _listen_to(self, window: tk.Misc) -> None:
        bind_key(window, str(window), "<KeyPress>", self._pressed)
        bind_key(window, str(window), "<KeyRelease>", self._held.release)

    def _pressed(self, key: Key) -> bool:
        """Dispatch a key. Auto-repeats never run a menu item or answer a dialog."""
        key = self.keys.recognise(key)
        name, fresh = key.name, self._held.is_fresh(key)
        if self.dialog and name not in self.menu_bar.keys_beside_dialogs:
            return (not fresh and name in ("Return", "Escape")) or self.dialog.press(name)
        if name in self.menu_bar.shortcuts:
            return not fresh or self.menu_bar.shortcuts.press(name)
        if (
            name in ("Return", "Escape")
            and self.root.tk.call("winfo", "class", key.widget) in _TICKS
        ):
            self.take_focus()
            return True
        return self.press(key, fresh)

    def _on_focus_in(self, _event: Event) -> None:
        """Windows forgets which control was given the focus before the window first showed."""
        if str(self.root.tk.call("focus")) == str(self.root) and not self.dialog:
            self.take_focus()

    def _on_focus_out(self, _event: Event) -> None:
        self._check_focus()

    def _check_focus(self) -> None:
        """Some systems take the focus away for a moment as the window changes to full screen."""
        if self.size.is_switching:
            self._focus_check.start(_FOCUS_RETURNS_MS)
        elif not str(self.root.tk.call("focus")).startswith(str(self.content)):
            self._held.forget()
            if not self.dialog:
                self.focus_lost()

    def _menu_opening(self) -> None:
        self._held.forget()
        self.interrupt()

    def _run_command(self, item: Item) -> None:
        if not item.beside_dialogs:
            self._discard_dialog()
        item.command()

    def _discard_dialog(self) -> None:
        while self.dialog:  # Closing a question may reopen the dialog that asked it.
            self.dialog.discard()

    def _dialog_closed(self) -> None:
        # On X11 a key's release is lost with the dialog's window. A key still held will repeat.
        if self.look.on_x11:
            self._held.forget()
        self.dialog = None
        self._gc_timer.start(0)
        self.size.settle_soon()
        self.take_focus()
        if self._notices or self.store.records.unmerged:
            self._notice_timer.start(0)

    def _watch_store(self) -> None:
        """The writer's thread may not touch Tk, so it is polled, but only while it works."""
        if not self._notice_timer.waiting:
            self._notice_timer.start(_SAVE_POLL_MS)

    def _show_notices(self) -> None:
        if self.store.busy:
            self._watch_store()
        else:
            gc.collect(0)  # Play leaves a little garbage, and each save is a time to clear it.
            self.players.follow_renames()
            self.records_changed()
            if self.dialog:
                self.dialog.refresh()
        self._notices += self.store.take_notices()
        if self._notices and not self.dialog:
            from .dialogs.standard import tell

            waiting, self._notices = self._notices, []
            tell(self.open_dialog(), self.title(), waiting)
        elif self.store.records.unmerged and not self.dialog:
            from .dialogs.import_records import offer_merge

            offer_merge(self)

    def _report(self, error: BaseException) -> None:
        from ..startup.error_log import log_error

        if self._final_save_done and isinstance(error, tk.TclError):
            return  # A file chooser has found that the window was closed while it was open.
        if self.dialog and not self.dialog.title:  # The error left this dialog half made.
            self.dialog.discard()
        message = log_error(self.store.folder, error)
        if isinstance(error, Refusal):
            message = error.message
        if message not in self._errors_shown:  # Showing an error may raise the same one again.
            self._errors_shown.add(message)
            self.tell(message)
