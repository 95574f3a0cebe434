"""The sample data folder, which has every section, key and kind of replay."""

import shutil
from pathlib import Path

from . import PROJECT

SAMPLE = PROJECT / "tests/samples/release-1.2"


def copy_sample(folder: Path) -> Path:
    shutil.copytree(SAMPLE, folder, dirs_exist_ok=True)
    return folder
