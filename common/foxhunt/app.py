"""Fox Hunt's window: hosts one mode at a time, and gives it the screen, the menus and the keys.

A mode other than the classic hunt is imported when it is chosen, so that a launch loads none.
"""

import tkinter as tk
from collections.abc import Callable
from enum import Enum
from functools import partial
from typing import TYPE_CHECKING

from ..locale.message import Message
from ..players.player import Player
from ..players.saved_games import SavedGame
from ..settings import ANIMATIONS
from ..startup.flags import Flags
from ..storage.store import Store
from ..ui.keyboard.events import Event, Key, bind_key, forget_accent
from ..ui.keyboard.table import WindowAction
from ..ui.menus import Item, Menu
from ..ui.shell import Shell
from ..ui.theme.look import Look
from ..ui.theme.ttk_theme import use_theme
from ..ui.timer import Slices, Timer
from .board.widget import Board
from .board_keys import BoardAction
from .daily.reminder_saved import reminder
from .grid import Cell
from .hunt.classic_mode import ClassicSession
from .hunt.mode import HuntMode
from .hunt.view import HuntPanel
from .keys import Command, Tab, key_table
from .mode import Commands, Mode, Session
from .parts_saved import (
    DAILY_GAMES,
    DUELS,
    GAME_KINDS,
    LAST_GAME,
    PUZZLES,
    LastGame,
)
from .settings import ASK_BEFORE_REVEAL, FOXES, MUSIC, SHOW_SIGHT, SHOW_TABS
from .window_view import Screen

if TYPE_CHECKING:
    from ..ui.dialogs.base import Dialog

_MOST_RECENT_MODES = 12


