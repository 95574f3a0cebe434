"""The calendar, the day's games and challenges, through the real window."""

from datetime import date
from tkinter import ttk

import pytest

from common.foxhunt.daily.codes import HuntChallenge, PuzzleChallenge, code_of, read_game
from common.foxhunt.daily.month_view import Month
from common.foxhunt.hunt.records_saved import Record, table
from common.foxhunt.parts_saved import DAILY_HUNTS, DAILY_PUZZLES, PARS, PUZZLE_RESULTS, DailyResult
from common.foxhunt.rules import Options, deal
from common.players.choice_view import PlayerChoice
from common.ui.widgets.table import ChoiceTable
from tools.scenes.foxhunt_today import put

from ..window import (
    TODAY,
    catch,
    choose_from,
    game_of,
    miss,
    note,
    open_calendar,
    open_daily,
    paste,
    place,
    placed,
    press,
    ready,
    solve,
    status,
    win,
)


@pytest.fixture
def stage(open_game, calendar):
    return open_game("foxhunt", ini="[general]\nplayer = A\n")


def won(moves=0, helped=False, late=False):
    return DailyResult(True, True, helped, late, moves)


def day(stage, name="A", number=TODAY):
    """The results of the hunt and of the puzzle."""
    player = stage.app.players.named(name)
    return DAILY_HUNTS.get(player, number), DAILY_PUZZLES.get(player, number)


def play_today(stage):
    open_calendar(stage)
    stage.tap("Return")


def test_a_whole_day_by_keyboard_with_a_restart(stage, open_game):
    assert "Today's hunt and puzzle are waiting" in stage.app.screen.status.text
    play_today(stage)
    assert game_of(stage).foxes == deal(TODAY, 8)
    miss(stage)
    stage.quit()
    stage = open_game("foxhunt")
    play_today(stage)
    assert win(stage) == "Your streak is 1 day!"
    assert stage.app.screen.status.note == "Daily hunt\n2027-02-01"
    assert stage.app.screen.panel.count.get() == "8"
    play_today(stage)
    solve(stage)
    assert day(stage) == (won(9), won())
    assert PUZZLE_RESULTS.get(stage.app.players.current).solved == 1
    open_calendar(stage)
    stage.wait(lambda: PARS.get(stage.app.players.folder, TODAY).moves)
    assert f"Moves: 9. Par: {PARS.get(stage.app.players.folder, TODAY).moves}." in stage.words()
    copied = []
    for _press in range(2):
        stage.tap("Alt-c")
        copied.append(read_game(stage.root.clipboard_get()))
    assert (copied[0].moves, copied[0].daily, copied[1].grade) == (9, True, "easy")
    stage.tap("Alt-h")
    assert "practice" in stage.app.screen.status.text
    stage.quit()
    assert "waiting" not in open_game("foxhunt").app.screen.status.text


def test_the_calendar_by_keys_and_by_mouse(stage):
    open_calendar(stage)
    (month,) = stage.controls(Month)
    seen = []
    for key in ("Left", "Next", "Up", "Prior", "Home", "Down"):
        stage.tap(key)
        seen.append(f"{month.chosen:%m%d}")
    assert seen == ["0131", "0228", "0221", "0121", "0201", "0208"]
    stage.tap("Return")
    assert "still to come" in stage.words()
    stage.click(month.turners[0])
    left, top, _right, _bottom = month.box(26)
    stage.click(month.canvas, (left + 9, top + 9))
    assert month.chosen == date(2027, 1, 26)
    stage.click_text("Solve the pu&zzle")
    assert "too late for the streak" in solve(stage)
    assert day(stage, number=20270126)[1] == won(late=True)


def test_an_unfinished_puzzle_waits(stage):
    for visit in range(3):
        if visit == 2:
            stage.choose("&Game", "&Go to", "&Back to my game")
        open_calendar(stage)
        stage.tap("Alt-z")
        place(stage, 1)
    assert len(placed(stage)) == 3


def test_help_and_revealing_ask_first_and_are_recorded(stage):
    play_today(stage)
    stage.tap("F3")
    stage.click_text("&Yes")
    stage.choose("&Game", "Re&veal the board")
    stage.click_text("&Yes")
    assert day(stage)[0] == DailyResult(finished=True, helped=True)


def test_a_pasted_hunt_is_explained_played_and_compared(stage):
    rival = HuntChallenge(1999, 3, Options(diagonals=False), 12, 900)
    code = code_of(rival).lower()
    paste(stage, f"> Beat this!\r\n> {code[:12]}\r\n> {code[12:]}\r\nBye")
    assert "Game 1999, 3 foxes, changed options To beat: 12 moves" in stage.words()
    stage.tap("Return")
    assert (game_of(stage).foxes, game_of(stage).options) == (deal(1999, 3), rival.options)
    assert win(stage) == "Your result is better! Your opponent: 12 moves, score 900."
    assert not table(stage.app.store.records, 3).entries()


