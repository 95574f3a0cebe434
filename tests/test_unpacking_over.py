"""A new release unpacked over an old one runs only its own code."""

import os
import subprocess
import time
import zipfile

import pytest

from common import __version__
from tools import PROJECT, release

from .folder import STOCK_PYTHON, needs_git, run

RELEASES = {
    "1.0.0": "b7d58fab5f22fb059482cb900cb5aa78d59b6afe",
    "1.1.0": "045d17dad2f683ea61cbb1101aa8b1c406ce5e4c",
}
# Every package inside `common` that a release has had. Add each new release's.
RELEASED_PACKAGES = """
    audio audio/backends audio/formats audio/process audio/synth
    foxhunt foxhunt/dialogs foxhunt/modes foxhunt/solver foxhunt/state foxhunt/view
    lines lines/bot lines/dialogs lines/modes lines/replay lines/state lines/view
    locale storage storage/files storage/merging
    ui ui/dialogs ui/keyboard ui/pictures ui/theme ui/widgets
"""

# Prints each module for which Python would take another file, or code that is not the file's.
FIND_STALE_MODULES = """
import sys
from importlib.util import find_spec
from pathlib import Path

folder = Path(sys.argv[1])
sys.path.insert(0, str(folder))
for name in sys.argv[2:]:
    path = folder / name
    module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    loader = find_spec(module).loader
    if Path(loader.path) != path:
        print(name, "is hidden by", loader.path)
    elif loader.get_code(module) != loader.source_to_code(path.read_bytes(), str(path)):
        print(name, "has old bytecode")
"""


def test_no_module_has_the_name_of_a_released_package():
    """The old package would still be in the player's folder, and Python would prefer it."""
    modules = (PROJECT / "common" / f"{package}.py" for package in RELEASED_PACKAGES.split())
    assert [module for module in modules if module.exists()] == []


def unpack(archive, folder, only_newer=False):
    """As a file manager does it: each file gets its date from the archive."""
    with zipfile.ZipFile(archive) as files:
        for entry in files.infolist():
            path = folder / entry.filename.partition("/")[2]
            date = time.mktime((*entry.date_time, 0, 0, -1))
            if not (only_newer and path.exists() and path.stat().st_mtime >= date):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(files.read(entry))
                os.utime(path, (date, date))


@needs_git
@pytest.mark.parametrize(("version", "only_newer"), [("1.0.0", False), ("1.1.0", True)])
def test_unpacked_over_a_played_release_it_runs_only_its_own_code(tmp_path, version, only_newer):
    source, folder = tmp_path / "source", tmp_path / "Мои игры"
    if run("git", "-C", PROJECT, "archive", "-o", tmp_path / "old.zip", RELEASES[version])[0]:
        pytest.skip(f"this clone's history does not go back to release {version}")
    with zipfile.ZipFile(tmp_path / "old.zip") as old:
        old.extractall(source)
    subprocess.run([*STOCK_PYTHON, "-m", "tools.release", tmp_path], cwd=source, check=True)
    unpack(tmp_path / f"foxlines-{version}.zip", folder)
    assert run(*STOCK_PYTHON, "-m", "compileall", "-q", folder / "common")[0] == 0
    packages = {path.parent for path in folder.glob("common/*/**/__init__.py")}
    assert packages <= {folder / "common" / name for name in RELEASED_PACKAGES.split()}

    unpack(release.build(PROJECT, tmp_path / "new"), folder, only_newer)
    modules = [path.relative_to(PROJECT).as_posix() for path in PROJECT.glob("common/**/*.py")]
    assert run(*STOCK_PYTHON, "-c", FIND_STALE_MODULES, folder, *modules) == (0, "", "")
    for game in ("foxhunt", "lines"):
        status, output, _ = run(*STOCK_PYTHON, folder / f"{game}.pyw", "--version")
        assert (status, output.splitlines()[0]) == (0, f"{game} {__version__}")
