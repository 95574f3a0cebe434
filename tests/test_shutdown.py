"""However the system ends a game, it saves as closing the window does."""

import ctypes
import signal
import sys
from contextlib import contextmanager

import pytest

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

# Lines, as if some chips had burnt already.
LINES_WITH_A_SCORE = f"""
import sys
sys.path.insert(0, {str(PROJECT)!r})
from common import launch
from common.lines.solo.setup_saved import Setup

deal = Setup.deal
def deal_with_a_score(*details):
    game = deal(*details)
    game.score = 120
    return game
Setup.deal = deal_with_a_score
sys.exit(launch.lines())
"""


@pytest.fixture(autouse=True)
def _interrupts_are_not_ignored():
    """A shell starts a background job with SIGINT ignored, and a game would inherit that."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@contextmanager
def playing(folder, *program):
    with desktop.launch([*STOCK_PYTHON, *program, "--data-dir", folder, "--lang", "en"]) as running:
        yield running
    assert not (folder / "error.log").exists()


@every_ending
def test_a_second_windows_score_is_entered(open_store, tmp_path, end, status):
    assert open_store("lines").claimed
    with playing(tmp_path, "-c", LINES_WITH_A_SCORE) as (process, window):
        end(process, window)
        assert process.wait(30) == status
    records = run(*STOCK_PYTHON, PROJECT / "lines.pyw", "--records", "--data-dir", tmp_path)[1]
    assert "\tscore=120\t" in records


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
