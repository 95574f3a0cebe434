"""What the sound process does to the pointer and the volume mixer of Windows."""

import sys
from types import SimpleNamespace

import pytest

from common.audio.backends.base import Kind
from common.audio.backends.pygame_mixer import Mixer
from common.audio.playlist import BUILT_IN

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="Only Windows has these")

NOTE_THE_FLAGS = """
import ctypes, pathlib, struct
info = ctypes.create_string_buffer(200)
ctypes.windll.kernel32.GetStartupInfoW(info)
flags = struct.unpack_from("I3P8I", info)[-1]
pathlib.Path(__file__).with_suffix(".log").write_text(str(flags))
raise ImportError
"""


def test_the_sound_process_starts_without_the_busy_pointer(stage):
    stage.replace_pygame(NOTE_THE_FLAGS)
    stage.play(BUILT_IN[0], volume=0)
    log = stage.programs / "pygame.log"
    assert int(stage.until(lambda: log.exists() and log.read_text())) & 0x80


def test_the_slider_that_pygame_moves_for_midi_is_put_back(tmp_path, monkeypatch):
    """Wine has neither MIDI instruments nor this slider, so pygame and winmm are stand-ins."""
    positions = [0xC000_C000]

    def get_volume(_device, pointer):
        pointer._obj.value = positions[-1]

    winmm = SimpleNamespace(
        waveOutGetVolume=get_volume,
        waveOutSetVolume=lambda _device, position: positions.append(position.value),
    )
    monkeypatch.setattr("common.audio.backends.pygame_mixer.WinDLL", lambda _name: winmm)

    def nothing(*_arguments, **_options):
        pass

    music = SimpleNamespace(load=nothing, play=nothing, stop=nothing, unload=nothing)
    music.set_volume = lambda gain: positions.append(round(gain * 0xFFFF) * 0x1_0001)
    mixer = Mixer(SimpleNamespace(error=OSError, mixer=SimpleNamespace(init=nothing, music=music)))
    (tmp_path / "tune.mid").touch()
    mixer.start(tmp_path / "tune.mid", Kind.MIDI, 0.4)
    mixer.set_gain(0.2)
    assert positions[-1] == 0x3333_3333
    mixer.stop()
    assert positions[-1] == positions[0]
