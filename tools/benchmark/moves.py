"""A move in every mode, with ten years of ten players' data against an empty folder."""

import shutil
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import product
from pathlib import Path

from common.foxhunt import app as foxhunt
from common.foxhunt.daily import saved as days
from common.foxhunt.daily.mode import ChallengeHunt, open_day
from common.foxhunt.duel.mode import DuelMode
from common.foxhunt.duel.saved import HUMAN
from common.foxhunt.grid import CELLS
from common.foxhunt.hunt.mode import HuntMode
from common.foxhunt.hunt.saved import Hunt
from common.foxhunt.parts_saved import ON_TRAIL
from common.foxhunt.puzzle.mode import PuzzleMode
from common.foxhunt.rules import Options
from common.foxhunt.settings import OPPONENT, SECOND_PLAYER
from common.lines import app as lines
from common.lines.rules import Action, Game
from common.lines.solo.practice_mode import numbered_practice
from common.lines.versus.mode import COUNT_MS, COUNTS, Versus
from common.lines.versus.saved import Terms

from ..figures import percentile, ratios, row, spread, table
from ..scenes.lines import put_on_screen
from ..scenes.lines_stages import open_stage
from ..stage import Stage, staged
from ..stress.files import settle
from .folders import NAMES, fill
from .run import Run, Timing, timed

_MOST = 1.5
_CLICKS, _DROPS = 12, 5


def report(run: Run) -> None:
    fill(full := run.folder())
    # For each mode and for each folder, the median move of each round.
    rounds = defaultdict[str, tuple[list[Timing], list[Timing]]](lambda: ([], []))
    for _round, is_full in product(range(run.count(10, 2)), (False, True)):
        folder = Path(shutil.copytree(full, run.folder() / "copy")) if is_full else run.folder()
        for mode, timings in every_mode(folder):
            medians = (percentile(column, 50) for column in zip(*timings, strict=True))
            rounds[mode][is_full].append(Timing(*medians))
    megabytes = (full / "records.dat").stat().st_size / 1e6
    folders = "Empty folder, ms", f"Ten years of ten players ({megabytes:.1f} MB), ms"
    table("A move", *folders, "Ratio", "In processor time", "Target")
    for mode, (empty, filled) in rounds.items():
        ms, processor_ms = zip(*empty, strict=True)
        full_ms, full_processor_ms = zip(*filled, strict=True)
        both = ratios(full_ms, ms), ratios(full_processor_ms, processor_ms)
        target = run.target(f"{_MOST}×", percentile(both[run.cpu], 50) <= _MOST)
        row(mode, spread(ms), spread(full_ms), *(spread(one, 2, "×") for one in both), target)


def every_mode(folder: Path) -> Iterator[tuple[str, list[Timing]]]:
    with staged(foxhunt.App, folder, scale=100) as hunt:
        hunt.app.choose_player(hunt.app.players.add(NAMES[0]))
        for mode in _open_fox_hunts_modes(hunt.app):
            yield f"Fox Hunt: {mode}", list(_clicks(hunt))
    with staged(lines.App, folder, scale=100) as stage:
        for mode in _open_lines_modes(stage):
            yield f"Lines: {mode}", list(_drops(stage))


def _open_fox_hunts_modes(app: foxhunt.App) -> Iterator[str]:
    app.session.own = app.session.hunt = Hunt(1999, 5, Options())
    app.back_to_hunt()
    yield "classic hunt"
    app.enter(HuntMode(ChallengeHunt(app, 2027, 5, None)))
    yield "challenge"
    open_day(app, days.today(), days.HUNT)
    yield "daily hunt"
    open_day(app, days.today(), days.PUZZLE)
    yield "daily puzzle"
    app.open_puzzle(1999, 1)
    yield "puzzle"
    app.open_puzzle(45, ON_TRAIL)
    yield "trail"
    app.settings[OPPONENT], app.settings[SECOND_PLAYER] = HUMAN, app.players.add(NAMES[1]).name
    app.open_duel(2027)
    yield "duel"


def _clicks(stage: Stage[foxhunt.App]) -> Iterator[Timing]:
    """They are all on empty cells, so that the game goes on."""
    app, mode = stage.app, stage.app.mode
    if isinstance(mode, PuzzleMode):
        stage.wait(lambda: mode.ready)
        click, cells = app.mark, set(mode.solving.markable) - mode.solving.puzzle.foxes
    else:
        assert isinstance(mode, HuntMode | DuelMode)
        game = mode.duel.game if isinstance(mode, DuelMode) else mode.session.hunt.game
        click, cells = app.play, set(CELLS) - game.foxes
    for cell in sorted(cells)[:_CLICKS]:
        settle(app.store)
        stage.update()
        yield timed(stage, partial(click, cell))


def _open_lines_modes(stage: Stage[lines.App]) -> Iterator[str]:
    app = stage.app
    put_on_screen(stage, Game(seed=1999))
    yield "solo game"
    app.switch(numbered_practice(app, 1999, 1))
    yield "practice"
    open_stage(stage, 33)
    yield "stage"
    app.switch(Versus(app, Terms.on_ladder(app.players.current, 1)))
    stage.tap("Return")
    app.mode.advance(COUNTS * COUNT_MS)
    yield "ladder"


def _drops(stage: Stage[lines.App]) -> Iterator[Timing]:
    """A move lasts from the drop of one pair until the next is drawn."""
    app, mode = stage.app, stage.app.mode
    if not mode.running:
        stage.tap("Return")

    def move() -> None:
        moves, drop = mode.game.moves, mode.action_kinds[1][Action.DROP.name]
        mode.press(drop)
        mode.release(drop)
        assert mode.game.moves > moves or not mode.game.pair, "the key did nothing"
        while not (mode.game.pair or mode.game.over):
            mode.advance(100)

    for _drop in range(_DROPS):
        settle(app.store)
        if not mode.game.over:
            yield timed(stage, partial(app.act, move))
