"""Fox Hunt through its real window."""

from tkinter import ttk

import pytest

from common.foxhunt.board.cell_looks import Sprite
from common.foxhunt.grid import CELLS, cell_name
from common.foxhunt.hunt.records_saved import Record, table
from common.foxhunt.rules import Options, deal
from common.foxhunt.solver import best_move
from common.launch import SETTINGS
from common.lines.solo.winners_saved import Winner, winners
from common.storage.ranking import today
from common.storage.store import Store
from tools.scenes.foxhunt import click_cell

from .window import catch, counters, empty_cell, game_of


@pytest.fixture
def stage(open_game):
    return open_game("foxhunt")


def ticks(stage):
    return [box.instate(["selected"]) for box in stage.app.screen.panel.boxes]


def enabled(stage):
    panel = stage.app.screen.panel
    return [widget.instate(["!disabled"]) for widget in (panel.count, *panel.boxes)]


def row(view, place):
    return [view.set(str(place), column) for column in view["columns"]]


def drawn_at(stage, cell):
    """The tile and the text that the canvas really holds for a cell."""
    board = stage.app.board
    items = board.find_overlapping(*board.box(cell, 12))
    texts = [board.itemcget(item, "text") for item in items if board.type(item) == "text"]
    return board.itemcget(items[0], "image"), "".join(texts)


def test_a_click_shows_the_bearing_and_itemises_the_points(open_game):
    stage = open_game("foxhunt", game=1)
    click_cell(stage, (0, 0))
    game = game_of(stage)
    assert drawn_at(stage, (0, 0))[1] == str(game.numbers[0, 0])
    assert counters(stage) == [1, game.score, game.left]
    assert stage.app.screen.status.text.replace("\xa0", " ").startswith("A1: start +250, ")


def test_the_keyboard_alone_plays_a_whole_game(stage):
    stage.tap("Left", "Up", "m", "m")
    assert stage.app.board.faces[0, 0].sprite is Sprite.FLAG
    for (x, y), key in zip(sorted(game_of(stage).foxes), ["space", "Return"] * 3, strict=False):
        across, down = stage.app.board.cursor
        stage.tap(*["Right"] * (x - across), *["Down"] * (y - down), *["Up"] * (down - y), key)
    assert game_of(stage).won
    stage.tap("F2")
    assert counters(stage) == [0, 0, 5]


def test_a_catch_shows_the_fox_and_then_its_paw(stage):
    fox = min(game_of(stage).foxes)
    click_cell(stage, fox)
    assert stage.app.board.springing and drawn_at(stage, fox)[1] == ""
    stage.wait(lambda: not stage.app.board.springing)
    assert stage.app.board.faces[fox].sprite is Sprite.PAW
    assert drawn_at(stage, fox)[1] == str(game_of(stage).numbers[fox])


def test_a_cell_sinks_under_the_button_and_leaving_the_board_makes_no_move(stage):
    board, (x, y, _, _) = stage.app.board, stage.app.board.box((2, 2), 5)
    raised = drawn_at(stage, (2, 2))
    board.event_generate("<ButtonPress-1>", x=x, y=y)
    assert drawn_at(stage, (2, 2)) != raised
    board.event_generate("<ButtonRelease-1>", x=-5, y=y)
    assert game_of(stage).moves == 0


def test_what_a_cell_sees_is_tinted_until_view_turns_that_off(stage):
    def tinted():
        stage.app.board.event_generate("<Motion>", x=0, y=0)
        plain, (x, y, _, _) = drawn_at(stage, (0, 0)), stage.app.board.box((3, 4), 5)
        stage.app.board.event_generate("<Motion>", x=x, y=y)
        return {cell for cell in CELLS if drawn_at(stage, cell) != plain}

    assert tinted() == Options().sight((3, 4))
    stage.choose("&View", "&Tint what a cell sees")
    assert tinted() == set()


def test_right_clicks_cycle_a_free_mark(stage):
    seen = []
    for _ in range(3):
        click_cell(stage, (4, 4), button=3)
        seen.append(stage.app.board.faces[4, 4].sprite)
    assert seen == [Sprite.CROSS, Sprite.FLAG, None]
    assert counters(stage) == [0, 0, 5]


