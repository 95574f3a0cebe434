"""What the sound process does to the pointer on Windows, and how it sets the volume of MIDI."""

import sys
from types import SimpleNamespace

import pytest

from common.audio.backends.base import FileKind
from common.audio.formats import midi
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


def test_mci_plays_a_midi_tune_at_a_volume_written_into_it(tmp_path, monkeypatch):
    """Wine has no MIDI instruments, so winmm is a stand-in. It has no slider to move."""
    from common.audio.backends import mci

    path, played, clock = tmp_path / "tune.mid", [], SimpleNamespace(monotonic=lambda: 0)

    def send(command, *_answer):
        if command == "play tune":
            played.append([event for _, event in midi.read(path.read_bytes()).events[:-1]])
        return command.startswith("setaudio")

    winmm = SimpleNamespace(
        mciSendStringW=send, waveOutGetNumDevs=lambda: 1, midiOutGetNumDevs=lambda: 1
    )
    monkeypatch.setattr(mci.ctypes, "WinDLL", lambda _name: winmm)
    monkeypatch.setattr(mci, "time", clock)
    first, second = b"\x90\x3c\x40", b"\x90\x3e\x40"
    path.write_bytes(midi.write(midi.merge(1, [(0, first), (4, second)], 8)))
    backend = mci.Mci()
    backend.start(path, FileKind.MIDI, 0.25)
    clock.monotonic = lambda: 1
    backend.set_gain(0.64)
    assert played == [[b"\xb0\x07\x32", first, second], [b"\xb0\x07\x50", second]]
