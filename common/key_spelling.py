"""The keys that a player may choose, and how settings.ini spells them.

Inside the games a key has the name that `Key.name` gives it.
"""

import re
from collections.abc import Sequence

MOST_KEYS = 4  # for one action
US_KEYS = "QWERTYUIOP[]ASDFGHJKL;'ZXCVBNM,.`"
# What a US keyboard has on the key of each Russian letter.
RUSSIAN_KEYS = dict(zip("ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮЁ", US_KEYS, strict=True))

_LONGEST_LINE = 400  # characters, with the comment
# The spellings of the keys that have names. The first is the one that is written.
_SPELLINGS = {
    "Left": "Left ← LeftArrow ArrowLeft Влево СтрелкаВлево",
    "Right": "Right → RightArrow ArrowRight Вправо СтрелкаВправо",
    "Up": "Up ↑ UpArrow ArrowUp Вверх СтрелкаВверх",
    "Down": "Down ↓ DownArrow ArrowDown Вниз СтрелкаВниз",
    "space": "Space Spacebar Пробел",
    "Shift": "Shift",
    "Insert": "Insert Ins",
    "Delete": "Delete Del",
    "Home": "Home",
    "End": "End",
    "Prior": "PageUp PgUp",
    "Next": "PageDown PgDn",
    ",": "Comma Запятая",
    ".": "Period FullStop Dot Точка",
    ";": "Semicolon",
    "'": "Apostrophe",
    '"': "Quote",
    "#": "Hash",
    "/": "/ Slash",
    "\\": "\\ Backslash",
    "-": "- Minus",
    "=": "= Equal Equals",
    "`": "` Grave Backtick",
    **{f"KP_{n}": f"Num{n} Numpad{n} Keypad{n} KP{n}" for n in range(10)},
}
_KEYS = {
    spelling.lower(): key
    for key, spellings in _SPELLINGS.items()
    for spelling in (key, *spellings.split())
}


def key_of(character: str) -> str:
    """The name of the key that types this sign, or this Latin or Russian letter."""
    capital = character if character in "ßµÿ" else character.upper()
    return RUSSIAN_KEYS.get(capital, capital)


def is_western(text: str) -> bool:
    """Whether this is one visible Latin-1 character. These have the same keysym everywhere."""
    return len(text) == 1 and " " < text <= "ÿ" and text.isprintable()


def can_be_chosen(key: str) -> bool:
    return key in _SPELLINGS or (is_western(key) and key != "P")  # P is a pause key


def read_keys(line: str) -> tuple[str, ...]:
    """Keys separated by commas, semicolons or spaces, in any letter case. Raises ValueError.

    A semicolon starts a comment only if what follows is not a list of keys. Even then `A; Lefft` is
    refused, since a single word straight after it is more likely a typo than a comment.
    """
    if len(line) > _LONGEST_LINE:
        raise ValueError(line)
    text = re.sub(r"(?<=.)#.*", "", line)
    try:
        return _read_list(text)
    except ValueError:
        keys, semicolon, comment = text.rpartition(";")
        if semicolon and (keys[-1:].isspace() or len(comment.split()) != 1):
            return read_keys(keys)
        raise


def write_keys(keys: Sequence[str]) -> str:
    if keys in ((",",), (".",)):  # A lone "Comma" or "Period" is how 1.1 wrote its defaults.
        return keys[0]
    return ", ".join(map(spelling, keys))


def spelling(key: str) -> str:
    return _SPELLINGS.get(key, key).split()[0]


def _read_list(text: str) -> tuple[str, ...]:
    unquoted = re.sub(r"'([^']+)'", r"\1", text.lower())
    words = re.findall(r'[^\s,;"]+', unquoted) or text.split()  # A separator alone is that key.
    keys = []
    while words:
        # A name may be written as two words: "Page Up", "Numpad 4".
        count = 2 if "".join(words[:2]) in _KEYS else 1
        word, words = "".join(words[:count]), words[count:]
        keys.append(_KEYS.get(word) or (key_of(word) if len(word) == 1 else ""))
    if not 0 < len(set(keys)) <= MOST_KEYS or not all(map(can_be_chosen, keys)):
        raise ValueError(text)
    return tuple(dict.fromkeys(keys))
