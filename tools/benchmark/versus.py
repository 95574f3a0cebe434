"""Frames of versus with the strongest computer on both sides."""

import time
from pathlib import Path

from common.lines import app as lines
from common.lines.versus.mode import COUNT_MS, COUNTS
from common.lines.versus.rules import STRENGTHS, Round
from common.lines.versus.saved import Contestant, Terms

from ..scenes.lines_versus import begin, wait
from ..stage import staged
from .figures import tail

_SCALE = 200
_FRAME_MS = 16
_ROUND_MS = 20_000
_STRONGEST = max(STRENGTHS)
# At one level the two sides mirror each other, so they think and burn in the same frames. At two,
# one thinks while the other burns, and attacks fly.
_LEVELS = ((20, 20), (20, 19))


def report(scratch: Path, rounds: int) -> None:
    frames: dict[str, list[float]] = {
        "every frame": [],
        "while both fields burn": [],
        "while one burns and the other thinks": [],
        "while an attack flies": [],
    }
    own = []
    with staged(lines.App, scratch / "versus", scale=_SCALE) as stage:
        for number in range(max(rounds // 3, len(_LEVELS))):
            levels = _LEVELS[number % len(_LEVELS)]
            play = Round(levels, seed=number + 1, computers=(_STRONGEST, _STRONGEST))
            begin(stage, Terms(tuple(Contestant(_STRONGEST, "", n) for n in levels), 1), play)
            stage.tap("Return")
            wait(stage, COUNTS * COUNT_MS)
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
        print(f"A frame of versus at {stage.app.look.scale}%, until the display has drawn it")
    for kind, times in frames.items():
        print(f"  {kind}: {tail(times) if times[1:] else 'too few to tell'}")
    print(f"  the game's own processor time: {tail(own)}")
