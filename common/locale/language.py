"""Choosing a language and translating into it."""

import os
import sys

from .message import Message

# Each language under its own name. Every one but English has a catalogue beside this file.
LANGUAGES = {"ru": "Русский", "en": "English"}


class Language:
    """Translates. Windows keep one in a variable named `_` and call it."""

    def __init__(self, code: str) -> None:
        self.code = system_language() if code == "auto" else code
        self._catalogue = None
        if self.code != "en":
            import gettext

            with open(os.path.join(os.path.dirname(__file__), f"{self.code}.mo"), "rb") as file:
                self._catalogue = gettext.GNUTranslations(file)

    def __call__(self, text: str | Message, /, **values: object) -> str:
        if isinstance(text, Message):
            values, text = text.values | values, text.text
        return self._fill(self._catalogue.gettext(text) if self._catalogue else text, values)

    def plural(self, one: str, many: str, n: int, /, **values: object) -> str:
        """The form that suits `n`, which also fills the blank {n}."""
        english = one if n == 1 else many
        text = self._catalogue.ngettext(one, many, n) if self._catalogue else english
        return self._fill(text, values | {"n": n})

    def _fill(self, text: str, values: dict[str, object]) -> str:
        return text.format(
            **{
                k: self(value) if isinstance(value, Message) else value
                for k, value in values.items()
            }
        )


def system_language() -> str:
    """The user's own language if the games speak it, or else English."""
    variables = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    name = next(filter(None, map(os.environ.get, variables)), "")
    if sys.platform == "win32":
        import ctypes
        import locale

        name = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), name)
    elif sys.platform == "darwin" and not name:
        name = _mac_language()
    code = name[:2].lower()
    return code if code in LANGUAGES else "en"


def _mac_language() -> str:
    """Finder sets no LANG for the programs that it starts."""
    import plistlib

    try:
        with open(os.path.expanduser("~/Library/Preferences/.GlobalPreferences.plist"), "rb") as f:
            return str(plistlib.load(f)["AppleLanguages"][0])
    except (OSError, ValueError, LookupError):
        return ""
