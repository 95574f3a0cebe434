"""A double click gives no flags, and so takes the launch that starts Tk while the game loads."""

import sys

import pytest

from . import desktop
from .folder import STOCK_PYTHON, copy_of_product, run, unfinished
from .test_broken_folder import HUSH_THE_LOG, refusal_in_a_box


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "settings.ini").write_text("[general]\nlanguage = en\nscale = 100\n", "utf-8")
    return copy_of_product(tmp_path)


@pytest.mark.parametrize(
    ("game", "title", "keys"),
    [("foxhunt", "Fox Hunt", ["space"]), ("lines", "Lines", ["Return", "space"])],
)
def test_a_double_click_opens_a_game_that_plays_and_saves(folder, game, title, keys):
    with desktop.launch([*STOCK_PYTHON, folder / f"{game}.pyw"]) as (process, window):
        assert window.title == title
        desktop.tap(*keys)
        desktop.wait_until(lambda: unfinished(folder, game))
        window.close()
        assert process.wait(60) == 0
    assert not (folder / "error.log").exists()


def test_a_module_that_fails_while_tk_starts_gets_a_box_and_is_logged(folder):
    (folder / "common/lines/app.py").write_text("1 / 0")
    assert "error.log" in refusal_in_a_box(folder / "lines.pyw", before=HUSH_THE_LOG)
    assert "ZeroDivisionError" in (folder / "error.log").read_text("utf-8")


@pytest.mark.skipif(sys.platform != "linux", reason="Only X11 can be without a display")
def test_a_double_click_without_a_display_says_so(folder):
    status, _, errors = run(*STOCK_PYTHON, folder / "lines.pyw", DISPLAY=None, LANGUAGE="en")
    assert status == 1 and "needs a display" in errors and "Traceback" not in errors
