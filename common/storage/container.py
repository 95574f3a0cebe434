"""The records.dat format: a checksummed header, then sections.

See docs/developing/formats.md.
"""

import struct
import zlib

from ..locale.message import Message, Refusal

Sections = dict[str, bytes]

MAX_MEGABYTES = 16
MAX_SIZE = MAX_MEGABYTES << 20
FINGERPRINT_SIZE = 8

_MAGIC = b"FOXLINES"
_VERSION = 1
_MAX_SECTIONS = 4096  # Millions of empty sections would fit the size, but not the memory.

_HEAD = struct.Struct("<8sHI")  # magic, version, length of the file
_CRC = struct.Struct("<I")
_SECTION = struct.Struct("<4sI")  # tag, length of the payload
_BODY_START = _HEAD.size + _CRC.size


class Damaged(Exception):
    """The file has a bad checksum or structure."""


class Newer(Exception):
    """The file is valid, but in a later format."""


def pack(sections: Sections) -> bytes:
    """A whole file. Raises Refusal rather than make one that could not be read back."""
    body = b"".join(
        [
            _SECTION.pack(tag.encode("latin-1"), len(payload)) + payload
            for tag, payload in sections.items()
        ]
    )
    length = _BODY_START + len(body)
    if length > MAX_SIZE or len(sections) > _MAX_SECTIONS:
        raise Refusal(
            Message("The records are too large to save. New results will be lost on exit.")
        )
    head = _HEAD.pack(_MAGIC, _VERSION, length)
    return head + _CRC.pack(zlib.crc32(body, zlib.crc32(head))) + body


def checksum(sections: Sections) -> bytes:
    """The CRC that a file of these sections would have in its header."""
    return pack(sections)[_HEAD.size : _BODY_START]


def fingerprint(data: bytes) -> bytes:
    """The length and the CRC in a file's header, which identify its contents."""
    return data[_BODY_START - FINGERPRINT_SIZE : _BODY_START]


def unpack(data: bytes) -> Sections:
    """The sections of a whole file, in order. Raises Damaged or Newer."""
    if len(data) < _BODY_START:
        raise Damaged
    magic, version, length = _HEAD.unpack_from(data)
    (crc,) = _CRC.unpack_from(data, _HEAD.size)
    if magic != _MAGIC or length != len(data) or version < 1:
        raise Damaged
    if crc != zlib.crc32(memoryview(data)[_BODY_START:], zlib.crc32(data[: _HEAD.size])):
        raise Damaged
    if version > _VERSION:
        raise Newer
    return _sections(data)


def _sections(data: bytes) -> Sections:
    sections: Sections = {}
    end = _BODY_START
    while end + _SECTION.size <= len(data):
        raw_tag, length = _SECTION.unpack_from(data, end)
        tag = raw_tag.decode("latin-1")
        if tag in sections or len(sections) == _MAX_SECTIONS:
            raise Damaged
        start = end + _SECTION.size
        end = start + length
        sections[tag] = data[start:end]
    if end != len(data):
        raise Damaged
    return sections
