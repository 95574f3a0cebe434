"""Finding and measuring the frames of an MP3 file. The back ends do the decoding."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import IO, NamedTuple

from . import limits

_SEARCH_BYTES = 2**16  # of padding or rubbish before the frames or between them
_MAX_TAGS = 16
_FRAMES_TO_CONFIRM = 4  # consecutive frames required, since random bytes can look like one
_MAX_FRAME = 2881
_SYNC = re.compile(rb"\xff(?=[\xe2-\xe5\xf2-\xf5\xfa-\xfd])")  # layers II and III

_RATES = (44100, 48000, 32000)
_LAYER_2_KBITS = (32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384)
_LAYER_3_KBITS = (32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320)
_LOW_RATE_KBITS = (8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160)


class Mp3(NamedTuple):
    """What the frames of an MP3 file tell about it."""

    start: int  # of the first frame


class _Frame(NamedTuple):
    size: int
    seconds: float


def after_tags(file: IO[bytes], file_size: int, start: int = 0) -> int:
    """Where the ID3 tags at `start` end. Raises Refusal if the file ends with them."""
    for _ in range(_MAX_TAGS):
        file.seek(start)
        tag = file.read(10)
        if not tag.startswith(b"ID3"):
            break
        start += 10 + sum(byte << 7 * place for place, byte in enumerate(reversed(tag[6:])))
        if start >= file_size:
            raise limits.cut_short()
    return start


def read_header(file: IO[bytes], file_size: int, start: int = 0) -> Mp3 | None:
    """Returns None if this is not an MP3. Raises Refusal if it is a truncated one."""
    first = _find_frames(file, after_tags(file, file_size, start))
    if first is None:
        return None
    file.seek(first)
    limits.check_whole(file_size - first, _stated_size(file.read(64)))
    return Mp3(first)


def measure(file: IO[bytes], mp3: Mp3) -> tuple[float, int]:
    """The length in seconds, and where the last frame ends."""
    seconds = 0.0
    end = mp3.start
    position: int | None = end
    while position is not None:
        file.seek(position)
        if frame := _frame(file.read(3)):
            seconds += frame.seconds
            end = position = position + frame.size
        else:
            position = _find_frames(file, position)
    return seconds, end


def without_tags(file: IO[bytes], mp3: Mp3, end: int) -> Iterator[bytes]:
    """The frames alone, block by block."""
    file.seek(mp3.start)
    while block := file.read(min(2**20, end - file.tell())):
        yield block


def _find_frames(file: IO[bytes], start: int) -> int | None:
    file.seek(start)
    data = file.read(_SEARCH_BYTES + _FRAMES_TO_CONFIRM * _MAX_FRAME)
    for match in _SYNC.finditer(data, 0, _SEARCH_BYTES):
        position = match.start()
        for _ in range(_FRAMES_TO_CONFIRM):
            frame = _frame(data[position : position + 3])
            if not frame:
                break
            position += frame.size
        else:
            return start + match.start()
    return None


@lru_cache(maxsize=256)
def _frame(header: bytes) -> _Frame | None:
    """The frame that begins with these three bytes, if one can."""
    if len(header) < 3 or not _SYNC.match(header):
        return None
    halvings = {3: 0, 2: 1, 0: 2}[header[1] >> 3 & 3]  # of the rate, in MPEG 1, 2 and 2.5
    layer_3 = header[1] & 2
    speed, rate_index, padding = header[2] >> 4, header[2] >> 2 & 3, header[2] >> 1 & 1
    if speed in (0, 15) or rate_index == 3:
        return None
    kbits = _LOW_RATE_KBITS if halvings else _LAYER_3_KBITS if layer_3 else _LAYER_2_KBITS
    samples = 576 if halvings and layer_3 else 1152
    rate = _RATES[rate_index] >> halvings
    return _Frame(samples * kbits[speed - 1] * 125 // rate + padding, samples / rate)


def _stated_size(first_frame: bytes) -> int:
    """The size of the stream as most encoders note it in the first frame, or else zero."""
    note = re.search(rb"(?:Xing|Info)\0\0\0[\x03\x07\x0b\x0f].{4}(.{4})", first_frame, re.DOTALL)
    return int.from_bytes(note[1], "big") if note else 0
