"""The portable zip, a wheel and a git URL each give games that play outside the checkout."""

import shutil
import sys
import zipfile

import pytest

from tools import PROJECT, release

from . import desktop
from .folder import STOCK_PYTHON, copy_of_product, needs_git, run, unfinished

TITLES = {"foxhunt": "Охота на лис", "lines": "Линии"}


def succeed(*command):
    status, output, errors = run(*command)
    assert status == 0, output + errors
    return output


def play(command, game, data, tmp_path, **options):
    """Make a move in Russian. A missing picture would stop it, with an error or a notice."""
    with desktop.launch([*command, "--lang", "ru"], cwd=tmp_path, **options) as (process, window):
        assert window.title == TITLES[game]
        desktop.tap("Return", "space")
        desktop.wait_until(lambda: unfinished(data, game))
        window.close()
        assert process.wait(60) == 0
    assert not (data / "error.log").exists()


def test_the_zip_unpacks_and_plays(tmp_path):
    archive = release.build(PROJECT, tmp_path)
    assert archive.stat().st_size < 6_000_000
    zipfile.ZipFile(archive).extractall(tmp_path / "распаковано")
    (folder,) = (tmp_path / "распаковано").iterdir()
    for game in TITLES:
        play([*STOCK_PYTHON, folder / f"{game}.pyw"], game, folder, tmp_path)


@pytest.mark.skipif(sys.platform != "linux", reason="the commands are started as Linux has them")
@pytest.mark.parametrize("source", ["wheel", pytest.param("git", marks=needs_git)])
def test_an_installed_copy_plays_and_keeps_its_data_in_the_users_folder(
    tmp_path, source, monkeypatch
):
    checkout = copy_of_product(tmp_path / "checkout", ["pyproject.toml", "README.md", "LICENSE"])
    pip, offline = [sys.executable, "-m", "pip"], ["--no-index", "--no-build-isolation"]
    if source == "wheel":
        succeed(*pip, "wheel", *offline, "-w", tmp_path, checkout)
        (package,) = tmp_path.glob("*.whl")
    else:
        git = ["git", "-C", checkout, "-c", "user.name=test", "-c", "user.email=test@example.org"]
        for step in (["init"], ["add", "."], ["commit", "-m", "Release"]):
            succeed(*git, *step)
        package = f"git+{checkout.as_uri()}"
    site = tmp_path / "site"
    succeed(*pip, "install", *offline, "--target", site, package)
    shutil.rmtree(checkout)

    assert not (site / "common").exists()
    shipped = {path.relative_to(site / "foxlines") for path in site.glob("foxlines/**/*.*")}
    wanted = {path.relative_to(PROJECT / "common") for path in PROJECT.glob("common/**/*.*")}
    wanted |= {path.relative_to(PROJECT) for path in PROJECT.glob("images/**/*.*")}
    assert {path for path in wanted - shipped if path.suffix not in (".pyc", ".po")} == set()

    monkeypatch.setenv("PYTHONPATH", str(site))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "home"))
    for game in TITLES:
        play([site / "bin" / game], game, tmp_path / "home/foxlines", tmp_path)
