"""Radar and Hint: the solver's answer for the position on the board."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ...locale.message import Message
from ..grid import Cell
from ..rules import Game, View


class _Answer(NamedTuple):
    percents: dict[Cell, int]
    exact: bool
    advice: tuple[Cell, Message]


class Assistant:
    """The state of Radar and Hint: whether each is on, and the solver's answer for the board.

    `run` runs a generator in slices. `answered` is called when there is something to show.
    Radar stays on from move to move. A hint is for one position.
    """

    def __init__(self, run: Callable[[Iterator[None]], None], answered: Callable[[], None]) -> None:
        self.radar = False
        self.hinting = False
        self._run = run
        self._answered = answered
        self._view: View | None = None  # the position asked about
        self._answer: _Answer | None = None

    @property
    def percents(self) -> dict[Cell, int]:
        return self._answer.percents if self._answer and self.radar else {}

    @property
    def hint(self) -> tuple[Cell, Message] | None:
        return self._answer.advice if self._answer and self.hinting else None

    @property
    def note(self) -> Message | None:
        """Whether Radar's chances are exact. A hint says so in its own sentence."""
        if not (self._answer and self.radar):
            return None
        return Message("Exact chances") if self._answer.exact else Message("Estimated chances")

    def switch_off(self) -> None:
        self.radar = self.hinting = False
        self.forget()

    def forget(self) -> None:
        """Drop the answer, or the wait for it."""
        self._view = self._answer = None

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

    def _think(self, view: View) -> Iterator[None]:
        from .. import solver  # most games never need it

        chances = yield from solver.thinking(view)
        if view == self._view:
            percents = {cell: solver.percent(p) for cell, p in chances.by_cell.items()}
            self._answer = _Answer(percents, chances.exact, solver.advice(view, chances))
            self._answered()
