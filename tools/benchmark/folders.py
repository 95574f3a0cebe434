"""A data folder after ten years of play by ten players."""

from collections.abc import Iterable
from datetime import timedelta
from pathlib import Path

from common.foxhunt import parts_saved as parts
from common.foxhunt.daily import saved as days
from common.foxhunt.duel.rules import STRENGTHS
from common.foxhunt.hunt import statistics_saved as statistics
from common.foxhunt.hunt.records_saved import Record, table
from common.foxhunt.hunt.saved import Hunt
from common.foxhunt.puzzle.saved import PuzzleProgress
from common.foxhunt.puzzles import ALL_GRADES
from common.foxhunt.rules import FOX_COUNTS, Options
from common.launch import SETTINGS
from common.lines.levels import MIN_RUNS
from common.lines.solo.games_saved import SOLO_GAMES
from common.lines.solo.winners_saved import Winner, winners
from common.lines.stages import stages
from common.lines.stages.saved import STAGE_RESULTS, StageResult
from common.lines.versus.ladder import RUNGS
from common.lines.versus.results_saved import FREE_MATCHES, LADDER, MATCHES_WITH_PEOPLE
from common.players import rows
from common.players.player import Player
from common.players.roster import Players
from common.players.saved_games import GameState
from common.players.table import R, Table, WinsAndLosses
from common.storage.ranking import PLACES
from common.storage.store import Store

_NAME = "Самое длинное имя, какое бывает"
NAMES = [f"{_NAME}{n}" for n in range(10)]
_TEN_YEARS = [days.number_of(days.today() - timedelta(n)) for n in range(3653, 0, -1)]


def fill(folder: Path) -> None:
    """Every table is full. Each player has 60 daily games and 60 puzzles unfinished."""
    store = Store(folder, SETTINGS)
    tally = statistics.HuntTotals(900, 800, 99, 90_000, (99,) * statistics.RECENT)
    for n in range(PLACES):
        for foxes in FOX_COUNTS:
            table(store.records, foxes).enter(Record(_NAME, 99 + n, 5000, Options(), 20270131, 1))
            statistics.change_tally(store.records, foxes, lambda _old: tally)
        for min_run in MIN_RUNS:
            winners(store.records, min_run).enter(Winner(_NAME, 40, 1, 9, True, False, 20270131, 1))
    _fill_players(store)
    store.close()


def _fill_players(store: Store) -> None:
    """The first of them is the current player."""
    players, won = Players(store), parts.DailyResult(True, True, False, False, 30)
    everyone, often = [players.add(name) for name in NAMES], WinsAndLosses(900, 800)
    _put(players.folder, parts.PARS, _TEN_YEARS, parts.Par(23))
    ended = [GameState(n, finished=True, data=bytes(27)) for n in _TEN_YEARS[-360:-60]]
    hunts = [GameState(n, data=_hunt(n)) for n in _TEN_YEARS[-60:]]
    puzzles = [GameState(n, data=PuzzleProgress(n, "easy").to_bytes()) for n in range(1, 61)]
    waiting = {parts.DAILY_GAMES: hunts, parts.PUZZLES: puzzles}
    for player in everyone:
        for results in days.RESULTS:
            _put(player, results, _TEN_YEARS[:-60], won)
        _put(player, parts.PUZZLE_RESULTS, range(len(ALL_GRADES)), parts.PuzzleResults(900, 800))
        _put(player, parts.TRAIL, range(60), parts.TrailResult(True, True))
        _put(player, STAGE_RESULTS, (stage.number for stage in stages()), StageResult(30))
        _put(player, parts.DUELS_WITH_COMPUTER, STRENGTHS, often)
        for against_computer in (LADDER, FREE_MATCHES):
            _put(player, against_computer, RUNGS, often)
        for against_people in (parts.DUELS_WITH_PEOPLE, MATCHES_WITH_PEOPLE):
            _put(player, against_people, (other.identity.ids[0] for other in everyone), often)
        for kind in (*parts.GAME_KINDS[1:], SOLO_GAMES):
            _put_part(player, kind.tag, kind.pack([*waiting.get(kind, ()), *ended]))
    players.choose(everyone[0])


def _hunt(number: int) -> bytes:
    hunt = Hunt(number, days.DAYS_FOXES, Options())
    hunt.probe((0, 0))
    return hunt.to_bytes()


def _put(player: Player, results: Table[R], keys: Iterable[int], result: R) -> None:
    _put_part(player, results.tag, results.pack(dict.fromkeys(keys, result)))


def _put_part(player: Player, tag: str, part: bytes) -> None:
    player.change(lambda parts: rows.edited(parts, tag.encode(), lambda _old: part))
