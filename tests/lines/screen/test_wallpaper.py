"""The two options of the Background dialog."""

import pytest

from common.lines.settings import BACKGROUND, CHANGE_BACKGROUND, SHRINK_BACKGROUND
from tools.scenes.lines import put_on_screen

from ..play import game_with
from ..solo.test_dialogs import OUTSIDE, choose_file, pixel
from .test_picture_loader import corner_of


def clear_a_level(stage):
    put_on_screen(stage, game := game_with(".RR.....", "rr"))
    stage.tap("Return", "space")
    stage.wait(lambda: game.level == 2)


def test_the_picture_changes_with_each_level_only_when_asked(open_game):
    stage = open_game("lines", "[lines]\nbackground = 20")
    clear_a_level(stage)
    assert pixel(stage, OUTSIDE) == corner_of(stage, 20)
    for picture in (1, 20):  # turning it off again brings the chosen one back
        stage.choose("&View", "&Background")
        stage.click_text("A new picture for each &level")
        stage.tap("Return")
        clear_a_level(stage)
        assert pixel(stage, OUTSIDE) == corner_of(stage, picture)
        assert stage.app.settings[CHANGE_BACKGROUND] == (picture == 1)
    assert stage.app.settings[BACKGROUND] == 20


def test_shrinking_shows_at_once_is_undone_by_esc_and_holds_at_the_next_launch(open_game, tmp_path):
    pytest.importorskip("PIL", reason="shrinking needs Pillow")
    stage, red, blue = open_game("lines"), (255, 0, 0), (0, 0, 255)
    large = stage.app.look.plate(1200, 900, "#0000ff")
    large.put("#ff0000", to=(0, 0, 600, 450))
    large.write(tmp_path / "large.png", format="png")
    corner = (595, 445)
    stage.choose("&View", "&Background")
    assert "600×450" in stage.words()
    choose_file(stage, tmp_path / "large.png")
    stage.wait(lambda: pixel(stage, corner) == red)
    stage.tap("Return")
    for key, kept in (("Escape", False), ("Return", True)):
        stage.choose("&View", "&Background")
        stage.click_text("&Shrink a large picture")
        stage.wait(lambda: pixel(stage, corner) == blue)
        stage.tap(key)
        assert stage.app.settings[SHRINK_BACKGROUND] == kept
        assert pixel(stage, corner) == (blue if kept else red)
    stage.quit()
    stage = open_game("lines")
    stage.wait(lambda: pixel(stage, corner) == blue)
