"""What both windows do alike."""

import gc
import shutil
import sys
import threading
from tkinter import ttk

import pytest

from common.locale.language import LANGUAGES
from common.settings import LANGUAGE, SCALE
from common.startup.error_log import MAX_BYTES, log_error
from common.ui import monitors
from common.ui.keyboard.mnemonics import mnemonic_key
from tools.scenes.foxhunt import click_cell

both_games = pytest.mark.parametrize("game", ["foxhunt", "lines"])


def make_a_move(stage):
    stage.tap("Return", "space", "Escape")
    return stage.app.mode.game if stage.app.name == "lines" else stage.app.session.hunt.game


def notice(stage):
    stage.wait(lambda: stage.app.dialog)
    stage.settle()
    words = stage.words()
    stage.tap("Return")
    return words


@both_games
def test_language_and_scale_change_from_the_menu_and_the_game_goes_on(open_game, game):
    stage = open_game(game)
    app, played, width = stage.app, make_a_move(stage), stage.root.winfo_width()
    stage.choose("&View", "&Language", "Русский")
    stage.wait(lambda: stage.root.title() in ("Охота на лис", "Линии"))
    stage.choose("&View", "&Scale", "150%")
    stage.wait(lambda: stage.root.winfo_width() > 1.4 * width)
    assert (app.settings[LANGUAGE], app.settings[SCALE]) == ("ru", "150")
    menu, index = stage.find_in_menu("&View", "&Scale", "150%")
    assert stage.root.getboolean(stage.root.getvar(str(menu.entrycget(index, "variable"))))
    stage.settle()
    assert make_a_move(stage) is played
    assert played.moves > 0


@both_games
def test_every_language_and_scale_can_be_chosen(open_game, game):
    stage = open_game(game)
    choices = [("&Scale", SCALE, f"{n}%", str(n)) for n in (300, 200, 150, 100)]
    choices += [("&Language", LANGUAGE, "English", "en")]
    choices += [
        ("&Language", LANGUAGE, "&Automatic", "auto"),
        ("&Scale", SCALE, "&Automatic", "auto"),
    ]
    for menu, setting, label, value in choices:
        stage.choose("&View", menu, label)
        assert stage.app.settings[setting] == value


@both_games
def test_flags_hold_for_one_launch_and_are_not_saved(open_game, game):
    stage = open_game(game, lang="ru", scale=150)
    assert (stage.app.language.code, stage.app.look.scale) == ("ru", 150)
    assert (stage.app.settings[LANGUAGE], stage.app.settings[SCALE]) == ("auto", "auto")


@both_games
def test_the_scale_is_lowered_until_the_window_fits(open_game, game, monkeypatch):
    monkeypatch.setattr(monitors, "_areas", lambda _root: [(monitors.Area(0, 0, 1600, 900),) * 2])
    assert open_game(game, scale=300).app.look.scale == 150


@both_games
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_menu_item_has_a_letter_of_its_own(open_game, game, language):
    app = open_game(game, lang=language).app
    menus = app.menus()
    groups = [[menu.label for menu in menus]]
    groups += [[item.label for item in menu.items if item] for menu in menus]
    if game == "foxhunt":
        panel = app.screen.panel
        controls = [panel.again, panel.reveal, *panel.boxes, *panel.name.master.winfo_children()]
        for widget in {w for w in controls if not isinstance(w, ttk.Entry)}:
            groups[0].append("&" + widget["text"][int(str(widget["underline"])) :])
    for labels in groups:
        keys = [mnemonic_key(label) for label in labels]
        assert None not in keys and len(set(keys)) == len(keys), labels


@both_games
def test_a_bad_setting_is_named_and_falls_back_alone(open_game, game):
    stage = open_game(game, "[general]\nscale = huge\nplayer = Лиса")
    assert "“huge” is not a valid value for scale" in notice(stage)
    assert stage.app.players.current.name == "Лиса"


def test_many_complaints_scroll_inside_the_screen(open_game):
    stage = open_game("lines", "[music]\n" + "".join(f"duration{n} = 0\n" for n in range(1, 11)))
    stage.wait(lambda: stage.app.dialog)
    stage.settle()
    stage.tap("End")
    assert stage.dialog.frame.y >= 0 and "duration10" in stage.words()


@both_games
def test_a_damaged_file_is_reported_in_the_window(open_game, open_store, tmp_path, game):
    open_store().close()
    (tmp_path / "records.dat").write_bytes(b"the original program's")
    assert "records.dat is damaged" in notice(open_game(game))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps a folder with an open lock file")
def test_a_folder_that_vanishes_is_reported_once_and_play_goes_on(open_game, tmp_path):
    stage = open_game("foxhunt")
    stage.wait(lambda: not stage.app.store.busy)
    shutil.rmtree(tmp_path)
    first, *others = sorted(stage.app.session.hunt.game.foxes)
    click_cell(stage, first)
    assert "will keep trying to save" in notice(stage)
    for fox in others:
        click_cell(stage, fox)
    stage.wait(lambda: stage.timers() == 0)
    assert (stage.app.dialog, stage.app.session.place) == (None, 1)


@both_games
def test_an_unexpected_error_is_shown_and_logged_and_the_game_goes_on(open_game, tmp_path, game):
    stage = open_game(game, catch_errors=False)
    stage.root.after_idle(lambda: 1 / 0)
    assert "ZeroDivisionError" in notice(stage)
    stage.root.tk.eval("after idle {error {a fault in Tcl}}")
    assert "a fault in Tcl" in notice(stage)
    assert "1 / 0" in (tmp_path / "error.log").read_text("utf-8")
    assert make_a_move(stage).moves > 0


def test_the_error_log_is_capped_and_keeps_the_newest(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "stderr", None)
    for n in range(30):
        log_error(tmp_path, ValueError("я" * 5000 + str(n)))
    log = (tmp_path / "error.log").read_bytes()
    assert len(log) == MAX_BYTES and log.endswith("я29\n\n".encode())


@both_games
def test_only_the_windows_own_thread_collects_garbage(open_game, game):
    collectors = set()

    def note(_phase, _details):
        collectors.add(threading.current_thread())

    gc.enable()
    stage = open_game(game)
    gc.callbacks.append(note)
    stage.app.store.records.change("LIST", lambda _old: bytes(len([[] for _ in range(50_000)])))
    stage.wait(lambda: stage.timers() == 0)
    gc.callbacks.remove(note)
    assert collectors == {threading.current_thread()}


def hold_enter(stage):
    """Press Enter and let it repeat as this system does, without letting go."""
    for repeat in range(3):
        if repeat and stage.app.look.on_x11:
            stage.root.tk.call(
                "event", "generate", stage.focused, "<KeyRelease-Return>", "-time", 9
            )
        stage.root.tk.call("event", "generate", stage.focused, "<KeyPress-Return>", "-time", 9)
        stage.settle()


def test_an_enter_held_to_close_a_dialog_makes_no_move(open_game):
    stage = open_game("foxhunt")
    stage.tap("F1")
    hold_enter(stage)
    assert (stage.app.dialog, stage.app.session.hunt.game.moves) == (None, 0)


def test_an_enter_held_to_close_a_dialog_does_not_close_the_next(open_game):
    stage = open_game("lines")
    make_a_move(stage).score = 80
    stage.tap("F2")
    hold_enter(stage)
    assert stage.dialog.title == "Winners"
