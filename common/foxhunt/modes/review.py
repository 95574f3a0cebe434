"""Stepping through a review: the position before each move, and what to say of it."""

from collections.abc import Iterator
from functools import partial

from ...locale.language import Language
from ..grid import Cell, cell_name
from ..keys import ReviewAction
from ..rules import Game, rewound
from ..solver import percent
from ..solver.review import Review, Step
from ..view.cell_looks import faces
from ..view.screen import Display, Screen, SidePanel
from ..view.status_bars import Button, game_counts
from .base import Commands, Host, Mode


class ReviewMode(Mode):
    """The mode that looks back at an ended hunt, and then returns to it.

    `game` is the position before the move at `index`.
    """

    def __init__(self, host: Host, hunt: Mode, ended: Game) -> None:
        super().__init__(host)
        self._hunt = hunt
        self._ended = ended
        self._slices = host.new_slices()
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

    @property
    def panel_owner(self) -> Mode:
        return self._hunt

    def make_panel(self, screen: Screen) -> SidePanel:
        return self._hunt.make_panel(screen)

    def display(self) -> Display:
        _, step = self.host.language, self.step
        buttons: list[Button] = [
            ("<", partial(self._go, -1)),
            (">", partial(self._go, 1)),
            (_("Done"), self._finish),
        ]
        return Display(
            faces(self.game, {}, self.percents),
            game_counts(_, self.game),
            self._headline(_),
            buttons,
            f"{self._about_move(_)}\n{self._about_game(_)}",
            self._hunt.display().note,
            best=step.best if step else None,
            played=self.played,
        )

    def commands(self) -> Commands:
        moves = len(self._ended.history)
        return self._hunt.commands() | {
            ReviewAction.PREVIOUS: partial(self._go, -1),
            ReviewAction.NEXT: partial(self._go, 1),
            ReviewAction.FIRST: partial(self._go, -moves),
            ReviewAction.LAST: partial(self._go, moves),
            ReviewAction.LEAVE: self._finish,
        }

    def sight(self, cell: Cell) -> frozenset[Cell]:
        return self._hunt.sight(cell)

    def enter(self) -> None:
        self._slices.start(self._work())

    def leave(self) -> None:
        self._slices.stop()

    def save(self) -> None:
        self._hunt.save()

    def _finish(self) -> None:
        self.host.enter(self._hunt)

    def _work(self) -> Iterator[None]:
        known = 0
        for _slice in self._review.work():
            if known != (known := len(self._review.steps)):
                self.host.show()
            yield
        self.host.show()

    def _go(self, moves: int) -> None:
        self.index = min(max(self.index + moves, 0), len(self._ended.history) - 1)
        self.game = rewound(self._ended, self.index)
        self.host.say(None)

    def _headline(self, _: Language) -> str:
        move = _("Move {n} of {moves}", n=self.index + 1, moves=len(self._ended.history))
        return (
            _("{move}, estimated", move=move) if self.step and not self.step.chances.exact else move
        )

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
