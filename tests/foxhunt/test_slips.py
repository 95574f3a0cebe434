"""Slips of the finger and changes of player, in Fox Hunt's real window."""

import pytest

from common.foxhunt.board.cell_looks import Sprite
from common.foxhunt.grid import CELLS
from common.foxhunt.hunt.records_saved import Record, table
from common.foxhunt.rules import Options
from common.foxhunt.scoring import Bonus
from tools.scenes.foxhunt import click_cell

from .test_app import drawn_at, row, ticks
from .window import catch, counters, game_of, miss


@pytest.fixture
def stage(open_game):
    return open_game("foxhunt")


def test_the_next_players_name_leaves_a_record_alone(stage):
    stage.fill(stage.app.screen.panel.name, "Anna")
    catch(stage)
    assert stage.focused == str(stage.app.board)
    stage.fill(stage.app.screen.panel.name, "Boris")
    stage.click(stage.app.screen.panel.again)
    assert row(stage.app.screen.panel.table, 1)[1] == "Anna"


def test_a_nameless_record_asks_for_a_name(stage):
    catch(stage)
    assert "Type your name" in stage.app.screen.status.text
    stage.tap("space", "A", "l", "Return")
    assert row(stage.app.screen.panel.table, 1)[1] == "Al"
    assert "Type your name" not in stage.app.screen.status.text


def test_a_nameless_win_that_makes_no_record_asks_nothing(stage):
    for number in range(1, 11):
        table(stage.app.store.records, 5).enter(Record("x", 5, 1, Options(), 20270131, number))
    miss(stage)
    catch(stage)
    assert "name" not in stage.app.screen.status.text
    assert stage.focused == str(stage.app.board)


@pytest.mark.parametrize("how", ["menu", "button", "launch"])
def test_a_slip_on_f2_loses_nothing(open_game, how):
    stage = open_game("foxhunt")
    miss(stage, 2)
    before = dict(stage.app.board.faces), counters(stage)
    stage.tap("F2", "F2")
    assert (stage.app.dialog, counters(stage)) == (None, [0, 0, 5])
    assert "go back" in stage.app.screen.status.text
    if how == "menu":
        stage.choose("&Game", "&Go to", "&Back to my game")
    elif how == "button":
        stage.click(stage.app.screen.strip.buttons[0])
    else:
        stage.quit()
        stage = open_game("foxhunt")
    assert (stage.app.board.faces, counters(stage)) == before


def test_again_does_not_ask_over_a_game_that_was_set_aside(stage):
    miss(stage)
    own = game_of(stage)
    stage.choose("&Game", "&Go to", "&Today…")
    stage.tap("Return")
    stage.tap("F2")
    assert (stage.app.dialog, counters(stage)) == (None, [0, 0, 5])
    stage.choose("&Game", "&Go to", "&Back to my game")
    assert game_of(stage) is own


@pytest.mark.parametrize(("moves", "flags"), [(4, {}), (5, {"game": 7})])
def test_a_short_game_or_practice_is_revealed_at_once(open_game, moves, flags):
    stage = open_game("foxhunt", **flags)
    miss(stage, moves)
    stage.click(stage.app.screen.panel.reveal)
    assert game_of(stage).revealed


def test_revealing_a_scored_game_asks_until_told_not_to(open_game):
    stage = open_game("foxhunt")
    miss(stage, 5)
    stage.click(stage.app.screen.panel.reveal)
    stage.click_text("&Don't ask again")
    stage.click_text("&No")
    stage.choose("&Game", "Re&veal the board")
    stage.tap("Return")  # which means no
    assert game_of(stage).moves == 5
    stage.click(stage.app.screen.panel.reveal)
    stage.click_text("&Don't ask again")
    stage.click_text("&Yes")
    assert game_of(stage).revealed
    stage.quit()

    stage = open_game("foxhunt")
    miss(stage, 5)
    stage.click(stage.app.screen.panel.reveal)
    assert game_of(stage).revealed
    stage.choose("&View", "&Ask before revealing")
    stage.tap("F2")
    miss(stage, 5)
    stage.click(stage.app.screen.panel.reveal)
    assert "Reveal the board?" in stage.words()


