"""Fox Hunt's window: hosts one mode at a time, and gives it the screen, the menus and the keys.

A mode other than the classic hunt is imported when it is chosen, so that a launch loads none.
"""

import tkinter as tk
from collections.abc import Callable
from enum import Enum
from functools import cached_property, partial
from typing import TYPE_CHECKING

from ..flags import Flags
from ..locale.message import Message
from ..settings import ANIMATIONS, PLAYER
from ..storage.store import Store
from ..ui.keyboard.events import Key
from ..ui.keyboard.table import WindowAction
from ..ui.menus import Item, Menu
from ..ui.shell import Shell
from ..ui.theme.look import Look
from ..ui.theme.ttk_theme import use_theme
from ..ui.timer import Slices, Timer
from .board.widget import Board
from .board_keys import BoardAction
from .daily.results_saved import reminder
from .grid import Cell
from .hunt.classic_mode import ClassicMode
from .hunt.classic_saved import Session
from .keys import Command, key_table
from .mode import Mode
from .settings import ASK_BEFORE_REVEAL, FOXES, MUSIC, SHOW_SIGHT
from .window_view import Screen

if TYPE_CHECKING:
    from ..ui.dialogs.base import Dialog


class App(Shell):
    """The window of Fox Hunt, and the `Host` of its modes."""

    name = "foxhunt"
    music_setting = MUSIC

    def title(self) -> str:
        return self.language("Fox Hunt")

    def __init__(self, look: Look, store: Store, flags: Flags) -> None:
        super().__init__(look, store, flags, key_table())
        self.session = Session(self.store)
        if flags.game:
            self.session.choose(flags.game, self.settings[FOXES])
        self.classic = ClassicMode(self, self.session)
        self.mode: Mode = self.classic
        # Until the next action, a remark replaces the status text and a reminder follows it.
        self._remark: Message | None = None
        self._reminder = reminder(store.records, self.settings[PLAYER])
        self._build()

    @property
    def content(self) -> tk.Widget:
        return self.screen

    def rebuild(self) -> None:
        cursor = self.board.cursor
        self._build()
        self.board.move_cursor(cursor)

    def _build(self) -> None:
        use_theme(self.look)
        self.screen = Screen(self.look, self.language, self, self.classic.make_panel)
        self.show()

    def menus(self) -> list[Menu]:
        _, keys, command = self.language, self.keys, self._command_item
        marks = [
            command(_("&Undo"), Command.UNDO),
            command(_("&Redo"), Command.REDO),
            None,
            command(_("&Cross out what the number sees"), Command.CROSS_OUT),
            # A menu's key is taken everywhere, and the panel's fields have a use for Esc.
            command(_("Clear the &selection"), Command.DESELECT)._replace(keys=()),
        ]
        puzzles = [
            Item(_("&Easy"), partial(self._open_puzzle, "easy")),
            Item(_("Me&dium"), partial(self._open_puzzle, "medium")),
            Item(_("H&ard"), partial(self._open_puzzle, "hard")),
            None,
            Item(_("By &number…"), self._ask_puzzle_number),
        ]
        game = [
            command(_("&Again!"), WindowAction.NEW_GAME),
            command(_("Re&veal the board"), Command.REVEAL),
            None,
            command(_("&Hint"), Command.HINT),
            Menu(_("Mar&ks"), marks),
            command(_("Revie&w"), Command.REVIEW),
            command(_("&Copy result"), Command.COPY_RESULT),
            None,
            Item(_("&Numbered game…"), self._ask_number, keys[WindowAction.NUMBERED_GAME]),
            Item(_("&Today…"), self._show_today),
            Menu(_("&Puzzle"), puzzles),
            Item(_("&Duel"), lambda: self.enter(self.duel)),
            command(_("&Back to my game"), Command.BACK),
            None,
            Item(_("&Records…"), self._browse_records, keys[WindowAction.RECORDS]),
            Item(_("&Statistics…"), self._show_statistics),
            Item(_("I&mport records…"), self.import_records),
            None,
            Item(_("E&xit"), self.close, keys[WindowAction.EXIT]),
        ]
        radar = command(_("&Radar"), Command.RADAR)
        view = [
            radar._replace(checked=lambda: self.mode.is_on(Command.RADAR)),
            self.setting_item(_("&Tint what a cell sees"), SHOW_SIGHT),
            self.setting_item(_("&Ask before revealing"), ASK_BEFORE_REVEAL),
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
        name, on_board = key.name, key.widget == str(self.board)
        if fresh:
            self.board.skip()
        if on_board or name == "Escape":
            if fresh and (name == "Escape" or self.keys.action(name, BoardAction)):
                self.mode.skip()
            commands = self.mode.commands().items()
            if run := next((run for a, run in commands if name in self.keys.get(a, ())), None):
                run()
            elif on_board:
                self.board.press(name, fresh)
        return self.screen.panel.shortcuts.press(name)

    def music_changed(self) -> None:
        player = self.jukebox.player
        tune = {"n": player.number, "count": player.count, "tune": self.jukebox.tune()}
        if player.playing:
            self.say(player.trouble or Message("Playing tune {n} of {count}: {tune}", **tune))
        else:
            self.say(player.trouble or Message("Stopped at tune {n} of {count}: {tune}", **tune))

    def redraw(self) -> None:
        self.show()

    def records_changed(self) -> None:
        self.show()

    def new_dialog(self, closed: Callable[[], None]) -> "Dialog":
        from ..ui.dialogs.base import WindowDialog

        return WindowDialog(self.look, self.language, closed)

    def take_focus(self) -> None:
        self.board.focus_set()

    def save_game(self) -> None:
        self.mode.save()

    @property
    def board(self) -> Board:
        return self.screen.board

    # What the modes use.

    def enter(self, mode: Mode) -> None:
        self.board.skip()
        self.mode.leave()
        self.mode = mode
        mode.enter()
        self.take_focus()
        self.say(None)

    def back_to_hunt(self) -> None:
        self.enter(self.classic)

    def deal(self) -> None:
        self.classic.again()

    def show(self) -> None:
        display = self.mode.display()
        if self._remark:
            display = display._replace(status=self.language(self._remark))
        elif self._reminder:
            display = display._replace(status=f"{display.status}\n{self.language(self._reminder)}")
        self.screen.use_panel(self.mode.panel_owner.make_panel)
        self.board.animated = self.settings[ANIMATIONS]
        self.screen.show(display)

    def say(self, remark: Message | None) -> None:
        self._remark, self._reminder = remark, None
        self.show()

    def copy(self, result: str) -> None:
        self.root.clipboard_clear()
        self.root.clipboard_append(result)
        self.say(Message("The result is copied. Paste it into a message."))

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

    def _command_item(self, label: str, action: Enum) -> Item:
        """An item that is carried out by whichever mode is on the screen."""
        return Item(
            label,
            lambda: self.mode.commands()[action](),
            self.keys.get(action, ()),
            enabled=lambda: action in self.mode.commands(),
        )

    @cached_property
    def duel(self) -> Mode:
        """It is kept, so that a match goes on after a visit to another mode."""
        from .duel.mode import DuelMode

        return DuelMode(self)

    def _open_puzzle(self, grade: str) -> None:
        from .puzzle.own_mode import open_grade

        open_grade(self, grade)

    def _ask_puzzle_number(self) -> None:
        from .daily.challenge_mode import ask_puzzle

        ask_puzzle(self)

    def _show_today(self) -> None:
        from .daily.mode import show_calendar

        show_calendar(self)

    def _ask_number(self) -> None:
        from .daily.challenge_mode import ask_game

        hunt = self.session.hunt
        known = hunt.number if hunt.chosen or hunt.game.over else None
        ask_game(self, known, hunt.foxes, self.classic.choose)

    def _browse_records(self) -> None:
        from .daily.challenge_mode import replay_record
        from .hunt.records_dialog import browse_records

        self.store.records.refresh()
        replay = partial(replay_record, self)
        browse_records(self.open_dialog, self.session, self.session.foxes, replay)

    def _show_statistics(self) -> None:
        from .hunt.statistics_dialog import show_statistics

        show_statistics(self.open_dialog(), self.session)

    def _show_help(self) -> None:
        from .help.dialog import show_manual

        show_manual(self.open_dialog(), self.mode.help_page)
