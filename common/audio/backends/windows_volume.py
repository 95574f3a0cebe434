"""This program's slider in the volume mixer of Windows, which remembers where it was left."""

import ctypes


class Slider:
    """The slider, which is moved for a tune that has no volume of its own, and put back after."""

    def __init__(self, winmm: ctypes.CDLL) -> None:
        self._winmm = winmm
        self._found: int | None = None

    def borrow(self) -> None:
        found = ctypes.c_uint32()
        if self._found is None and not self._winmm.waveOutGetVolume(None, ctypes.byref(found)):
            self._found = found.value

    def move(self, gain: float) -> None:
        self.borrow()
        if self._found is not None:
            both_channels = round(gain * 0xFFFF) * 0x1_0001
            self._winmm.waveOutSetVolume(None, ctypes.c_uint32(both_channels))

    def put_back(self) -> None:
        if self._found is not None:
            self._winmm.waveOutSetVolume(None, ctypes.c_uint32(self._found))
            self._found = None
