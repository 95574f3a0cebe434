"""Stepping through a review: the position before each move, and what to say of it."""

from collections.abc import Callable, Iterator

from ...locale.language import Language
from ..grid import Cell, cell_name
from ..rules import Game, rewound
from ..solver import percent
from ..solver.review import Review, Step


class Replay:
    """A review on the board: `game` is the position before the move at `index`."""

    def __init__(self, ended: Game) -> None:
        self._ended = ended
        self._review = Review(ended)
        self.index = 0
        self.game = rewound(self._ended, self.index)

    @property
    def step(self) -> Step | None:
        """None until the solver has come this far."""
        steps = self._review.steps
        return steps[self.index] if self.index < len(steps) else None

    @property
    def played(self) -> Cell:
        return self._ended.history[self.index].cell

    @property
    def percents(self) -> dict[Cell, int]:
        chances = self.step.chances.by_cell if self.step else {}
        return {cell: percent(chance) for cell, chance in chances.items()}

    def work(self, news: Callable[[], None]) -> Iterator[None]:
        """Calls `news` whenever there is more to show."""
        known = 0
        for _slice in self._review.work():
            if known != (known := len(self._review.steps)):
                news()
            yield
        news()

    def go(self, moves: int) -> None:
        self.index = min(max(self.index + moves, 0), len(self._ended.history) - 1)
        self.game = rewound(self._ended, self.index)

    def headline(self, _: Language) -> str:
        move = _("Move {n} of {moves}", n=self.index + 1, moves=len(self._ended.history))
        return (
            _("{move}, estimated", move=move) if self.step and not self.step.chances.exact else move
        )

    def verdict(self, _: Language) -> str:
        """A line about this move, and one about the whole game."""
        return f"{self._about_move(_)}\n{self._about_game(_)}"

    def _about_move(self, _: Language) -> str:
        if not (step := self.step):
            return _("Thinking…")
        values = {
            "cell": cell_name(step.cell),
            "chance": percent(step.chance),
            "best": cell_name(step.best),
            "top": percent(step.best_chance),
        }
        if step.wasted:
            text = _("{cell} was already proven empty; the best was {best} with {top}%.", **values)
        elif values["chance"] == values["top"]:
            text = _("{cell} had {chance}%, the best on offer.", **values)
        else:
            text = _("{cell} had {chance}%; the best was {best} with {top}%.", **values)
        return f"{text} {_('Caught!')}" if step.caught else text

    def _about_game(self, _: Language) -> str:
        steps, par = self._review.steps, self._review.par
        if len(steps) < len(self._ended.history):
            return _("Working out par…")
        wasted = _("Moves on cells proven empty: {n}.", n=sum(step.wasted for step in steps))
        if par is None:
            return f"{wasted} {_('Working out par…')}"
        return f"{wasted} {_.plural('Par is {n} move.', 'Par is {n} moves.', par)}"
