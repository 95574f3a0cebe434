"""How well the Lines bot plays at a person's pace: alone, and on each rung of the ladder."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from statistics import fmean
from time import perf_counter, process_time

from common.lines.bot import Bot
from common.lines.bot.paced_player import PacedBot
from common.lines.events import Event, WaveBurnt
from common.lines.levels import LEVELS, MIN_RUNS, SPEEDS
from common.lines.rules import Action, Game
from common.lines.versus.ladder import RUNGS, computer
from common.lines.versus.rules import (
    USUAL_LEVEL,
    AttackCancelled,
    AttackSent,
    RoundEvent,
    VersusRound,
)

from ..figures import row, table, tail
from .run import Run

_FIRST_SEED = 900_000
_FIRST_ROUND_SEED = 910_000
_ROUNDS, _MIN_RUN = 200, 4
_LEAST_SHARE, _MOST_SHARE = 0.55, 0.9  # of the rounds that a rung wins against the one below
_MOVE_LIMIT = 2000  # a game that lasts longer counts as not won
_ROUND_LIMIT_MS = 3_600_000  # and so does a round that lasts longer


class _TimedBot(Bot):
    """Times the first decision about each pair, which is the one that searches, and all others."""

    def __init__(self) -> None:
        super().__init__()
        self.all_ms: list[float] = []
        self.first_ms: list[float] = []
        self._last_move: tuple[int, int] | None = None

    def next_action(self, game: Game) -> Action | None:
        start = perf_counter()
        action = super().next_action(game)
        self.all_ms.append(1000 * (perf_counter() - start))
        if self._last_move != (game.seed, game.moves):
            self._last_move = (game.seed, game.moves)
            self.first_ms.append(self.all_ms[-1])
        return action


def solo(run: Run) -> None:
    seeds = run.numbers(_FIRST_SEED, 100)
    headings = "Won", "Lost", "Moves in a win", "Processor time for a move, ms"
    decisions = "A decision: median, 99th percentile, longest, ms", "The first for a pair"
    table(f"The bot in {len(seeds)} games of level 25", *headings, *decisions)
    for min_run in MIN_RUNS:
        bot, start = _TimedBot(), process_time()
        games = [Game(LEVELS[-1], min_run, seed) for seed in seeds]
        for game in games:
            player = PacedBot(game, bot)
            while not game.over and game.moves < _MOVE_LIMIT:
                player.advance(1000)
        cpu_ms = 1000 * (process_time() - start) / len(bot.first_ms)
        wins, lost = [game.moves for game in games if game.won], sum(game.lost for game in games)
        figures = len(wins), lost, f"{fmean(wins or [0]):.0f}", f"{cpu_ms:.1f}"
        row(f"Line length {min_run}", *figures, tail(bot.all_ms), tail(bot.first_ms))


def ladder(run: Run, rungs: Sequence[int] = RUNGS[1:]) -> None:
    seeds = run.numbers(_FIRST_ROUND_SEED, _ROUNDS)
    headings = f"Won by the higher, of {len(seeds)}", "Drawn", "A round, s", "Attacks", "Cancels"
    table("Rungs", *headings, "Target")
    for rung in rungs:
        won, drawn, *others = zip(*run.map(partial(_round, rung), seeds), strict=True)
        met = _LEAST_SHARE <= fmean(won) <= _MOST_SHARE
        target = run.target(f"{_LEAST_SHARE:.0%} to {_MOST_SHARE:.0%}", met)
        means = (f"{fmean(column):.1f}" for column in others)
        row(f"{rung} against {rung - 1}", sum(won), sum(drawn), *means, target)


def alone(run: Run, rungs: Sequence[int] = RUNGS) -> None:
    """Each rung with nobody attacking it. The means are those of the normal speed."""
    seeds = run.numbers(_FIRST_ROUND_SEED, _ROUNDS // 4)
    speeds = (f"Filled its field at {speed}× speed" for speed in SPEEDS)
    table(f"Each rung alone, in {len(seeds)} rounds", *speeds, "A round, s", "Moves", "Chains")
    for rung in rungs:
        played = [run.map(partial(_round_alone, rung, speed), seeds) for speed in SPEEDS]
        losses = (sum(figures[0] for figures in rounds) for rounds in played)
        _lost, *others = zip(*played[0], strict=True)
        row(rung, *losses, *(f"{fmean(column):.1f}" for column in others))


def _round(rung: int, seed: int) -> tuple[bool, bool, float, int, int]:
    """Won, drawn, seconds, attacks and cancels. The higher rung takes each side in turn."""
    side, events = seed % 2, list[RoundEvent]()
    rungs = (rung - 1, rung) if side else (rung, rung - 1)
    play = VersusRound(min_run=_MIN_RUN, seed=seed, rungs=rungs)
    play.listen(events.append)
    play.advance(_ROUND_LIMIT_MS)
    kinds, won, drawn = Counter(map(type, events)), play.winner == side, play.winner is None
    return won, drawn, play.time_us / 10**6, kinds[AttackSent], kinds[AttackCancelled]


def _round_alone(rung: int, speed: int, seed: int) -> tuple[bool, float, int, int]:
    """Lost, seconds, moves and chains."""
    game, events = Game(USUAL_LEVEL, _MIN_RUN, seed, speed_growth=False, speed=speed), list[Event]()
    game.single_level = True
    game.listen(events.append)
    computer(game, rung, side=0).advance(_ROUND_LIMIT_MS)
    chains = sum(isinstance(event, WaveBurnt) and event.number == 2 for event in events)
    return game.lost, game.time_us / 10**6, game.moves, chains
