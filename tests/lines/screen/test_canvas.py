"""Views with other layouts than the classic one, on the real screen."""

import pytest

from common.lines.rules import Action, Game
from common.lines.screen.canvas import View
from common.lines.screen.layout import Click, Layout, field_box
from common.lines.solo.view import SoloView

from ..play import game_with


class TwoFields(View):
    layout = Layout((field_box(10, 17), field_box(382, 17)), boards=((250, 200, 350, 260),))


@pytest.fixture
def stage(open_game):
    return open_game("lines")


def texts(screen, tags="!backing"):
    items = (item for item in screen.find_withtag(tags) if screen.type(item) == "text")
    return {screen.itemcget(item, "text"): screen.bbox(item) for item in items}


def test_each_field_has_a_banner_of_its_own(stage):
    screen, game = stage.app.screen, Game()
    left, right = screen.open(TwoFields).fields
    left.show_banner(game, "Won")
    right.show_banner(game, "Lost")
    shown = texts(screen, "banner && !backing")
    assert 10 < shown["Won"][0] < 218 and 382 < shown["Lost"][0] < 590
    right.show_banner(game)
    assert texts(screen, "banner && !backing") == {"Won": shown["Won"]}


def test_the_panels_follow_the_layout(stage):
    screen = stage.app.screen
    screen.dress(stage.app.look.plate(600, 450, "#ffffff"), screen.appearance)

    def dark():
        points = (20, 100), (300, 100), (300, 230), (500, 200)
        return [screen.backdrop.get(*point) != (255, 255, 255) for point in points]

    assert dark() == [False, True, True, False]
    screen.open(TwoFields)
    assert dark() == [True, False, True, True]


def test_a_closed_view_leaves_no_item_and_no_listener(stage):
    screen, game = stage.app.screen, Game()
    screen.open(TwoFields)
    items = len(screen.find_all())
    screen.open(SoloView).show(game, "")
    assert game._listeners
    screen.open(TwoFields)
    assert (len(screen.find_all()), game._listeners) == (items, ())


def test_the_points_of_a_wave_go_when_the_game_is_put_back(stage):
    screen, game = stage.app.screen, game_with("B..RR...", "rr", x=5)
    view, before = screen.open(SoloView), game.moment()
    view.show(game, "")
    game.act(Action.DROP)
    view.show(game, "")
    assert "+40" in texts(screen)
    game.restore(before)
    view.show(game, "")
    assert "+40" not in texts(screen)


def test_a_click_is_reported_with_what_it_hit(stage):
    screen, clicks = stage.app.screen, []
    screen.on_click = clicks.append
    stage.click_item(screen, "banner")
    stage.click(screen, (20, 20))
    assert clicks == [Click.BANNER, Click.ELSEWHERE]
