"""The [lines] section of settings.ini."""

from ..storage.ini import without_comment
from ..storage.settings import Setting, flag, number, percentage
from .levels import LEVELS, MIN_RUNS

BACKGROUNDS = range(1, 21)


def _parse_background(text: str) -> int | str:
    """The number of a built-in picture, or else a path."""
    digits = without_comment(text).strip()
    if not digits.lstrip("+-").isdecimal() and text:
        return text
    if len(digits) > 9 or int(digits) not in BACKGROUNDS:
        raise ValueError(text)
    return int(digits)


def _ranged(key: str, default: int, allowed: range, what: str) -> Setting[int]:
    return number("lines", key, default, allowed, f"{what}, from {allowed[0]} to {allowed[-1]}")


def _transparency(key: str, default: int, what: str) -> Setting[int]:
    return percentage("lines", key, default, f"Transparency of {what}, from 0 to 100")


START_LEVEL = _ranged("start_level", 1, LEVELS, "The default level")
PAUSE_AT_LEVEL_START = flag("lines", "pause_at_level_start", True, "Pause as each level begins")
SPEED_GROWTH = flag("lines", "speed_growth", True, "Pairs fall faster on higher levels")
MIN_RUN = _ranged("min_run", 4, MIN_RUNS, "How many chips in a line burn")
BACKGROUND = Setting[int | str](
    "lines", "background", 1, "A picture: 1 to 20, or a file's path", _parse_background, plain=True
)
FIELD_TRANSPARENCY = _transparency("field_transparency", 25, "the field")
BOARD_TRANSPARENCY = _transparency("board_transparency", 25, "the boards")
DIALOG_TRANSPARENCY = _transparency("dialog_transparency", 10, "dialogs")
SHOW_NEXT = flag("lines", "show_next", True, "Show the next pair")
SHOW_LANDING = flag("lines", "show_landing", False, "Show where the pair would land")
MUSIC = flag("lines", "music", False, "Start with the music playing")
SETTINGS = (
    START_LEVEL,
    PAUSE_AT_LEVEL_START,
    SPEED_GROWTH,
    MIN_RUN,
    BACKGROUND,
    FIELD_TRANSPARENCY,
    BOARD_TRANSPARENCY,
    DIALOG_TRANSPARENCY,
    SHOW_NEXT,
    SHOW_LANDING,
    MUSIC,
)
