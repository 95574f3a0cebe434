"""How well and how fast the Lines bot plays level 25, held to a person's pace.

Run `python -m tools.bench_bot`. The bot's weights were not tuned on these game numbers.
"""

import argparse
from statistics import mean, quantiles
from time import perf_counter, process_time

from common.lines.bot import Bot
from common.lines.demo import Demo
from common.lines.levels import LEVELS, MIN_RUNS
from common.lines.rules import Action, Game

_FIRST_SEED = 900_000
_MOVE_LIMIT = 2000  # a game that lasts longer counts as not won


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


def _report(min_run: int, count: int) -> str:
    bot, start = _TimedBot(), process_time()
    games = [Game(LEVELS[-1], min_run, _FIRST_SEED + index) for index in range(count)]
    for game in games:
        demo = Demo(game, bot)
        while not game.over and game.moves < _MOVE_LIMIT:
            demo.advance(1000)
    cpu_ms = 1000 * (process_time() - start) / len(bot.first_ms)
    wins = [game.moves for game in games if game.won]
    return (
        f"minimum {min_run}: won {len(wins)} of {count}, lost {sum(game.lost for game in games)}; "
        f"{mean(wins or [0]):.0f} moves a win; {cpu_ms:.1f} ms of CPU a move\n"
        f"  every decision:   {_spread(bot.all_ms)}\n"
        f"  first for a pair: {_spread(bot.first_ms)}"
    )


def _spread(ms: list[float]) -> str:
    cuts = quantiles(ms, n=100, method="inclusive")
    return f"median {cuts[49]:.1f} ms, 99th percentile {cuts[98]:.1f} ms, longest {max(ms):.1f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="games at each minimum run")
    parser.add_argument("--min-run", type=int, choices=MIN_RUNS, help="play only this minimum run")
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be at least 1")
    for min_run in [args.min_run] if args.min_run else MIN_RUNS:
        print(_report(min_run, args.games), flush=True)


if __name__ == "__main__":
    main()
