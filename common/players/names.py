"""What a player's name may be, and when two spellings are the same name."""

import re
from functools import lru_cache

from ..locale.message import Message

NAME_LIMIT = 32

# Control characters, line breaks and halves of emoji.
_FORBIDDEN = "[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]"
# These draw nothing, although Unicode does not class them as formatting characters.
_BLANK = "\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0"


def plain_name(text: str) -> str:
    """The text without the characters that no name may have."""
    return text if text.isprintable() else re.sub(_FORBIDDEN, "", text)


def stored_name(text: str) -> str:
    """The name as it is saved. Anonymous is saved as "", so that it can be translated."""
    name = plain_name(text).strip()[:NAME_LIMIT]
    return name if name_key(name) else ""


def shown_name(name: str) -> Message:
    return Message("{name}", name=name) if name_key(name) else Message("Anonymous")


@lru_cache(4096)
def name_key(name: str) -> str:
    """Two names belong to the same player exactly when their keys are equal.

    The key ignores letter case, Unicode form, the dots of ё, the kind and number of spaces, and
    invisible characters.
    """
    if name.isascii() and name.isprintable():  # Many launches can do without Unicode's tables.
        return " ".join(name.lower().split())
    import unicodedata

    visible = "".join(c for c in name if c.isspace() or not _is_invisible(c))
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", visible).casefold())
    return " ".join(folded.replace("ё", "е").split())


def _is_invisible(character: str) -> bool:
    import unicodedata

    return (
        unicodedata.category(character) in ("Cc", "Cf", "Cs")
        or character in _BLANK
        or "VARIATION SELECTOR" in unicodedata.name(character, "")
    )
