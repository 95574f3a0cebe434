"""Where and how each game's window was left: the [window] section of settings.ini."""

from typing import NamedTuple

from .storage.settings import Setting

NORMAL, MAXIMISED, FULL_SCREEN = "normal", "maximised", "fullscreen"
_FARTHEST = 32_000  # X11 and Windows count pixels in sixteen bits.
_MOST_DIGITS = 6


class Place(NamedTuple):
    """A window's state, and its position and size when neither maximised nor full screen."""

    state: str = NORMAL
    corner: tuple[int, int] | None = None  # With none, the system chooses.
    size: tuple[int, int] | None = None  # With none, the window is just as large as the game.


def _parse(text: str) -> Place:
    state, *words = text.lower().replace(",", " ").split() or [NORMAL]
    state = state.replace("maximized", MAXIMISED)
    if state not in (NORMAL, MAXIMISED, FULL_SCREEN) or len(words) not in (0, 2, 4):
        raise ValueError(text)
    if any(len(word) > _MOST_DIGITS or abs(int(word)) > _FARTHEST for word in words):
        raise ValueError(text)
    return Place(state, *zip(map(int, words[::2]), map(int, words[1::2]), strict=True))


def _write(place: Place) -> str:
    box = (*place.corner, *(place.size or ())) if place.corner else ()
    return " ".join(map(str, (place.state, *box)))


_COMMENT = "normal, maximised or fullscreen; then left and top, and perhaps width and height"
PLACES = {
    game: Setting("window", f"{game}_place", Place(), _COMMENT, _parse, _write)
    for game in ("foxhunt", "lines")
}
