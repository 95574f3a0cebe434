"""The base of the classic, daily and practice hunts."""

from abc import abstractmethod
from collections.abc import Callable

from ...locale.message import Message
from ...ui.widgets.button_row import Button
from ..grid import Cell
from ..mode import Session
from ..rules import Move, Options
from .saved import Hunt
from .texts_view import Ranks
from .view import HuntPanelCallbacks, HuntPanelState


class HuntSession(Session):
    """The defaults describe a hunt with a fixed count and options, saved for the current player."""

    hunt: Hunt
    help_question = Message(
        "If you use Radar or Hint, this game becomes practice: it won't count for records or "
        "statistics. Continue?"
    )
    reveal_question: Message | None = None  # If it is given, revealing always asks it.

    @property
    def counts(self) -> bool:
        """Whether the result matters. If so, help and revealing ask first, and moves are final."""
        return not self.hunt.practice

    @property
    def place(self) -> int | None:
        """The place in Records of the hunt that has just been won."""
        return None

    @abstractmethod
    def ranks(self) -> Ranks:
        """The table that the panel shows. This follows every move, so it must be quick."""

    def personal_best(self) -> tuple[int | None, bool]:
        """The player's fewest moves in other hunts of this kind, and whether this one competes."""
        return None, False

    def panel_state(self) -> HuntPanelState:
        hunt = self.hunt
        return HuntPanelState("", hunt.foxes, hunt.game.options, True, hunt.game.over, self.ranks())

    def panel_callbacks(self, reveal: Callable[[], None]) -> HuntPanelCallbacks:
        return HuntPanelCallbacks(self.new_game, reveal, self.set_up, self.host.say, self.host)

    def next_button(self) -> Button:
        """What the card of a win offers first."""
        return self.host.language("Ne&w game").replace("&", ""), self.new_game

    def buttons(self) -> list[Button]:
        """Buttons to add under the board."""
        return []

    def new_game(self) -> None:
        self.host.deal()

    def set_up(self, foxes: int, options: Options) -> None:
        """The player has changed the count or an option, which only the classic hunt allows."""

    def confirm_start(self, action: Callable[[], object]) -> None:
        """Call `action`, which uncovers something of the board, perhaps after a question."""
        action()

    def probe(self, cell: Cell) -> Move | None:
        return self.hunt.probe(cell)

    def assist(self) -> None:
        """Radar, Hint or the undoing of a move is about to be used."""
        self.hunt.assisted = True

    def save(self) -> None:
        """Called after every change to the hunt, including the one that ends it."""
        hunt = self.hunt
        if hunt.game.over:
            self.finish()
        else:
            self.saved.save(hunt.to_bytes() if hunt.unfinished else b"", hunt.game.moves)

    def finish(self) -> None:
        self.saved.finish()

    def leave(self) -> None:
        """The hunt goes off the screen, or the window closes. This must not touch Tk."""

    def result_text(self, par: int | None) -> str:
        """What Copy result puts on the clipboard."""
        from ..daily.result_view import message
        from ..daily.shared_saved import SharedResult

        result = SharedResult.of_hunt(self.hunt)
        return message(self.host.language, result, self.host.players.current.name, par)
