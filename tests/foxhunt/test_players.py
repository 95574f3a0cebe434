"""The list of players, the tabs and the games that wait, in Fox Hunt's window."""

import sys
from tkinter import ttk

import pytest

from common.foxhunt.hunt.records_saved import table
from common.foxhunt.keys import Tab
from common.foxhunt.saved import progress
from common.ui.menus import Menu
from tools.benchmark.folders import fill
from tools.scenes.foxhunt import click_tab

from . import window as w


@pytest.fixture
def stage(open_game, calendar):
    return open_game("foxhunt", ini=w.ANNA)


def listed(stage):
    return [player.name for player in stage.app.players.listed()]


def test_the_classic_name_changes_at_any_time_and_joins_the_list_only_with_a_record(stage):
    w.miss(stage)
    stage.tap("Alt-p", "B", "o", "space")
    assert (w.panel(stage).name.get(), w.counters(stage)[0], listed(stage)) == ("Bo ", 1, [])
    stage.tap("b", "Return")
    w.catch(stage)
    assert listed(stage) == ["Bo b"]


def test_a_name_typed_for_a_nameless_record_joins_the_list_whole(open_game):
    stage = open_game("foxhunt")
    w.catch(stage)
    stage.tap("A", "n", "n", "Return", "F2")
    assert listed(stage) == ["Ann"] == [r.name for r in table(stage.app.store.records, 5).entries()]


def test_a_name_typed_for_a_record_does_not_come_back_after_a_removal(open_game):
    stage = open_game("foxhunt")
    w.catch(stage)
    stage.tap("A", "n", "n", "Return")
    stage.choose("&Game", "Pla&yers…")
    stage.click_text("&Remove…")
    stage.click_text("&Yes")
    stage.tap("Escape", "F2")
    assert "Ann" not in listed(stage)


def test_a_name_typed_for_a_record_does_not_come_back_after_a_rename(open_game):
    stage = open_game("foxhunt")
    w.catch(stage)
    stage.tap("A", "n", "n", "Return")
    stage.choose("&Game", "Pla&yers…")
    stage.click_text("Re&name…")
    stage.fill(stage.controls(ttk.Entry)[0], "Anna")
    stage.tap("Return", "Escape", "F2")
    assert listed(stage) == ["Anna"]


def test_anonymous_is_offered_a_name_once(open_game):
    stage = open_game("foxhunt", offer_name=True)
    click_tab(stage, Tab.PUZZLES)
    stage.fill(stage.controls(ttk.Entry)[0], "Vera")
    stage.tap("Return")
    assert (w.panel(stage).player.choice.get(), w.note(stage)) == ("Vera", "Trail")
    click_tab(stage, Tab.HUNT)
    assert w.panel(stage).name.get() == "Vera"


def test_a_change_of_player_shows_the_same_part_as_they_left_it(stage):
    w.open_puzzle(stage, "hard")
    w.place(stage, 2)
    annas = w.placed(stage)
    w.become(stage, "Boris")
    w.open_puzzle(stage, "easy")
    w.place(stage, 1)
    assert w.offered(stage, w.panel(stage).player.choice) == ["Anna", "Boris", "New player…"]
    w.become(stage, "Anna")
    assert w.placed(stage) == annas


def test_waiting_puzzles_are_listed_and_can_be_discarded(stage):
    boards = []
    for grade in ("hard", "easy", "easy"):
        w.open_puzzle(stage, grade)
        stage.tap("F2")
        w.place(stage, 2)
        boards.append(w.placed(stage))
    assert w.panel(stage).waiting.get() == "2 other puzzles"
    assert [line[:4] for line in w.offered(stage, w.panel(stage).waiting)] == ["Easy", "Hard"]
    w.pick(stage, w.panel(stage).waiting, "Hard")
    assert w.placed(stage) == boards[0]
    w.press(stage, "Di&scard")
    stage.tap("Return")  # which means no
    w.press(stage, "Di&scard")
    stage.click_text("&Yes")
    assert (w.placed(stage), w.panel(stage).waiting.get()) == (boards[2], "1 other puzzle")


def test_removing_the_current_player_takes_their_game_off_the_screen_for_good(stage):
    w.open_puzzle(stage, "easy")
    w.place(stage, 2)
    stage.choose("&Game", "Pla&yers…")
    stage.click_text("&Remove…")
    stage.click_text("&Yes")
    stage.tap("Escape")
    w.ready(stage)
    assert not w.placed(stage) and "Anna" not in listed(stage)
    w.become(stage, "Anna")
    assert not w.placed(stage)


def test_progress_counts_every_part(stage):
    w.open_daily(stage)
    w.catch(stage)
    w.open_daily(stage, "puzzle")
    w.place(stage)
    w.open_duel(stage)
    w.catch(stage, 5)
    w.open_puzzle(stage, "hard")
    w.place(stage, 1)
    anna = stage.app.players.current
    assert progress(anna) == {
        "days": 1,
        "longest_streak": 1,
        "puzzles": 1,
        "trail": 0,
        "duels": 1,
        "unfinished": 1,
    }
    assert stage.app.progress_of(anna) == "puzzles: 1, best streak: 1 day, duels: 1"


