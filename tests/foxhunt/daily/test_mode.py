"""The calendar, the day's games and challenges, through the real window."""

from datetime import date
from tkinter import ttk

import pytest

from common.foxhunt.daily import results_saved as ledger
from common.foxhunt.daily.codes import HuntChallenge, PuzzleChallenge, code_of, read_game
from common.foxhunt.daily.month_view import Month
from common.foxhunt.daily.results_saved import GAVE_UP, Day, Outcome
from common.foxhunt.grid import CELLS
from common.foxhunt.hunt.records_saved import Record, table
from common.foxhunt.rules import Options, deal
from common.foxhunt.standings_saved import PUZZLES
from common.ui.widgets.name_field import NameField
from common.ui.widgets.table import ChoiceTable
from tools.scenes.foxhunt import click_cell

TODAY = 20270201  # A Monday.


@pytest.fixture
def stage(open_game, monkeypatch):
    monkeypatch.setattr("common.storage.ranking.today", lambda: TODAY)
    return open_game("foxhunt", ini="[general]\nplayer = A\n")


def game_of(stage):
    return stage.app.mode.keeper.hunt.game


def miss(stage):
    game = game_of(stage)
    click_cell(stage, next(c for c in CELLS if c not in game.foxes and c not in game.numbers))


def win(stage):
    for fox in sorted(game_of(stage).hidden):
        click_cell(stage, fox)
    stage.app.mode.win.open()
    return " ".join(stage.app.screen.card.card.remarks)


def solve(stage):
    mode = stage.app.mode
    stage.wait(lambda: mode.ready)
    for fox in mode.solving.puzzle.foxes - mode.solving.foxes:
        click_cell(stage, fox)
    return " ".join(mode.verdict())


def day(stage, name="A", number=TODAY):
    return ledger.day_of(stage.app.store.records, name, number)


def play_today(stage):
    stage.choose("&Game", "&Today…")
    stage.tap("Return")


def paste(stage, text):
    stage.root.clipboard_clear()
    stage.root.clipboard_append(text)
    stage.tap("Control-g")
    stage.root.tk.call("event", "generate", stage.focused, "<<Paste>>")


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
    assert day(stage) == Day(Outcome(9), Outcome(1))
    assert PUZZLES.of(stage.app.store.records, "A")[0][0] == 1
    stage.choose("&Game", "&Today…")
    stage.wait(lambda: ledger.par_of(stage.app.store.records, TODAY))
    assert f"Moves: 9. Par: {ledger.par_of(stage.app.store.records, TODAY)}." in stage.words()
    copied = []
    for _press in range(2):
        stage.tap("Alt-c")
        copied.append(read_game(stage.root.clipboard_get()))
    assert (copied[0].moves, copied[0].daily, copied[1].grade) == (9, True, "easy")
    stage.tap("Return")
    assert "practice" in stage.app.screen.status.text
    stage.quit()
    assert "waiting" not in open_game("foxhunt").app.screen.status.text


def test_the_calendar_by_keys_and_by_mouse(stage):
    stage.choose("&Game", "&Today…")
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
    assert "not in the streak" in solve(stage)
    assert day(stage, number=20270126).puzzle == Outcome(1, late=True)


def test_two_players_take_turns(stage):
    play_today(stage)
    miss(stage)
    stage.fill(stage.app.screen.panel.name, "B")
    assert "stays with A. F2 opens the game for B" in stage.app.screen.status.text
    stage.tap("F2")
    win(stage)
    stage.choose("&Game", "&Today…")
    stage.fill(stage.controls(NameField)[0], "A")
    assert "Begun, and not finished" in stage.words()
    stage.click_text("Play the &hunt")
    win(stage)
    assert (day(stage).hunt.figure, day(stage, "B").hunt.figure) == (9, 8)


def test_a_name_typed_before_the_first_move_gets_its_saved_attempt(stage):
    play_today(stage)
    miss(stage)
    stage.fill(stage.app.screen.panel.name, "B")
    stage.tap("F2")
    stage.fill(stage.app.screen.panel.name, "A")
    click_cell(stage, min(game_of(stage).foxes))
    assert (game_of(stage).moves, game_of(stage).left) == (1, 8)


def test_an_unfinished_puzzle_waits(stage):
    for visit in range(3):
        if visit == 2:
            stage.choose("&Game", "&Back to my game")
        stage.choose("&Game", "&Today…")
        stage.tap("Alt-z")
        mode = stage.app.mode
        stage.wait(lambda mode=mode: mode.ready)
        click_cell(stage, min(mode.solving.puzzle.foxes - mode.solving.foxes))
    assert len(mode.solving.foxes) == 3


def test_help_and_revealing_ask_first_and_are_recorded(stage):
    play_today(stage)
    stage.tap("F3")
    stage.click_text("&Yes")
    stage.choose("&Game", "Re&veal the board")
    stage.click_text("&Yes")
    assert day(stage).hunt == Outcome(GAVE_UP, helped=True)


def test_a_pasted_hunt_is_explained_played_and_compared(stage):
    rival = HuntChallenge(1999, 3, Options(diagonals=False), 12, 900)
    code = code_of(rival).lower()
    paste(stage, f"> Beat this!\r\n> {code[:12]}\r\n> {code[12:]}\r\nBye")
    assert "Game 1999, 3 foxes, changed options The result to beat. Moves: 12." in stage.words()
    stage.tap("Return")
    assert (game_of(stage).foxes, game_of(stage).options) == (deal(1999, 3), rival.options)
    assert win(stage) == "Your result is better! The result to beat. Moves: 12. Score: 900."
    assert not table(stage.app.store.records, 3).entries()


