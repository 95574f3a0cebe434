"""The [lines], [versus] and [keys] sections of settings.ini."""

from typing import Any

from ..key_spelling import read_keys, write_keys
from ..settings import PlayerSetting
from ..storage.ini import without_comment
from ..storage.settings import Setting, choice, flag, number, percentage
from .levels import FIRST_REPEAT_MS, LEVELS, MIN_RUNS, REPEAT_MS, SPEED_WORDS

BACKGROUNDS = range(1, 21)
REPEAT_DELAYS = range(50, 1001)
REPEAT_PERIODS = range(10, 501)
# Version 1.1 wrote these into every new file. They read as today's defaults, which include them.
_DEFAULT_KEYS_OF_1_1 = {"right_player_turn_back": "Comma", "right_player_drop": "Period"}


def _parse_background(text: str) -> int | str:
    """The number of a built-in picture, or else a path."""
    digits = without_comment(text).strip()
    if not digits.lstrip("+-").isdecimal() and text:
        return text
    if len(digits) > 9 or int(digits) not in BACKGROUNDS:
        raise ValueError(text)
    return int(digits)


def _parse_speed(text: str) -> int:
    words = list(SPEED_WORDS.values())
    return list(SPEED_WORDS)[words.index(text.strip().lower())]


def speed_setting(section: str) -> Setting[int]:
    comment = "How fast pairs fall: normal, fast or furious"
    return Setting(section, "speed", 1, comment, _parse_speed, SPEED_WORDS.__getitem__)


def _ranged(key: str, default: int, allowed: range, what: str) -> Setting[int]:
    return number("lines", key, default, allowed, f"{what}, from {allowed[0]} to {allowed[-1]}")


def _transparency(key: str, default: int, what: str) -> Setting[int]:
    return percentage("lines", key, default, f"Transparency of {what}, from 0 to 100")


def _keys(prefix: str, whose: str, *defaults: str) -> tuple[Setting[tuple[str, ...]], ...]:
    """One player's steering keys. Only the first setting has a comment, which serves for all."""
    names = ("left", "right", "down", "turn", "turn_back", "drop")
    comments = (f"{whose}. Each line names up to four keys", *[""] * 5)
    return tuple(map(_key_setting, (prefix + name for name in names), defaults, comments))


def _key_setting(key: str, default: str, comment: str) -> Setting[tuple[str, ...]]:
    def parse(text: str) -> tuple[str, ...]:
        return read_keys(default if text == _DEFAULT_KEYS_OF_1_1.get(key) else text)

    return Setting("keys", key, read_keys(default), comment, parse, write_keys, plain=True)


def _milliseconds(key: str, default: int, allowed: range, what: str) -> Setting[int]:
    comment = f"{what}, from {allowed[0]} to {allowed[-1]} ms"
    return number("keys", key, default, allowed, comment, units=("ms", "мс"))


START_LEVEL = _ranged("start_level", 1, LEVELS, "The default level")
PAUSE_AT_LEVEL_START = flag("lines", "pause_at_level_start", True, "Pause as each level begins")
SPEED_GROWTH = flag("lines", "speed_growth", True, "Pairs fall faster on higher levels")
SPEED = speed_setting("lines")
MIN_RUN = _ranged("min_run", 4, MIN_RUNS, "Line length: how many chips it takes to burn")
BACKGROUND = Setting[int | str](
    "lines", "background", 1, "A picture: 1 to 20, or a file's path", _parse_background, plain=True
)
CHANGE_BACKGROUND = flag("lines", "change_background", False, "Show a new picture for each level")
SHRINK_BACKGROUND = flag(
    "lines", "shrink_background", False, "Shrink a large picture to fill the screen; needs Pillow"
)
FIELD_TRANSPARENCY = _transparency("field_transparency", 25, "the field")
BOARD_TRANSPARENCY = _transparency("board_transparency", 25, "the boards")
DIALOG_TRANSPARENCY = _transparency("dialog_transparency", 0, "dialogs")
SHOW_NEXT = flag("lines", "show_next", True, "Show the next pair")
SHOW_LANDING = flag("lines", "show_landing", False, "Show where the pair would land")
MUSIC = flag("lines", "music", False, "Start with the music playing")

_WHO = ("person", "1", "2", "3", "4")
VERSUS_PLAYERS = tuple(
    choice("versus", side, who, _WHO, f"On the {side}: person, or 1 (Snail) to 4 (Dragon)")
    for side, who in (("left", "person"), ("right", "1"))
)
VERSUS_RANKS = tuple(
    number(
        "versus",
        f"{side}_rank",
        1,
        range(1, 4),
        "The computer opponent's rank, from 1 (weakest) to 3",
    )
    for side in ("left", "right")
)
VERSUS_NAMES = tuple(
    PlayerSetting("versus", f"{side}_name", "The player's name, if a person plays on this side")
    for side in ("left", "right")
)
VERSUS_LEVELS = tuple(
    number("versus", f"{side}_level", 5, LEVELS, f"The level on the {side}, from 1 to 25")
    for side in ("left", "right")
)
VERSUS_ROUNDS = number(
    "versus", "rounds", 3, range(1, 4), "Rounds needed to win a match, from 1 to 3"
)
VERSUS_SPEED = speed_setting("versus")

SOLO_KEYS = _keys("", "One player", "Left A", "Right D", "Down S", "Up W", "Z Q", "Space")
LEFT_KEYS = _keys("left_player_", "The left player of two", "A", "D", "S", "W", "Q", "E")
RIGHT_KEYS = _keys(
    "right_player_", "The right player of two", "Left", "Right", "Down", "Up", "K Comma", "L ."
)
REPEAT_DELAY = _milliseconds(
    "repeat_delay", FIRST_REPEAT_MS, REPEAT_DELAYS, "The delay before a held key repeats"
)
REPEAT_PERIOD = _milliseconds(
    "repeat_period", REPEAT_MS, REPEAT_PERIODS, "The interval between repeats"
)

SETTINGS: tuple[Setting[Any], ...] = (
    START_LEVEL,
    PAUSE_AT_LEVEL_START,
    SPEED_GROWTH,
    SPEED,
    MIN_RUN,
    BACKGROUND,
    CHANGE_BACKGROUND,
    SHRINK_BACKGROUND,
    FIELD_TRANSPARENCY,
    BOARD_TRANSPARENCY,
    DIALOG_TRANSPARENCY,
    SHOW_NEXT,
    SHOW_LANDING,
    MUSIC,
    *VERSUS_PLAYERS,
    *VERSUS_RANKS,
    *VERSUS_NAMES,
    *VERSUS_LEVELS,
    VERSUS_ROUNDS,
    VERSUS_SPEED,
    *SOLO_KEYS,
    *LEFT_KEYS,
    *RIGHT_KEYS,
    REPEAT_DELAY,
    REPEAT_PERIOD,
)
