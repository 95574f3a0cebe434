"""Lines' window: wires the present mode to the clock, the keyboard, the screen and the menus."""

import time
import tkinter as tk
from collections.abc import Callable
from enum import Enum
from functools import partial
from typing import TYPE_CHECKING

from ..flags import Flags
from ..storage.store import Store
from ..ui.background_task import BackgroundTask
from ..ui.keyboard.events import Key
from ..ui.keyboard.names import on_mac
from ..ui.keyboard.table import KeyTable, WindowAction
from ..ui.menus import Item, Menu
from ..ui.shell import Shell
from ..ui.theme.look import BLACK, Look
from ..ui.timer import Slices, Timer
from .keys import Pausing, Practising, key_table
from .levels import LEVELS
from .modes.base import Mode
from .modes.solo import Solo
from .settings import MUSIC, START_LEVEL
from .state.records import Winner
from .state.replay_files import LAST_GAME
from .state.session import Session
from .view.backdrop import APPEARANCE, Appearance
from .view.screen import Screen
from .view.wallpaper import Wallpaper

if TYPE_CHECKING:
    from ..ui.dialogs.base import Dialog

_FRAME_MS = 15
_LONGEST_FRAME_MS = 100  # after a stall the game goes on from where it was
_TURN_POLL_MS = 100  # how often a dialog that waits looks whether its turn has come


