"""Frames of versus with the strongest computer on both sides, at the highest speed."""

import time
from pathlib import Path

from common.lines import app as lines
from common.lines.levels import SPEEDS
from common.lines.versus.ladder import RUNGS
from common.lines.versus.rules import VersusRound

from ..figures import tail
from ..scenes.lines_versus import wait, watch
from ..stage import staged

_SCALE = 200
_FRAME_MS = 16
_ROUND_MS = 20_000
# The Owl thinks the longest and sends the most at once.
_MATCHES = (((20, 20), (RUNGS[-1], RUNGS[-1])), ((5, 5), (RUNGS[-1], 9)))


def report(scratch: Path, rounds: int) -> None:
    frames: dict[str, list[float]] = {
        "every frame": [],
        "while both fields burn": [],
        "while one burns and the other thinks": [],
        "while an attack flies": [],
    }
    own = []
    with staged(lines.App, scratch / "versus", scale=_SCALE) as stage:
        for number in range(max(rounds // 3, len(_MATCHES))):
            levels, rungs = _MATCHES[number % len(_MATCHES)]
            play = VersusRound(levels, seed=number + 1, rungs=rungs, speed=SPEEDS[-1])
            watch(stage, play)
            while not play.over and play.time_us < 1000 * _ROUND_MS:
                start, worked = time.perf_counter(), time.thread_time()
                wait(stage, _FRAME_MS)
                stage.root.update_idletasks()
                stage.root.winfo_pointerx()  # the answer comes after all the drawing asked for
                own.append(1000 * (time.thread_time() - worked))
                ms = 1000 * (time.perf_counter() - start)
                burning = sum(bool(game.wave) for game in play.games)
                steering = any(game.pair for game in play.games)
                flying = stage.app.screen.find_withtag("missile")
                kinds = True, burning == 2, burning and steering, flying
                for times, belongs in zip(frames.values(), kinds, strict=True):
                    times += [ms] * bool(belongs)
        print(f"A versus frame at {stage.app.look.scale}% and Furious, until it is on the display")
    for kind, times in frames.items():
        print(f"  {kind}: {tail(times) if times[1:] else 'too few to tell'}")
    print(f"  the game's own processor time: {tail(own)}")
