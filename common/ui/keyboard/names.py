"""One name for each key, whatever the layout and Caps Lock."""

import sys
from typing import NamedTuple

from ...key_spelling import RUSSIAN_KEYS, US_KEYS, can_be_chosen, write_keys
from ...locale.language import Language

# Each system's codes for those keys, in that order.
_X11_CODES = (*range(24, 36), *range(38, 49), *range(52, 61))
_WINDOWS_CODES = b"QWERTYUIOP\xdb\xddASDFGHJKL\xba\xdeZXCVBNM\xbc\xbe"
_MAC_CODES = (
    *(12, 13, 14, 15, 17, 16, 32, 34, 31, 35, 33, 30),
    *(0, 1, 2, 3, 5, 4, 38, 40, 37, 41, 39),
    *(6, 7, 8, 9, 11, 45, 46, 43, 47),
)
# Greek and Hebrew have punctuation in the places of these letters.
_SIGNS_FOR_LETTERS = {"Q": ";:/", "W": "'"}
_KEYPAD = ("Left", "Right", "Up", "Down", "Home", "End", "Prior", "Next", "Insert", "Delete")
_ALIASES = {"KP_Enter": "Return", "ISO_Left_Tab": "Tab"} | {f"KP_{key}": key for key in _KEYPAD}
_LABELS = {
    "Left": "←",
    "Right": "→",
    "Up": "↑",
    "Down": "↓",
    "Return": "Enter",
    "Escape": "Esc",
    "Prior": "PgUp",
    "Next": "PgDn",
    ",": "<",
    ".": ">",
}
_CONTROL, _MOD1, _MOD2, _TKS_ALT = 0x4, 0x8, 0x10, 0x20000


def on_mac() -> bool:
    return sys.platform == "darwin"


def on_windows() -> bool:
    return sys.platform == "win32"


def key_of(letter: str) -> str:
    """The name of the key that types this Latin or Russian letter."""
    return RUSSIAN_KEYS.get(letter.upper(), letter.upper())


def key_label(_: Language, name: str) -> str:
    """A `Key.name` as the player's keyboard shows it: "Ctrl+←", "Esc", or on a Mac "⌘Z"."""
    for held, sign in (("Ctrl+", "⌘"), ("Alt+", "⌥")):
        if name.startswith(held):
            return (sign if on_mac() else held) + key_label(_, name.removeprefix(held))
    if name == "space":
        return _("Space")
    return _LABELS.get(name) or (write_keys([name]) if name[1:] and can_be_chosen(name) else name)


class Key(NamedTuple):
    """A press or a release, as Tk tells of it."""

    widget: str
    keysym: str
    number: int  # of the keysym
    code: int
    state: int
    time: int

    @property
    def name(self) -> str:
        """Such as "F2", "M", "Ctrl+Q" or "Alt+D". A Mac's Command counts as Ctrl."""
        control = self.with_command or bool(self.state & _CONTROL)
        return "Ctrl+" * control + "Alt+" * self.with_alt + self.bare

    @property
    def with_command(self) -> bool:
        return on_mac() and bool(self.state & _MOD1)

    @property
    def with_alt(self) -> bool:
        """Mod1 is Alt only on X11: on Windows it is Num Lock."""
        systems_own = 0 if on_windows() else _MOD2 if on_mac() else _MOD1
        return bool(self.state & (_TKS_ALT | systems_own))

    @property
    def bare(self) -> str:
        """Tk's name of the key or, for a letter key of any layout, what a US keyboard has on it."""
        typed, place = _character(self.number), self._place
        if typed.upper() in RUSSIAN_KEYS:
            return key_of(typed)
        if typed in _SIGNS_FOR_LETTERS.get(place, ""):
            return place
        if typed in US_KEYS or (typed.isascii() and typed.isalnum()):
            return typed.upper()
        # From 0xFF00 come the keys that type nothing. A Mac's Option types letters of its own.
        is_foreign = self.keysym == "??" or (self.number > 0x7F and self.number >> 8 != 0xFF)
        if place and is_foreign and not (on_mac() and self.with_alt):
            return place
        return _ALIASES.get(self.keysym, self.keysym)

    @property
    def _place(self) -> str:
        """What a US keyboard has here, if a Russian one has a letter."""
        codes = _WINDOWS_CODES if on_windows() else _MAC_CODES if on_mac() else _X11_CODES
        code = self.code >> 24 & 0xFF if on_mac() else self.code  # A Mac's top byte is the key.
        return dict(zip(codes, US_KEYS, strict=True)).get(code, "")


def _character(keysym: int) -> str:
    """X11 numbers Cyrillic in the order of KOI8-R. Other numbers end in the letter's Unicode."""
    return bytes([keysym & 0xFF]).decode("koi8_r") if keysym >> 8 == 6 else chr(keysym & 0xFFFF)
