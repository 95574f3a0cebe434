"""However the system ends a game, it saves as closing the window does."""

import ctypes
import signal
import sys
from contextlib import contextmanager

import pytest

from common.lines import snapshot
from tools import PROJECT

from . import desktop
from .desktop import tap, wait_until
from .folder import STOCK_PYTHON, run, unfinished

WM_QUERYENDSESSION = 0x11


def send(number):
    return lambda process, _window: process.send_signal(number)


def cut_off_the_display(_process, window):
    assert run("xdotool", "windowkill", str(window.handle))[0] == 0


def end_the_login(_process, window):
    handle = ctypes.c_void_p(window.handle)
    assert ctypes.windll.user32.SendMessageW(handle, WM_QUERYENDSESSION, None, None) == 1


if sys.platform == "win32":
    ENDINGS = {"login": (end_the_login, 0)}
else:
    ENDINGS = {
        "terminate": (send(signal.SIGTERM), 143),
        "hang-up": (send(signal.SIGHUP), 129),
        "interrupt": (send(signal.SIGINT), 130),
        "display": (cut_off_the_display, 1),
    }
every_ending = pytest.mark.parametrize(("end", "status"), ENDINGS.values(), ids=ENDINGS)

# Lines, as if the first pair had been moved. Only the closing save can keep that.
LINES_WITH_A_MOVE = f"""
import sys
sys.path.insert(0, {str(PROJECT)!r})
from common import launch
from common.lines.rules import Action
from common.lines.solo.setup_saved import Setup

deal = Setup.deal
def deal_and_move(*details):
    game = deal(*details)
    game.act(Action.LEFT)
    return game
Setup.deal = deal_and_move
sys.exit(launch.lines())
"""


@pytest.fixture(autouse=True)
def _signals_are_not_ignored():
    """A background job ignores SIGINT, and nohup ignores SIGHUP. A game would inherit that."""
    numbers = [signal.SIGINT] if sys.platform == "win32" else [signal.SIGINT, signal.SIGHUP]
    before = {number: signal.signal(number, signal.default_int_handler) for number in numbers}
    yield
    for number, handler in before.items():
        signal.signal(number, handler)


@contextmanager
def playing(folder, *program):
    with desktop.launch([*STOCK_PYTHON, *program, "--data-dir", folder, "--lang", "en"]) as running:
        yield running
    assert not (folder / "error.log").exists()


@every_ending
def test_a_game_is_saved_without_a_question(tmp_path, end, status):
    with playing(tmp_path, "-c", LINES_WITH_A_MOVE) as (process, window):
        end(process, window)
        assert process.wait(30) == status
    assert snapshot.from_bytes(unfinished(tmp_path, "lines")).pair.x == 2


@pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps a folder with an open lock file")
@every_ending
def test_a_save_that_failed_is_tried_once_more(tmp_path, end, status):
    folder, away = tmp_path / "stick", tmp_path / "away"
    with playing(folder, PROJECT / "foxhunt.pyw") as (process, window):
        wait_until(lambda: (folder / "settings.ini").exists() and (folder / "records.bak").exists())
        folder.rename(away)
        known = desktop.shown_windows()
        tap("space")
        desktop.find_window(process.pid, known=known).wait_for_focus()  # says that saving failed
        away.rename(folder)
        end(process, window)
        assert process.wait(30) == status
    assert unfinished(folder, "foxhunt")
