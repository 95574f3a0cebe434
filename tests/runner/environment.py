"""The virtual environments that hold the pinned tools, two for each interpreter."""

import sys
import zlib
from pathlib import Path

from tools import PROJECT
from tools.processes import run_step

from .cache import build_once

VERSION = f"{sys.version_info.major}.{sys.version_info.minor}"

_OPTIONAL = ("Pillow", "pygame")


def pins(*, bare: bool) -> list[str]:
    """Return the requirements to install; if `bare`, without the games' optional packages."""
    lines = (PROJECT / "tests" / "requirements.txt").read_text(encoding="utf-8").splitlines()
    left_out = ("#", *_OPTIONAL) if bare else "#"
    return [line for line in lines if line and not line.startswith(left_out)]


def prepare(*, bare: bool) -> Path:
    """Return the Python of an up-to-date environment made from the running interpreter."""
    home = zlib.crc32(bytes(Path(sys.base_prefix)))
    folder = PROJECT / ".venvs" / f"{VERSION}-{home:08x}-{'bare' if bare else 'full'}"
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    requirements = pins(bare=bare)

    def build() -> None:
        run_step([sys.executable, "-m", "venv", folder], {})
        run_step([python, "-m", "pip", "install", *requirements], {})

    build_once(folder, "\n".join([sys.version, *requirements]), build)
    return python
