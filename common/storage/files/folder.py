"""Where the data lives, and paths that survive a move of the folder."""

import os
import re
import sys
from pathlib import Path, PureWindowsPath

_INSTALLED_NAME = "foxlines"

# In settings.ini these would name a built-in picture or tune, not a file.
_BUILT_IN = r"(?i)\d+\s*([;#]|$)|builtin:"


def data_folder(override: str | None) -> Path:
    """The folder for records.dat and settings.ini. It need not exist yet."""
    if override:
        return _absolute(os.path.expanduser(override))
    if __name__.startswith("common."):
        return _absolute(__file__).parents[3]
    return _user_data() / _INSTALLED_NAME


def store_path(path: Path, folder: Path) -> str:
    """`path` as text for settings.ini: relative if it is inside `folder`, or else absolute."""
    # realpath also resolves links, short names and substituted drives.
    for resolve in (os.path.abspath, os.path.realpath):
        inner, outer = Path(resolve(path)), Path(resolve(folder))
        if inner.is_relative_to(outer):
            text = inner.relative_to(outer).as_posix()
            return f"./{text}" if re.match(_BUILT_IN, text) else text
    return os.path.abspath(path)


def find_path(text: str, folder: Path) -> Path:
    """The file that `text` names, with either kind of slash. It need not exist."""
    # Outside Windows a backslash may be part of a name, and "C:" may be a folder.
    if os.path.exists(folder / text):
        return folder / text
    if sys.platform != "win32" and PureWindowsPath(text).drive:
        return Path(text)
    return _in_any_case(folder, Path(text.replace("\\", "/")))


def _in_any_case(folder: Path, path: Path) -> Path:
    """`folder / path`, ignoring letter case as Windows does, and Unicode form as macOS does."""
    found = folder
    for part in path.parts:
        if not os.path.exists(found / part):
            try:
                part = min(name for name in os.listdir(found) if _folded(name) == _folded(part))
            except (OSError, ValueError):
                return folder / path
        found /= part
    return found


def _folded(name: str) -> str:
    from unicodedata import normalize

    return normalize("NFC", name).lower()


def _absolute(path: str) -> Path:
    return Path(os.path.abspath(path))


def _user_data() -> Path:
    if sys.platform == "win32":
        chosen, usual = os.environ.get("APPDATA", ""), "~/AppData/Roaming"
    elif sys.platform == "darwin":
        chosen, usual = "", "~/Library/Application Support"
    else:
        chosen, usual = os.environ.get("XDG_DATA_HOME", ""), "~/.local/share"
    return _absolute(chosen if os.path.isabs(chosen) else os.path.expanduser(usual))
