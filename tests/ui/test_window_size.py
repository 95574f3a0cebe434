"""The automatic scale, full screen, maximising, and the place that a window is left in."""

import sys
import tkinter as tk
from tkinter import ttk

import pytest

from common.settings import SCALES
from common.ui import monitors
from common.ui.monitors import Area
from common.ui.window_size import first_scale
from common.window_place import FULL_SCREEN, MAXIMISED, NORMAL, PLACES, Place

from ..foxhunt.window import open_puzzle

both_games = pytest.mark.parametrize("game", ["foxhunt", "lines"])


def size(widget):
    return widget.winfo_width(), widget.winfo_height()


def box(widget):
    return Area(widget.winfo_rootx(), widget.winfo_rooty(), *size(widget))


def settled(stage, condition):
    stage.wait(lambda: condition() and stage.timers() == 0)
    stage.settle()


def snug(stage):
    return size(stage.root) == size(stage.app.content)


def fills(stage):
    """Whether the game is centred in a larger window, where the next scale would have no room."""
    (width, height), content, scale = size(stage.root), stage.app.content, stage.app.look.scale
    across, down = width - content.winfo_width(), height - content.winfo_height()
    larger = [other / scale for other in SCALES if other > scale]
    return (
        width > 0.9 * stage.root.winfo_screenwidth()
        and min(across, down) >= 0
        and abs(2 * content.winfo_x() - across) <= 2
        and abs(2 * content.winfo_y() - down) <= 2
        and all(1.05 * ratio * content.winfo_height() > height for ratio in larger)
    )


def maximise(stage, on=True):
    if stage.app.look.on_x11:
        stage.root.attributes("-zoomed", on)
    else:
        stage.root.state("zoomed" if on else "normal")


@pytest.mark.parametrize(
    ("height", "dpi", "scale"),
    [
        (768, 96, 100),
        (768, 72, 100),
        (900, 120, 100),
        (1080, 96, 150),
        (1080, 120, 150),
        (900, 144, 150),
        (1200, 192, 200),
        (1440, 96, 200),
        (2160, 96, 300),
        (2160, 192, 300),
    ],
)
def test_the_automatic_scale_suits_the_screen(root, monkeypatch, height, dpi, scale):
    whole = Area(0, 0, 2 * height, height)
    monkeypatch.setattr(monitors, "_areas", lambda _: [(whole, whole._replace(height=height - 48))])
    monkeypatch.setattr(tk.Tk, "winfo_fpixels", lambda _root, _length: dpi)
    assert first_scale(root, "auto", Place()) == scale


@both_games
def test_a_scale_that_cannot_fit_is_greyed(open_game, game, monkeypatch):
    monkeypatch.setattr(monitors, "_areas", lambda _: [(Area(0, 0, 1600, 900),) * 2])
    stage = open_game(game)
    items = [stage.find_in_menu("&View", "&Scale", f"{scale}%") for scale in SCALES]
    states = [str(menu.entrycget(index, "state")) for menu, index in items]
    assert states == ["normal", "normal", "disabled", "disabled"]


@both_games
def test_full_screen_goes_on_and_off_by_either_key_and_by_the_menu(open_game, game):
    stage = open_game(game)
    before = size(stage.root)
    for switch in (
        lambda: stage.tap("F11"),
        lambda: stage.tap("Alt-Return"),
        lambda: stage.choose("&View", "&Full screen"),
    ):
        switch()
        settled(stage, lambda: fills(stage))
        assert stage.app.look.scale > 100
        stage.tap("F11")
        settled(stage, lambda: stage.app.look.scale == 100 and snug(stage))
        assert size(stage.root) == before


@both_games
def test_a_maximised_window_takes_the_largest_scale_and_gives_it_back(open_game, game):
    stage = open_game(game)
    maximise(stage)
    settled(stage, lambda: fills(stage))
    stage.choose("&View", "&Language", "Русский")
    settled(stage, lambda: fills(stage) and stage.app.language.code == "ru")
    maximise(stage, False)
    settled(stage, lambda: stage.app.look.scale == 100 and snug(stage))


