"""The [music] section of settings.ini."""

from collections.abc import Sequence
from typing import Any

from ..storage.settings import Setting, Settings, number, text
from .playlist import BUILT_IN, ROWS, Track, format_duration, parse_duration

_TRACK_COMMENT = "An MP3, WAV, AU or MIDI file, builtin:1 to builtin:3, or nothing"
_DURATION_COMMENT = "Its time: minutes.seconds (3.05), seconds (185), or nothing for all of it"


def _row(place: int) -> tuple[Setting[str], Setting[int | None]]:
    source = BUILT_IN[place - 1].source if place <= len(BUILT_IN) else ""
    duration = f"duration{place}"
    return (
        text("music", f"track{place}", source, _TRACK_COMMENT, group="tracks"),
        Setting("music", duration, None, _DURATION_COMMENT, parse_duration, format_duration),
    )


_ROWS = tuple(_row(place) for place in range(1, ROWS + 1))
VOLUME = number("music", "volume", 80, range(101), "The volume of the music, from 0 to 100")
SETTINGS: tuple[Setting[Any], ...] = (*(setting for row in _ROWS for setting in row), VOLUME)


def load_playlist(settings: Settings) -> list[Track]:
    """All ten rows, the empty ones too."""
    return [Track(settings[source], settings[seconds]) for source, seconds in _ROWS]


def save_playlist(settings: Settings, tracks: Sequence[Track]) -> None:
    """Write all ten rows. Those after the last of `tracks` are empty."""
    values: dict[Setting[Any], Any] = {}
    for index, (source, seconds) in enumerate(_ROWS):
        values[source], values[seconds] = tracks[index] if index < len(tracks) else ("", None)
    settings.save(values)
