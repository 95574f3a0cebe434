"""Real keys in the real games, and what the loudspeaker then plays."""

import sys
from contextlib import contextmanager

import pytest

from common.audio.effect import Effect
from tools import PROJECT

from .. import desktop
from ..folder import STOCK_PYTHON
from ..runner.waiting import wait_until
from .effects_ear import EffectsEar

SEED = 7


@pytest.fixture(params=["mixer", "system"])
def launch(request, tmp_path):
    """Launches a game with effects at full volume, and yields its window and an ear."""
    recording = request.getfixturevalue(f"{request.param}_ear").path
    python = [sys.executable] if request.param == "mixer" else STOCK_PYTHON
    (tmp_path / "settings.ini").write_text("[music]\neffects_volume = 100\n")

    @contextmanager
    def launch_one(game):
        command = [*python, PROJECT / f"{game}.pyw", "--data-dir", tmp_path, "--game", str(SEED)]
        with desktop.launch(command) as (process, window):
            yield EffectsEar(recording)
            window.close()
            assert process.wait(30) == 0

    return launch_one


def hear(ear, *keys, tries=4):
    return ear.hear(lambda: desktop.tap(*keys), wait_until, tries)


