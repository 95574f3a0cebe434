"""The back end that plays through the Media Control Interface, which every Windows has."""

import ctypes
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..formats import midi
from .base import FileKind, Unplayable

assert sys.platform == "win32"

# Naming a device keeps MCI from choosing one by the file's extension. Only mpegvideo has a volume,
# but some editions of Windows come without it.
_DEVICES = {
    FileKind.PCM: ("mpegvideo", "waveaudio"),
    FileKind.WAV: ("mpegvideo", "waveaudio"),
    FileKind.MP3: ("mpegvideo",),
    FileKind.MIDI: ("sequencer",),
}


class _MidiPlayback(NamedTuple):
    path: Path  # always a temporary copy, so it may be rewritten
    tune: midi.Midi  # at its full volume
    started: float


class Mci:
    """A `base.Backend` over MCI. Every call must come from the same thread."""

    kinds = frozenset(_DEVICES)

    def __init__(self) -> None:
        self._winmm = ctypes.WinDLL("winmm")
        self._midi: _MidiPlayback | None = None

    def start(self, path: Path, kind: FileKind, gain: float) -> None:
        # With no device MCI reports success, and plays nothing.
        if not self._winmm.waveOutGetNumDevs():
            raise Unplayable
        if kind is FileKind.MIDI:
            if not self._winmm.midiOutGetNumDevs():
                raise Unplayable
            tune = midi.read(path.read_bytes())
            path.write_bytes(midi.write(midi.with_gain(tune, gain)))
        self._open_and_play(path, kind, gain)
        if kind is FileKind.MIDI:
            self._midi = _MidiPlayback(path, tune, time.monotonic())

    def busy(self) -> bool:
        _handle_messages()
        return self._send("status tune mode") in ("playing", "seeking")

    def set_gain(self, gain: float) -> None:
        """The sequencer has no volume, so a MIDI tune is rewritten, and goes on from its place."""
        if self._midi:
            path, tune, started = self._midi
            self._close()
            rest = midi.after(tune, time.monotonic() - started)
            path.write_bytes(midi.write(midi.with_gain(rest, gain)))
            self._open_and_play(path, FileKind.MIDI, gain)
        else:
            self._set_volume(gain)

    def stop(self) -> None:
        self._midi = None
        self._close()

    def _open_and_play(self, path: Path, kind: FileKind, gain: float) -> None:
        for device in _DEVICES[kind]:
            with suppress(Unplayable):
                self._send(f'open "{_short_name(path)}" type {device} alias tune')
                self._set_volume(gain)
                self._send("play tune")
                return
            self._close()
        raise Unplayable

    def _set_volume(self, gain: float) -> None:
        with suppress(Unplayable):
            self._send(f"setaudio tune volume to {round(gain * 1000)}")

    def _close(self) -> None:
        for command in ("stop tune", "close tune"):
            with suppress(Unplayable):
                self._send(command)

    def _send(self, command: str) -> str:
        answer = ctypes.create_unicode_buffer(64)
        if self._winmm.mciSendStringW(command, answer, len(answer), None):
            raise Unplayable
        return answer.value


def _short_name(path: Path) -> str:
    """MCI fails on long paths and on some alphabets. Not every disk keeps short names."""
    name = ctypes.create_unicode_buffer(260)
    length = ctypes.windll.kernel32.GetShortPathNameW(str(path), name, len(name))
    return name.value if 0 < length < len(name) else str(path)


def _handle_messages() -> None:
    """MCI makes hidden windows on this thread, and other programs' broadcasts wait for them."""
    from ctypes.wintypes import MSG

    message = ctypes.byref(MSG())
    remove = 1
    while ctypes.windll.user32.PeekMessageW(message, None, 0, 0, remove):
        ctypes.windll.user32.DispatchMessageW(message)