def test_a_typed_puzzle_code_is_refused_until_it_is_right(stage):
    code = code_of(PuzzleChallenge(77, "easy", 0))
    stage.choose("&Game", "&Go to", "&Numbered game…")
    stage.fill(stage.controls(ttk.Entry)[0], code[:5] + "YZ"[code[5] == "Y"] + code[6:])
    stage.click_text("Play")
    assert "mistyped" in stage.words()
    stage.fill(stage.controls(ttk.Entry)[0], code)
    stage.click_text("Play")
    assert "Your opponent's result is better." in solve(stage)


@pytest.mark.parametrize(
    ("options", "daily", "said", "outcome"),
    [
        (Options(), True, "It will be your first attempt", won(8)),
        (Options(), False, "It will be your first attempt", won(8)),
        (Options(lines=False), False, "marked “With help”", won(8, helped=True)),
    ],
)
def test_a_challenge_on_todays_board_is_no_free_look(stage, options, daily, said, outcome):
    paste(stage, code_of(HuntChallenge(TODAY, 8, options, 30, 100, daily=daily)))
    assert said in stage.words()
    stage.tap("Return")
    assert "Your result is better!" in win(stage)
    open_calendar(stage)
    stage.tap("Alt-h")
    win(stage)
    assert day(stage)[0] == outcome


@pytest.mark.parametrize("by_mouse", [True, False])
def test_a_row_of_records_is_played_again(stage, by_mouse):
    rows = [Record("A", moves, 100, Options(), TODAY, 500 + moves) for moves in (20, 30)]
    for row in rows:
        table(stage.app.store.records, 5).enter(row)
    stage.choose("&Game", "&Records…")
    (view,) = stage.controls(ChoiceTable)
    if by_mouse:
        stage.click(view, (40, view.bbox("2")[1] + 3))
        stage.click_text("&Play again")
    else:
        stage.tap("Tab", "Down", "Alt-p")
    assert game_of(stage).foxes == deal(530, 5)
    assert "30 moves" in win(stage)
    assert table(stage.app.store.records, 5).entries() == rows


def test_a_numbered_game_turned_into_todays_board_asks_first(stage):
    stage.tap("Control-g")
    stage.fill(stage.controls(ttk.Entry)[0], str(TODAY))
    stage.tap("Return")
    stage.fill(stage.app.screen.panel.count, "8")
    miss(stage)
    assert (game_of(stage).moves, day(stage)) == (0, (DailyResult(), DailyResult()))
    stage.click_text("&Yes")
    assert (game_of(stage).moves, day(stage)[0]) == (1, DailyResult(helped=True))


def test_todays_hunt_has_eight_foxes_and_the_default_options_whatever_the_settings(stage):
    session = stage.app.session
    session.set_up(3, Options(lines=False))
    play_today(stage)
    miss(stage)
    assert (game_of(stage).foxes, game_of(stage).options) == (deal(TODAY, 8), Options())
    stage.tap("F2")
    assert (session.foxes, session.options) == (3, Options(lines=False))


def listed(stage):
    view = stage.app.screen.panel.table
    rows = [tuple(map(str, view.set(row).values()))[1:3] for row in view.get_children()]
    return [row for row in rows if any(row)]


def test_the_panel_ranks_the_names_that_have_won_the_days_hunt(stage):
    records = stage.app.store.records
    table(records, 8).enter(Record("Classic", 20, 100, Options(), TODAY, 5))
    for name, hunt in {"B": won(30), "C": won(8, True), "D": DailyResult(finished=True)}.items():
        put(DAILY_HUNTS, stage.app.players.add(name), TODAY, hunt)
    play_today(stage)
    assert listed(stage) == [("B", "30"), ("C", "8*")]
    miss(stage)
    win(stage)
    assert listed(stage) == [("A", "9"), ("B", "30"), ("C", "8*")]
    view = stage.app.screen.panel.table
    assert (int(view.set("1", 3)), view.tag_has("new")) == (game_of(stage).score, ("1",))


def test_the_days_card_compares_with_the_players_other_days(stage):
    for back, hunt in enumerate((won(21), won(12, helped=True), won(25))):
        put(DAILY_HUNTS, stage.app.players.current, 20270120 - back, hunt)
    play_today(stage)
    win(stage)
    assert stage.app.screen.card.card.figures[2][:2] == ("Old best", "21")


