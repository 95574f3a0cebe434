"""The effects' switch and volume in the real windows, with the real effects process."""

import os
import signal
from tkinter import ttk

import pytest

from common.audio.effect import Effect
from common.audio.settings import EFFECTS, EFFECTS_VOLUME
from common.ui import sound_effects
from tools import PROJECT

from ..audio.conftest import Stage as Machine
from ..audio.test_effects import RECORDING, recorded, synthesise
from ..audio.test_player import is_running, starts
from ..folder import STOCK_PYTHON, run

MENUS = {"foxhunt": ("&Music", "Play&list…"), "lines": ("&Options", "&Music")}


@pytest.fixture
def sounds():
    """In place of the stand-in for the effects process."""


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """A computer whose only way to make sound is a pacat that keeps what it is given."""
    made = Machine(tmp_path, monkeypatch)
    made.install_only(pacat=RECORDING)
    return made


@pytest.mark.parametrize("game", MENUS)
def test_the_process_starts_by_itself_and_f12_ends_it_and_starts_another(machine, open_game, game):
    stage = open_game(game)
    stage.wait(lambda: starts(machine, "pacat") and not stage.timers())
    stage.tap("F12")
    stage.app.jukebox.effects.play(Effect.WIN)
    stage.wait(lambda: not any(map(is_running, starts(machine, "pacat")[0])))
    assert (stage.app.settings[EFFECTS], len(starts(machine, "pacat"))) == (False, 1)
    stage.tap("F12")
    mark = synthesise(Effect.MARK, 0, 60)
    stage.wait(lambda: mark in recorded(machine) and not stage.timers())
    assert (recorded(machine).strip(b"\0"), stage.app.dialog) == (mark.strip(b"\0"), None)
    stage.quit()
    stage.wait(lambda: not any(is_running(n) for both in starts(machine, "pacat") for n in both))


@pytest.mark.parametrize("game", MENUS)
def test_with_no_device_only_switching_on_says_so(machine, open_game, game):
    machine.install_only(pacat='echo $$ >> "$0.log"; exit 1')
    stage = open_game(game)
    stage.app.jukebox.effects.play(Effect.WIN)
    stage.wait(lambda: starts(machine, "pacat") and not stage.timers())
    stage.tap("F12")
    stage.wait(lambda: not stage.timers())
    assert not stage.app.dialog
    stage.tap("F12")
    stage.wait(lambda: stage.app.dialog)
    assert "Sound effects cannot be played: there is no sound device." in stage.words()


def test_a_process_that_has_died_is_started_again(machine, open_game, monkeypatch):
    monkeypatch.setattr(sound_effects, "_RESTART_SECONDS", 0)
    stage = open_game("foxhunt")
    stage.wait(lambda: starts(machine, "pacat"))
    os.kill(int(starts(machine, "pacat")[0][1]), signal.SIGKILL)
    play, step = stage.app.jukebox.effects.play, synthesise(Effect.STEP, 0, 60)
    stage.wait(lambda: play(Effect.STEP) or step in recorded(machine))
    assert not stage.app.dialog


@pytest.mark.parametrize("game", MENUS)
def test_the_slider_sounds_its_volume_which_counts_once_it_is_kept(machine, open_game, game):
    stage = open_game(game)
    for volume, key, kept in ((25, "Escape", 60), (35, "Return", 35)):
        stage.choose(*MENUS[game])
        stage.controls(ttk.Scale)[1].set(volume)
        stage.wait(lambda v=volume: synthesise(Effect.CATCH, 1, v) in recorded(machine))
        stage.tap(key)
        assert stage.app.settings[EFFECTS_VOLUME] == kept
    stage.app.jukebox.effects.play(Effect.TURN)
    stage.wait(lambda: synthesise(Effect.TURN, 0, 35) in recorded(machine))


@pytest.mark.parametrize("game", MENUS)
def test_a_launch_loads_nothing_that_makes_the_effects(game):
    code = f"import sys; sys.path.insert(0, {str(PROJECT)!r}); import common.{game}.app"
    loaded = set(run(*STOCK_PYTHON, "-c", f"{code}; print(*sys.modules)")[1].split())
    assert "common.ui.sound_effects" in loaded
    assert not loaded & {"common.audio.process.effects_client", "common.audio.synth"}
