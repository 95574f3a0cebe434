"""The header of a WAV file, and the RIFF chunks that RMI files have too."""

import struct
from typing import IO, Literal, NamedTuple

from ...locale.message import Message, Refusal
from . import limits
from .pcm import Encoding, Samples, check_format

# RIFX has every number the other way round. RF64 is made for files past 4 GB.
MAGIC = (b"RIFF", b"RIFX", b"RF64")

_MAX_CHUNKS = 1000
_STREAMED = 0x7FFF_0000  # a recorder that cannot seek back leaves a size of this or more, or zero

_INTEGER, _FLOAT, _A_LAW, _MU_LAW, _MP3, _EXTENSIBLE = 1, 3, 6, 7, 0x55, 0xFFFE
_ENCODINGS = {
    (_INTEGER, 1): Encoding.UNSIGNED,
    (_INTEGER, 2): Encoding.SIGNED,
    (_INTEGER, 3): Encoding.SIGNED,
    (_INTEGER, 4): Encoding.SIGNED,
    (_FLOAT, 4): Encoding.FLOAT,
    (_FLOAT, 8): Encoding.FLOAT,
    (_A_LAW, 1): Encoding.A_LAW,
    (_MU_LAW, 1): Encoding.MU_LAW,
}


class Wav(NamedTuple):
    """What the header of a WAV file tells about it."""

    seconds: float
    samples: Samples | None  # None if they are compressed, as in ADPCM
    plain: bool  # 8- or 16-bit PCM, which every back end plays
    exact: bool  # the header is of the usual kind, and states the true size


class Mp3Inside(NamedTuple):
    """An MP3 under a WAV header, as early encoders wrote it."""

    start: int


def find_chunk(file: IO[bytes], name: bytes, order: Literal["little", "big"] = "little") -> int:
    """Move to the contents of the first such chunk of a RIFF file, and return their stated size."""
    position = 12
    for _ in range(_MAX_CHUNKS):
        file.seek(position)
        header = file.read(8)
        if len(header) < 8:
            raise limits.cut_short()
        size = int.from_bytes(header[4:], order)
        if header.startswith(name):
            return size
        position += 8 + size + size % 2
    raise limits.damaged()


def read_header(file: IO[bytes], file_size: int) -> Wav | Mp3Inside:
    """Raises Refusal if it is not a whole WAV file."""
    file.seek(0)
    magic = file.read(4)
    usual, big_endian = magic == b"RIFF", magic == b"RIFX"
    order: Literal["little", "big"] = "big" if big_endian else "little"
    layout = file.read(min(find_chunk(file, b"fmt ", order), 28))
    stated = find_chunk(file, b"data", order)
    if len(layout) < 16:
        raise limits.damaged()
    tag, channels, rate, bytes_a_second, frame = struct.unpack_from(
        ">HHIIH" if big_endian else "<HHIIH", layout
    )
    check_format(rate, channels)
    start = file.tell()
    if tag == _MP3 and usual:
        return Mp3Inside(start)
    size = file_size - start
    if 0 < stated < _STREAMED:
        limits.check_whole(size, stated)
        size = min(size, stated)
    true_tag = tag
    if tag == _EXTENSIBLE:  # big-endian writers put it in either half of the field
        true_tag = int.from_bytes(layout[24:26], order) or int.from_bytes(layout[26:], order)
    width = frame // channels
    if encoding := _ENCODINGS.get((true_tag, width)):
        samples = Samples(start, size, rate, channels, encoding, width, big_endian)
        plain = usual and tag == _INTEGER and width <= 2
        wav = Wav(samples.seconds, samples, plain, usual and size == stated)
    elif not usual:
        raise Refusal(Message("this kind of WAV is not supported"))
    elif bytes_a_second and true_tag not in (_INTEGER, _FLOAT):
        wav = Wav(size / bytes_a_second, None, False, size == stated)
        limits.check_convertible(file_size, wav.seconds)  # pygame decodes these whole
    else:
        raise limits.damaged()
    if not wav.seconds:
        raise limits.no_sound()
    return wav