@both_games
def test_full_screen_returns_to_a_maximised_window_and_that_to_the_ordinary_one(open_game, game):
    stage = open_game(game)
    settled(stage, lambda: snug(stage))
    before = box(stage.root)
    maximise(stage)
    settled(stage, lambda: fills(stage))
    for state in (FULL_SCREEN, MAXIMISED):
        stage.tap("F11")
        settled(stage, lambda state=state: stage.app.size.place.state == state and fills(stage))
    maximise(stage, False)
    settled(stage, lambda: box(stage.root) == before and snug(stage))


@pytest.mark.parametrize("puzzle", [False, True])
def test_another_language_leaves_the_window_where_it_is_and_whole(open_game, puzzle):
    stage = open_game("foxhunt", lang="ru")
    if puzzle:
        open_puzzle(stage, "easy")
    settled(stage, lambda: snug(stage))
    corner = box(stage.root)[:2]
    for language in ("English", "Русский", "English"):
        stage.choose("&View", "&Language", language)
        settled(stage, lambda: snug(stage))
        assert box(stage.root)[:2] == corner
        assert stage.root.winfo_height() == stage.app.content.winfo_reqheight()


@both_games
@pytest.mark.parametrize("state", [MAXIMISED, FULL_SCREEN])
def test_a_scale_chosen_in_a_large_window_returns_it_to_its_own_place(open_game, game, state):
    stage = open_game(game)
    settled(stage, lambda: snug(stage))
    corner = stage.app.size.place.corner
    maximise(stage) if state == MAXIMISED else stage.tap("F11")
    settled(stage, lambda: fills(stage))
    stage.choose("&View", "&Scale", "150%")
    settled(stage, lambda: stage.app.look.scale == 150 and snug(stage))
    assert stage.root.geometry().endswith("+{}+{}".format(*corner))


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS hides the menu bar by itself")
def test_in_full_screen_the_menu_bar_hides_while_a_pair_falls_and_nothing_moves(open_game):
    stage = open_game("lines")
    stage.tap("F11")
    settled(stage, lambda: fills(stage))
    screen, before, height = stage.app.content, box(stage.app.content), size(stage.root)[1]
    for _twice in range(2):
        stage.tap("Return")
        stage.wait(lambda: not stage.root["menu"] and size(stage.root)[1] > height)
        stage.wait(lambda: box(screen) == before)
        stage.tap("Pause")
        settled(stage, lambda: stage.root["menu"] and size(stage.root)[1] == height)
        assert (stage.app.content, box(screen)) == (screen, before)
    stage.tap("Return", "F11")
    stage.wait(lambda: snug(stage) and stage.root["menu"] and stage.app.mode.running)


def test_the_margins_of_lines_mirror_its_background_dimly_and_take_clicks(open_game):
    stage = open_game("lines")
    margins = stage.root.nametowidget("margins")
    settled(stage, lambda: not margins.winfo_ismapped())
    stage.root.geometry("760x600")
    settled(stage, lambda: margins.winfo_width() >= 760 and margins.winfo_height() >= 600)
    left = stage.app.content.winfo_x() - margins.winfo_x()
    top = stage.app.content.winfo_y() - margins.winfo_y()
    for (x, y), mirrored in {(-1, 9): (0, 9), (-40, -30): (39, 29), (620, 460): (579, 439)}.items():
        colour = stage.root.tk.call(margins["image"], "get", left + x, top + y)
        bright = stage.app.wallpaper.picture.get(*mirrored)
        assert list(colour) == pytest.approx([0.4 * part for part in bright], abs=2)
    stage.app.show_about()
    stage.click(margins, (5, 5))
    assert not stage.app.dialog
    stage.root.geometry("600x450")
    settled(stage, lambda: not margins.winfo_ismapped())


def test_a_scale_chosen_in_full_screen_makes_an_ordinary_window(open_game):
    stage = open_game("lines")
    stage.tap("F11")
    settled(stage, lambda: fills(stage))
    stage.choose("&View", "&Scale", "150%")
    settled(stage, lambda: size(stage.root) == (900, 675))
    assert stage.app.look.scale == 150


def test_a_falling_pair_goes_on_falling_through_full_screen(open_game):
    stage = open_game("lines")
    stage.tap("Return")
    game = stage.app.mode.game
    for scale_is_right in (lambda scale: scale > 100, lambda scale: scale == 100):
        stage.tap("F11")
        stage.wait(lambda right=scale_is_right: right(stage.app.look.scale))
        row = game.pair.y
        stage.wait(lambda row=row: game.pair.y > row, 10)


