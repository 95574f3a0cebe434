"""The header of a Sun AU file."""

import struct
from typing import IO

from ...locale.message import Message, Refusal
from . import limits
from .pcm import Encoding, Samples, check_format

MAGIC = (b".snd", b"dns.")  # the second is DEC's, with every number the other way round

_HEADER_SIZE = 24
_UNKNOWN_SIZES = (0, 0xFFFF_FFFF)
_ENCODINGS = {
    1: (Encoding.MU_LAW, 1),
    2: (Encoding.SIGNED, 1),
    3: (Encoding.SIGNED, 2),
    4: (Encoding.SIGNED, 3),
    5: (Encoding.SIGNED, 4),
    6: (Encoding.FLOAT, 4),
    7: (Encoding.FLOAT, 8),
    27: (Encoding.A_LAW, 1),
}


def read_header(file: IO[bytes], file_size: int) -> Samples:
    """Raises Refusal unless the samples can be converted."""
    file.seek(0)
    header = file.read(_HEADER_SIZE)
    if len(header) < _HEADER_SIZE:
        raise limits.cut_short()
    big_endian = header.startswith(MAGIC[0])
    start, size, code, rate, channels = struct.unpack(">4x5I" if big_endian else "<4x5I", header)
    check_format(rate, channels)
    if start < _HEADER_SIZE:
        raise limits.damaged()
    if code not in _ENCODINGS:
        raise Refusal(Message("AU encoding {code} is not supported", code=code))
    present = file_size - start
    if size in _UNKNOWN_SIZES:
        size = max(present, 0)
    limits.check_whole(present, size)
    samples = Samples(start, min(size, present), rate, channels, *_ENCODINGS[code], big_endian)
    if not samples.frames:
        raise limits.no_sound()
    limits.check_convertible(file_size, samples.seconds)
    return samples
