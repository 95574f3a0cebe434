"""A hunt on the board, of whatever kind, with its assistant."""

from collections.abc import Callable, Collection, Mapping
from enum import Enum
from functools import partial

from ...audio.effect import Effect
from ...locale.message import Message
from ...ui.keyboard.table import WindowAction
from ..assistant.mode import Assistant
from ..assistant.reasoning_mode import Change, ReasoningMode
from ..board.cell_looks import faces
from ..board.status_bars import Button, game_counts
from ..grid import Cell
from ..keys import Command
from ..mode import Commands, Host
from ..names_saved import remember_name
from ..rules import Options, catches_in_a_row
from ..settings import ASK_BEFORE_REVEAL
from ..window_view import Display, Screen, SidePanel
from . import texts_view as texts
from .keeper_saved import Keeper
from .saved import Mark
from .view import Orders, Panel
from .win_mode import Win

_MOVES_WORTH_ASKING = 5


class HuntMode(ReasoningMode):
    """The mode that plays the hunt of a `Keeper`.

    Each kind of hunt derives from it, and overrides the methods under "What a kind of hunt may
    change".
    """

    def __init__(self, host: Host, keeper: Keeper) -> None:
        super().__init__(host)
        self.keeper = keeper
        self._slices = host.new_slices()
        self.assistant = Assistant(self._slices.start, host.show, host.new_timer)
        self.win = Win(host, keeper)
        self._take_up_hunt()

    # What a kind of hunt may change.

    def again(self) -> None:
        """The player asks for a new game. By default that is a new classic hunt."""
        self.host.deal()

    def ended(self) -> None:
        """The hunt has just been won or revealed."""

    def headline(self) -> str:
        keeper = self.keeper
        return texts.headline(self.host.language, keeper.hunt, keeper.place, self.assistant.note)

    def status(self) -> str:
        return texts.status(self.host.language, self.keeper.hunt)

    def note(self) -> str:
        """The game's name, for the corner of the status line."""
        return texts.game_note(self.host.language, self.keeper.hunt)

    def buttons(self) -> list[Button]:
        _ = self.host.language
        if not self._can_review():
            return self.tool_buttons()
        result = [(_("Result"), self.win.open)] if self.keeper.hunt.game.won else []
        return [*result, (_("Review"), self.review)]

    def card_buttons(self) -> list[Button]:
        _ = self.host.language
        return [
            (_("&Again!").replace("&", ""), self.again),
            (_("Review"), self.review),
            (_("Copy result"), self._copy_result),
        ]

    def verdict(self) -> list[str]:
        """Lines for the card of a win, in place of the usual praise."""
        return []

    def result_text(self) -> str:
        """What Copy result puts on the clipboard."""
        from ..daily.result_view import hunt_result

        return hunt_result(self.host.language, self.keeper.hunt, daily=False, par=self.win.par)

    def help_question(self) -> Message:
        """What is asked before the first use of Radar or Hint in a hunt that counts."""
        return Message(
            "With Radar or Hint this game becomes practice: it will make no record and will "
            "not count in the statistics. Go on?"
        )

    def make_panel(self, screen: Screen) -> SidePanel:
        return Panel(screen, self.keeper, self.orders())

    # The mode itself.

    def display(self) -> Display:
        _, hunt, assistant = self.host.language, self.keeper.hunt, self.assistant
        assistant.follow(hunt.game)
        plain, hint = faces(hunt.game, hunt.marks, assistant.percents), assistant.hint
        shown, page = (
            self.with_selection(plain) if self.selection else assistant.with_hint(_, plain)
        )
        return Display(
            shown,
            game_counts(_, hunt.game),
            self.headline(),
            self.buttons(),
            _(hint.reason) if hint else self.status(),
            self.note(),
            best=hint.cell if hint else None,
            card=self.win.card(self.card_buttons(), self.verdict()) if self.win.is_open else None,
            page=page,
        )

    def commands(self) -> Commands:
        commands = super().commands() | {WindowAction.NEW_GAME: self.again}
        if not self.keeper.hunt.game.over:
            commands[Command.REVEAL] = self.reveal
            commands[Command.HINT] = partial(self._assist, self._hint)
            commands[Command.RADAR] = partial(self._assist, self._switch_radar)
        if self._can_review():
            commands[Command.REVIEW] = self.review
        if self.keeper.hunt.game.won:
            commands[Command.COPY_RESULT] = self._copy_result
        return commands

    def orders(self) -> Orders:
        host = self.host
        return Orders(
            self._set_name, self._set_up, self.again, self.reveal, host.say, host.take_focus
        )

    def is_on(self, command: Enum) -> bool:
        return command is Command.RADAR and self.assistant.radar

    def play(self, cell: Cell) -> None:
        hunt = self.keeper.hunt
        if self.win.is_open:  # A double click on the last fox does not keep the card from coming.
            self.skip()
        elif hunt.ruled_out(cell):
            self.refuse_crossed(cell)
        elif hunt.game.can_probe(cell):
            self.remember(self._move_change(cell, self.mark_at(cell)))
            self._move(cell)

    @property
    def numbers(self) -> Collection[Cell]:
        return self.keeper.hunt.game.numbers

    @property
    def finished(self) -> bool:
        return self.keeper.hunt.game.over

    def mark_at(self, cell: Cell) -> Mark:
        return self.keeper.hunt.marks.get(cell, Mark.NONE)

    def put_marks(self, marks: Mapping[Cell, Mark]) -> None:
        self.keeper.put_marks(marks)

    def known_empty(self) -> Collection[Cell]:
        return self.keeper.hunt.game.shaded

    def sight(self, cell: Cell) -> frozenset[Cell]:
        return self.keeper.hunt.game.options.in_force().sight(cell)

    def skip(self) -> None:
        if self.finished:
            self.win.close()
            self.host.show()

    def save(self) -> None:
        if self.assistant.count:
            self.assistant.count.drop()

    def leave(self) -> None:
        self.win.close()
        self._slices.stop()
        self.assistant.forget()

    def start(self, begin: Callable[[], object]) -> None:
        """Put on the screen the hunt that `begin` gives to the keeper."""
        begin()
        self._take_up_hunt()
        self.assistant.switch_off()
        self.host.enter(self)

    def reveal(self) -> None:
        at_stake = self.keeper.counts and self.keeper.hunt.game.moves >= _MOVES_WORTH_ASKING
        if at_stake and self.host.store.settings[ASK_BEFORE_REVEAL]:
            from .reveal_dialog import confirm_reveal

            confirm_reveal(self.host.open_dialog(), self._reveal_confirmed)
        else:
            self._reveal()

    def review(self) -> None:
        from ..assistant.review_mode import ReviewMode

        self.host.enter(ReviewMode(self.host, self, self.keeper.hunt.game, self.win.par))

    def _take_up_hunt(self) -> None:
        """A hunt may come with moves already made, and those can be undone too."""
        self.win.close()
        self.win.par = None
        self.clear_tools()
        for move in self.keeper.hunt.game.history:
            self.remember(self._move_change(move.cell, Mark.NONE))

    def _move_change(self, cell: Cell, mark: Mark) -> Change:
        def undo() -> None:
            self.keeper.take_back()
            self.put_marks({cell: mark})
            if cell not in self.numbers:
                self.selection.pop(cell, None)

        return Change(undo, partial(self._move, cell), lambda: not self.keeper.counts)

    def _move(self, cell: Cell) -> None:
        host, keeper = self.host, self.keeper
        if not (move := keeper.probe(cell)):
            return
        game, sound = keeper.hunt.game, host.jukebox.effects.play
        run = catches_in_a_row(game)
        if game.moves == 1:
            remember_name(keeper.records, keeper.name)
        if move.caught:
            sound(Effect.CATCH, run)
        else:
            sound(Effect.BEARING, move.bearing)
        if game.won:
            sound(Effect.RECORD if keeper.place else Effect.WIN)
            self.win.begin()
            self.ended()
        host.say(None)
        if move.caught and host.screen.board.faces[cell].caught:
            host.screen.board.spring(cell, run)

    def _copy_result(self) -> None:
        self.host.copy(self.result_text())

    def _can_review(self) -> bool:
        game = self.keeper.hunt.game
        return game.over and bool(game.history)

    def _reveal(self) -> None:
        self.keeper.reveal()
        self.ended()
        self.host.take_focus()
        self.host.say(None)

    def _reveal_confirmed(self, ask_again: bool) -> None:
        self.host.store.settings[ASK_BEFORE_REVEAL] = ask_again
        self._reveal()

    def _set_name(self, name: str) -> None:
        self.keeper.set_name(name)
        self.host.show()

    def _set_up(self, foxes: int, options: Options) -> None:
        self.keeper.set_up(foxes, options)
        self.host.say(None)

    def _assist(self, action: Callable[[], None]) -> None:
        host = self.host

        def go_on() -> None:
            self.keeper.assist()
            action()
            host.say(None)

        if self.keeper.counts and not self.keeper.hunt.assisted:
            from ...ui.dialogs.standard import ask

            ask(host.open_dialog(), host.title(), host.language(self.help_question()), go_on)
        else:
            go_on()

    def _hint(self) -> None:
        self.selection.clear()
        self.assistant.press_hint()

    def _switch_radar(self) -> None:
        self.assistant.radar = not self.assistant.radar
