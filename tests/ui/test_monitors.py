"""Several monitors, and monitors that change under an open game."""

import os
import subprocess
import sys

import pytest

from common.ui import monitors
from common.ui.monitors import Area

from ..runner import OWN_DISPLAY
from .test_window_size import both_games, box, maximise, settled, snug

LARGE, SMALL = Area(0, 0, 1920, 1080), Area(600, 1080, 1280, 720)
ON_THE_SMALL_ONE = "[window]\nfoxhunt_place = {0} 700 1100\nlines_place = {0} 700 1100"


@pytest.fixture
def plug_in(root, monkeypatch):
    """Divides the screen into these monitors: truly on X11, and elsewhere only for the game."""
    if root.winfo_screenwidth() < 1920 or root.winfo_screenheight() < 1800:
        pytest.skip("the screen is too small to be divided")
    is_real, names = sys.platform == "linux", []
    if is_real and OWN_DISPLAY not in os.environ:
        pytest.skip("it would rearrange your own monitors")

    def arrange(*areas):
        if not is_real:
            monkeypatch.setattr(monitors, "_areas", lambda _root: [(area, area) for area in areas])
            return
        words = [word for name in names for word in ("--delmonitor", name)]
        names[:] = [f"{width}/1x{height}/1+{left}+{top}" for left, top, width, height in areas]
        for name, output in zip(names, ["screen", "none"], strict=False):
            words += ["--setmonitor", name, name, output]
        subprocess.run(["xrandr", *words], check=True, capture_output=True)

    yield arrange
    arrange()


def is_on(monitor, widget):
    return box(widget).within(monitor) == box(widget) and not monitor.distance_to(box(widget)[:2])


def test_the_system_names_its_monitors_and_a_work_area_in_each(root):
    found = monitors.all_monitors(root)
    assert all(monitor.work.within(monitor.whole) == monitor.work for monitor in found)
    assert monitors.nearest(found, (0, 0)).fits((600, 450))


@both_games
def test_a_game_opens_at_the_scale_of_its_own_monitor(plug_in, open_game, game):
    plug_in(LARGE, SMALL)
    stage = open_game(game, f"[window]\n{game}_place = normal 1000 900", scale=None)
    settled(stage, lambda: is_on(LARGE, stage.root))
    assert stage.app.look.scale == 150
    stage.quit()
    stage = open_game(game, ON_THE_SMALL_ONE.format("normal"), scale=None)
    settled(stage, lambda: is_on(SMALL, stage.root))
    assert stage.app.look.scale == 100
    assert not stage.app.size.can_fit(150)


@both_games
def test_full_screen_stays_on_the_second_monitor_and_comes_back(plug_in, open_game, game):
    plug_in(LARGE, SMALL)
    stage = open_game(game, ON_THE_SMALL_ONE.format("normal"))
    settled(stage, lambda: snug(stage))
    before = box(stage.root)
    stage.tap("F11")
    settled(stage, lambda: is_on(SMALL, stage.root) and box(stage.root).width == SMALL.width)
    assert is_on(SMALL, stage.app.content)
    stage.tap("F11")
    settled(stage, lambda: box(stage.root) == before and snug(stage))


def test_play_begins_in_full_screen_on_the_monitor_where_it_was_left(plug_in, open_game):
    plug_in(LARGE, SMALL)
    stage = open_game("lines", ON_THE_SMALL_ONE.format("fullscreen"), scale=None)
    settled(stage, lambda: is_on(SMALL, stage.root) and box(stage.root).width == SMALL.width)
    stage.tap("Return")
    stage.wait(lambda: box(stage.root) == SMALL)
    stage.tap("Pause")
    settled(stage, lambda: is_on(SMALL, stage.root) and box(stage.root).width == SMALL.width)


def test_a_window_moved_to_another_monitor_takes_its_scale_and_its_dialogs(plug_in, open_game):
    plug_in(LARGE, SMALL)
    stage = open_game("foxhunt", "[window]\nfoxhunt_place = normal 50 50", scale=None)
    settled(stage, lambda: stage.app.look.scale == 150)
    stage.root.geometry("+1300+1200")
    settled(stage, lambda: stage.app.look.scale == 100 and is_on(SMALL, stage.root))
    stage.tap("F1")
    stage.wait(lambda: is_on(SMALL, stage.dialog.canvas))


@both_games
@pytest.mark.parametrize("state", ["normal", "maximised", "fullscreen"])
def test_when_the_screen_shrinks_the_whole_game_stays_in_view(plug_in, open_game, game, state):
    if state == "maximised" and sys.platform != "linux":
        pytest.skip("the system maximises a window to the real screen, which has not shrunk")
    laptop = Area(0, 0, 1366, 768)
    plug_in(LARGE)
    stage = open_game(game, f"[window]\n{game}_place = {state} 900 300", scale=None)
    settled(stage, lambda: stage.app.look.scale > 100)
    plug_in(laptop)
    stage.root.event_generate("<Expose>")  # as Windows repaints every window after such a change
    settled(stage, lambda: is_on(laptop, stage.app.content))
    if state != "normal":
        maximise(stage, False) if state == "maximised" else stage.tap("F11")
    settled(stage, lambda: stage.app.look.scale == 100 and snug(stage))
    assert is_on(laptop, stage.root)
