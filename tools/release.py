"""Build the portable folder as one zip archive: foxlines-VERSION.zip."""

import argparse
import io
import subprocess
import sys
import time
import zipfile
from pathlib import Path

from common import __version__

from . import PROJECT

_NAME = f"foxlines-{__version__}"
_CONTENTS = ("foxhunt.pyw", "lines.pyw", "README.md", "LICENSE", "common", "images", "docs")
_LITTER = (".*", "__pycache__", "*.pyc", "*.lock", "error.log*", "replays")
# A player's data, its spare copies included; but modules, pages and pictures have these names too.
_DATA = ("records.*", "settings.*")
_NOT_DATA = (".py", ".md", ".html", ".png")
_SIZE_LIMIT = 6_000_000


class ReleaseError(Exception):
    """No archive was written; the message says why."""


def build(project: Path, output: Path) -> Path:
    """Pack the games in `project` into an archive in the folder `output`, and return its path.

    The same commit always gives the same archive, whatever its files' dates and permissions.
    """
    if missing := [name for name in _CONTENTS if not (project / name).exists()]:
        raise ReleaseError(f"{project} lacks {', '.join(missing)}.")
    files = [file for name in _CONTENTS for file in _files(project / name)]
    date = time.gmtime(_release_time(project, files))[:6]
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for file in files:
            entry = zipfile.ZipInfo(f"{_NAME}/{file.relative_to(project).as_posix()}", date)
            entry.external_attr = (0o100755 if file.suffix == ".pyw" else 0o100644) << 16
            archive.writestr(entry, file.read_bytes(), zipfile.ZIP_DEFLATED, compresslevel=9)
    if (size := packed.tell()) >= _SIZE_LIMIT:
        raise ReleaseError(f"The archive would take {size:,} bytes, and must be under 6 MB.")
    output.mkdir(parents=True, exist_ok=True)
    path = output / f"{_NAME}.zip"
    path.write_bytes(packed.getvalue())
    return path


def _release_time(project: Path, files: list[Path]) -> float:
    """Return the time of the last commit, or without git that of the newest file.

    Every release must be dated later than the one before. Otherwise Python would keep an old
    .pyc for a module of the same size, and "copy only newer files" would skip the new ones.
    """
    command = ["git", "--git-dir", str(project / ".git"), "log", "-1", "--format=%ct"]
    try:
        return int(subprocess.run(command, capture_output=True, check=True).stdout)
    except (OSError, subprocess.CalledProcessError):
        return max(file.stat().st_mtime for file in files)


def _files(path: Path) -> list[Path]:
    """Return the files at or under `path` that belong in a release."""
    left_out = _LITTER if path.suffix in _NOT_DATA else _LITTER + _DATA
    if any(path.match(pattern) for pattern in left_out):
        return []
    if path.is_dir():
        return [file for child in sorted(path.iterdir()) for file in _files(child)]
    return [path]


def main() -> None:
    """Build the archive and print its name and size."""
    parser = argparse.ArgumentParser(prog="python -m tools.release", description=__doc__)
    parser.add_argument(
        "folder", nargs="?", type=Path, default=PROJECT / "dist", help="where to put it (dist)"
    )
    try:
        path = build(PROJECT, parser.parse_args().folder)
    except (ReleaseError, OSError) as error:
        sys.exit(str(error))
    # A Windows pipe cannot take every letter that a folder's name may have.
    print(f"{path.name}: {path.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
