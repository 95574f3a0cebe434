"""The pages of Help, and their pictures."""

import pytest

from common.lines.events import Action
from common.lines.help import pictures as figures
from common.lines.screen.layout import CELL
from common.lines.screen.sprites import Sprite, chip_sprite
from common.lines.well import Chip
from common.ui.dialogs.long_text import LongText


@pytest.fixture
def stage(open_game):
    return open_game("lines")


def pictures_width(stage):
    screen = stage.app.screen
    images = (n for n in screen.find_withtag("dialog") if screen.type(n) == "image")
    return {screen.bbox(n)[2] - screen.bbox(n)[0] for n in images if screen.itemcget(n, "image")}


def frames_width(frames, columns):
    return frames * (columns * CELL + 4 + 20) - 20


def test_the_examples_burn_as_often_as_their_words_say(stage):
    stage.tap("F1")
    assert frames_width(3, 5) in pictures_width(stage)
    stage.click_text("&Chains")
    assert {frames_width(2, 4), frames_width(4, 4)} <= pictures_width(stage)


def test_a_figure_shows_the_pair_the_wave_and_what_is_left(stage):
    look = stage.app.look
    image = figures.move(look, ".... B... RR..", "rr", x=2).image

    def shows(frame, x, y, chip, sprite=None):
        middle = frames_width(frame, 4) + 22 + x * CELL + 13, 2 + y * CELL + 8
        return image.get(*middle) == chip_sprite(look, chip, sprite).get(13, 8)

    assert shows(0, 2, 0, Chip("r")) and shows(0, 0, 1, Chip("b", True))
    assert shows(1, 3, 2, Chip("r"), Sprite.BURST)
    assert shows(2, 0, 2, Chip("b", True)) and not shows(2, 0, 1, Chip("b", True))


def test_the_keys_are_those_of_the_table(stage):
    stage.app.keys[Action.DROP] = ("J", "K")
    stage.tap("F1")
    stage.click_text("&Keys")
    assert "J, K Drop" in stage.words()


def test_help_opens_on_the_page_of_the_mode(stage):
    stage.choose("&Game", "&Versus")
    stage.tap("Return", "F1")
    assert "two sides get the same pairs" in stage.words()


def test_pictures_leave_no_image_behind(stage):
    def after_reading():
        stage.tap("F1")
        stage.click_text("&Chains")
        stage.tap("Escape")
        return len(stage.root.image_names())

    assert after_reading() == after_reading()


def test_a_long_page_scrolls_by_key_and_by_wheel_with_its_picture(stage):
    dialog = stage.app.open_dialog()
    reader, picture = LongText(dialog, width=300, lines=5), figures.legend(stage.app.look)
    reader.show([picture, *(f"Line {n}" for n in range(9))])
    dialog.show("Long", reader.box)
    stage.settle()
    first = stage.words()
    stage.tap("End")
    assert "Line 8" in stage.words() and picture.image.width() not in pictures_width(stage)
    for _ in range(20):
        stage.app.screen.event_generate("<MouseWheel>", delta=120)
    assert stage.words() == first and picture.image.width() in pictures_width(stage)
