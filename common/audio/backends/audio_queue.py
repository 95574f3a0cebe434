"""The channel for effects on macOS: an audio queue. afplay is too slow to start."""

import ctypes
import struct
from ctypes import c_uint32, c_void_p

from ..synth.packed_samples import RATE
from .base import Unplayable
from .channel import SAMPLE_BYTES

_LIBRARY = "/System/Library/Frameworks/AudioToolbox.framework/AudioToolbox"
_LINEAR_PCM = int.from_bytes(b"lpcm", "big")
_SIGNED_AND_PACKED = 4 | 8
# An AudioStreamBasicDescription: one frame to a packet, and one channel of 16 bits to a frame.
_FORMAT = struct.pack(
    "d8I", RATE, _LINEAR_PCM, _SIGNED_AND_PACKED, SAMPLE_BYTES, 1, SAMPLE_BYTES, 1, 16, 0
)
_Callback = ctypes.CFUNCTYPE(None, c_void_p, c_void_p, c_void_p)


class _Buffer(ctypes.Structure):
    """The first fields of an AudioQueueBuffer, which the system allocates."""

    _fields_ = (("capacity", c_uint32), ("data", c_void_p), ("size", c_uint32))


class AudioQueue:
    """A channel that is one audio queue. See `channel.Channel`."""

    rest_seconds = 2.0  # a queue that has run dry still keeps the device running

    def __init__(self) -> None:
        self._toolbox = ctypes.CDLL(_LIBRARY)
        self._queue = c_void_p()
        self._buffer = ctypes.POINTER(_Buffer)()
        self._done = True
        self._callback = _Callback(self._buffer_taken)  # called on a thread of the queue's own
        queue = ctypes.byref(self._queue)
        if self._toolbox.AudioQueueNewOutput(_FORMAT, self._callback, None, None, None, 0, queue):
            raise Unplayable

    def play(self, samples: bytes) -> None:
        toolbox, queue = self._toolbox, self._queue
        if self._buffer:
            toolbox.AudioQueueStop(queue, True)  # its clock has run on since the last sound
            toolbox.AudioQueueFreeBuffer(queue, self._buffer)
        if toolbox.AudioQueueAllocateBuffer(queue, len(samples), ctypes.byref(self._buffer)):
            raise Unplayable
        ctypes.memmove(self._buffer.contents.data, samples, len(samples))
        self._buffer.contents.size = len(samples)
        self._done = False
        if toolbox.AudioQueueEnqueueBuffer(queue, self._buffer, 0, None):
            raise Unplayable
        if toolbox.AudioQueueStart(queue, None):
            raise Unplayable

    def done(self) -> bool:
        return self._done

    def close(self) -> None:
        self._toolbox.AudioQueueDispose(self._queue, True)

    def _buffer_taken(self, _user: int, _queue: int, _buffer: int) -> None:
        self._done = True
