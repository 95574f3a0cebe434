"""Radar and Hint: the solver's answer for the position on the board."""

from collections.abc import Callable, Iterator

from ..locale.message import Message
from .grid import Cell
from .rules import Game, View


class Assistant:
    """`run` works a generator off in slices. `answered` hears when there is something to show."""

    def __init__(self, run: Callable[[Iterator[None]], None], answered: Callable[[], None]) -> None:
        self.radar = False
        self._hinting: View | None = None
        self._run = run
        self._answered = answered
        self._view: View | None = None
        self._percents: dict[Cell, int] = {}
        self._exact = True
        self._advice: tuple[Cell, Message] | None = None

    @property
    def percents(self) -> dict[Cell, int]:
        return self._percents if self.radar else {}

    @property
    def hint(self) -> tuple[Cell, Message] | None:
        return self._advice if self._hinting == self._view else None

    @property
    def note(self) -> Message | None:
        """Whether the chances on show are exact."""
        if not (self.percents or self.hint):
            return None
        return Message("Exact chances") if self._exact else Message("Estimated chances")

    def ask_hint(self, game: Game) -> None:
        self._hinting = game.view()

    def switch_off(self) -> None:
        self.radar = False
        self._hinting = self._view = self._advice = None

    def follow(self, game: Game) -> None:
        """Think about this position, if an answer is wanted and it is a new one."""
        if game.over:
            self.switch_off()
        elif (self.radar or self._hinting) and (view := game.view()) != self._view:
            self._view, self._advice, self._percents = view, None, {}
            if self._hinting != view:
                self._hinting = None
            if self.radar or self._hinting:
                self._run(self._think(view))
            else:
                self._view = None

    def _think(self, view: View) -> Iterator[None]:
        from . import solver  # most games never need it

        chances = yield from solver.thinking(view)
        if view == self._view:
            self._percents = {cell: solver.percent(p) for cell, p in chances.by_cell.items()}
            self._exact, self._advice = chances.exact, solver.advice(view, chances)
            self._answered()
