"""No background, however slow, large or absent, holds up the game or ends it."""

import os
import shutil
import sys
import threading
from pathlib import Path

import pytest

from common.lines.settings import BACKGROUND
from common.ui.theme.look import IMAGES, Look
from tools import PROJECT

from ...folder import run
from ..solo.test_dialogs import OUTSIDE, choose_file, pixel

ON_THE_SHARE = "[lines]\nbackground = slow share/sea.png"


def corner_of(stage, number):
    return stage.app.look.load(f"backgrounds/{number:02}").get(*OUTSIDE)


@pytest.fixture
def share(tmp_path, monkeypatch):
    """A folder that answers no question about its files until this event is set."""
    (tmp_path / "slow share").mkdir()
    shutil.copy(IMAGES / "backgrounds/13.png", tmp_path / "slow share/sea.png")
    awake = threading.Event()

    def slow(ask):
        def ask_slowly(path, *more, **options):
            if "slow share" in str(path) and not awake.is_set():
                assert threading.current_thread() is not threading.main_thread(), "the window hangs"
                awake.wait()
            return ask(path, *more, **options)

        return ask_slowly

    monkeypatch.setattr(os.path, "exists", slow(os.path.exists))
    monkeypatch.setattr(Path, "stat", slow(Path.stat))
    yield awake
    awake.set()


def test_the_default_picture_stands_in_at_launch_until_a_slow_one_comes(open_game, share):
    stage = open_game("lines", ON_THE_SHARE)
    assert pixel(stage, OUTSIDE) == corner_of(stage, 1)
    share.set()
    stage.wait(lambda: pixel(stage, OUTSIDE) == corner_of(stage, 13))


def test_the_dialog_works_while_the_path_hangs(open_game, share, tmp_path):
    stage = open_game("lines", ON_THE_SHARE)
    stage.choose("&View", "&Background")
    assert "Your picture: sea.png" in stage.words()
    choose_file(stage, tmp_path / "slow share/sea.png")
    stage.tap("Return")
    assert "still opening" in stage.words()
    stage.tap("Right", "Right", "Return")
    share.set()
    stage.wait(lambda: stage.timers() == 0)
    assert (stage.app.settings[BACKGROUND], pixel(stage, OUTSIDE)) == (2, corner_of(stage, 2))


def test_the_program_ends_while_the_path_hangs(tmp_path):
    (tmp_path / "settings.ini").write_text(ON_THE_SHARE)
    script = f"""
import os, pathlib, sys, threading
sys.path.insert(0, {str(PROJECT)!r})
from common.lines.app import App
from tools.stage import staged
exists = os.path.exists
os.path.exists = lambda p: threading.Event().wait() if "slow share" in str(p) else exists(p)
with staged(App, pathlib.Path(sys.argv[1])) as stage:
    stage.quit()
print(sum(thread.daemon for thread in threading.enumerate()) > 0)
"""
    assert run(sys.executable, "-c", script, tmp_path) == (0, "True\n", "")


def test_the_launch_outlives_a_reader_that_the_system_ends(open_game, tmp_path, monkeypatch):
    """This Pillow dies as the real one does when the system kills it for its memory."""
    (tmp_path / "packages").mkdir()
    (tmp_path / "packages/PIL.py").write_text("import os; os.kill(os.getpid(), 9)")
    monkeypatch.syspath_prepend(tmp_path / "packages")
    monkeypatch.setitem(sys.modules, "PIL", None)  # so that it is never this process that dies
    (tmp_path / "large.webp").write_bytes(b"RIFF....WEBP")
    stage = open_game("lines", "[lines]\nbackground = large.webp")
    stage.wait(lambda: stage.app.dialog)
    assert "large.webp: reading it failed, probably for lack of memory" in stage.words()
    assert pixel(stage, OUTSIDE) == corner_of(stage, 1)


@pytest.fixture
def images(tmp_path, monkeypatch):
    """A copy of the game's pictures, which a test may spoil."""
    folder = shutil.copytree(IMAGES, tmp_path / "images")
    for module in (Look.__module__, "common.lines.screen.wallpaper"):
        monkeypatch.setattr(f"{module}.IMAGES", folder)
    return folder


def test_a_picture_without_its_thumbnail_can_still_be_chosen(open_game, images):
    (images / "thumbnails/02.png").unlink()
    (images / "thumbnails/07.png").write_bytes(b"")
    stage = open_game("lines")
    stage.choose("&View", "&Background")
    stage.click_text("7")
    stage.tap("Return")
    assert pixel(stage, OUTSIDE) == corner_of(stage, 7)


def test_the_game_goes_on_with_no_backgrounds_at_all(open_game, images):
    shutil.rmtree(images / "backgrounds")
    shutil.rmtree(images / "thumbnails")
    stage = open_game("lines", "[lines]\nbackground = 5")
    stage.wait(lambda: stage.app.dialog)
    assert "05.png: there is no such file" in stage.words()
    stage.tap("Return")
    stage.choose("&View", "&Background")
    stage.tap("Right")
    stage.wait(lambda: "06.png: there is no such file" in stage.words())
    stage.tap("Escape", "Return", "space")
    assert (stage.app.mode.game.moves, pixel(stage, OUTSIDE)) == (1, (0, 128, 128))
