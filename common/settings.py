"""The [general] section of settings.ini."""

from .digits import without_percent
from .locale.language import LANGUAGES
from .players.names import NAME_LIMIT, plain_name
from .storage.settings import Setting, choice, flag

SCALES = (100, 150, 200, 300)


def _parse_name(text: str) -> str:
    name = plain_name(text)
    if len(name) > NAME_LIMIT:
        raise ValueError(name)
    return name


class PlayerSetting(Setting[str]):
    """A key that holds a player's name. Renaming the player changes it too."""

    def __init__(self, section: str, key: str, comment: str) -> None:
        super().__init__(section, key, "", comment, _parse_name, plain=True)


def _parse_scale(text: str) -> str:
    scale = without_percent(text).lower()
    if scale not in ("auto", *map(str, SCALES)):
        raise ValueError(text)
    return scale


LANGUAGE = choice(
    "general", "language", "auto", ["auto", *LANGUAGES], f"auto, {' or '.join(LANGUAGES)}"
)
SCALE = Setting("general", "scale", "auto", "auto, 100, 150, 200 or 300 (percent)", _parse_scale)
PLAYER = PlayerSetting(
    "general",
    "player",
    "The player to start with: a name of up to 32 characters, or nothing for Anonymous",
)
ANIMATIONS = flag("general", "animations", True, "Show animations and blinking")
ASK_FOR_NAME = flag(
    "general",
    "ask_for_name",
    True,
    "Ask Anonymous for a name; this changes to no after the first time",
)
SETTINGS = (LANGUAGE, SCALE, PLAYER, ASK_FOR_NAME, ANIMATIONS)