def test_the_calendar_changes_the_player_and_has_one_button_for_each_game(stage):
    open_daily(stage)
    miss(stage)
    open_calendar(stage)
    labels = [button["text"] for button in stage.controls(ttk.Button)]
    assert labels == ["Play the hunt", "Solve the puzzle", "Copy result", "Close"]
    choose_from(stage, stage.controls(PlayerChoice)[0], "B")
    assert "Started" not in stage.words() and not game_of(stage).history
    stage.tap("Return")
    win(stage)
    open_calendar(stage)
    choose_from(stage, stage.controls(PlayerChoice)[0], "A")
    assert "Started, but not finished" in stage.words()
    stage.click_text("Play the &hunt")
    win(stage)
    assert (day(stage)[0].moves, day(stage, "B")[0].moves) == (9, 8)


def test_a_later_attempt_is_practice(stage):
    open_daily(stage)
    miss(stage)
    catch(stage)
    open_daily(stage)
    assert "practice" in win(stage) and day(stage)[0] == won(9)


def test_a_copied_result_has_the_name_and_the_strip_now_and_from_the_calendar(stage, open_game):
    open_daily(stage)
    miss(stage, 2)
    catch(stage, 1)
    miss(stage)
    win(stage)
    press(stage, "Copy result")
    copied = [stage.root.clipboard_get()]
    stage.quit()
    stage = open_game("foxhunt")
    open_calendar(stage)
    stage.tap("Alt-c")
    for text in (*copied, stage.root.clipboard_get()):
        _title, result, *strip, how, _code = text.splitlines()
        assert result.startswith("A: 11 moves") and "Ctrl+V" in how
        assert strip == ["⬜⬜🦊⬜🦊🦊🦊🦊🦊🦊", "🦊"] and read_game(text).moves == 11


@pytest.mark.parametrize(
    ("rival", "finish"),
    [
        (HuntChallenge(1999, 3, Options(erase_foxes=False), 12, 900), win),
        (HuntChallenge(TODAY, 8, Options(), 30, 100, daily=True), win),
        (PuzzleChallenge(77, "easy", 3000), solve),
        (PuzzleChallenge(TODAY, "easy", 3000, daily=True), solve),
    ],
)
def test_a_friends_result_is_still_there_after_a_restart(stage, open_game, rival, finish):
    paste(stage, code_of(rival))
    stage.tap("Return")
    stage.quit()
    stage = open_game("foxhunt")
    ready(stage)
    assert "To beat" in status(stage) and "Your result is better!" in finish(stage)


def test_a_friends_result_for_a_finished_day_is_compared_at_once(stage):
    open_daily(stage)
    win(stage)
    paste(stage, code_of(HuntChallenge(TODAY, 8, Options(), 30, 100, daily=True)))
    assert "Your first attempt: 8 moves" in stage.words()
    assert "Your result is better!" in stage.words()
    stage.tap("Escape")
    assert note(stage) == "Daily hunt\n2027-02-01"


def test_numbered_game_leads_back_to_an_unfinished_challenge(stage):
    paste(stage, code_of(HuntChallenge(1999, 3, Options(), 12, 900)))
    stage.tap("Return")
    miss(stage, 2)
    stage.tap("Control-1", "Control-g", "Return")
    assert (note(stage), game_of(stage).moves) == ("Challenge\nGame 1999", 2)


def test_a_challenge_with_other_options_asks_before_it_replaces_an_unfinished_one(stage):
    first = HuntChallenge(1999, 3, Options(), 12, 900)
    second = first._replace(options=Options(diagonals=False))
    paste(stage, code_of(first))
    stage.tap("Return")
    miss(stage, 2)
    for answer, moves, rival in (("&No", 2, first), ("&Yes", 0, second)):
        paste(stage, code_of(second))
        stage.tap("Return")
        stage.click_text(answer)
        assert (game_of(stage).moves, game_of(stage).options) == (moves, rival.options)


def test_renaming_anonymous_after_a_win_brings_the_day_along(open_game, calendar):
    stage = open_game("foxhunt", offer_name=True)
    paste(stage, code_of(HuntChallenge(TODAY, 8, Options(), 30, 100, daily=True)))
    stage.tap("Return")
    stage.click_text("Not now")
    catch(stage)
    stage.choose("&Game", "Pla&yers…")
    stage.click_text("Re&name…")
    stage.fill(stage.controls(ttk.Entry)[0], "M")
    stage.tap("Return", "Escape")
    assert (listed(stage), day(stage, "M")[0]) == ([("M", "8")], won(8))
