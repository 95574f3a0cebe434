"""The [general] section of settings.ini, and what may be a player's name."""

from .digits import without_percent
from .locale.language import LANGUAGES
from .locale.message import Message
from .storage.settings import Setting, choice, flag

SCALES = (100, 150, 200, 300)
NAME_LIMIT = 32


def plain_name(text: str) -> str:
    """Without control characters, line breaks and halves of emoji."""
    return "".join(
        c
        for c in text
        if not (
            c < " " or "\x7f" <= c <= "\x9f" or c in "\u2028\u2029" or "\ud800" <= c <= "\udfff"
        )
    )


def shown_name(name: str) -> Message:
    """A blank name is stored blank, so that it reads right in every language."""
    return Message("{name}", name=name) if name.strip() else Message("Anonymous")


def _parse_name(text: str) -> str:
    name = plain_name(text)
    if len(name) > NAME_LIMIT:
        raise ValueError(name)
    return name


def _parse_scale(text: str) -> str:
    scale = without_percent(text).lower()
    if scale not in ("auto", *map(str, SCALES)):
        raise ValueError(text)
    return scale


LANGUAGE = choice(
    "general", "language", "auto", ["auto", *LANGUAGES], f"auto, {' or '.join(LANGUAGES)}"
)
SCALE = Setting("general", "scale", "auto", "auto, 100, 150, 200 or 300 (percent)", _parse_scale)
PLAYER = Setting(
    "general", "player", "", "The player's name, up to 32 characters", _parse_name, plain=True
)
ANIMATIONS = flag(
    "general", "animations", True, "Show the movement and blinking that the rules do not need"
)
SETTINGS = (LANGUAGE, SCALE, PLAYER, ANIMATIONS)
