"""A household at one computer: whose game is on the screen, and what happens to the others."""

import shutil
from tkinter import ttk

import pytest

from common.lines.rules import Action
from common.lines.solo.winners_saved import winners

from ..play import state
from ..screen.test_canvas import texts

ANNA = "[general]\nplayer = Anna\n"
RECORDS = ("records.dat", "records.bak")


def game_of(stage):
    return stage.app.mode.game


def play(stage, pairs, score=100):
    """Drop pairs at alternate sides, and pause. Returns the state of the game."""
    game = game_of(stage)
    game.score = score
    stage.tap("Return")
    for _pair in range(pairs):
        for _step in range(3):
            game.act(Action.LEFT if game.moves % 2 else Action.RIGHT)
        game.act(Action.DROP)
        while not game.pair:
            game.advance(50)
    stage.tap("Escape")
    stage.wait(lambda: not stage.app.store.busy)
    return state(game)


def lose(stage, score=500):
    game = game_of(stage)
    game.score = score
    stage.tap("Return")
    stage.app.act(lambda: game.advance(10**7))
    return game.score


def give_name(stage, name):
    stage.wait(lambda: stage.app.dialog)
    stage.fill(stage.controls(ttk.Entry)[0], name)
    stage.tap("Return")


def become(stage, name):
    """Through Game → Players, adding the name if it is new."""
    stage.choose("&Game", "P&layers")
    stage.click_text("&Add…")
    give_name(stage, name)
    stage.tap("Return")


def table(stage):
    return [(winner.name, winner.score) for winner in winners(stage.app.store.records, 4).entries()]


def copy_records(source, target):
    target.mkdir(exist_ok=True)
    for name in RECORDS:
        shutil.copy(source / name, target / name)


def test_a_later_player_cannot_rename_an_entry(open_game):
    stage = open_game("lines")
    score = lose(stage)
    give_name(stage, "Anna")
    stage.tap("F2", "Return", "Control-r")
    assert not stage.controls(ttk.Entry)
    assert (table(stage), stage.app.players.current.name) == ([("Anna", score)], "Anna")


def test_a_player_who_is_renamed_before_winners_opens_keeps_the_entry(open_game):
    stage = open_game("lines")
    score = lose(stage)
    stage.choose("&Game", "P&layers")
    stage.click_text("Re&name…")
    give_name(stage, "Anna")
    stage.tap("Escape")
    stage.wait(lambda: stage.app.dialog)
    stage.tap("Return")
    assert (table(stage), stage.app.players.current.name) == ([("Anna", score)], "Anna")


def test_the_name_is_asked_for_only_once_even_if_none_is_given(open_game):
    stage = open_game("lines", ini=ANNA)
    score = lose(stage)
    stage.tap("Control-r")
    assert stage.controls(ttk.Entry)[0].get() == "Anna"
    stage.tap("Escape", "Control-r")
    assert not stage.controls(ttk.Entry) and table(stage) == [("Anna", score)]


def test_keys_that_were_steering_do_not_type_a_name(open_game):
    stage = open_game("lines", ini=ANNA)
    lose(stage)
    stage.wait(lambda: stage.app.dialog or stage.tap("a", "d"))
    stage.tap("a", "d", "space")
    field = stage.controls(ttk.Entry)[0]
    assert field.get() == "Anna"
    stage.tap("v", "a", "d", "a")
    assert field.get() == "vada"


def test_a_new_game_does_not_end_another_players_game(open_game):
    stage = open_game("lines", ini=ANNA)
    annas = play(stage, 3)
    become(stage, "Boris")
    assert (game_of(stage).moves, stage.app.mode.running) == (0, False)
    stage.tap("F2", "Return")
    boriss = play(stage, 2)
    become(stage, "anna")
    assert (state(game_of(stage)), table(stage)) == (annas, [])
    stage.quit()
    assert state(game_of(open_game("lines", player="Boris"))) == boriss


def test_naming_an_entry_ends_nobodys_game(open_game):
    stage = open_game("lines", ini=ANNA)
    annas = play(stage, 3)
    become(stage, "Boris")
    score = lose(stage)
    give_name(stage, "ANNA")
    assert (table(stage), state(game_of(stage))) == ([("Anna", score)], annas)


def test_a_lone_player_who_gives_a_name_meets_nothing_new(open_game):
    stage = open_game("lines")
    lose(stage)
    lost = game_of(stage)
    give_name(stage, "Anna")
    assert game_of(stage) is lost and "Player: Anna" not in texts(stage.app.screen)


def test_the_name_shows_once_there_are_two_players_and_leads_to_the_list(open_game):
    stage = open_game("lines", ini=ANNA)
    play(stage, 1)
    assert "Player: Anna" not in texts(stage.app.screen)
    become(stage, "Boris")
    left, top, _right, _bottom = texts(stage.app.screen)["Player: Boris"]
    stage.click(stage.app.screen, (left + 2, top + 2))
    assert stage.dialog.title == "Players"
    assert "level 1" in stage.app.progress_of(stage.app.players.named("Anna"))


@pytest.mark.parametrize("ending", ["further", "finished"])
def test_what_arrives_from_another_copy_stands(open_game, tmp_path, ending):
    earlier, later = tmp_path / "earlier", tmp_path / "later"
    stage = open_game("lines")
    play(stage, 2)
    stage.quit()
    copy_records(tmp_path, earlier)
    stage = open_game("lines")
    further = play(stage, 3)
    if ending == "finished":
        lose(stage)
    stage.quit()
    copy_records(tmp_path, later)
    copy_records(earlier, tmp_path)

    stage = open_game("lines")
    assert game_of(stage).moves == 2
    copy_records(later, tmp_path)
    stage.tap("Control-r", "Escape")
    stage.wait(lambda: game_of(stage).moves != 2, seconds=5)
    stage.quit()
    game = game_of(open_game("lines"))
    assert state(game) == further if ending == "further" else game.moves == 0


def test_both_windows_games_are_kept_and_can_be_reached(open_game):
    first = open_game("lines")
    one = play(first, 2)
    second = open_game("lines")
    other = play(second, 1)
    second.choose("&Game", "My &other game")
    second.wait(lambda: second.app.dialog)
    assert "another window" in second.words() and state(game_of(second)) == other
    for stage in (first, second):
        stage.quit()
    stage, reached = open_game("lines"), []
    for _turn in range(2):
        stage.choose("&Game", "My &other game")
        reached.append(state(game_of(stage)))
    assert one in reached and other in reached and table(stage) == []


@pytest.mark.parametrize("way", ["Control-q", "Exit", "close button", "player", "F2"])
def test_every_way_out_of_an_unsaved_game_asks_first(open_game, way):
    stage = open_game("lines", game=7)
    play(stage, 1)
    if way == "Exit":
        stage.choose("&Game", "E&xit")
    elif way == "close button":
        stage.root.tk.eval(stage.root.protocol("WM_DELETE_WINDOW"))
    elif way == "player":
        become(stage, "Boris")
    else:
        stage.tap(way)
    assert not stage.closed and "is not saved" in stage.words()
    stage.tap("Return")
    assert (game_of(stage).seed, stage.app.players.current.name) == (7, "")
