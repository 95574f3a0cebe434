"""The effects' channel for macOS, against a stand-in that reads memory as AudioToolbox does."""

import ctypes
import struct
from unittest.mock import Mock

import pytest

from common.audio.backends.audio_queue import AudioQueue
from common.audio.backends.base import Unplayable

BUFFER = "IPI"  # an AudioQueueBuffer's capacity, data and size


@pytest.fixture
def toolbox(monkeypatch):
    library = Mock(memory=[], enqueued=[])

    def allocate(_queue, size, result):
        data = ctypes.create_string_buffer(size)
        header = ctypes.create_string_buffer(struct.pack(BUFFER, size, ctypes.addressof(data), 0))
        library.memory += [data, header]
        ctypes.cast(result, ctypes.POINTER(ctypes.c_void_p))[0] = ctypes.addressof(header)

    def enqueue(_queue, buffer, _count, _descriptions):
        _, data, size = struct.unpack(BUFFER, ctypes.string_at(buffer, struct.calcsize(BUFFER)))
        library.enqueued.append(ctypes.string_at(data, size))

    library.AudioQueueAllocateBuffer, library.AudioQueueEnqueueBuffer = allocate, enqueue
    library.AudioQueueNewOutput.return_value = library.AudioQueueStart.return_value = 0
    monkeypatch.setattr(ctypes, "CDLL", lambda _path: library)
    return library


def test_each_sound_is_enqueued_whole_and_is_done_when_the_system_calls_back(toolbox):
    channel = AudioQueue()
    description, callback, *_ = toolbox.AudioQueueNewOutput.call_args.args
    assert struct.unpack("<d4s7I", description) == (22050, b"mcpl", 12, 2, 1, 2, 1, 16, 0)
    for samples in (b"\1\0\2\0", b"\3\0"):
        channel.play(samples)
        assert not channel.done()
        callback(None, None, None)
        assert channel.done()
    channel.close()
    assert toolbox.enqueued == [b"\1\0\2\0", b"\3\0"]
    assert toolbox.AudioQueueFreeBuffer.call_count == toolbox.AudioQueueDispose.call_count == 1


def test_a_queue_that_cannot_start_is_unplayable(toolbox):
    toolbox.AudioQueueStart.return_value = -66681
    with pytest.raises(Unplayable):
        AudioQueue().play(b"\0\0")
