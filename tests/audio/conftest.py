"""Real players, with their sound going where a test can measure it."""

import os
import sys
import tempfile
import threading
from importlib.util import find_spec
from pathlib import Path

import pytest

from common.audio.player import MusicPlayer
from common.audio.playlist import Track
from tools.waiting import wait_until

from .ear import Ear


class Stage:
    """A folder of tunes and a player for them."""

    def __init__(self, folder, monkeypatch):
        self.folder = folder / "Мои мелодии"
        self.temporary = folder / "временные файлы"
        self.programs = folder / "programs"
        for made in (self.folder, self.temporary, self.programs):
            made.mkdir()
        self.player = None
        self.troubles = []
        self._monkeypatch = monkeypatch
        monkeypatch.setenv("TMPDIR", str(self.temporary))

    def track(self, name, data, seconds=None):
        (self.folder / name).write_bytes(data)
        return Track(name, seconds)

    def play(self, *tracks, volume=100):
        self.player = MusicPlayer(tracks, self.folder, volume)
        self.player.play()
        return self.player

    def until(self, condition):
        """Poll as a window does, and note each trouble that it would show."""

        def polled():
            if self.player.playing:
                self.player.poll()
            if self.player.trouble and str(self.player.trouble) not in self.troubles:
                self.troubles.append(str(self.player.trouble))
            return condition()

        try:
            return wait_until(polled)
        except TimeoutError as error:
            raise TimeoutError(f"The board said {self.troubles}") from error

    def close(self):
        """Wait as Python does at exit."""
        if self.player:
            self.player.stop()
        wait_until(self.is_idle)

    def is_idle(self):
        """Whether every sound process has ended and been cleared away."""
        return all(thread.name != "music" for thread in threading.enumerate())

    def replace_pygame(self, source="raise ImportError"):
        """The sound process takes its import path from this one."""
        (self.programs / "pygame.py").write_text(source)
        self._monkeypatch.syspath_prepend(self.programs)

    def install_only(self, **scripts):
        """Leave the machine with no pygame, and with these shell scripts as its only programs."""
        if sys.platform == "win32":
            pytest.skip("Windows has no command-line players")
        self.replace_pygame()
        for name, script in scripts.items():
            (self.programs / name).write_text(f"#!/bin/sh\nPATH=/usr/bin:/bin\n{script}\n")
            (self.programs / name).chmod(0o755)
        self._monkeypatch.setenv("PATH", str(self.programs))


@pytest.fixture
def stage(tmp_path, monkeypatch):
    tempfile.gettempdir()  # Settle this process's own before TMPDIR changes.
    made = Stage(tmp_path, monkeypatch)
    yield made
    made.close()
    assert not list(made.temporary.iterdir())


@pytest.fixture
def mixer_ear(stage, tmp_path, monkeypatch, request):
    """Hears pygame, through SDL's disk driver."""
    if not find_spec("pygame"):
        pytest.skip("pygame is not installed")
    if sys.platform == "win32":  # There the driver lets nobody read its file.
        return request.getfixturevalue("speaker_ear")
    recording = tmp_path / "mixer.raw"
    recording.touch()
    monkeypatch.setenv("PATH", str(stage.programs))  # No other back end may step in.
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(recording))
    # Instruments that cannot be loaded send MIDI to the synthesiser, whatever the machine has.
    monkeypatch.setenv("SDL_SOUNDFONTS", str(tmp_path / "none.sf2"))
    return Ear(recording, 44100, 2)


@pytest.fixture(scope="module")
def speaker():
    """The variables that send sound to a private PulseAudio, and the file that records it."""
    if "FOXLINES_HEARD" in os.environ:  # under Wine
        yield {}, Path(os.environ["FOXLINES_HEARD"])
    elif sys.platform == "linux":
        from tools.speaker import recorded_speaker

        with recorded_speaker() as recorded:
            yield recorded
    else:
        pytest.skip("The system's sound can be recorded only on Linux and under Wine")


@pytest.fixture
def speaker_ear(speaker, monkeypatch):
    """Hears the speaker, once it is quiet."""
    variables, recording = speaker
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    before = Ear(recording, 22050, 1)
    wait_until(lambda: before.heard() and not before.heard()[-1].key)
    return Ear(recording, 22050, 1)


@pytest.fixture
def system_ear(stage, speaker_ear):
    """Hears what plays without pygame: paplay, or MCI under Wine."""
    stage.replace_pygame()
    return speaker_ear


@pytest.fixture(params=["mixer", "system"])
def ear(request):
    return request.getfixturevalue(f"{request.param}_ear")