def test_count_and_options_lock_from_the_first_move_to_the_end(stage):
    stage.fill(stage.app.screen.panel.count, "3")
    click_cell(stage, empty_cell(stage))
    assert (enabled(stage), game_of(stage).left) == ([False] * 7, 3)
    stage.click(stage.app.screen.panel.boxes[0])
    stage.fill(stage.app.screen.panel.name, "still free")
    catch(stage)
    assert enabled(stage) == [True] * 7
    assert row(stage.app.screen.panel.table, 1)[:3] == ["1", "still free", "4"]
    assert stage.app.screen.panel.table.item("1", "tags") == ("new",)


def test_without_erasing_the_first_move_visibly_forces_the_other_options(stage):
    for index in (0, 2, 5):
        stage.click(stage.app.screen.panel.boxes[index])
    assert ticks(stage) == [False, True, False, True, True, True]
    fox = min(game_of(stage).foxes)
    click_cell(stage, fox)
    assert ticks(stage) == [True, True, False, False, False, False]
    assert stage.app.board.faces[fox].sprite is Sprite.SMALL_FOX


def test_level_2_is_greyed_out_without_updated_bearings(stage):
    stage.tap("Alt-u")
    assert enabled(stage) == [True] * 6 + [False]


@pytest.mark.parametrize("text", ["0", "100", "-1", "five", "²"])
def test_a_bad_fox_count_is_explained_and_the_old_one_plays(stage, text):
    stage.fill(stage.app.screen.panel.count, text)
    assert "from 1 to 99" in stage.app.screen.status.text
    click_cell(stage, empty_cell(stage))
    assert (stage.app.screen.panel.count.get(), game_of(stage).left) == ("5", 5)


@pytest.mark.parametrize("how", ["caption", "menu"])
def test_revealing_shows_every_fox_and_makes_no_record(stage, how):
    click_cell(stage, empty_cell(stage))
    if how == "menu":
        stage.choose("&Game", "Re&veal the board")
    else:
        stage.click(stage.app.screen.panel.reveal)
    shown = {cell for cell, face in stage.app.board.faces.items() if face.sprite is not None}
    assert (shown, counters(stage)) == (game_of(stage).foxes, [0, 0, 5])
    assert str(stage.app.session.hunt.number) in stage.app.screen.status.note
    assert table(stage.app.store.records, 5).entries() == []
    stage.click(stage.app.screen.panel.again)
    assert not game_of(stage).over


@pytest.mark.parametrize("name", ["[exit] $x {", 'a\\b "c" }', "-Лиса 🦊 100%", "a;b #c =d &e"])
def test_a_name_stays_plain_text_in_the_table_and_after_a_restart(open_game, name):
    stage = open_game("foxhunt")
    catch(stage)
    assert row(stage.app.screen.panel.table, 1)[1] == "Anonymous"
    stage.fill(stage.app.screen.panel.name, name)
    stage.quit()
    panel = open_game("foxhunt").app.screen.panel
    assert (panel.name.get(), row(panel.table, 1)[1]) == (name, name)


def test_a_name_loses_control_characters_and_stops_at_32(stage):
    stage.fill(stage.app.screen.panel.name, "a\tb\n" + "я" * 40)
    assert stage.app.screen.panel.name.get() == stage.app.session.name == "ab" + "я" * 30
    assert "32" in stage.app.screen.status.text


def test_an_unfinished_game_is_there_at_the_next_launch(open_game):
    stage = open_game("foxhunt")
    click_cell(stage, empty_cell(stage))
    click_cell(stage, min(game_of(stage).foxes), button=3)
    before = dict(stage.app.board.faces), counters(stage), stage.app.screen.status.text
    stage.choose("&Game", "E&xit")
    assert stage.closed
    stage.app.store.close()
    stage = open_game("foxhunt")
    status = stage.app.screen.status.text.splitlines()[0]  # The second is about today's games.
    assert (stage.app.board.faces, counters(stage), status) == before