def test_a_typed_puzzle_code_is_refused_until_it_is_right(stage):
    code = code_of(PuzzleChallenge(77, "easy", 0))
    stage.choose("&Game", "&Numbered game…")
    stage.fill(stage.controls(ttk.Entry)[0], code[:5] + "YZ"[code[5] == "Y"] + code[6:])
    stage.click_text("Play")
    assert "mistyped" in stage.words()
    stage.fill(stage.controls(ttk.Entry)[0], code)
    stage.click_text("Play")
    assert solve(stage).startswith("The other result is better.")


@pytest.mark.parametrize(
    ("options", "daily", "said", "outcome"),
    [
        (Options(), True, "It will be your first attempt", Outcome(8)),
        (Options(), False, "It will be your first attempt", Outcome(8)),
        (Options(lines=False), False, "marked as helped", Outcome(8, helped=True)),
    ],
)
def test_a_challenge_on_todays_board_is_no_free_look(stage, options, daily, said, outcome):
    paste(stage, code_of(HuntChallenge(TODAY, 8, options, 30, 100, daily=daily)))
    assert said in stage.words()
    stage.tap("Return")
    assert "Your result is better!" in win(stage)
    stage.choose("&Game", "&Today…")
    stage.tap("Alt-h")
    win(stage)
    assert day(stage).hunt == outcome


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
    assert "Moves: 30" in win(stage)
    assert table(stage.app.store.records, 5).entries() == rows


def test_a_numbered_game_turned_into_todays_board_asks_first(stage):
    stage.tap("Control-g")
    stage.fill(stage.controls(ttk.Entry)[0], str(TODAY))
    stage.tap("Return")
    stage.fill(stage.app.screen.panel.count, "8")
    miss(stage)
    assert (game_of(stage).moves, day(stage)) == (0, Day())
    stage.click_text("&Yes")
    assert (game_of(stage).moves, day(stage).hunt) == (1, Outcome(helped=True))


def test_todays_hunt_has_eight_foxes_and_the_default_options_whatever_the_settings(stage):
    session = stage.app.session
    session.set_up(3, Options(lines=False))
    play_today(stage)
    miss(stage)
    assert (game_of(stage).foxes, stage.app.mode.keeper.options) == (deal(TODAY, 8), Options())
    stage.tap("F2")
    assert (session.foxes, session.options) == (3, Options(lines=False))


def listed(stage):
    view = stage.app.screen.panel.table
    rows = [tuple(map(str, view.set(row).values()))[1:3] for row in view.get_children()]
    return [row for row in rows if any(row)]


def test_the_panel_ranks_the_names_that_have_won_the_days_hunt(stage):
    records = stage.app.store.records
    table(records, 8).enter(Record("Classic", 20, 100, Options(), TODAY, 5))
    for name, hunt in {"B": Outcome(30), "C": Outcome(8, True), "D": Outcome(GAVE_UP)}.items():
        ledger.change_day(records, name, TODAY, lambda _old, hunt=hunt: Day(hunt))
    play_today(stage)
    assert listed(stage) == [("B", "30"), ("C", "8*")]
    miss(stage)
    win(stage)
    assert listed(stage) == [("A", "9"), ("B", "30"), ("C", "8*")]
    view = stage.app.screen.panel.table
    assert (int(view.set("1", 3)), view.tag_has("new")) == (game_of(stage).score, ("1",))


def test_the_days_card_compares_with_the_players_other_days(stage):
    for back, hunt in enumerate((Outcome(21), Outcome(12, helped=True), Outcome(25))):
        ledger.change_day(stage.app.store.records, "A", 20270120 - back, lambda _, h=hunt: Day(h))
    play_today(stage)
    win(stage)
    assert stage.app.screen.card.card.figures[2][:2] == ("Old best", "21")


@pytest.mark.parametrize(("key", "finish", "kind"), [("Alt-h", win, 0), ("Alt-z", solve, 1)])
def test_a_day_won_with_no_name_puts_the_caret_in_the_name_field(stage, key, finish, kind):
    stage.fill(stage.app.screen.panel.name, "")
    stage.choose("&Game", "&Today…")
    stage.tap(key)
    assert "Type your name" in finish(stage)
    assert stage.focused == str(stage.app.screen.panel.name)
    stage.tap("M", "Return")
    stage.choose("&Game", "&Back to my game")
    assert day(stage, "M")[kind].won


def test_a_name_typed_during_the_review_of_a_nameless_day_gets_the_day(stage):
    stage.fill(stage.app.screen.panel.name, "")
    play_today(stage)
    win(stage)
    stage.tap("F9")
    stage.fill(stage.app.screen.panel.name, "B")
    assert listed(stage) == [("B", "8")]
    stage.choose("&Game", "&Back to my game")
    assert (day(stage, "B").hunt, day(stage, "")) == (Outcome(8), Day())


def test_leaving_by_way_of_the_review_signs_the_day_too(stage):
    stage.fill(stage.app.screen.panel.name, "")
    play_today(stage)
    win(stage)
    stage.tap("F9")
    stage.fill(stage.app.screen.panel.name, "B")
    stage.choose("&Game", "&Duel")
    assert day(stage, "B").hunt == Outcome(8)
