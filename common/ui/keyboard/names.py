"""One name for each key, whatever the layout, the system and the version of Tk.

On a Latin layout a key is named by what it types, which is what is printed on it. On other layouts,
and in the row of digits, it is named by its place: by what a US keyboard has there.
"""

import sys
from typing import NamedTuple

from ...key_spelling import RUSSIAN_KEYS, US_KEYS, is_western, key_of, spelling
from ...locale.language import Language

_PLACES = (*US_KEYS, *"/\\1234567890-=", "space")
# Each system's codes for those keys, in that order.
_X11_CODES = (*range(24, 36), *range(38, 49), *range(52, 61), 49, 61, 51, *range(10, 22), 65)
_WINDOWS_CODES = (
    b"QWERTYUIOP\xdb\xddASDFGHJKL\xba\xdeZXCVBNM\xbc\xbe\xc0\xbf\xdc1234567890\xbd\xbb "
)
_MAC_CODES = (
    *(12, 13, 14, 15, 17, 16, 32, 34, 31, 35, 33, 30),
    *(0, 1, 2, 3, 5, 4, 38, 40, 37, 41, 39),
    *(6, 7, 8, 9, 11, 45, 46, 43, 47, 50, 44, 42),
    *(18, 19, 20, 21, 23, 22, 26, 28, 25, 29, 27, 24, 49),
)
_WINDOWS_KEYPAD = range(0x60, 0x6A)  # Its keysyms are those of the ordinary digits.
_X11_CYRILLIC = range(0x6A1, 0x700)  # keysyms, in the order of KOI8-R
# The signs that Greek, Hebrew and Russian layouts type in these places.
_MOVED_SYMBOLS = {"Q": ";:/", "W": "'", "/": ".,"}
_KEYPAD = ("Left", "Right", "Up", "Down", "Home", "End", "Prior", "Next", "Insert", "Delete")
_ALIASES = {
    "KP_Enter": "Return",
    "ISO_Left_Tab": "Tab",
    "Shift_L": "Shift",  # Windows gives both the same code.
    "Shift_R": "Shift",
} | {f"KP_{key}": key for key in _KEYPAD}
_LABELS = {
    "Left": "←",
    "Right": "→",
    "Up": "↑",
    "Down": "↓",
    "Return": "Enter",
    "Escape": "Esc",
    "Prior": "PgUp",
    "Next": "PgDn",
}
_SHIFT, _CONTROL, _MOD1, _MOD2, _TKS_ALT = 0x1, 0x4, 0x8, 0x10, 0x20000


def on_mac() -> bool:
    return sys.platform == "darwin"


def on_windows() -> bool:
    return sys.platform == "win32"


def key_label(_: Language, name: str) -> str:
    """A `Key.name` as the player's keyboard shows it: "Ctrl+←", "Esc", or on a Mac "⌘Z"."""
    for held, symbol in (("Ctrl+", "⌘"), ("Alt+", "⌥")):
        if name.startswith(held):
            return (symbol if on_mac() else held) + key_label(_, name.removeprefix(held))
    # A bare comma or full stop would be overlooked.
    labels = _LABELS | {"space": _("Space"), ",": _("Comma"), ".": _("Period")}
    return labels.get(name) or (spelling(name) if name[1:] else name)


class Key(NamedTuple):
    """A press or a release, as Tk reports it."""

    widget: str
    keysym: str
    number: int  # of the keysym
    code: int
    state: int
    time: int
    known_as: str = ""  # set by `KeyTable.recognise`

    @property
    def name(self) -> str:
        """Such as "F2", "M", "Ctrl+Q" or "Alt+D". A Mac's Command counts as Ctrl."""
        control = self.with_command or bool(self.state & _CONTROL)
        held, bare = "Ctrl+" * control + "Alt+" * self.with_alt, self.bare
        if bare == "Tab" and self._with_shift:  # With other keys, Shift makes no difference.
            held += "Shift+"
        if held and not bare.isascii() and not self._types_with_option:
            bare = self.place or bare  # The underlined Э of a Russian menu is a German Ä.
        return held + bare

    @property
    def _with_shift(self) -> bool:
        return bool(self.state & _SHIFT)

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
        """The name without Ctrl and Alt."""
        if self.known_as:
            return self.known_as
        if on_windows() and self.code in _WINDOWS_KEYPAD:
            return f"KP_{_WINDOWS_KEYPAD.index(self.code)}"
        typed, place = self._typed, self.place
        if typed.upper() in RUSSIAN_KEYS:
            return key_of(typed)
        if place.isdigit() or place == "space" or typed in _MOVED_SYMBOLS.get(place, ""):
            return place
        # After a dead key, the A key may type Á.
        if is_western(typed) and (typed.isascii() or not place.isalpha()):
            return key_of(typed)
        # From 0xFF00 come the keys that type nothing.
        is_foreign = self.keysym == "??" or (self.number > 0x7F and self.number >> 8 != 0xFF)
        if place and is_foreign and not self._types_with_option:
            return place
        return _ALIASES.get(self.keysym, self.keysym)

    @property
    def second_name(self) -> str:
        """A fallback name for a punctuation key, as when Shift has changed what it types."""
        typed, place = self._typed, self.place
        if (typed, place) == (";", ",") and not self._with_shift:
            return "."  # A French keyboard has the full stop on that key.
        if not is_western(typed) or (typed.isascii() and typed.isalpha()):
            return ""
        return key_of(typed) if place.isdigit() else place

    @property
    def place(self) -> str:
        """What a US keyboard has here, or "" for keys such as the arrows."""
        codes = _WINDOWS_CODES if on_windows() else _MAC_CODES if on_mac() else _X11_CODES
        code = self.code >> 24 & 0xFF if on_mac() else self.code  # A Mac's top byte is the key.
        return dict(zip(codes, _PLACES, strict=True)).get(code, "")

    @property
    def _types_with_option(self) -> bool:
        """A Mac's Option key types letters of its own, which are not shortcuts."""
        return on_mac() and self.with_alt

    @property
    def _typed(self) -> str:
        """The character of a Latin-1 or Cyrillic keysym. Windows' keysyms are plain Unicode."""
        if self.number in _X11_CYRILLIC and not on_windows():
            return bytes([self.number & 0xFF]).decode("koi8_r")
        return chr(self.number & 0xFFFF)
