"""Uncompressed samples of any width, and their conversion to a plain 16-bit WAV."""

import struct
from collections.abc import Iterator
from enum import Enum, auto
from functools import cache
from typing import IO, NamedTuple

from . import limits

_BLOCK_FRAMES = 32768


class Encoding(Enum):
    """The way in which one sample is stored."""

    SIGNED = auto()
    UNSIGNED = auto()
    FLOAT = auto()
    MU_LAW = auto()
    A_LAW = auto()


class Samples(NamedTuple):
    """Where a file keeps its samples, and how."""

    start: int
    size: int
    rate: int
    channels: int
    encoding: Encoding
    width: int  # bytes to a sample
    big_endian: bool

    @property
    def frames(self) -> int:
        return self.size // (self.width * self.channels)

    @property
    def seconds(self) -> float:
        return self.frames / self.rate


def check_format(rate: int, channels: int) -> None:
    """Reject an implausible sample rate or number of channels."""
    if not (1000 <= rate <= 768_000 and 1 <= channels <= 8):
        raise limits.damaged()


def wav_header(rate: int, channels: int, frames: int) -> bytes:
    """What goes before so many frames of 16-bit samples to make them a WAV file."""
    frame = 2 * channels
    return (
        struct.pack("<4sI4s", b"RIFF", 36 + frames * frame, b"WAVE")
        + struct.pack("<4sIHHIIHH", b"fmt ", 16, 1, channels, rate, rate * frame, frame, 16)
        + struct.pack("<4sI", b"data", frames * frame)
    )


def silence() -> Iterator[bytes]:
    """A WAV file of a twentieth of a second."""
    yield wav_header(8000, 1, 400) + bytes(800)


def to_wav(file: IO[bytes], samples: Samples, seconds: float) -> Iterator[bytes]:
    """The first `seconds` of the samples as a 16-bit WAV file, block by block."""
    frames = min(samples.frames, round(seconds * samples.rate))
    yield wav_header(samples.rate, samples.channels, frames)
    file.seek(samples.start)
    for done in range(0, frames, _BLOCK_FRAMES):
        size = min(_BLOCK_FRAMES, frames - done) * samples.channels * samples.width
        block = file.read(size)
        if len(block) < size:
            raise limits.cut_short()
        yield _to_16_bits(block, samples)


def _to_16_bits(block: bytes, samples: Samples) -> bytes:
    """Whole planes of bytes are moved at once: a loop over the samples is fifty times slower."""
    width = samples.width
    if samples.encoding is Encoding.FLOAT:
        return _from_floats(block, samples)
    if width == 1:
        low, high = (block.translate(table) for table in _byte_tables(samples.encoding))
    elif samples.big_endian:
        low, high = block[1::width], block[::width]
    else:
        low, high = block[width - 2 :: width], block[width - 1 :: width]
    result = bytearray(2 * len(low))
    result[::2], result[1::2] = low, high
    return bytes(result)


def _from_floats(block: bytes, samples: Samples) -> bytes:
    count = len(block) // samples.width
    layout = f"{'>' if samples.big_endian else '<'}{count}{'f' if samples.width == 4 else 'd'}"
    # What is out of range is clipped, and what is not a number fails every test and is silent.
    values = [
        int(x * 32767) if -1.0 <= x <= 1.0 else 32767 * ((x > 0) - (x < 0))
        for x in struct.unpack(layout, block)
    ]
    return struct.pack(f"<{count}h", *values)


@cache
def _byte_tables(encoding: Encoding) -> tuple[bytes, bytes]:
    """The low and the high byte of the value of each one-byte sample."""
    values = struct.pack("<256h", *(_expand(byte, encoding) for byte in range(256)))
    return values[::2], values[1::2]


def _expand(byte: int, encoding: Encoding) -> int:
    if encoding is Encoding.UNSIGNED:
        return (byte - 128) * 256
    if encoding is Encoding.SIGNED:
        return ((byte ^ 128) - 128) * 256
    # Both laws of G.711 store a sign, an exponent and a mantissa, with some of the bits inverted.
    if encoding is Encoding.MU_LAW:
        exponent, mantissa = divmod(~byte & 0x7F, 16)
        size = ((mantissa * 8 + 132) << exponent) - 132
    else:
        exponent, mantissa = divmod((byte ^ 0x55) & 0x7F, 16)
        size = (mantissa * 16 + 264) << (exponent - 1) if exponent else mantissa * 16 + 8
    return size if byte & 0x80 else -size
