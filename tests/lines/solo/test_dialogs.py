"""Lines' dialogs through its real window: Done keeps, and a click outside discards."""

import shutil
import sys
import threading
from pathlib import Path
from tkinter import ttk
from urllib.request import url2pathname

import pytest

from common.lines.rules import Game
from common.lines.screen.backdrop import Appearance
from common.lines.settings import BACKGROUND, MIN_RUN, SETTINGS
from common.lines.solo.winners_saved import winners
from common.locale.language import LANGUAGES
from common.settings import PLAYER

from ..test_app import drawn

OUTSIDE = (3, 3)
FIELD_POINT, BOARD_POINT = (310, 30), (20, 300)
ENDINGS = ["Done", "Return", "outside", "Escape", "cross"]


@pytest.fixture
def stage(open_game):
    return open_game("lines")


def end(stage, how):
    """Close the dialog. Returns whether that way keeps its changes."""
    frame = stage.dialog.frame
    if how == "Done":
        stage.click_text("Play" if stage.dialog.title == "Practice" else "Done")
    elif how == "outside":
        stage.click(stage.app.screen, OUTSIDE)
    elif how == "cross":
        stage.click(stage.app.screen, (frame.x + frame.width - 12, frame.y + 12))
    else:
        stage.tap(how)
    return how in ("Done", "Return")


def changed(stage):
    settings = stage.app.settings
    return {s.key: settings[s] for s in (*SETTINGS, PLAYER) if settings[s] != s.default}


def pixel(stage, point):
    return stage.app.screen.backdrop.get(*point)


def choose_file(stage, path):
    """Stand in for the system's file dialog."""
    stage.root.tk.createcommand("tk_getOpenFile", lambda *_options: str(path))
    stage.click_text("Your own &file…")


@pytest.mark.parametrize("how", ENDINGS)
def test_level(stage, how):
    stage.choose("&Options", "&Level")
    stage.fill(stage.controls(ttk.Spinbox)[0], "12")
    stage.click_text("&Pause at the start of each level")
    stage.tap("Alt-s", "Alt-6")
    wanted = {"start_level": 12, "pause_at_level_start": False, "speed_growth": False, "min_run": 6}
    kept = end(stage, how)
    assert (stage.app.dialog, changed(stage)) == (None, wanted if kept else {})
    game = stage.app.mode.game
    assert (game.min_run, game.speed_growth) == ((6, False) if kept else (4, True))


def test_once_a_pair_has_landed_a_new_minimum_waits_for_the_next_game(stage):
    stage.tap("Return", "space")
    stage.choose("&Options", "&Level")
    stage.click_text("3")
    stage.tap("Return")
    assert (stage.app.settings[MIN_RUN], stage.app.mode.game.min_run) == (3, 4)
    stage.tap("F2", "Return")
    assert stage.app.mode.game.min_run == 3


@pytest.mark.parametrize("how", ENDINGS)
def test_new_game(stage, how):
    stage.tap("Return", "space")
    stage.choose("&Game", "&New game")
    assert "This ends the game in progress" in stage.words()
    stage.fill(stage.controls(ttk.Spinbox)[0], "9")
    kept, game = end(stage, how), stage.app.mode.game
    assert (game.level, game.moves, changed(stage)) == ((9, 0, {}) if kept else (1, 1, {}))


@pytest.mark.parametrize("text", ["", "0", "26", "x"])
def test_a_bad_level_keeps_the_dialog_open_and_says_why(stage, text):
    stage.tap("F2")
    assert "in progress" not in stage.words()
    stage.fill(stage.controls(ttk.Spinbox)[0], text)
    stage.tap("Return")
    assert "from 1 to 25" in stage.words()


@pytest.mark.parametrize("how", ENDINGS)
def test_numbered_game_and_back(stage, how):
    own = stage.app.mode.game
    stage.choose("&Game", "P&ractice and replays", "P&ractice")
    stage.fill(stage.controls(ttk.Entry)[0], "1999")
    kept = end(stage, how)
    assert str(stage.app.mode.game.well) == str((Game(seed=1999) if kept else own).well)
    if kept:
        stage.choose("&Game", "&Back to my game")
    assert stage.app.mode.game is own