def test_the_next_player_shares_an_unfinished_hunt_but_not_a_finished_one(stage):
    w.miss(stage)
    stage.app.choose_player(stage.app.players.add("Boris"))
    assert w.counters(stage)[0] == 1
    w.catch(stage)
    stage.app.choose_player(stage.app.players.add("Anna"))
    assert w.counters(stage)[0] == 0 and not w.shown(stage, caught=True)


def test_a_finished_game_is_not_reopened(stage, open_game):
    w.open_puzzle(stage, "easy")
    w.place(stage)
    stage.quit()
    assert w.note(open_game("foxhunt")) == "Ranked game"


@pytest.mark.parametrize(
    ("opened", "play"),
    [
        (lambda stage: w.open_puzzle(stage, "hard"), w.place),
        (lambda stage: w.open_daily(stage, "puzzle"), w.place),
        (w.open_daily, w.catch),
        (w.open_duel, w.catch),
    ],
    ids=["puzzle", "daily puzzle", "daily hunt", "duel"],
)
def test_a_stale_window_loads_the_further_state_and_never_overwrites_it(
    stage, open_game, opened, play
):
    opened(stage)
    play(stage, 1)
    stage.wait(lambda: not stage.app.store.busy)
    other = open_game("foxhunt")
    opened(other)
    play(other, 2)
    w.sees_the_file(stage, other)
    assert stage.app.board.faces == other.app.board.faces
    assert "another window" in w.status(stage)
    further = dict(other.app.board.faces)
    other.quit()
    stage.quit()
    later = open_game("foxhunt")
    w.ready(later)
    assert later.app.board.faces == further


def test_a_puzzle_solved_in_two_windows_counts_once(stage, open_game):
    w.open_puzzle(stage, "easy")
    w.place(stage, 4)
    stage.wait(lambda: not stage.app.store.busy)
    other = open_game("foxhunt")
    w.open_puzzle(other, "easy")
    stage.app.records_changed = lambda: None  # It has not noticed yet.
    for window in (other, stage):
        w.place(window)
        window.quit()
    assert progress(open_game("foxhunt").app.players.current)["puzzles"] == 1


def test_a_game_that_was_only_looked_at_is_not_written(stage, open_game, clock):
    w.open_puzzle(stage, "easy")
    w.place(stage, 1)
    stage.quit()
    later = open_game("foxhunt")
    before = later.app.store.records.get("PLRS")
    w.ready(later)
    clock.now += 100
    later.quit()
    assert later.app.store.records.get("PLRS") == before


def test_tabs_mark_where_a_game_waits_and_view_hides_them(stage):
    tabs, height = stage.app.screen.tabs, stage.root.winfo_height()
    w.miss(stage)
    w.open_daily(stage)
    w.miss(stage)
    w.open_duel(stage)
    assert (tabs.current, tabs.marked) == (Tab.DUEL, {Tab.HUNT, Tab.TODAY})
    click_tab(stage, Tab.TODAY)
    assert (tabs.current, tabs.marked, w.counters(stage)[0]) == (Tab.TODAY, {Tab.HUNT}, 1)
    stage.choose("&View", "Ta&bs")
    stage.wait(lambda: stage.root.winfo_height() < height)
    stage.tap("Control-1")
    assert (stage.app.screen.tabs, w.note(stage)) == (None, "Ranked game")


def test_no_menu_has_more_than_eight_items(stage):
    def longest(items):
        inner = (longest(item.items) for item in items if isinstance(item, Menu))
        return max([sum(map(bool, items)), *inner])

    assert longest(stage.app.menus()) <= 8


@pytest.mark.parametrize("opened", [lambda stage: w.open_puzzle(stage, "easy"), w.open_daily])
def test_a_move_does_the_same_work_after_ten_years(open_game, tmp_path, calendar, opened):
    def calls_in_a_mark():
        stage = open_game("foxhunt", player="Самое длинное имя, какое бывает3")
        calendar.today = 20310101
        mode = opened(stage)
        first, second, *_rest = sorted(w.shown(stage, open=False, sprite=None))
        mode.mark(first)
        stage.wait(lambda: not stage.app.store.busy)
        calls = []
        sys.setprofile(lambda frame, event, _arg: calls.append(frame.f_code.co_filename))
        try:
            mode.mark(second)
            stage.app.records_changed()
        finally:
            sys.setprofile(None)
        stage.quit()
        return sum("players" in name for name in calls)

    fresh = calls_in_a_mark()
    for path in tmp_path.glob("records.*"):
        path.unlink()
    fill(tmp_path)
    assert calls_in_a_mark() < 2.5 * fresh


def test_a_name_that_has_only_looked_at_the_tabs_is_not_listed(stage):
    stage.tap("Control-3", "Control-4", "Control-2", "Return")
    stage.quit()
    assert listed(stage) == []


@pytest.mark.parametrize("unsaved", ["numbered", "in a second window"])
@pytest.mark.parametrize("way", ["Control-q", "close button"])
def test_closing_asks_first_about_a_hunt_that_is_not_saved(open_game, unsaved, way):
    stage = open_game("foxhunt", game=1999)
    if unsaved == "in a second window":
        stage = open_game("foxhunt")
    w.miss(stage)
    for answer in ("&No", "&Yes"):
        assert not stage.closed
        if way == "close button":
            stage.root.tk.eval(stage.root.protocol("WM_DELETE_WINDOW"))
            stage.settle()
        else:
            stage.tap(way)
        assert "not saved" in stage.words()
        stage.click_text(answer)
    assert stage.closed
