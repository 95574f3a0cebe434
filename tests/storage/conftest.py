"""Fixtures for the storage tests."""

import pytest

from common.storage.store import Store
from tools.stress.files import settle

from .support import DECLARED, append


@pytest.fixture
def folder(tmp_path):
    path = tmp_path / "Мои игры [1] 100% $x"
    path.mkdir()
    return path


@pytest.fixture
def launch(folder):
    """Opens the folder as a game does, and waits for what the writer does at launch."""
    stores = []

    def launch(path=folder, *, wait=True, game=""):
        stores.append(Store(path, DECLARED, game=game))
        if wait:
            settle(stores[-1])
        return stores[-1]

    yield launch
    for store in stores:
        store.close()


@pytest.fixture
def played(folder, launch):
    """The folder after a game that saved b"a"."""
    store = launch()
    append(store, b"a")
    store.close()
    return folder
