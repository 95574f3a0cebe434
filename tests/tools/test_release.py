"""The release archive holds the portable folder, and nothing else."""

import os
import random
import shutil
import subprocess
import sys
import zipfile

import pytest

from common import __version__
from tools import PROJECT

from ..folder import needs_git, run

NAME = f"foxlines-{__version__}"
PRODUCT = [
    "foxhunt.pyw",
    "lines.pyw",
    "README.md",
    "LICENSE",
    "common/storage/records.py",
    "common/storage/settings.py",
    "common/locale/ru.mo",
    "common/audio/tunes/первая.mid",
    "images/backgrounds/1.png",
    "docs/records.md",
    "docs/images/settings.png",
]
NOT_PRODUCT = [
    "records.dat",
    "records.bak",
    "settings.ini",
    "error.log",
    "pyproject.toml",
    "tests/run.py",
    "tunes/song.mp3",
    "replays/last-game.replay",
    "common/replays/last-game.replay",
    "common/records.dat",
    "common/records.damaged-1",
    "common/settings.ini",
    "common/error.log.1",
    "common/game.lock",
    "common/storage/__pycache__/records.cpython-311.pyc",
    "common/.mypy_cache/cache.json",
    "images/.DS_Store",
]


@pytest.fixture
def project(tmp_path):
    """A small project, outside git, in which the games have been played and tested."""
    folder = tmp_path / "проект 1"
    for name in [*PRODUCT, *NOT_PRODUCT]:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(f"# {name}", encoding="utf-8")
    for name in "common/__init__.py", "tools/__init__.py", "tools/release.py":
        (folder / name).parent.mkdir(exist_ok=True)
        shutil.copyfile(PROJECT / name, folder / name)
    return folder


def release(project, *arguments):
    command = [sys.executable, "-m", "tools.release", *arguments]
    return subprocess.run(command, cwd=project, capture_output=True, text=True, errors="replace")


def test_the_archive_holds_the_product_in_one_folder_and_nothing_else(project):
    assert release(project).returncode == 0
    with zipfile.ZipFile(project / "dist" / f"{NAME}.zip") as archive:
        contents = {name: archive.read(name) for name in archive.namelist()}
    files = [*PRODUCT, "common/__init__.py"]
    assert contents == {f"{NAME}/{name}": (project / name).read_bytes() for name in files}


def test_the_archive_goes_to_the_folder_that_is_named(project, tmp_path):
    output = tmp_path / "new" / "folder"
    assert f"{NAME}.zip" in release(project, output).stdout
    assert zipfile.is_zipfile(output / f"{NAME}.zip")
    assert not (project / "dist").exists()


def dates(folder):
    with zipfile.ZipFile(folder / f"{NAME}.zip") as archive:
        return {entry.date_time for entry in archive.infolist()}


def test_outside_git_every_file_gets_the_date_of_the_newest(project, tmp_path):
    os.utime(project / "README.md", (2 * 10**9, 2 * 10**9))
    release(project, tmp_path)
    assert dates(tmp_path) == {(2033, 5, 18, 3, 33, 20)}


@needs_git
def test_the_same_commit_gives_the_same_archive_which_bears_its_date(project, tmp_path):
    git = ["git", "-C", project, "-c", "user.name=test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["commit", "--allow-empty", "-m", "Release"]):
        assert run(*git, *step, GIT_COMMITTER_DATE="2027-01-31T15:00:00+03:00")[0] == 0
    release(project, tmp_path)
    os.utime(project / "README.md", (2 * 10**9, 2 * 10**9))
    release(project)
    first, second = (folder / f"{NAME}.zip" for folder in (tmp_path, project / "dist"))
    assert first.read_bytes() == second.read_bytes()
    assert dates(tmp_path) == {(2027, 1, 31, 12, 0, 0)}


def test_an_archive_of_6_mb_is_refused(project):
    (project / "images" / "noise.png").write_bytes(random.Random(1).randbytes(6_000_000))
    result = release(project)
    assert result.returncode == 1
    assert "must be under 6 MB" in result.stderr
    assert not (project / "dist").exists()


def test_a_missing_part_is_named(project):
    (project / "lines.pyw").unlink()
    result = release(project)
    assert result.returncode == 1
    assert "lacks lines.pyw" in result.stderr


def test_an_output_folder_that_cannot_be_made_is_named(project):
    result = release(project, "LICENSE")
    assert result.returncode == 1
    assert "LICENSE" in result.stderr and "Traceback" not in result.stderr
