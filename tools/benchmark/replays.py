"""A replay of all 25 levels: its size, and its jumps in the real window. And the slowest files."""

import time
from collections.abc import Callable
from functools import partial
from itertools import count, pairwise
from pathlib import Path
from random import Random

from common.lines import app as lines
from common.lines.bot import Bot
from common.lines.levels import LEVELS
from common.lines.replay.file_format import MAX_STEPS
from common.lines.replay.mode import Watching, watch_file
from common.lines.replay.recorder import Recorder
from common.lines.replay.view import Choice, WatchingView
from common.lines.rules import Action, Game
from common.ui.timer import Timer

from ..figures import row, table, tail
from ..stage import Stage, staged
from ..stress.limits import turns
from .run import Run, timed


def report(run: Run) -> None:
    whole, longest = run.scratch / "whole.replay", run.scratch / "longest.replay"
    recorder = _victory()
    whole.write_bytes(recorder.to_bytes())
    longest.write_bytes(turns(run.count(MAX_STEPS)))
    table("Replays", "Result")
    row(f"All 25 levels, in {recorder.game.moves:,} pairs", f"{whole.stat().st_size:,} bytes")
    for scale in (100, 200):
        with staged(lines.App, run.folder(), scale=scale) as stage:
            row(f"Opening it at {scale}%", _opening(stage, whole))
            jumps = tail([timed(stage, jump).ms for jump in _jumps(stage) * run.count(3)])
            row(f"A jump at {scale}%: median, 99th percentile, longest", f"{jumps} ms")
    with staged(lines.App, run.folder(), scale=100) as stage:
        row(f"Opening one of {run.count(MAX_STEPS):,} steps", _opening(stage, longest))


def _victory() -> Recorder:
    """The first number that the bot wins from level 1, with steady speed.

    It presses keys at uneven times and never drops, since an even pace would pack too well.
    """
    for number in count(1):
        recorder = Recorder(Game(seed=number, speed_growth=False))
        game, bot, random = recorder.game, Bot(), Random(number)
        while not game.over:
            if game.pair and (action := bot.next_action(game)):
                game.act(Action.DOWN if action is Action.DROP else action)
            game.advance(random.randrange(30, 300))
        if game.won:
            break
    return recorder


def _opening(stage: Stage[lines.App], path: Path) -> str:
    beats = [time.perf_counter()]

    def beat() -> None:
        beats.append(time.perf_counter())
        if not isinstance(stage.app.mode, Watching):
            pulse.start(1)

    pulse = Timer(stage.root, beat)
    pulse.start(1)
    watch_file(stage.app, path)
    stage.wait(lambda: not pulse.waiting, 120)
    stall = max(later - earlier for earlier, later in pairwise(beats))
    return f"{beats[-1] - beats[0]:.2f} s, with a longest stall of {1000 * stall:.0f} ms"


def _jumps(stage: Stage[lines.App]) -> list[Callable[[], object]]:
    view = stage.app.screen.open(WatchingView)
    stage.tap("space")
    far_apart = [n for pair in zip(LEVELS, reversed(LEVELS), strict=True) for n in pair]
    return [
        *(partial(view.on_command, Choice("level", level)) for level in far_apart),
        *(partial(stage.tap, key) for key in ("End", "Left", "Home", "Right", "Next", "Prior")),
    ]
