"""Real keys in the real games, and what the loudspeaker then plays."""

import os
import sys
import time
from contextlib import contextmanager
from itertools import count

import pytest

from common.audio.effect import Effect
from common.foxhunt.rules import Game, deal
from tools import PROJECT
from tools.waiting import wait_until

from .. import desktop
from ..folder import STOCK_PYTHON
from .effects_ear import EffectsEar

# A game whose second cell hides a fox, and whose first does not.
SEED = next(n for n in count(1) if deal(n, 5) & {(0, 0), (1, 0)} == {(1, 0)})


@pytest.fixture(params=["mixer", "system"])
def launch(request, tmp_path, monkeypatch):
    """Launches a game with effects at full volume, and yields an ear for it."""
    programs = os.environ["PATH"]
    recording = request.getfixturevalue(f"{request.param}_ear").path
    variables = dict(os.environ)
    monkeypatch.setenv("PATH", programs)  # The game may have none, but the keys need xdotool.
    python = [sys.executable] if request.param == "mixer" else STOCK_PYTHON
    (tmp_path / "settings.ini").write_text("[music]\neffects_volume = 100\n")

    @contextmanager
    def launch_one(game):
        command = [*python, PROJECT / f"{game}.pyw", "--data-dir", tmp_path, "--game", str(SEED)]
        with desktop.launch(command, env=variables) as (process, window):
            yield EffectsEar(recording)
            window.close()  # The game is practice, so this may ask first.
            wait_until(lambda: process.poll() is not None or desktop.tap("Alt-y"))
            assert process.returncode == 0

    return launch_one


def hear(ear, *keys, again=()):
    """What the keys sound like. An unclear recording is retried, with `again` pressed first."""
    before = iter([()])
    return ear.hear(lambda: desktop.tap(*next(before, again), *keys), wait_until)


def sounds_with_effects_off(ear, *keys):
    """How many sounds the keys make. Switching on again makes one more, which ends the wait."""
    ear.forget()
    for key in ("F12", *keys):
        desktop.tap(key)
        time.sleep(0.3)  # The player's pace, at which any sounds would be heard apart.
    desktop.tap("F12")
    return len(wait_until(ear.heard)) - 1


def test_fox_hunt(launch):
    bearing = Game(deal(SEED, 5)).probe((0, 0)).bearing
    with launch("foxhunt") as ear:
        assert hear(ear, "space", again=["Control-z"]) == [(Effect.BEARING, bearing)]
        desktop.tap("Right")
        assert hear(ear, "space", again=["Control-z"]) == [(Effect.CATCH, 1)]
        assert hear(ear, "Down", "m") == [(Effect.MARK, 0)]
        assert hear(ear, "space") == [(Effect.REFUSED, 0)]
        assert sounds_with_effects_off(ear, "space", "m") == 0


def test_lines(launch):
    with launch("lines") as ear:
        assert hear(ear, "Return", "Left", "Escape") == [(Effect.STEP, 0)]
        assert hear(ear, "Return", "Up", "Escape") == [(Effect.TURN, 0)]
        assert hear(ear, "Return", "space", "Escape") == [(Effect.LANDING, 0)]
        assert sounds_with_effects_off(ear, "Return", "Left", "Right", "Escape") == 0
