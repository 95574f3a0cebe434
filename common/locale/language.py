"""Choosing a language and translating into it."""

import os
import sys

from .message import Message, Plural, missing_file

# Each language under its own name. Every one but English has a catalogue beside this file.
LANGUAGES = {"ru": "Русский", "en": "English"}


class Language:
    """A translator into one language. Windows keep one in a variable named `_` and call it.

    If the catalogue is missing or damaged, the language is English and `trouble` says why.
    """

    def __init__(self, code: str) -> None:
        self.code = system_language() if code == "auto" else code
        self.trouble: Message | None = None
        self._catalogue = None
        if self.code != "en":
            import gettext

            name = f"{self.code}.mo"
            try:
                with open(os.path.join(os.path.dirname(__file__), name), "rb") as file:
                    self._catalogue = gettext.GNUTranslations(file)
            except Exception:  # gettext validates little, so a damaged file can raise anything
                self.code, self.trouble = "en", missing_file(f"common/locale/{name}")

    def __call__(self, text: str | Message, /, **values: object) -> str:
        if isinstance(text, Plural):
            return self.plural(*text.forms, **text.values | values)
        if isinstance(text, Message):
            values, text = text.values | values, text.text
        return self._fill(self._catalogue.gettext(text) if self._catalogue else text, text, values)

    def plural(self, one: str, many: str, n: int, /, **values: object) -> str:
        """Translate the plural form for `n`, which also fills the placeholder {n}."""
        english = one if n == 1 else many
        text = self._catalogue.ngettext(one, many, n) if self._catalogue else english
        return self._fill(text, english, values | {"n": n})

    def _fill(self, text: str, english: str, values: dict[str, object]) -> str:
        values = {k: self(v) if isinstance(v, Message) else v for k, v in values.items()}
        try:
            return text.format(**values)
        except (LookupError, ValueError):  # a damaged catalogue has a broken placeholder
            return english.format(**values)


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
