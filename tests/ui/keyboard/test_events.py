import sys
import tkinter as tk
from types import SimpleNamespace

import pytest

from common.key_spelling import key_of
from common.ui.keyboard import names
from common.ui.keyboard.events import Key, fix_tk_bindings
from common.ui.menus import Item, Menu, MenuBar

from ... import desktop
from ...folder import STOCK_PYTHON, copy_of_product, run, unfinished

P_KEY = ord("P") if sys.platform == "win32" else 33
CAPS_LOCK, CONTROL = 0x2, 0x4


def key(keysym, number=0, state=0, time=0):
    """Every key is in P's place."""
    return Key(".", keysym, number, P_KEY, state, time)


@pytest.mark.parametrize(
    ("pressed", "name"),
    [
        (key("p", 0x70), "P"),
        (key("P", 0x50, CAPS_LOCK), "P"),
        (key("Cyrillic_ze", 0x6DA), "P"),
        (key("Cyrillic_ZE", 0x6FA, CAPS_LOCK), "P"),
        (key("Cyrillic_ze", 0x6DA, CONTROL), "Ctrl+P"),
        (key("З", 0x417, CAPS_LOCK), "P"),
        (key("??", 0x3C0, CONTROL), "Ctrl+P"),  # Greek: the place counts
        (key("l", 0x6C), "L"),  # Dvorak: the letter counts, and not its place
        (key("U043F", 0x100043F), "G"),  # so too on phonetic Russian
        (key("??", 0x43F), "G"),  # and as Windows does
        (key("Greek_pi", 0x7F0, CONTROL), "Ctrl+P"),
        (key("hebrew_pe", 0xCF4), "P"),
        (key("Arabic_hah", 0x5CD), "P"),
        (key("Georgian_par", 0x10010DE), "P"),
        (key("apostrophe", 0x27), key_of("Э")),
        (key("bracketleft", 0x5B), key_of("Х")),
        (key("bracketright", 0x5D), key_of("Ъ")),
        (key("semicolon", 0x3B), key_of("Ж")),
        (key("comma", 0x2C), key_of("Б")),
        (key("period", 0x2E), key_of("Ю")),
        (key("space", 0x20), "space"),
        (key("KP_Enter", 0xFF8D), "Return"),
        (key("KP_Next", 0xFF9B), "Next"),
    ],
)
def test_a_key_has_one_name_on_any_layout(pressed, name):
    assert pressed.name == name


def test_no_key_is_asked_for_its_text_which_x11s_tk_would_never_free(open_game):
    root = open_game("lines").root
    scripts = [root.bind(sequence) for sequence in ("<KeyPress>", "<KeyRelease>")]
    assert all("%K" in script and "%A" not in script for script in scripts)


@pytest.fixture
def pretend(monkeypatch):
    """Makes the keys behave as on another system."""
    return lambda system: monkeypatch.setattr(names, "sys", SimpleNamespace(platform=system))


@pytest.mark.parametrize(
    ("system", "keysym", "number", "code", "state", "name"),
    [
        ("linux", "semicolon", 0x3B, 24, CONTROL, "Ctrl+Q"),  # Greek
        ("linux", "apostrophe", 0x27, 24, CONTROL, "Ctrl+'"),  # Dvorak
        ("linux", "adiaeresis", 0xE4, 48, 0x8, "Alt+'"),  # German, in the place of Э
        ("win32", "adiaeresis", 0xE4, 0xDE, 0x20000, "Alt+'"),
        ("win32", "m", 0x6D, 0x4D, 0x8, "M"),  # Num Lock
        ("linux", "Cyrillic_pe", 0x6D0, 33, 0, "G"),  # phonetic Russian, as X11 numbers it
        ("linux", "/", 0x2F, 61, 0, "/"),  # Tk 9
        ("win32", "slash", 0x2F, 0xBF, 0, "/"),  # Tk 8.6
        ("win32", "period", 0x2E, 0xBF, 0, "/"),  # Russian
        ("win32", "4", 0x34, 0x64, 0x8, "KP_4"),
        ("win32", "ص", 0x635, 0x57, 0, "W"),  # Arabic
        ("win32", "Cyrillic_el", 0x6CC, 0x44, 0, "D"),  # Persian
        ("win32", "aacute", 0xE1, 0x41, 0, "A"),  # after a dead key
        ("win32", "ampersand", 0x26, 0x31, 0, "1"),  # French
        ("darwin", "m", 0x6D, 0x2E00006D, 0x8, "Ctrl+M"),
        ("darwin", "Greek_rho", 0x7F1, 0x0F0003C1, 0x8, "Ctrl+R"),
        ("darwin", "lstroke", 0x1B3, 0x25000142, 0x10, "Alt+lstroke"),  # a letter of a name
    ],
)
def test_each_system_has_its_own_places_and_modifiers(
    pretend, system, keysym, number, code, state, name
):
    pretend(system)
    assert Key(".", keysym, number, code, state, 0).name == name


def test_the_function_keys_that_a_macs_tk_edits_with_are_the_games(root):
    keys = {"<<Cut>>": "<Key-F2>", "<<Copy>>": "<Key-F3>", "<<Paste>>": "<Key-F4>"}
    for action, sequence in keys.items():
        root.event_add(action, sequence)
    before = {action: set(root.event_info(action)) for action in keys}
    fix_tk_bindings(root)
    assert [len(before[action] - set(root.event_info(action))) for action in keys] == [1, 1, 1]


