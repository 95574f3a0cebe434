"""The steering keys: their defaults, [keys] in settings.ini, and Options → Keys."""

from random import Random
from tkinter import ttk

import pytest

from common.key_spelling import read_keys, write_keys
from common.lines.keys import ONE_PLAYER, TWO_PLAYERS, LeftPlayer, RightPlayer, key_table
from common.lines.rules import Action
from common.lines.settings import REPEAT_DELAY, REPEAT_PERIOD

from .. import desktop
from .play import letters
from .test_app import play


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("Left, A", ("Left", "A")),
        (" left  a,", ("Left", "A")),
        ("←, ф", ("Left", "A")),
        ("Left Arrow, Page up, num 4", ("Left", "Prior", "KP_4")),
        ("Пробел, SPACE", ("space",)),
        (",", (",",)),
        ("comma . /", (",", ".", "/")),
        ("slash backslash minus equal", ("/", "\\", "-", "=")),
        ("A; Left", ("A", "Left")),
        ("A ; Left ; mine", ("A", "Left")),
        ("A;my own key", ("A",)),
        ("A # B", ("A",)),
        ('"A", "Left"', ("A", "Left")),
        ("'A, Left' ; mine", ("A", "Left")),
        ("Numpad 4, Arrow Left, ё", ("KP_4", "Left", "`")),
        ("Left Arrow Up Arrow", ("Left", "Up")),
        ("стрелка влево, shift", ("Left", "Shift")),
        ("ö ß + hash", ("Ö", "ß", "+", "#")),
        (";", (";",)),
    ],
)
def test_keys_are_read_as_people_type_them(text, keys):
    assert read_keys(text) == read_keys(write_keys(keys)) == keys


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Lefft",
        "Enter",
        "Esc",
        "Pause",
        "p",
        "з",
        "F2",
        "Ctrl+A",
        "Ctrl",
        "A; Lefft",
        "a b c d e",
    ],
)
def test_a_bad_list_of_keys_is_refused(text):
    with pytest.raises(ValueError):
        read_keys(text)


def table_from(open_store, tmp_path, lines):
    (tmp_path / "settings.ini").write_text(f"[keys]\n{lines}", "utf-8")
    store, told = open_store("lines"), []
    table = key_table(store.settings, told.append)
    return table, [str(message) for message in (*store.take_notices(), *told)]


@pytest.mark.parametrize(
    ("lines", "left", "drop", "complaint"),
    [
        ("left = Lefft\ndrop = X ; mine", ("Left", "A"), ("X",), "“Lefft” is not a valid"),
        ("drop = A", ("Left",), ("A",), None),
        (
            "left = X\ndrop = x",
            ("X",),
            ("space",),
            "“drop = X” in [keys] uses the same key as left",
        ),
        ("left = Space", ("Left", "A"), ("space",), "uses the same key as drop"),
        ("left = Space\ndrop = Left", ("space",), ("Left",), None),
    ],
)
def test_a_bad_line_falls_back_alone(open_store, tmp_path, lines, left, drop, complaint):
    table, told = table_from(open_store, tmp_path, lines)
    assert (table[Action.LEFT], table[Action.DROP]) == (left, drop)
    assert [complaint in message for message in told] == [True] * bool(complaint)


@pytest.mark.parametrize("line", ["turn-back = X", "Turn Back: x", "turnback=X"])
def test_a_settings_name_is_read_with_any_separator(open_store, tmp_path, line):
    table, told = table_from(open_store, tmp_path, line)
    assert (table[Action.ROTATE_BACK], told) == (("X",), [])


def test_the_repeat_may_name_its_unit(open_store, tmp_path):
    (tmp_path / "settings.ini").write_text(
        "[keys]\nrepeat_delay=120 MS\nrepeat_period=45мс", "utf-8"
    )
    settings = open_store("lines").settings
    assert (settings[REPEAT_DELAY], settings[REPEAT_PERIOD]) == (120, 45)


@pytest.mark.parametrize(
    ("lines", "turn_back", "drop"),
    [
        ("right_player_turn_back = Comma\nright_player_drop = Period", ("K", ","), ("L", ".")),
        ("right_player_drop = Period\nright_player_down = K, L", (",",), (".",)),
        (f"right_player_drop = {write_keys(('.',))}", ("K", ","), (".",)),
    ],
    ids=["gain the new keys", "unless those are taken", "but a choice made today stays"],
)
def test_the_defaults_that_1_1_wrote(open_store, tmp_path, lines, turn_back, drop):
    table, told = table_from(open_store, tmp_path, lines)
    assert (table[RightPlayer.ROTATE_BACK], table[RightPlayer.DROP], told) == (turn_back, drop, [])


