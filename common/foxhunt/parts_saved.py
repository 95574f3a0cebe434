"""What Fox Hunt keeps for each player. The layouts are in docs/developing/formats.md."""

from typing import NamedTuple

from ..locale.message import Message
from ..players.saved_games import GameKind
from ..players.table import Table, WinsTable, least


class DailyResult(NamedTuple):
    """A first attempt at a daily game. `helped` before the end means that the board was seen."""

    finished: bool = False
    won: bool = False
    helped: bool = False
    late: bool = False  # It was played on a later day, so it adds to no streak.
    moves: int = 0  # of a hunt that was won

    @property
    def keeps_streak(self) -> bool:
        return self.won and not self.late


class PuzzleResults(NamedTuple):
    """A player's puzzles of one grade."""

    solved: int = 0
    best_seconds: int = 0  # without hints, or 0 for none


class TrailResult(NamedTuple):
    """One puzzle of the trail. It earns a star when it is solved without hints."""

    solved: bool = False
    star: bool = False


class Par(NamedTuple):
    """The moves that the solver needs in a day's hunt, or 0 if it has not tried yet."""

    moves: int = 0


class LastGame(NamedTuple):
    """The game that a player was in. `kind` is a place in `GAME_KINDS`: 0 is the classic hunt."""

    kind: int = 0
    number: int = 0
    variant: int = 0


def _first_attempt(ours: DailyResult, theirs: DailyResult) -> DailyResult:
    """Keep our first attempt, unless only theirs has ended or continues the streak."""
    return max(ours, theirs, key=lambda result: (result.keeps_streak, result.finished))


def _best_of_both(ours: PuzzleResults, theirs: PuzzleResults) -> PuzzleResults:
    return PuzzleResults(max(ours.solved, theirs.solved), least(ours[1], theirs[1]))


def together(one: PuzzleResults, other: PuzzleResults) -> PuzzleResults:
    return PuzzleResults(one.solved + other.solved, least(one.best_seconds, other.best_seconds))


_DAILY = Message("Daily results"), DailyResult, "????B", _first_attempt
# These three are keyed by the day's number, such as 20270131. The folder owns the pars.
DAILY_HUNTS = Table("FDHU", *_DAILY)
DAILY_PUZZLES = Table("FDPU", *_DAILY)
PARS = Table("FPAR", None, Par, "H")
# By the grade's place in `ALL_GRADES`, and by the puzzle's place on the trail, from 0.
PUZZLE_RESULTS = Table(
    "FPZL", Message("Puzzle results"), PuzzleResults, "II", _best_of_both, together
)
TRAIL = Table("FTRL", Message("Trail puzzles"), TrailResult, "??")
DUELS_WITH_COMPUTER = WinsTable("FDUL", Message("Duel results"))  # by strength, from 1
DUELS_WITH_PEOPLE = WinsTable("FDUP", Message("Duel results"))

LAST_GAME = Table("FNOW", None, LastGame, "BIB", lambda ours, _theirs: ours)

CLASSIC_HUNTS = GameKind("FGAM", Message("Unfinished hunts"))  # The folder owns these.
# The variant of a daily game is 0 for the hunt and 1 for the puzzle.
DAILY_GAMES = GameKind("FDAT", Message("Unfinished daily games"), most=60)
# A puzzle's variant is its grade's place in `ALL_GRADES`, plus this if it was chosen by number.
BY_NUMBER = 128
ON_TRAIL = 127  # The variant of a puzzle of the trail. Its number is its place there, from 1.
PUZZLES = GameKind("FPZG", Message("Unfinished puzzles"), most=60)
DUELS = GameKind("FDGM", Message("Unfinished duels"))
# Challenges, and daily hunts played again. The variant is the number of foxes.
PRACTICE_HUNTS = GameKind("FCHG", Message("Unfinished hunts"), most=60)

TABLES = (
    *(DAILY_HUNTS, DAILY_PUZZLES, PARS, PUZZLE_RESULTS, TRAIL),
    *(DUELS_WITH_COMPUTER, DUELS_WITH_PEOPLE, LAST_GAME),
)
GAME_KINDS = (CLASSIC_HUNTS, DAILY_GAMES, PUZZLES, DUELS, PRACTICE_HUNTS)  # The order is saved.