def test_a_macs_menus_show_command_and_it_works_with_no_release(pretend, open_game):
    pretend("darwin")
    stage = open_game("lines")
    menu, index = stage.find_in_menu("&Game", "&Winners")
    assert menu.entrycget(index, "accelerator") == "Command+R"
    for _ in range(2):
        stage.key("KeyPress", "Mod1-r")
        stage.settle()
        assert stage.dialog.title == "Winners"
        stage.tap("Escape")


@pytest.mark.parametrize(
    ("ways", "times"), [("key menu", 1), ("menu key", 1), ("key key", 2), ("key menu key menu", 2)]
)
def test_a_key_that_a_mac_tells_of_twice_acts_once(pretend, open_game, ways, times):
    pretend("darwin")
    chosen, look = [], open_game("foxhunt").app.look
    bar = MenuBar(look, lambda: None, chosen.append)
    bar.show(look, [Menu("&Game", [Item("&Hint", print, ["F3"])])])
    menu = bar.widget.nametowidget(bar.widget.entrycget(0, "menu"))
    menu.tk.eval(str(menu["postcommand"]))
    for way in ways.split():
        bar.shortcuts.press("F3") if way == "key" else menu.invoke(0)
    assert len(chosen) == times


@pytest.mark.parametrize("key", ["Escape", "Return"])
def test_esc_or_enter_on_a_checkbox_returns_to_the_board_and_makes_no_move(open_game, key):
    stage = open_game("foxhunt")
    board, faces = stage.focused, dict(stage.app.board.faces)
    for _ in range(20):
        if stage.root.nametowidget(stage.focused).winfo_class() != "TCheckbutton":
            stage.tap("Tab")
    assert stage.focused != board
    for _ in range(3):  # held down
        stage.key("KeyPress", key)
        stage.update()
    assert (stage.focused, stage.app.board.faces) == (board, faces)


x11_only = pytest.mark.skipif(sys.platform != "linux", reason="it needs X11's own keys and layouts")


def real_keys(stage, *codes):
    """Press keys by their X11 codes, which are their places."""
    assert run("xdotool", "key", *codes)[0] == 0
    stage.update()


@pytest.fixture
def field(open_game):
    stage = open_game("foxhunt")
    stage.tap("Control-g")
    entry = stage.root.nametowidget(stage.focused)
    stage.fill(entry, "1234")
    return stage, entry


@x11_only
@pytest.mark.parametrize("layout", ["us", "gr", "il", "ara"])
def test_editing_and_shortcuts_work_on_any_layout(field, layout):
    stage, entry = field
    real_keys(stage, "50")  # the first key from xdotool resets the layout
    try:
        assert run("setxkbmap", layout)[0] == 0
        real_keys(stage, "37+38", "37+53", "37+55", "37+55")  # Ctrl with A, X, V and V
        stage.wait(lambda: entry.get() == "12341234", 5)
        stage.dialog.discard()
        stage.settle()
        real_keys(stage, "37+24")  # Ctrl+Q
        stage.wait(lambda: stage.closed, 5)
    finally:
        run("setxkbmap", "us")


@x11_only
def test_the_keypad_edits_a_field_and_with_num_lock_types_digits(field):
    stage, entry = field
    home, left, right, end, delete, num_lock = "79", "83", "85", "87", "91", "77"
    real_keys(stage, home, right, delete, end, left, delete)
    stage.wait(lambda: entry.get() == "13", 5)
    real_keys(stage, num_lock, home, left, right, end, num_lock)
    stage.wait(lambda: entry.get() == "137461", 5)


@x11_only
def test_the_keypad_works_spinboxes_sliders_and_radio_buttons(open_game):
    stage = open_game("foxhunt")
    dialog, moves = stage.app.open_dialog(), []
    number, choice = tk.StringVar(stage.root, "5"), tk.IntVar(stage.root, 0)
    boxes = [dialog.spinbox(number, range(10)), *dialog.slider("", 50, moves.append)]
    dialog.show("Keys", dialog.row(*boxes, *(dialog.radio("", choice, n) for n in range(2))))
    stage.settle()
    up, right, tab = "80", "85", "23"
    real_keys(stage, up, tab, right, tab, right)
    stage.wait(lambda: (number.get(), moves[-1:], choice.get()) == ("6", [55], 1), 5)


windows_only = pytest.mark.skipif(sys.platform != "win32", reason="it is Windows' own menu bar")


@pytest.fixture
def fox_hunt(tmp_path):
    """The game as a process of its own, since Windows' open menu holds up its program."""
    folder = copy_of_product(tmp_path / "games")

    def launch(language):
        return desktop.launch([*STOCK_PYTHON, folder / "foxhunt.pyw", "--lang", language])

    return folder, launch


@pytest.mark.parametrize(("language", "chord"), [("ru", "Alt-b"), ("en", "Alt-g")])
def test_alt_and_a_menus_letter_open_it_in_either_language(fox_hunt, language, chord):
    with fox_hunt[1](language) as (process, _):
        desktop.tap(chord, "Up", "Return")  # the last item is Exit
        assert process.wait(20) == 0


@windows_only
def test_alt_let_go_before_the_letter_leaves_the_menu_bar_alone(fox_hunt):
    folder, launch = fox_hunt
    with launch("en") as (process, _):
        desktop.press("Alt-d")
        desktop.release("Alt")
        desktop.release("d")
        desktop.tap("F2", "space")
        desktop.wait_until(lambda: unfinished(folder, "foxhunt"), 20)
        desktop.tap("Alt", "Down", "Up", "Return")  # Alt alone still works
        assert process.wait(20) == 0
