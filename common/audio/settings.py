"""The [music] section of settings.ini."""

from collections.abc import Sequence
from typing import Any

from ..storage.settings import Setting, Settings, flag, percentage, text
from .playlist import BUILT_IN, ROWS, Track, format_duration, parse_duration

_TRACK_COMMENT = "An MP3, WAV, AU or MIDI file, builtin:1 to builtin:3, or nothing"
_DURATION_COMMENT = (
    "How long to play it: minutes.seconds (3.05), seconds (185), or nothing for all of it"
)


def _row(place: int) -> tuple[Setting[str], Setting[int | None]]:
    source = BUILT_IN[place - 1].source if place <= len(BUILT_IN) else ""
    duration = f"duration{place}"
    return (
        text("music", f"track{place}", source, _TRACK_COMMENT, group="tracks"),
        Setting("music", duration, None, _DURATION_COMMENT, parse_duration, format_duration),
    )


_ROWS = tuple(_row(place) for place in range(1, ROWS + 1))
_ROW_KEYS: tuple[Setting[Any], ...] = tuple(setting for row in _ROWS for setting in row)
VOLUME = percentage("music", "volume", 80, "The volume of the music, from 0 to 100")
EFFECTS = flag("music", "effects", True, "Whether the games make sound effects: yes or no")
EFFECTS_VOLUME = percentage(
    "music", "effects_volume", 60, "The volume of the sound effects, from 0 to 100"
)
BROWSE_FOLDER = text(
    "music",
    "browse_folder",
    "",
    "The folder that Browse opens in, or nothing for your music folder",
)
SETTINGS: tuple[Setting[Any], ...] = (*_ROW_KEYS, VOLUME, EFFECTS, EFFECTS_VOLUME, BROWSE_FOLDER)


def load_playlist(settings: Settings) -> list[Track]:
    """All ten rows, the empty ones too."""
    return [Track(settings[source], settings[seconds]) for source, seconds in _ROWS]


def reload_playlist(settings: Settings) -> list[Track]:
    """The same, with what the other game has saved since this one was launched."""
    settings.reload([*_ROW_KEYS, BROWSE_FOLDER])
    return load_playlist(settings)


def save_playlist(settings: Settings, tracks: Sequence[Track]) -> None:
    """Make these the playlist. The rows after the last of `tracks` are empty.

    Only the rows that change are written, since the other game may have changed the rest.
    """
    values: dict[Setting[Any], Any] = {}
    for index, (source, seconds) in enumerate(_ROWS):
        track = tracks[index] if index < len(tracks) else Track("", None)
        if track != (settings[source], settings[seconds]):
            values[source], values[seconds] = track
    if values:
        settings.save(values)
