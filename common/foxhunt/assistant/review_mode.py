"""The review of an ended hunt: a summary, and then the position before each move."""

from collections.abc import Iterator
from functools import partial

from ...locale.language import Language
from ...locale.message import Message
from ...ui.widgets.button_row import Button
from ..board.card import Card, Figure
from ..board.cell_looks import Accent, faces, with_accent
from ..board.status_bars import game_counts
from ..grid import Cell, cell_name
from ..keys import ReviewAction
from ..mode import Commands, Host, Mode
from ..rules import Game, rewound
from ..solver import percent
from ..solver.review import Review, ReviewedMove
from ..window_view import Display, Screen, SidePanel

_SUMMARY = -1


class ReviewMode(Mode):
    """The mode that looks back at an ended hunt, and then returns to it.

    `index` is that of the move on view. The summary comes before the first move.
    """

    def __init__(self, host: Host, hunt: Mode, ended: Game, par: int | None = None) -> None:
        super().__init__(host)
        self.index = _SUMMARY
        self._hunt = hunt
        self._ended = self._position = ended
        self._slices = host.new_slices()
        self._review = Review(ended, par)
        self._card_is_open = True

    @property
    def panel_owner(self) -> Mode:
        return self._hunt

    @property
    def help_page(self) -> Message:
        return Message("&Advice")

    def make_panel(self, screen: Screen) -> SidePanel:
        return self._hunt.make_panel(screen)

    def display(self) -> Display:
        _ = self.host.language
        buttons: list[Button] = [("<", partial(self._go, -1)), (">", partial(self._go, 1))]
        if self._mistakes or not self._judged:
            buttons.append((_("Mistake »"), partial(self._jump, 1)))
        buttons.append((_("Done"), self._finish))
        plain = Display(
            faces(self._position, {}, {}),
            game_counts(_, self._position),
            _("Summary"),
            buttons,
            "",
            self._hunt.display().note,
        )
        return self._summary(_, plain) if self.index == _SUMMARY else self._move(_, plain)

    def commands(self) -> Commands:
        moves = len(self._ended.history)
        return self._hunt.commands() | {
            ReviewAction.PREVIOUS: partial(self._go, -1),
            ReviewAction.NEXT: partial(self._go, 1),
            ReviewAction.PREVIOUS_MISTAKE: partial(self._jump, -1),
            ReviewAction.NEXT_MISTAKE: partial(self._jump, 1),
            ReviewAction.FIRST: partial(self._go, -moves),
            ReviewAction.LAST: partial(self._go, moves),
            ReviewAction.LEAVE: self._finish,
        }

    def play(self, cell: Cell) -> None:
        """A click on a played cell goes to its move."""
        played = [move.cell for move in self._ended.history]
        if cell in played:
            self._go(played.index(cell) - self.index)

    def sight(self, cell: Cell) -> frozenset[Cell]:
        """Nothing is tinted, since colour shows the chances here."""
        return frozenset()

    def enter(self) -> None:
        self._slices.start(self._work())

    def leave(self) -> None:
        self._slices.stop()
        self.save()  # A name may have been typed into the hunt's panel meanwhile.

    def save(self) -> None:
        self._hunt.save()

    @property
    def _mistakes(self) -> list[int]:
        """The indexes of the mistakes found so far."""
        return [n for n, step in enumerate(self._review.steps) if step.mistake]

    @property
    def _judged(self) -> bool:
        return len(self._review.steps) == len(self._ended.history)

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
        self.index = min(max(self.index + moves, _SUMMARY), len(self._ended.history) - 1)
        self._position = self._ended if self.index == _SUMMARY else rewound(self._ended, self.index)
        self._card_is_open = True
        self.host.say(None)

    def _jump(self, direction: int) -> None:
        """Go to the next mistake in this direction. The summary comes after the last one."""
        stops = [_SUMMARY, *self._mistakes][::direction]
        ahead = (stop for stop in stops if (stop - self.index) * direction > 0)
        self._go(next(ahead, stops[0]) - self.index)

    def _close_card(self) -> None:
        self._card_is_open = False
        self.host.show()

    def _summary(self, _: Language, plain: Display) -> Display:
        wrong = {self._ended.history[n].cell for n in self._mistakes}
        if wrong:
            guide = _(
                "Mistakes have a warning sign. ↓ and ↑ jump between them; → and ← show every move."
            )
        else:
            guide = _("→ and ← step through the moves.")
        return plain._replace(
            faces=with_accent(plain.faces, Accent.WRONG, wrong),
            status=f"{guide}\n{self._about_game(_)}",
            card=self._card(_, wrong) if self._card_is_open else None,
        )

    def _card(self, _: Language, wrong: set[Cell]) -> Card:
        steps, mistakes, moves = self._review.steps, len(self._mistakes), len(self._ended.history)
        flawless = self._judged and not mistakes
        figures = [
            Figure(_("Moves"), str(moves)),
            Figure(_("Par"), str(self._review.par or "…")),
            Figure(_("Mistakes"), str(mistakes) if self._judged else "…", golden=flawless),
        ]
        best, wasted = sum(step.is_best for step in steps), sum(step.wasted for step in steps)
        items = [
            (_("Best moves"), best),
            (_("Fair moves"), len(steps) - best - mistakes),
            (_("Long shots"), mistakes - wasted),
            (_("Proven empty"), wasted),
        ]
        buttons: list[Button] = [(_("Go to move 1"), partial(self._go, 1))]
        if mistakes:
            buttons.insert(0, (_("First mistake"), partial(self._jump, 1)))
        return Card(
            _("Review of the hunt"),
            figures,
            [_("No mistakes!")] if flawless else [],
            [(name, str(count)) for name, count in items],
            buttons,
            self._close_card,
            wrong if self._judged else (),
            _(
                "A mistake is a long shot (a miss when another cell was far likelier) or a move on "
                "a cell that the numbers had proven empty."
            ),
        )

    def _move(self, _: Language, plain: Display) -> Display:
        steps = self._review.steps
        headline = _("Move {n} of {count}", n=self.index + 1, count=len(self._ended.history))
        plain = plain._replace(headline=headline, played=self._ended.history[self.index].cell)
        if self.index >= len(steps):
            return plain._replace(status=f"{_('Thinking…')}\n{self._about_game(_)}")
        step = steps[self.index]
        percents = {cell: percent(chance) for cell, chance in step.chances.by_cell.items()}
        doubt = "" if step.chances.exact else _("These chances are estimates.")
        return plain._replace(
            faces=faces(self._position, {}, percents),
            status=f"{self._about_move(_, step)}\n{self._about_game(_)} {doubt}".strip(),
            best=step.cell if step.is_best else step.best,
        )

    def _about_move(self, _: Language, step: ReviewedMove) -> str:
        values = {
            "cell": cell_name(step.cell),
            "chance": percent(step.chance),
            "best": cell_name(step.best),
            "top": percent(step.best_chance),
        }
        if step.wasted:
            text = _(
                "{cell} was already proven empty. The best move was {best}, with {top}%.", **values
            )
        elif step.is_best:
            text = _("{cell} had a chance of {chance}%. No cell was better.", **values)
        else:
            text = _(
                "{cell} had a chance of {chance}%. The best was {best}, with {top}%.", **values
            )
        return f"{text} {_('Caught!')}" if step.caught else text

    def _about_game(self, _: Language) -> str:
        mistakes, par = self._mistakes, self._review.par
        if not self._judged:
            return _("Working out par…")
        if self.index in mistakes:
            found = _("Mistake {n} of {all}.", n=mistakes.index(self.index) + 1, all=len(mistakes))
        else:
            found = _("Mistakes: {n}.", n=len(mistakes))
        if par is None:
            return f"{found} {_('Working out par…')}"
        return f"{found} {_.plural('Par is {n} move.', 'Par is {n} moves.', par)}"
