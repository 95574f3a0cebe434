"""The bytes of a replay. See docs/developing/replay-format.md."""

import struct
import zlib
from collections.abc import Iterator
from typing import NamedTuple

from ...locale.message import Message, Refusal
from ...players.names import stored_name
from ...storage.packing import Reader, pack, pack_text, require
from ..events import Action

SUFFIX = ".replay"
MAX_MEGABYTES = 4
MAX_SIZE = MAX_MEGABYTES << 20
# These two bound the time and the memory that checking a file can take.
MAX_STEPS = 300_000
MAX_PAIRS = 20_000

_MAGIC = b"LINESREP"
_VERSION = 2  # It added the name of the player, and speeds other than Normal.
_HEAD = struct.Struct("<8sHI")  # magic, version, length of the file
_CRC = struct.Struct("<I")
_BODY_START = _HEAD.size + _CRC.size

# A step is a wait in its low 13 bits, and then what follows the wait in its high 3.
_STEP = struct.Struct(">H")
STEP_SIZE = _STEP.size
_WAIT_BITS = 13
_LONGEST_WAIT = (1 << _WAIT_BITS) - 1
_ACTIONS = (Action.LEFT, Action.RIGHT, Action.ROTATE, Action.DOWN, Action.DROP, Action.ROTATE_BACK)
_WAIT_MS, _WAIT_US = 6, 7


class Contents(NamedTuple):
    """What a replay file holds."""

    start: bytes  # a snapshot
    end: bytes  # another, which the steps must lead to
    level_moves: int  # at the end
    level_points: int
    deflated_steps: bytes
    player: str = ""


def damaged() -> Refusal:
    return Refusal(Message("The replay is damaged."))


def too_long() -> Refusal:
    return Refusal(Message("The replay is too long to open."))


def write_steps(wait_us: int, action: Action | None = None) -> bytes:
    """The steps for a wait, and for the action that follows it if there is one."""
    ms, us = divmod(wait_us, 1000)
    long_waits, ms = divmod(ms, _LONGEST_WAIT)
    steps = [(_WAIT_MS, _LONGEST_WAIT)] * long_waits
    if us:
        steps.append((_WAIT_US, us))
    if action or ms:
        steps.append((_ACTIONS.index(action) if action else _WAIT_MS, ms))
    return b"".join(_STEP.pack(code << _WAIT_BITS | wait) for code, wait in steps)


def read_steps(steps: bytes, at: int = 0) -> Iterator[tuple[int, Action | None]]:
    """Each step from the byte `at` on: its wait in microseconds, and its action."""
    for (step,) in _STEP.iter_unpack(memoryview(steps)[at:]):
        code, wait = step >> _WAIT_BITS, step & _LONGEST_WAIT
        action = _ACTIONS[code] if code < len(_ACTIONS) else None
        yield wait if code == _WAIT_US else 1000 * wait, action


def inflate(deflated_steps: bytes) -> bytes:
    """Never makes more than the limit, however far the bytes would expand. Raises Refusal."""
    inflater, limit = zlib.decompressobj(), MAX_STEPS * STEP_SIZE
    try:
        steps = inflater.decompress(deflated_steps, limit + 1)
    except zlib.error:
        raise damaged() from None
    if len(steps) > limit:
        raise too_long()
    if not inflater.eof or inflater.unused_data or len(steps) % STEP_SIZE:
        raise damaged()
    return steps


def pack_file(contents: Contents) -> bytes:
    start, end, level_moves, level_points, deflated_steps, player = contents
    body = pack("HHII", len(start), len(end), level_moves, level_points)
    body += start + end + pack_text(player) + deflated_steps
    head = _HEAD.pack(_MAGIC, _VERSION, _BODY_START + len(body))
    return head + _CRC.pack(zlib.crc32(body, zlib.crc32(head))) + body


def unpack_file(data: bytes) -> Contents:
    """Checks the header and the checksum, but does not play the game. Raises Refusal."""
    if not data:
        raise Refusal(Message("The replay file is empty."))
    if not _MAGIC.startswith(data[: len(_MAGIC)]):
        raise Refusal(Message("This file is not a replay of Lines."))
    if len(data) > MAX_SIZE:
        raise Refusal(Message("The replay is larger than {limit} MB.", limit=MAX_MEGABYTES))
    try:
        reader = Reader(data)
        _magic, version, length, crc = reader.take("8sHII")
        require(length == len(data) and version >= 1)
        require(crc == zlib.crc32(data[_BODY_START:], zlib.crc32(data[: _HEAD.size])))
        if version > _VERSION:
            raise Refusal(Message("The replay was made by a newer version of Lines."))
        start_size, end_size, level_moves, level_points = reader.take("HHII")
        start, end = reader.take(f"{start_size}s{end_size}s")
        player = stored_name(reader.take_text()) if version > 1 else ""
    except ValueError:
        raise damaged() from None
    return Contents(start, end, level_moves, level_points, reader.take_rest(), player)
