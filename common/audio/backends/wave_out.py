"""The channel for effects on Windows: waveOut, which every Windows has."""

import ctypes
import struct
import sys
from ctypes import c_size_t, c_uint32, c_void_p

from ..synth.packed_samples import RATE
from .base import Unplayable
from .channel import BYTES_A_SECOND, SAMPLE_BYTES

assert sys.platform == "win32"

_WAVE_MAPPER = 0xFFFF_FFFF  # the device that the user prefers
_WHDR_DONE = 1
# A WAVEFORMATEX: PCM, one channel, the rates, the sizes of a sample, and nothing extra.
_FORMAT = struct.pack("<HHIIHHH", 1, 1, RATE, BYTES_A_SECOND, SAMPLE_BYTES, 16, 0)


class _Header(ctypes.Structure):
    """A WAVEHDR. It keeps its samples alive for as long as it lives itself."""

    _fields_ = (
        ("data", ctypes.c_char_p),
        ("length", c_uint32),
        ("recorded", c_uint32),
        ("user", c_size_t),
        ("flags", c_uint32),
        ("loops", c_uint32),
        ("next", c_void_p),
        ("reserved", c_size_t),
    )


class WaveOut:
    """A channel that is one open waveOut device. See `channel.Channel`."""

    rest_seconds = 60.0  # an open device can keep the computer from sleeping

    def __init__(self) -> None:
        self._winmm = ctypes.WinDLL("winmm")
        self._device = c_void_p()
        self._header: _Header | None = None
        device = ctypes.byref(self._device)
        if self._winmm.waveOutOpen(device, c_uint32(_WAVE_MAPPER), _FORMAT, None, None, 0):
            raise Unplayable

    def play(self, samples: bytes) -> None:
        self._release()
        self._header = _Header(samples, len(samples))
        arguments = self._device, ctypes.byref(self._header), ctypes.sizeof(_Header)
        if self._winmm.waveOutPrepareHeader(*arguments) or self._winmm.waveOutWrite(*arguments):
            raise Unplayable

    def done(self) -> bool:
        return not self._header or bool(self._header.flags & _WHDR_DONE)

    def close(self) -> None:
        self._winmm.waveOutReset(self._device)
        self._release()
        self._winmm.waveOutClose(self._device)

    def _release(self) -> None:
        if self._header:
            header = ctypes.byref(self._header)
            self._winmm.waveOutUnprepareHeader(self._device, header, ctypes.sizeof(_Header))
            self._header = None
