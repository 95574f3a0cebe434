"""The data folders that are measured."""

from datetime import date, timedelta
from pathlib import Path

from common.foxhunt import parts_saved as parts
from common.foxhunt.daily import saved as days
from common.foxhunt.hunt import statistics_saved as statistics
from common.foxhunt.hunt.records_saved import Record, table
from common.foxhunt.puzzle.saved import PuzzleProgress
from common.foxhunt.rules import FOX_COUNTS, Options
from common.launch import SETTINGS
from common.lines.levels import MIN_RUNS
from common.lines.solo.winners_saved import Winner, winners
from common.players import rows
from common.players.player import Player
from common.players.roster import Players
from common.players.saved_games import GameState
from common.players.table import R, Table, WinsAndLosses
from common.storage.ranking import PLACES
from common.storage.store import Store

_NAME = "Самое длинное имя, какое бывает"
_NAMES = [f"{_NAME}{n}" for n in range(10)]
_TEN_YEARS = [days.number_of(date(2020, 1, 1) + timedelta(n)) for n in range(3653)]


def fill(folder: Path) -> None:
    """Every table and all the statistics, as full as they can be, and ten years of ten names."""
    store = Store(folder, SETTINGS)
    tally = statistics.HuntTotals(900, 800, 99, 90_000, (99,) * statistics.RECENT)
    for n in range(PLACES):
        for foxes in FOX_COUNTS:
            table(store.records, foxes).enter(Record(_NAME, 99 + n, 5000, Options(), 20270131, 1))
            statistics.change_tally(store.records, foxes, lambda _old: tally)
        for min_run in MIN_RUNS:
            winners(store.records, min_run).enter(Winner(_NAME, 40, 1, 9, True, False, 20270131, 1))
    _fill_modes(store)
    store.close()


def _fill_modes(store: Store) -> None:
    players, won = Players(store), parts.DailyResult(True, True, False, False, 30)
    _put(players.folder, parts.PARS, dict.fromkeys(_TEN_YEARS, parts.Par(23)))
    for player in map(players.add, _NAMES):
        for results in days.RESULTS:
            _put(player, results, dict.fromkeys(_TEN_YEARS, won))
        _put(player, parts.PUZZLE_RESULTS, dict.fromkeys(range(3), parts.PuzzleResults(900, 800)))
        _put(player, parts.DUELS_WITH_COMPUTER, dict.fromkeys((1, 2, 3), WinsAndLosses(900, 800)))
        finished = [GameState(n, finished=True, data=bytes(27)) for n in _TEN_YEARS]
        unfinished = [GameState(n, data=PuzzleProgress(n, "easy").to_bytes()) for n in range(1, 61)]
        for kind, games in ((parts.DAILY_GAMES, finished), (parts.PUZZLES, finished + unfinished)):
            _put_part(player, kind.tag, kind.pack(games))


def _put(player: Player, results: Table[R], table: dict[int, R]) -> None:
    _put_part(player, results.tag, results.pack(table))


def _put_part(player: Player, tag: str, part: bytes) -> None:
    player.change(lambda parts: rows.edited(parts, tag.encode(), lambda _old: part))
