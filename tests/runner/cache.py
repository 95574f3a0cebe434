"""Folders that are built once and reused, safely when several runs start together."""

import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from typing import IO

from tools.waiting import wait_until

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl


def claim(folder: Path) -> IO[bytes] | None:
    """Return an open file that reserves `folder` until it is closed, or None if it is taken."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    lock = folder.with_name(f"{folder.name}.lock").open("wb")
    try:
        if sys.platform == "win32":
            msvcrt.locking(lock.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        lock.close()
        return None
    return lock


def build_once(folder: Path, recipe: str, build: Callable[[], None]) -> None:
    """Have `build` make `folder` afresh, unless it was last made, to the end, from `recipe`."""
    stamp = folder / "recipe.txt"
    with wait_until(lambda: claim(folder), 1800, f"another run to finish setting up {folder}"):
        if stamp.exists() and stamp.read_text(encoding="utf-8") == recipe:
            return
        print(f"Setting up {folder}", flush=True)
        if folder.exists():
            shutil.rmtree(folder)
        build()
        stamp.write_text(recipe, encoding="utf-8")
