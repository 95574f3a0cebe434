"""How well and how fast the Lines bot plays level 25, held to a person's pace.

Run `python -m tools.bench_bot`. With `--versus` each rung of the ladder plays the one below, and
with `--alone` it plays undisturbed. Nothing was tuned on these game numbers.
"""

import argparse
from collections import Counter
from statistics import mean, quantiles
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

_FIRST_SEED = 900_000
_FIRST_ROUND_SEED = 910_000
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


def _report(min_run: int, count: int) -> str:
    bot, start = _TimedBot(), process_time()
    games = [Game(LEVELS[-1], min_run, _FIRST_SEED + index) for index in range(count)]
    for game in games:
        demo = PacedBot(game, bot)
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


def _ladder_report(rung: int, min_run: int, count: int) -> str:
    """A rung against the one below. It takes each side in turn."""
    wins, draws, seconds = 0, 0, 0.0
    events: list[RoundEvent] = []
    for index in range(count):
        side = index % 2
        rungs = (rung - 1, rung) if side else (rung, rung - 1)
        play = VersusRound(min_run=min_run, seed=_FIRST_ROUND_SEED + index, rungs=rungs)
        play.listen(events.append)
        play.advance(_ROUND_LIMIT_MS)
        wins += play.winner == side
        draws += play.winner is None
        seconds += play.time_us / 10**6
    kinds = Counter(map(type, events))
    return (
        f"rung {rung} against {rung - 1}: won {wins} of {count} ({wins / count:.0%}), "
        f"drew {draws}; a round has {seconds / count:.0f} s, "
        f"{kinds[AttackSent] / count:.1f} attacks and {kinds[AttackCancelled] / count:.1f} cancels"
    )


def _alone_report(rung: int, min_run: int, count: int, speed: int) -> str:
    """A rung with nobody attacking it."""
    games = [
        Game(USUAL_LEVEL, min_run, _FIRST_ROUND_SEED + index, speed_growth=False, speed=speed)
        for index in range(count)
    ]
    events: list[Event] = []
    for game in games:
        game.single_level = True
        game.listen(events.append)
        computer(game, rung, side=0).advance(_ROUND_LIMIT_MS)
    chains = sum(isinstance(event, WaveBurnt) and event.number == 2 for event in events)
    return (
        f"rung {rung} alone: filled its field in {sum(game.lost for game in games)} of {count}; "
        f"a round has {mean(game.time_us for game in games) / 10**6:.0f} s, "
        f"{mean(game.moves for game in games):.0f} moves and {chains / count:.1f} chains"
    )


def _spread(ms: list[float]) -> str:
    cuts = quantiles(ms, n=100, method="inclusive")
    return f"median {cuts[49]:.1f} ms, 99th percentile {cuts[98]:.1f} ms, longest {max(ms):.1f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="games at each minimum run")
    parser.add_argument("--min-run", type=int, choices=MIN_RUNS, help="play only this minimum run")
    parser.add_argument("--versus", action="store_true", help="play the ladder instead")
    parser.add_argument("--alone", action="store_true", help="play each rung by itself instead")
    parser.add_argument("--rungs", type=int, nargs="+", choices=RUNGS, default=RUNGS, metavar="N")
    parser.add_argument("--speed", type=int, choices=SPEEDS, default=1, help="for --alone")
    parser.add_argument("--rounds", type=int, default=200, help="rounds for each rung")
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be at least 1")
    if args.rounds < 1:
        parser.error("--rounds must be at least 1")
    if args.versus or args.alone:
        for rung in args.rungs:
            if args.alone:
                print(_alone_report(rung, args.min_run or 4, args.rounds, args.speed), flush=True)
            if args.versus and rung > RUNGS[0]:
                print(_ladder_report(rung, args.min_run or 4, args.rounds), flush=True)
        return
    for min_run in [args.min_run] if args.min_run else MIN_RUNS:
        print(_report(min_run, args.games), flush=True)


if __name__ == "__main__":
    main()
