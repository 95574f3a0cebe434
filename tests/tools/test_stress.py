"""Short forms of the trials of what the modes store."""

from random import Random

import pytest

from common.foxhunt.daily import saved as days
from common.foxhunt.daily.mode import open_day
from common.storage import container
from tools.monkey.errands import close_dialogs
from tools.sample import SAMPLE, copy_sample
from tools.scenes.foxhunt import click_cell
from tools.stress import modes

TRIALS = {
    "kills in play": lambda folder: modes.kills_in_play(folder, 4, seed=1),
    "kills in an import": lambda folder: modes.kills_in_import(folder, 4, seed=1),
    "kills in the upgrade": lambda folder: modes.kills_in_upgrade(folder, 6, seed=1),
    "bad sections": lambda _folder: modes.bad_sections(2, seed=1),
    "bad replays": lambda folder: modes.bad_replays(folder, launch_every=100, seed=1),
}


@pytest.mark.parametrize("name", TRIALS)
def test_a_trial_finds_nothing_lost(name, tmp_path):
    trial = TRIALS[name](tmp_path)
    assert trial.faults == 0, trial.rows


def visit_fox_hunts_modes(stage):
    def after(*labels):
        close_dialogs(stage)
        stage.choose("&Game", *labels)

    def play():
        close_dialogs(stage)
        stage.wait(lambda: getattr(stage.app.mode, "ready", True))
        click_cell(stage, (7, 7))

    play()
    after("&Go to", "&Puzzles")
    stage.tap("Alt-e")
    play()
    after("&Go to", "&Duel")
    play()
    for number, kind in ((20261221, days.HUNT), (20261222, days.PUZZLE)):
        close_dialogs(stage)
        open_day(stage.app, days.date_of(number), kind)
        play()
    for labels in (["&Records…"], ["&Statistics…"], ["&Go to", "&Today…"]):
        after(*labels)
    stage.tap("Prior")
    return "PuzzleMode"


def visit_lines_modes(stage):
    close_dialogs(stage)
    stage.tap("Return", "space")
    for label in ("&Winners", "&Versus"):
        close_dialogs(stage)
        stage.choose("&Game", label)
    stage.click_text("Play")
    return "Versus"


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", ["foxhunt", "lines"])
def test_any_bytes_in_the_sections_leave_every_mode_playable(open_game, tmp_path, game, seed):
    """The first folder has noise in every section, and the others have near misses."""
    chance, good = Random(seed), container.unpack((SAMPLE / "records.dat").read_bytes())
    bad = {
        tag: modes.garbled(data, chance) if seed else chance.randbytes(len(data))
        for tag, data in good.items()
    }
    copy_sample(tmp_path)
    for name in ("records.dat", "records.bak"):
        (tmp_path / name).write_bytes(container.pack(bad))
    stage = open_game(game)
    if game == "lines":
        stage.app.focus_lost()  # With the sample's settings, a new game starts without a pause.
    stage.wait(lambda: not stage.app.store.busy and not stage.timers())
    last = (visit_fox_hunts_modes if game == "foxhunt" else visit_lines_modes)(stage)
    assert type(stage.app.mode).__name__ == last
    stage.quit()
    assert not (tmp_path / "error.log").exists()
