"""How soon a puzzle's marks and hints are drawn, at the largest scale."""

import time
from functools import partial
from pathlib import Path

from common.foxhunt import app as foxhunt
from common.foxhunt.puzzles import GRADES

from ..figures import tail
from ..scenes.foxhunt_puzzle import deal
from ..stage import staged
from .windows import _timed

_PRESSES = ("a hint's clues", "its argument", "its marks")


def report(scratch: Path, rounds: int) -> None:
    print("A key to its drawn result in a puzzle at 300% (target: 16 ms)")
    for clock, name in ((time.perf_counter, "in all"), (time.thread_time, "own processor time")):
        times: dict[str, list[float]] = {what: [] for what in ("a mark", *_PRESSES)}
        with staged(foxhunt.App, scratch / name, scale=300) as stage:
            for number in range(1, max(rounds // 2, len(GRADES)) + 1):
                solving = deal(stage, number, GRADES[number % len(GRADES)]).solving
                stage.tap("Escape")
                keys = [("a mark", key) for key in ("m", "m", "space", "space")]
                stage.app.board.move_cursor(min(solving.markable))
                for what, key in keys + [(what, "F3") for what in _PRESSES] * 12:
                    if not solving.solved:
                        times[what].append(
                            _timed(stage, partial(stage.key, "KeyPress", key), clock)
                        )
                        stage.key("KeyRelease", key)
                        stage.wait(lambda: not stage.timers() or stage.app.board.springing)
        for what, figures in times.items():
            print(f"  {what}, {name}: {tail(figures)}")
