"""Radar and Hint: the solver's answer for the position on the board."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from ...locale.language import Language
from ...locale.message import Message
from ...ui.timer import Timer
from ...ui.widgets.message_pane import Page
from ..board.cell_looks import Accent, Faces, ghost, with_accent
from ..grid import Cell, cell_name
from ..rules import Game, View
from .argument_view import step_page, with_step

if TYPE_CHECKING:
    from ..solver import Chances
    from ..solver.proofs import Proof
    from .long_count_mode import LongCount

_POLL_MS = 50


class Hint(NamedTuple):
    """A cell to play, and why. It has a `proof` if simple steps show that a fox is there."""

    cell: Cell
    reason: Message
    proof: "Proof | None" = None


class Assistant:
    """The state of Radar and Hint: whether each is on, and the solver's answer for the board.

    `run` runs a generator in slices. `answered` is called when there is something new to show.
    Radar stays on from move to move. If its answer is an estimate, it starts a longer count for
    the exact one. A hint lasts for one position.
    """

    def __init__(
        self,
        run: Callable[[Iterator[None]], None],
        answered: Callable[[], None],
        new_timer: Callable[[Callable[[], object]], Timer],
    ) -> None:
        self.radar = False
        self.hinting = False
        self._explained = False  # Whether Hint has been pressed again, for the argument.
        self.count: LongCount | None = None
        self._run = run
        self._answered = answered
        self._poll = new_timer(self._poll_count)
        self._view: View | None = None  # The position that the answer is for.
        self._chances: Chances | None = None
        self._percents: dict[Cell, int] = {}
        self._hint: Hint | None = None
        self._count_tried = False  # Whether the longer count has run on this position.

    @property
    def percents(self) -> dict[Cell, int]:
        return self._percents if self.radar else {}

    @property
    def hint(self) -> Hint | None:
        return self._hint if self.hinting else None

    @property
    def note(self) -> Message | None:
        """Whether Radar's chances are exact. A hint says so in its own sentence."""
        if not (self._chances and self.radar):
            return None
        if self._chances.exact:
            return Message("Exact chances")
        return Message("Estimated; counting…") if self.count else Message("Estimated chances")

    def press_hint(self) -> None:
        """The first press shows the move and the numbers that prove it, and the second why."""
        self._explained, self.hinting = self.hinting, True

    def with_hint(self, _: Language, faces: Faces) -> tuple[Faces, Page | None]:
        """The board with the hint drawn on it, and the page that explains a proof."""
        if not (hint := self.hint):
            return faces, None
        if not (proof := hint.proof):
            return with_accent(faces, Accent.POINTED, [hint.cell]), None
        shown = with_step(
            with_accent(faces, Accent.LIT, proof.numbers), proof.step, self._explained
        )
        crossed = [cell for cell in proof.empty if faces[cell].undecided]
        shown |= {cell: ghost(faces[cell], False) for cell in crossed}
        shaded = any(faces[cell].shaded and not faces[cell].open for cell in proof.empty)
        step = proof.step._replace(reason=proof.argument(bool(crossed), shaded))
        click = _("Click {cells}.", cells=cell_name(hint.cell))
        advice = [click if self._explained else _("Ask for a hint again to see why.")]
        return shown, step_page(_, step, self._explained, advice)

    def switch_off(self) -> None:
        self.radar = self.hinting = False
        self.forget()

    def forget(self) -> None:
        """Drop the answer, or the wait for it."""
        self._stop_count()
        self._view = self._chances = self._hint = None
        self._percents, self._count_tried = {}, False

    def follow(self, game: Game) -> None:
        """Drop an answer that is out of date, and work out a new one if it is wanted."""
        if game.over:
            self.switch_off()
        if self._view and self._view != game.view():
            self.hinting = False
            self.forget()
        if (self.radar or self.hinting) and not self._view:
            self._view = game.view()
            self._run(self._think(self._view))
        if not self.radar:
            self._stop_count()
        elif self._chances and not (self._chances.exact or self.count or self._count_tried):
            from .long_count_mode import LongCount

            self.count = LongCount(game.view())
            self._poll.start(_POLL_MS)

    def _think(self, view: View, counted: "Chances | None" = None) -> Iterator[None]:
        from .. import solver
        from ..solver.proofs import proving

        chances = counted or (yield from solver.thinking(view))
        if view != self._view:
            return
        self._chances = chances
        self._percents = {cell: solver.percent(p) for cell, p in chances.by_cell.items()}
        self._answered()
        may_prove = not chances.exact or 1 in chances.by_cell.values()
        proof = (yield from proving(view)) if may_prove else None
        if view == self._view:
            if proof:
                self._hint = Hint(proof.cell, proof.reason, proof)
            else:
                self._hint = Hint(*solver.advice(view, chances))
            self._answered()

    def _poll_count(self) -> None:
        if not (self.count and self.count.done):
            self._poll.start(_POLL_MS)
            return
        exact, self.count, self._count_tried = self.count.exact, None, True
        if exact and self._view:
            self._run(self._think(self._view, exact))
        else:
            self._answered()

    def _stop_count(self) -> None:
        if self.count:
            self.count.drop()
            self.count = None
            self._poll.stop()
