"""The command line, through the scripts as separate processes."""

import sys
from importlib.util import find_spec

import pytest

from common import __version__
from common.foxhunt.hunt.records_saved import Record, table
from common.foxhunt.rules import Options
from common.lines.solo.winners_saved import Winner, winners
from tools import PROJECT

from .folder import STOCK_PYTHON, run

NAME = "-Лиса 🦊 %s {x} $y\\"


@pytest.fixture(params=["foxhunt", "lines"])
def game(request):
    return request.param


@pytest.fixture
def script(game, tmp_path):
    """Runs the game with no display, on the test's data folder."""

    def start(*flags, before="", **variables):
        path = str(PROJECT / f"{game}.pyw")
        if before and sys.platform == "win32":  # the box would wait for a click
            before += "; import ctypes; ctypes.windll.user32.MessageBoxW = lambda *_: 0"
        code = f"import runpy, sys; sys.path.insert(0, {str(PROJECT)!r}); {before}\n"
        program = (
            ["-c", f"{code}runpy.run_path({path!r}, run_name='__main__')"] if before else [path]
        )
        variables = {"DISPLAY": None, "LANGUAGE": "en"} | variables
        return run(*STOCK_PYTHON, *program, "--data-dir", tmp_path, *flags, **variables)

    return start


def assert_one_sentence(result, words):
    status, output, errors = result
    assert (status != 0, output, errors.count("\n")) == (True, "", 1), errors
    assert words in errors


@pytest.mark.parametrize("flag", ["--help", "--version", "--records", "--show-settings"])
def test_the_printing_flags_need_no_display_and_make_no_file(script, tmp_path, flag):
    status, _, errors = script(flag)
    assert (status, errors, list(tmp_path.iterdir())) == (0, "", [])


def test_help_lists_every_flag(script):
    flags = "--version --records --show-settings --data-dir --lang --scale --game --import-records"
    assert set(flags.split()) <= set(script("--help")[1].split())


def test_version_says_which_optional_packages_were_found(script, game):
    assert script("--version")[1] == f"{game} {__version__}\nPillow: not found\npygame: not found\n"
    ours = run(sys.executable, PROJECT / f"{game}.pyw", "--version")[1]
    assert ("Pillow: found" in ours) == bool(find_spec("PIL"))


def test_records_prints_this_games_entries_from_the_good_copy(script, game, open_store, tmp_path):
    store = open_store()
    table(store.records, 7).enter(Record(NAME, 12, -30, Options(lines=False), 20270131, 1))
    winners(store.records, 5).enter(Winner(NAME, 940, 2, 6, False, False, 20270131, 1))
    store.close()
    (tmp_path / "records.dat").write_bytes(b"damaged")
    status, output, errors = script("--records", "--lang", "en", LC_ALL="C")
    fields = {
        "foxhunt": "foxes=7 place=1 moves=12 score=-30 date=2027-01-31 "
        "options=diagonals,erase_foxes,update_bearings,shade_level1",
        "lines": "min_run=5 place=1 score=940 levels=2-6 speed_growth=no date=2027-01-31 "
        "speed=normal",
    }
    assert (status, output) == (0, "\t".join([*fields[game].split(), f"name={NAME}\n"]))
    assert "records.dat is damaged" in errors
    assert (tmp_path / "records.dat").read_bytes() == b"damaged"


def test_show_settings_prints_all_in_force_and_complains_apart(script, tmp_path):
    text = "[FoxHunt]\nFOXES = 12 ; many\n[lines]\nmin_run = 9\nbackground = 3 # sea"
    (tmp_path / "settings.ini").write_text(text, "utf-16")
    _, output, errors = script("--show-settings", "--scale", "200")
    wanted = {"foxes = 12", "min_run = 4", "background = 3", "scale = 200", "track1 = builtin:1"}
    assert wanted <= set(output.splitlines())
    assert errors.count("\n") == 1 and "min_run" in errors


@pytest.mark.parametrize(
    "flags",
    [
        ["--fast"],
        ["--lang", "xx"],
        ["--scale", "125"],
        ["--game", "0"],
        ["--game", "x"],
        ["--game"],
    ],
)
def test_a_wrong_flag_gets_one_sentence(script, flags):
    assert_one_sentence(script(*flags), flags[0])


@pytest.mark.skipif(sys.platform != "linux", reason="only X11 can have no display")
def test_no_display_gets_one_sentence(script, tmp_path):
    assert_one_sentence(script(), "needs a display")
    assert list(tmp_path.iterdir()) == []


def test_no_tkinter_gets_one_sentence(script):
    assert_one_sentence(
        script("--lang", "ru", before="sys.modules['_tkinter'] = None"), "нет Tkinter"
    )


def test_an_old_python_gets_one_sentence(script):
    assert_one_sentence(script(before="sys.version_info = (3, 9, 0)"), "Python 3.10 or newer")