@pytest.mark.parametrize("how", ENDINGS)
def test_winners_after_giving_up(stage, how):
    stage.tap("Return", "space")
    stage.app.mode.game.score = 80
    stage.tap("F2", "Return")
    stage.fill(stage.controls(ttk.Entry)[0], "Фишка")
    name = "Фишка" if end(stage, how) else ""
    assert [(w.name, w.score) for w in winners(stage.app.store.records, 4).entries()] == [
        (name, 80)
    ]
    stage.choose("&Game", "&Winners")
    (view,) = (widget for widget in stage.dialog.widgets if isinstance(widget, ttk.Treeview))
    assert list(view.set("1").values())[1:6] == [name or "Anonymous", "80", "1", "Normal", "yes"]
    stage.click_text("5")
    assert view.set("1", "column1") == ""


@pytest.mark.parametrize("how", ENDINGS)
def test_appearance_shows_at_once(stage, how):
    def seen():
        return pixel(stage, FIELD_POINT), pixel(stage, BOARD_POINT), len(drawn(stage))

    before = seen()
    stage.choose("&View", "&Appearance")
    field, boards, _dialogs = stage.controls(ttk.Scale)
    field.set(100)
    boards.set(0)
    stage.tap("Alt-d", "Right", "Right", "Alt-n", "Alt-l")
    stage.wait(lambda: stage.app.screen.appearance == Appearance(100, 0, 10, False, True))
    after = stage.app.wallpaper.picture.get(*FIELD_POINT), (6, 10, 28), before[2] + 2
    assert seen() == after
    kept = end(stage, how)
    assert (seen(), len(changed(stage))) == ((after, 5) if kept else (before, 0))


@pytest.mark.parametrize("how", ENDINGS)
def test_background_shows_at_once(stage, how):
    before = pixel(stage, OUTSIDE)
    stage.choose("&View", "&Background")
    thumbnail, _choose = stage.dialog.clickable[8]
    stage.click_item(stage.app.screen, thumbnail.tags[0])
    stage.tap("Down", "Left")
    after = stage.app.look.load("backgrounds/13").get(*OUTSIDE)
    assert pixel(stage, OUTSIDE) == after != before
    kept = end(stage, how)
    assert pixel(stage, OUTSIDE) == (after if kept else before)
    assert changed(stage) == ({"background": 13} if kept else {})


def test_a_small_picture_is_repeated_and_travels_with_the_folder(open_game, tmp_path):
    stage = open_game("lines")
    tile = stage.app.look.plate(7, 5, "#ff0000")
    tile.put("#0000ff", to=(0, 0))
    tile.write(tmp_path / "tile.png", format="png")
    path = shutil.move(tmp_path / "tile.png", tmp_path / "-узор [1] $x {;#%.png")
    stage.choose("&View", "&Background")
    choose_file(stage, path)
    stage.wait(lambda: "Your picture: -узор [1] $x {;#%.png" in stage.words())
    stage.tap("Return")
    stage.quit()
    stage = open_game("lines", scale=200)
    assert stage.app.settings[BACKGROUND] == Path(path).name
    stage.wait(lambda: pixel(stage, (15, 11)) == (0, 0, 255))
    assert pixel(stage, (16, 11)) == (255, 0, 0)


def test_a_broken_picture_is_explained_and_the_old_one_stays(stage, tmp_path):
    before = pixel(stage, OUTSIDE)
    (tmp_path / "notes.png").write_text("not a picture")
    stage.choose("&View", "&Background")
    choose_file(stage, tmp_path / "notes.png")
    stage.wait(lambda: "notes.png: it is not a PNG" in stage.words())
    stage.tap("Return")
    assert (pixel(stage, OUTSIDE), changed(stage)) == (before, {})


def test_a_picture_that_has_gone_is_named_at_launch_and_stays_in_the_settings(open_game):
    stage = open_game("lines", "[lines]\nbackground = gone.png")
    stage.wait(lambda: stage.app.dialog)
    assert "gone.png: there is no such file" in stage.words()
    assert pixel(stage, OUTSIDE) == stage.app.look.load("backgrounds/01").get(*OUTSIDE)
    assert changed(stage) == {"background": "gone.png"}


def test_rules_state_the_minimum_run_of_the_game_in_hand(open_game):
    stage = open_game("lines", "[lines]\nmin_run = 5")
    stage.tap("Return", "space")
    stage.app.settings[MIN_RUN] = 3
    stage.tap("F1")
    assert "Line up 5 or more chips" in stage.words()
    stage.tap("Escape", "F2", "Return", "F1")
    assert "Line up 3 or more chips" in stage.words()


def test_about_credits_the_original_and_a_click_inside_leaves_it_open(stage):
    stage.choose("&Help", "&About")
    stage.click_text("Lines")
    assert "independent remake of the Windows game by Дмитрий Б." in stage.words()


