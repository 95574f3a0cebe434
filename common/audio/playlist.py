"""The rows of the playlist, and their durations as a player writes them."""

import re
from typing import NamedTuple

from ..locale.message import Message, Refusal

ROWS = 10


class Track(NamedTuple):
    """One row of the playlist."""

    source: str  # a path as settings.ini stores it, a built-in tune's name, or "" for no tune
    seconds: int | None  # how long the tune has before the next one; None plays it to its end


_BUILT_IN_TITLES = {
    "builtin:1": Message("Kalinka"),
    "builtin:2": Message("The Birch Tree"),
    "builtin:3": Message("Minuet in G"),
}
BUILT_IN = tuple(Track(source, None) for source in _BUILT_IN_TITLES)


def is_built_in(source: str) -> bool:
    return source in _BUILT_IN_TITLES


def title(source: str) -> Message:
    """A built-in tune's name, or else the name of the file."""
    if is_built_in(source):
        return _BUILT_IN_TITLES[source]
    from unicodedata import normalize

    # macOS stores й as two characters, which Tk may draw apart.
    file_name = normalize("NFC", source).replace("\\", "/").rstrip("/").rpartition("/")[2]
    return Message("{name}", name=file_name)


def parse_duration(text: str) -> int | None:
    """The seconds in `3.05`, `3,5`, `3:05` or `185`, or None for a blank. Raises Refusal."""
    if not text.strip():
        return None
    match = re.fullmatch(r"(?:([0-9]{1,4})[.,:])?([0-9]{1,5})", text.strip())
    if not match:
        raise Refusal(Message("write the duration as minutes.seconds (3.05) or as seconds (185)"))
    minutes, seconds = int(match[1] or 0), int(match[2])
    if match[1] and seconds >= 60:
        raise Refusal(Message("the seconds must be less than 60"))
    if not minutes and not seconds:
        raise Refusal(Message("the duration must not be zero"))
    return minutes * 60 + seconds


def format_duration(seconds: int | None) -> str:
    """The text that `parse_duration` reads back: `3.05`, or a blank for None."""
    return "" if seconds is None else f"{seconds // 60}.{seconds % 60:02}"
