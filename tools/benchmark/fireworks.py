"""Frames of the fireworks of Lines, in the real window."""

import time
from pathlib import Path

from common.lines import app as lines
from common.lines.screen.layout import FIREWORKS_MS
from common.lines.solo.view import SoloView

from ..figures import tail
from ..scenes.lines import put_on_screen
from ..scenes.lines_moments import just_won
from ..stage import staged

_FRAME_MS = 16


def report(scratch: Path, rounds: int) -> None:
    print("A frame of the fireworks, until the display has drawn it")
    for scale in (100, 300):
        with staged(lines.App, scratch / f"fireworks-{scale}", scale=scale) as stage:
            put_on_screen(stage, just_won())
            view, frames, own = stage.app.screen.open(SoloView), [], []
            for _show in range(max(rounds // 10, 1)):
                for age in range(0, FIREWORKS_MS, _FRAME_MS):
                    start, worked = time.perf_counter(), time.thread_time()
                    view.show_fireworks(age)
                    stage.root.update_idletasks()
                    stage.root.winfo_pointerx()  # the answer comes after all the drawing asked for
                    frames.append(1000 * (time.perf_counter() - start))
                    own.append(1000 * (time.thread_time() - worked))
                view.show_fireworks(None)
            print(f"  {stage.app.look.scale}%: {tail(frames)}")
            print(f"    the first frame: {frames[0]:.0f} ms, of which its own {own[0]:.0f} ms")
            print(f"    the game's own processor time: {tail(own)}")
