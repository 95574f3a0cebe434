"""A folder with files missing or damaged: the game goes on, or says why it cannot."""

import os
import shutil
import subprocess
import sys
import tkinter as tk

import pytest

from common.locale import language
from common.locale.language import Language
from common.settings import LANGUAGE
from common.ui.theme import look
from tools import PROJECT

from . import desktop
from .folder import STOCK_PYTHON, copy_of_product, run

both_games = pytest.mark.parametrize("game", ["foxhunt", "lines"])
CATALOGUE = (PROJECT / "common/locale/ru.mo").read_bytes()
# The log prints tracebacks.
HUSH_THE_LOG = "import common.startup.error_log as log; log.say = lambda *_: None"


def refusal_in_a_box(script, *flags, before=""):
    """Start a script, dismiss the box that it must show, and return its standard error."""
    code = f"import runpy, sys; sys.path[0] = {str(script.parent)!r}; {before}\n"
    code += f"runpy.run_path({str(script)!r}, run_name='__main__')"
    command = [*STOCK_PYTHON, "-X", "utf8", "-c", code, *flags]
    with desktop.launch(command, stderr=subprocess.PIPE) as (process, box):
        assert box.title == "Fox Hunt & Lines"
        box.close()
        errors = process.communicate(timeout=60)[1].decode()
    assert process.returncode == 1 and "Traceback" not in errors
    return errors


@both_games
def test_a_script_opened_inside_the_zip_asks_for_the_whole_folder(tmp_path, game):
    shutil.copy(PROJECT / f"{game}.pyw", tmp_path)
    errors = refusal_in_a_box(tmp_path / f"{game}.pyw")
    assert "Unpack the whole folder" in errors and "Распакуйте всю папку" in errors


def test_an_essential_picture_is_named_in_a_box(tmp_path):
    shutil.rmtree(copy_of_product(tmp_path) / "images")
    errors = refusal_in_a_box(tmp_path / "lines.pyw", "--lang", "en", "--scale", "100")
    assert "images/sprites/lines-100.png is missing or damaged" in errors


def test_an_old_python_is_named_in_a_box():
    errors = refusal_in_a_box(PROJECT / "lines.pyw", before="sys.version_info = (3, 9, 0)")
    assert "Python 3.10 or newer" in errors


def test_an_error_at_launch_gets_a_box_and_is_logged(tmp_path):
    (copy_of_product(tmp_path) / "common/foxhunt/app.py").write_text("App = None")
    errors = refusal_in_a_box(tmp_path / "foxhunt.pyw", "--lang", "en", before=HUSH_THE_LOG)
    assert "The details are in error.log." in errors
    assert "TypeError" in (tmp_path / "error.log").read_text("utf-8")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has a box of its own, and a launcher")
@pytest.mark.parametrize(
    ("python", "helper", "wanted"),
    [("/opt/python3", "osascript", "has no Tkinter"), ("/usr/bin/python3", "python3", "lines.pyw")],
)
def test_without_tkinter_another_program_takes_over(tmp_path, python, helper, wanted):
    heard = tmp_path / "heard"
    (tmp_path / helper).write_text(f'#!/bin/sh\necho "$@" > {heard}\n')
    (tmp_path / helper).chmod(0o755)
    code = (
        f"import sys; sys.path[0] = {str(PROJECT)!r}; sys.modules['_tkinter'] = None\n"
        f"sys.executable, sys.argv[0] = {python!r}, 'lines.pyw'\n"
        "from common import launch; launch.lines()"
    )
    run(*STOCK_PYTHON, "-c", code, "--lang", "en", PATH=os.fspath(tmp_path))
    desktop.wait_until(lambda: heard.exists() and wanted in heard.read_text("utf-8"))


@both_games
def test_the_first_line_is_one_that_the_windows_launcher_does_not_seek_on_path(game):
    assert (PROJECT / f"{game}.pyw").read_bytes().startswith(b"#!/usr/bin/python3\n")


@pytest.fixture
def images(tmp_path, monkeypatch):
    monkeypatch.setattr(look, "IMAGES", shutil.copytree(look.IMAGES, tmp_path / "images"))
    return look.IMAGES


@both_games
def test_play_goes_on_without_icons_and_ornaments(open_game, images, game):
    for path in [*images.glob("icons/*"), *images.glob("sprites/[mn]*")]:
        path.write_bytes(path.read_bytes()[:40]) if "32" in path.name else path.unlink()
    stage = open_game(game, "[general]\nscale = huge")
    stage.wait(lambda: stage.app.dialog)
    stage.app.show_about()
    assert "independent remake" in stage.words()
    assert ("Дмитрий Б." in stage.words()) == (game == "lines")


@pytest.mark.parametrize("scale", [100, 150, 200, 300])
def test_another_scales_sprites_stand_in_for_lost_ones(root, images, scale):
    size = look.Look(root, scale).sprite("foxhunt", 0).width()
    (images / f"sprites/foxhunt-{scale}.png").unlink()
    sprite = look.Look(root, scale).sprite("foxhunt", 0)
    assert isinstance(sprite, tk.PhotoImage) and abs(sprite.width() - size) <= 1


@pytest.fixture
def catalogue(tmp_path, monkeypatch):
    monkeypatch.setattr(language, "__file__", str(tmp_path / "language.py"))
    return tmp_path / "ru.mo"


@pytest.mark.parametrize("length", [0, 3, 30, 3000, len(CATALOGUE) // 2])
def test_a_catalogue_cut_short_gives_english(catalogue, length):
    catalogue.write_bytes(CATALOGUE[:length])
    assert (Language("ru").code, Language("ru")("Done")) == ("en", "Done")


def test_a_spoilt_blank_in_the_catalogue_gives_that_sentence_in_english(catalogue):
    catalogue.write_bytes(CATALOGUE.replace("я {version}".encode(), "я {versiom}".encode()))
    assert Language("ru")("Version {version}", version=1) == "Version 1"


@both_games
def test_choosing_russian_without_its_catalogue_changes_nothing(open_game, catalogue, game):
    stage = open_game(game, lang="ru")
    stage.choose("&View", "&Language", "Русский")
    stage.wait(lambda: stage.app.dialog)
    assert "ru.mo is missing or damaged" in stage.words()
    assert stage.app.settings[LANGUAGE] == "auto"
