"""A replay of all 25 levels: its size, and its jumps in the real window. And the slowest files."""

import time
from collections.abc import Callable
from functools import partial
from itertools import count, pairwise
from pathlib import Path
from random import Random

from common.lines import app as lines, snapshot
from common.lines.bot import Bot
from common.lines.levels import LEVELS
from common.lines.replay.file_format import MAX_STEPS, STEP_SIZE, write_steps
from common.lines.replay.mode import Watching, watch_file
from common.lines.replay.recorder import Recorder
from common.lines.replay.view import Choice, WatchingView
from common.lines.rules import Action, Game
from common.ui.timer import Timer

from ..figures import tail
from ..stage import Stage, staged


def report(scratch: Path, rounds: int) -> None:
    whole, longest = scratch / "whole.replay", scratch / "longest.replay"
    recorder = _victory()
    whole.write_bytes(recorder.to_bytes())
    longest.write_bytes(_most_steps())
    print(f"A replay of 25 levels, {recorder.game.moves} pairs: {whole.stat().st_size:,} bytes")
    for scale in (100, 200):
        with staged(lines.App, scratch / str(scale), scale=scale) as stage:
            print(f"  {scale}%: {_opening(stage, whole)}")
            print(f"  {scale}%: a jump to its drawn result: {tail(_jumps(stage, rounds))}")
    with staged(lines.App, scratch / "longest", scale=100) as stage:
        print(f"A replay of {MAX_STEPS:,} steps: {_opening(stage, longest)}")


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


def _most_steps() -> bytes:
    """A sound file of nothing but turns, as many as the limit allows."""
    game = Game(seed=1)
    game.act(Action.DOWN)
    start, turn = snapshot.to_bytes(game), write_steps(0, Action.ROTATE)
    turns = MAX_STEPS * STEP_SIZE // len(turn)
    for _turn in range(turns):
        game.act(Action.ROTATE)
    return Recorder(game, start, turn * turns).to_bytes()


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
    return f"opens in {beats[-1] - beats[0]:.2f} s, with a longest stall of {1000 * stall:.0f} ms"


def _jumps(stage: Stage[lines.App], rounds: int) -> list[float]:
    view = stage.app.screen.open(WatchingView)
    stage.tap("space")
    far_apart = [n for pair in zip(LEVELS, reversed(LEVELS), strict=True) for n in pair]
    jumps: list[Callable[[], object]] = [
        *(partial(view.on_command, Choice("level", level)) for level in far_apart),
        *(partial(stage.tap, key) for key in ("End", "Left", "Home", "Right", "Next", "Prior")),
    ]
    times = []
    for jump in jumps * max(rounds // 10, 1):
        began = time.perf_counter()
        jump()
        stage.update()
        times.append(1000 * (time.perf_counter() - began))
    return times
