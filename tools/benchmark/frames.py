"""Frames of Lines in the real window: the biggest cascade, the fireworks and versus."""

from collections import defaultdict
from functools import partial
from random import Random
from unittest.mock import patch

from common.lines import app as lines, snapshot
from common.lines.levels import SPEEDS
from common.lines.rules import Action, Game
from common.lines.screen.layout import FIREWORKS_MS
from common.lines.solo.view import SoloView
from common.lines.versus.ladder import RUNGS
from common.lines.versus.rules import VersusRound
from common.lines.well import COLOURS, HEIGHT, WIDTH, Chip, Well

from ..scenes.lines import put_on_screen
from ..scenes.lines_moments import just_won
from ..scenes.lines_versus import wait, watch
from ..stage import Stage, staged
from .run import FRAME_MS, Run, Timing, timed, timing_table

_FIRST_FIREWORK_MS = 50
_ROUND_MS = 20_000
# The Owl thinks the longest and sends the most at once.
_MATCHES = (((20, 20), (RUNGS[-1], RUNGS[-1])), ((5, 5), (RUNGS[-1], 9)))


def cascade(run: Run) -> None:
    saved, burnt, waves = _biggest_cascade(run.count(1499))
    timing_table(f"A frame of a cascade that burns {burnt} chips in {waves} waves")
    for scale in (100, 300):
        with staged(lines.App, run.folder(), scale=scale) as stage:
            frames = [frame for _time in range(run.count(3)) for frame in _burn(stage, saved)]
            run.timing_row(f"At {stage.app.look.scale}%", frames, FRAME_MS)


def fireworks(run: Run) -> None:
    timing_table("The fireworks")
    for scale in (100, 300):
        shows = []
        for _show in range(run.count(3)):
            with staged(lines.App, run.folder(), scale=scale) as stage:
                put_on_screen(stage, just_won())
                stage.update()
                show, ages = stage.app.screen.open(SoloView).show_fireworks, range(FIREWORKS_MS)
                shows.append([timed(stage, partial(show, age)) for age in ages[::FRAME_MS]])
                at = f"at {stage.app.look.scale}%"
        run.timing_row(f"The first frame {at}", [show[0] for show in shows], _FIRST_FIREWORK_MS)
        run.timing_row(f"Every frame {at}", [frame for show in shows for frame in show])


def versus(run: Run) -> None:
    frames = defaultdict[str, list[Timing]](list)
    with staged(lines.App, run.folder(), scale=200) as stage:
        for number in range(run.count(10, len(_MATCHES))):
            levels, rungs = _MATCHES[number % len(_MATCHES)]
            play = VersusRound(levels, seed=number + 1, rungs=rungs, speed=SPEEDS[-1])
            watch(stage, play)
            while not play.over and play.time_us < 1000 * _ROUND_MS:
                frame = timed(stage, partial(wait, stage, FRAME_MS))
                burning = sum(bool(game.wave) for game in play.games)
                steering = any(game.pair for game in play.games)
                for kind, belongs in (
                    ("Every frame", True),
                    ("While both fields burn", burning == 2),
                    ("While one burns and the other thinks", burning and steering),
                    ("While an attack flies", stage.app.screen.find_withtag("missile")),
                ):
                    frames[kind] += [frame] * bool(belongs)
        timing_table(f"Versus at {stage.app.look.scale}% and Furious, with the top rung")
    for kind, timings in frames.items():
        run.timing_row(kind, timings, FRAME_MS)


def _biggest_cascade(fields: int) -> tuple[bytes, int, int]:
    """Of many fields filled to the top, the one where a pair burns the most."""
    random, found = Random(1), []
    for seed in range(1, fields + 1):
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


def _burn(stage: Stage[lines.App], cascade: bytes) -> list[Timing]:
    game, frames, frame = snapshot.from_bytes(cascade), [], stage.app.act
    put_on_screen(stage, game)
    stage.tap("Return", "space")
    with patch.object(stage.app, "act", lambda a: frames.append(timed(stage, lambda: frame(a)))):
        stage.wait(lambda: not (game.wave or game.falls))
    return frames
