"""The duel on the board, with the computer's turns."""

from collections.abc import Collection, Iterator, Mapping

from ...audio.effect import Effect
from ...locale.message import Message
from ...players.player import Player
from ...ui.keyboard.table import WindowAction
from ...ui.widgets.message_pane import Page
from ..assistant.reasoning_mode import ReasoningMode
from ..board.cell_looks import Accent, faces, with_accent
from ..board.status_bars import Count
from ..grid import Cell, cell_name
from ..hunt.saved import Mark
from ..mode import Commands
from ..rules import catches_in_a_row
from ..window_view import Display, Screen, SidePanel
from .rules import STRENGTHS, choosing
from .saved import HUMAN
from .session_mode import DuelSession
from .view import DuelPanel, DuelPanelCallbacks, DuelPanelState

_LOOKING_MS = 700  # For the last move to be seen, before the computer shows its own.
_AIMING_MS = 550  # For the eye to find the computer's cell, before that opens.
_LONGEST_NAME_SHOWN = 14


class DuelMode(ReasoningMode):
    """Plays the duel of its session. Each person has their own marks, which are not saved."""

    session: DuelSession

    def __init__(self, session: DuelSession) -> None:
        host = session.host
        super().__init__(host)
        self.session, self.duel = session, session.duel
        self._marks_by_side: tuple[dict[Cell, Mark], ...] = ({}, {})
        self._aim: Cell | None = None  # The cell that the computer is about to open.
        self._slices = host.new_slices()
        self._looking = host.new_timer(lambda: self._slices.start(self._choosing()))
        self._aiming = host.new_timer(self._fire)

    @property
    def numbers(self) -> Collection[Cell]:
        return self.duel.game.numbers

    @property
    def finished(self) -> bool:
        return self.duel.winner is not None

    @property
    def _marks(self) -> dict[Cell, Mark]:
        return self._marks_by_side[self.duel.turn if self.session.opponent == HUMAN else 0]

    def mark_at(self, cell: Cell) -> Mark:
        return self._marks.get(cell, Mark.NONE)

    def put_marks(self, marks: Mapping[Cell, Mark]) -> None:
        self._marks.update(marks)

    def known_empty(self) -> Collection[Cell]:
        return self.duel.game.shaded

    def enter(self) -> None:
        if self.session.computer_is_to_move:
            self._looking.start(_LOOKING_MS)

    def leave(self) -> None:
        self._looking.stop()
        self._slices.stop()
        self._aiming.stop()
        self._aim = None

    def make_panel(self, screen: Screen) -> SidePanel:
        callbacks = DuelPanelCallbacks(
            self._choose_opponent, self._choose_second, self.session.new_game, self.host
        )
        return DuelPanel(screen, self._panel_state, callbacks)

    def commands(self) -> Commands:
        return super().commands() | {WindowAction.NEW_GAME: self.session.new_game}

    def display(self) -> Display:
        _, duel = self.host.language, self.duel
        game = duel.game
        board, page = self.with_selection(faces(game, self._marks, {}, caught_by=duel.caught_by))
        name = self._called(duel.turn)
        return Display(
            with_accent(board, Accent.LIT, [self._aim]),
            [Count(_("Moves"), len(game.history), 3), Count(_("Foxes left"), game.left, 2)],
            _("{name} wins!", name=name) if self.finished else _("{name} to move", name=name),
            [] if self.finished else self.tool_buttons(),
            self._status(),
            self.session.note(),
            best=game.history[-1].cell if game.history and not self.finished else None,
            page=page,
        )

    def _page(self) -> Page:
        _, duel = self.host.language, self.duel
        if duel.winner is None:
            rules = (
                _("If you catch a fox, you move again."),
                _("A green outline shows the last move."),
            )
            return Page(_("The first to five foxes wins"), rules)
        most, fewest = sorted(duel.catches, reverse=True)
        return Page(
            _("{name} wins {a} : {b}", name=self._called(duel.winner), a=most, b=fewest),
            (_("{name} begins the next game.", name=self._called(1 - duel.first)),),
        )

    def play(self, cell: Cell) -> None:
        if self.session.computer_is_to_move:
            self.refuse(Message("It is the computer's turn."))
        elif self.mark_at(cell) is Mark.NO_FOX and cell not in self.numbers and not self.finished:
            self.refuse_crossed(cell)
        else:
            self._move(cell)

    def _panel_state(self) -> DuelPanelState:
        session = self.session
        tallies = [session.tally(opponent) for opponent in (HUMAN, *STRENGTHS)]
        names = self._name(0), self._name(1)
        return DuelPanelState(self.duel, names, session.opponent, tallies, self._page())

    def _choose_opponent(self, opponent: int) -> None:
        self.host.take_focus()
        if opponent != self.session.opponent:
            self.session.choose_opponent(opponent, self.session.second)

    def _choose_second(self, player: Player) -> None:
        self.session.choose_opponent(HUMAN, player)

    def _move(self, cell: Cell) -> None:
        """Every move goes through here, and is saved."""
        duel, session, effects = self.duel, self.session, self.host.jukebox.effects
        if not (move := duel.play(cell)):
            return
        session.save()
        for marks in self._marks_by_side:
            marks.pop(cell, None)
        run = catches_in_a_row(duel.game)
        if move.caught:
            effects.play(Effect.CATCH, run)
        else:
            effects.play(Effect.BEARING, duel.game.numbers[cell])
            if session.opponent == HUMAN:
                self.clear_tools()  # One player must not undo the other's marks.
        if self.finished:
            duel.game.reveal()
            beaten = session.opponent != HUMAN and duel.winner == 1
            effects.play(Effect.LOSS if beaten else Effect.WIN)
        self.host.say(None)
        if move.caught:
            self.host.spring(cell, run)
        if session.computer_is_to_move:
            self._looking.start(_LOOKING_MS)

    def _choosing(self) -> Iterator[None]:
        duel = self.duel
        self._aim = yield from choosing(duel.game.view(), self.session.opponent, duel.number)
        self._aiming.start(_AIMING_MS)
        self.host.say(None)

    def _fire(self) -> None:
        cell, self._aim = self._aim, None
        assert cell, "the timer runs only while the computer aims"
        self._move(cell)

    def _status(self) -> str:
        _, duel = self.host.language, self.duel
        if self.finished:
            key = self.host.key_name(WindowAction.NEW_GAME)
            return _("The game is over. Press {key} to start the next one.", key=key)
        if self._aim:
            return _("The computer chooses {cell}.", cell=cell_name(self._aim))
        if not duel.game.history:
            return _("Nine foxes are hiding. Take turns opening cells. You both see every number.")
        move = duel.game.history[-1]
        if move.caught:
            return _(
                "{name} catches a fox in {cell}, and moves again.",
                name=self._called(duel.turn),
                cell=cell_name(move.cell),
            )
        return _(
            "{name} opens {cell}: no fox, and the number is {n}.",
            name=self._called(1 - duel.turn),
            cell=cell_name(move.cell),
            n=duel.game.numbers[move.cell],
        )

    def _name(self, side: int) -> str:
        _, session = self.host.language, self.session
        if side == 0:
            return _(session.first.shown_name)
        if session.opponent != HUMAN:
            return _("Computer")
        return _("Guest") if session.has_guest else _(session.second.shown_name)

    def _called(self, side: int) -> str:
        """The name, short enough to go in a sentence."""
        name = self._name(side)
        return name if len(name) <= _LONGEST_NAME_SHOWN else name[: _LONGEST_NAME_SHOWN - 1] + "…"
