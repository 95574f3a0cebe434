"""Fox Hunt's window: wires the session to the board, the panel, the menus and the dialogs."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk
from typing import TYPE_CHECKING

from ..dice import GAME_NUMBERS
from ..flags import Flags
from ..locale.message import Message
from ..storage.store import Store
from ..ui.keyboard.events import Key
from ..ui.keyboard.mnemonics import Shortcuts
from ..ui.keyboard.table import WindowAction
from ..ui.menus import Item, Menu
from ..ui.shell import Shell
from ..ui.theme.look import Look
from ..ui.theme.ttk_theme import use_theme
from ..ui.timer import Slices, Timer
from .grid import Cell, cell_name
from .keys import Command, key_table
from .modes.assistant import Assistant
from .rules import FOX_COUNTS, Options
from .settings import ASK_BEFORE_REVEAL, FOXES, MUSIC, SHOW_SIGHT
from .state.session import Session
from .view.board import Board
from .view.cell_looks import faces
from .view.panel import Orders, Panel
from .view.status_bars import Counters, Status, Strip
from .view.texts import game_note, headline, status

if TYPE_CHECKING:
    from ..ui.dialogs.base import Dialog
    from .modes.review import Replay

_FOX_SHOWS_MS = 600
_MOVES_WORTH_ASKING = 5
_REVIEW_KEYS = {"Left": -1, "Right": 1, "space": 1, "Home": -9999, "End": 9999}


class App(Shell):
    name = "foxhunt"
    music_setting = MUSIC

    def title(self) -> str:
        return self.language("Fox Hunt")

    def __init__(self, look: Look, store: Store, flags: Flags) -> None:
        super().__init__(look, store, flags, key_table())
        self.session = Session(self.store)
        if flags.game:
            self.session.choose(flags.game, self.settings[FOXES])
        self._slices = Slices(self.root)
        self.assistant = Assistant(self._slices.start, self._show)
        self.replay: Replay | None = None
        self._remark: Message | None = None  # shown in the status line until the next action
        self._just_caught: list[Cell] = []
        self._fox_timer = Timer(self.root, self._hide_fox)
        self.rebuild()

    @property
    def content(self) -> tk.Widget:
        return self._content

    def rebuild(self) -> None:
        _, look, px = self.language, self.look, self.look.px
        use_theme(look)
        self._content = content = ttk.Frame(self.root, name="game")
        self._shortcuts = Shortcuts()
        orders = Orders(
            self._set_name, self._set_up, self.deal, self.reveal, self._say, self.take_focus
        )
        self.counters = Counters(content, look, _)
        self.board = Board(content, look, self._probe, self._mark, self._sight)
        self.strip = Strip(content, look)
        self.panel = Panel(content, look, _, self.session, orders, self._shortcuts)
        self.status = Status(content, look, _("Game {number}", number=GAME_NUMBERS[-1]))
        self.counters.grid(row=0, column=0, sticky="ew", padx=(px(20), 0), pady=(px(4), 0))
        self.board.grid(row=1, column=0, padx=(px(4), 0))
        self.strip.grid(row=2, column=0, sticky="new", padx=(px(20), 0), pady=px(4))
        self.panel.grid(row=0, column=1, rowspan=3, sticky="ns", padx=px(10), pady=px(4))
        self.status.grid(row=3, column=0, columnspan=2, sticky="ew", padx=px(2), pady=px(2))
        content.rowconfigure(2, weight=1)
        self._show()

    def menus(self) -> list[Menu]:
        _, session, keys = self.language, self.session, self.keys

        def playing() -> bool:
            return not session.hunt.game.over

        game = [
            Item(_("&Again!"), self.deal, keys[WindowAction.NEW_GAME]),
            Item(_("Re&veal the board"), self.reveal, enabled=playing),
            None,
            Item(
                _("&Hint"), partial(self._assist, self._hint), keys[Command.HINT], enabled=playing
            ),
            Item(_("Revie&w"), self.review, keys[Command.REVIEW], enabled=self._can_review),
            None,
            Item(_("&Numbered game…"), self._ask_number, keys[WindowAction.NUMBERED_GAME]),
            Item(_("&Today's hunt"), partial(self._start, session.choose_today)),
            Item(_("&Back to my game"), self._go_back, enabled=lambda: session.set_aside),
            None,
            Item(_("&Records…"), self._browse_records, keys[WindowAction.RECORDS]),
            Item(_("&Statistics…"), self._show_statistics),
            Item(_("I&mport records…"), self.import_records),
            None,
            Item(_("E&xit"), self.close, keys[WindowAction.EXIT]),
        ]
        view = [
            Item(
                _("&Radar"),
                partial(self._assist, self._switch_radar),
                keys[Command.RADAR],
                lambda: self.assistant.radar,
                playing,
            ),
            Item(
                _("&Tint what a cell sees"),
                self._switch_sight,
                (),
                lambda: self.settings[SHOW_SIGHT],
            ),
            Item(
                _("&Ask before revealing"),
                self._switch_asking,
                (),
                lambda: self.settings[ASK_BEFORE_REVEAL],
            ),
            None,
            *self.view_menus(),
        ]
        music = [*self.jukebox.controls(_, keys), None, Item(_("Play&list…"), self.edit_playlist)]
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
        name, on_board = key.name, key.widget == str(self.board)
        if self.replay and name == "Escape":
            self._end_review()
        elif self.replay and on_board and name in _REVIEW_KEYS:
            self._step(_REVIEW_KEYS[name])
        elif on_board and not self.replay:
            self.board.press(name, fresh)
        return self._shortcuts.press(name)

    def music_changed(self) -> None:
        player = self.jukebox.player
        tune = {"n": player.number, "count": player.count, "tune": self.jukebox.tune()}
        if player.playing:
            self._say(player.trouble or Message("Playing tune {n} of {count}: {tune}", **tune))
        else:
            self._say(player.trouble or Message("Stopped at tune {n} of {count}: {tune}", **tune))

    def records_changed(self) -> None:
        self.panel.show_records()

    def new_dialog(self, closed: Callable[[], None]) -> "Dialog":
        from ..ui.dialogs.base import WindowDialog

        return WindowDialog(self.look, self.language, closed)

    def take_focus(self) -> None:
        self.board.focus_set()

    def deal(self) -> None:
        self._start(self.session.deal)

    def reveal(self) -> None:
        hunt = self.session.hunt
        at_stake = not hunt.practice and hunt.game.moves >= _MOVES_WORTH_ASKING
        if at_stake and self.settings[ASK_BEFORE_REVEAL]:
            from .dialogs.forms import confirm_reveal

            confirm_reveal(self.open_dialog(), self._reveal_confirmed)
        else:
            self._reveal()

    def review(self) -> None:
        from .modes.review import Replay

        self.replay = Replay(self.session.hunt.game)
        self._slices.start(self.replay.work(self._show))
        self.take_focus()
        self._say(None)

    def _start(self, begin: Callable[[], None]) -> None:
        begin()
        self.assistant.switch_off()
        self._just_caught.clear()
        self.take_focus()
        self._end_review()

    def _go_back(self) -> None:
        self._start(self.session.go_back)

    def _reveal(self) -> None:
        self.session.reveal()
        self.take_focus()
        self._say(None)

    def _reveal_confirmed(self, ask_again: bool) -> None:
        self.settings[ASK_BEFORE_REVEAL] = ask_again
        self._reveal()

    def _switch_asking(self) -> None:
        self.settings[ASK_BEFORE_REVEAL] = not self.settings[ASK_BEFORE_REVEAL]

    def _probe(self, cell: Cell) -> None:
        if self.session.hunt.ruled_out(cell):
            self._say(
                Message(
                    "You marked {cell} “no fox”, so no move was made. "
                    "Right-click it or press M to take the cross off.",
                    cell=cell_name(cell),
                )
            )
        elif move := self.session.probe(cell):
            self._just_caught.clear()
            if move.caught and self.session.hunt.game.options.erase_foxes:
                self._just_caught.append(cell)
                self._fox_timer.start(_FOX_SHOWS_MS)
            if self.session.wants_name:
                self.panel.name.focus_set()
            self._say(None)

    def _hide_fox(self) -> None:
        self._just_caught.clear()
        self._show()

    def _mark(self, cell: Cell) -> None:
        self.session.mark(cell)
        self._say(None)

    def _sight(self, cell: Cell) -> frozenset[Cell]:
        options = self.session.hunt.game.options.in_force()
        return options.sight(cell) if self.settings[SHOW_SIGHT] else frozenset()

    def _switch_sight(self) -> None:
        self.settings[SHOW_SIGHT] = not self.settings[SHOW_SIGHT]
        self._show()

    def _set_name(self, name: str) -> None:
        self.session.set_name(name)
        self._show()

    def _set_up(self, foxes: int, options: Options) -> None:
        self.session.set_up(foxes, options)
        self._say(None)

    def _assist(self, action: Callable[[], None]) -> None:
        def go_on() -> None:
            self.session.assist()
            action()
            self._say(None)

        if self.session.hunt.practice:
            go_on()
        else:
            from ..ui.dialogs.standard import ask

            question = self.language(
                "With Radar or Hint this game becomes practice: it will make no record and will "
                "not count in the statistics. Go on?"
            )
            ask(self.open_dialog(), self.title(), question, go_on)

    def _hint(self) -> None:
        self.assistant.hinting = True

    def _switch_radar(self) -> None:
        self.assistant.radar = not self.assistant.radar

    def _can_review(self) -> bool:
        game = self.session.hunt.game
        return game.over and bool(game.history)

    def _step(self, moves: int) -> None:
        if self.replay:
            self.replay.go(moves)
            self._say(None)

    def _end_review(self) -> None:
        self.replay = None
        self._slices.stop()
        self._say(None)

    def _ask_number(self) -> None:
        from ..ui.dialogs.standard import numbered_game

        def play(number: int, foxes: int) -> None:
            self._start(partial(self.session.choose, number, foxes))

        hunt = self.session.hunt
        known = hunt.number if hunt.chosen or hunt.game.over else None
        foxes = self.language("&Foxes:"), hunt.foxes, FOX_COUNTS
        numbered_game(self.open_dialog(), known, foxes, play)

    def _browse_records(self) -> None:
        from .dialogs.forms import browse_records

        self.store.records.refresh()
        browse_records(self.open_dialog, self.session, self.session.foxes)

    def _show_statistics(self) -> None:
        from .dialogs.forms import show_statistics

        show_statistics(self.open_dialog(), self.session)

    def _show_help(self) -> None:
        from .dialogs.manual import show_manual

        show_manual(self.open_dialog())

    def _say(self, remark: Message | None) -> None:
        self._remark = remark
        self._show()

    def _show(self) -> None:
        """Bring every part of the window up to date. Each part redraws only what differs."""
        self.panel.show()
        if self.replay:
            self._show_review(self.replay)
        else:
            self._show_game()

    def _show_game(self) -> None:
        _, session, assistant = self.language, self.session, self.assistant
        hunt, game = session.hunt, session.hunt.game
        assistant.follow(game)
        best, reason = assistant.hint or (None, None)
        self.board.show(faces(game, hunt.marks, assistant.percents, self._just_caught), best=best)
        self.counters.show(game)
        buttons = [(_("Review"), self.review)] if self._can_review() else []
        if session.set_aside and not (hunt.chosen or game.over or assistant.note):
            buttons = [(_("&Back to my game").replace("&", ""), self._go_back)]
        self.strip.show(headline(_, hunt, session.place, assistant.note), buttons)
        remark = self._remark or reason
        text = _(remark) if remark else status(_, hunt, session.wants_name, session.set_aside)
        self.status.show(text, game_note(_, hunt))

    def _show_review(self, replay: "Replay") -> None:
        _, step = self.language, replay.step
        self.board.show(
            faces(replay.game, {}, replay.percents), best=step and step.best, played=replay.played
        )
        self.counters.show(replay.game)
        buttons: list[tuple[str, Callable[[], object]]] = [
            ("<", partial(self._step, -1)),
            (">", partial(self._step, 1)),
            (_("Done"), self._end_review),
        ]
        self.strip.show(replay.headline(_), buttons)
        text = _(self._remark) if self._remark else replay.verdict(_)
        self.status.show(text, game_note(_, self.session.hunt))