@pytest.mark.parametrize("erase", [True, False])
def test_revealing_opens_every_cell_and_shows_the_new_bearings_faintly(open_game, erase):
    stage = open_game("foxhunt", ini=f"[foxhunt]\nerase_foxes = {erase}", game=7)
    game, played = game_of(stage), min(game_of(stage).foxes)
    click_cell(stage, played)
    stage.click(stage.app.screen.panel.reveal)
    counted, faces = game.foxes - {played} if erase else game.foxes, stage.app.board.faces
    for cell in set(CELLS) - {played}:
        assert drawn_at(stage, cell)[1] == str(len(Options().sight(cell) & counted))
        assert faces[cell].open
        assert faces[cell].faint
    assert not faces[played].faint


def test_a_move_on_a_no_fox_mark_is_refused_until_the_mark_is_changed(stage):
    stage.tap("m", "space")
    click_cell(stage, (0, 0))
    assert (counters(stage), stage.app.board.faces[0, 0].sprite) == ([0, 0, 5], Sprite.CROSS)
    assert "Right-click it or press M" in stage.app.screen.status.text
    stage.tap("m")
    assert "no fox" not in stage.app.screen.status.text
    stage.tap("space")
    assert game_of(stage).moves == 1


@pytest.mark.parametrize("relaunch", [False, True])
def test_ticking_erasing_again_brings_back_the_players_own_options(open_game, relaunch):
    stage = open_game("foxhunt")
    for index in (0, 5, 2):
        stage.click(stage.app.screen.panel.boxes[index])
    miss(stage)
    assert "If foxes aren't erased" in stage.app.screen.status.text
    stage.click(stage.app.screen.panel.reveal)
    stage.tap("F2")
    stage.fill(stage.app.screen.panel.count, "6")
    assert ticks(stage) == [True, True, False, False, False, False]
    if relaunch:
        stage.quit()
        stage = open_game("foxhunt")
    stage.click(stage.app.screen.panel.boxes[2])
    assert ticks(stage) == [False, True, True, True, True, True]
    miss(stage)
    assert game_of(stage).options == Options(lines=False, shade_level2=True)


@pytest.mark.parametrize(
    ("keys", "foxes"),
    [
        ("1 0 0", 5),
        ("1 2 x", 5),
        ("1 2 BackSpace BackSpace", 5),
        ("1 0 0 BackSpace", 10),
        ("Up 1 0 0", 6),
    ],
)
def test_a_bad_fox_count_typed_key_by_key_leaves_the_count_as_it_was(stage, keys, foxes):
    stage.tap("Alt-f", *keys.split(), "F2")
    assert (stage.app.screen.panel.count.get(), game_of(stage).left) == (str(foxes), foxes)


def test_typing_100_in_records_does_not_turn_to_the_table_for_10(stage):
    stage.choose("&Game", "&Records…")
    stage.tap("1", "0", "0")
    stage.click_text("&Clear this table")
    assert "for 5 foxes" in stage.words()


def test_a_hint_alone_does_not_announce_chances(open_game):
    stage = open_game("foxhunt", game=7)
    stage.tap("F3")
    stage.wait(lambda: stage.app.classic.assistant.hint)
    assert stage.app.screen.strip.headline["text"] == "Caught: 0 of 5"


def test_help_says_that_a_catch_is_charged_a_rescan_even_if_no_number_changes(stage):
    click_cell(stage, min(game_of(stage).foxes))
    assert game_of(stage).history[0].points[Bonus.RESCAN] == -25
    stage.choose("&Help", "&Rules…")
    stage.click_text("&Score")
    assert "Each rescan: a catch with “update bearings” on" in stage.words()


def test_exit_asks_about_a_numbered_hunt_that_waits_behind_a_new_game(open_game):
    stage = open_game("foxhunt", game=7)
    miss(stage)
    stage.tap("F2", "Control-q")
    assert "is not saved" in stage.words()


def test_exit_asks_about_a_second_windows_hunt_that_waits_behind_a_new_game(stage, open_game):
    second = open_game("foxhunt")
    miss(second)
    second.tap("F2", "Control-q")
    assert "is not saved" in second.words()