def test_the_records_dialog_browses_and_clears_after_asking(stage):
    records = stage.app.store.records
    winners(records, 4).enter(Winner("x", 40, 1, 1, True, False, 20270131, 1))
    for foxes in ("1", "2", "3"):
        stage.fill(stage.app.screen.panel.count, foxes)
        stage.choose("&Game", "Ne&w game")
        catch(stage)
    lifetime = records.get("FLIF")

    def sizes():
        return [len(table(records, foxes).entries()) for foxes in (1, 2, 3)]

    stage.choose("&Game", "&Records…")
    stage.fill(stage.controls(ttk.Spinbox)[0], "2")
    (view,) = (widget for widget in stage.dialog.widgets if isinstance(widget, ttk.Treeview))
    assert row(view, 1)[2::2] == ["2", "L D E U 1 ·"]
    stage.click_text("&Clear this table")
    stage.tap("Return")  # which means no
    assert sizes() == [1, 1, 1]
    stage.click_text("&Clear this table")
    stage.click_text("&Yes")
    assert sizes() == [1, 0, 1]
    stage.click_text("Clear &all tables")
    stage.click_text("&Yes")
    assert sizes() == [0, 0, 0]
    stage.wait(lambda: row(stage.app.screen.panel.table, 1)[1] == "")
    assert (len(winners(records, 4).entries()), records.get("FLIF")) == (1, lifetime)


def test_imported_records_appear_in_the_table_on_view(stage, tmp_path_factory):
    folder = tmp_path_factory.mktemp("other")
    other = Store(folder, SETTINGS)
    table(other.records, 5).enter(Record("Anna", 9, 2000, Options(), 20270131, 1))
    other.close()
    stage.choose("&Game", "&Records…")
    stage.click_text("&Import…")
    stage.fill(stage.controls(ttk.Entry)[0], str(folder))
    stage.tap("Return")
    stage.wait(lambda: row(stage.app.screen.panel.table, 1)[1] == "Anna")


def test_statistics_show_the_wins_and_the_way_to_the_bonuses(stage):
    click_cell(stage, empty_cell(stage))
    catch(stage)
    stage.choose("&Game", "&Statistics…")
    assert "1 1 6 6.0" in stage.words()
    assert all(f"{n} to go" in stage.words() for n in (994, 245, 99))
    stage.fill(stage.controls(ttk.Spinbox)[0], "6")
    assert "No wins yet" in stage.words()


def test_radar_asks_first_follows_the_game_and_is_off_after_a_deal(stage):
    board = stage.app.board
    stage.choose("&View", "&Radar")
    stage.click_text("&No")
    assert not stage.app.session.hunt.practice
    stage.tap("F4")
    stage.click_text("&Yes")
    stage.wait(lambda: drawn_at(stage, (9, 9))[1] == "5%")
    assert (stage.app.screen.status.note, stage.app.screen.strip.headline["text"]) == (
        "Practice",
        "Exact chances",
    )
    click_cell(stage, (4, 4))
    stage.wait(lambda: board.faces[0, 1].percent is not None)
    assert board.faces[4, 5].percent != board.faces[0, 1].percent
    stage.tap("F2")
    assert {face.percent for face in board.faces.values()} == {None}
    assert not stage.app.session.hunt.practice


def test_hint_rings_the_best_move_and_says_why_until_the_next_move(open_game):
    stage = open_game("foxhunt", game=7)
    board = stage.app.board
    click_cell(stage, (4, 4))
    stage.choose("&Game", "&Tools", "&Hint")
    best = best_move(game_of(stage).view())
    stage.wait(lambda: board.itemcget("best", "state") == "normal")
    assert tuple(board.coords("best")) == board.box(best, 1)
    assert cell_name(best) in stage.app.screen.status.text
    click_cell(stage, best)
    assert board.itemcget("best", "state") == "hidden"


def test_review_steps_through_an_ended_game_and_finds_par(open_game):
    stage = open_game("foxhunt", game=7)
    stage.tap("F9")
    assert stage.app.mode is stage.app.classic
    while not game_of(stage).shaded:
        click_cell(stage, empty_cell(stage))
    wasted = min(game_of(stage).shaded)
    click_cell(stage, wasted)
    moves = game_of(stage).moves
    catch(stage)
    stage.choose("&Game", "&Tools", "Revie&w")
    stage.wait(lambda: "Par is" in stage.app.screen.status.text)
    stage.tap("Right")
    assert counters(stage) == [0, 0, 5]
    stage.tap(*["Right"] * moves)
    stage.click(stage.app.screen.strip.buttons[0])
    assert f"{cell_name(wasted)} was already proven empty" in stage.app.screen.status.text
    stage.click(stage.app.screen.strip.buttons[-1])
    assert counters(stage)[0] == moves + 5


