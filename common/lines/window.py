"""Lines' window: connects the current mode to the clock, the keyboard and the screen."""

import time
import tkinter as tk
from abc import abstractmethod
from collections.abc import Callable
from enum import Enum
from functools import partial
from typing import TYPE_CHECKING

from ..players.player import Player
from ..settings import ANIMATIONS
from ..startup.flags import Flags
from ..storage.store import Store
from ..ui.keyboard.events import Key, focus_for_play
from ..ui.keyboard.table import KeyTable
from ..ui.shell import Shell
from ..ui.theme.look import BLACK, Look
from ..ui.timer import FRAME_MS, Slices, Timer
from .events import Action
from .keys import Pausing, key_table
from .mode import Mode
from .screen.backdrop import Appearance
from .screen.canvas import Screen
from .screen.dialog_queue import WaitingDialogs
from .screen.wallpaper import Wallpaper
from .settings import MUSIC, START_LEVEL
from .solo.games_saved import SOLO_GAMES
from .solo.mode import Solo
from .solo.saved import SavedSolo

if TYPE_CHECKING:
    from ..ui.dialogs.base import Dialog

_LONGEST_FRAME_MS = 100  # After a stall the game does not try to catch up.
_STRAY_SECONDS = 0.7  # longer than the usual wait before a held key repeats