def test_whatever_is_chosen_every_action_has_a_key_of_its_own():
    random, keys = Random(1), ["A", "D", "Q", "E", "Left", "Up", "space", "X", ","]
    for _ in range(300):
        settings = {
            setting: tuple(random.sample(keys, 2)) if random.random() < 0.3 else setting.default
            for setting in (*ONE_PLAYER.values(), *TWO_PLAYERS.values())
        }
        table = key_table(settings, lambda _message: None)
        for actions in (ONE_PLAYER, TWO_PLAYERS):
            used = [key for action in actions for key in table[action]]
            assert all(table[action] for action in actions) and len(used) == len(set(used))


def test_the_letters_steer_and_turn_back_from_a_real_keyboard(open_game):
    stage = open_game("lines")
    game = play(stage, "B.......", "rg")
    for key in ("d", "d", "a", "s", "w", "z", "q", "space"):
        desktop.press(key)
        desktop.release(key)
    stage.wait(lambda: game.moves and not game.falls)
    assert str(game.well).split()[-2:] == ["....g...", "B...r..."]


def test_a_tap_just_before_a_pair_appears_applies_to_it(open_game):
    stage = open_game("lines")
    game = play(stage, "B.......")
    stage.key("KeyPress", "space")
    stage.key("KeyPress", "Up")
    stage.wait(lambda: game.pair)
    assert {x for x, _y in letters(game)} == {3}


@pytest.fixture
def stage(open_game):
    stage = open_game("lines")
    stage.choose("&Options", "&Keys")
    return stage


def change(stage, row, column, *keys):
    button = stage.controls(ttk.Button)[2 * row + column]
    stage.click(button)
    stage.tap(*keys)
    return button["text"]


@pytest.mark.parametrize(("ending", "x"), [("Return", 2), ("Escape", 3)])
def test_a_new_key_steers_once_it_is_kept(stage, ending, x):
    assert change(stage, 0, 1, "j") == "J"
    stage.tap(ending, "Return", "j")
    assert stage.app.mode.game.pair.x == x


def test_new_keys_and_a_new_repeat_are_there_at_the_next_launch(stage, open_game):
    change(stage, 5, 0, "BackSpace")
    assert change(stage, 0, 0, "space") == "Space"
    stage.fill(stage.controls(ttk.Entry)[0], "300")
    stage.tap("Return")
    assert "Choose a key for “Drop”." in stage.words()
    change(stage, 5, 0, "semicolon")
    stage.tap("Return")
    stage.quit()
    app = open_game("lines").app
    assert (app.keys[Action.LEFT], app.keys[Action.DROP]) == (("space", "A"), (";",))
    assert (app.settings[REPEAT_DELAY], app.dialog) == (300, None)


def test_a_clash_is_refused_by_name_and_the_defaults_come_back(stage):
    for key, complaint in (
        ("w", "W is already used for “Rotate right”."),
        ("Return", "Enter is reserved for pausing"),
        ("F2", "That key cannot be used."),
        ("Control_L", "That key cannot be used."),
    ):
        assert change(stage, 0, 0, key) == "?" and complaint in stage.words()
        stage.tap("Escape")
    stage.click_text("&Left player")
    assert change(stage, 0, 0, "Up") == "?"
    assert "↑ is already used for “Rotate right” of the right player." in stage.words()
    stage.tap("z", "Return")
    assert stage.app.keys[LeftPlayer.LEFT] == ("Z",)
    stage.choose("&Options", "&Keys")
    stage.click_text("Restore de&faults")
    stage.tap("Return")
    assert stage.app.keys[LeftPlayer.LEFT] == ("A",)


def test_ctrl_tab_turns_the_pages_both_ways_and_round(stage):
    first_key, shown = stage.controls(ttk.Button)[8], []
    for chord in ("Control-Tab", "Control-Tab", "Control-Shift-Tab", *["Control-Shift-Tab"] * 2):
        before = first_key["text"]
        desktop.tap(chord)
        stage.wait(lambda before=before: first_key["text"] != before, 5)
        shown.append(first_key["text"])
    assert shown == ["Q", "K", "Q", "Z", "K"]


def test_shift_steers_and_does_not_disturb_a_key_that_types_a_sign(open_game):
    stage = open_game("lines", "[keys]\nturn = Shift\nleft = /\nright = 1")
    game = play(stage, "B.......", "rg")
    desktop.tap("Shift-1")
    stage.wait(lambda: game.pair.x == 4, 10)
    stage.tap("question", "question", "space")
    stage.wait(lambda: game.moves and not game.falls)
    assert str(game.well).split()[-2:] == ["..r.....", "B.g....."]


def test_the_repeat_follows_the_dialog_at_once(stage):
    stage.fill(stage.controls(ttk.Entry)[0], "5")
    stage.tap("Return")
    assert "from 50 to 1" in stage.words()
    stage.fill(stage.controls(ttk.Entry)[0], "1000")
    stage.tap("Return", "Return")
    stage.key("KeyPress", "Left")
    stage.app.mode.advance(900)
    assert stage.app.mode.game.pair.x == 2
