"""Answers to keys and clicks, idle timers, slow disks and large pictures, in the real windows."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import pairwise
from pathlib import Path
from random import Random
from unittest.mock import patch

from common.foxhunt import app as foxhunt
from common.foxhunt.grid import CELLS
from common.foxhunt.hunt import statistics_saved as statistics
from common.foxhunt.keys import Command
from common.foxhunt.puzzles import ALL_GRADES
from common.lines import app as lines, snapshot
from common.lines.rules import Game
from common.lines.solo.games_saved import SOLO_GAMES
from common.players.player import Player
from common.storage.store import Store

from ..figures import row, table
from ..monkey import GAMES, Monkey, reach
from ..scenes.foxhunt_puzzle import deal
from ..scenes.lines import put_on_screen
from ..stage import Stage, staged
from .run import FRAME_MS, Run, Timing, run_for, run_until, timed, timing_table

_HINT_PRESSES = ("A hint's numbers", "Its explanation", "Its marks")
_PUZZLE_MS = 200


def clicks(run: Run) -> None:
    timing_table("A click or a key, while the last save is still under way")
    for scale in (100, 300):
        with _slow_disk(0.02), staged(foxhunt.App, run.folder(), scale=scale) as hunt:
            timings = _clicks(hunt, run.count(600))
            run.timing_row(f"Fox Hunt at {hunt.app.look.scale}%", timings, FRAME_MS)
        with _slow_disk(0.02), staged(lines.App, run.folder(), scale=scale) as stage:
            timings = _keys(stage, run.count(600))
            run.timing_row(f"Lines at {stage.app.look.scale}%", timings, FRAME_MS)


def hints(run: Run) -> None:
    timings: dict[str, list[Timing]] = {what: [] for what in ("A mark", *_HINT_PRESSES)}
    marks = [("A mark", key) for key in ("m", "m", "space", "space")]
    with staged(foxhunt.App, run.folder(), scale=300) as stage:
        app = stage.app
        for number in range(1, run.count(16, len(ALL_GRADES)) + 1):
            solving = deal(stage, number, ALL_GRADES[number % len(ALL_GRADES)]).solving
            stage.tap("Escape")
            app.board.move_cursor(min(solving.markable))
            for what, key in 3 * marks + [(what, "F3") for what in _HINT_PRESSES] * 12:
                if not solving.solved:
                    timings[what].append(timed(stage, partial(stage.key, "KeyPress", key)))
                    stage.key("KeyRelease", key)
                    stage.update()
        timing_table(f"Puzzles of every grade at {app.look.scale}%")
        for what, figures in timings.items():
            run.timing_row(what, figures, FRAME_MS)

        def open_forest(number: int) -> None:
            app.open_puzzle(number, ALL_GRADES.index("forest"))
            run_until(stage, lambda: Command.HINT in app.mode.commands())

        made = [timed(stage, partial(open_forest, n)) for n in run.numbers(6_000_000, 500)]
        run.timing_row("Making and showing a forest puzzle", made, _PUZZLE_MS)


def timers(run: Run) -> None:
    """Random play's errands visit every mode, and fail if a timer keeps running in one."""
    table("Waiting or paused", "Modes in which every timer stopped", "Target")
    for name, game in GAMES.items():
        with staged(game, run.folder(), scale=100) as stage:
            monkey = Monkey(stage, seed=1)
            monkey.warm_up()
            modes = sorted(reach.waiting_modes(name))
            still = [mode for mode in modes if monkey.reached[reach.rest(mode)]]
            row(stage.app.title(), ", ".join(still), run.target("all", still == modes))


