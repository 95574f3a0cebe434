"""The data folders that are measured."""

from datetime import date, timedelta
from itertools import product
from pathlib import Path

from common.foxhunt import standings_saved as standings
from common.foxhunt.daily import results_saved as ledger, saved as days
from common.foxhunt.hunt import statistics_saved as statistics
from common.foxhunt.hunt.records_saved import Record, table
from common.foxhunt.rules import FOX_COUNTS, Options
from common.launch import SETTINGS
from common.lines.levels import MIN_RUNS
from common.lines.solo.winners_saved import Winner, winners
from common.storage.ranking import PLACES
from common.storage.records import Records
from common.storage.store import Store

_NAME = "Самое длинное имя, какое бывает"
_NAMES = [f"{_NAME}{n}" for n in range(10)]
_TEN_YEARS = [days.number_of(date(2020, 1, 1) + timedelta(n)) for n in range(3653)]


def fill(folder: Path) -> None:
    """Every table and all the statistics, as full as they can be, and ten years of ten names."""
    store = Store(folder, SETTINGS)
    tally = statistics.Tally(900, 800, 99, 90_000, (99,) * statistics.RECENT)
    for n in range(PLACES):
        for foxes in FOX_COUNTS:
            table(store.records, foxes).enter(Record(_NAME, 99 + n, 5000, Options(), 20270131, 1))
            statistics.change_tally(store.records, foxes, lambda _old: tally)
        for min_run in MIN_RUNS:
            winners(store.records, min_run).enter(Winner(_NAME, 40, 1, 9, True, False, 20270131, 1))
    _fill_modes(store.records)
    store.close()


def _fill_modes(records: Records) -> None:
    day = ledger.Day(ledger.Outcome(30), ledger.Outcome(1))
    section = ledger.pack_days({name: dict.fromkeys(_TEN_YEARS, day) for name in _NAMES})
    records.put(ledger.DAYS_TAG, section)
    # A par takes the same room as a day's results.
    records.put(ledger.PARS_TAG, ledger.pack_days({"": dict.fromkeys(_TEN_YEARS, day)}))
    for name in _NAMES:
        for level, results in product(range(3), (standings.PUZZLES, standings.DUELS)):
            results.change(records, name, level, lambda _old: (900, 800))
        for number, kind in product(_TEN_YEARS[-2:], days.KINDS):
            days.keep_attempt(records, days.Attempt(name, number, kind, False, True, 0, bytes(27)))
