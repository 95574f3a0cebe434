"""Frames, answers to keys and clicks, idle timers and slow disks, in the real windows."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import pairwise, product
from pathlib import Path
from random import Random
from statistics import median
from tempfile import mkdtemp
from typing import Any
from unittest.mock import patch

from common.foxhunt import app as foxhunt
from common.foxhunt.grid import CELLS
from common.foxhunt.hunt import statistics_saved as statistics
from common.lines import app as lines, snapshot
from common.lines.rules import Action, Game
from common.lines.solo.games_saved import SOLO_GAMES
from common.lines.well import COLOURS, HEIGHT, WIDTH, Chip, Well
from common.players.player import Player
from common.storage.store import Store

from ..figures import ratio, tail
from ..scenes.lines import put_on_screen
from ..stage import Stage, staged
from .folders import fill

_SCALES = (100, 300)

_Clock = Callable[[], float]


def report(scratch: Path, rounds: int) -> None:
    def folder() -> Path:
        return Path(mkdtemp(dir=scratch))

    cascade, burnt, waves = _biggest_cascade()
    print(f"A frame of a cascade that burns {burnt} chips in {waves} waves")
    for scale in _SCALES:
        with staged(lines.App, folder(), scale=scale) as stage:
            frames = [ms for _n in range(max(rounds // 10, 1)) for ms in _frames(stage, cascade)]
        print(f"  {scale}%: {tail(frames)}")

    print("A key or a click to its drawn result, while the last save is still under way")
    for scale in _SCALES:
        with _slow_disk(0.02), staged(foxhunt.App, folder(), scale=scale) as hunt:
            print(f"  foxhunt {scale}%: {tail(_clicks(hunt, 20 * rounds))}")
            own = _clicks(hunt, 20 * rounds, time.thread_time)
            print(f"    the game's own processor time: {tail(own)}")
        with _slow_disk(0.02), staged(lines.App, folder(), scale=scale) as stage:
            print(f"  lines {scale}%: {tail(_keys(stage, 20 * rounds))}")

    medians: dict[bool, list[float]] = {False: [], True: []}
    for _round, full in product(range(max(rounds // 2, 2)), medians):
        data = folder()
        if full:
            fill(data)
        with staged(foxhunt.App, data, scale=100) as hunt:
            medians[full].append(median(_clicks(hunt, 60)))
    print(f"A move of Fox Hunt, full folder to empty: {ratio(medians[True], medians[False])}")

    print("A disk that takes a second for each sync")
    _slow_play(folder())
    print("Timers that wait in an idle window")
    for game in (foxhunt.App, lines.App):
        with staged(game, folder(), scale=100) as idle:
            idle.tap("Return", "space", "Escape")
            _run_for(idle, 1)
            print(f"  {game.name}: {idle.timers()}")
    _pictures(folder())


def _timed(
    stage: Stage[Any], action: Callable[[], object], clock: _Clock = time.perf_counter
) -> float:
    """Milliseconds until the display has drawn the result."""
    start = clock()
    action()
    stage.root.update_idletasks()
    stage.root.winfo_pointerx()  # the answer comes after all the drawing asked for
    return 1000 * (clock() - start)


def _run_for(stage: Stage[Any], seconds: float) -> None:
    stage.root.after(round(1000 * seconds), stage.root.quit)
    stage.root.mainloop()
    stage.update()


def _biggest_cascade() -> tuple[bytes, int, int]:
    """Of many fields filled to the top, the one where a pair burns the most."""
    random, found = Random(1), []
    for seed in range(1, 1500):
        well = Well()
        for cell in ((x, y) for y in range(HEIGHT - 1, 0, -1) for x in range(WIDTH)):
            for colour in random.sample(COLOURS, len(COLOURS)):
                well.chips[cell] = Chip(colour, target=random.random() < 0.5)
                if not well.in_run(cell, 3):
                    break
            else:
                del well.chips[cell]
        game = Game(min_run=3, seed=seed, well=well)
        saved, waves = snapshot.to_bytes(game), []
        game.act(Action.DROP)
        while game.wave or game.falls:
            waves += [len(game.wave.chips)] if game.wave else []
            game.advance((game.phase_us - game.spent_us) / 1000)
        found.append((sum(waves), len(waves), saved))
    burnt, count, saved = max(found)
    return saved, burnt, count


def _frames(stage: Stage[lines.App], cascade: bytes) -> list[float]:
    game, frames, frame = snapshot.from_bytes(cascade), [], stage.app.act
    put_on_screen(stage, game)
    stage.tap("Return", "space")
    with patch.object(stage.app, "act", lambda a: frames.append(_timed(stage, lambda: frame(a)))):
        stage.wait(lambda: not (game.wave or game.falls))
    return frames


def _clicks(
    stage: Stage[foxhunt.App], count: int, clock: _Clock = time.perf_counter
) -> list[float]:
    """Whole games, wins included. The pointer arrives and presses first; the release is timed."""
    random, board, times = Random(2), stage.app.board, list[float]()
    while len(times) < count:
        game = stage.app.session.hunt.game
        if game.over:
            times.append(_timed(stage, lambda: stage.key("KeyPress", "F2"), clock))
            stage.key("KeyRelease", "F2")
            assert not stage.app.session.hunt.game.over
            continue
        unopened = [cell for cell in CELLS if cell not in game.numbers]
        x, y, *_rest = board.box(random.choice(random.choice([unopened, sorted(game.hidden)])), 5)
        board.event_generate("<ButtonPress-1>", x=x, y=y)
        stage.update()
        release = partial(board.event_generate, "<ButtonRelease-1>", x=x, y=y)
        times.append(_timed(stage, release, clock))
        _run_for(stage, 0.005)
    return times


def _keys(stage: Stage[lines.App], count: int) -> list[float]:
    random, times = Random(3), list[float]()
    while len(times) < count:
        stage.wait(lambda: stage.app.mode.game.pair or not stage.app.mode.running)
        if not stage.app.mode.running:
            stage.tap("Escape")
            put_on_screen(stage, Game(level=15, seed=len(times) + 1))
            stage.tap("Return")
        key = random.choice(["Left", "Right", "Up", "Down"] * 2 + ["space"])
        times.append(_timed(stage, lambda: stage.key("KeyPress", key)))  # noqa: B023
        stage.key("KeyRelease", key)
        stage.app.store.records.put("TEST", random.randbytes(8))
        _run_for(stage, 0.005)
    return times


@contextmanager
def _slow_disk(seconds: float) -> Iterator[None]:
    sync = os.fsync

    def slow_sync(descriptor: int) -> None:
        time.sleep(seconds)
        sync(descriptor)

    with patch("os.fsync", slow_sync):
        yield


def _slow_play(folder: Path) -> None:
    with _slow_disk(1), staged(foxhunt.App, folder, scale=100) as hunt:
        print(f"  foxhunt: {tail(_clicks(hunt, 300))}")
        moves = statistics.lifetime(hunt.app.store.records).moves
    with _slow_disk(1), staged(lines.App, folder, scale=100) as stage:
        print(f"  lines: {tail(_keys(stage, 300))}")
        game = stage.app.solo.game
    stored = Store(folder, [], read_only=True).records
    waiting = SOLO_GAMES.waiting(Player(stored, stage.app.players.current.identity))
    expected = [snapshot.to_bytes(game)] if game.moves and not game.over else []
    whole = [saved.data for saved in waiting] == expected
    print(
        f"  moves lost: {moves - statistics.lifetime(stored).moves}; Lines' game is whole: {whole}"
    )


def _pictures(folder: Path) -> None:
    from PIL import Image

    random = Random(4)
    photo = Image.frombytes("RGB", (500, 375), random.randbytes(500 * 375 * 3))
    photo.resize((4000, 3000)).save(folder / "12 MP.jpg")
    photo.resize((8160, 6120)).save(folder / "50 MP.jpg")
    scattered = Image.frombytes("RGBA", (600, 450), random.randbytes(600 * 450 * 4))
    scattered.putalpha(scattered.getchannel("A").point([0, 255] * 128))
    scattered.save(folder / "scattered transparency.png")
    print("The window's longest stall over a picture of one's own")
    for path in sorted(folder.iterdir()):
        with staged(lines.App, folder / "data", scale=100) as stage:
            print(f"  {path.name}: {_stall(stage, path):.0f} ms")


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