class App(Shell):
    """The window of Lines. It hosts one mode at a time, and is that mode's `Host`."""

    name = "lines"
    music_setting = MUSIC
    ground = BLACK

    def title(self) -> str:
        return self.language("Lines")

    def __init__(self, look: Look, store: Store, flags: Flags) -> None:
        super().__init__(look, store, flags, KeyTable())
        self.keys.update(key_table(self.settings, self.tell))
        self.session = Session(self.store)
        self._replay_to_open = flags.replay
        self._set_aside: list[Mode] = []  # the modes that wait while others visit, oldest first
        self.mode: Mode = (
            self._practice(flags.game, self.settings[START_LEVEL])
            if flags.game
            else Solo(self, self.session.resumed)
        )
        self._clock_ms = 0
        self._paused_by_menu = False
        self._frames = Timer(self.root, self._frame)
        self._waiting_dialogs: list[Callable[[], None]] = []
        self._turns = Timer(self.root, self._open_waiting_dialog)
        self._browser = BackgroundTask(self.root)
        self.screen = self._new_screen()
        self.wallpaper = Wallpaper(look, store, self._show_picture, self.tell)
        self._show_picture(self.wallpaper.picture)

    @property
    def content(self) -> tk.Widget:
        return self.screen

    def open(self) -> None:
        super().open()
        if mending := self.session.recording.mending:
            Slices(self.root).start(mending)
        if self._replay_to_open:
            from .modes.watching import watch_file

            watch_file(self, self._replay_to_open)

    def rebuild(self) -> None:
        self.screen = self._new_screen()
        self._show_picture(self.wallpaper.picture)

    def _new_screen(self) -> Screen:
        screen = Screen(self.look, self.language, self.jukebox, self.keys)
        screen.on_click = lambda what: self.act(lambda: self.mode.click(what))
        return screen

    def menus(self) -> list[Menu]:
        _, keys = self.language, self.keys

        def leaving(command: Callable[[], object]) -> Callable[[], None]:
            return partial(self.before_leaving, command)

        pause: Item = Item(
            _("&Pause"),
            self._choose_pause,
            () if on_mac() else keys[Pausing.TOGGLE],  # a Mac has no Pause key
            checked=lambda: pause.enabled() and not (self.mode.running or self._paused_by_menu),
            enabled=lambda: self.mode.supports(Pausing.TOGGLE),
        )
        game = [
            Item(_("&New game"), leaving(self.ask_new_game), keys[WindowAction.NEW_GAME]),
            pause,
            Item(_("&Winners"), self._show_winners, keys[WindowAction.RECORDS]),
            Item(_("&Import records"), self.import_records),
            None,
            Item(_("Nu&mbered game"), leaving(self._ask_number), keys[WindowAction.NUMBERED_GAME]),
            Item(
                _("&Back to my game"),
                leaving(self._go_back),
                enabled=lambda: not self.mode.is_own_game,
            ),
            Item(_("&Versus"), leaving(self._ask_for_match)),
            Item(_("&Demo"), self._start_demo),
            None,
            self._mode_item(_("&Take back a pair"), Practising.TAKE_BACK),
            self._mode_item(_("&Hint"), Practising.HINT),
            None,
            Item(
                _("Watch the &last game"),
                self._watch_last_game,
                enabled=lambda: self.store.records.side_files.has(LAST_GAME),
            ),
            Item(_("&Open replay"), self._open_replay),
            None,
            Item(_("E&xit"), self.close, keys[WindowAction.EXIT]),
        ]
        view = [
            Item(_("&Background"), self._choose_background),
            Item(_("&Appearance"), self._edit_appearance),
            None,
            *self.view_menus(),
        ]
        options = [
            Item(_("&Level"), self._edit_level),
            Item(_("&Keys"), self._edit_keys),
            Item(_("&Music"), self.edit_playlist),
            self.jukebox.effects.menu_item(_, keys, self.tell),
        ]
        manual = [
            Item(_("&Rules"), self._show_rules, keys[WindowAction.HELP]),
            Item(_("&About"), self.show_about),
            None,
            Item(_("&Project page"), partial(self._open_link, project=True)),
            Item(_("Author's &site"), partial(self._open_link, project=False)),
        ]
        return [
            Menu(_("&Game"), game),
            Menu(_("&View"), view),
            Menu(_("&Options"), options),
            Menu(_("&Help"), manual),
        ]

    def show_menus(self) -> None:
        """The pause keys go to the mode and not to the menu, which only shows them."""
        super().show_menus()
        for key in self.keys[Pausing.TOGGLE]:
            self.menu_bar.shortcuts.pop(key, None)

    def press(self, key: Key, fresh: bool) -> bool:
        action = self._action(key.name) or self._action(key.bare)
        if not fresh:
            if action:
                self.mode.hold(action)
        elif not key.name.startswith("Alt+") and not self.screen.view.press_key(key.name):
            self.act(lambda: self.mode.press(action))
        return False

    def release(self, key: str) -> None:
        if action := self._action(key):
            self.act(lambda: self.mode.release(action))

    def music_changed(self) -> None:
        self.screen.view.music_changed()

    def records_changed(self) -> None:
        self.act(lambda: self.mode.records_changed())

    def new_dialog(self, closed: Callable[[], None]) -> "Dialog":
        from .dialogs.overlay import ScreenDialog

        if self._waiting_dialogs:  # the next one follows this one with no further delay
            self._turns.start(_TURN_POLL_MS)
        self._paused_by_menu = False
        self.screen.view.hide_banners()
        return ScreenDialog(self.screen, self.language, closed)

    def interrupt(self) -> None:
        was_running = self.mode.running and self.mode.supports(Pausing.TOGGLE)
        self.act(lambda: self.mode.interrupt())
        self._paused_by_menu |= was_running

    def focus_lost(self) -> None:
        self.act(lambda: self.mode.pause())

    def take_focus(self) -> None:
        self.screen.focus_set()
        self._show()

    def save_game(self) -> None:
        self.session.close()

    def switch(self, mode: Mode) -> None:
        for closing in (*self._set_aside, self.mode):
            closing.close()
        self.mode, self._set_aside = mode, []
        self._show()

    def visit(self, mode: Mode) -> None:
        self.mode.pause()
        self._set_aside.append(self.mode)
        while any(type(waiting) is type(mode) for waiting in self._set_aside):
            self._set_aside.pop().close()
        self.mode = mode
        self._show()

    def leave(self) -> None:
        if not self._set_aside:
            self._go_back()
            return
        self.mode.close()
        self.mode = self._set_aside.pop()
        self.mode.come_back()
        self._show()

    def before_leaving(self, go_on: Callable[[], object]) -> None:
        for mode in (*self._set_aside, self.mode):
            go_on = partial(mode.before_leaving, go_on)
        go_on()

    def announce_winner(self, after_ms: int = 0) -> None:
        self._open_in_turn(self._show_new_winner, after_ms)

    def _mode_item(self, label: str, action: Enum) -> Item:
        def press() -> None:
            self.act(lambda: self.mode.press(action))

        return Item(label, press, self.keys[action], enabled=lambda: self.mode.supports(action))

    def _action(self, key: str) -> Enum | None:
        """What this key stands for in the present mode."""
        actions = (self.keys.action(key, kind) for kind in self.mode.action_kinds)
        return next(filter(None, actions), None)

    def _appearance(self) -> Appearance:
        return Appearance._make(self.settings[setting] for setting in APPEARANCE)

    def _frame(self) -> None:
        self.act(lambda: None)

    def act(self, action: Callable[[], object]) -> None:
        """Bring the mode up to this moment, act, and draw."""
        now, elapsed = round(1000 * time.perf_counter()), 0
        if self.mode.running:
            elapsed = min(now - self._clock_ms, _LONGEST_FRAME_MS)
            self.mode.advance(elapsed)
        self._clock_ms = now
        action()
        self._show(elapsed)

    def _show(self, elapsed_ms: int = 0) -> None:
        if not self.mode.running:
            self._frames.stop()
        elif not self._frames.waiting:
            self._paused_by_menu = False
            self._clock_ms = round(1000 * time.perf_counter())
            self._frames.start(_FRAME_MS)
        self.mode.draw(self.screen, elapsed_ms)

    def _show_picture(self, picture: tk.PhotoImage | None) -> None:
        self._preview(picture, self._appearance())

    def _preview(self, picture: tk.PhotoImage | None, appearance: Appearance) -> None:
        self.screen.dress(picture, appearance)
        self._show()

    def _open_in_turn(self, show: Callable[[], None], after_ms: int = 0) -> None:
        """For a dialog that the player has not asked for: it replaces nothing, and is not lost."""
        self._waiting_dialogs.append(show)
        self._turns.start(after_ms)

    def _open_waiting_dialog(self) -> None:
        menu_is_open = self.root.tk.call("grab", "current")
        if self._waiting_dialogs and self.mode.allows_dialogs and not (self.dialog or menu_is_open):
            self._waiting_dialogs.pop(0)()
        if self._waiting_dialogs:
            self._turns.start(_TURN_POLL_MS)

    def ask_new_game(self) -> None:
        from .dialogs.forms import new_game

        def deal(level: int) -> None:
            given_up = self.session.in_progress
            self.session.deal(level)
            self.switch(Solo(self))
            if given_up and self.session.place:
                dialog.then = self._show_new_winner

        dialog = self.open_dialog()
        new_game(dialog, self.settings[START_LEVEL], self.session, not self.mode.is_own_game, deal)

    def _choose_pause(self) -> None:
        """Opening the menu has paused a running game already, so that game only stays paused."""
        if self._paused_by_menu:
            self._paused_by_menu = False
        else:
            self.act(lambda: self.mode.press(Pausing.TOGGLE))

    def _ask_number(self) -> None:
        from ..ui.dialogs.standard import numbered_game

        def choose(number: int, level: int) -> None:
            self.switch(self._practice(number, level))

        game = self.mode.game
        known = game.seed if game.over or not self.mode.is_own_game else None
        level = self.language("&Level:"), game.first_level, LEVELS
        numbered_game(self.open_dialog(), known, level, choose)

    def _practice(self, number: int, level: int) -> Mode:
        from .modes.practice import Practice

        self.session.choose(number, level)
        return Practice(self)

    def _go_back(self) -> None:
        self.session.go_back()
        self.switch(Solo(self, resumed=True))

    def _ask_for_match(self) -> None:
        from .modes.versus import start

        start(self)

    def _start_demo(self) -> None:
        from .modes.demo import Demonstration

        self.visit(Demonstration(self))

    def _watch_last_game(self) -> None:
        from .modes.watching import watch_last_game

        watch_last_game(self)

    def _open_replay(self) -> None:
        from .modes.watching import choose_and_watch

        choose_and_watch(self)

    def _show_winners(self, min_run: int | None = None, chosen: Winner | None = None) -> None:
        from .dialogs.winners import show_winners

        def watch(winner: Winner, min_run: int) -> None:
            from .modes.watching import watch_winner

            watch_winner(self, winner, partial(self._show_winners, min_run, winner))

        def play(winner: Winner, min_run: int) -> None:
            from .modes.practice import play_again

            play_again(self, winner, min_run)

        self.store.records.refresh()
        dialog = self.open_dialog()
        if self._show_new_winner in self._waiting_dialogs:  # the player has got there first
            self._waiting_dialogs.remove(self._show_new_winner)
        show_winners(dialog, self.session, min_run or self.mode.game.min_run, watch, play, chosen)

    def _show_new_winner(self) -> None:
        self._show_winners(self.session.winner_min_run)

    def _edit_level(self) -> None:
        from .dialogs.forms import edit_level

        edit_level(self.open_dialog(), self.settings, lambda: self.mode.settings_changed())

    def _edit_keys(self) -> None:
        from .dialogs.steering_keys import KeysDialog

        KeysDialog(self.open_dialog(), self.settings, self.keys, lambda: self.mode.keys_changed())

    def _edit_appearance(self) -> None:
        from .dialogs.forms import edit_appearance

        def preview(appearance: Appearance) -> None:
            self._preview(self.wallpaper.picture, appearance)

        edit_appearance(self.open_dialog(), self.settings, self._appearance(), preview)

    def _choose_background(self) -> None:
        from .dialogs.gallery import Gallery

        Gallery(self.open_dialog(), self.wallpaper)

    def _show_rules(self) -> None:
        from .dialogs.manual import show_manual

        show_manual(self.open_dialog(), self.mode.game.min_run)

    def _open_link(self, project: bool) -> None:
        from ..ui.dialogs import web_links

        address = web_links.project_page(self.language) if project else web_links.AUTHORS_SITE

        def show_address() -> None:
            web_links.show_address(self.open_dialog(), address)

        web_links.open_link(self._browser, address, partial(self._open_in_turn, show_address))
