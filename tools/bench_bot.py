"""How well and how fast the Lines bot plays level 25, held to a person's pace.

Run `python -m tools.bench_bot`, or with `--versus` to play each strength of computer against the
one below. Neither the bot's weights nor the strengths were tuned on these game numbers.
"""

import argparse
from statistics import mean, quantiles
from time import perf_counter, process_time

from common.lines.bot import Bot
from common.lines.bot.paced_player import Demo
from common.lines.levels import LEVELS, MIN_RUNS
from common.lines.rules import Action, Game
from common.lines.versus.rules import STRENGTHS, AttackSent, Round, RoundEvent

_FIRST_SEED = 900_000
_MOVE_LIMIT = 2000  # a game that lasts longer counts as not won
_VERSUS_LEVEL = 5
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


def _versus_report(strength: int, min_run: int, count: int) -> str:
    """The stronger computer takes each side in turn."""
    wins, draws, seconds = 0, 0, 0.0
    events: list[RoundEvent] = []
    for index in range(count):
        side = index % 2
        computers = (strength - 1, strength) if side else (strength, strength - 1)
        play = Round((_VERSUS_LEVEL, _VERSUS_LEVEL), min_run, _FIRST_SEED + index, computers)
        play.listen(events.append)
        play.advance(_ROUND_LIMIT_MS)
        wins += play.winner == side
        draws += play.winner is None
        seconds += play.time_us / 10**6
    attacks = sum(isinstance(event, AttackSent) for event in events)
    return (
        f"strength {strength} against {strength - 1}: won {wins} of {count}, drew {draws}; "
        f"{seconds / count:.0f} s and {attacks / count:.1f} attacks a round"
    )


def _spread(ms: list[float]) -> str:
    cuts = quantiles(ms, n=100, method="inclusive")
    return f"median {cuts[49]:.1f} ms, 99th percentile {cuts[98]:.1f} ms, longest {max(ms):.1f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="games at each minimum run")
    parser.add_argument("--min-run", type=int, choices=MIN_RUNS, help="play only this minimum run")
    parser.add_argument("--versus", action="store_true", help="play the strengths instead")
    parser.add_argument("--rounds", type=int, default=200, help="rounds for each pairing")
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be at least 1")
    if args.rounds < 1:
        parser.error("--rounds must be at least 1")
    if args.versus:
        for strength in list(STRENGTHS)[1:]:
            print(_versus_report(strength, args.min_run or 4, args.rounds), flush=True)
        return
    for min_run in [args.min_run] if args.min_run else MIN_RUNS:
        print(_report(min_run, args.games), flush=True)


if __name__ == "__main__":
    main()
