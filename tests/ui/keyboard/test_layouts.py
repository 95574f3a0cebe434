"""Real keys on real X11 layouts. Keys are pressed by their codes, which are their places."""

import sys
import tkinter as tk
from tkinter import ttk

import pytest

from common.lines.keys import ONE_PLAYER, TWO_PLAYERS
from common.ui.keyboard.events import bind_key
from tools import PROJECT
from tools.processes import started
from tools.waiting import wait_until

from ...folder import STOCK_PYTHON, run
from ...lines.test_app import play
from ...runner.display import x_server
from .test_events import real_keys

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it needs X11's own layouts")

# The code of the key that has each default printed on it.
QWERTY = {
    "Left": 113,
    "Right": 114,
    "Down": 116,
    "Up": 111,
    "space": 65,
    "E": 26,
    "S": 39,
    "D": 40,
    "A": 38,
    "Q": 24,
    "W": 25,
    "Z": 52,
    "K": 45,
    "L": 46,
    ",": 59,
    ".": 60,
}
PRINTED = {
    "us": QWERTY,
    "ru": QWERTY,
    "ara": QWERTY,
    "de": QWERTY | {"Z": 29},
    "fr": QWERTY | {"A": 24, "Q": 38, "W": 52, "Z": 25, ",": 58, ".": 59},
}


@pytest.fixture
def use_layout():
    def use(stage, layout):
        real_keys(stage, "50")  # the first key from xdotool resets the layout
        assert run("setxkbmap", layout)[0] == 0
        stage.update()

    yield use
    run("setxkbmap", "us")


@pytest.mark.parametrize("layout", PRINTED)
def test_every_default_key_is_the_one_that_has_its_name_printed_on_it(
    open_game, use_layout, layout
):
    stage, names = open_game("lines"), []
    use_layout(stage, layout)

    def note(key):
        names.append(stage.app.keys.recognise(key).name)
        return True

    bind_key(stage.root, stage.focused, "<KeyPress>", note)
    defaults = sorted({k for s in (*ONE_PLAYER.values(), *TWO_PLAYERS.values()) for k in s.default})
    real_keys(stage, *(str(PRINTED[layout][name]) for name in defaults))
    stage.wait(lambda: len(names) == len(defaults), 5)
    assert names == defaults


@pytest.mark.parametrize(
    ("layout", "labels"),
    [
        ("us", {10: "1", 20: "-", 21: "=", 49: "`", 51: "\\", 61: "/", 62: "Shift"}),
        ("ru", {49: "`", 60: "Period", 61: "/"}),
        ("ara", {30: "U", 49: "`", 61: "/"}),
        ("de", {20: "ß", 35: "+", 47: "Ö", 51: "#", 61: "-"}),
        ("fr", {10: "1", 11: "2", 15: "6", 47: "M", 48: "Ù", 61: "!"}),
    ],
)
def test_a_chosen_key_is_shown_as_printed_and_steers_after_a_relaunch(
    open_game, use_layout, layout, labels
):
    stage = open_game("lines")
    use_layout(stage, layout)
    stage.choose("&Options", "&Keys")
    button = stage.controls(ttk.Button)[0]
    for code, label in labels.items():
        stage.click(button)
        real_keys(stage, str(code))
        stage.wait(lambda: button["text"] != "?", 5)
        assert str(button["text"]) == label
    stage.tap("Return")
    stage.quit()
    stage = open_game("lines")
    game = play(stage, "B.......", "rg")
    real_keys(stage, str(code))
    stage.wait(lambda: game.pair.x == 2, 5)


def test_a_key_that_1_1_named_by_its_place_still_steers(open_game, use_layout):
    stage = open_game("lines", "[keys]\nleft = Semicolon")
    use_layout(stage, "de")
    game = play(stage, "B.......", "rg")
    real_keys(stage, "47")  # Ö
    stage.wait(lambda: game.pair.x == 2, 5)


def test_a_dead_key_swallows_no_move_but_still_types_an_accent_in_a_dialog(open_game, use_layout):
    stage = open_game("lines")
    use_layout(stage, "de")
    acute, a, left = "21", "38", "113"
    for _ in range(2):
        game = play(stage, "B.......", "rg")
        real_keys(stage, acute, a, acute, left)
        stage.wait(lambda game=game: game.pair.x == 1, 5)
        dialog, text = stage.app.open_dialog(), tk.StringVar(stage.root)
        dialog.show("Name", dialog.entry(text, 100))
        stage.settle()
        real_keys(stage, acute, a)
        stage.wait(lambda text=text: text.get() == "á", 5)
        stage.tap("Escape")


def test_with_no_window_manager_keys_work_after_a_dialog_closes(tmp_path, monkeypatch):
    game = [*STOCK_PYTHON, PROJECT / "foxhunt.pyw", "--data-dir", tmp_path, "--lang", "en"]

    def shown(title):
        return run("xdotool", "search", "--onlyvisible", "--name", title)[1].strip()

    with x_server(tmp_path) as variables:
        monkeypatch.setenv("DISPLAY", variables["DISPLAY"])
        with started(game, variables) as process:
            window = wait_until(lambda: shown("^Fox Hunt$"))
            run(
                "xdotool", "mousemove", "--window", window, "5", "40", "click", "1", "key", "ctrl+g"
            )
            wait_until(lambda: shown("umber"))
            wait_until(lambda: run("xdotool", "key", "Escape") and not shown("umber"))
            run("xdotool", "key", "ctrl+q")
            assert process.wait(10) == 0


def test_a_dead_key_swallows_no_key_on_fox_hunts_board_but_still_types_in_the_name(
    open_game, use_layout
):
    stage = open_game("foxhunt")
    use_layout(stage, "de")
    acute, a, right, name = "21", "38", "114", stage.app.screen.panel.name
    for column in (1, 2):
        real_keys(stage, acute)
        stage.wait(lambda: stage.focused != str(stage.app.board), 5)
        real_keys(stage, right)
        stage.wait(lambda column=column: stage.app.cursor == (column, 0), 5)
        stage.fill(name, "")
        real_keys(stage, acute, a)
        stage.wait(lambda: name.get() == "á", 5)
        stage.tap("Return")
