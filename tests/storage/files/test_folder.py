import shutil
import sys
from pathlib import Path

import pytest

from common.storage.files.folder import data_folder, find_path, store_path
from tools import PROJECT
from tools.stress.files import start


def test_data_lives_beside_the_scripts(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert data_folder(None).resolve() == PROJECT


def test_a_chosen_folder_is_made_absolute_but_not_created(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert data_folder("-данные") == Path.cwd() / "-данные"
    assert not list(tmp_path.iterdir())


def test_installed_by_pip_it_lives_in_the_users_folder(tmp_path, monkeypatch):
    shutil.copytree(PROJECT / "common/storage", tmp_path / "foxlines/storage")
    home = tmp_path / "home"
    for variable in ("HOME", "APPDATA"):
        monkeypatch.setenv(variable, str(home))
    monkeypatch.setenv("XDG_DATA_HOME", "relative, and so ignored")
    code = (
        "import sys; sys.path.insert(0, sys.argv[1])\n"
        "from foxlines.storage.files.folder import data_folder; print(data_folder(None))"
    )
    inner = {"win32": "", "darwin": "Library/Application Support"}.get(sys.platform, ".local/share")
    assert Path(start(code, tmp_path).communicate()[0].strip()) == home / inner / "foxlines"
    assert not home.exists()


@pytest.mark.parametrize("name", ["tunes/Песня 🦊.mp3", "-a;b#c=%d $e [f] {g} 'h'.png", "3"])
def test_a_path_inside_the_folder_survives_a_move(folder, name):
    path = folder / name
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(b"found")
    text = store_path(path, folder)
    moved = folder.rename(folder.with_name("moved"))
    for spelling in (text, text.replace("/", "\\"), text.upper()):
        assert find_path(spelling, moved).read_bytes() == b"found"


@pytest.mark.parametrize("name", ["3", "3;sea.png", "7 #1.png"])
def test_a_file_is_never_taken_for_a_numbered_picture(folder, name):
    assert store_path(folder / name, folder) == f"./{name}"


def test_a_path_outside_the_folder_stays_absolute(folder):
    outside = folder.with_name(folder.name + " 2") / "a.png"
    assert store_path(folder / ".." / outside.parent.name / "a.png", folder) == str(outside)
    assert find_path(str(outside), folder) == outside


def test_a_missing_file_keeps_its_name_for_the_message(folder):
    assert find_path("tunes\\Gone.mp3", folder) == folder / "tunes" / "Gone.mp3"
    assert find_path("Q:\\Gone.mp3", folder) == Path("Q:\\Gone.mp3")


@pytest.mark.parametrize(
    ("stored", "typed"), [("маи\u0306", "Ма\u0439"), ("\u0451ж", "е\u0308ж")], ids=["NFD", "NFC"]
)
def test_a_name_is_found_whether_composed_or_decomposed(folder, stored, typed):
    (folder / stored).mkdir()
    (folder / stored / f"{stored}.png").write_bytes(b"found")
    assert find_path(f"{typed}/{typed}.png", folder).read_bytes() == b"found"
