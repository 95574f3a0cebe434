"""Game → Players, in both games' real windows."""

from tkinter import ttk

import pytest

from common.foxhunt.parts_saved import DUELS_WITH_COMPUTER
from common.players.merging import pack_players
from common.players.player import TAG, new_identity
from tools import PROJECT

from ..folder import STOCK_PYTHON, run

pytestmark = pytest.mark.parametrize("game", ["foxhunt", "lines"])


@pytest.fixture
def stage(open_game, game):
    stage = open_game(game, "[general]\nplayer = Оля\n")
    for name in ("Оля", "Петя"):
        stage.app.players.add(name).change(DUELS_WITH_COMPUTER.game(1, won=True))
    stage.app.show_players()
    stage.settle()
    return stage


def rows(stage):
    [table] = stage.controls(ttk.Treeview)
    return [name for line in table.get_children() if (name := table.set(line, "name"))]


def type_name(stage, name):
    stage.fill(stage.controls(ttk.Entry)[0], name)
    stage.tap("Return")


def wins(stage):
    return {p.name: DUELS_WITH_COMPUTER.get(p, 1).won for p in stage.app.players.listed()}


def test_the_chosen_player_plays_now_and_at_the_next_launch(stage, open_game, game):
    stage.tap("Down", "Return")
    assert (stage.app.dialog, stage.app.players.current.name) == (None, "Петя")
    stage.quit()
    assert open_game(game).app.players.current.name == "Петя"


def test_closing_changes_nobody(stage):
    stage.tap("Down", "Escape")
    assert stage.app.players.current.name == "Оля"


def test_adding(stage):
    name = "{a} [b] $c \\"
    stage.click_text("&Add…")
    type_name(stage, "\u200b")
    assert "Type a name." in stage.words()
    type_name(stage, name)
    assert sorted(rows(stage)) == [name, "Оля", "Петя"]
    stage.tap("Return")
    assert stage.app.players.current.name == name


def test_renaming_brings_the_progress_along(stage):
    stage.click_text("Re&name…")
    type_name(stage, "Ольга")
    assert (rows(stage), wins(stage)) == (["Ольга", "Петя"], {"Ольга": 1, "Петя": 1})
    assert stage.app.players.current.name == "Ольга"


@pytest.mark.parametrize(
    ("answer", "after"), [("&Yes", {"Петя": 2}), ("&No", {"Оля": 1, "Петя": 1})]
)
def test_joining_asks_first(stage, answer, after):
    stage.click_text("Re&name…")
    type_name(stage, "петя")
    assert "already a player called Петя" in stage.words()
    stage.click_text(answer)
    assert (wins(stage), rows(stage)) == (after, list(after))


def test_removing_asks_first_and_enter_alone_means_no(stage):
    stage.click_text("&Remove…")
    stage.tap("Return")
    assert rows(stage) == ["Оля", "Петя"]
    stage.click_text("&Remove…")
    stage.click_text("&Yes")
    assert (rows(stage), wins(stage)) == (["Anonymous", "Петя"], {"Петя": 1})


def test_a_thousand_players_scroll(stage):
    stage.tap("Escape")
    crowd = pack_players({new_identity(f"p{n:03}"): b"" for n in range(998)})
    stage.app.store.records.change(TAG, lambda section: section + crowd)
    stage.app.show_players()
    stage.settle()
    stage.tap("Home", "Next")
    assert rows(stage)[-1] == "p008"
    stage.click_text("&Add…")
    type_name(stage, "one more")
    assert "1,000 players already" in stage.words()


@pytest.mark.parametrize(("typed", "name"), [("Оля", "Оля"), (None, "")])
def test_anonymous_is_offered_a_name_once(open_game, game, typed, name):
    stage, opened = open_game(game, offer_name=True), []
    stage.app.players.current.change(DUELS_WITH_COMPUTER.game(1, won=True))
    stage.app.offer_name(lambda: opened.append(stage.app.players.current.name))
    stage.settle()
    type_name(stage, typed) if typed else stage.tap("Escape")
    assert (opened, wins(stage)) == ([name], {name: 1})
    stage.quit()
    again = open_game(game, offer_name=True, player="")
    again.app.offer_name(lambda: opened.append("at once"))
    assert opened[1:] == ["at once"]


def test_a_name_past_the_limit_is_refused_on_the_command_line(tmp_path, game):
    flags = "--data-dir", tmp_path, "--player", "x" * 33
    status, _output, errors = run(*STOCK_PYTHON, PROJECT / f"{game}.pyw", *flags)
    assert (status, "at most 32 characters" in errors) == (2, True)
