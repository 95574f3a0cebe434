"""A hunt on the board, of whatever kind, with its assistant."""

from collections.abc import Callable, Collection, Mapping
from enum import Enum
from functools import partial
from typing import TypeVar

from ...audio.effect import Effect
from ...ui.keyboard.table import WindowAction
from ...ui.widgets.button_row import Button
from ..assistant.mode import Assistant
from ..assistant.reasoning_mode import Change, ReasoningMode
from ..board.cell_looks import faces
from ..board.status_bars import game_counts
from ..grid import Cell
from ..keys import Command
from ..mode import Commands
from ..rules import catches_in_a_row
from ..settings import ASK_BEFORE_REVEAL
from ..window_view import Display, Screen, SidePanel
from . import texts_view as texts
from .saved import Hunt, Mark
from .session_mode import HuntSession
from .view import HuntPanel
from .win_mode import Win

_MOVES_WORTH_ASKING = 5
T = TypeVar("T")


class HuntMode(ReasoningMode):
    """Plays the hunt of its session. The session may replace the hunt before each `enter`."""

    session: HuntSession

    def __init__(self, session: HuntSession) -> None:
        host = session.host
        super().__init__(host)
        self.session = session
        self._slices = host.new_slices()
        self.assistant = Assistant(self._slices.start, host.show, host.new_timer)
        self.win = Win(session)
        self._start_afresh()

    def make_panel(self, screen: Screen) -> SidePanel:
        session = self.session
        return HuntPanel(screen, session.panel_state, session.panel_callbacks(self.reveal))

    def display(self) -> Display:
        _, session, assistant = self.host.language, self.session, self.assistant
        hunt = session.hunt
        assistant.follow(hunt.game)
        plain, hint = faces(hunt.game, hunt.marks, assistant.percents), assistant.hint
        shown, page = (
            self.with_selection(plain) if self.selection else assistant.with_hint(_, plain)
        )
        return Display(
            shown,
            game_counts(_, hunt.game),
            texts.headline(_, hunt, session.place, assistant.note),
            self._buttons(),
            _(hint.reason) if hint else texts.status(_, hunt.game, session.notices()),
            session.note(),
            best=hint.cell if hint else None,
            card=self.win.card(self._card_buttons()) if self.win.is_open else None,
            page=page,
        )

    def commands(self) -> Commands:
        commands = super().commands() | {WindowAction.NEW_GAME: self.session.new_game}
        if not self.finished:
            commands[Command.REVEAL] = self.reveal
            commands[Command.HINT] = partial(self._assist, self._hint)
            commands[Command.RADAR] = partial(self._assist, self._switch_radar)
        if self._can_review():
            commands[Command.REVIEW] = self.review
        if self._hunt.game.won:
            commands[Command.COPY_RESULT] = self._copy_result
        return commands

    def is_on(self, command: Enum) -> bool:
        return command is Command.RADAR and self.assistant.radar

    def play(self, cell: Cell) -> None:
        self.session.confirm_start(partial(self._play, cell))

    @property
    def numbers(self) -> Collection[Cell]:
        return self._hunt.game.numbers

    @property
    def finished(self) -> bool:
        return self._hunt.game.over

    def mark_at(self, cell: Cell) -> Mark:
        return self._hunt.marks.get(cell, Mark.NONE)

    def put_marks(self, marks: Mapping[Cell, Mark]) -> None:
        self._change(partial(self._hunt.put_marks, marks))

    def known_empty(self) -> Collection[Cell]:
        return self._hunt.game.shaded

    def sight(self, cell: Cell) -> frozenset[Cell]:
        return self._hunt.game.options.in_force().sight(cell)

    def skip(self) -> None:
        if self.finished:
            self.win.close()
            self.host.show()

    def enter(self) -> None:
        if self._hunt is not self._started:
            self._start_afresh()

    def leave(self) -> None:
        self.win.close()
        self._slices.stop()
        self.assistant.forget()
        self.session.leave()

    def save(self) -> None:
        self.session.leave()
        if self.assistant.count:
            self.assistant.count.drop()

    def reveal(self) -> None:
        self.session.confirm_start(self._ask_and_reveal)

    def review(self) -> None:
        from ..assistant.review_mode import ReviewMode

        self.host.enter(ReviewMode(self.host, self, self._hunt.game, self.win.par))

    @property
    def _hunt(self) -> Hunt:
        return self.session.hunt

    def _change(self, edit: Callable[[], T]) -> T:
        """Every change to the hunt goes through here, and is saved."""
        result = edit()
        self.session.save()
        return result

    def _start_afresh(self) -> None:
        """A hunt may come with moves already made, and those can be undone too."""
        self._started = self._hunt
        self.win.par = None
        self.assistant.switch_off()
        self.clear_tools()
        for move in self._hunt.game.history:
            self._remember_move(move.cell, Mark.NONE)

    def _play(self, cell: Cell) -> None:
        if self.win.is_open:  # A double click on the last fox must not stop the card from coming.
            self.skip()
        elif self._hunt.ruled_out(cell):
            self.refuse_crossed(cell)
        elif self._hunt.game.can_probe(cell):
            self._remember_move(cell, self.mark_at(cell))
            self._move(cell)

    def _remember_move(self, cell: Cell, mark: Mark) -> None:
        def take_back() -> None:
            self.session.assist()
            self._hunt.take_back()
            self._hunt.put_marks({cell: mark})
            if cell not in self.numbers:
                self.selection.pop(cell, None)

        undo, redo = partial(self._change, take_back), partial(self._move, cell)
        self.remember(Change(undo, redo, lambda: not self.session.counts))

    def _move(self, cell: Cell) -> None:
        host, game = self.host, self._hunt.game
        if not (move := self._change(partial(self.session.probe, cell))):
            return
        run, sound = catches_in_a_row(game), host.jukebox.effects.play
        if move.caught:
            sound(Effect.CATCH, run)
        else:
            sound(Effect.BEARING, move.bearing)
        if game.won:
            sound(Effect.RECORD if self.session.place else Effect.WIN)
            self.win.begin()
        host.say(None)
        if move.caught:
            host.spring(cell, run)

    def _buttons(self) -> list[Button]:
        _ = self.host.language
        if not self._can_review():
            offered = [] if self.assistant.note else self.session.buttons()
            return offered or self.tool_buttons()
        won = self._hunt.game.won
        first = [(_("Result"), self.win.open)] if won else self.session.buttons()
        return [*first, (_("Review"), self.review)]

    def _card_buttons(self) -> list[Button]:
        _ = self.host.language
        return [
            self.session.next_button(),
            (_("Review"), self.review),
            (_("Copy result"), self._copy_result),
        ]

    def _copy_result(self) -> None:
        self.host.copy(self.session.result_text(self.win.par))

    def _can_review(self) -> bool:
        return self.finished and bool(self._hunt.game.history)

    def _ask_and_reveal(self) -> None:
        from .reveal_dialog import confirm_reveal

        host, session, settings = self.host, self.session, self.host.store.settings

        def reveal(ask_again: bool | None = None) -> None:
            if ask_again is not None:
                settings[ASK_BEFORE_REVEAL] = ask_again
            self._change(self._hunt.game.reveal)
            host.take_focus()
            host.say(None)

        at_stake = session.counts and self._hunt.game.moves >= _MOVES_WORTH_ASKING
        if question := session.reveal_question:
            host.confirm(host.language(question), reveal)
        elif at_stake and settings[ASK_BEFORE_REVEAL]:
            confirm_reveal(host.open_dialog(), reveal)
        else:
            reveal()

    def _assist(self, action: Callable[[], None]) -> None:
        host, session = self.host, self.session

        def go_on() -> None:
            self._change(session.assist)
            action()
            host.say(None)

        if session.counts and not self._hunt.assisted:
            from ...ui.dialogs.standard import ask

            ask(host.open_dialog(), host.title(), host.language(session.help_question), go_on)
        else:
            go_on()

    def _hint(self) -> None:
        self.selection.clear()
        self.assistant.press_hint()

    def _switch_radar(self) -> None:
        self.assistant.radar = not self.assistant.radar