def slow_disk(run: Run) -> None:
    folder, count = run.folder(), run.count(300)
    timing_table("With a disk that takes a second for each sync")
    with _slow_disk(1), staged(foxhunt.App, folder, scale=100) as hunt:
        run.timing_row("A click in Fox Hunt", _clicks(hunt, count))
        moves = statistics.lifetime(hunt.app.store.records).moves
    with _slow_disk(1), staged(lines.App, folder, scale=100) as stage:
        run.timing_row("A key in Lines", _keys(stage, count))
        game = stage.app.solo.game
    stored = Store(folder, [], read_only=True).records
    waiting = SOLO_GAMES.waiting(Player(stored, stage.app.players.current.identity))
    expected = [snapshot.to_bytes(game)] if stage.app.solo.in_progress else []
    whole = [saved.data for saved in waiting] == expected
    whole &= moves == statistics.lifetime(stored).moves
    row("Both games after closing", "", "", "", run.target("nothing lost", whole))


def pictures(run: Run) -> None:
    from PIL import Image

    random, folder = Random(4), run.folder()
    photo = Image.frombytes("RGB", (500, 375), random.randbytes(500 * 375 * 3))
    photo.resize((4000, 3000)).save(folder / "12 MP.jpg")
    photo.resize((8160, 6120)).save(folder / "50 MP.jpg")
    scattered = Image.frombytes("RGBA", (600, 450), random.randbytes(600 * 450 * 4))
    scattered.putalpha(scattered.getchannel("A").point([0, 255] * 128))
    scattered.save(folder / "scattered transparency.png")
    table("Loading a background picture", "The window's longest stall, ms")
    for path in sorted(folder.iterdir()):
        with staged(lines.App, run.folder(), scale=100) as stage:
            row(path.name, f"{_stall(stage, path):.0f}")


def _stall(stage: Stage[lines.App], path: Path) -> float:
    stage.root.tk.createcommand("tk_getOpenFile", lambda *_options: str(path))
    stage.choose("&View", "&Background")
    beats = [time.perf_counter()]

    def loaded() -> bool:
        beats.append(time.perf_counter())
        return f"{path.name}" in stage.words()

    stage.click_text("Your own &file…")
    stage.wait(loaded)
    return 1000 * max(later - earlier for earlier, later in pairwise(beats))


def _clicks(stage: Stage[foxhunt.App], count: int) -> list[Timing]:
    """Whole games, wins included. The pointer arrives and presses first; the release is timed."""
    random, board, times = Random(2), stage.app.board, list[Timing]()
    while len(times) < count:
        game = stage.app.session.hunt.game
        if game.over:
            times.append(timed(stage, lambda: stage.key("KeyPress", "F2")))
            stage.key("KeyRelease", "F2")
            assert not stage.app.session.hunt.game.over
            continue
        unopened = [cell for cell in CELLS if cell not in game.numbers]
        x, y, *_rest = board.box(random.choice(random.choice([unopened, sorted(game.hidden)])), 5)
        board.event_generate("<ButtonPress-1>", x=x, y=y)
        stage.update()
        release = partial(board.event_generate, "<ButtonRelease-1>", x=x, y=y)
        times.append(timed(stage, release))
        run_for(stage, 0.005)
    return times


def _keys(stage: Stage[lines.App], count: int) -> list[Timing]:
    random, times = Random(3), list[Timing]()
    while len(times) < count:
        stage.wait(lambda: stage.app.mode.game.pair or not stage.app.mode.running)
        if not stage.app.mode.running:
            stage.tap("Escape")
            put_on_screen(stage, Game(level=15, seed=len(times) + 1))
            stage.tap("Return")
        key = random.choice(["Left", "Right", "Up", "Down"] * 2 + ["space"])
        times.append(timed(stage, partial(stage.key, "KeyPress", key)))
        stage.key("KeyRelease", key)
        stage.app.store.records.put("TEST", random.randbytes(8))
        run_for(stage, 0.005)
    return times


@contextmanager
def _slow_disk(seconds: float) -> Iterator[None]:
    sync = os.fsync

    def slow_sync(descriptor: int) -> None:
        time.sleep(seconds)
        sync(descriptor)

    with patch("os.fsync", slow_sync):
        yield