class App(Shell):
    """The window of Fox Hunt, and the `Host` of its modes."""

    name = "foxhunt"
    music_setting = MUSIC

    def title(self) -> str:
        return self.language("Fox Hunt")

    def __init__(self, look: Look, store: Store, flags: Flags) -> None:
        super().__init__(look, store, flags, key_table())
        self.session = ClassicSession(self)
        self.classic = HuntMode(self.session)
        self.mode: Mode = self.classic
        self._recent: list[Mode] = []  # Kept so that Undo survives a visit to another game.
        # Until the next action, a remark replaces the status text and a reminder follows it.
        self._remark: Message | None = None
        self._reminding = False
        self._build()
        if flags.game:
            self.session.choose(flags.game, self.settings[FOXES])
        elif store.claimed:  # A second window leaves the first one's game alone.
            self._resume_last_game()
        self._reminding = self.mode is self.classic
        self.show()
        bind_key(self.root, "all", "<KeyRelease>", self._key_released)
        for event in ("<Map>", "<Unmap>"):
            self.root.bind(event, self._visibility_changed, add=True)

    @property
    def content(self) -> tk.Widget:
        return self.screen

    def rebuild(self) -> None:
        cursor = self.cursor
        self._build()
        self.show()
        self.board.move_cursor(cursor)

    def _build(self) -> None:
        use_theme(self.look)
        tabs = self.settings[SHOW_TABS]
        self.screen = Screen(self.look, self.language, self, self.classic.make_panel, tabs)

    def menus(self) -> list[Menu]:
        _, keys, command = self.language, self.keys, self._command_item
        tabs = _("Classic &hunt"), _("&Today…"), _("&Puzzles"), _("&Duel")
        places = [
            *(
                Item(label, partial(self.open_tab, tab), keys[tab])
                for tab, label in zip(Tab, tabs, strict=True)
            ),
            None,
            Item(_("&Numbered game…"), self._ask_number, keys[WindowAction.NUMBERED_GAME]),
            command(_("&Back to my game"), Command.BACK),
        ]
        tools = [
            command(_("&Hint"), Command.HINT),
            command(_("Revie&w"), Command.REVIEW),
            command(_("Copy resu&lt"), Command.COPY_RESULT),
            None,
            command(_("&Undo"), Command.UNDO),
            command(_("&Redo"), Command.REDO),
            None,
            command(_("&Cross out what the number sees"), Command.CROSS_OUT),
            # A menu's key is taken everywhere, and the panel's fields have a use for Esc.
            command(_("Clear the &selection"), Command.DESELECT)._replace(keys=()),
        ]
        game = [
            command(_("Ne&w game"), WindowAction.NEW_GAME),
            command(_("Re&veal the board"), Command.REVEAL),
            None,
            Menu(_("&Go to"), places),
            Menu(_("&Tools"), tools),
            None,
            Item(_("Pla&yers…"), self.show_players),
            Item(_("&Records…"), self._browse_records, keys[WindowAction.RECORDS]),
            Item(_("&Statistics…"), self._show_statistics),
            None,
            Item(_("E&xit"), self.ask_to_close, keys[WindowAction.EXIT]),
        ]
        radar = command(_("&Radar"), Command.RADAR)
        view = [
            radar._replace(checked=lambda: self.mode.is_on(Command.RADAR)),
            self.setting_item(_("&Tint what a cell sees"), SHOW_SIGHT),
            self.setting_item(_("&Ask before revealing"), ASK_BEFORE_REVEAL),
            self.setting_item(_("Ta&bs"), SHOW_TABS),
            None,
            *self.view_menus(),
        ]
        music = [*self.jukebox.controls(_, keys), None, Item(_("Play&list…"), self.edit_playlist)]
        music += [None, self.jukebox.effects.menu_item(_, keys, self.tell)]
        manual = [
            Item(_("&Rules…"), self._show_help, keys[WindowAction.HELP]),
            Item(_("&About…"), self.show_about),
        ]
        return [
            Menu(_("&Game"), game),
            Menu(_("&View"), view),
            Menu(_("&Music"), music),
            Menu(_("&Help"), manual),
        ]

    def press(self, key: Key, fresh: bool) -> bool:
        """Off the board, the keys belong to the panel's controls, except for Esc."""
        # Until the board is on the screen, the window itself has the focus.
        name = key.name
        on_board = key.widget.startswith(str(self.board)) or key.widget == str(self.root)
        if fresh:
            self.board.skip()
        if on_board or name == "Escape":
            if fresh and (name == "Escape" or self.keys.action(name, BoardAction)):
                self.mode.skip()
            commands = self._commands().items()
            if run := next((run for a, run in commands if name in self.keys.get(a, ())), None):
                run()
            elif on_board:
                self.screen.board_keys(name, fresh)
        return self.screen.panel.shortcuts.press(name)

    def music_changed(self) -> None:
        player = self.jukebox.player
        tune = {"n": player.number, "count": player.count, "tune": self.jukebox.tune()}
        if player.playing:
            self.say(player.trouble or Message("Playing tune {n} of {count}: {tune}", **tune))
        else:
            self.say(player.trouble or Message("Stopped at tune {n} of {count}: {tune}", **tune))

    def redraw(self) -> None:
        if bool(self.screen.tabs) == self.settings[SHOW_TABS]:
            self.show()
        else:
            self.rescale(self.look.scale)
            self.size.show_content()
            self.size.settle_soon()

    def records_changed(self) -> None:
        session = self._session_on_view
        if session.saved.is_stale:
            session.reload()
            self.say(
                Message(
                    "This game has been continued in another window or another copy of the folder."
                )
            )
        else:
            if session is not self.session:
                self._note_last_game()
            self.show()

    def change_players(self, change: Callable[[], object]) -> None:
        session, previous = self._session_on_view, self.players.current
        self.mode.leave()
        change()
        if self.players.current != previous and self.session.hunt.game.over:
            # An unfinished classic hunt is shared, but a finished one is the last player's result.
            (self.session.go_back if self.session.set_aside else self.session.new_game)()
        session.reopen()

    def progress_of(self, player: Player) -> str:
        from .saved import describe_progress

        return describe_progress(player, self.language)

    def new_dialog(self, closed: Callable[[], None]) -> "Dialog":
        from ..ui.dialogs.base import WindowDialog

        return WindowDialog(self.look, self.language, closed)

    def take_focus(self) -> None:
        if not self.dialog:
            self.board.focus_set()

    def ask_to_close(self) -> None:
        if not self.session.has_unsaved_hunt:
            self.close()
            return
        question = self.language("The hunt that you started is not saved. Exit anyway?")
        self.confirm(question, self.close)

    def save_game(self) -> None:
        self.mode.save()
        self._note_last_game()

    @property
    def board(self) -> Board:
        return self.screen.board

    # Going from one game to another.

    def enter(self, mode: Mode) -> None:
        self.board.skip()
        self.mode.leave()
        self.mode = self._reused(mode)
        self.mode.enter()
        self._note_last_game()
        self.take_focus()
        self.say(None)

    def open_tab(self, tab: Tab) -> None:
        if tab is Tab.HUNT:
            self.back_to_hunt()
        else:
            self.offer_name(partial(self._open_saved_part, tab))

    def back_to_hunt(self) -> None:
        self.enter(self.classic)
        self.records_changed()

    def deal(self) -> None:
        self.session.new_game()

    def open_puzzle(self, number: int, variant: int) -> None:
        from .puzzle.graded_mode import open_puzzle

        open_puzzle(self, number, variant)

    def open_duel(self, number: int | None) -> None:
        from .duel.mode import DuelMode
        from .duel.session_mode import DuelSession

        self.enter(DuelMode(DuelSession(self, number)))

    def resume(self, saved: SavedGame) -> bool:
        kind, number, variant = saved.kind, saved.number, saved.variant
        if not SavedGame(self.players.current, kind, number, variant).data:
            return False
        if kind is PUZZLES:
            self.open_puzzle(number, variant)
        elif kind is DUELS:
            self.open_duel(number)
        else:
            from .daily.mode import resume

            return resume(self, saved)
        return True

    def unless_it_spoils(self, number: int, foxes: int, action: Callable[[], object]) -> None:
        from .daily.challenge_mode import unless_it_spoils

        unless_it_spoils(self, number, foxes, action)

    @property
    def _session_on_view(self) -> Session:
        return self.mode.panel_owner.session

    def _open_saved_part(self, tab: Tab) -> None:
        """A tab leads to its latest unfinished game. A second click on Today opens the calendar."""
        player, is_open = self.players.current, self._session_on_view.tab is tab
        if tab is Tab.TODAY:
            from .daily.mode import open_today

            open_today(self, is_open)
        elif is_open:
            self.take_focus()
        elif tab is Tab.PUZZLES:
            from .puzzle.graded_mode import open_latest

            open_latest(self)
        else:
            latest = DUELS.latest(player)
            self.open_duel(latest.number if latest else None)

    def _reused(self, mode: Mode) -> Mode:
        """The mode that the window already has for the same game, if that is up to date."""
        if mode is self.classic or mode.panel_owner is not mode:
            return mode
        saved = mode.session.saved
        for old in self._recent:
            if old.session.saved.is_same_game(saved):
                self._recent.remove(old)
                up_to_date = old.session.saved.data and not old.session.saved.is_stale
                if up_to_date and saved.data and type(old.session) is type(mode.session):
                    mode = old
                break
        self._recent = [mode, *self._recent][:_MOST_RECENT_MODES]
        return mode

    def _note_last_game(self) -> None:
        """It is noted only for a player in the list, since merely looking must not add one."""
        player, saved = self.players.current, self._session_on_view.saved
        kind = GAME_KINDS.index(saved.kind)
        last = LastGame(kind, saved.number, saved.variant) if kind else LastGame()
        if self.store.claimed and last != LAST_GAME.get(player) and player.is_listed:
            LAST_GAME.change(player, 0, lambda _old: last)

    def _resume_last_game(self) -> None:
        player = self.players.current
        kind, number, variant = LAST_GAME.get(player)
        if 0 < kind < len(GAME_KINDS):
            self.resume(SavedGame(player, GAME_KINDS[kind], number, variant))

    def _tabs_with_games(self) -> set[Tab]:
        """The tabs on which a game is unfinished."""
        player = self.players.current
        kinds = {Tab.TODAY: DAILY_GAMES, Tab.PUZZLES: PUZZLES, Tab.DUEL: DUELS}
        tabs = {tab for tab, kind in kinds.items() if kind.latest(player)}
        return tabs | {Tab.HUNT} if self.session.own.unfinished else tabs

    def _key_released(self, key: Key) -> None:
        """On X11 a dead key such as ´ would swallow the next key. Only the fields need it."""
        if key.keysym.startswith("dead_") and key.widget.startswith(str(self.board)):
            forget_accent(self.board)

    def _visibility_changed(self, event: Event) -> None:
        if event.widget is self.root:
            self.mode.visibility_changed(event.type == tk.EventType.Map)

    # What the modes use.

    @property
    def cursor(self) -> Cell:
        return self.board.cursor

    @property
    def is_springing(self) -> bool:
        return bool(self.board.springing)

    def spring(self, cell: Cell, run: int = 1) -> None:
        if self.board.faces[cell].caught:
            self.board.spring(cell, run)

    def focus_name_field(self) -> None:
        if isinstance(panel := self.screen.panel, HuntPanel):
            panel.name.focus_set()

    def show(self) -> None:
        display, screen = self.mode.display(), self.screen
        if self._remark:
            display = display._replace(status=self.language(self._remark))
        elif self._reminding and (waiting := reminder(self.players.current)):
            display = display._replace(status=f"{display.status}\n{self.language(waiting)}")
        screen.use_panel(self.mode.panel_owner.make_panel)
        self.board.animated = self.settings[ANIMATIONS]
        screen.show(display)
        if screen.tabs:
            current = self._session_on_view.tab
            screen.tabs.show(current, self._tabs_with_games() - {current})

    def say(self, remark: Message | None) -> None:
        self._remark, self._reminding = remark, False
        self.show()

    def copy(self, result: str) -> None:
        self.root.clipboard_clear()
        self.root.clipboard_append(result)
        self.say(Message("The result has been copied. Paste it into a message."))

    def key_name(self, action: Enum) -> str:
        return self.keys.label(self.language, action)

    def new_timer(self, action: Callable[[], object]) -> Timer:
        return Timer(self.root, action)

    def new_slices(self) -> Slices:
        return Slices(self.root)

    # What the board reports.

    def play(self, cell: Cell) -> None:
        self.mode.play(cell)

    def mark(self, cell: Cell) -> None:
        self.mode.mark(cell)

    def sweep(self, cell: Cell, first: bool) -> None:
        self.mode.sweep(cell, first)

    def cross_sight(self, cell: Cell) -> None:
        self.mode.cross_sight(cell)

    def sight(self, cell: Cell) -> frozenset[Cell]:
        return self.mode.sight(cell) if self.settings[SHOW_SIGHT] else frozenset()

    # The menus' own items.

    def _commands(self) -> Commands:
        """The mode's commands, with those that depend on the window."""
        commands = self.mode.commands()
        commands[Command.PASTE_CHALLENGE] = partial(self._ask_number, paste=True)
        if self.mode.panel_owner is self.classic:
            del commands[Command.BACK]
            if self.session.set_aside:
                commands[Command.BACK] = partial(self._leave_numbered_hunt, self.session.go_back)
        return commands

    def _leave_numbered_hunt(self, leave: Callable[[], object]) -> None:
        hunt = self.session.hunt
        if not (hunt.chosen and self.session.is_unsaved(hunt)):
            leave()
            return
        question = self.language("The numbered hunt that you started is not saved. Leave it?")
        self.confirm(question, leave)

    def _command_item(self, label: str, action: Enum) -> Item:
        """An item that is carried out by whichever mode is on the screen."""
        return Item(
            label,
            lambda: self._commands()[action](),
            self.keys.get(action, ()),
            enabled=lambda: action in self._commands(),
        )

    def _ask_number(self, paste: bool = False) -> None:
        from .daily.challenge_mode import ask_game

        def choose(number: int, foxes: int) -> None:
            self._leave_numbered_hunt(partial(self.session.choose, number, foxes))

        hunt = self.session.hunt
        known = hunt.number if hunt.chosen or hunt.game.over else None
        ask_game(self, self.mode, known, hunt.foxes, choose, paste)

    def _browse_records(self) -> None:
        from .daily.challenge_mode import replay_record
        from .hunt.records_dialog import browse_records

        records, session, replay = self.store.records, self.session, partial(replay_record, self)
        records.refresh()
        browse_records(
            self.open_dialog, records, session.record, session.foxes, replay, self.import_records
        )

    def _show_statistics(self) -> None:
        from .hunt.statistics_dialog import show_statistics

        show_statistics(self.open_dialog(), self.store.records, self.session.foxes)

    def _show_help(self) -> None:
        from .help.dialog import show_manual

        show_manual(self.open_dialog(), self.mode.help_page)