def test_a_numbered_game_and_todays_hunt_set_the_players_own_game_aside(stage):
    click_cell(stage, empty_cell(stage))
    own = game_of(stage)
    stage.choose("&Game", "&Go to", "&Numbered game…")
    stage.tap("Return")
    assert "Type a game number from 1" in stage.words()
    stage.fill(stage.controls(ttk.Entry)[0], "1999")
    stage.fill(stage.controls(ttk.Spinbox)[0], "6")
    stage.click_text("Play")
    assert (game_of(stage).foxes, stage.app.screen.status.note) == (
        deal(1999, 6),
        "Practice\nGame 1999",
    )
    stage.choose("&Game", "&Go to", "&Back to my game")
    stage.choose("&Game", "&Go to", "&Today…")
    stage.tap("Return")
    assert game_of(stage).foxes == deal(today(), 8)
    stage.choose("&Game", "&Go to", "&Back to my game")
    assert game_of(stage) is own


@pytest.mark.parametrize(
    ("page", "words"),
    [
        ("&Rules", "bearing"),
        ("&Rules", "Erase foxes"),
        ("&Score", "+250×k"),
        ("&Advice", "mostly luck"),
        ("P&uzzles", "trail"),
        ("&More games", "first attempt"),
        ("&More games", "Copy result"),
        ("&Keys", "F2"),
    ],
)
def test_help_has_its_pages(stage, page, words):
    stage.choose("&Help", "&Rules…")
    stage.click_text(page)
    assert words in stage.words()


def test_about_credits_the_original(stage):
    stage.choose("&Help", "&About…")
    assert "independent remake of an old Windows game." in stage.words()


def test_the_music_menu_works_the_player_and_the_status_line_follows(stage):
    said = []
    for item in ("&Next tune", "P&revious tune", "P&revious tune", "&Play", "&Stop"):
        stage.choose("&Music", item)
        said.append(stage.app.screen.status.text.partition(":")[0])
    assert [text.removesuffix(" of 3") for text in said] == [
        "Stopped at tune 2",
        "Stopped at tune 1",
        "Stopped at tune 3",
        "Playing tune 3",
        "Stopped at tune 3",
    ]


def test_tab_goes_from_the_board_down_the_panel(stage):
    panel, order = stage.app.screen.panel, []
    for _ in range(11):
        stage.tap("Tab")
        order.append(stage.root.focus_get())
    assert order == [
        panel.name,
        panel.count,
        panel.again,
        panel.reveal,
        *panel.boxes,
        stage.app.board,
    ]


def test_no_timer_runs_while_the_game_waits(stage):
    click_cell(stage, min(game_of(stage).foxes))
    assert stage.timers() > 0
    stage.wait(lambda: stage.timers() == 0)


def test_a_numbered_games_fox_count_is_not_remembered(stage):
    stage.tap("Control-g")
    stage.fill(stage.controls(ttk.Entry)[0], "7")
    stage.fill(stage.controls(ttk.Spinbox)[0], "40")
    stage.tap("Return", "Alt-d")
    assert (stage.app.screen.panel.count.get(), game_of(stage).foxes) == ("40", deal(7, 40))
    stage.tap("F2")
    assert (stage.app.screen.panel.count.get(), game_of(stage).left) == ("5", 5)


@pytest.mark.parametrize("keys", [["1", "0", "0"], ["End", "BackSpace", "BackSpace"]])
def test_a_bad_count_typed_in_a_numbered_game_changes_no_remembered_count(stage, keys):
    stage.app.session.choose(7, 40)
    stage.tap("Alt-f", *keys, "Return")
    assert game_of(stage).foxes == deal(7, 40)
    stage.tap("F2")
    assert (stage.app.screen.panel.count.get(), game_of(stage).left) == ("5", 5)


def test_a_half_typed_fox_count_is_left_alone(stage):
    stage.tap("Alt-f", "0", "8", "Return")
    assert (stage.app.screen.panel.count.get(), game_of(stage).left) == ("8", 8)


@pytest.mark.parametrize(
    ("keys", "left"),
    [
        (["End", "BackSpace", "b"], "🦊ab"),
        (["End", "BackSpace", "BackSpace", "BackSpace", "BackSpace"], ""),
        (["Home", "BackSpace", "Delete"], "a🦊"),
        (["End", "Delete", "Shift-Left", "Delete"], "🦊a"),
    ],
)
def test_an_emoji_is_erased_whole(stage, keys, left):
    stage.fill(stage.app.screen.panel.name, "🦊a🦊")
    stage.tap(*keys)
    assert stage.app.screen.panel.name.get() == stage.app.session.name == left
