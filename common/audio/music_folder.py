"""Where the user keeps music."""

import os
import re
import sys
from contextlib import suppress
from pathlib import Path

_CSIDL_MYMUSIC = 13


def music_folder() -> Path:
    """The system's music folder, or else ~/Music, or else the home folder."""
    home = os.path.expanduser("~")
    folders = (_named_by_system(home), os.path.join(home, "Music"))
    return Path(next(filter(os.path.isdir, folders), home))


def _named_by_system(home: str) -> str:
    """It may have been moved to another disk, or be called «Музыка»."""
    if sys.platform == "win32":
        import ctypes

        name = ctypes.create_unicode_buffer(260)
        ctypes.windll.shell32.SHGetFolderPathW(None, _CSIDL_MYMUSIC, None, 0, name)
        return name.value
    config = os.environ.get("XDG_CONFIG_HOME") or os.path.join(home, ".config")
    with suppress(OSError):
        text = os.fsdecode(Path(config, "user-dirs.dirs").read_bytes())
        if line := re.search(r'(?m)^XDG_MUSIC_DIR="(.*)"', text):
            return line[1].replace("$HOME", home)
    return ""
