"""The moments of a field, as the real canvas shows them."""

from random import Random

import pytest

from common.lines.rules import Action, Game
from common.lines.screen.banner import Tone
from common.lines.screen.layout import CELL, FIELD, FIREWORKS_MS, SCREEN
from common.lines.screen.sprites import Sprite, chip_sprite
from common.lines.solo.view import SoloView
from common.lines.well import Chip
from tools.scenes.lines_moments import before_a_chain, just_won

from ..play import game_with
from .test_canvas import texts


@pytest.fixture
def stage(open_game):
    return open_game("lines")


@pytest.fixture
def view(stage):
    return stage.app.screen.open(SoloView)


def on_view(view, tag):
    screen = view.screen
    return [item for item in screen.find_withtag(tag) if screen.itemcget(item, "state") != "hidden"]


def cells(view, tag, image=None):
    """Where the pictures with this tag lie, in cells."""
    screen = view.screen
    items = (
        n for n in on_view(view, tag) if not image or screen.itemcget(n, "image") == str(image)
    )
    return {((x - FIELD[0]) / CELL, (y - FIELD[1]) / CELL) for x, y in map(screen.coords, items)}


def banner_rows(view):
    _left, top, _right, bottom = view.screen.bbox("banner")
    return range((top - FIELD[1]) // CELL, (bottom - 1 - FIELD[1]) // CELL + 1)


def test_a_pair_is_clasped_until_it_lands(view):
    game = game_with("B.......", y=5)
    for action, seams in (
        (Action.LEFT, {(2.5, 5)}),
        (Action.ROTATE, {(2, 4.5)}),
        (Action.DROP, set()),
    ):
        game.act(action)
        view.show(game, "")
        assert cells(view, "clasp") == seams


def test_a_drop_leaves_a_trail_that_shrinks_and_goes(view):
    game, tops = game_with("B......."), []
    view.show(game, "")
    game.act(Action.DROP)
    for _frame in range(3):
        view.show(game, "")
        left, top, right, _bottom = view.screen.bbox(*on_view(view, "trail"))
        assert FIELD[0] + 3 * CELL <= left < right <= FIELD[0] + 5 * CELL
        tops.append(top)
        game.advance(65)
    view.show(game, "")
    assert tops[0] < tops[1] < tops[2] and not on_view(view, "trail")


def test_only_a_second_wave_is_called_a_chain(view):
    game, seen = before_a_chain(), set()
    view.show(game, "")
    game.act(Action.DROP)
    for _frame in range(40):
        view.show(game, "")
        seen.add(tuple(text for text in texts(view.screen) if "+" in text or "chain" in text))
        game.advance(50)
    assert seen == {(), ("+40",), ("+40", "2-chain")}


def test_each_target_blinks_briefly_and_one_at_a_time(view):
    game = game_with("R.R.R.r.", speed_growth=False)
    shut, frames = chip_sprite(view.screen.look, Chip("r"), Sprite.BLINK), []
    for _frame in range(240):
        game.advance(50)
        view.show(game, "")
        frames.append(cells(view, "chip", shut))
    assert set().union(*frames) == {(0, 15), (2, 15), (4, 15)}
    assert max(map(len, frames)) == 1 and sum(map(len, frames)) < len(frames) / 4


def test_a_suggestion_shows_until_its_pair_lands(view):
    game = game_with("B.......", "rr")
    mark = chip_sprite(view.screen.look, Chip("r"), Sprite.SUGGESTED)
    view.field.suggest(game, game.pair._replace(x=6, y=14, standing=True))
    game.act(Action.LEFT)
    view.show(game, "")
    assert cells(view, "chip", mark) == {(6, 14), (6, 15)}
    game.act(Action.DROP)
    game.advance(300)
    view.show(game, "")
    assert game.pair and not cells(view, "chip", mark)


def test_a_suggestion_shows_each_chip_where_it_comes_to_rest(view):
    game = game_with("B....... ........ ........", "rr", x=0)
    view.field.suggest(game, game.pair.dropped(game.well))
    view.show(game, "")
    mark = chip_sprite(view.screen.look, Chip("r"), Sprite.SUGGESTED)
    assert cells(view, "chip", mark) == {(0, 12), (1, 15)}


def test_a_win_and_a_loss_differ_in_greyscale_and_start_at_the_same_row(view):
    screen, rows, greys = view.screen, [], []
    for tone, game in ((Tone.WON, Game(25)), (Tone.LOST, game_with("R.......", y=5))):
        view.field.show_banner(game, "The end", ["Score: 0"], tone)
        rows.append(banner_rows(view))
        (panel,) = (n for n in on_view(view, "banner") if screen.type(n) == "image")
        pixel = screen.tk.call(screen.itemcget(panel, "image"), "get", 1, 1)
        greys.append(sum(map(int, screen.tk.splitlist(pixel))) / 3)
    assert rows[0] == rows[1] and greys[0] - greys[1] > 128


def test_without_animations_only_the_game_itself_moves(stage):
    stage.choose("&View", "A&nimations")
    view = stage.app.screen.open(SoloView)
    game = before_a_chain()
    shut = [chip_sprite(view.screen.look, Chip(colour), Sprite.BLINK) for colour in "rgb"]
    label_places = set()
    for frame in range(120):
        if frame == 100:
            game.act(Action.DROP)
        view.show(game, "")
        assert not on_view(view, "trail") and not any(cells(view, "chip", eyes) for eyes in shut)
        label_places.add(texts(view.screen).get("+40"))
        game.advance(50 if frame < 100 else 10)
    assert len(label_places - {None}) == 1
    view.show_fireworks(3000)
    assert not on_view(view, "fireworks")


def test_nothing_but_the_background_shows_through_a_dialog(stage):
    stage.tap("F1")
    screen = stage.app.screen
    panel = screen.itemcget(screen.find_withtag("dialog")[0], "image")
    corner = screen.tk.call(panel, "data", "-from", 9, 9, 99, 99, "-background", "#000000")
    assert corner == screen.tk.call(panel, "data", "-from", 9, 9, 99, 99, "-background", "#ffffff")


def test_the_blocked_cell_is_marked_and_uncovered(view):
    """The top rows hold the fewest chips, so the banner would rather lie there."""
    game = game_with("....G... " + "........ " * 4 + "rgbrgbrg brgbrgbr " * 5 + "gbrgbrgb", x=0)
    game.min_run = 16
    game.act(Action.DROP)
    game.advance(5000)
    view.field.show_banner(game, "Game over", ["Score: 0"])
    view.show(game, "")
    assert cells(view, "blocked") == {(4, 0)} and 0 not in banner_rows(view)
    view.show(Game(), "")
    assert not cells(view, "blocked")


def test_no_banner_covers_the_pair(view):
    game, random = Game(level=3, seed=5), Random(5)
    for _step in range(300):
        game.act(random.choice([Action.LEFT, Action.RIGHT, Action.ROTATE, Action.DOWN]))
        game.advance(300)
        view.field.show_banner(game, "Level 3", ["One", "Two", "Three", "Four"])
        assert not game.pair or not any(y in banner_rows(view) for _x, y in game.pair.chips)


def test_the_goals_are_shown_and_their_text_keeps_its_black_edge(view):
    game = Game(min_run=5)
    for score, to_beat, shown in ((0, 0, "—"), (900, 900, "900"), (920, 900, "beaten!")):
        game.score = score
        view.show(game, "", to_beat)
        assert {"5", shown} <= texts(view.screen).keys()
    assert {view.screen.itemcget(n, "fill") for n in on_view(view, "backing")} == {"#000000"}


def test_a_note_has_a_panel_for_as_long_as_it_shows(view):
    screen, game, white = view.screen, Game(), (255, 255, 255)
    screen.dress(screen.look.plate(*SCREEN, "#ffffff"), screen.appearance)
    view.show(game, "One\nTwo\nThree")
    left, top, right, bottom = texts(screen)["One\nTwo\nThree"]
    assert white not in (screen.backdrop.get(left, top), screen.backdrop.get(right, bottom))
    view.show(game, "")
    assert screen.backdrop.get(left, top) == white


def test_faint_guides_part_the_columns(view):
    screen = view.screen
    screen.dress(screen.look.plate(*SCREEN, "#000000"), screen.appearance)
    row = [screen.backdrop.get(x, 200)[0] for x in range(FIELD[0], FIELD[2])]
    assert [x for x, red in enumerate(row) if red != row[1]] == list(range(CELL, 8 * CELL, CELL))
    assert max(row) - min(row) < 30


def test_fireworks_fill_the_screen_and_end_by_themselves(view):
    screen, boxes = view.screen, []
    view.show(just_won(), "")
    items, day = set(screen.find_all()), screen.backdrop.get(100, 150)
    for age in range(200, FIREWORKS_MS - 500, 400):
        view.show_fireworks(age)
        boxes.append(screen.bbox("fireworks"))
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    assert min(lefts) < 20 and min(tops) < 20 and max(rights) > 580 and max(bottoms) > 420
    assert sum(screen.backdrop.get(100, 150)) < sum(day) / 2
    view.show_fireworks(FIREWORKS_MS)
    assert set(screen.find_all()) == items
    view.show_fireworks(3000)
    view.show_fireworks(None)
    assert (set(screen.find_all()), screen.backdrop.get(100, 150)) == (items, day)
