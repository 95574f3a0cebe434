"""The data folders that are measured."""

from pathlib import Path

from common.foxhunt.rules import FOX_COUNTS, Options
from common.foxhunt.state import statistics
from common.foxhunt.state.records import Record, table
from common.launch import SETTINGS
from common.lines.levels import MIN_RUNS
from common.lines.state.records import Winner, winners
from common.storage.ranking import PLACES
from common.storage.store import Store

_NAME = "Самое длинное имя, какое бывает"


def fill(folder: Path) -> None:
    """Every table and all the statistics, as full as they can be."""
    store = Store(folder, SETTINGS)
    tally = statistics.Tally(900, 800, 99, 90_000, (99,) * statistics.RECENT)
    for n in range(PLACES):
        for foxes in FOX_COUNTS:
            table(store.records, foxes).enter(Record(_NAME, 99 + n, 5000, Options(), 20270131, 1))
            statistics.change_tally(store.records, foxes, lambda _old: tally)
        for min_run in MIN_RUNS:
            winners(store.records, min_run).enter(Winner(_NAME, 40, 1, 9, True, False, 20270131, 1))
    store.close()
