"""A player's copy of the folder, and the Python that a player has."""

import os
import shutil
import subprocess
import sys

import pytest

from common.foxhunt.parts_saved import CLASSIC_HUNTS
from common.launch import SETTINGS
from common.lines.solo.games_saved import SOLO_GAMES
from common.merge_rules import upgrade
from common.players.roster import Players
from common.storage.store import Store
from tools import PROJECT

# With -S no package can be found. A virtual environment's launcher would hide the process's id.
STOCK_PYTHON = [getattr(sys, "_base_executable", sys.executable), "-S", "-E"]
PRODUCT = ("foxhunt.pyw", "lines.pyw", "common", "images")

needs_git = pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")


def copy_of_product(folder, extra=()):
    folder.mkdir(exist_ok=True)
    for name in (*PRODUCT, *extra):
        if (PROJECT / name).is_dir():
            junk = shutil.ignore_patterns("__pycache__")
            shutil.copytree(PROJECT / name, folder / name, ignore=junk, dirs_exist_ok=True)
        else:
            shutil.copy(PROJECT / name, folder)
    return folder


def run(*command, **variables):
    """Returns the exit status, the output and the errors. A variable set to None is removed."""
    environment = {k: v for k, v in (os.environ | variables).items() if v is not None}
    done = subprocess.run(
        command,
        capture_output=True,
        stdin=subprocess.DEVNULL,
        encoding="utf-8",
        env=environment,
        timeout=300,
    )
    return done.returncode, done.stdout, done.stderr


def section(folder, tag):
    """A section of records.dat, as another program finds it now."""
    return Store(folder, [], read_only=True).records.get(tag)


def unfinished(folder, game):
    """The classic hunt or the current player's latest solo game, as it is on the disk now."""
    players = Players(Store(folder, SETTINGS, read_only=True, upgrade=upgrade))
    if game == "foxhunt":
        latest = CLASSIC_HUNTS.latest(players.folder)
    else:
        latest = SOLO_GAMES.latest(players.current)
    return latest.data if latest else b""
