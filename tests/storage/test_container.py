import random
import struct
import zlib

import pytest

from common.locale.message import Refusal
from common.storage.container import MAX_SIZE, Damaged, Newer, pack, unpack


def sealed(body, version=1):
    """A file built as docs/developing/formats.md describes it."""
    head = b"FOXLINES" + struct.pack("<HI", version, 18 + len(body))
    return head + struct.pack("<I", zlib.crc32(head + body)) + body


def test_the_bytes_are_as_documented():
    assert pack({"DEMO": b"hi"}) == sealed(b"DEMO\x02\0\0\0hi")


def test_sections_come_back_as_they_went_in():
    chance = random.Random(1)
    for _ in range(200):
        sections = {
            chance.randbytes(4).decode("latin-1"): chance.randbytes(chance.randrange(40))
            for _ in range(chance.randrange(8))
        }
        assert list(unpack(pack(sections)).items()) == list(sections.items())


def test_any_change_to_any_byte_is_damage():
    good = pack({"ONE ": b"1", "TWO ": b"22"})
    for at in range(len(good)):
        for mask in range(1, 256):
            with pytest.raises(Damaged):
                unpack(good[:at] + bytes([good[at] ^ mask]) + good[at + 1 :])


def test_a_later_version_is_newer_whatever_its_body():
    with pytest.raises(Newer):
        unpack(sealed(b"not sections", version=2))


@pytest.mark.parametrize(
    "data",
    [
        sealed(b"", version=0),
        sealed(b"") + b"\0",
        sealed(b"TAG"),
        sealed(b"LONG\xff\xff\xff\xffx"),
        sealed(b"TWIN\0\0\0\0" * 2),
        sealed(b"".join(struct.pack("<II", tag, 0) for tag in range(4097))),
    ],
    ids=["version 0", "tail", "half a section", "overrun", "repeated tag", "too many sections"],
)
def test_a_right_checksum_does_not_excuse_a_wrong_shape(data):
    with pytest.raises(Damaged):
        unpack(data)


def test_arbitrary_bytes_are_damage_or_pack_back_to_themselves():
    chance = random.Random(2)
    sound = 0
    for _ in range(5000):
        body = bytes(chance.choices(b"\0\0\0\0\0\0\1\2A\xff", k=chance.randrange(26)))
        data = sealed(body) if chance.random() < 0.8 else chance.randbytes(len(body))
        try:
            sections = unpack(data)
        except Damaged:
            continue
        sound += 1
        assert pack(sections) == data
    assert sound > 100


def test_a_file_that_could_not_be_read_back_is_not_made():
    assert len(pack({"HUGE": bytes(MAX_SIZE - 26)})) == MAX_SIZE
    with pytest.raises(Refusal):
        pack({"HUGE": bytes(MAX_SIZE - 25)})
    with pytest.raises(Refusal):
        pack({f"{tag:04}": b"x" for tag in range(4097)})