def test_a_click_outside_does_not_press_the_button_under_it(stage):
    stage.choose("&Help", "&About")
    stage.click_item(stage.app.screen, stage.app.screen.view.music.buttons[3].item)
    assert (stage.app.dialog, stage.app.jukebox.player.number) == (None, 1)


@pytest.fixture
def browser(monkeypatch, tmp_path):
    """The only browser is a script that notes the address, and ends with the given status."""
    import webbrowser

    def install(status):
        notes = tmp_path / "address"
        code = f"import sys; open(sys.argv[1], 'w').write(sys.argv[2]); sys.exit({status})"
        stand_in = webbrowser.GenericBrowser([sys.executable, "-c", code, str(notes), "%s"])
        monkeypatch.setattr(webbrowser, "open", stand_in.open)
        return notes

    return install


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_project_page_opens_in_the_current_language(open_game, browser, language):
    stage, notes = open_game("lines", lang=language), browser(0)
    stage.choose("&Help", "&Project page")
    stage.wait(lambda: notes.exists() and stage.timers() == 0)
    page = Path(url2pathname(notes.read_text().removeprefix("file://")))
    assert f'<html lang="{language}">' in page.read_text("utf-8")
    assert stage.app.dialog is None


def test_if_no_browser_opens_the_address_is_shown_ready_to_copy(stage, browser):
    notes = browser(1)
    stage.choose("&Help", "Author's &site")
    stage.wait(lambda: stage.app.dialog)
    stage.click_text("&Copy")
    assert stage.root.clipboard_get() == notes.read_text() == "http://dima-bas.narod.ru"


def test_the_address_waits_for_a_dialog_that_was_opened_meanwhile(stage, monkeypatch):
    gave_up, later = threading.Event(), []
    monkeypatch.setattr("webbrowser.open", lambda _address: not gave_up.wait(30))
    stage.choose("&Help", "Author's &site")
    stage.tap("F2")
    gave_up.set()
    stage.root.after(700, later.append, True)
    stage.wait(lambda: later)
    assert stage.dialog.title == "New game"
    stage.tap("Escape")
    stage.wait(lambda: stage.app.dialog)
    assert stage.dialog.title == "Address"


def test_space_on_done_does_not_drop_the_new_games_first_pair(open_game):
    stage = open_game("lines", "[lines]\npause_at_level_start = no")
    stage.tap("F2", "Tab", "space")
    assert (stage.app.dialog, stage.app.mode.running, stage.app.mode.game.moves) == (None, True, 0)


def test_new_game_says_when_it_ends_a_game_that_was_set_aside(stage):
    stage.tap("Return", "space", "Control-g", "7", "Return", "F2")
    assert "also ends your own game" in stage.words()


def test_a_space_left_over_from_the_game_does_not_wipe_the_name(open_game):
    stage = open_game("lines", "[general]\nplayer = Фишка")
    stage.tap("Return", "space")
    stage.app.mode.game.score = 80
    stage.tap("F2", "Return", "space", "Return")
    assert [winner.name for winner in winners(stage.app.store.records, 4).entries()] == ["Фишка"]


def test_arrows_step_through_a_group_from_its_chosen_button(stage):
    stage.tap("Control-r", "Right")
    assert [b.instate(["selected"]) for b in stage.controls(ttk.Radiobutton)].index(True) == 2


def test_a_transparency_may_be_typed_with_its_percent_sign(open_game):
    stage = open_game("lines", "[lines]\nfield_transparency = 60%")
    assert (stage.app.screen.appearance.field, stage.app.dialog) == (60, None)


def test_practice_offers_a_number_and_does_not_change_the_level_reached(stage):
    own = stage.app.mode.game
    stage.choose("&Game", "P&ractice and replays", "P&ractice")
    number = int(stage.controls(ttk.Entry)[0].get())
    stage.fill(stage.controls(ttk.Spinbox)[0], "9")
    stage.tap("Return", "Return", "space", "Control-z")
    game = stage.app.mode.game
    assert (game.seed, game.level, game.moves) == (number, 9, 0) and number != own.seed
    assert not stage.app.mode.running
    stage.tap("Return", "space", "F2")
    stage.click_text("&Yes")
    assert stage.dialog.title == "New game" and "reached" not in stage.words()


def test_practice_names_the_way_back_and_is_left_freely_with_no_moves(stage):
    stage.choose("&Game", "P&ractice and replays", "P&ractice")
    stage.tap("Return", "Return", "space", "Control-z")
    assert "Back to my game" in stage.app.mode.banner(stage.app.language)[1][-1]
    stage.choose("&Game", "&Back to my game")
    assert stage.app.mode.is_own_game
