"""The keys that a player may choose, as settings.ini spells them.

Inside the games a key has the name that `Key.name` gives it.
"""

from collections.abc import Sequence

MOST_KEYS = 4  # for one action

_LONGEST_LIST = 200  # characters
US_KEYS = "QWERTYUIOP[]ASDFGHJKL;'ZXCVBNM,."
# What a US keyboard has on the key of each Russian letter.
RUSSIAN_KEYS = dict(zip("ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮ", US_KEYS, strict=True))
# Each key's spellings. The first is the one that is written.
_SPELLINGS = {
    **{key: key for key in "ABCDEFGHIJKLMNOQRSTUVWXYZ0123456789"},  # P is a pause key
    "Left": "Left ← LeftArrow Влево",
    "Right": "Right → RightArrow Вправо",
    "Up": "Up ↑ UpArrow Вверх",
    "Down": "Down ↓ DownArrow Вниз",
    "space": "Space Spacebar Пробел",
    "Insert": "Insert Ins",
    "Delete": "Delete Del",
    "Home": "Home",
    "End": "End",
    "Prior": "PageUp PgUp",
    "Next": "PageDown PgDn",
    ",": "Comma",
    ".": "Period",
    ";": "Semicolon",
    "'": "Apostrophe",
    "[": "[",
    "]": "]",
    "slash": "/",
    "backslash": "\\",
    "minus": "-",
    "equal": "=",
    "grave": "`",
    **{f"KP_{digit}": f"Num{digit}" for digit in range(10)},
}
_KEYS = {
    spelling.upper(): key
    for key, spellings in _SPELLINGS.items()
    for spelling in (key, *spellings.split())
}


def can_be_chosen(key: str) -> bool:
    return key in _SPELLINGS


def read_keys(text: str) -> tuple[str, ...]:
    """Keys parted by commas or spaces, in any letter case. Raises ValueError.

    A Russian letter stands for the key that types it.
    """
    if len(text) > _LONGEST_LIST:
        raise ValueError(text)
    joined = " ".join(text.upper().replace(",", " ").split())
    for spaced in ("PAGE ", "NUM ", " ARROW"):
        joined = joined.replace(spaced, spaced.strip())
    words = joined.split() or text.split()  # A comma alone is that key.
    keys = tuple(dict.fromkeys(_KEYS.get(RUSSIAN_KEYS.get(word, word), "") for word in words))
    if not 0 < len(keys) <= MOST_KEYS or "" in keys:
        raise ValueError(text)
    return keys


def write_keys(keys: Sequence[str]) -> str:
    return ", ".join(_SPELLINGS[key].split()[0] for key in keys)
