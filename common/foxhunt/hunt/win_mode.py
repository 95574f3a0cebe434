"""The moment of a won hunt: a look at the foxes, and then a card that sums the hunt up."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from ...locale.language import Language
from ..board.status_bars import Button
from ..mode import Host
from .keeper_saved import Keeper
from .texts_view import points_by_kind, won_in

if TYPE_CHECKING:
    from ..board.card import Card

_FOXES_SHOW_MS = 1100


class Win:
    """The state of a win's card, and the par that is worked out for it."""

    def __init__(self, host: Host, keeper: Keeper) -> None:
        self.par: int | None = None
        self.is_open = False
        self._host, self._keeper = host, keeper
        self._timer = host.new_timer(self.open)
        self._slices = host.new_slices()

    def begin(self) -> None:
        """The last fox has just been caught."""
        self._timer.start(_FOXES_SHOW_MS)
        self._slices.start(self._find_par())

    def open(self) -> None:
        self.close()
        self.is_open = True
        if self.par is None:
            self._slices.start(self._find_par())
        self._host.show()

    def close(self) -> None:
        """Put the card away, or keep it from coming."""
        self.is_open = False
        self._timer.stop()
        self._slices.stop()

    def card(self, buttons: Sequence[Button], verdict: Sequence[str]) -> "Card | None":
        """A `verdict` from the kind of hunt takes the place of the usual praise."""
        from ..board.card import Card, Figure

        _, game = self._host.language, self._keeper.hunt.game
        if not (self.is_open and game.won):
            return None
        best, entered = self._keeper.best_before, self._keeper.is_entered
        if entered and not best:
            best = game.moves
        improved = bool(best and game.moves < best and entered)
        made_par = self.par is not None and game.moves <= self.par
        figures = [
            Figure(_("Moves"), str(game.moves), golden=improved or made_par),
            Figure(_("Par"), str(self.par or "…")),
            Figure(_("Old best") if improved else _("Your best"), str(best or "–")),
        ]
        remarks = verdict or [self._praise(_, improved)]
        items = points_by_kind(_, game)
        return Card(won_in(_, game), figures, remarks, items, buttons, self._put_away, game.foxes)

    def _praise(self, _: Language, improved: bool) -> str:
        moves, place = self._keeper.hunt.game.moves, self._keeper.place
        if place == 1:
            return _("First place in the table of records!")
        if improved:
            return _("Your best hunt yet!")
        if self.par and moves <= self.par:
            return _("Better than par!") if moves < self.par else _("Level with par!")
        return _("You are in the table of records!") if place else _("Every fox is caught!")

    def _put_away(self) -> None:
        self.close()
        self._host.show()

    def _find_par(self) -> Iterator[None]:
        from ..solver.review import finding_par

        self.par = yield from finding_par(self._keeper.hunt.game)
        self._host.show()
