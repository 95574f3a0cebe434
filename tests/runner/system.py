"""The system packages that the tests need on Linux: installed where we may, otherwise named."""

import glob
import importlib.util
import os
import shutil
import sys
from collections.abc import Mapping
from pathlib import Path

from tools.processes import SetupError, run_step

# Debian's name for each package, and the sign that it is there under any name:
# a program, or a pattern for a file.
FOR_TESTS = {
    "xvfb": "Xvfb",
    "openbox": "openbox",
    "xdotool": "xdotool",
    "x11-xkb-utils": "setxkbmap",
    "x11-xserver-utils": "xrandr",
    "fonts-liberation": "/usr/share/fonts/**/LiberationSans-Regular.ttf",
    "pulseaudio": "pulseaudio",
    "pulseaudio-utils": "parec",
    "git": "git",
}
FOR_WINE = {
    "wine": "wine",
    "wine64": "/usr/lib*/**/wine/x86_64-windows",
    "gstreamer1.0-plugins-base": "/usr/lib*/**/gstreamer-1.0/libgstaudioconvert.so",
    "gstreamer1.0-plugins-good": "/usr/lib*/**/gstreamer-1.0/libgstmpg123.so",
}
# The parts of the standard library that Debian packs apart from its own Python.
_FOR_PYTHON = {"python3-tk": "_tkinter", "python3-venv": "ensurepip"}


def provide(packages: Mapping[str, str]) -> None:
    """As root on Debian, install what is missing of `packages` and of Python; elsewhere name it.

    Only an incomplete Python raises SetupError: many tests can do without the rest.
    """
    missing = _missing_from_python() if sys.base_prefix == "/usr" else []
    if sys.platform == "linux":
        missing += [name for name, sign in packages.items() if not _is_present(sign)]
    if missing and Path("/etc/debian_version").exists() and os.geteuid() == 0:
        _install(missing)
    elif missing:
        names = " ".join(missing)
        print(f"Please install these packages (the names are Debian's): {names}", file=sys.stderr)
    if _missing_from_python():
        raise SetupError(f"The tests need a Python with Tkinter and venv, unlike {sys.executable}.")


def _missing_from_python() -> list[str]:
    importlib.invalidate_caches()
    return [name for name, module in _FOR_PYTHON.items() if not importlib.util.find_spec(module)]


def _is_present(sign: str) -> bool:
    if "/" not in sign:
        return shutil.which(sign) is not None
    # Two levels are enough, and a search of all /usr/lib would take seconds.
    return any(glob.glob(sign.replace("/**", "/*" * depth)) for depth in range(3))


def _install(packages: list[str]) -> None:
    print(f"Installing {' '.join(packages)}", flush=True)
    apt = ["apt-get", "--yes", "-o", "DPkg::Lock::Timeout=600"]
    no_questions = {"DEBIAN_FRONTEND": "noninteractive"}
    run_step([*apt, "update"], no_questions)
    run_step([*apt, "install", "--no-install-recommends", *packages], no_questions)