class Window(Shell):
    """The window of Lines, without its menus. It shows one mode at a time, and is its `Host`."""

    name = "lines"
    music_setting = MUSIC
    ground = BLACK

    def __init__(self, look: Look, store: Store, flags: Flags) -> None:
        super().__init__(look, store, flags, KeyTable())
        self.keys.update(key_table(self.settings, self.tell))
        self.solo = SavedSolo(store, self.players.current)
        self._set_aside: list[Mode] = []  # the modes that wait while others visit, oldest first
        self.mode: Mode = (
            self.numbered_game(flags.game, self.settings[START_LEVEL])
            if flags.game
            else Solo(self, self.solo.resumed)
        )
        self._menus_built_for = self._menu_state()
        self._mending = Slices(self.root)
        self._steered_at = -_STRAY_SECONDS
        self._clock_ms = 0
        self._paused_by_menu = False
        self._frames = Timer(self.root, self._frame)
        self.waiting_dialogs = WaitingDialogs(
            self.root, lambda: self.mode.allows_dialogs and not self.dialog
        )
        self.wallpaper = Wallpaper(look, store, self.dress, self.tell)
        self.rebuild()

    # What the shell asks of a game.

    def title(self) -> str:
        return self.language("Lines")

    @property
    def content(self) -> tk.Widget:
        return self.screen

    def rebuild(self) -> None:
        """The mode is drawn on the new screen when that takes the focus."""
        self._name_player()
        self.screen = Screen(self.look, self.language, self.jukebox, self.keys)
        self.screen.on_click = lambda what: self.act(lambda: self.mode.click(what))
        self.screen.dress(self.wallpaper.picture, Appearance.chosen_in(self.settings))

    def open(self) -> None:
        super().open()
        self._mend_recording()

    def show_menus(self) -> None:
        """The pause keys go to the mode and not to the menu, which only shows them."""
        super().show_menus()
        for key in self.keys[Pausing.TOGGLE]:
            self.menu_bar.shortcuts.pop(key, None)

    def press(self, key: Key, fresh: bool) -> bool:
        # A steering key works with Ctrl or Shift down, unless the two together mean something else.
        is_bound = any(key.name in names for names in self.keys.values())
        action = self._action(key.name if is_bound else key.bare)
        if isinstance(action, Action):
            self._steered_at = time.perf_counter()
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

    def redraw(self) -> None:
        self._show()

    def records_changed(self) -> None:
        self.solo.catch_up()
        self._name_player()
        self.act(lambda: self.mode.records_changed())
        self._update_menus()

    def new_dialog(self, closed: Callable[[], None]) -> "Dialog":
        from .screen.overlay import ScreenDialog

        self.waiting_dialogs.hurry()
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
        focus_for_play(self.screen)
        self._show()

    def change_players(self, change: Callable[[], object]) -> None:
        played = (*self._set_aside, self.mode)[0]
        self._close_modes()
        change()
        self.solo.change_player(self.players.current)
        self._name_player()
        self._show_own_game()
        played.reopen()

    def progress_of(self, player: Player) -> str:
        from .saved import describe_progress

        return describe_progress(player, self.language)

    def save_game(self) -> None:
        self.solo.save()

    # What a mode asks of its host.

    @abstractmethod
    def ask_new_game(self) -> None: ...

    @abstractmethod
    def announce_winner(self, after_ms: int = 0) -> None: ...

    def switch(self, mode: Mode) -> None:
        self._close_modes()
        self._set_mode(mode)

    def visit(self, mode: Mode) -> None:
        self.mode.pause()
        self._set_aside.append(self.mode)
        while any(type(waiting) is type(mode) for waiting in self._set_aside):
            self._set_aside.pop().close()
        self._set_mode(mode)

    def leave(self) -> None:
        if not self._set_aside:
            self.go_back()
            return
        self.mode.close()
        self._set_mode(self._set_aside.pop())
        self.act(self.mode.come_back)

    def before_leaving(self, go_on: Callable[[], object]) -> None:
        for mode in (*self._set_aside, self.mode):
            go_on = partial(mode.before_leaving, go_on)
        go_on()

    def act(self, action: Callable[[], object]) -> None:
        """Advance the mode to the present time, call `action`, and draw the result."""
        now = round(1000 * time.perf_counter())
        if self.mode.running:
            self.mode.advance(min(now - self._clock_ms, _LONGEST_FRAME_MS))
        self._clock_ms = now
        action()
        self._show()

    # What the menus ask of the window.

    @property
    def is_paused(self) -> bool:
        """Whether the mode was paused already before a menu opened."""
        return self.mode.supports(Pausing.TOGGLE) and not (
            self.mode.running or self._paused_by_menu
        )

    def choose_pause(self) -> None:
        """Opening the menu has paused a running game already, so that game only stays paused."""
        if self._paused_by_menu:
            self._paused_by_menu = False
        else:
            self.act(lambda: self.mode.press(Pausing.TOGGLE))

    def numbered_game(self, number: int, level: int) -> Mode:
        from .solo.practice_mode import numbered_practice

        return numbered_practice(self, number, level)

    def go_back(self) -> None:
        self._close_modes()
        self._show_own_game()

    def resume_other_game(self) -> None:
        self.solo.resume_other()
        self.go_back()

    def is_stray(self, key: Key) -> bool:
        """Whether this key carries on the steering of a pair, though a dialog has opened since."""
        now = time.perf_counter()
        stray = now < self._steered_at + _STRAY_SECONDS and bool(self.keys.action(key.bare, Action))
        self._steered_at = now if stray else -_STRAY_SECONDS
        return stray

    def dress(self, picture: tk.PhotoImage | None, appearance: Appearance | None = None) -> None:
        """Show this background, with the saved appearance or with one that is being previewed."""
        self.screen.dress(picture, appearance or Appearance.chosen_in(self.settings))
        self._show()

    def _close_modes(self) -> None:
        self.save_game()
        for mode in (*self._set_aside, self.mode):
            mode.close()
        self._set_aside = []

    def _show_own_game(self) -> None:
        self.solo.apply_settings()
        mode = Solo(self, self.solo.in_progress)
        mode.pause()
        self._set_mode(mode)
        self._mend_recording()

    def _set_mode(self, mode: Mode) -> None:
        self.mode = mode
        self._update_menus()
        self._show()

    def _menu_state(self) -> object:
        """All that decides which items the Game menu has."""
        return self.mode.is_own_game, bool(self.solo.other_games())

    def _update_menus(self) -> None:
        if (state := self._menu_state()) != self._menus_built_for:
            self._menus_built_for = state
            self.show_menus()

    def _name_player(self) -> None:
        """Someone who played one game before giving their name is still only one person."""
        current = self.players.current
        others = (player for player in self.players.listed() if player != current)
        shared = any(player.name or SOLO_GAMES.waiting(player) for player in others)
        self.shown_player = self.language(current.shown_name) if shared else ""

    def _mend_recording(self) -> None:
        if mending := self.solo.recording.mending:
            self._mending.start(mending)

    def _action(self, key: str) -> Enum | None:
        """What this key stands for in the present mode."""
        actions = (self.keys.action(key, kind) for kind in self.mode.action_kinds)
        return next(filter(None, actions), None)

    def _frame(self) -> None:
        self.act(lambda: None)

    def _show(self) -> None:
        """Draw the mode, and keep the frames coming only while it runs."""
        if not self.mode.running:
            self._frames.stop()
        elif not self._frames.waiting:
            self._paused_by_menu = False
            self._clock_ms = round(1000 * time.perf_counter())
            self._frames.start(FRAME_MS)
        self.screen.animated = self.settings[ANIMATIONS]
        self.size.want_menu_bar(not self.mode.running)
        self.mode.draw(self.screen)
