"""Fixtures for every test."""

import ctypes
import gc
import os
import sys
import tkinter as tk
from contextlib import ExitStack

import pytest

from common.audio.process import effects_client
from common.foxhunt.app import App as FoxHunt
from common.launch import SETTINGS
from common.lines.app import App as Lines
from common.merge_rules import upgrade
from common.storage.store import Store
from common.ui.display import close_display
from tools.stage import staged

from .runner import PART, PARTS


def pytest_collection_modifyitems(items):
    """The tests are dealt out in the order of their names, so every part gets some slow ones."""
    if part := os.environ.get(PART):
        own = set(sorted(test.nodeid for test in items)[int(part) :: PARTS])
        items[:] = [test for test in items if test.nodeid in own]


def pytest_collection_finish():
    """Every window costs a few garbage collections. They need not walk the tests themselves."""
    gc.collect()
    gc.freeze()


def pytest_sessionstart():
    """Under Wine a message that Tcl has peeked at can vanish, and Tcl then waits for the next one.

    A player's mouse would send it. Here a timer does.
    """
    if sys.platform == "win32":
        ctypes.windll.user32.SetTimer(None, 0, 500, None)


@pytest.fixture(autouse=True, scope="module")
def _collect_on_the_main_thread():
    """Tcl aborts the process if another thread happens to free a closed window's interpreter."""
    gc.disable()
    yield
    gc.collect()


@pytest.fixture(autouse=True)
def sounds(monkeypatch):
    """Each (effect, step) that a window in this process has sounded, in order.

    It stands in for the effects process, which hundreds of windows would otherwise each start.
    A module that listens to the real one overrides this fixture.
    """
    sounded = []

    class Recorder:
        answered, trouble, ended = True, None, False

        def play(self, effect, step, _volume):
            sounded.append((effect, step))

        def close(self):
            pass

    monkeypatch.setattr(effects_client, "EffectsLink", Recorder)
    return sounded


@pytest.fixture
def root():
    """A bare, hidden Tk window."""
    window = tk.Tk()
    window.withdraw()
    yield window
    close_display(window)


@pytest.fixture
def open_store(tmp_path):
    """Opens the test's data folder as a game would, with no window."""
    with ExitStack() as stores:

        def open_one(game=""):
            store = Store(tmp_path, SETTINGS, game=game, upgrade=upgrade)
            stores.callback(store.close)
            return store

        yield open_one


@pytest.fixture
def open_game(tmp_path, monkeypatch):
    """Opens a game's real window on the test's data folder. A callback's error fails the test."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    with ExitStack() as windows:

        def open_one(name, /, ini=None, **flags):
            if ini is not None:
                (tmp_path / "settings.ini").write_text(ini, "utf-8")
            app = {"foxhunt": FoxHunt, "lines": Lines}[name]
            flags = {"lang": "en", "scale": 100} | flags
            return windows.enter_context(staged(app, tmp_path, **flags))

        yield open_one
