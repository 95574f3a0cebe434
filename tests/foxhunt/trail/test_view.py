"""The trail's map by itself: what it draws, and how the mouse and the keys choose a stop."""

from itertools import combinations
from math import dist

import pytest

from common.foxhunt.board.widget import Board
from common.foxhunt.trail import chapters
from common.foxhunt.trail.layout import STOPS
from common.foxhunt.trail.view import Progress, Trail, TrailMap
from common.locale.language import LANGUAGES, Language
from common.ui.theme.look import IMAGES, Look

CHAPTERS = [str(chapter.title) for chapter in chapters.CHAPTERS]


def trail(solved):
    stops = [Progress.STAR if n % 2 else Progress.SOLVED for n in range(solved)]
    return Trail(stops + [Progress.UNSOLVED] * (60 - solved), CHAPTERS, "Well done!")


def open_map(root, scale=100, solved=0):
    chosen, pointed = [], []
    view = TrailMap(root, Look(root, scale), chosen.append, pointed.append)
    view.pack()
    view.show(trail(solved))
    root.deiconify()
    root.update()
    return view, chosen, pointed


def texts(view):
    return {view.itemcget(n, "text"): n for n in view.find_all() if view.type(n) == "text"}


def click(view, x, y):
    for event in ("<Button-1>", "<ButtonRelease-1>"):
        view.event_generate(event, x=x, y=y)


@pytest.mark.parametrize("scale", [100, 150, 200, 300])
def test_the_map_is_the_size_of_the_board_and_a_click_chooses_any_stop(root, scale):
    view, chosen, _ = open_map(root, scale)
    board = Board(root, Look(root, scale), print, print, frozenset)
    assert abs(view.winfo_reqwidth() - board.winfo_reqwidth()) <= 2
    assert view.type(view.find_all()[0]) == "image"
    click(view, 5, 5)
    for stop in range(60):
        click(view, *view.middle(stop))
    assert chosen == list(range(60))


@pytest.mark.parametrize("language", LANGUAGES)
def test_stops_keep_apart_and_no_sign_is_cut_or_covers_one(root, language):
    assert min(dist(a, b) for a, b in combinations(STOPS, 2)) > 26
    view, _, _ = open_map(root)
    names = [Language(language)(chapter.title) for chapter in chapters.CHAPTERS]
    view.show(trail(0)._replace(chapters=names))
    for name in names:
        left, top, right, bottom = view.bbox(texts(view)[name])
        assert 0 < left < right < view.winfo_width()
        for x, y in map(view.middle, range(60)):
            assert dist((x, y), (min(max(x, left), right), min(max(y, top), bottom))) > 10, name


def test_the_arrows_move_as_they_point_and_a_held_enter_chooses_nothing(root):
    view, chosen, pointed = open_map(root, solved=2)
    for key in ("Down", "Right", "Up", "Right", "Up", "Left", "Down"):
        view.press(key, True)
    view.press("Return", False)
    view.press("space", True)
    assert (pointed, chosen) == ([3, 16, 15, 24, 23, 16], [16])


def test_each_stop_shows_its_progress_and_the_cursor_goes_to_the_next(root):
    view, _, _ = open_map(root)
    view.show(trail(12))
    images = {
        tuple(view.coords(n)): view.itemcget(n, "image")
        for n in view.find_all()
        if view.type(n) == "image"
    }
    looks = [images[view.middle(stop)] for stop in range(60)]
    assert len({*looks[10:14]}) == len(set(looks)) == 4
    assert texts(view).keys() == {*CHAPTERS, *map(str, range(14, 61))} and view.cursor == 12


def test_only_a_finished_trail_is_celebrated_and_no_timer_runs(root):
    view, _, _ = open_map(root, solved=59)
    assert "Well done!" not in texts(view)
    view.show(trail(60))
    assert "Well done!" in texts(view) and not root.tk.call("after", "info")


def test_the_maps_stay_small():
    assert 0 < sum(file.stat().st_size for file in IMAGES.glob("trail/*.png")) < 500_000
