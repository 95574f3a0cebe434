"""Bookkeeping sections of records.dat, which show whether one copy descends from another."""

import struct
from collections.abc import Iterable

from .. import container
from ..container import Sections

# A save that fails half way may or may not have reached the good copy. So each save leaves a
# receipt in the file, saying how many of this run's changes it holds, and none is applied twice.
RECEIPTS = "RCPT"
BASE = "BASE"  # the checksum of the file that the last save changed
SEEN = "SEEN"  # the fingerprints of the other copies in the folder that need not be offered again
BOOKKEEPING = (RECEIPTS, BASE, SEEN)

_RECEIPT = struct.Struct("<8sQ")  # the run, the number of its last change
_MAX_RECEIPTS = 32
_MAX_SEEN = 500


def receipts(sections: Sections) -> dict[bytes, int]:
    """The last change saved by each run of a game, with the latest run last."""
    data = sections.get(RECEIPTS, b"")[-_MAX_RECEIPTS * _RECEIPT.size :]
    return {} if len(data) % _RECEIPT.size else dict(_RECEIPT.iter_unpack(data))


def note_save(sections: Sections, base: Sections, run: bytes, number: int) -> None:
    """Record in `sections` that they are `base` plus this run's changes up to `number`."""
    others = [receipt for receipt in receipts(sections).items() if receipt[0] != run]
    latest = [*others, (run, number)][-_MAX_RECEIPTS:]
    sections[RECEIPTS] = b"".join([_RECEIPT.pack(*receipt) for receipt in latest])
    sections[BASE] = container.checksum(base)


def descends(later: Sections, earlier: Sections) -> bool:
    """Whether `later` was made by saving over `earlier`, directly or through other saves.

    If so, any result that `later` lacks was removed on purpose.
    """
    old, new = receipts(earlier), receipts(later)
    if not old or old == new:
        return False
    run, number = old.popitem()
    return new.get(run, 0) >= number


def one_save_ahead(later: Sections, earlier: Sections) -> bool:
    return later.get(BASE) == container.checksum(earlier)


def seen(sections: Sections) -> set[bytes]:
    return set(_fingerprints(sections.get(SEEN, b"")))


def with_seen(section: bytes, fingerprints: Iterable[bytes]) -> bytes:
    return b"".join(list(dict.fromkeys([*_fingerprints(section), *fingerprints]))[-_MAX_SEEN:])


def _fingerprints(section: bytes) -> list[bytes]:
    size = container.FINGERPRINT_SIZE
    return [section[at : at + size] for at in range(0, len(section) - size + 1, size)]
