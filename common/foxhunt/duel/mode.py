"""The duel on the board, with the computer's turns."""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import partial

from ...audio.effect import Effect
from ...locale.message import Message
from ...ui.keyboard.table import WindowAction
from ...ui.widgets.message_pane import Page
from ...ui.widgets.name_field import Naming
from ..assistant.reasoning_mode import ReasoningMode
from ..board.cell_looks import Accent, faces, with_accent
from ..board.status_bars import Count
from ..grid import Cell, cell_name
from ..hunt.saved import Mark
from ..mode import Commands, Host
from ..names_saved import used_names
from ..rules import catches_in_a_row
from ..window_view import Display, Screen, SidePanel
from .rules import choosing
from .saved import PERSON, Match
from .view import DuelPanel

_LOOKING_MS = 700  # For the last move to be seen, before the computer shows its own.
_AIMING_MS = 550  # For the eye to find the computer's cell, before that opens.
_LONGEST_NAME_SHOWN = 14


class DuelMode(ReasoningMode):
    """The mode for a `Match`. The selection and the marks are not saved."""

    help_page = Message("&Duel")

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.match = Match(host.store)
        self._marks: dict[Cell, Mark] = {}
        self._aim: Cell | None = None  # The cell that the computer is about to open.
        self._slices = host.new_slices()
        self._looking = host.new_timer(lambda: self._slices.start(self._choosing()))
        self._aiming = host.new_timer(self._fire)

    @property
    def numbers(self) -> Collection[Cell]:
        return self.match.duel.game.numbers

    @property
    def finished(self) -> bool:
        return self.match.duel.winner is not None

    def mark_at(self, cell: Cell) -> Mark:
        return self._marks.get(cell, Mark.NONE)

    def put_marks(self, marks: Mapping[Cell, Mark]) -> None:
        self._marks |= marks

    def known_empty(self) -> Collection[Cell]:
        return self.match.duel.game.shaded

    def enter(self) -> None:
        if self.match.computer_is_to_move:
            self._looking.start(_LOOKING_MS)

    def leave(self) -> None:
        self._looking.stop()
        self._slices.stop()
        self._aiming.stop()
        self._aim = None

    def make_panel(self, screen: Screen) -> SidePanel:
        host = self.host
        naming = Naming(partial(used_names, host.store.records), host.say, host.take_focus)
        return DuelPanel(screen, self, naming, host.back_to_hunt)

    def commands(self) -> Commands:
        return super().commands() | {WindowAction.NEW_GAME: self.again}

    def display(self) -> Display:
        _, duel = self.host.language, self.match.duel
        game = duel.game
        board, page = self.with_selection(faces(game, self._marks, {}, caught_by=duel.caught_by))
        name = self._called(duel.turn)
        return Display(
            with_accent(board, Accent.LIT, [self._aim]),
            [Count(_("Moves"), len(game.history), 3), Count(_("Foxes left"), game.left, 2)],
            _("{name} wins!", name=name) if self.finished else _("{name} to move", name=name),
            [(_("Next game"), self.again)] if self.finished else self.tool_buttons(),
            self._status(),
            f"{_('Duel')}\n{duel.wins[0]} : {duel.wins[1]}",
            best=game.history[-1].cell if game.history and not self.finished else None,
            page=page,
        )

    def page(self) -> Page:
        _, duel = self.host.language, self.match.duel
        if duel.winner is None:
            rules = _("A catch earns another turn."), _("A green ring shows the last move.")
            return Page(_("The first to five foxes wins"), rules)
        most, fewest = sorted(duel.catches, reverse=True)
        return Page(
            _("{name} wins {a} : {b}", name=self._called(duel.winner), a=most, b=fewest),
            (_("{name} begins the next game.", name=self._called(1 - duel.first)),),
        )

    def play(self, cell: Cell) -> None:
        if self.match.computer_is_to_move:
            self.refuse(Message("It is the computer's turn."))
        elif self.mark_at(cell) is Mark.NO_FOX and cell not in self.numbers and not self.finished:
            self.refuse_crossed(cell)
        else:
            self._move(cell)

    def set_name(self, player: int, name: str) -> None:
        self.match.set_name(player, name)
        self.host.show()

    def again(self) -> None:
        self._give_up_for(self.match.deal)

    def choose_opponent(self, opponent: int) -> None:
        self.host.take_focus()
        if opponent != self.match.opponent:
            self._give_up_for(partial(self.match.set_opponent, opponent))

    def _give_up_for(self, begin: Callable[[], None]) -> None:
        host = self.host

        def go_on() -> None:
            begin()
            self._marks.clear()
            self.clear_tools()
            host.enter(self)

        if self.match.under_way:
            from ...ui.dialogs.standard import ask

            question = host.language("Give up this game? It will count for nobody.")
            ask(host.open_dialog(), host.language("Duel"), question, go_on, careful=True)
        else:
            go_on()

    def _move(self, cell: Cell) -> None:
        match, effects = self.match, self.host.jukebox.effects
        if not (move := match.play(cell)):
            return
        self._marks.pop(cell, None)
        run = catches_in_a_row(match.duel.game)
        if move.caught:
            effects.play(Effect.CATCH, run)
        else:
            effects.play(Effect.BEARING, match.duel.game.numbers[cell])
        if self.finished:
            beaten = match.opponent != PERSON and match.duel.winner == 1
            effects.play(Effect.LOSS if beaten else Effect.WIN)
        self.host.say(None)
        if move.caught:
            self.host.screen.board.spring(cell, run)
        if match.computer_is_to_move:
            self._looking.start(_LOOKING_MS)

    def _choosing(self) -> Iterator[None]:
        duel = self.match.duel
        self._aim = yield from choosing(duel.game.view(), self.match.opponent, duel.number)
        self._aiming.start(_AIMING_MS)
        self.host.say(None)

    def _fire(self) -> None:
        cell, self._aim = self._aim, None
        assert cell, "the timer runs only while the computer aims"
        self._move(cell)

    def _status(self) -> str:
        _, duel = self.host.language, self.match.duel
        if self.finished:
            key = self.host.key_name(WindowAction.NEW_GAME)
            return _("The game is over. {key} deals the next one.", key=key)
        if self._aim:
            return _("The computer chooses {cell}.", cell=cell_name(self._aim))
        if not duel.game.history:
            return _("Nine foxes hide on the board. Take turns: you both see every bearing.")
        move = duel.game.history[-1]
        if move.caught:
            return _(
                "{name} catches a fox in {cell}, and moves again.",
                name=self._called(duel.turn),
                cell=cell_name(move.cell),
            )
        return _(
            "{name} opens {cell}: no fox, bearing {n}.",
            name=self._called(1 - duel.turn),
            cell=cell_name(move.cell),
            n=duel.game.numbers[move.cell],
        )

    def _called(self, player: int) -> str:
        _, name = self.host.language, self.match.name(player).strip()
        if player == 1 and self.match.opponent != PERSON:
            return _("Computer")
        if len(name) > _LONGEST_NAME_SHOWN:
            return name[: _LONGEST_NAME_SHOWN - 1] + "…"
        return name or _("Player {n}", n=player + 1)