@both_games
def test_a_dialog_keeps_its_text_and_stays_whole_through_full_screen(open_game, game):
    stage = open_game(game)

    def switch_with_a_dialog_open(on):
        stage.tap("Control-g")
        dialog, field = stage.dialog, stage.controls(ttk.Entry)[0]
        stage.fill(field, "4321")
        stage.tap("F11")
        settled(stage, lambda: stage.app.size.is_full_screen == on)
        stage.wait(lambda: min(stage.app.content.winfo_x(), stage.app.content.winfo_y()) >= 0)
        assert (stage.dialog, field.get()) == (dialog, "4321")
        stage.tap("Escape")

    switch_with_a_dialog_open(True)
    settled(stage, lambda: fills(stage))
    switch_with_a_dialog_open(False)
    settled(stage, lambda: stage.app.look.scale == 100 and snug(stage))


@both_games
def test_a_window_reopens_where_it_was_left_and_does_not_creep(open_game, game):
    ini = "[general]\nscale = 100"
    stage = open_game(game, ini, scale=None)
    settled(stage, lambda: True)
    stage.root.geometry("+123+145")
    settled(stage, lambda: stage.app.size.place.corner == (123, 145))
    corner = stage.root.winfo_rootx(), stage.root.winfo_rooty()
    for _launch in range(2):
        stage.quit()
        stage = open_game(game, scale=None)
        settled(stage, lambda: True)
        assert (stage.root.winfo_rootx(), stage.root.winfo_rooty()) == corner


@pytest.mark.parametrize("state", [MAXIMISED, FULL_SCREEN])
def test_a_window_reopens_as_it_was_left_and_can_go_back(open_game, state):
    def switch(on):
        maximise(stage, on) if state == MAXIMISED else stage.tap("F11")

    stage = open_game("lines", "[general]\nscale = 100", scale=None)
    settled(stage, lambda: True)
    corner = stage.root.winfo_rootx(), stage.root.winfo_rooty()
    switch(True)
    settled(stage, lambda: fills(stage))
    stage.quit()
    stage = open_game("lines", scale=None)
    settled(stage, lambda: fills(stage))
    assert stage.app.size.place.state == state
    switch(False)
    settled(stage, lambda: size(stage.root) == (600, 450) and snug(stage))
    assert (stage.root.winfo_rootx(), stage.root.winfo_rooty()) == corner
    stage.quit()
    assert open_game("lines", scale=None).app.size.place.state == NORMAL


def test_a_dragged_edge_gives_a_larger_scale_which_is_kept(open_game):
    stage = open_game("lines", "[general]\nscale = 100", scale=None)
    settled(stage, lambda: True)
    stage.root.geometry("1000x720")
    settled(stage, lambda: stage.app.look.scale == 150)
    stage.quit()
    stage = open_game("lines", scale=None)
    settled(stage, lambda: stage.app.look.scale == 150)


def test_a_window_can_be_moved_while_a_dialog_is_open(open_game):
    stage = open_game("lines")
    settled(stage, lambda: True)
    stage.root.geometry("1000x720")
    settled(stage, lambda: stage.app.look.scale == 150)
    stage.app.show_about()
    stage.root.geometry("+23+45")
    settled(stage, lambda: stage.app.size.place == Place(NORMAL, (23, 45), (1000, 720)))


@pytest.mark.parametrize("corner", ["9000 100", "100 -3000", "-5000 100"])
def test_a_place_on_a_screen_that_has_gone_is_passed_over(open_game, corner):
    root = open_game("lines", f"[window]\nlines_place = normal {corner}").root
    assert 0 <= root.winfo_rootx() <= root.winfo_screenwidth() - 600
    assert 0 <= root.winfo_rooty() <= root.winfo_screenheight() - 450


def test_a_place_is_read_as_people_type_it():
    parse = PLACES["lines"].parse
    assert parse("") == Place()
    assert parse("Maximized, -8,  20") == Place(MAXIMISED, (-8, 20))
    place = Place(FULL_SCREEN, (1, 2), (800, 600))
    assert parse(PLACES["lines"].write(place)) == place
    for bad in ("huge", "normal 1", "normal 1 x", "normal 1 99999", "normal 1 " + "9" * 9999):
        with pytest.raises(ValueError):
            parse(bad)
