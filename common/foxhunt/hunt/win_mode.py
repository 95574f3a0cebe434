"""The moment of a won hunt: a look at the foxes, and then a card that sums the hunt up."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from ...locale.language import Language
from ...ui.widgets.button_row import Button
from .session_mode import HuntSession
from .texts_view import points_by_kind, won_in

if TYPE_CHECKING:
    from ..board.card import Card

_FOXES_SHOW_MS = 1100


class Win:
    """The state of a win's card, and the par that is worked out for it."""

    def __init__(self, session: HuntSession) -> None:
        host = session.host
        self.par: int | None = None
        self.is_open = False
        self._host, self._session = host, session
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
        """Hide the card, or stop it from coming."""
        self.is_open = False
        self._timer.stop()
        self._slices.stop()

    def card(self, buttons: Sequence[Button]) -> "Card | None":
        """The session's verdict, if it has one, takes the place of the usual praise."""
        from ..board.card import Card, Figure

        _, game = self._host.language, self._session.hunt.game
        if not (self.is_open and game.won):
            return None
        best, entered = self._session.personal_best()
        if entered and not best:
            best = game.moves
        improved = bool(best and game.moves < best and entered)
        made_par = self.par is not None and game.moves <= self.par
        figures = [
            Figure(_("Moves"), str(game.moves), golden=improved or made_par),
            Figure(_("Par"), str(self.par or "…")),
            Figure(_("Old best") if improved else _("Your best"), str(best or "–")),
        ]
        remarks = self._session.verdict() or [self._praise(_, improved)]
        about_par = _("Par is how many moves the computer needs on this board.")
        items = points_by_kind(_, game)
        title = won_in(_, game)
        return Card(title, figures, remarks, items, buttons, self._dismiss, game.foxes, about_par)

    def _praise(self, _: Language, improved: bool) -> str:
        moves, place = self._session.hunt.game.moves, self._session.place
        if place == 1:
            return _("First place in the Records table!")
        if improved:
            return _("Your best hunt yet!")
        if self.par and moves <= self.par:
            return _("Better than par!") if moves < self.par else _("You matched par!")
        return _("You are in the Records table!") if place else _("You caught every fox!")

    def _dismiss(self) -> None:
        self.close()
        self._host.show()

    def _find_par(self) -> Iterator[None]:
        from ..solver.review import finding_par

        self.par = yield from finding_par(self._session.hunt.game)
        self._host.show()
