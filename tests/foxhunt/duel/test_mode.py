"""The duel in the real window, by mouse and by keyboard."""

from tkinter import ttk

import pytest

from common.audio.effect import Effect
from common.foxhunt.board.cell_looks import Accent
from common.foxhunt.duel import mode as duel_mode
from common.foxhunt.grid import cell_name
from tools.scenes.foxhunt import click_cell

from ..window import (
    ANNA,
    become,
    catch,
    choose_from,
    miss,
    note,
    offered,
    open_duel,
    panel,
    press,
    said,
    shown,
    walk_to,
)


@pytest.fixture
def stage(open_game, monkeypatch):
    monkeypatch.setattr(duel_mode, "_LOOKING_MS", 1)
    monkeypatch.setattr(duel_mode, "_AIMING_MS", 1)
    return open_duel(open_game("foxhunt", ini=ANNA))


def duel(stage):
    return stage.app.mode.duel


def cards(stage):
    return [(str(card.turn["text"]), str(card.wins["text"])) for card in panel(stage).cards]


def figures(stage, strength):
    return [str(label["text"]) for label in panel(stage).opponents.figures[strength]]


def test_two_people_take_turns_and_the_panel_keeps_the_tally(stage, sounds):
    choose_from(stage, panel(stage).cards[1].name, "Boris")
    assert offered(stage, panel(stage).cards[1].name) == ["Boris", "New player…"]
    assert cards(stage) == [("to move", "0"), ("", "0")]
    catch(stage, 2)
    assert sounds == [(Effect.CATCH, 1), (Effect.CATCH, 2)] and len(shown(stage, player=0)) == 2
    miss(stage)
    assert cards(stage) == [("", "0"), ("to move", "0")]
    catch(stage, 5)
    assert cards(stage) == [("", "0"), ("wins!", "1")] and "Boris wins 5 : 2" in said(stage)
    assert sounds[-1][0] is Effect.WIN
    assert [counter.text for counter in stage.app.screen.counters.counters] == ["  8", " 2"]
    press(stage, "Ne&w duel")
    assert cards(stage) == [("", "0"), ("to move", "1")] and not shown(stage, open=True)
    assert [figures(stage, row) for row in range(4)] == [["0", "1"]] + [["0", "0"]] * 3
    stage.tap("Control-1")
    assert cards(open_duel(stage)) == [("", "0"), ("to move", "1")]
    become(stage, "Boris")
    assert [card.name.get() for card in panel(stage).cards] == ["Boris", "Anna"]
    assert note(stage) == "Duel\n1 : 0"


def test_the_keyboard_alone_beats_the_computer(stage):
    records, tags = stage.app.store.records, ("FLIF", "FS09", "FR09")
    before = [records.get(tag) for tag in tags]
    stage.tap("Alt-a")
    for cell in sorted(duel(stage).game.foxes)[:5]:
        walk_to(stage, cell)
        stage.tap("space")
    assert figures(stage, 3) == ["1", "0"] and figures(stage, 1) == ["0", "0"]
    stage.tap("F2")
    stage.wait(lambda: duel(stage).game.history)
    assert duel(stage).first == 1 and [records.get(tag) for tag in tags] == before


def test_the_computer_shows_its_cell_first_and_nobody_can_move_for_it(stage, monkeypatch):
    monkeypatch.setattr(duel_mode, "_AIMING_MS", 60_000)
    miss(stage)
    stage.wait(lambda: shown(stage, accent=Accent.LIT))
    (aim,) = shown(stage, accent=Accent.LIT)
    assert cell_name(aim) in stage.app.screen.status.text
    miss(stage)
    assert duel(stage).game.moves == 1 and "computer's turn" in stage.app.screen.status.text
    stage.tap("Control-1")
    stage.wait(lambda: not stage.timers())
    monkeypatch.setattr(duel_mode, "_AIMING_MS", 1)
    open_duel(stage).wait(lambda: duel(stage).game.moves > 1)
    assert duel(stage).game.history[1].cell == aim


def test_a_loss_to_the_computer_is_kept(stage, open_game, sounds):
    stage.click(panel(stage).opponents.buttons[3])
    while duel(stage).winner is None:
        miss(stage)
        stage.wait(lambda: not stage.app.mode.session.computer_is_to_move)
    assert sounds[-1][0] is Effect.LOSS
    stage.quit()
    later = open_duel(open_game("foxhunt"))
    assert figures(later, 3) == ["0", "1"] and later.app.mode.session.opponent == 3


def test_a_game_under_way_is_saved_and_is_not_given_up_by_a_slip(stage, open_game):
    catch(stage, 2)
    stage.tap("F2", "Return")
    stage.click(panel(stage).opponents.buttons[2])
    assert not shown(stage, open=True)
    stage.click(panel(stage).opponents.buttons[1])
    caught = shown(stage, player=0)
    stage.quit()
    later = open_duel(open_game("foxhunt"))
    assert shown(later, player=0) == caught and len(caught) == 2
    later.tap("F2")
    later.click_text("&Yes")
    assert not shown(later, open=True) and figures(later, 1) == ["0", "0"]


def test_a_cross_forbids_a_move_until_it_is_undone(stage):
    fox = min(duel(stage).game.foxes)
    click_cell(stage, fox, button=3)
    click_cell(stage, fox)
    assert duel(stage).catches == (0, 0)
    stage.tap("Control-z")
    click_cell(stage, fox)
    assert duel(stage).catches == (1, 0)


@pytest.mark.parametrize(("language", "scale"), [("en", 100), ("ru", 100), ("ru", 150)])
def test_neither_panel_changes_the_size_of_the_window(open_game, language, scale):
    stage = open_game("foxhunt", ini=f"[general]\nplayer = {'W' * 32}", lang=language, scale=scale)
    sizes = set()
    for key in ("F2", "Control-4", "Control-3"):
        stage.tap(key)
        sizes.add((stage.app.screen.winfo_reqwidth(), stage.app.screen.winfo_reqheight()))
    assert len(sizes) == 1


def test_a_second_visit_makes_no_new_names_since_tk_never_frees_one(stage):
    first = str(panel(stage))
    stage.app.back_to_hunt()
    open_duel(stage)
    assert str(panel(stage)) == first


def test_a_second_player_who_is_removed_becomes_a_guest_and_stays_removed(stage):
    choose_from(stage, panel(stage).cards[1].name, "Boris")
    catch(stage, 2)
    stage.choose("&Game", "Pla&yers…")
    stage.tap("Down")
    stage.click_text("&Remove…")
    stage.click_text("&Yes")
    stage.tap("Escape")
    catch(stage, 3)
    stage.tap("F2")
    assert (panel(stage).cards[1].name.get(), note(stage)) == ("Guest", "Duel\n1 : 0")
    assert [player.name for player in stage.app.players.listed()] == ["Anna"]


def test_a_second_player_who_joins_the_list_during_a_duel_gets_the_result_too(open_game):
    stage = open_game("foxhunt", ini=ANNA + "[foxhunt]\nopponent = 0\nsecond_player = Boris\n")
    catch(open_duel(stage), 2)
    stage.choose("&Game", "Pla&yers…")
    stage.click_text("&Add…")
    stage.fill(stage.controls(ttk.Entry)[0], "Boris")
    stage.tap("Return", "Escape")
    catch(stage, 3)
    assert "Anna wins" in said(stage)
    become(stage, "Boris")
    assert note(stage) == "Duel\n0 : 1"
