"""The panel beside a day's hunt."""

from ...players.names import shown_name
from ...ui.widgets.table import date_text
from ..hunt.view import Orders, Panel
from ..window_view import Screen
from .attempt_saved import DayHunt
from .results_saved import DAYS_TAG


class DayPanel(Panel):
    """The hunt's usual panel, with the day's results in place of the table of records."""

    def __init__(self, screen: Screen, keeper: DayHunt, orders: Orders) -> None:
        super().__init__(screen, keeper, orders)
        self._day = keeper
        date = date_text(self.language, keeper.claim.number)
        self.table_frame.configure(text=self.language("Results of {date}", date=date))

    def show_table(self) -> None:
        _, claim = self.language, self._day.claim
        if self._listed == (wanted := (self._day.records.get(DAYS_TAG), claim.heir)):
            return
        self._listed, finishers = wanted, self._day.finishers()
        rows = [
            (_(shown_name(name)), f"{moves}{'*' * helped}", "–" if score is None else score)
            for name, moves, helped, score in finishers
        ]
        own = (place for place, one in enumerate(finishers, 1) if one.name == claim.heir)
        self.table.show(rows, next(own, None))
